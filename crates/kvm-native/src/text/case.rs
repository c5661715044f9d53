//! Letter case in whole strings.

use core::ops::Range;

use super::dots::Dots;
use super::unicode::{self, Case};
use super::{Sink, code_points};

const CAPITAL_SIGMA: u32 = 0x3A3;
const FINAL_SIGMA: u16 = 0x3C2;

/// `String.toUpperCase` or `toLowerCase`, for a `piece` of a text. What is around it can change the result.
pub fn change(units: &[u16], piece: Range<usize>, to_upper: bool, dots: Option<Dots>, out: &mut Sink<'_, u16>) {
    let mut index = piece.start;
    for code_point in code_points(&units[piece]) {
        match u8::try_from(code_point).ok().filter(u8::is_ascii) {
            _ if dots.is_some_and(|dots| dots.map(code_point, units, index, to_upper, out)) => {}
            Some(ascii) if to_upper => out.push(ascii.to_ascii_uppercase().into()),
            Some(ascii) => out.push(ascii.to_ascii_lowercase().into()),
            None if code_point == CAPITAL_SIGMA && !to_upper && ends_word(units, index) => out.push(FINAL_SIGMA),
            None => unicode::full_mapping(code_point, to_upper, out),
        }
        index += if code_point > 0xFFFF { 2 } else { 1 };
    }
}

/// Unicode's `Final_Sigma`: a cased letter comes before `index` and none after it, marks and the like aside.
fn ends_word(units: &[u16], index: usize) -> bool {
    let mut earlier = (0..index).rev().filter(|&start| !(0xDC00..=0xDFFF).contains(&units[start]));
    let before = earlier.find_map(|start| is_cased(code_points(&units[start..]).next()?));
    before == Some(true) && code_points(&units[index + 1..]).find_map(is_cased) != Some(true)
}

/// `None` for what does not count.
fn is_cased(code_point: u32) -> Option<bool> {
    const TITLECASE_LETTER: u8 = 3;
    // Modifier letters, non-spacing and enclosing marks, formatting, and modifier symbols.
    const IGNORABLE: u32 = 1 << 4 | 1 << 6 | 1 << 7 | 1 << 16 | 1 << 27;
    let category = unicode::category(code_point);
    if unicode::is_lowercase(code_point) || unicode::is_uppercase(code_point) || category == TITLECASE_LETTER {
        return Some(true);
    }
    let is_inside_word = matches!(char::from_u32(code_point), Some('\'' | '.' | '\u{2019}'));
    (IGNORABLE >> category & 1 == 0 && !is_inside_word).then_some(false)
}

/// `String.compareToIgnoreCase`.
pub fn compare_folded(first: &[u16], second: &[u16]) -> i32 {
    let fold = |code_point: u32| match u8::try_from(code_point) {
        Ok(ascii @ ..0x80) => ascii.to_ascii_lowercase().into(),
        _ => unicode::simple_mapping(unicode::simple_mapping(code_point, Case::Upper), Case::Lower) as i32,
    };
    let pairs = code_points(first).zip(code_points(second)).filter(|(ours, theirs)| ours != theirs);
    let mut differences = pairs.map(|(ours, theirs)| fold(ours) - fold(theirs));
    differences.find(|&difference| difference != 0).unwrap_or(first.len() as i32 - second.len() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{collect, utf16};

    #[test]
    fn a_string_may_grow() {
        assert_eq!(collect(|out| change(&utf16("straße é😀"), 0..10, true, None, out)), utf16("STRASSE É😀"));
    }

    #[test]
    #[cfg(feature = "unicode")]
    fn sigma_depends_on_its_place() {
        assert_eq!(collect(|out| change(&utf16("Σ ΑΣ ΑΣΑ 𐐀Σ."), 0..13, false, None, out)), utf16("σ ας ασα 𐐨ς."));
    }

    #[test]
    fn comparison_gives_the_difference_in_lower_case() {
        assert_eq!(compare_folded(&utf16("ÉA"), &utf16("éc")), -2);
        assert_eq!(compare_folded(&utf16("abc"), &utf16("A")), 2);
    }
}
