//! The generational collector.
//!
//! Sliding keeps objects in order of age, so one *boundary* divides old from young. A minor collection marks and slides
//! only what is above it, and then raises it over the survivors. No memory is set aside to copy into.
//!
//! **Invariant:** every slot of an old object that refers to a young one is *remembered*. A minor collection has no
//! other use for the side tables of the old part, so a remembered slot has its mark bit set, and the blocks that have
//! such bits are linked through the block table. The set is exact and never overflows. The block that the boundary cuts
//! is not linked, because the young part needs its entry.

use core::ops::Range;

use crate::bitmap::{BLOCK, set_bits};
use crate::collect::{LEAST_ROOM, room_after};
use crate::compact::Plan;
use crate::object::{FIRST_WORD, WORD};
use crate::space::Space;
use crate::{Cause, Heap, Kind, Mutator, Ref};

/// The nursery grows until this many words are allocated for each unit of work in a minor collection.
const WORDS_PER_WORK: usize = 16;
/// Beyond this, a larger nursery costs more in cache misses and memory than it saves.
const LARGEST_NURSERY: usize = (16 << 20) / WORD;
/// The least that may be promoted between full collections.
const LEAST_PROMOTION: usize = (2 << 20) / WORD;

pub(crate) struct Generations {
    /// The first young word.
    pub boundary: usize,
    /// One more than the first linked block, or zero.
    remembered: u32,
    /// The identity hashes before this one all belong to old objects.
    old_hashes: usize,
    /// The words to allocate between collections.
    nursery: usize,
    /// The next collection is a full one once the boundary has passed this.
    old_threshold: usize,
}

impl Generations {
    pub fn new(limit: usize) -> Self {
        let old_threshold = LEAST_PROMOTION.min(limit / 2);
        Self { boundary: FIRST_WORD, remembered: 0, old_hashes: 0, nursery: LEAST_ROOM, old_threshold }
    }

    pub fn is_full_collection_due(&self) -> bool {
        self.boundary > self.old_threshold
    }

    /// Remembers those of `slots`, which are old, that refer to young objects.
    #[inline]
    pub fn remember_young(&mut self, space: &mut Space, slots: Range<usize>) {
        let young = Ref::at(self.boundary).bits();
        for first in slots.clone().step_by(BLOCK) {
            let run = first..slots.end.min(first + BLOCK);
            // This test is vectorised, and most runs fail it.
            if space.words[run.clone()].iter().fold(false, |found, &word| found | (word >= young)) {
                for slot in run {
                    if space.words[slot] >= young {
                        self.remember(space, slot);
                    }
                }
            }
        }
    }

    #[inline]
    pub fn remember(&mut self, space: &mut Space, slot: usize) {
        let block = slot / BLOCK;
        if space.marks.cells[block] == 0 && block != self.boundary / BLOCK {
            space.blocks[block] = core::mem::replace(&mut self.remembered, block as u32 + 1);
        }
        space.marks.insert(slot);
    }

    /// Visits the remembered slots. `cut` has the bits of the block that the boundary cuts.
    #[inline(always)]
    fn for_each_remembered(&self, space: &mut Space, cut: u64, mut visit: impl FnMut(&mut Space, usize)) {
        let (mut block, mut cell, mut link) = (self.boundary / BLOCK, cut, self.remembered);
        loop {
            set_bits(block, cell).for_each(|slot| visit(space, slot));
            let Some(next) = (link as usize).checked_sub(1) else { return };
            (block, cell, link) = (next, space.marks.cells[next], space.blocks[next]);
        }
    }

    /// Empties the remembered set.
    pub fn forget(&mut self, space: &mut Space) {
        space.marks.cells[self.boundary / BLOCK] = 0;
        self.forget_linked(space);
    }

    fn forget_linked(&mut self, space: &mut Space) {
        while let Some(block) = (self.remembered as usize).checked_sub(1) {
            space.marks.cells[block] = 0;
            self.remembered = core::mem::take(&mut space.blocks[block]);
        }
    }
}

impl Heap {
    /// Collects the young objects, leaving `padding` empty words below the survivors. The window must be closed.
    pub(crate) fn collect_young(&mut self, cause: Cause, padding: usize, mutator: &mut impl Mutator) {
        let (began, used_before) = (mutator.now(), self.used());
        let Self { generations, marker, references, space, .. } = self;
        let (boundary, old_hashes) = (generations.boundary, generations.old_hashes);
        let cut = core::mem::take(&mut space.marks.cells[boundary / BLOCK]);
        marker.begin(boundary);
        references.begin(space, false);
        let mut work = 0;
        generations.for_each_remembered(space, cut, |space, slot| {
            work += 1;
            marker.shade_slot(space, slot);
        });
        work += self.mark_from_roots(mutator);

        let plan = Plan::new(&mut self.space, boundary..self.top, padding);
        self.generations.for_each_remembered(&mut self.space, cut, |space, slot| {
            space.words[slot] = plan.forward(space, Ref::from_bits(space.words[slot])).bits();
        });
        self.generations.forget_linked(&mut self.space);
        let roots = self.compact(&plan, boundary, old_hashes, mutator);
        work += roots;

        // Survival comes in bursts, and fresh pages are dear, so the nursery changes size gradually.
        let nursery = self.generations.nursery;
        // Every collection visits every root, so only a nursery in proportion to them keeps the cost linear.
        let largest = LARGEST_NURSERY.max(roots.saturating_mul(WORDS_PER_WORK));
        let most = largest.min(nursery / 2 * 3);
        let least = LEAST_ROOM.max(nursery / 8 * 7).min(most);
        self.generations.nursery = work.saturating_mul(WORDS_PER_WORK).clamp(least, most);
        self.promote_all();
        let pause = self.end_pause(began, work, mutator);
        self.report(cause, Kind::Minor, used_before, pause, mutator);
    }

    /// Starts afresh after a full collection.
    pub(crate) fn reset_generations(&mut self) {
        // Half of what is spare stays for the nursery, or minor collections would come ever faster.
        let promotion = (room_after(self.occupied) / 2).max(LEAST_PROMOTION).min(self.spare() / 2);
        self.generations.old_threshold = self.top + promotion;
        self.promote_all();
    }

    fn promote_all(&mut self) {
        self.generations.boundary = self.top;
        self.generations.old_hashes = self.hashes.len();
        self.watched = Ref::at(self.top).bits();
        self.threshold = self.occupied + self.generations.nursery;
    }
}
