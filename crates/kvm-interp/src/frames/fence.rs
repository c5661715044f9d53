//! Scanning a stack a few frames at a time, for the incremental collector.
//!
//! A cycle must see each frame as it was when the cycle began, and a frame cannot change while it is not the top one of
//! the current thread. So a whole stack can wait until its thread runs, and from then on the frames below a *fence* can.
//! The fence, which others call a return barrier, is an activation, put between two frames as if the VM had made that call. A
//! return or an exception that reaches it moves it further down and carries on, so no handler has to test for it.

use kvm_heap::{Ref, Visitor};
use kvm_image::isa::call;
use kvm_image::{LEAVE, ValueKind, memory};

use super::stack::LINK_SLOTS;
use super::walk::Walk;
use super::{Activation, Stack};
use crate::context::Code;

/// The frames that are scanned at a time.
const FRAMES: usize = 32;

/// The frames of a stack that the cycle has yet to see.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Unscanned {
    #[default]
    Nothing,
    BelowFence,
    Everything,
}

/// The frame whose link leads to a fence. Its real caller is the position that the activation interrupted.
#[derive(Clone, Copy)]
pub(crate) struct Fence {
    frame: u32,
    pub result: ValueKind,
}

impl Stack {
    /// Starts a cycle. The last one may have been dropped half way.
    pub fn begin_scan(&mut self, code: &Code) {
        if self.unscanned == Unscanned::BelowFence {
            self.remove_fence(code);
        }
        self.unscanned = if self.activations.is_empty() { Unscanned::Nothing } else { Unscanned::Everything };
    }

    /// Visits the highest of the unscanned frames.
    pub fn scan_some(&mut self, code: &Code, visit: &mut Visitor<'_>) {
        let mut walk = match core::mem::take(&mut self.unscanned) {
            Unscanned::Nothing => return,
            Unscanned::BelowFence => self.remove_fence(code),
            Unscanned::Everything => {
                self.activations.iter_mut().for_each(|(activation, _)| activation.visit_roots(visit));
                self.walk()
            }
        };
        let mut scanned = 0;
        while let Some(frame) = walk.next(self, code) {
            frame.for_each_reference(|index| Ref::visit_bits(&mut self.slots[index], visit));
            scanned += 1;
            if scanned >= FRAMES && walk.next.ip != LEAVE && memory::reserve(&mut self.activations, 1, 0).is_ok() {
                let fence = Fence { frame: frame.at.frame, result: ValueKind::of(frame.method.result()) };
                self.activations.insert(walk.activations, (Activation::Fence(fence), walk.next));
                self.set_link(fence.frame, code.segments.location(LEAVE));
                self.unscanned = Unscanned::BelowFence;
                return;
            }
        }
    }

    /// Joins the frames on both sides of the fence again, and starts a walk below it.
    fn remove_fence(&mut self, code: &Code) -> Walk {
        let found = self.activations.iter().enumerate().rev().find_map(|(index, entry)| match *entry {
            (Activation::Fence(fence), caller) => Some((index, fence, caller)),
            _ => None,
        });
        let (index, fence, caller) = found.expect("a fence");
        self.activations.remove(index);
        self.set_link(fence.frame, code.segments.location(caller.ip + call::SIZE));
        Walk { next: caller, end: fence.frame as usize - LINK_SLOTS, activations: index }
    }
}
