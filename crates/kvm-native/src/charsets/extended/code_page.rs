//! Charsets that extend ASCII by a table, which a crate has.
//!
//! A code is the bytes of one character, read as a big-endian number.

use core::ops::RangeInclusive;

use encoding_rs::{DecoderResult, Encoding};

use crate::charsets::standard::REPLACEMENT;
use crate::text::Sink;

/// A crate's table, and how Java's differs from it.
pub struct CodePage {
    pub table: Table,
    pub shape: Shape,
    /// Codes that Java leaves unassigned.
    pub holes: &'static [RangeInclusive<u32>],
    /// Characters of the table that Java's lacks.
    pub unwanted: &'static [RangeInclusive<char>],
    /// Codes from a first to a last, which Java gives consecutive characters from the one named.
    pub runs: &'static [(u32, u32, char)],
    /// Characters that Java writes as the code of a similar one.
    pub one_way: &'static [(char, u32)],
}

pub enum Table {
    Web(&'static Encoding),
    /// The upper half of a code page of DOS.
    Dos(&'static [char; 128]),
    DosWithHoles(&'static [Option<char>; 128]),
}

/// How bytes group into codes.
pub enum Shape {
    Single,
    /// One byte, or a lead and a trail.
    Double {
        leads: &'static [RangeInclusive<u8>],
        trails: &'static [RangeInclusive<u8>],
    },
    /// Two bytes beyond ASCII, or three after 8F.
    EucJp,
    /// Two bytes beyond ASCII, or four if the second is a digit.
    Gb18030,
}

fn has<T: PartialOrd>(ranges: &[RangeInclusive<T>], value: T) -> bool {
    ranges.iter().any(|range| range.contains(&value))
}

/// Passes on the bytes of a code.
pub fn with_bytes<T>(code: u32, action: impl FnOnce(&[u8]) -> T) -> T {
    action(&code.to_be_bytes()[(code | 1).leading_zeros() as usize / 8..])
}

pub fn code_of(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte))
}

impl CodePage {
    /// Gives the bytes of an unfinished character.
    pub fn decode<'a>(&self, mut bytes: &'a [u8], out: &mut Sink<'_, u16>) -> &'a [u8] {
        while let Some(code) = self.code_length(bytes).and_then(|length| bytes.get(..length)) {
            let character = self.character(code_of(code));
            out.push_code_point(character.map_or(REPLACEMENT.into(), u32::from));
            bytes = &bytes[if character.is_some() { code.len() } else { self.error_length(code) }..];
        }
        bytes
    }

    pub fn code_length(&self, bytes: &[u8]) -> Option<usize> {
        Some(match (&self.shape, bytes) {
            (_, []) => return None,
            (Shape::Double { leads, .. }, &[first, ..]) if has(leads, first) => 2,
            (Shape::EucJp, [0x8F, ..]) => 3,
            (Shape::Gb18030, [0x81..=0xFE, b'0'..=b'9', ..]) => 4,
            (Shape::EucJp, [0x80..=0xFF, ..]) | (Shape::Gb18030, [0x81..=0xFE, ..]) => 2,
            _ => 1,
        })
    }

    /// How many bytes of an unassigned code Java passes over. It reads the others again.
    pub fn error_length(&self, code: &[u8]) -> usize {
        match (&self.shape, code) {
            (Shape::Double { leads, .. }, &[_, next]) if has(leads, next) || self.character(next.into()).is_some() => 1,
            (Shape::Gb18030, [_, ..b'0']) => 1,
            (Shape::Gb18030, [_, _, ..=0x80 | 0xFF, _]) => 3,
            _ => code.len(),
        }
    }

    pub fn character(&self, code: u32) -> Option<char> {
        if code < 0x80 {
            return char::from_u32(code);
        }
        if let (Shape::Double { leads, trails }, [.., lead @ 1..=0xFF, trail]) = (&self.shape, code.to_be_bytes())
            && !(has(leads, lead) && has(trails, trail))
        {
            return None;
        }
        if let Some(&(first, _, character)) = self.runs.iter().find(|&&(first, last, _)| (first..=last).contains(&code))
        {
            return char::from_u32(u32::from(character) + (self.place(code) - self.place(first)));
        }
        self.table.character(code).filter(|&character| !has(self.holes, code) && !has(self.unwanted, character))
    }

    /// Numbers the codes so that neighbours in the table differ by one.
    fn place(&self, code: u32) -> u32 {
        let Shape::Double { trails, .. } = self.shape else { return code };
        let below = |end: u32| {
            trails.iter().map(|it| end.min(u32::from(*it.end()) + 1).saturating_sub((*it.start()).into())).sum::<u32>()
        };
        (code >> 8) * below(0x100) + below(code & 0xFF)
    }
}

impl Table {
    fn character(&self, code: u32) -> Option<char> {
        match self {
            Self::Web(encoding) => {
                let (mut decoder, mut units) = (encoding.new_decoder_without_bom_handling(), [0; 8]);
                let (result, _, length) =
                    with_bytes(code, |bytes| decoder.decode_to_utf16_without_replacement(bytes, &mut units, true));
                let mut characters = char::decode_utf16(units[..length].iter().copied());
                characters.next()?.ok().filter(|_| result == DecoderResult::InputEmpty && characters.next().is_none())
            }
            Self::Dos(upper) => upper.get(code as usize - 0x80).copied(),
            Self::DosWithHoles(upper) => *upper.get(code as usize - 0x80)?,
        }
    }

    /// The code that the crate writes for a character. It can search its whole table for that.
    pub fn code(&self, character: char) -> Option<u32> {
        let Self::Web(encoding) = self else { return None };
        let (mut text, mut bytes) = ([0; 4], [0; 8]);
        let text = character.encode_utf8(&mut text);
        let (_, _, length) = encoding.new_encoder().encode_from_utf8_without_replacement(text, &mut bytes, true);
        (length > 0).then(|| code_of(&bytes[..length]))
    }
}
