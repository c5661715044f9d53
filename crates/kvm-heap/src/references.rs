//! Weak and soft references.
//!
//! Marking lists the reference objects whose referent is still white. Afterwards those whose referent stayed white are
//! cleared, and move to the pending list if they have a queue. Both lists run through the `pending` word of the objects
//! themselves, so neither can run out of room. Only the second is a root.

use crate::mark::Marker;
use crate::request::Referents;
use crate::space::Space;
use crate::{Ref, Strength};

/// The words of a reference object.
pub(crate) const REFERENT: usize = 1;
pub(crate) const LINK: usize = 2;
const QUEUE: usize = 3;

#[derive(Default)]
pub(crate) struct References {
    discovered: Ref,
    pub pending: Ref,
    /// Soft references count as weak in this collection.
    clear_soft: bool,
    /// This collection has kept the referent of a soft reference.
    pub kept_soft: bool,
    pub referents: Referents,
    /// This collection lists the referents afresh.
    lists_referents: bool,
}

impl References {
    /// Starts a collection, forgetting what an unfinished one had discovered.
    pub fn begin(&mut self, space: &mut Space, clear_soft: bool) {
        while self.pop_discovered(space).is_some() {}
        self.clear_soft = clear_soft;
        self.kept_soft = false;
        self.lists_referents = false;
    }

    /// Makes the collection that has just begun, which must cover the whole heap, list the referents.
    pub fn list_referents(&mut self) {
        self.referents.clear();
        self.lists_referents = true;
    }

    /// Notes a live reference object. Returns the map of its words that marking must not follow.
    #[inline(never)]
    pub fn discover(&mut self, space: &mut Space, marker: &Marker, start: usize, strength: Strength) -> u32 {
        let referent = Ref::from_bits(space.words[start + REFERENT]);
        if strength == Strength::Weak && self.lists_referents {
            self.referents.add(referent);
        }
        if !marker.is_white(space, referent) {
            return 0;
        }
        if strength == Strength::Soft && !self.clear_soft {
            self.kept_soft = true;
            return 0;
        }
        space.words[start + LINK] = self.discovered.bits();
        self.discovered = Ref::at(start);
        1 << REFERENT | 1 << LINK
    }

    fn pop_discovered(&mut self, space: &mut Space) -> Option<usize> {
        let start = (!self.discovered.is_null()).then_some(self.discovered.index())?;
        self.discovered = Ref::from_bits(core::mem::take(&mut space.words[start + LINK]));
        Some(start)
    }

    /// Once marking has ended, settles one discovered reference. Returns false if there was none.
    pub fn settle_next(&mut self, space: &mut Space, marker: &Marker) -> bool {
        let Some(start) = self.pop_discovered(space) else { return false };
        if marker.is_white(space, Ref::from_bits(space.words[start + REFERENT])) {
            space.words[start + REFERENT] = 0;
            if space.words[start + QUEUE] != 0 {
                space.words[start + LINK] = self.pending.bits();
                self.pending = Ref::at(start);
            }
        }
        true
    }
}
