//! Modified UTF-8 (JVMS 4.4.7): each UTF-16 unit is encoded alone, and zero takes two bytes.

use alloc::vec::Vec;
use core::fmt::{self, Write};

/// Splits off the first UTF-16 unit and tells how many bytes it took.
fn first_unit(bytes: &[u8]) -> Option<(u16, usize)> {
    let low = |byte: u8| u16::from(byte & 0x3f);
    match *bytes {
        [a @ 0x01..=0x7f, ..] => Some((a.into(), 1)),
        [a @ 0xc0..=0xdf, b @ 0x80..=0xbf, ..] => Some((low(a) << 6 | low(b), 2)),
        [a @ 0xe0..=0xef, b @ 0x80..=0xbf, c @ 0x80..=0xbf, ..] => Some((low(a) << 12 | low(b) << 6 | low(c), 3)),
        _ => None,
    }
}

fn encoded_length(unit: u16) -> usize {
    match unit {
        0x01..=0x7f => 1,
        0 | 0x80..=0x7ff => 2,
        _ => 3,
    }
}

/// Whether the bytes are well formed. Class files up to version 47 may spend more bytes on a unit than it needs.
pub(crate) fn is_valid(mut bytes: &[u8], allow_overlong: bool) -> bool {
    if bytes.iter().all(|byte| matches!(byte, 0x01..=0x7f)) {
        return true;
    }
    while let Some((unit, length)) = first_unit(bytes) {
        if length != encoded_length(unit) && !allow_overlong {
            return false;
        }
        bytes = &bytes[length..];
    }
    bytes.is_empty()
}

/// The UTF-16 units of the text. A malformed byte, which a parsed class never holds, gives U+FFFD.
pub fn to_utf16(mut bytes: &[u8]) -> impl Iterator<Item = u16> + Clone {
    core::iter::from_fn(move || {
        let (unit, length) = first_unit(bytes).unwrap_or((0xfffd, 1));
        bytes = bytes.get(length..)?;
        Some(unit)
    })
}

/// Appends one UTF-16 unit.
pub fn push_unit(bytes: &mut Vec<u8>, unit: u16) {
    let continuation = |bits: u16| 0x80 | (bits & 0x3f) as u8;
    match encoded_length(unit) {
        1 => bytes.push(unit as u8),
        2 => bytes.extend_from_slice(&[0xc0 | (unit >> 6) as u8, continuation(unit)]),
        _ => bytes.extend_from_slice(&[0xe0 | (unit >> 12) as u8, continuation(unit >> 6), continuation(unit)]),
    }
}

/// Encodes UTF-16 units.
pub fn from_utf16(units: impl IntoIterator<Item = u16>) -> Vec<u8> {
    let mut bytes = Vec::new();
    units.into_iter().for_each(|unit| push_unit(&mut bytes, unit));
    bytes
}

/// Encodes a string.
pub fn from_str(text: &str) -> Vec<u8> {
    from_utf16(text.encode_utf16())
}

fn write_text(bytes: &[u8], slash: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    char::decode_utf16(to_utf16(bytes))
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .try_for_each(|character| f.write_char(if character == '/' { slash } else { character }))
}

/// Displays modified UTF-8 as it is; `to_string` decodes it. A lone surrogate becomes U+FFFD.
#[derive(Clone, Copy)]
pub struct Text<'a>(pub &'a [u8]);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_text(self.0, '/', f)
    }
}

/// Displays a class name as Java source spells it, with dots for slashes.
#[derive(Clone, Copy)]
pub struct Dotted<'a>(pub &'a [u8]);

impl fmt::Display for Dotted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_text(self.0, '.', f)
    }
}
