//! Making the VM's own exceptions, recording where one was made, and finding its handler.
//!
//! The VM runs no constructor, so it can throw with a full stack. It sets the message, the cause and the backtrace.

use core::fmt;

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::{ELEMENTS_OFFSET, Ref};
use kvm_image::{ClassId, Known, KnownField, LEAVE, LinkError, Method, MethodId, Program};

use super::{Machine, Next, Stop, Writer};

/// The most frames in a backtrace, as on HotSpot. A small heap has fewer, so that one takes at most a sixteenth of it.
const MOST_FRAMES: usize = 1024;
/// With this many bytes free, an `OutOfMemoryError` is made afresh and has a backtrace.
const ROOM_FOR_ERROR: usize = 16 << 10;

#[derive(Default)]
pub(crate) struct Exceptions {
    /// The one that is being made or thrown, or null.
    pub pending: Ref,
    /// The error to throw when there is no room to make one.
    pub(super) heap_full: Ref,
    is_making_heap_full: bool,
}

impl Machine {
    /// Asks for `exception`, a throwable, to be thrown.
    #[inline]
    pub(crate) fn throw(&mut self, exception: Ref) -> Stop {
        self.exceptions.pending = exception;
        Stop(Next::Throw)
    }

    /// Throws a new exception with no message.
    #[cold]
    pub(crate) fn throw_bare(&mut self, class: Known) -> Stop {
        self.throw_made(class.id(), None)
    }

    /// Throws for the instruction at the top, which has met null. The library explains that if it is asked, from the backtrace.
    #[inline]
    pub(crate) fn throw_null(&mut self) -> Stop {
        let class = Known::NullPointerException;
        let stop = self.throw_bare(class);
        let thrown = self.exceptions.pending;
        // Without memory another is thrown, or none. A shaken image has no such field.
        if kvm_image::HAS_REFLECTION
            && !thrown.is_null()
            && self.context.class_of(thrown) == class.id()
            && self.threads.stack.is_top_in_backtrace(&self.context.code)
            && let Some(field) = self.program().class(class).field(b"awaitsDetail", b"Z")
        {
            self.context.heap.write_word(thrown, 4 * u32::from(field.position()), 1);
        }
        stop
    }

    #[cold]
    pub(crate) fn throw_new(&mut self, class: Known, message: fmt::Arguments<'_>) -> Stop {
        self.throw_made(class.id(), Some(&|_, f| f.write_fmt(message)))
    }

    #[cold]
    pub(crate) fn throw_text(&mut self, class: Known, message: &str) -> Stop {
        self.throw_made(class.id(), Some(&|_, f| f.write_str(message)))
    }

    /// Throws a new exception whose message names parts of the program.
    #[cold]
    pub(crate) fn throw_about(
        &mut self,
        class: Known,
        message: impl Fn(&Program, &mut dyn fmt::Write) -> fmt::Result,
    ) -> Stop {
        self.throw_made(class.id(), Some(&message))
    }

    #[cold]
    pub(crate) fn throw_about_method(&mut self, class: Known, method: MethodId) -> Stop {
        self.throw_about(class, |program, f| write!(f, "{}", signature(program.method(method))))
    }

    pub(crate) fn throw_made(&mut self, class: ClassId, message: Option<&Writer<'_>>) -> Stop {
        self.exceptions.pending = Ref::NULL;
        self.make_throwable(class, message).map_or_else(|stop| stop, |()| self.throw(self.exceptions.pending))
    }

    /// Throws a new exception whose cause is the one that is being thrown.
    pub(crate) fn throw_with_cause(&mut self, class: Known, message: Option<&Writer<'_>>) -> Stop {
        self.make_throwable(class.id(), message).map_or_else(|stop| stop, |()| self.throw(self.exceptions.pending))
    }

    /// Throws what an instruction gets for a failure to link.
    pub(crate) fn throw_link_error(&mut self, error: &LinkError) -> Stop {
        if let (Known::OutOfMemoryError, Some(when_full)) = (error.kind, self.settings.when_full) {
            let halt = when_full(self, &error.message);
            return self.halt(halt);
        }
        self.throw_linkage(error.kind.id(), &|_, f| f.write_str(&error.message))
    }

    pub(crate) fn throw_linkage(&mut self, class: ClassId, message: &Writer<'_>) -> Stop {
        if class != Known::ClassNotFoundException.id() {
            return self.throw_made(class, Some(message));
        }
        self.exceptions.pending = Ref::NULL;
        match self.make_throwable(class, Some(&|program, f| message(program, &mut WithDots(f)))) {
            Ok(()) => self.throw_with_cause(Known::NoClassDefFoundError, Some(message)),
            Err(stop) => stop,
        }
    }

    #[cold]
    pub(crate) fn throw_stack_overflow(&mut self) -> Stop {
        self.throw_bare(Known::StackOverflowError)
    }

