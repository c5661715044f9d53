//! The stress mode, which turns a missing root or barrier into a panic at the next allocation.
//!
//! The check traces the heap with tables of its own, so it shares no mistakes with the collectors. Sliding would leave
//! most objects where they are, so each collection also starts the objects one word higher than the last did.
//!
//! The generational collector alternates minor and full collections. The incremental one takes a step at each
//! allocation, and compacts between cycles. The check covers the invariant of each.

use alloc::vec::Vec;

use crate::bitmap::Bitmap;
use crate::incremental::Phase;
use crate::object::{FIRST_WORD, Layout, WORD};
use crate::space::{blocks_for, reserve_total};
use crate::{Cause, Heap, Mutator, OutOfMemory, Ref};

/// Under stress, each object first takes a block of this odd size from the host. So a test can have any one object refused,
/// through its allocator, which no limit on the heap could do.
pub const STRESS_PROBE_BYTES: usize = 1021;
/// Objects come back to the same place after this many collections.
const PADDINGS: usize = 29;
/// About this many steps mark the heap.
const STEPS: usize = 4;

#[derive(Default)]
pub(crate) struct Stress {
    /// Collections so far.
    round: usize,
    /// The headers of the objects reached.
    starts: Bitmap,
    /// All their words.
    covered: Bitmap,
    unscanned: Vec<u32>,
}

impl Stress {
    fn reset(&mut self, top: usize) -> Result<(), OutOfMemory> {
        for bitmap in [&mut self.starts, &mut self.covered] {
            bitmap.cells.clear();
            reserve_total(&mut bitmap.cells, blocks_for(top))?;
            bitmap.cells.resize(blocks_for(top), 0);
        }
        // There is at most one object for each word.
        self.unscanned.try_reserve(top).map_err(|_| OutOfMemory)
    }

    #[inline]
    fn reach(&mut self, object: Ref, top: usize) {
        let bits = object.bits();
        assert!(bits.is_multiple_of(WORD as u32) && object.index() < top, "heap check: {bits:#x} is not a reference");
        if !object.is_null() && self.starts.insert(object.index()) {
            self.unscanned.push(object.index() as u32);
        }
    }

    /// Checks that the roots and all that they reach are whole objects which do not overlap.
    fn check(&mut self, heap: &Heap, mutator: &mut impl Mutator) -> Result<(), OutOfMemory> {
        let (words, top) = (heap.space.words.as_slice(), heap.top);
        self.reset(top)?;
        self.reach(heap.references.pending, top);
        // A slot that is visited twice would be forwarded twice. Tagging each on the way shows that.
        let mut reach_root = |root: &mut Ref| {
            assert!(root.bits() & 1 == 0, "heap check: a root is visited twice, or is not a reference");
            self.reach(*root, top);
            *root = Ref::from_bits(root.bits() | 1);
        };
        mutator.visit_roots(&mut reach_root);
        mutator.visit_roots(&mut |root| *root = Ref::from_bits(root.bits() & !1));
        mutator.visit_weak_roots(&mut |root| {
            assert!(root.index() < top, "heap check: a weak root is not a reference");
        });
        while let Some(start) = self.unscanned.pop() {
            let object = Layout::of(start as usize, words, mutator);
            let extent = object.start..object.end;
            let whole = FIRST_WORD <= extent.start && extent.start < extent.end && extent.end <= top;
            let alone = whole && self.covered.next_set(extent.clone()) == extent.end;
            assert!(alone, "heap check: {:#x} is not the start of an object", Ref::at(object.start).bits());
            let (reference, marks) = (Ref::at(object.start), &heap.space.marks);
            if heap.is_incremental() && heap.cycle.unswept.contains(&object.start) {
                assert!(marks.get(object.start), "heap check: {:#x} is in use but was not marked", reference.bits());
            }
            self.covered.set_range(extent);
            object.for_each_slot(mutator, |slot| {
                let target = Ref::from_bits(words[slot]);
                let needs_remembering = heap.is_old(reference) && !heap.is_old(target);
                assert!(
                    !needs_remembering || marks.get(slot),
                    "heap check: a store into {:#x} had no barrier",
                    reference.bits()
                );
                self.reach(target, top);
            });
        }
        Ok(())
    }
}

impl Heap {
    #[cold]
    pub(crate) fn collect_under_stress(&mut self, mutator: &mut impl Mutator) -> Result<(), OutOfMemory> {
        let mut probe = Vec::<u8>::new();
        probe.try_reserve_exact(STRESS_PROBE_BYTES).map_err(|_| OutOfMemory)?;
        core::hint::black_box(probe);
        let mut stress = self.stress.take().unwrap_or_default();
        let checked = stress.check(self, mutator);
        stress.round += 1;
        let round = stress.round;
        self.stress = Some(stress);
        if self.is_generational() && round.is_multiple_of(2) {
            let padding = self.make_room_to_pad(1);
            self.collect_young(Cause::Stress, padding, mutator);
        } else if self.is_incremental() && self.cycle.phase != Phase::Resting {
            self.advance(Cause::Stress, self.occupied / STEPS + 1, mutator);
        } else {
            let padding = self.make_room_to_pad(round % PADDINGS);
            self.collect_with_padding(Cause::Stress, padding, mutator);
            if self.is_incremental() {
                self.advance(Cause::Stress, 1, mutator);
            }
        }
        checked
    }

    /// Returns `padding`, or zero if the heap is too full for it.
    fn make_room_to_pad(&mut self, padding: usize) -> usize {
        let room = self.take_from_top(padding, padding).unwrap_or(0..0);
        self.space.zero(room.clone());
        room.len()
    }
}
