//! The names of characters, each as what it shares with the one before and what it adds.

use std::path::Path;
use std::{fs, io};

use unicode_charname::CharName;

/// The most names that a look-up has to pass.
const LONGEST_GROUP: u32 = 64;
/// Java names these by their block and number.
const BY_RULE: [&str; 3] = ["CJK UNIFIED IDEOGRAPH-", "HANGUL SYLLABLE ", "TANGUT IDEOGRAPH-"];

/// A name is two bytes, for the lengths that it keeps and adds, and then what it adds. A group has those of consecutive
/// code points, and starts afresh. The index has each group's first code point and offset.
pub fn write(folder: &Path, characters: &[char]) -> io::Result<()> {
    let (mut names, mut groups) = (Vec::new(), Vec::<[u32; 2]>::new());
    let (mut previous, mut previous_name) = (0, String::new());
    for &c in characters {
        let Some(name) = c.property_name().map(|name| name.to_string()) else { continue };
        if BY_RULE.iter().any(|prefix| name.starts_with(prefix)) {
            continue;
        }
        let code = u32::from(c);
        if groups.last().is_none_or(|[first, _]| code != previous + 1 || code - first == LONGEST_GROUP) {
            groups.push([code, names.len() as u32]);
            previous_name.clear();
        }
        let kept = name.bytes().zip(previous_name.bytes()).take_while(|(new, old)| new == old).count();
        names.extend([kept as u8, (name.len() - kept) as u8]);
        names.extend(&name.as_bytes()[kept..]);
        (previous, previous_name) = (code, name);
    }
    fs::write(folder.join("name_groups.rs"), format!("{groups:?}"))?;
    fs::write(folder.join("names.bin"), names)
}
