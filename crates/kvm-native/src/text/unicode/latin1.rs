//! Character properties for firmware that has no room for Unicode's tables.

use super::{Case, LOWERCASE_LETTER, ascii_digit_value};
use crate::text::Sink;

const UPPERCASE_LETTER: u8 = 1;
const OTHER_LETTER: u8 = 5;
const SURROGATE: u8 = 19;

static CATEGORIES: [u8; 256] = [
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15,
    15, 15, 15, 12, 24, 24, 24, 26, 24, 24, 24, 21, 22, 24, 25, 24, 20, 24, 24, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 24, 24,
    25, 25, 25, 24, 24, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 21, 24, 22, 27,
    23, 27, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 21, 25, 22, 25, 15, 15, 15,
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15,
    15, 12, 24, 26, 26, 26, 26, 28, 24, 27, 28, 5, 29, 25, 16, 28, 27, 28, 25, 11, 11, 27, 2, 24, 24, 27, 11, 5, 30,
    11, 11, 11, 24, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 25, 1, 1, 1, 1, 1, 1, 1, 2, 2,
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 25, 2, 2, 2, 2, 2, 2, 2, 2,
];

/// Whether the answers here are Unicode's.
pub fn knows(code_point: u32) -> bool {
    char::from_u32(code_point).is_none_or(|c| u8::try_from(c).is_ok())
}

pub fn category(code_point: u32) -> u8 {
    match code_point {
        0xD800..=0xDFFF => SURROGATE,
        _ => CATEGORIES.get(code_point as usize).copied().unwrap_or(0),
    }
}

pub fn combining_class(_: u32) -> u8 {
    0
}

pub fn is_soft_dotted(code_point: u32) -> bool {
    matches!(code_point, 0x69 | 0x6A)
}

pub fn is_lowercase(code_point: u32) -> bool {
    // The other letters are the two ordinal indicators.
    matches!(category(code_point), LOWERCASE_LETTER | OTHER_LETTER)
}

pub fn is_uppercase(code_point: u32) -> bool {
    category(code_point) == UPPERCASE_LETTER
}

pub fn is_alphabetic(code_point: u32) -> bool {
    is_lowercase(code_point) || is_uppercase(code_point)
}

pub fn digit_value(code_point: u32) -> Option<u32> {
    ascii_digit_value(code_point)
}

pub fn numeric_value(code_point: u32) -> i32 {
    match code_point {
        0xB9 => 1,
        0xB2 => 2,
        0xB3 => 3,
        0xBC..=0xBE => -2,
        _ => digit_value(code_point).map_or(-1, |value| value as i32),
    }
}

pub fn simple_mapping(code_point: u32, case: Case) -> u32 {
    match (case, code_point) {
        (Case::Lower, _) if is_uppercase(code_point) => code_point + 0x20,
        (Case::Lower, _) | (_, 0xDF) => code_point,
        (_, 0xB5) => 0x39C,
        (_, 0xFF) => 0x178,
        _ if category(code_point) == LOWERCASE_LETTER => code_point - 0x20,
        _ => code_point,
    }
}

pub fn full_mapping(code_point: u32, to_upper: bool, out: &mut Sink<'_, u16>) {
    match (to_upper, code_point) {
        (true, 0xDF) => out.extend(&[b'S'.into(); 2]),
        _ => out.push_code_point(simple_mapping(code_point, if to_upper { Case::Upper } else { Case::Lower })),
    }
}
