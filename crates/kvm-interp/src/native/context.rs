//! The context itself: arguments, fuel, state and exceptions.

use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use kvm_heap::Heap;
use kvm_image::{ClassId, Known, MethodId, Program};
use kvm_platform::Platform;

use super::{Argument, Local, Stop};
use crate::context::BYTES_PER_FUEL;
use crate::frames::ValueType;
use crate::runtime::{Halt, Machine, Next, Settings, Writer};

/// Access to a machine, for one call of a native or for the host between runs. Its [`Local`]s end with it.
pub struct Context<'a> {
    pub(super) machine: &'a mut Machine,
    /// The slot of the next argument.
    next: u16,
    /// The slots of all arguments.
    end: u16,
    /// Which of the first 32 hold references.
    references: u32,
    /// The type of the native's result.
    pub(super) declared: ValueType,
    /// The native has pushed a call or stopped its thread, so it must not return a result.
    pub(super) has_ended: bool,
}

impl Drop for Context<'_> {
    #[inline]
    fn drop(&mut self) {
        self.machine.handles.locals.clear();
    }
}

impl<'a> Context<'a> {
    /// A context with no arguments. [`take_exception`](Self::take_exception) tells what a [`Stop`] from it means.
    #[inline]
    pub fn new(machine: &'a mut Machine) -> Self {
        Self::for_native(machine, 0, 0, ValueType::VOID)
    }

    #[inline]
    pub(super) fn for_native(machine: &'a mut Machine, slots: u16, references: u32, declared: ValueType) -> Self {
        Self { machine, next: 0, end: slots, references, declared, has_ended: false }
    }

    /// The class of the running native's result, if that is a reference.
    pub fn result_class(&self) -> Option<ClassId> {
        self.declared.class
    }

    /// The next argument of the running native.
    #[inline]
    pub fn argument<T: Argument>(&mut self) -> Result<T, Stop> {
        T::next(self)
    }

    #[inline]
    fn take_slots(&mut self, count: u16) -> Result<u32, Stop> {
        if self.end - self.next < count {
            return Err(self.machine.throw_misuse("a native has more parameters than its declaration"));
        }
        self.next += count;
        Ok((self.next - count).into())
    }

    #[inline]
    pub(super) fn next_word(&mut self) -> Result<u32, Stop> {
        self.take_slots(1).map(|slot| *self.machine.threads.stack.slot(slot))
    }

