//! The threads that are parked in the host's natives.
//!
//! The machine calls a native again when its thread wakes. That call ends here, so the host's function runs only once.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use kvm_interp::native::{Context, Stop, Value};
use kvm_interp::{Machine, ThreadId};

use crate::Remote;

/// A result that arrives from outside the VM, which then [rings](Remote::ring).
pub(crate) trait Awaited: Send {
    fn is_ready(&self) -> bool;

    /// The outcome of the running native, if it has arrived.
    fn take(&self, cx: &mut Context<'_>) -> Option<Result<Value, Stop>>;
}

pub struct Waits {
    pub(crate) event_limit: usize,
    remote: Option<Remote>,
    /// By the index of the thread.
    parked: Vec<Option<(ThreadId, Box<dyn Awaited>)>>,
}

impl Waits {
    pub(crate) fn new(event_limit: usize) -> Self {
        Self { event_limit, remote: None, parked: Vec::new() }
    }

    pub(crate) fn remote(&mut self, machine: &mut Machine) -> &Remote {
        self.remote.get_or_insert_with(|| Remote::new(machine.platform().waker(), self.event_limit))
    }

    /// Ends the running native with `awaited`, and parks its thread if that has not arrived.
    pub(crate) fn wait(&mut self, cx: &mut Context<'_>, awaited: Box<dyn Awaited>) -> Result<Value, Stop> {
        if let Some(outcome) = awaited.take(cx) {
            return outcome;
        }
        let thread = cx.current_thread();
        let more = (thread.index() + 1).saturating_sub(self.parked.len());
        self.parked.try_reserve(more).map_err(|_| cx.throw_no_memory())?;
        self.parked.resize_with(self.parked.len() + more, || None);
        self.parked[thread.index()] = Some((thread, awaited));
        Err(cx.park(None))
    }

    /// Goes on with the wait of the running thread, if it was parked.
    pub(crate) fn resume(&mut self, cx: &mut Context<'_>) -> Option<Result<Value, Stop>> {
        let (thread, awaited) = self.parked.get_mut(cx.current_thread().index())?.take()?;
        (thread == cx.current_thread()).then(|| self.wait(cx, awaited))
    }

    /// Wakes the threads whose results have arrived. `Break` is for an interrupt.
    pub(crate) fn poll(&mut self, cx: &mut Context<'_>) -> ControlFlow<()> {
        let Some(remote) = &self.remote else { return ControlFlow::Continue(()) };
        if remote.take_ring() {
            for (thread, _) in self.parked.iter().flatten().filter(|(_, awaited)| awaited.is_ready()) {
                cx.unpark(*thread);
            }
        }
        if remote.take_interrupt() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
