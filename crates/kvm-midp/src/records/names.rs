//! The names of folders and files. They are as much a part of the format as the contents.
//!
//! They have only lower-case letters, digits and `-_%.`, so they mean the same on every file system, and never a path.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

const PREFIX: &str = "store-";
const SUFFIX: &str = ".rms";
const LONGEST_HINT: usize = 32;

/// A hint for people, and the 64-bit FNV-1a hash of the vendor, a line feed and the name.
pub(super) fn folder_of(vendor: &str, suite: &str) -> String {
    let bytes = vendor.bytes().chain([b'\n']).chain(suite.bytes());
    let hash =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let hint = suite.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).take(LONGEST_HINT);
    let hint = String::from_iter(hint);
    format!("{}-{hash:016x}", if hint.is_empty() { "suite" } else { &hint })
}

pub(super) fn file_of(store: &[u16]) -> String {
    let mut file = String::from(PREFIX);
    for &unit in store {
        match char::from_u32(unit.into()) {
            Some(plain @ ('a'..='z' | '0'..='9' | '-')) => file.push(plain),
            Some(capital @ 'A'..='Z') => file.extend(['_', capital.to_ascii_lowercase()]),
            _ => file += &format!("%{unit:04x}"),
        }
    }
    file + SUFFIX
}

/// The store that has this file, if one does.
pub(super) fn store_of(file: &str) -> Option<Vec<u16>> {
    let mut rest = file.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.as_bytes();
    let mut store = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        store.push(match byte {
            b'_' => rest.split_off_first()?.to_ascii_uppercase().into(),
            b'%' => u16::from_str_radix(str::from_utf8(rest.split_off(..4)?).ok()?, 16).ok()?,
            plain => plain.into(),
        });
    }
    (!store.is_empty() && file_of(&store) == file).then_some(store)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn names_stay_as_they_are() {
        let file = |name: &str| file_of(&Vec::from_iter(name.encode_utf16()));
        assert_eq!(file("HighScores-2"), "store-_high_scores-2.rms");
        assert_eq!(file("../é_"), "store-%002e%002e%002f%00e9%005f.rms");
        assert_eq!(folder_of("Acme", "../Space Rocks 2"), "spacerocks2-24b2186b4d6adcce");
        assert_eq!(folder_of("", "Тетрис"), "suite-f9a3e4c3a847c5a8");
    }

    #[test]
    fn other_files_are_not_stores() {
        for file in ["lock", "store-.rms", "store-A.rms", "store-%0061.rms", "store-a.rms.damaged-1", "store-_.rms"] {
            assert_eq!(store_of(file), None, "{file}");
        }
    }

    proptest! {
        #[test]
        fn a_file_gives_its_name_back(name in proptest::collection::vec(prop_oneof![0..128u16, any::<u16>()], 1..=32)) {
            let file = file_of(&name);
            prop_assert!(file.len() < 200 && !file.contains(['/', '\\', ':']) && file == file.to_lowercase());
            prop_assert_eq!(store_of(&file), Some(name));
        }
    }
}
