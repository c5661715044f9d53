//! One bit for each word of the heap.

use alloc::vec::Vec;
use core::ops::Range;

/// The words that one cell of a bitmap covers.
pub(crate) const BLOCK: usize = u64::BITS as usize;

#[derive(Default)]
pub(crate) struct Bitmap {
    pub cells: Vec<u64>,
}

/// The bit of word `index` within its cell.
#[inline(always)]
pub(crate) fn bit(index: usize) -> u64 {
    1 << (index % BLOCK)
}

/// The words whose bits are set in `cell`, which covers `block`.
#[inline(always)]
pub(crate) fn set_bits(block: usize, mut cell: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (cell != 0).then(|| block * BLOCK + cell.trailing_zeros() as usize);
        cell &= cell.wrapping_sub(1);
        lowest
    })
}

impl Bitmap {
    #[inline(always)]
    pub fn get(&self, index: usize) -> bool {
        self.cells[index / BLOCK] & bit(index) != 0
    }

    /// Sets a bit, and tells whether it was clear.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        let cell = &mut self.cells[index / BLOCK];
        let was_clear = *cell & bit(index) == 0;
        *cell |= bit(index);
        was_clear
    }

    #[inline(always)]
    pub fn set_range(&mut self, range: Range<usize>) {
        let (offset, length) = (range.start % BLOCK, range.end - range.start);
        if offset + length < BLOCK {
            self.cells[range.start / BLOCK] |= ((1 << length) - 1) << offset;
        } else {
            self.fill(range, u64::MAX);
        }
    }

    pub fn clear_range(&mut self, range: Range<usize>) {
        self.fill(range, 0);
    }

    fn fill(&mut self, range: Range<usize>, pattern: u64) {
        let (first, last) = (range.start / BLOCK, range.end / BLOCK);
        let (head, tail) = (!(bit(range.start) - 1), bit(range.end) - 1);
        let blend = |cell: &mut u64, mask: u64| *cell = *cell & !mask | pattern & mask;
        if first == last {
            blend(&mut self.cells[first], head & tail);
        } else {
            blend(&mut self.cells[first], head);
            self.cells[first + 1..last].fill(pattern);
            blend(&mut self.cells[last], tail);
        }
    }

    /// How many bits are set before `index` in its cell.
    #[inline(always)]
    pub fn rank(&self, index: usize) -> u32 {
        (self.cells[index / BLOCK] & (bit(index) - 1)).count_ones()
    }

    /// The first set bit in `range`, or else its end.
    #[inline]
    pub fn next_set(&self, range: Range<usize>) -> usize {
        self.next_unlike(range, 0)
    }

    /// The first clear bit in `range`, or else its end.
    #[inline]
    pub fn next_clear(&self, range: Range<usize>) -> usize {
        self.next_unlike(range, u64::MAX)
    }

    #[inline]
    fn next_unlike(&self, range: Range<usize>, pattern: u64) -> usize {
        let mut index = range.start;
        while index < range.end {
            let rest = (self.cells[index / BLOCK] ^ pattern) >> (index % BLOCK);
            if rest != 0 {
                return range.end.min(index + rest.trailing_zeros() as usize);
            }
            index = (index / BLOCK + 1) * BLOCK;
        }
        range.end
    }
}
