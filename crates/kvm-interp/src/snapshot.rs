//! Scanning stacks a few frames at a time, for the incremental collector.
//!
//! A cycle must see each frame as it was when the cycle began, and a frame cannot change while it is not the top one of
//! the current thread. So a stack is *owed* until its thread runs, and from then on only the frames below a *fence* are.
//! The fence is an activation, put between two frames as if the VM had made that call. A return or an exception that
//! reaches it moves it further down and carries on, so no handler has to test for it.

use kvm_heap::{Collector, Ref, Visitor};
use kvm_image::isa::Instruction;
use kvm_image::{LEAVE, Program, ValueKind};

use crate::activation::Activation;
use crate::code::Code;
use crate::stack::{LINK_SLOTS, Stack, Walk};
use crate::threads::Threads;
use crate::{Machine, Stop};

/// The frames that are scanned at a time.
const FRAMES: usize = 32;
/// The threads that one step passes over, if they owe nothing.
const THREADS: usize = 256;

/// The frames of a stack that the cycle has yet to see.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Owed {
    #[default]
    Nothing,
    BelowFence,
    Everything,
}

/// The frame whose link leads to a fence. Its real caller is the position that the activation interrupted.
#[derive(Clone, Copy)]
pub(crate) struct Fence {
    frame: u32,
    result: ValueKind,
}

impl Stack {
    /// Starts a snapshot. The last one may have been dropped half way.
    pub fn owe_everything(&mut self, code: &Code) {
        if self.owed == Owed::BelowFence {
            self.remove_fence(code);
        }
        self.owed = if self.activations.is_empty() { Owed::Nothing } else { Owed::Everything };
    }

    /// Visits the highest of the owed frames.
    pub fn pay(&mut self, code: &Code, program: &Program, visit: &mut Visitor<'_>) {
        let mut walk = match core::mem::take(&mut self.owed) {
            Owed::Nothing => return,
            Owed::BelowFence => self.remove_fence(code),
            Owed::Everything => {
                self.activations.iter_mut().for_each(|(activation, _)| activation.visit_roots(visit));
                self.walk()
            }
        };
        let mut scanned = 0;
        while let Some(frame) = walk.next(self, code, program) {
            frame.for_each_reference(|index| Ref::visit_bits(&mut self.slots[index], visit));
            scanned += 1;
            if scanned >= FRAMES && walk.next.ip != LEAVE && self.activations.try_reserve(1).is_ok() {
                let fence = Fence { frame: frame.at.frame, result: ValueKind::of(frame.method.result()) };
                self.activations.insert(walk.activations, (Activation::Fence(fence), walk.next));
                self.set_link(fence.frame, code.segments.location(LEAVE));
                self.owed = Owed::BelowFence;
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
        self.set_link(fence.frame, code.segments.location(caller.ip + Instruction::CALL_SIZE));
        Walk { next: caller, end: fence.frame as usize - LINK_SLOTS, activations: index }
    }
}

impl Threads {
    /// Visits some owed frames of threads other than the current one, and tells whether there may be more.
    pub fn pay(&mut self, code: &Code, program: &Program, visit: &mut Visitor<'_>) -> bool {
        for thread in self.all[..self.owing].iter_mut().rev().take(THREADS) {
            if thread.stack.owed != Owed::Nothing {
                thread.stack.pay(code, program, visit);
                return true;
            }
            self.owing -= 1;
        }
        self.owing > 0
    }
}

impl Machine {
    /// Scans the top of a stack that is about to run, unless that has been done.
    #[inline]
    pub(crate) fn pay_before_running(&mut self) {
        if Collector::Incremental.is_built() && self.stack.owed == Owed::Everything {
            self.pay();
        }
    }

    #[cold]
    fn pay(&mut self) {
        self.stack.pay(&self.code, &self.program, &mut |root| self.heap.keep_alive(*root));
    }

    /// Completes a return that has reached the fence.
    pub(crate) fn return_through(&mut self, fence: Fence) -> Result<(), Stop> {
        assert!(Collector::Incremental.is_built());
        let bits = self.returned(fence.result);
        self.pay();
        self.pop_frame(fence.result, bits);
        Ok(())
    }

    /// Passes on an exception that has reached the fence.
    pub(crate) fn throw_through_fence(&mut self) -> Stop {
        assert!(Collector::Incremental.is_built());
        let (_, caller) = *self.stack.activations.last().expect("a fence");
        self.pay();
        self.stack.top = caller;
        self.throw(self.exception)
    }
}
