//! Reading and writing references in ways that the collectors must know about. Nothing here fails or moves objects.
//!
//! There is one barrier, and its fast path is one comparison: only stores into objects below [`Heap::watched`] need
//! more. That is no object under the compacting collector, the old ones under the generational, and all of them while
//! the incremental collector marks.

use crate::access::word_index;
use crate::bitmap::{BLOCK, bit};
use crate::incremental::Phase;
use crate::object::WORD;
use crate::references::{LINK, REFERENT};
use crate::{Collector, Heap, Ref};

/// The value of [`Heap::watched`] while the incremental collector marks.
pub(crate) const WATCH_ALL: u32 = u32::MAX;

impl Heap {
    #[inline(always)]
    pub(crate) fn is_watched(&self, object: Ref) -> bool {
        (Collector::Generational.is_built() || Collector::Incremental.is_built()) && object.bits() < self.watched
    }

    #[inline(always)]
    fn is_marking(&self) -> bool {
        Collector::Incremental.is_built() && self.watched == WATCH_ALL
    }

    #[inline(always)]
    pub(crate) fn is_old(&self, object: Ref) -> bool {
        self.is_generational() && object.bits() < self.watched
    }

    /// Does the barrier's work for a slot of a watched object, unless that needs a call.
    #[inline(always)]
    pub(crate) fn try_barrier(&mut self, slot_offset: usize, old: Ref, new: Ref) -> bool {
        if self.is_marking() {
            let cell = self.space.marks.cells.get(old.index() / BLOCK);
            return old.is_null() || cell.is_some_and(|cell| cell & bit(old.index()) != 0);
        }
        if !Collector::Generational.is_built() || new.bits() < self.watched {
            return true;
        }
        match self.space.marks.cells.get_mut(slot_offset / WORD / BLOCK) {
            // The block has remembered slots, so it is linked already.
            Some(cell) if *cell != 0 => *cell |= bit(slot_offset / WORD),
            _ => return false,
        }
        true
    }

    /// Stores `value` in a field or an element.
    #[inline]
    pub fn store_reference(&mut self, object: Ref, byte_offset: u32, value: Ref) {
        let slot = word_index(object, byte_offset);
        if self.is_marking() {
            self.marker.shade_slot(&mut self.space, slot);
        } else if self.is_old(object) && value.bits() >= self.watched {
            self.generations.remember(&mut self.space, slot);
        }
        self.space.words[slot] = value.bits();
    }

    /// Copies `count` references between byte offsets in arrays. The two ranges may overlap.
    pub fn copy_references(&mut self, source: Ref, source_offset: u32, target: Ref, target_offset: u32, count: u32) {
        let (from, to) = (word_index(source, source_offset), word_index(target, target_offset));
        let slots = to..to + count as usize;
        if self.is_marking() && count != 0 && !self.marker.has_scanned(&self.space, &slots) {
            slots.clone().for_each(|slot| self.marker.shade_slot(&mut self.space, slot));
        }
        self.space.words.copy_within(from..from + count as usize, to);
        if self.is_old(target) {
            self.generations.remember_young(&mut self.space, slots);
        }
    }

    /// Copies all but the header of `source`, an object of `bytes` bytes, to `target`.
    ///
    /// `target` must be the newest object, which no collector has seen, so that the copy needs no barrier.
    pub fn copy_object(&mut self, source: Ref, target: Ref, bytes: u32) {
        let words = (bytes as usize).div_ceil(WORD);
        self.space.words.copy_within(source.index() + 1..source.index() + words, target.index() + 1);
    }

    /// The referent of a weak or soft reference, for `Reference.get()`.
    #[inline]
    pub fn referent(&mut self, reference: Ref) -> Ref {
        let referent = self.peek_referent(reference);
        self.keep_alive(referent);
        referent
    }

    /// The same only to compare with. It must not be kept or followed.
    #[inline]
    pub fn peek_referent(&self, reference: Ref) -> Ref {
        let referent = Ref::from_bits(self.space.words[reference.index() + REFERENT]);
        if self.is_incremental() && self.cycle.phase == Phase::Clearing {
            return self.marker.survivor(&self.space, referent);
        }
        referent
    }

    /// Tells the heap of an object taken from a weak root or from an owed root. Null is allowed.
    #[inline]
    pub fn keep_alive(&mut self, object: Ref) {
        if self.is_marking() {
            self.marker.shade(&mut self.space, object);
        }
    }

    /// Whether [`take_pending`](Self::take_pending) has anything to give.
    #[inline]
    pub fn has_pending(&self) -> bool {
        !self.references.pending.is_null()
    }

    /// Takes a reference object that has been cleared and waits to join its queue.
    pub fn take_pending(&mut self) -> Option<Ref> {
        let reference = self.has_pending().then_some(self.references.pending)?;
        let link = (LINK * WORD) as u32;
        self.references.pending = self.read_reference(reference, link);
        self.store_reference(reference, link, Ref::NULL);
        Some(reference)
    }
}
