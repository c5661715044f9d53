//! Why input or output failed.

use alloc::borrow::Cow;
use core::fmt;

/// A failure of input or output. A Java program gets an `IOException` with its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoError {
    kind: IoErrorKind,
    message: Cow<'static, str>,
}

/// The causes that the VM tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IoErrorKind {
    /// There is no such file, host, server or device: a `ConnectionNotFoundException`.
    NotFound,
    /// The file to be created exists.
    AlreadyExists,
    /// The platform or the channel cannot do this at all.
    Unsupported,
    /// Too much is open. The VM closes what the program has dropped, and tries once more.
    TooManyOpen,
    /// The peer of a [`Socket`](crate::Socket) refused it, or never answered.
    Refused,
    /// There is no route to the peer of a [`Socket`](crate::Socket).
    Unreachable,
    /// The peer of a [`Socket`](crate::Socket) has broken the connection off.
    Reset,
    /// The permissions of a file forbid it.
    AccessDenied,
    /// The directory to be deleted or replaced has something in it.
    NotEmpty,
    /// Something that a path takes for a directory is not one.
    NotADirectory,
    /// A file cannot be moved or linked to another device.
    CrossesDevices,
    /// Any other cause.
    Other,
}

impl IoError {
    /// What every optional operation gives by default.
    pub const UNSUPPORTED: Self = Self { kind: IoErrorKind::Unsupported, message: Cow::Borrowed("Not supported") };

    /// An error whose `message` names the cause, such as `Connection refused`.
    pub fn new(kind: IoErrorKind, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, message: message.into() }
    }

    /// The kind of cause.
    pub fn kind(&self) -> IoErrorKind {
        self.kind
    }

    /// The cause in words.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for IoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for IoError {}
