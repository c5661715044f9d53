//! Watching a machine run, for counters, traces and profiles. Only builds with the `observe` feature have this.
//!
//! An observed machine runs a variant of the loop driver that counts instructions, and stops as often as its
//! [`Observer`] asks. Nothing that the program can see changes, not even when threads switch.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt::{self, Display};

use kvm_classfile::Dotted;
use kvm_heap::Ref;
use kvm_image::isa::Op;
use kvm_image::{Address, ClassId, Method};

use crate::dispatch::Exit;
use crate::threads::State;
use crate::{Driver, Machine, ThreadId};

/// What is told of a machine's [`Event`]s. It may use the machine's platform, and must not run or allocate in it.
pub trait Observer: Any + Send {
    /// Takes an event of the current thread.
    fn notice(&mut self, machine: &mut Machine, event: Event);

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
    /// The slow path completes it, or throws.
    Slow,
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
        self.settings.driver = Driver::Loop;
        let counts = alloc::vec![0; Op::ALL.len()];
        self.observation = Some(Box::new(Observation { observer: Some(observer), counts }));
    }

    /// Makes the calls in code that is translated from now on stay calls, so that an observer sees them all.
    pub fn stop_inlining(&mut self) {
        self.loading.iter_mut().for_each(|loading| loading.loader.stop_inlining());
    }

    /// Gives the observer back, with how often each operation has run, in the order of [`Op::ALL`].
    pub fn end_observation<O: Observer>(&mut self) -> Option<(Box<O>, Vec<u64>)> {
        let Observation { observer, counts } = *self.observation.take()?;
        Some(((observer? as Box<dyn Any>).downcast().ok()?, counts))
    }

    /// Tells the observer, if there is one.
    #[inline(always)]
    pub(crate) fn tell(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.observation.is_some() {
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
        self.observation.as_mut().expect("the machine is observed")
    }

    /// Does what [`dispatch`](Self::dispatch) does, a stride at a time.
    #[inline(never)]
    pub(crate) fn dispatch_observed(&mut self) -> Exit {
        let exit = loop {
            self.call_observer(Event::Step);
            let stride = self.observation().observer.as_mut().map_or(u32::MAX, |observer| observer.stride());
            let mut counts = core::mem::take(&mut self.observation().counts);
            let exit = self.dispatch_counted(stride, &mut counts);
            self.observation().counts = counts;
            if let Some(exit) = exit {
                break exit;
            }
        };
        let stall = match exit {
            Exit::Budget => return exit,
            Exit::UnknownCallee => Stall::CallMiss,
            Exit::UnknownSubtype => Stall::TypeTestMiss,
            Exit::StackFull | Exit::Uninitialized => Stall::Retry,
            _ => Stall::Slow,
        };
        let op = self.program.op_at(self.stack.top.ip);
        let count = &mut self.observation().counts[op as usize];
        *count = count.saturating_sub(u64::from(stall != Stall::Slow));
        self.call_observer(Event::Stalls(stall));
        exit
    }

    pub(crate) fn activity(&self) -> Activity {
        let thread = self.threads.current();
        match thread.state {
            State::Running | State::Ready => Activity::Ready,
            State::Blocked => Activity::Blocked(thread.monitor),
            State::Waiting => Activity::Waiting(thread.monitor),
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
        (self.stack.top.ip, self.stack.top.frame)
    }

    /// A slot of the current frame.
    pub fn slot_value(&self, slot: u32) -> u32 {
        self.stack.slots[(self.stack.top.frame + slot) as usize]
    }

    /// The methods that the current thread is in, innermost first.
    pub fn active_methods(&self) -> impl Iterator<Item = Method<'_>> {
        self.stack.frames(&self.code, &self.program).map(|frame| frame.method)
    }

    /// The thread whose turn it is.
    pub fn running_thread(&self) -> ThreadId {
        self.threads.id(self.threads.current)
    }

    /// The threads that have started and not ended.
    pub fn live_threads(&self) -> impl Iterator<Item = ThreadId> {
        (0..).zip(&self.threads.all).filter(|(_, thread)| thread.is_alive()).map(|(index, _)| self.threads.id(index))
    }

    /// The name of a live thread, in quotes.
    pub fn thread_label(&self, thread: ThreadId) -> impl Display {
        fmt::from_fn(move |f| self.write_thread(thread.index, f))
    }

    /// The class and the present place of an object that is not null.
    pub fn object_label(&self, object: Ref) -> impl Display {
        let class = Dotted(self.program.class(self.class_of(object)).name());
        fmt::from_fn(move |f| write!(f, "{class}@{:x}", object.bits()))
    }
}
