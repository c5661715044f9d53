//! Making the VM's own exceptions, recording where one was made, and finding its handler.
//!
//! The VM runs no constructor, so it can throw with a full stack. It sets the message, the cause and the backtrace.

use core::fmt;

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::{ELEMENTS_OFFSET, Ref};
use kvm_image::{Access, Address, ClassFlags, ClassId, Known, KnownField, LEAVE, LinkError, Method, MethodId, Program};

use crate::code::Code;
use crate::native::Request;
use crate::stack::{Frame, Stack};
use crate::strings::{Writer, write_string};
use crate::{Machine, Stop};

/// The most frames in a backtrace, as on HotSpot. A small heap has fewer, so that one takes at most a sixteenth of it.
const MOST_FRAMES: usize = 1024;
/// With this many bytes free, an `OutOfMemoryError` is made afresh and has a backtrace.
const ROOM_FOR_ERROR: usize = 16 << 10;

/// The frames of `stack` that a backtrace shows, leaving out those that are making a throwable of class `making`.
fn visible_frames<'a>(
    stack: &'a Stack,
    code: &'a Code,
    program: &'a Program,
    making: Option<ClassId>,
) -> impl Iterator<Item = Address> {
    let is_making = move |frame: &Frame<'_>| {
        let method = frame.method;
        making.is_some_and(|class| code.is_subtype(program, class, method.class_id()))
            && matches!(method.name(), b"<init>" | b"fillInStackTrace" | b"captureBacktrace")
    };
    let mut frames = stack.frames(code, program).skip_while(is_making);
    // Inlined code makes no calls, so only the top frame can be in it. Firmware records no originals.
    let (top, mut depth) = (stack.top.ip, 0);
    if cfg!(not(target_os = "none")) && making.is_none() && top != LEAVE {
        depth = originals(code, program, top).count();
    }
    core::iter::from_fn(move || {
        loop {
            let (method, at) = match depth.checked_sub(1) {
                Some(outer) => {
                    depth = outer;
                    originals(code, program, top).nth(outer).map(|at| (code.method_at(program, at), at))?
                }
                None => frames.next().map(|frame| (frame.method, frame.at.ip))?,
            };
            let has_begun = at != method.id().stub() || method.access().contains(Access::NATIVE);
            if has_begun && !method.class().flags().contains(ClassFlags::HIDDEN) {
                return Some(at);
            }
        }
    })
}

/// The instruction of a callee that the one at `address` is a copy of, then the one that that is a copy of, and so on.
fn originals<'a>(code: &'a Code, program: &'a Program, mut address: Address) -> impl Iterator<Item = Address> {
    core::iter::from_fn(move || {
        let method = code.method_at(program, address);
        address = method.tables()?.original(address.wrapping_sub(method.entry()))?;
        Some(address)
    })
}

impl Machine {
    /// Asks for `exception`, a throwable, to be thrown.
    #[inline]
    pub(crate) fn throw(&mut self, exception: Ref) -> Stop {
        self.exception = exception;
        self.stop(Request::Throw)
    }

    /// Throws a new exception with no message.
    #[cold]
    pub(crate) fn throw_bare(&mut self, class: Known) -> Stop {
        self.throw_made(class.id(), None)
    }

    #[cold]
    pub(crate) fn throw_new(&mut self, class: Known, message: fmt::Arguments<'_>) -> Stop {
        self.throw_made(class.id(), Some(&|_, f| f.write_fmt(message)))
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
        self.exception = Ref::NULL;
        self.make_throwable(class, message).map_or_else(|stop| stop, |()| self.throw(self.exception))
    }

    /// Throws a new exception whose cause is the one that is being thrown.
    pub(crate) fn throw_with_cause(&mut self, class: Known, message: Option<&Writer<'_>>) -> Stop {
        self.make_throwable(class.id(), message).map_or_else(|stop| stop, |()| self.throw(self.exception))
    }

    /// Throws what an instruction gets for a failure to link.
    pub(crate) fn throw_link_error(&mut self, error: &LinkError) -> Stop {
        if let (Known::OutOfMemoryError, Some(when_full)) = (error.kind, self.settings.when_full) {
            return when_full(&mut self.context(), &error.message);
        }
        self.throw_linkage(error.kind.id(), &|_, f| f.write_str(&error.message))
    }

