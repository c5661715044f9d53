//! The stacks of all threads together: their memory, and scanning them for the collector.

use kvm_heap::Visitor;
use kvm_image::memory::{self, SMALL_ALLOCATIONS};

use super::Threads;
use crate::context::{Code, VmContext};
use crate::frames::{Stack, Unscanned};

const FIRST_SLOTS: usize = 32;
const SLOT_BYTES: usize = size_of::<u32>();
/// The threads that one step of the incremental collector passes over, if they have nothing to scan.
const THREADS_PER_STEP: usize = 256;

impl Threads {
    pub fn stack_of(&self, index: u32) -> &Stack {
        if index == self.current { &self.stack } else { &self[index].stack }
    }

    /// The current thread's is the last.
    pub fn stacks(&mut self) -> impl Iterator<Item = &mut Stack> {
        self.all.iter_mut().map(|thread| &mut thread.stack).chain([&mut self.stack])
    }

    /// Makes the current stack at least `slots` long, if the limits and the host allow.
    #[inline]
    #[must_use]
    pub fn reserve_stack(&mut self, slots: usize, context: &mut VmContext) -> bool {
        slots <= self.stack.slots.len() || self.grow_stack(slots, context)
    }

    fn grow_stack(&mut self, least: usize, context: &mut VmContext) -> bool {
        let length = self.stack.slots.len();
        let own_limit = self.limits.each_stack.max(self.current().stack_request as usize) / SLOT_BYTES;
        let left = |threads: &Self| threads.limits.all_stacks / SLOT_BYTES - (threads.stack_slots - length);
        // A thread that was once deep in calls must not keep others from their share.
        if least <= own_limit && least > left(self) {
            let freed: usize = self.all.iter_mut().map(|thread| thread.stack.trim(FIRST_SLOTS, &context.code)).sum();
            self.stack_slots -= freed;
            context.charge(self.all.len() + freed);
        }
        let most = own_limit.min(left(self));
        let wanted = (length + length / 2).max(FIRST_SLOTS).min(most).max(least);
        // A program can ask for stack without end, and must still be able to report its error.
        let grown =
            least <= most && memory::reserve_exact(&mut self.stack.slots, wanted - length, SMALL_ALLOCATIONS).is_ok();
        if grown {
            self.stack.slots.resize(wanted, 0);
            self.stack_slots += wanted - length;
        }
        grown
    }

    /// Starts a cycle of the incremental collector, with the top of the current stack.
    pub fn begin_scan(&mut self, code: &Code, visit: &mut Visitor<'_>) {
        self.stacks().for_each(|stack| stack.begin_scan(code));
        self.unscanned_below = self.all.len();
        self.stack.scan_some(code, visit);
    }

    /// Visits some unscanned frames, and tells whether there may be more.
    pub fn scan_some(&mut self, code: &Code, visit: &mut Visitor<'_>) -> bool {
        // The current stack goes first. Otherwise it could be put back, unscanned, among those that are done with.
        if self.stack.unscanned != Unscanned::Nothing {
            self.stack.scan_some(code, visit);
            return true;
        }
        for thread in self.all[..self.unscanned_below].iter_mut().rev().take(THREADS_PER_STEP) {
            if thread.stack.unscanned != Unscanned::Nothing {
                thread.stack.scan_some(code, visit);
                return true;
            }
            self.unscanned_below -= 1;
        }
        self.unscanned_below > 0
    }
}
