//! Waking a thread that waits on a `ReferenceQueue` when the collector has cleared references.

use kvm_image::ClassId;

use crate::Machine;
use crate::native::Context;
use crate::threads::State;

/// The threads that wait on a monitor of one class.
#[derive(Clone, Copy)]
pub(crate) struct ReferenceWaiters {
    lock: ClassId,
    /// A pointer, so that firmware which waits on no queue does not link it.
    wake: fn(&mut Machine, ClassId),
}

impl ReferenceWaiters {
    /// Is called before the next thread is chosen.
    #[inline]
    pub fn look_after(self, machine: &mut Machine) {
        (self.wake)(machine, self.lock);
    }
}

impl Context<'_> {
    /// While [`take_cleared`](Self::take_cleared) has something to give, has threads woken that wait on a `lock`.
    pub fn wake_when_cleared(&mut self, lock: ClassId) {
        self.machine.reference_waiters = Some(ReferenceWaiters { lock, wake });
    }
}

/// Wakes one thread, which delivers the references for all.
fn wake(machine: &mut Machine, lock: ClassId) {
    let threads = &machine.threads;
    let is_stuck = threads.ready.first().is_none() && threads.next_deadline().is_none() && threads.parked == 0;
    if !is_stuck && !machine.heap.has_pending() {
        return;
    }
    let mut all = threads.all.iter();
    let Some(waiter) = all.position(|it| it.state == State::Waiting && machine.class_of(it.monitor) == lock) else {
        machine.reference_waiters = None;
        return;
    };
    // No thread will allocate again, so it is a deadlock only if a collection does not help.
    if !machine.heap.has_pending() {
        machine.context().collect();
    }
    if machine.heap.has_pending() {
        machine.wake_waiters(machine.threads.all[waiter].monitor, 1);
    }
}