    pub(crate) fn throw_linkage(&mut self, class: ClassId, message: &Writer<'_>) -> Stop {
        if class != Known::ClassNotFoundException.id() {
            return self.throw_made(class, Some(message));
        }
        self.exception = Ref::NULL;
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
        self.throw_new(Known::OutOfMemoryError, format_args!("the host has no more memory"))
    }

    #[cold]
    pub(crate) fn throw_heap_full(&mut self) -> Stop {
        if let Some(when_full) = self.settings.when_full {
            return when_full(&mut self.context(), "Java heap space");
        }
        let has_room = self.heap.limit().saturating_sub(self.heap.used()) >= ROOM_FOR_ERROR;
        // The spare error also ends the recursion if there was no room after all.
        if !has_room || core::mem::replace(&mut self.is_making_error, true) {
            return self.throw(self.out_of_memory);
        }
        let stop = self.throw_new(Known::OutOfMemoryError, format_args!("Java heap space"));
        self.is_making_error = false;
        stop
    }

    /// Replaces `self.exception` with a new throwable that has it as its cause.
    pub(crate) fn make_throwable(&mut self, class: ClassId, message: Option<&Writer<'_>>) -> Result<(), Stop> {
        let throwable = self.new_instance(class)?;
        let cause = core::mem::replace(&mut self.exception, throwable);
        self.heap.store_reference(throwable, KnownField::CAUSE.offset(), cause);
        if let Some(message) = message {
            let message = self.format_string(message)?;
            self.heap.store_reference(self.exception, KnownField::MESSAGE.offset(), message);
        }
        let backtrace = self.backtrace(self.threads.current, None)?;
        self.heap.store_reference(self.exception, KnownField::BACKTRACE.offset(), backtrace);
        Ok(())
    }

    /// An `int[]` with an address for each frame of a thread, less those that are making a throwable of class `making`.
    pub(crate) fn backtrace(&mut self, thread: u32, making: Option<ClassId>) -> Result<Ref, Stop> {
        const KEPT: usize = 32;
        let most = MOST_FRAMES.min(self.heap.limit() / 64);
        let (mut first, mut count) = ([0; KEPT], 0);
        for address in visible_frames(self.stack_of(thread), &self.code, &self.program, making).take(most) {
            first[count % KEPT] = address;
            count += 1;
        }
        self.charge(count);
        let array = self.new_array(Known::IntArray.id(), 2, count)?;
        let places: &mut [u32] =
            bytemuck::cast_slice_mut(self.heap.bytes_mut(array, ELEMENTS_OFFSET, 4 * count as u32));
        if count <= KEPT {
            places.copy_from_slice(&first[..count]);
        } else {
            let stack =
                if thread == self.threads.current { &self.stack } else { &self.threads.all[thread as usize].stack };
            places
                .iter_mut()
                .zip(visible_frames(stack, &self.code, &self.program, making))
                .for_each(|(place, at)| *place = at);
        }
        Ok(array)
    }

    /// The class and the message of a throwable.
    pub fn exception_label(&self, exception: Ref) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{}", Dotted(self.program.class(self.class_of(exception)).name()))?;
            match self.heap.read_reference(exception, KnownField::MESSAGE.offset()) {
                Ref::NULL => Ok(()),
                message => f.write_str(": ").and_then(|()| write_string(&self.heap, message, f)),
            }
        })
    }

    /// Pops frames until one handles `self.exception`, or an activation does. `Err` goes on with what that asks for.
    pub(crate) fn unwind(&mut self) -> Result<(), Stop> {
        #[cfg(feature = "observe")]
        self.tell(|machine| crate::observe::Event::Throws(machine.exception));
        let class = self.class_of(self.exception);
        self.code.cache.grow_if_crowded();
        while self.stack.top.ip != LEAVE {
            self.charge(1);
            if let Some((target, slot)) = self.code.handler(&self.program, self.stack.top.ip, class) {
                self.stack.top.ip = target;
                *self.stack.slot(slot.into()) = core::mem::take(&mut self.exception).bits();
                return Ok(());
            }
            self.stack.top = self.stack.call_of(self.stack.top.frame, self.code.segments, &self.program);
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
