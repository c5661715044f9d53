//! Waking a thread that waits on a `ReferenceQueue` when the collector has cleared references.

use kvm_heap::Cause;
use kvm_image::ClassId;

use super::Machine;
use crate::threads::State;

/// The threads that wait on a monitor of one class.
#[derive(Clone, Copy)]
pub(super) struct ReferenceWaiters {
    lock: ClassId,
    wake: fn(&mut Machine, ClassId),
}

impl Machine {
    /// While the collector has cleared references to deliver, has threads woken that wait on a `lock`.
    pub(crate) fn wake_when_cleared(&mut self, lock: ClassId) {
        self.hooks.reference_waiters = Some(ReferenceWaiters { lock, wake: Self::wake_one_reference_waiter });
    }

    /// Is called before the next thread is chosen.
    #[inline]
    pub(super) fn look_after_reference_waiters(&mut self) {
        if let Some(ReferenceWaiters { lock, wake }) = self.hooks.reference_waiters {
            wake(self, lock);
        }
    }

    /// That thread delivers the references for all.
    fn wake_one_reference_waiter(&mut self, lock: ClassId) {
        let is_stuck = self.threads.next_ready().is_none() && !self.threads.can_be_woken();
        if !is_stuck && !self.heap().has_pending() {
            return;
        }
        let waiter =
            self.threads.live().find(|(_, it)| it.state == State::Waiting && self.context.class_of(it.awaited) == lock);
        let Some(waiter) = waiter.map(|(index, _)| index) else {
            self.hooks.reference_waiters = None;
            return;
        };
        // No thread will allocate again, so it is a deadlock only if a collection does not help.
        if !self.heap().has_pending() {
            self.collect(Cause::Requested);
        }
        if self.heap().has_pending() {
            self.threads.notify(&self.context.heap, self.threads[waiter].awaited, 1);
        }
    }
}
