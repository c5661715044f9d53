//! Making errors, with classes and members spelled as HotSpot spells them.

use alloc::string::String;
use core::fmt;

use kvm_classfile::{Dotted, MemberRef, MethodDescriptor, Text};
use kvm_image::{Full, Known, LinkError, Method};

pub(crate) type Linked<T = ()> = Result<T, LinkError>;

/// A [`LinkError`] of the [`Known`] class that the first argument names, with a formatted message.
macro_rules! error {
    ($kind:ident, $($message:tt)*) => {
        $crate::common::errors::formatted(kvm_image::Known::$kind, format_args!($($message)*))
    };
}
pub(crate) use error;

#[cold]
#[inline(never)]
pub(crate) fn formatted(kind: Known, message: fmt::Arguments<'_>) -> LinkError {
    let mut text = Fallible(String::new());
    fmt::write(&mut text, message).map_or_else(|_| Full.into(), |()| LinkError::new(kind, text.0))
}

/// Names can be long, so a message may be what the host has no memory for.
struct Fallible(String);

impl fmt::Write for Fallible {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map(|()| self.0.push_str(text)).map_err(|_| fmt::Error)
    }
}

/// A clone, or else an `OutOfMemoryError`.
pub(crate) fn copy(error: &LinkError) -> LinkError {
    formatted(error.kind, format_args!("{}", error.message))
}

pub(crate) fn not_found(name: &[u8]) -> LinkError {
    error!(ClassNotFoundException, "{}", Text(name))
}

/// Refuses `class` if `count` of `what` is more than one of the [`limits`](crate::common::limits).
pub(crate) fn within_limit(class: &[u8], count: usize, limit: usize, what: &str) -> Linked {
    if count > limit {
        return Err(error!(LinkageError, "class {} is past the limit of {limit} {what}", Dotted(class)));
    }
    Ok(())
}

pub(crate) fn within_depth(class: &[u8], depth: usize) -> Linked {
    within_limit(class, depth, crate::common::limits::HIERARCHY_DEPTH, "levels of supertypes")
}

/// Displays a method as `'void a.B.run(int, long)'`.
pub(crate) struct Signature<'a> {
    class: &'a [u8],
    name: &'a [u8],
    descriptor: &'a [u8],
}

impl<'a> From<Method<'a>> for Signature<'a> {
    fn from(method: Method<'a>) -> Self {
        Self { class: method.class().name(), name: method.name(), descriptor: method.descriptor() }
    }
}

impl<'a> From<MemberRef<'a>> for Signature<'a> {
    fn from(MemberRef { class, name, descriptor, .. }: MemberRef<'a>) -> Self {
        Self { class, name, descriptor }
    }
}

impl fmt::Display for Signature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let descriptor = MethodDescriptor::new(self.descriptor);
        match descriptor.return_type() {
            Some(result) => write!(f, "'{result}")?,
            None => f.write_str("'void")?,
        }
        write!(f, " {}.{}(", Dotted(self.class), Text(self.name))?;
        for (index, parameter) in descriptor.parameters().enumerate() {
            write!(f, "{}{parameter}", if index == 0 { "" } else { ", " })?;
        }
        f.write_str(")'")
    }
}