    #[inline]
    pub(super) fn next_wide(&mut self) -> Result<u64, Stop> {
        self.take_slots(2).map(|slot| self.machine.threads.stack.wide(slot))
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(super) fn next_reference(&mut self) -> Result<Option<Local>, Stop> {
        let slot = self.take_slots(1)?;
        if self.references.checked_shr(slot).is_none_or(|bits| bits & 1 == 0) {
            self.check_reference(slot)?;
        }
        let object = kvm_heap::Ref::from_bits(*self.machine.threads.stack.slot(slot));
        self.machine.hold_nullable(object)
    }

    #[cold]
    fn check_reference(&mut self, slot: u32) -> Result<(), Stop> {
        let method = self.machine.program().method(MethodId::of_stub(self.machine.threads.stack.top.ip));
        if method.reference_parameters().any(|reference| u32::from(reference) == slot) {
            return Ok(());
        }
        Err(self.machine.throw_misuse("a native takes a number for an object"))
    }

    /// The machine. Another context of it ends the locals of this one.
    #[inline]
    pub fn machine(&mut self) -> &mut Machine {
        self.machine
    }

    /// The classes.
    #[inline]
    pub fn program(&self) -> &Program {
        self.machine.program()
    }

    /// The heap, for sizes and figures.
    pub fn heap(&self) -> &Heap {
        &self.machine.context.heap
    }

    /// The board or operating system.
    #[inline]
    pub fn platform(&mut self) -> &mut dyn Platform {
        &mut *self.machine.platform
    }

    /// The choices that the machine was made with.
    pub fn settings(&self) -> &Settings {
        &self.machine.settings
    }

    /// The machine's one value of type `T`, which is made on first use. Natives keep their state here.
    pub fn state<T: Any + Send + Default>(&mut self) -> Result<&mut T, Stop> {
        let known = self.machine.hooks.states.iter().position(|state| state.is::<T>());
        let index = known.unwrap_or(self.machine.hooks.states.len());
        if known.is_none() {
            self.require_memory(size_of::<T>())?;
            self.machine.keep(T::default());
        }
        Ok(self.machine.hooks.states[index].downcast_mut().expect("of that type"))
    }

    /// Charges for work. A unit of fuel is a Java call, or one round of a loop.
    #[inline]
    pub fn charge(&mut self, units: usize) {
        self.machine.context.charge(units);
    }

    /// Charges for copying or scanning memory.
    #[inline]
    pub fn charge_bytes(&mut self, bytes: usize) {
        self.machine.context.charge(bytes / BYTES_PER_FUEL);
    }

    /// Throws a new exception. No constructor runs.
    #[cold]
    pub fn throw(&mut self, class: Known, message: fmt::Arguments<'_>) -> Stop {
        self.machine.throw_new(class, message)
    }

    /// Throws a new exception that has no message.
    #[cold]
    pub fn throw_bare(&mut self, class: Known) -> Stop {
        self.machine.throw_bare(class)
    }

    /// Throws a new exception of the class with this name, such as `java/io/IOException`. No constructor runs.
    #[cold]
    pub fn throw_named(&mut self, class: &str, message: fmt::Arguments<'_>) -> Stop {
        self.class_named(class).map_or_else(|stop| stop, |class| self.throw_class(class, message))
    }

    /// Throws a new exception of any class of throwables. No constructor runs.
    #[cold]
    pub fn throw_class(&mut self, class: ClassId, message: fmt::Arguments<'_>) -> Stop {
        self.throw_about(class, &|_, f| f.write_fmt(message))
    }

    /// The same, with a message that names parts of the program.
    #[cold]
    pub fn throw_about(&mut self, class: ClassId, message: &Writer<'_>) -> Stop {
        if !self.is_subtype(class, Known::Throwable.id()) {
            return self.machine.throw_bad_cast(class, Known::Throwable.id());
        }
        match self.check_concrete(class) {
            Ok(()) => self.machine.throw_made(class, Some(message)),
            Err(stop) => stop,
        }
    }

    /// Throws an exception that exists.
    pub fn throw_object(&mut self, exception: Local) -> Stop {
        self.instance(exception, Known::Throwable.id()).map_or_else(|stop| stop, |object| self.machine.throw(object))
    }

    /// An empty vector with room for `capacity` items, unless the host refuses the memory.
    pub fn reserve<T>(&mut self, capacity: usize) -> Result<Vec<T>, Stop> {
        self.machine.reserve(capacity)
    }

    /// Comes before allocations that cannot fail: throws unless there is room for a few small ones and for `bytes` more.
    #[inline]
    pub fn require_memory(&mut self, bytes: usize) -> Result<(), Stop> {
        self.machine.require_memory(bytes)
    }

    /// Throws for memory that the host has refused.
    pub fn throw_no_memory(&mut self) -> Stop {
        self.machine.throw_no_memory()
    }

    /// Catches what `stop` would throw. It is given back if it stands for anything else.
    pub fn take_exception(&mut self, stop: Stop) -> Result<Local, Stop> {
        if stop.0 != Next::Throw || self.machine.exceptions.pending.is_null() {
            return Err(stop);
        }
        let exception = core::mem::take(&mut self.machine.exceptions.pending);
        self.machine.hold(exception)
    }

    /// Ends the program.
    pub fn exit(&mut self, status: i32) -> Stop {
        self.machine.halt(Halt::Exit(status))
    }

    /// Ends the native if the machine has halted.
    #[inline]
    pub fn require_running(&mut self) -> Result<(), Stop> {
        if self.machine.halted().is_some() { Err(Stop(Next::EndTurn)) } else { Ok(()) }
    }

    /// Why the machine will never run again, if that is so.
    pub fn halted(&self) -> Option<Halt> {
        self.machine.halted()
    }
}
