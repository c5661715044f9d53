//! JADs and record stores.

const JAD: &str = "\u{feff}MIDlet-1: Café, /icon.png, a.Ma\r\n in\r\nMIDlet-2: Two,,b/Main\r\nMIDlet-Name: Suite\r\n\
    MIDlet-Vendor: Acme\r\nMIDlet-Jar-URL: ";

pub(crate) fn descriptors() -> Vec<Vec<u8>> {
    let texts = ["..\\a%20b.jar", "file:///a.jar", "http://example.invalid/a.jar?b#c"].map(|url| format!("{JAD}{url}"));
    texts.map(String::into_bytes).into()
}

/// Stores of up to three records, without their checksums.
pub(crate) fn record_stores() -> Vec<Vec<u8>> {
    let store = |count: u32| {
        let records = (1..=count).flat_map(|number| [2 * number, 4 * (number - 1)].into_iter().chain(1..number));
        let words = [0x1_0001, count, 0, 1000, 9, count].into_iter().chain(records);
        b"\x89RMS\r\n\x1a\n".iter().copied().chain(words.flat_map(u32::to_be_bytes)).collect()
    };
    (0..4).map(store).collect()
}
