//! Watching a machine run, for counters, traces and profiles. Only builds with the `observe` feature have this.
//!
//! An observed machine runs a variant of the loop driver that counts instructions, and stops as often as its
//! [`Observer`]s ask. Nothing that the program can see changes, not even when threads switch.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt::{self, Display};

use kvm_heap::{Figures, Ref};
use kvm_image::isa::Op;
use kvm_image::{Address, ClassId, Method, Program};

use super::Machine;
use crate::context::Exit;
use crate::dispatch;
use crate::threads::{State, ThreadId};

/// What is told of a VM's [`Event`]s.
pub trait Observer: Any + Send {
    /// Takes an event of the current thread.
    fn notice(&mut self, view: View<'_>, event: Event);

    /// The most instructions to run before the next [`Event::Step`]. It is asked after each.
    fn stride(&self) -> u32 {
        u32::MAX
    }

    /// Whether calls must stay calls, and not be inlined, in the code that is translated from now on.
    fn needs_each_call(&self) -> bool {
        false
    }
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
    /// Taken out while they are being called.
    observers: Vec<Box<dyn Observer>>,
    /// How often each operation has run.
    counts: Vec<u64>,
}

impl Machine {
    /// Tells `observer` of all that happens from now on, after any earlier observers.
    pub fn add_observer(&mut self, observer: Box<dyn Observer>) {
        if let Some(loader) = self.classes.loader().filter(|_| observer.needs_each_call()) {
            loader.stop_inlining();
        }
        let new = || Box::new(Observation { observers: Vec::new(), counts: alloc::vec![0; Op::ALL.len()] });
        self.hooks.observation.get_or_insert_with(new).observers.push(observer);
    }

    /// Gives back the earliest observer of type `O`. Without any, the machine runs at full speed again.
    pub fn remove_observer<O: Observer>(&mut self) -> Option<O> {
        let observers = &mut self.hooks.observation.as_mut()?.observers;
        let index = observers.iter().position(|observer| (&**observer as &dyn Any).is::<O>())?;
        let observer: Box<dyn Any> = observers.remove(index);
        self.hooks.observation.take_if(|observation| observation.observers.is_empty());
        observer.downcast().ok().map(|observer| *observer)
    }

    /// What an observer can see of it.
    pub fn view(&self) -> View<'_> {
        View { machine: self }
    }

    /// Tells the observers, if there are any.
    #[inline(always)]
    pub(super) fn tell(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.hooks.observation.is_some() {
            self.call_observers(event(self));
        }
    }

    #[cold]
    fn call_observers(&mut self, event: Event) {
        let mut observers = core::mem::take(&mut self.observation().observers);
        observers.iter_mut().for_each(|observer| observer.notice(self.view(), event));
        self.observation().observers = observers;
    }

    fn observation(&mut self) -> &mut Observation {
        self.hooks.observation.as_mut().expect("the machine is observed")
    }

    /// Does what the driver does, a stride at a time.
    #[inline(never)]
    pub(super) fn dispatch_observed(&mut self) {
        loop {
            self.call_observers(Event::Step);
            let Observation { observers, counts } = &mut **self.hooks.observation.as_mut().expect("it is observed");
            let stride = observers.iter().map(|observer| observer.stride()).fold(u32::MAX, u32::min).max(1);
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
        self.call_observers(Event::Stalls(stall));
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

/// What an observer can see of a VM. Nothing can be changed through it.
///
/// What it says of the current thread holds during an event. An object is named by its place, so a [`Ref`] is good only until the
/// VM next runs or allocates. A stale one, or a slot outside the frame, gives nonsense or a panic.
#[derive(Clone, Copy)]
pub struct View<'a> {
    machine: &'a Machine,
}

impl<'a> View<'a> {
    /// Its classes and their code.
    pub fn program(self) -> &'a Program {
        self.machine.program()
    }

    /// The sizes of its heap, and the counts and pauses of its collections.
    pub fn heap_figures(self) -> Figures {
        self.machine.heap().figures()
    }

    /// The bytes that objects take, dead ones included.
    pub fn heap_used(self) -> usize {
        self.machine.heap().used()
    }

    /// How often each operation has run since the VM last had no observer. There are none if it has none now.
    pub fn operation_counts(self) -> impl Iterator<Item = (Op, u64)> {
        let counts = self.machine.hooks.observation.iter().flat_map(|observation| &observation.counts);
        Op::ALL.iter().copied().zip(counts.copied())
    }

    /// The current thread's instruction, and a number for its frame, which is greater for a callee.
    pub fn position(self) -> (Address, u32) {
        (self.machine.threads.stack.top.ip, self.machine.threads.stack.top.frame)
    }

    /// A slot of the current frame.
    pub fn slot_value(self, slot: u32) -> u32 {
        self.machine.threads.stack.slots[(self.machine.threads.stack.top.frame + slot) as usize]
    }

    /// The methods that the current thread is in, innermost first.
    pub fn active_methods(self) -> impl Iterator<Item = Method<'a>> {
        self.machine.threads.stack.frames(&self.machine.context.code).map(|frame| frame.method)
    }

    /// The thread whose turn it is.
    pub fn running_thread(self) -> ThreadId {
        self.machine.threads.id(self.machine.threads.current_index())
    }

    /// The threads that have started and not ended.
    pub fn live_threads(self) -> impl Iterator<Item = ThreadId> {
        self.machine.threads.live().map(move |(index, _)| self.machine.threads.id(index))
    }

    /// The name of a live thread, in quotes.
    pub fn thread_label(self, thread: ThreadId) -> impl Display {
        fmt::from_fn(move |f| self.machine.threads.write_name(thread.index, &self.machine.context, f))
    }

    /// The class and the present place of an object that is not null.
    pub fn object_label(self, object: Ref) -> impl Display {
        self.machine.context.object_label(object)
    }

    /// The class and the message of a throwable.
    pub fn exception_label(self, exception: Ref) -> impl Display {
        self.machine.context.exception_label(exception)
    }
}
