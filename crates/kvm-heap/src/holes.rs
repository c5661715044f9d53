//! The free runs between objects that the incremental collector has swept.
//!
//! There is a list for each power of two of size. A hole holds its own size and link, so the lists take no memory.

use core::ops::Range;

use crate::Collector;

/// A smaller hole is not worth a trip through the allocator's slow path. It waits for a neighbour to die.
const SMALLEST: usize = 8;
/// Enough for a hole of 4 GB. Firmware without this collector has no RAM to spare for them.
const LISTS: usize = if Collector::Incremental.is_built() { 27 } else { 1 };
/// How many holes to try in the one list where some fit and some do not.
const TRIES: usize = 4;
/// The words of a hole.
const SIZE: usize = 0;
const NEXT: usize = 1;

#[derive(Default)]
pub(crate) struct Holes {
    /// The start of the first hole of each list, or zero.
    first: [u32; LISTS],
    /// The words in each list.
    totals: [u32; LISTS],
}

/// The list for a hole of `size` words.
fn list_of(size: usize) -> usize {
    (size / SMALLEST).max(1).ilog2() as usize
}

/// The first list whose holes all have `size` words or more.
fn first_list_for(size: usize) -> usize {
    size.div_ceil(SMALLEST).next_power_of_two().ilog2() as usize
}

impl Holes {
    #[inline]
    pub fn add(&mut self, words: &mut [u32], hole: Range<usize>) {
        if hole.len() >= SMALLEST {
            let list = list_of(hole.len());
            words[hole.start + SIZE] = hole.len() as u32;
            words[hole.start + NEXT] = core::mem::replace(&mut self.first[list], hole.start as u32);
            self.totals[list] += hole.len() as u32;
        }
    }

    /// Takes from `size` to `wanted` words. Small holes go first, which saves the large ones for large objects.
    #[inline]
    pub fn take(&mut self, words: &mut [u32], size: usize, wanted: usize) -> Option<Range<usize>> {
        let hole = (list_of(size)..LISTS).find_map(|list| self.unlink_fitting(words, list, size))?;
        let end = hole.end.min(hole.start + wanted);
        self.add(words, end..hole.end);
        Some(hole.start..end)
    }

    /// Takes up to `wanted` words from one of the largest holes.
    pub fn take_largest(&mut self, words: &mut [u32], wanted: usize) -> Option<Range<usize>> {
        let list = self.first.iter().rposition(|&first| first != 0)?;
        self.take(words, SMALLEST << list, wanted)
    }

    #[inline]
    fn unlink_fitting(&mut self, words: &mut [u32], list: usize, size: usize) -> Option<Range<usize>> {
        let (mut previous, mut start) = (0, self.first[list] as usize);
        for _ in 0..TRIES {
            if start == 0 {
                break;
            }
            let (length, next) = (words[start + SIZE], words[start + NEXT]);
            if length as usize >= size {
                *(if previous == 0 { &mut self.first[list] } else { &mut words[previous + NEXT] }) = next;
                self.totals[list] -= length;
                return Some(start..start + length as usize);
            }
            (previous, start) = (start, next as usize);
        }
        None
    }

    /// The words in the holes that are sure to fit an object of `size` words.
    pub fn room_for(&self, size: usize) -> usize {
        self.totals.iter().skip(first_list_for(size)).sum::<u32>() as usize
    }
}
