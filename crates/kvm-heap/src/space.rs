//! The memory of the heap and its two side tables, which together add 4.7%.
//!
//! Memory is reserved from the host ahead of need, but first written when it is handed out, so pages that the program
//! never reaches cost nothing.

use alloc::vec::Vec;
use core::ops::Range;

use crate::OutOfMemory;
use crate::bitmap::{BLOCK, Bitmap};

#[derive(Default)]
pub(crate) struct Space {
    /// Every word that has ever been handed out.
    pub words: Vec<u32>,
    /// Set for the live words while a collection runs.
    pub marks: Bitmap,
    /// An entry for each block of the bitmap, zero unless in use. Marking links the blocks that its stack had no room
    /// for, and compaction keeps here where each block's live words go.
    pub blocks: Vec<u32>,
    /// The words that can be handed out without asking the host.
    capacity: usize,
}

/// The tables have an entry for the index just past the last word too.
pub(crate) fn blocks_for(words: usize) -> usize {
    words / BLOCK + 1
}

/// Makes room for `total` items.
pub(crate) fn reserve_total<T>(items: &mut Vec<T>, total: usize) -> Result<(), OutOfMemory> {
    items.try_reserve_exact(total.saturating_sub(items.len())).map_err(|_| OutOfMemory)
}

impl Space {
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Makes room for `needed` words. If it has to grow, it tries for `ample` and settles for less as the host refuses.
    pub fn reserve(&mut self, needed: usize, ample: usize) -> Result<(), OutOfMemory> {
        let mut spare = ample.saturating_sub(needed);
        while self.capacity < needed {
            match self.grow(needed + spare) {
                Err(error) if spare == 0 => return Err(error),
                _ => spare /= 2,
            }
        }
        Ok(())
    }

    fn grow(&mut self, capacity: usize) -> Result<(), OutOfMemory> {
        reserve_total(&mut self.marks.cells, blocks_for(capacity))?;
        reserve_total(&mut self.blocks, blocks_for(capacity))?;
        reserve_total(&mut self.words, capacity)?;
        self.capacity = capacity;
        Ok(())
    }

    /// Moves the first `used` words to a smaller allocation, if the host has one. Both tables must be clear.
    pub fn shrink(&mut self, used: usize, capacity: usize) {
        let mut smaller = Self::default();
        if smaller.grow(capacity).is_ok() {
            smaller.zero(0..used);
            smaller.words.copy_from_slice(&self.words[..used]);
            *self = smaller;
        }
    }

    /// Zeroes reserved words.
    pub fn zero(&mut self, range: Range<usize>) {
        let written = self.words.len();
        self.words[range.start.min(written)..range.end.min(written)].fill(0);
        if range.end > written {
            self.words.resize(range.end, 0);
            self.marks.cells.resize(blocks_for(range.end), 0);
            self.blocks.resize(blocks_for(range.end), 0);
        }
    }

    /// Resets both tables for every block that `range` touches.
    pub fn clear_tables(&mut self, range: Range<usize>) {
        let blocks = range.start / BLOCK..blocks_for(range.end);
        self.marks.cells[blocks.clone()].fill(0);
        self.blocks[blocks].fill(0);
    }
}
