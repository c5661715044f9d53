//! Java's exceptions, as Rust errors.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use kvm_classfile::{Dotted, Text};
use kvm_image::memory::{self, SMALL_ALLOCATIONS};
use kvm_image::{Access, Known, KnownField};
use kvm_interp::native::{Context, Local, Stop};
use kvm_native::NullMessages;

use crate::store::{self, Fault};
use crate::text::{Growing, text_of};
use crate::{Object, Vm, lookup};

// A program chooses these sizes, and must not be able to fill the host's memory through them.
const MOST_CAUSES: usize = 8;
const LONGEST_TEXT: usize = 1 << 16;

/// A Java throwable: one that was thrown, or one for a native to throw.
///
/// It displays as `toString` does, and with `{:#}` as `printStackTrace` does. No Java code runs to make it, so methods
/// that a class overrides, such as `getMessage`, have no say. Long messages, traces and chains of causes are cut short.
#[derive(Clone)]
pub struct Exception(Box<Details>);

#[derive(Clone)]
struct Details {
    class: String,
    message: Option<String>,
    trace: Vec<Frame>,
    cause: Option<Exception>,
    object: Option<Object>,
}

/// One line of a stack trace. It displays as Java's does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    class: String,
    method: String,
    file: Option<String>,
    line: Option<u16>,
    is_native: bool,
}

impl Exception {
    /// An exception for a native to throw, of a class such as `java.io.IOException`. It is made with the constructor that
    /// takes a `String`. If there is none, it has the message and no constructor runs.
    pub fn new(class: impl Into<String>, message: impl Into<String>) -> Self {
        let (class, message) = (class.into(), Some(message.into()));
        Self(Box::new(Details { class, message, trace: Vec::new(), cause: None, object: None }))
    }

    /// The name of its class, such as `java.lang.ArithmeticException`.
    pub fn class(&self) -> &str {
        &self.0.class
    }

    /// The message that it was made with. A `NullPointerException` of the VM's has none: `getMessage` works it out.
    pub fn message(&self) -> Option<&str> {
        self.0.message.as_deref()
    }

    /// Where it was made, innermost first.
    pub fn trace(&self) -> &[Frame] {
        &self.0.trace
    }

    /// The exception that led to it.
    pub fn cause(&self) -> Option<&Self> {
        self.0.cause.as_ref()
    }

    /// The Java object, if it has been thrown.
    pub fn object(&self) -> Option<&Object> {
        self.0.object.as_ref()
    }

    /// Whatever there is no memory for is left out, unless that is the exception itself.
    pub(crate) fn capture(cx: &mut Context<'_>, throwable: Local) -> Option<Self> {
        Self::capture_chain(cx, throwable, MOST_CAUSES)
    }

    fn capture_chain(cx: &mut Context<'_>, throwable: Local, causes: usize) -> Option<Self> {
        let class = text_of(Dotted(cx.program().class(cx.class_of(throwable)).name()))?;
        let details = Details { class, message: None, trace: Vec::new(), cause: None, object: None };
        let mut details = memory::require(SMALL_ALLOCATIONS).ok().map(|()| Box::new(details))?;
        details.object = cx.share(throwable).ok().map(Object);
        let [message, cause, backtrace] = [KnownField::MESSAGE, KnownField::CAUSE, KnownField::BACKTRACE]
            .map(|field| cx.known_reference(throwable, field));
        details.message = message.and_then(|message| cx.characters(message).ok()).and_then(|units| {
            let mut characters = char::decode_utf16(units.iter().copied()).take(LONGEST_TEXT);
            let mut text = Growing::default();
            _ = characters.try_for_each(|it| text.write_char(it.unwrap_or(char::REPLACEMENT_CHARACTER)));
            (units.is_empty() || !text.0.is_empty()).then_some(text.0)
        });
        details.trace = backtrace.map(|entries| Frame::decode_all(cx, entries)).unwrap_or_default();
        details.cause = cause.filter(|_| causes > 0).and_then(|cause| Self::capture_chain(cx, cause, causes - 1));
        Some(Self(details))
    }

