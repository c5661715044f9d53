//! Reaching a VM from other threads and from interrupt handlers.
//!
//! Nothing here allocates after it is made, or waits for another thread: a handler may have preempted the VM itself.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::fmt;
use core::sync::atomic::Ordering::SeqCst;
use core::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize};
use core::task::Waker;

use kvm_interp::native::{Context, Stop, Value};

use crate::waits::Awaited;

/// Posts events to a VM, and interrupts it, from any thread or from a microcontroller's interrupt handler.
/// [`Vm::remote`](crate::Vm::remote) gives one. It may outlive its VM.
#[derive(Clone)]
pub struct Remote(Arc<Signals>);

struct Signals {
    has_rung: AtomicBool,
    is_interrupted: AtomicBool,
    /// A ring whose length is a power of two, so that the counts below can wrap.
    events: Box<[Slot]>,
    event_limit: usize,
    /// How many slots posters have claimed, and how many the VM has emptied.
    claimed: AtomicUsize,
    emptied: AtomicUsize,
    platform: Waker,
}

#[derive(Default)]
struct Slot {
    event: AtomicI32,
    is_full: AtomicBool,
}

impl Remote {
    pub(crate) fn new(platform: Waker, event_limit: usize) -> Self {
        let events = (0..event_limit.next_power_of_two()).map(|_| Slot::default()).collect();
        let (has_rung, is_interrupted, claimed, emptied) = Default::default();
        Self(Arc::new(Signals { has_rung, is_interrupted, events, event_limit, claimed, emptied, platform }))
    }

    /// Queues an event for [`Env::next_event`](crate::Env::next_event), and wakes the VM. What the number means is up to
    /// the host and its program.
    ///
    /// Returns `false`, and drops the event, if the queue is at its [limit](crate::Builder::event_limit).
    pub fn post(&self, event: i32) -> bool {
        let Signals { claimed, emptied, event_limit, .. } = &*self.0;
        // A stale `count` can be behind `emptied`. That is a negative length, and the exchange then fails and tries again.
        let has_room = |count: usize| (count.wrapping_sub(emptied.load(SeqCst)) as isize) < *event_limit as isize;
        let Ok(count) = claimed.fetch_update(SeqCst, SeqCst, |count| has_room(count).then(|| count.wrapping_add(1)))
        else {
            return false;
        };
        self.slot(count).event.store(event, SeqCst);
        self.slot(count).is_full.store(true, SeqCst);
        self.ring();
        true
    }

    /// Stops the VM's run at the end of the current time slice, or wakes it if it rests. If it is not running, this stops
    /// the next run that lasts as long as a slice.
    pub fn interrupt(&self) {
        self.0.is_interrupted.store(true, SeqCst);
        self.0.platform.wake_by_ref();
    }

    /// Has the VM look at what its parked threads wait for.
    pub(crate) fn ring(&self) {
        self.0.has_rung.store(true, SeqCst);
        self.0.platform.wake_by_ref();
    }

    pub(crate) fn take_ring(&self) -> bool {
        take(&self.0.has_rung)
    }

    pub(crate) fn take_interrupt(&self) -> bool {
        take(&self.0.is_interrupted)
    }

    fn slot(&self, count: usize) -> &Slot {
        &self.0.events[count & (self.0.events.len() - 1)]
    }
}

/// Reading first spares most turns an atomic exchange.
fn take(flag: &AtomicBool) -> bool {
    flag.load(SeqCst) && flag.swap(false, SeqCst)
}

/// The next event.
impl Awaited for Remote {
    fn is_ready(&self) -> bool {
        self.slot(self.0.emptied.load(SeqCst)).is_full.load(SeqCst)
    }

    fn take(&self, _: &mut Context<'_>) -> Option<Result<Value, Stop>> {
        let slot = self.slot(self.0.emptied.load(SeqCst));
        let event = take(&slot.is_full).then(|| slot.event.load(SeqCst))?;
        self.0.emptied.fetch_add(1, SeqCst);
        Some(Ok(event.into()))
    }
}

impl fmt::Debug for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remote").finish_non_exhaustive()
    }
}
