//! Character properties from Unicode 16.

use super::{Case, LOWERCASE_LETTER, ascii_digit_value, numeric};
use crate::text::Sink;

const UNASSIGNED: u8 = 0;
const DECIMAL_NUMBER: u8 = 9;
const LETTER_NUMBER: u8 = 10;
const OTHER_NUMBER: u8 = 11;

static CATEGORIES: &[u32] = &include!(concat!(env!("OUT_DIR"), "/categories.rs"));
static COMBINING_CLASSES: &[u32] = &include!(concat!(env!("OUT_DIR"), "/combining_classes.rs"));

/// The value of a property, in the `runs` that the build script writes. The last one holds for what is no code point too.
pub fn look_up(runs: &[u32], code_point: u32) -> u8 {
    runs[runs.partition_point(|run| run >> 8 <= code_point) - 1] as u8
}

pub fn knows(_code_point: u32) -> bool {
    true
}

pub fn combining_class(code_point: u32) -> u8 {
    look_up(COMBINING_CLASSES, code_point)
}

/// Whether an accent takes the place of the letter's dot. These are the ones that HotSpot knows of.
pub fn is_soft_dotted(code_point: u32) -> bool {
    matches!(code_point, 0x69 | 0x6A | 0x12F | 0x268 | 0x456 | 0x458 | 0x1E2D | 0x1ECB)
}

/// Java's number for the general category.
pub fn category(code_point: u32) -> u8 {
    look_up(CATEGORIES, code_point)
}

/// Rust's own tables follow a later Unicode, so they are asked only about characters that this one has.
fn assigned(code_point: u32) -> Option<char> {
    char::from_u32(code_point).filter(|_| category(code_point) != UNASSIGNED)
}

pub fn is_lowercase(code_point: u32) -> bool {
    category(code_point) == LOWERCASE_LETTER || assigned(code_point).is_some_and(char::is_lowercase)
}

pub fn is_uppercase(code_point: u32) -> bool {
    assigned(code_point).is_some_and(char::is_uppercase)
}

pub fn is_alphabetic(code_point: u32) -> bool {
    assigned(code_point).is_some_and(char::is_alphabetic)
}

/// The value in radix 36.
pub fn digit_value(code_point: u32) -> Option<u32> {
    const FULLWIDTH_OFFSET: u32 = 0xFEE0;
    match code_point {
        ..0x80 => ascii_digit_value(code_point),
        0xFF10..=0xFF5A => ascii_digit_value(code_point - FULLWIDTH_OFFSET),
        _ => {
            // Unicode promises that decimal digits come in runs from zero to nine.
            let run = (0..=code_point).rev().take_while(|&earlier| category(earlier) == DECIMAL_NUMBER);
            Some((run.count() as u32).checked_sub(1)? % 10)
        }
    }
}

/// -1 if it is no number, and -2 if it has no value that is a natural number.
pub fn numeric_value(code_point: u32) -> i32 {
    match digit_value(code_point).or_else(|| numeric::value(code_point)) {
        Some(value) => value as i32,
        None if matches!(category(code_point), LETTER_NUMBER | OTHER_NUMBER) => -2,
        None => -1,
    }
}

/// The full mapping, padded with zeros. A later Unicode may give an old letter a new partner, which does not count.
fn mapping(code_point: u32, to_upper: bool) -> [u32; 3] {
    let mut mapped = [code_point, 0, 0];
    let fill = |(place, c): (&mut u32, char)| *place = c.into();
    match assigned(code_point) {
        Some(c) if to_upper => mapped.iter_mut().zip(c.to_uppercase()).for_each(fill),
        Some(c) => mapped.iter_mut().zip(c.to_lowercase()).for_each(fill),
        None => {}
    }
    if assigned(mapped[0]).is_some() { mapped } else { [code_point, 0, 0] }
}

/// The mapping to one code point.
pub fn simple_mapping(code_point: u32, case: Case) -> u32 {
    match (case, code_point) {
        // Only the dotted capital I gives two, and it loses its dot.
        (Case::Lower, _) => mapping(code_point, false)[0],
        // These digraphs come in threes, with the title case in the middle.
        (Case::Title, 0x1C4..=0x1CC) => 0x1C5 + (code_point - 0x1C4) / 3 * 3,
        (Case::Title, 0x1F1..=0x1F3) => 0x1F2,
        // Georgian has capitals, but does not begin words with them.
        (Case::Title, 0x10D0..=0x10FF) => code_point,
        // A Greek letter keeps its iota subscript, which the full mapping spells out.
        (_, 0x1F80..=0x1FAF) => code_point | 8,
        (_, 0x1FB3 | 0x1FC3 | 0x1FF3) => code_point + 9,
        _ if let [single, 0, _] = mapping(code_point, true) => single,
        _ => code_point,
    }
}

/// The mapping that strings use, which may give several code points.
pub fn full_mapping(code_point: u32, to_upper: bool, out: &mut Sink<'_, u16>) {
    let [first, later @ ..] = mapping(code_point, to_upper);
    out.push_code_point(first);
    later.into_iter().take_while(|&mapped| mapped != 0).for_each(|mapped| out.push_code_point(mapped));
}
