//! Encoding by a code page, with a table that is made by decoding each of its codes.
//!
//! The crate's encoders search linearly, and lack some of what its decoders have. A VM makes the table when it first
//! encodes with the charset, in steps. It takes 1 KB for each block of 256 characters that the charset draws on.

use alloc::vec::Vec;

use kvm_interp::native::{Context, Stop};

use super::code_page::{CodePage, Shape, code_of, with_bytes};
use crate::charsets::standard::chars;
use crate::text::Sink;

const BLOCK: usize = 256;
/// How many codes one step decodes.
const STEP: u32 = 2048;
/// How many codes of four bytes GB18030 has for the Basic Multilingual Plane.
const GB18030_LONG_CODES: u32 = 39420;

/// A machine's tables, by the charset's place in the catalogue.
#[derive(Default)]
pub struct Inverses(Vec<(usize, Inverse)>);

impl Inverses {
    /// Gives the table of a charset if it is whole, and otherwise works on it.
    pub fn advance(&mut self, cx: &mut Context<'_>, index: usize, page: &CodePage) -> Result<Option<&Inverse>, Stop> {
        let place = self.0.iter().position(|&(known, _)| known == index).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.try_reserve(1).map_err(|_| cx.throw_no_memory())?;
            self.0.push((index, Inverse { starts: [None; 256], codes: Vec::new(), learnt: 0 }));
        }
        let inverse = &mut self.0[place].1;
        if nth_code(&page.shape, inverse.learnt).is_none() {
            return Ok(Some(inverse));
        }
        cx.charge(STEP as usize);
        inverse.learn(page).ok_or_else(|| cx.throw_no_memory())?;
        Ok(None)
    }
}

pub struct Inverse {
    /// For each block of the Basic Multilingual Plane, where its characters start in `codes`.
    starts: [Option<u16>; 256],
    /// Zero for a character that has no code.
    codes: Vec<u32>,
    /// How many codes have been decoded.
    learnt: u32,
}

/// Goes through all that may be a code beyond ASCII for a character of the Basic Multilingual Plane.
fn nth_code(shape: &Shape, index: u32) -> Option<u32> {
    let Some(index) = index.checked_sub(0x80) else { return Some(0x80 + index) };
    match (shape, index.checked_sub(0x8000)) {
        (Shape::Single, _) => None,
        (_, None) => Some(0x8000 + index),
        (Shape::EucJp, Some(index @ ..0x6000)) => Some(0x8F_A000 + index),
        (Shape::Gb18030, Some(index @ ..GB18030_LONG_CODES)) => {
            let digits = [index / 12600, index / 1260 % 10, index / 10 % 126, index % 10];
            Some(0x8130_8130 + code_of(&digits.map(|digit| digit as u8)))
        }
        _ => None,
    }
}

impl Inverse {
    /// Takes one step, unless memory is refused.
    fn learn(&mut self, page: &CodePage) -> Option<()> {
        for code in (self.learnt..self.learnt + STEP).map_while(|index| nth_code(&page.shape, index)) {
            let Some(character @ ..='\u{FFFF}') = page.character(code) else { continue };
            let known = self.entry(character)?;
            // Where two codes have the same character, Java writes the one that the crate does.
            if *known == 0 || page.table.code(character) == Some(code) {
                *known = code;
            }
        }
        for &(character, code) in page.one_way {
            *self.entry(character)? = code;
        }
        self.learnt += STEP;
        Some(())
    }

    fn entry(&mut self, character: char) -> Option<&mut u32> {
        let start = &mut self.starts[character as usize / BLOCK];
        if start.is_none() {
            self.codes.try_reserve(BLOCK).ok()?;
            *start = Some(self.codes.len() as u16);
            self.codes.resize(self.codes.len() + BLOCK, 0);
        }
        self.codes.get_mut(usize::from((*start)?) + character as usize % BLOCK)
    }

    pub fn code(&self, page: &CodePage, character: char) -> Option<u32> {
        match (self.starts.get(character as usize / BLOCK), &page.shape) {
            _ if character.is_ascii() => Some(character.into()),
            (Some(&start), _) => {
                Some(self.codes[usize::from(start?) + character as usize % BLOCK]).filter(|&it| it != 0)
            }
            // The other planes follow a formula, which the crate has.
            (None, Shape::Gb18030) => page.table.code(character),
            (None, _) => None,
        }
    }

    pub fn encode(&self, page: &CodePage, units: &[u16], out: &mut Sink<'_, u8>) {
        for character in chars(units, '?') {
            with_bytes(self.code(page, character).unwrap_or(b'?'.into()), |bytes| out.extend(bytes));
        }
    }
}
