//! Sliding compaction, which keeps objects in the order of their allocation.
//!
//! Marking sets a bit for every live word, so an object's new place is that of its block plus the set bits before it in
//! the block. No object needs a forwarding word, and one pass both rewrites references and moves objects. The *dense
//! prefix*, below the first dead word, stays where it is, and references into it need no lookup.

use core::ops::Range;

use crate::bitmap::{BLOCK, Bitmap};
use crate::object::Layout;
use crate::space::{Space, blocks_for};
use crate::{Mutator, Ref};

/// Where the marked objects of a region will go.
pub(crate) struct Plan {
    region: Range<usize>,
    /// The end of the dense prefix.
    dense: usize,
    /// The empty words to leave below the objects.
    padding: usize,
    /// The end of the objects once they have moved.
    pub top: usize,
}

impl Plan {
    /// Fills in the block table.
    pub fn new(space: &mut Space, region: Range<usize>, padding: usize) -> Self {
        let dense = if padding == 0 { space.marks.next_clear(region.clone()) } else { region.start };
        let blocks = dense / BLOCK..blocks_for(region.end);
        let mut place = (dense + padding) as u32 - space.marks.rank(dense);
        for (entry, cell) in space.blocks[blocks.clone()].iter_mut().zip(&space.marks.cells[blocks]) {
            *entry = place;
            if *cell != 0 {
                place += cell.count_ones();
            }
        }
        Self { region, dense, padding, top: place as usize }
    }

    /// The new place of a live object. Null stays null.
    #[inline(always)]
    pub fn forward(&self, space: &Space, object: Ref) -> Ref {
        self.forward_by(&space.marks, &space.blocks, object)
    }

    #[inline(always)]
    fn forward_by(&self, marks: &Bitmap, blocks: &[u32], object: Ref) -> Ref {
        let index = object.index();
        if index < self.dense { object } else { Ref::at((blocks[index / BLOCK] + marks.rank(index)) as usize) }
    }

    /// Rewrites the references in the live objects of the region, and moves them.
    #[inline(never)]
    pub fn slide(&self, space: &mut Space, mutator: &impl Mutator) {
        if self.top == self.dense {
            return;
        }
        let Space { words, marks, blocks, .. } = space;
        let (words, blocks, end) = (words.as_mut_slice(), blocks.as_slice(), self.region.end);
        let mut place = self.region.start;
        let mut run = marks.next_set(place..end);
        while run < end {
            let run_end = marks.next_clear(run..end);
            let mut start = run;
            while start < run_end {
                let object = Layout::of(start, words, mutator);
                object.for_each_slot(mutator, |slot| {
                    // Not storing what has not changed keeps the cache lines of the dense prefix clean.
                    let target = Ref::from_bits(words[slot]);
                    if target.index() >= self.dense {
                        words[slot] = self.forward_by(marks, blocks, target).bits();
                    }
                });
                start = object.end;
            }
            if place != run {
                words.copy_within(run..run_end, place);
            }
            place += run_end - run;
            run = marks.next_set(run_end..end);
        }
        if self.padding != 0 {
            words.copy_within(self.region.start..place, self.region.start + self.padding);
        }
    }
}
