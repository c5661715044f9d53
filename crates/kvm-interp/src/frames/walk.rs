//! Walking the frames of a stack, and finding the references in each.

use kvm_heap::{Ref, Visitor};
use kvm_image::{LEAVE, Method};

use super::stack::LINK_SLOTS;
use super::{Position, Stack};
use crate::context::{Code, Segments};

impl Stack {
    /// Starts a walk from the top frame down.
    #[inline]
    pub fn walk(&self) -> Walk {
        Walk { next: self.top, end: usize::MAX, activations: self.activations.len() }
    }

    /// Its frames, from the top down.
    #[inline]
    pub fn frames<'a>(&'a self, code: &'a Code) -> impl Iterator<Item = Frame<'a>> + Clone {
        let mut walk = self.walk();
        core::iter::from_fn(move || walk.next(self, code))
    }

    /// Rewrites the links, which are as `code` has the segments, for where the segments are now.
    pub fn relink(&mut self, code: &Code, moved: Segments) {
        let mut walk = self.walk();
        while let Some(frame) = walk.next(self, code) {
            self.set_link(frame.at.frame, moved.location(code.segments.address(self.link(frame.at.frame))));
        }
    }

    pub fn visit_roots(&mut self, code: &Code, visit: &mut Visitor<'_>) {
        let mut walk = self.walk();
        while let Some(frame) = walk.next(self, code) {
            frame.for_each_reference(|index| Ref::visit_bits(&mut self.slots[index], visit));
        }
        for (activation, _) in &mut self.activations {
            activation.visit_roots(visit);
        }
    }
}

/// A place in a stack. It does not borrow the stack, so frames that it has passed may be changed.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    pub next: Position,
    /// Where the last frame's link began.
    pub end: usize,
    /// How many activations it has not passed.
    pub activations: usize,
}

impl Walk {
    #[inline]
    pub fn next<'a>(&mut self, stack: &Stack, code: &'a Code) -> Option<Frame<'a>> {
        while self.next.ip == LEAVE {
            self.activations = self.activations.checked_sub(1)?;
            self.next = stack.activations[self.activations].1;
        }
        let frame = Frame { at: self.next, end: self.end, method: code.method_at(self.next.ip) };
        self.end = frame.at.frame as usize - LINK_SLOTS;
        self.next = stack.call_of(frame.at.frame, code);
        Some(frame)
    }
}

/// A call in progress.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub method: Method<'a>,
    /// The instruction that it is about to run, or the call that it is in.
    pub at: Position,
    /// Slots from this index on are the callee's.
    pub end: usize,
}

impl Frame<'_> {
    /// Calls `each` with the index in the stack of every slot that holds a reference.
    pub fn for_each_reference(&self, mut each: impl FnMut(usize)) {
        const CHUNK: usize = 512;
        let start = self.at.frame as usize;
        let Some(tables) = self.method.tables().filter(|_| self.at.ip != self.method.id().stub()) else {
            return self.method.reference_parameters().for_each(|slot| each(start + usize::from(slot)));
        };
        let slots = usize::from(self.method.frame_slots()).min(self.end - start);
        for first in (0..slots).step_by(CHUNK) {
            let (mut map, count) = ([0u32; CHUNK / 32], CHUNK.min(slots - first));
            for slot in tables.reference_toggles(self.at.ip - self.method.entry()) {
                let bit = usize::from(slot).wrapping_sub(first);
                if bit < count {
                    map[bit / 32] ^= 1 << (bit % 32);
                }
            }
            for (word, mut bits) in map.into_iter().take(count.div_ceil(32)).enumerate() {
                while bits != 0 {
                    each(start + first + 32 * word + bits.trailing_zeros() as usize);
                    bits &= bits - 1;
                }
            }
        }
    }
}
