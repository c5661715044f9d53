//! Reading at compile time which natives and operations an image has, so that firmware links only those.

use crate::image::{FIRST_TABLE, OPERATIONS, Table};
use crate::isa::Op;
use crate::member::method_word;
use crate::{Address, Image, class_word};

impl Image {
    /// Whether a VM that runs it can meet `op`. With an image that is not closed, it can meet any.
    #[doc(hidden)]
    pub const fn has_operation(self, op: Op) -> bool {
        self.word_at(0, OPERATIONS + op as usize / 32) >> (op as usize % 32) & 1 != 0
    }

    /// How many native methods it has.
    #[doc(hidden)]
    pub const fn native_count(self) -> usize {
        self.table_place(Table::Natives).1
    }

    /// The index of the native method `signature`, such as `java/lang/Math.sin(D)D`, if it has that.
    #[doc(hidden)]
    pub const fn native_index(self, signature: &str) -> Option<usize> {
        let (natives, mut index) = self.table_place(Table::Natives);
        while index > 0 {
            index -= 1;
            if self.is_method(self.word_at(natives, index), signature.as_bytes()) {
                return Some(index);
            }
        }
        None
    }

    const fn is_method(self, method: Address, signature: &[u8]) -> bool {
        let class = self.word_at(self.table_place(Table::Classes).0, self.word_at(method, method_word::CLASS) as usize);
        let Some(rest) = self.strip_text(self.word_at(method, method_word::DESCRIPTOR), signature) else {
            return false;
        };
        let Some([rest @ .., b'.']) = self.strip_text(self.word_at(method, method_word::NAME), rest) else {
            return false;
        };
        matches!(self.strip_text(self.word_at(class, class_word::NAME), rest), Some([]))
    }

    /// What comes before the text at `address`, if `whole` ends with that.
    const fn strip_text(self, mut address: Address, whole: &[u8]) -> Option<&[u8]> {
        let (mut length, mut shift, mut is_last) = (0, 0, false);
        while !is_last {
            length |= (self.byte_at(address) as usize & 0x7f) << shift;
            (is_last, shift, address) = (self.byte_at(address) < 0x80, shift + 7, address + 1);
        }
        let Some(start) = whole.len().checked_sub(length) else { return None };
        let (before, mut rest) = whole.split_at(start);
        while let [byte, tail @ ..] = rest {
            if *byte != self.byte_at(address) {
                return None;
            }
            (rest, address) = (tail, address + 1);
        }
        Some(before)
    }

    const fn table_place(self, table: Table) -> (Address, usize) {
        let entry = FIRST_TABLE + 2 * table as usize;
        (self.word_at(0, entry), self.word_at(0, entry + 1) as usize)
    }

    const fn word_at(self, address: Address, index: usize) -> u32 {
        u32::from_le(self.words()[address as usize / 4 + index])
    }

    const fn byte_at(self, address: Address) -> u8 {
        (self.word_at(address, 0) >> (8 * (address % 4))) as u8
    }
}
