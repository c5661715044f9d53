//! Watching a machine run, for counters, traces and profiles. Only builds with the `observe` feature have this.
//!
//! An observed machine runs a variant of the loop driver that counts instructions, and stops as often as its
//! [`Observer`] asks. Nothing that the program can see changes, not even when threads switch.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt::{self, Display};

use kvm_heap::Ref;
use kvm_image::isa::Op;
use kvm_image::{Address, ClassId, Method};

use super::Machine;
use crate::context::Exit;
use crate::dispatch;
use crate::threads::{State, ThreadId};

/// What is told of a machine's [`Event`]s.
pub trait Observer: Any + Send {
    /// Takes an event of the current thread.
    fn notice(&mut self, machine: &Machine, event: Event);

    /// The most instructions to run before the next [`Event::Step`]. It is at least one.
    fn stride(&mut self) -> u32;
}

/// What the current thread does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It starts a turn.
    TurnBegins,
    /// It has ended a turn, and is in this state.
    TurnEnds(Activity),
    /// It is about to run an instruction: the first of a turn, the first after a stall, or the first of a stride.
    Step,
    /// Its instruction needs more than the handler.
    Stalls(Stall),
    /// The VM has made an object, of this class and size, outside the handlers.
    Allocates(ClassId, u32),
    /// It looks for a handler of this exception.
    Throws(Ref),
}

/// Why an instruction has left the driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The cache lacks the target of an interface call. The instruction will run again.
    CallMiss,
    /// The cache lacks the answer to a type test. The instruction will run again.
    TypeTestMiss,
    /// It will run again once its class is initialised or the stack has grown.
    Retry,
    /// The runtime completes it, or throws.
    Served,
}

/// What a thread does between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// It can go on.
    Ready,
    /// It wants the monitor of this object.
    Blocked(Ref),
    /// It waits to be notified on this object.
    Waiting(Ref),
    /// It sleeps.
    Sleeping,
    /// It is parked, or waits for something outside the VM.
    Parked,
    /// Another thread is initialising this class.
    AwaitsClass(ClassId),
    /// It has ended.
    Ended,
}

pub(crate) struct Observation {
    /// Absent while it is being called.
    observer: Option<Box<dyn Observer>>,
    /// How often each operation has run.
    counts: Vec<u64>,
}

impl Machine {
    /// Tells `observer` of all that happens from now on.
    pub fn observe(&mut self, observer: Box<dyn Observer>) {
        let counts = alloc::vec![0; Op::ALL.len()];
        self.hooks.observation = Some(Box::new(Observation { observer: Some(observer), counts }));
    }

    /// Makes the calls in code that is translated from now on stay calls, so that an observer sees them all.
    pub fn stop_inlining(&mut self) {
        self.classes.loader().into_iter().for_each(|loader| loader.stop_inlining());
    }

    /// Gives the observer back, with how often each operation has run, in the order of [`Op::ALL`].
    pub fn end_observation<O: Observer>(&mut self) -> Option<(Box<O>, Vec<u64>)> {
        let Observation { observer, counts } = *self.hooks.observation.take()?;
        Some(((observer? as Box<dyn Any>).downcast().ok()?, counts))
    }

    /// Tells the observer, if there is one.
    #[inline(always)]
    pub(super) fn tell(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.hooks.observation.is_some() {
            self.call_observer(event(self));
        }
    }

    #[cold]
    fn call_observer(&mut self, event: Event) {
        if let Some(mut observer) = self.observation().observer.take() {
            observer.notice(self, event);
            self.observation().observer = Some(observer);
        }
    }

    fn observation(&mut self) -> &mut Observation {
        self.hooks.observation.as_mut().expect("the machine is observed")
    }

    /// Does what the driver does, a stride at a time.
    #[inline(never)]
    pub(super) fn dispatch_observed(&mut self) {
        loop {
            self.call_observer(Event::Step);
            let Observation { observer, counts } = &mut **self.hooks.observation.as_mut().expect("it is observed");
            let stride = observer.as_mut().map_or(u32::MAX, |observer| observer.stride());
            if dispatch::run_counted(&mut self.context, &mut self.threads.stack, stride, counts) {
                break;
            }
        }
        let stall = match self.context.exit {
            Exit::Budget => return,
            Exit::UnknownCallee { .. } => Stall::CallMiss,
            Exit::UnknownSubtype { .. } => Stall::TypeTestMiss,
            Exit::StackFull { .. } | Exit::Uninitialized(_) => Stall::Retry,
            _ => Stall::Served,
        };
        let op = self.program().op_at(self.threads.stack.top.ip);
        let count = &mut self.observation().counts[op as usize];
        *count = count.saturating_sub(u64::from(stall != Stall::Served));
        self.call_observer(Event::Stalls(stall));
    }

    pub(super) fn activity(&self) -> Activity {
        let thread = self.threads.current();
        match thread.state {
            State::Running | State::Ready => Activity::Ready,
            State::Blocked => Activity::Blocked(thread.awaited),
            State::Waiting => Activity::Waiting(thread.awaited),
            State::Sleeping => Activity::Sleeping,
            State::Parked(_) => Activity::Parked,
            State::AwaitsClass(class) => Activity::AwaitsClass(class),
            State::Free | State::Idle | State::Finished => Activity::Ended,
        }
    }
}

/// What an observer can see.
impl Machine {
    /// The current thread's instruction, and a number for its frame, which is greater for a callee.
    pub fn position(&self) -> (Address, u32) {
        (self.threads.stack.top.ip, self.threads.stack.top.frame)
    }

    /// A slot of the current frame.
    pub fn slot_value(&self, slot: u32) -> u32 {
        self.threads.stack.slots[(self.threads.stack.top.frame + slot) as usize]
    }

    /// The methods that the current thread is in, innermost first.
    pub fn active_methods(&self) -> impl Iterator<Item = Method<'_>> {
        self.threads.stack.frames(&self.context.code).map(|frame| frame.method)
    }

    /// The thread whose turn it is.
    pub fn running_thread(&self) -> ThreadId {
        self.threads.id(self.threads.current_index())
    }

    /// The threads that have started and not ended.
    pub fn live_threads(&self) -> impl Iterator<Item = ThreadId> {
        self.threads.live().map(|(index, _)| self.threads.id(index))
    }

    /// The name of a live thread, in quotes.
    pub fn thread_label(&self, thread: ThreadId) -> impl Display {
        fmt::from_fn(move |f| self.threads.write_name(thread.index, &self.context, f))
    }

    /// The class and the present place of an object that is not null.
    pub fn object_label(&self, object: Ref) -> impl Display {
        self.context.object_label(object)
    }

    /// The class and the message of a throwable.
    pub fn exception_label(&self, exception: Ref) -> impl Display {
        self.context.exception_label(exception)
    }
}
