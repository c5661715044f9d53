//! The languages whose letter case treats the dot of an i in a way of its own, by Unicode's `SpecialCasing.txt`.

use super::unicode::{combining_class, is_soft_dotted};
use super::{Sink, code_points};

const DOT_ABOVE: u32 = 0x307;
const DOTTED_CAPITAL_I: u32 = 0x130;
const DOTLESS_SMALL_I: u16 = 0x131;
const CAPITAL_I: u32 = 'I' as u32;
const SMALL_I: u16 = b'i' as u16;
/// The combining class of the marks that sit above a letter.
const ABOVE: u8 = 230;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dots {
    /// The i with a dot and the i without one are two letters.
    Turkic,
    /// A small i keeps its dot under an accent.
    Lithuanian,
}

impl Dots {
    pub fn of_language(language: &[u16]) -> Option<Self> {
        let &[first, second] = language else { return None };
        match &[first, second].map(|unit| (unit.min(0xFF) as u8).to_ascii_lowercase()) {
            b"tr" | b"az" => Some(Self::Turkic),
            b"lt" => Some(Self::Lithuanian),
            _ => None,
        }
    }

    /// Maps `letter`, which is at `index`, unless it is mapped as in other languages. Tells whether it did.
    pub fn map(self, letter: u32, units: &[u16], index: usize, to_upper: bool, out: &mut Sink<'_, u16>) -> bool {
        // Marks that sit elsewhere may come between a letter and the one above it.
        let counts = |&code_point: &u32| matches!(combining_class(code_point), 0 | ABOVE);
        let next = || code_points(&units[index + 1..]).find(counts);
        let previous = || {
            let starts = (0..index).rev().filter(|&start| !(0xDC00..=0xDFFF).contains(&units[start]));
            starts.filter_map(|start| code_points(&units[start..]).next()).find(counts)
        };
        match (self, to_upper, letter) {
            (Self::Turkic, true, 0x69) => out.push(DOTTED_CAPITAL_I as u16),
            (Self::Turkic, false, DOTTED_CAPITAL_I) => out.push(SMALL_I),
            (Self::Turkic, false, CAPITAL_I) if next() != Some(DOT_ABOVE) => out.push(DOTLESS_SMALL_I),
            (Self::Turkic, false, DOT_ABOVE) if previous() == Some(CAPITAL_I) => {}
            (Self::Lithuanian, true, DOT_ABOVE) if previous().is_some_and(is_soft_dotted) => {}
            // I, J and I with an ogonek.
            (Self::Lithuanian, false, CAPITAL_I | 0x4A | 0x12E) if next().map(combining_class) == Some(ABOVE) => {
                out.extend(&[if letter == 0x12E { 0x12F } else { letter as u16 | 0x20 }, DOT_ABOVE as u16]);
            }
            // I with a grave, an acute and a tilde.
            (Self::Lithuanian, false, 0xCC) => out.extend(&[SMALL_I, DOT_ABOVE as u16, 0x300]),
            (Self::Lithuanian, false, 0xCD) => out.extend(&[SMALL_I, DOT_ABOVE as u16, 0x301]),
            (Self::Lithuanian, false, 0x128) => out.extend(&[SMALL_I, DOT_ABOVE as u16, 0x303]),
            _ => return false,
        }
        true
    }
}