    /// The host has refused memory for one of the VM's own tables.
    #[cold]
    pub(crate) fn throw_no_memory(&mut self) -> Stop {
        self.throw_text(Known::OutOfMemoryError, "the host has no more memory")
    }

    #[cold]
    pub(crate) fn throw_heap_full(&mut self) -> Stop {
        if let Some(when_full) = self.settings.when_full {
            let halt = when_full(self, "Java heap space");
            return self.halt(halt);
        }
        let has_room = self.context.heap.limit().saturating_sub(self.context.heap.used()) >= ROOM_FOR_ERROR;
        // The error that was made in advance also ends the recursion if there was no room after all.
        if !has_room || core::mem::replace(&mut self.exceptions.is_making_heap_full, true) {
            return self.throw(self.exceptions.heap_full);
        }
        let stop = self.throw_text(Known::OutOfMemoryError, "Java heap space");
        self.exceptions.is_making_heap_full = false;
        stop
    }

    /// Replaces the pending exception with a new throwable that has it as its cause.
    pub(crate) fn make_throwable(&mut self, class: ClassId, message: Option<&Writer<'_>>) -> Result<(), Stop> {
        let throwable = self.new_instance(class)?;
        let cause = core::mem::replace(&mut self.exceptions.pending, throwable);
        self.context.heap.store_reference(throwable, KnownField::CAUSE.offset(), cause);
        if let Some(message) = message {
            let message = self.format_string(message)?;
            self.context.heap.store_reference(self.exceptions.pending, KnownField::MESSAGE.offset(), message);
        }
        let backtrace = self.backtrace(self.threads.current_index(), None)?;
        self.context.heap.store_reference(self.exceptions.pending, KnownField::BACKTRACE.offset(), backtrace);
        Ok(())
    }

    /// An `int[]` with an address for each frame of a thread, less those that are making a throwable of class `making`.
    pub(crate) fn backtrace(&mut self, thread: u32, making: Option<ClassId>) -> Result<Ref, Stop> {
        const KEPT: usize = 32;
        let most = MOST_FRAMES.min(self.context.heap.limit() / 64);
        let (mut first, mut count) = ([0; KEPT], 0);
        for address in self.threads.stack_of(thread).backtrace(&self.context.code, making).take(most) {
            first[count % KEPT] = address;
            count += 1;
        }
        self.context.charge(count);
        let array = self.new_array(Known::IntArray.id(), 2, count)?;
        let places: &mut [u32] =
            bytemuck::cast_slice_mut(self.context.heap.bytes_mut(array, ELEMENTS_OFFSET, 4 * count as u32));
        if count <= KEPT {
            places.copy_from_slice(&first[..count]);
        } else {
            let addresses = self.threads.stack_of(thread).backtrace(&self.context.code, making);
            places.iter_mut().zip(addresses).for_each(|(place, at)| *place = at);
        }
        if let Some(namespaces) = self.classes.namespaces.get_mut().filter(|namespaces| namespaces.has_live()) {
            let mut owners = places.iter().map(|&at| self.context.code.method_at(at).class().namespace());
            // Another error would need a backtrace too.
            owners
                .try_for_each(|owner| namespaces.note_backtrace(array, owner))
                .map_err(|_| self.throw(self.exceptions.heap_full))?;
        }
        Ok(array)
    }

    /// Pops frames until one handles the pending exception, or an activation does.
    pub(crate) fn unwind(&mut self) -> Result<(), Stop> {
        if self.exceptions.pending.is_null() {
            return Err(self.throw_misuse("a native threw an exception that it had caught"));
        }
        #[cfg(feature = "observe")]
        self.tell(|machine| super::observe::Event::Throws(machine.exceptions.pending));
        let class = self.context.class_of(self.exceptions.pending);
        self.context.code.cache.grow_if_crowded();
        while self.threads.stack.top.ip != LEAVE {
            self.context.charge(1);
            if let Some((target, slot)) = self.context.code.handler(self.threads.stack.top.ip, class) {
                self.threads.stack.top.ip = target;
                *self.threads.stack.slot(slot.into()) = core::mem::take(&mut self.exceptions.pending).bits();
                return Ok(());
            }
            self.threads.stack.top = self.threads.stack.call_of(self.threads.stack.top.frame, &self.context.code);
        }
        self.leave_abruptly()
    }
}

pub(crate) fn signature(method: Method<'_>) -> impl fmt::Display {
    let (class, name, descriptor) = (Dotted(method.class().name()), Text(method.name()), Text(method.descriptor()));
    fmt::from_fn(move |f| write!(f, "{class}.{name}{descriptor}"))
}

/// Writes class names as source code spells them.
struct WithDots<'a>(&'a mut dyn fmt::Write);

impl fmt::Write for WithDots<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| self.0.write_char(if character == '/' { '.' } else { character }))
    }
}
