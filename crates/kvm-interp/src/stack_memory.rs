//! The memory of stacks. Each has a limit, and so have all together.

use crate::Machine;
use crate::code::Code;
use crate::spare::sparing;
use crate::stack::Stack;

const FIRST_SLOTS: usize = 32;
const SLOT_BYTES: usize = size_of::<u32>();

impl Machine {
    /// Makes the current stack at least `slots` long, if the limits and the host allow.
    #[inline]
    #[must_use]
    pub(crate) fn reserve_stack(&mut self, slots: usize) -> bool {
        slots <= self.stack.slots.len() || self.grow_stack(slots)
    }

    fn grow_stack(&mut self, least: usize) -> bool {
        let (settings, length) = (&self.settings, self.stack.slots.len());
        let own_limit = settings.stack_limit.max(self.threads.current().stack_request as usize) / SLOT_BYTES;
        let total_limit =
            settings.total_stack_limit.unwrap_or(settings.heap.limit.saturating_add(settings.stack_limit));
        let left = |machine: &Self| total_limit / SLOT_BYTES - (machine.threads.stack_slots - length);
        if least <= own_limit && least > left(self) {
            self.trim_other_stacks();
        }
        let most = own_limit.min(left(self));
        let wanted = (length + length / 2).max(FIRST_SLOTS).min(most).max(least);
        let grown = least <= most && sparing(|| self.stack.slots.try_reserve_exact(wanted - length).is_ok());
        if grown {
            self.stack.slots.resize(wanted, 0);
            self.threads.stack_slots += wanted - length;
        }
        grown
    }

    /// A thread that was once deep in calls must not keep others from their share.
    #[cold]
    fn trim_other_stacks(&mut self) {
        let freed: usize = self.threads.stacks().map(|stack| stack.trim(&self.code, &self.program)).sum();
        self.threads.stack_slots -= freed;
        self.charge(self.threads.all.len() + freed);
    }
}

impl Stack {
    /// Gives back the slots above its frames, if they are most of it, and tells how many.
    fn trim(&mut self, code: &Code, program: &kvm_image::Program) -> usize {
        let (length, top) = (self.slots.len(), self.top.frame as usize + FIRST_SLOTS);
        if length <= 2 * top {
            return 0;
        }
        // A caller's frame can reach beyond its callee's.
        let ends = self.frames(code, program).map(|it| it.at.frame as usize + usize::from(it.method.frame_slots()));
        let (used, mut trimmed) = (ends.fold(top, usize::max), alloc::vec::Vec::new());
        if used >= length || trimmed.try_reserve_exact(used).is_err() {
            return 0;
        }
        trimmed.extend_from_slice(&self.slots[..used]);
        self.slots = trimmed;
        length - used
    }
}
