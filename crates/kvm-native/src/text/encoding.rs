//! The six standard charsets, with the replacement rules that `java.kvm.Encoding` spells out.

use super::Sink;

const REPLACEMENT: u16 = 0xFFFD;
const BYTE_ORDER_MARK: u16 = 0xFEFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Latin1,
    Ascii,
    Utf16Be,
    Utf16Le,
    Utf16,
}

impl Encoding {
    /// In the order of the numbers that `java.kvm.Encoding` gives them.
    pub const ALL: [Self; 6] = [Self::Utf8, Self::Latin1, Self::Ascii, Self::Utf16Be, Self::Utf16Le, Self::Utf16];

    pub fn encode(self, units: &[u16], out: &mut Sink<'_, u8>) {
        let limit = match self {
            Self::Utf8 => return encode_utf8(units, out),
            Self::Latin1 => '\u{FF}',
            Self::Ascii => '\u{7F}',
            Self::Utf16Be | Self::Utf16Le | Self::Utf16 => return self.encode_utf16(units, out),
        };
        chars(units, '?').for_each(|c| out.push(if c <= limit { c as u8 } else { b'?' }));
    }

    fn encode_utf16(self, units: &[u16], out: &mut Sink<'_, u8>) {
        if self == Self::Utf16 && !units.is_empty() {
            out.extend(&BYTE_ORDER_MARK.to_be_bytes());
        }
        for c in chars(units, char::REPLACEMENT_CHARACTER) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                out.extend(&if self == Self::Utf16Le { unit.to_le_bytes() } else { unit.to_be_bytes() });
            }
        }
    }

    pub fn decode(self, bytes: &[u8], out: &mut Sink<'_, u16>) {
        match (self, bytes) {
            (Self::Utf8, _) => decode_utf8(bytes, out),
            (Self::Latin1, _) => bytes.iter().for_each(|&byte| out.push(byte.into())),
            (Self::Ascii, _) => {
                bytes.iter().for_each(|&byte| out.push(if byte < 0x80 { byte.into() } else { REPLACEMENT }))
            }
            (Self::Utf16, [0xFF, 0xFE, rest @ ..]) | (Self::Utf16Le, rest) => {
                decode_utf16(rest, u16::from_le_bytes, out)
            }
            (Self::Utf16, [0xFE, 0xFF, rest @ ..]) | (_, rest) => decode_utf16(rest, u16::from_be_bytes, out),
        }
    }
}

fn chars(units: &[u16], unpaired: char) -> impl Iterator<Item = char> {
    char::decode_utf16(units.iter().copied()).map(move |c| c.unwrap_or(unpaired))
}

fn encode_utf8(units: &[u16], out: &mut Sink<'_, u8>) {
    for c in chars(units, '?') {
        if c.is_ascii() { out.push(c as u8) } else { out.extend(c.encode_utf8(&mut [0; 4]).as_bytes()) }
    }
}

fn decode_utf8(mut bytes: &[u8], out: &mut Sink<'_, u16>) {
    while let Some(chunk) = bytes.utf8_chunks().next() {
        chunk.valid().encode_utf16().for_each(|unit| out.push(unit));
        bytes = &bytes[chunk.valid().len()..];
        let malformed = match bytes {
            [] => return,
            [0xED, 0xA0..=0xBF, 0x80..=0xBF, ..] => 3,
            [0xED, 0xA0..=0xBF, ..] => 2,
            _ => chunk.invalid().len(),
        };
        out.push(REPLACEMENT);
        bytes = &bytes[malformed..];
    }
}

fn decode_utf16(bytes: &[u8], read: fn([u8; 2]) -> u16, out: &mut Sink<'_, u16>) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut units = pairs.iter().copied().map(read);
    while let Some(unit) = units.next() {
        match unit {
            0xD800..=0xDBFF => match units.next() {
                Some(low @ 0xDC00..=0xDFFF) => out.extend(&[unit, low]),
                Some(_) => out.push(REPLACEMENT),
                None => return out.push(REPLACEMENT),
            },
            0xDC00..=0xDFFF => out.push(REPLACEMENT),
            _ => out.push(unit),
        }
    }
    if !odd_byte.is_empty() {
        out.push(REPLACEMENT);
    }
}

#[cfg(test)]
mod tests {
    use super::Encoding::*;
    use crate::text::{collect, utf16};

    #[test]
    fn what_cannot_be_encoded_is_replaced() {
        let text = [0x41, 0xE9, 0xD83D, 0xDE00, 0xD800];
        for (encoding, bytes) in [
            (Utf8, &b"A\xC3\xA9\xF0\x9F\x98\x80?"[..]),
            (Latin1, b"A\xE9??"),
            (Ascii, b"A???"),
            (Utf16, b"\xFE\xFF\0A\0\xE9\xD8\x3D\xDE\0\xFF\xFD"),
            (Utf16Le, b"A\0\xE9\0\x3D\xD8\0\xDE\xFD\xFF"),
        ] {
            assert_eq!(collect(|out| encoding.encode(&text, out)), bytes, "{encoding:?}");
            assert_eq!(collect(|out| encoding.encode(&[], out)), [], "{encoding:?}");
        }
    }

    #[test]
    fn malformed_bytes_are_replaced() {
        for (encoding, bytes, text) in [
            (Utf8, &b"\xED\xA0\x80a\xED\xA0b\xC0\x80c\xF0\x9F\x98"[..], "?a?b??c?"),
            (Ascii, b"a\x80", "a?"),
            (Utf16, b"\xFF\xFEa\0\0\xDCb", "a??"),
            (Utf16, b"\xD8\0\0a\0b\xD8\0\0", "?b?"),
            (Utf16Be, b"\xFE\xFF", "\u{FEFF}"),
        ] {
            assert_eq!(collect(|out| encoding.decode(bytes, out)), utf16(&text.replace('?', "\u{FFFD}")), "{text}");
        }
    }
}
