//! Reading and writing references in ways that the collectors must know about. Nothing here fails or moves objects.

use crate::access::word_index;
use crate::object::WORD;
use crate::references::{LINK, REFERENT};
use crate::{Heap, Ref};

impl Heap {
    /// Stores `value` in a field or an element.
    #[inline]
    pub fn store_reference(&mut self, object: Ref, byte_offset: u32, value: Ref) {
        self.space.words[word_index(object, byte_offset)] = value.bits();
    }

    /// Copies `count` references between byte offsets in arrays. The two ranges may overlap.
    pub fn copy_references(&mut self, source: Ref, source_offset: u32, target: Ref, target_offset: u32, count: u32) {
        let (from, to) = (word_index(source, source_offset), word_index(target, target_offset));
        self.space.words.copy_within(from..from + count as usize, to);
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
        Ref::from_bits(self.space.words[reference.index() + REFERENT])
    }

    /// Tells the heap of an object taken from a weak root or from an owed root. Null is allowed.
    #[inline]
    pub fn keep_alive(&mut self, _object: Ref) {}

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