    /// Ends the running native with it. One from another VM is made anew.
    pub(crate) fn throw(&self, cx: &mut Context<'_>) -> Stop {
        let thrown = match self.object().map(|object| object.local(cx)) {
            Some(Ok(object)) => Ok(cx.throw_object(object)),
            Some(Err(Fault::Stop(stop))) => Err(stop),
            Some(Err(Fault::ForeignHandle)) | None => self.throw_new(cx),
        };
        thrown.unwrap_or_else(|stop| stop)
    }

    fn throw_new(&self, cx: &mut Context<'_>) -> Result<Stop, Stop> {
        let id = lookup::class(cx, self.class()).map_err(|stop| as_error(cx, stop, self.class()))?;
        let stop = cx.throw_class(id, format_args!("{}", self.message().unwrap_or_default()));
        let exception = cx.take_exception(stop)?;
        if cx.class_of(exception) != id {
            return Ok(cx.throw_object(exception));
        }
        let message = cx.known_reference(exception, KnownField::MESSAGE).filter(|_| self.message().is_some());
        let (class, arguments) = (cx.program().class(id), [exception.into(), message.into()]);
        let constructor = class.method(b"<init>", b"(Ljava/lang/String;)V");
        let constructor = constructor.filter(|it| lookup::is_open(class, class, it.access()));
        Ok(cx.raise(exception, constructor.map(|constructor| (constructor.id(), &arguments[..]))))
    }
}

impl<T> Vm<T> {
    /// Whether `getMessage` of a `NullPointerException` says what was null, as HotSpot's does. By default it does, for the code
    /// of classes that are loaded on top of the whole library.
    pub fn set_null_messages(&mut self, enabled: bool) -> crate::Result<()> {
        store::enter(self, |cx| {
            cx.state::<NullMessages>()?.are_off = !enabled;
            Ok(())
        })
    }
}

/// The native's caller does not expect the checked exception for a class that is missing.
fn as_error(cx: &mut Context<'_>, stop: Stop, class: &str) -> Stop {
    match cx.take_exception(stop) {
        Ok(thrown) if cx.class_of(thrown) == Known::ClassNotFoundException.id() => {
            cx.throw(Known::NoClassDefFoundError, format_args!("{class}"))
        }
        Ok(thrown) => cx.throw_object(thrown),
        Err(stop) => stop,
    }
}

impl fmt::Display for Exception {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class())?;
        self.message().iter().try_for_each(|message| write!(f, ": {message}"))?;
        if f.alternate() {
            self.trace().iter().try_for_each(|frame| write!(f, "\n\tat {frame}"))?;
            self.cause().iter().try_for_each(|cause| write!(f, "\nCaused by: {cause:#}"))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Exception {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

impl core::error::Error for Exception {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(self.cause()?)
    }
}

impl Frame {
    fn decode_all(cx: &mut Context<'_>, entries: Local) -> Vec<Self> {
        let (mut frames, mut length) = (Vec::new(), 0);
        while let Some(&entry) = cx.elements::<i32>(entries).ok().and_then(|entries| entries.get(frames.len()))
            && let Some(frame) = Self::decode(cx, entry)
        {
            length += frame.class.len() + frame.method.len() + frame.file.as_ref().map_or(0, String::len);
            if length > LONGEST_TEXT || frames.try_reserve(1).is_err() {
                break;
            }
            frames.push(frame);
        }
        frames
    }

    fn decode(cx: &Context<'_>, entry: i32) -> Option<Self> {
        let frame = cx.trace_frame(entry);
        let class = frame.method.class();
        Some(Self {
            class: text_of(Dotted(class.name()))?,
            method: text_of(Text(frame.method.name()))?,
            file: class.source_file().and_then(|file| text_of(Text(file))),
            line: frame.line,
            is_native: frame.method.access().contains(Access::NATIVE),
        })
    }

    /// The name of the class.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// The name of the method.
    pub fn method(&self) -> &str {
        &self.method
    }

    /// The source file, if the class records it.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line in that file, if the class records it.
    pub fn line(&self) -> Option<u32> {
        self.line.map(Into::into)
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}(", self.class, self.method)?;
        match (&self.file, self.line) {
            _ if self.is_native => f.write_str("Native Method)"),
            (Some(file), Some(line)) => write!(f, "{file}:{line})"),
            (Some(file), None) => write!(f, "{file})"),
            (None, _) => f.write_str("Unknown Source)"),
        }
    }
}
