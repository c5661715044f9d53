//! The bitmap fonts, which `cargo xtask fonts` makes.
//!
//! A file is a byte each of height and ascent, and then glyphs in the order of their characters. A glyph is its
//! character in two bytes, its advance, the signed offset of its left edge, and two bytes for each row. All is big-endian.
//! The last glyph stands for every character that has none.

use super::{Pen, overlap};

// The bits of a font's number, as in Font.java.
const BOLD: i32 = 1;
const ITALIC: i32 = 2;
const UNDERLINED: i32 = 4;
const SMALL: i32 = 8;
const LARGE: i32 = 16;
const MONOSPACE: i32 = 32;

/// An italic leans one pixel in this many rows.
const SLANT: i64 = 4;

macro_rules! sizes {
    ($family:literal) => {
        [
            include_bytes!(concat!("../../fonts/", $family, "-small.bin")),
            include_bytes!(concat!("../../fonts/", $family, "-medium.bin")),
            include_bytes!(concat!("../../fonts/", $family, "-large.bin")),
        ]
    };
}

static FILES: [[&[u8]; 3]; 4] = [sizes!("sans"), sizes!("sans-bold"), sizes!("mono"), sizes!("mono-bold")];

#[derive(Clone, Copy)]
pub struct Font {
    file: &'static [u8],
}

impl Font {
    pub fn new(number: i32) -> Self {
        let family = usize::from(number & BOLD != 0) + 2 * usize::from(number & MONOSPACE != 0);
        Self { file: FILES[family][usize::from(number & SMALL == 0) + usize::from(number & (SMALL | LARGE) == LARGE)] }
    }

    pub fn height(self) -> i32 {
        self.file[0].into()
    }

    pub fn ascent(self) -> i32 {
        self.file[1].into()
    }

    /// Control characters take no room, but for the tab, which is a space.
    fn glyph(self, unit: u16) -> Option<&'static [u8]> {
        let unit = if unit == u16::from(b'\t') { b' '.into() } else { unit };
        let size = 4 + 2 * self.height() as usize;
        let at = |index: usize| &self.file[2 + index * size..][..size];
        match unit {
            0..0x20 | 0x7f..0xa0 | 0x200b..=0x200f | 0xfeff => return None,
            0x20..0x7f => return Some(at(usize::from(unit - 0x20))),
            _ => {}
        }
        let last = (self.file.len() - 2) / size - 1;
        let (mut low, mut high) = (0, last);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if at(middle)[..2] < unit.to_be_bytes()[..] { (middle + 1, high) } else { (low, middle) };
        }
        Some(at(if at(low)[..2] == unit.to_be_bytes() { low } else { last }))
    }

    pub fn width(self, text: impl IntoIterator<Item = u16>) -> i32 {
        text.into_iter().filter_map(|unit| self.glyph(unit)).fold(0, |sum, glyph| sum.saturating_add(glyph[2].into()))
    }
}

impl Pen<'_> {
    /// Draws text with its top left corner at `x` and `y`.
    pub fn text(&mut self, text: &str, x: i32, y: i32) {
        let font = Font::new(self.font);
        let (start, top) = self.place(x, y);
        let (rows, baseline) =
            (overlap(top..top + i64::from(font.height()), &self.rows), top + i64::from(font.ascent()));
        let mut x = start;
        for glyph in text.encode_utf16().filter_map(|unit| font.glyph(unit)) {
            let is_near = (self.columns.start - 32..self.columns.end + 32).contains(&x);
            for row in rows.clone().filter(|_| is_near) {
                let lean = if self.font & ITALIC != 0 { (baseline - 1 - row).div_euclid(SLANT) } else { 0 };
                let at = 4 + 2 * (row - top) as usize;
                let mut bits = u16::from_be_bytes([glyph[at], glyph[at + 1]]);
                while bits != 0 {
                    self.plot(x + i64::from(glyph[3] as i8) + lean + 15 - i64::from(bits.trailing_zeros()), row);
                    bits &= bits - 1;
                }
            }
            x += i64::from(glyph[2]);
        }
        if self.font & UNDERLINED != 0 && rows.contains(&(baseline + 1)) {
            self.fill_row(baseline + 1, start..x);
        }
    }
}
