//! Where classes and resources come from.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;
use core::ops::ControlFlow;

use crate::Channel;

/// A class path: folders, archives or bytes in memory.
pub trait ClassSource: Send {
    /// Reads the file at `path`, such as `com/example/Main.class`, or gives `None` if there is none.
    ///
    /// The path is relative, has `/` between its parts, and has no empty, `.` or `..` part. Letter case counts.
    /// A file of more than `limit` bytes is an error, found without reading much more than that.
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError>;

    /// The same, for a program that asks for the file's bytes. A source can keep back here what it lets the VM load.
    /// One that wraps another passes this on too.
    fn read_resource(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        self.read(path, limit)
    }

    /// Shows `visit` each place that may have the resource at `path`, in order, for a program that asks for all of them or for
    /// a URL. The path may be that of a folder, with a `/` at its end or empty. By default the source is one place, with no URL.
    fn visit_places(&mut self, path: &str, visit: &mut PlaceVisitor<'_>) -> ControlFlow<()> {
        if path.is_empty() || path.ends_with('/') {
            return ControlFlow::Continue(());
        }
        visit(Place { url: None, read: &mut |limit| self.read_resource(path, limit), open: None })
    }
}

/// Takes a [`Place`], and says whether it wants the next.
pub type PlaceVisitor<'a> = dyn FnMut(Place<'_>) -> ControlFlow<()> + 'a;

/// A folder or an archive in which a resource is looked for.
pub struct Place<'a> {
    /// The URL that the resource would have there, if the program may know it.
    pub url: Option<String>,
    /// Reads it, as [`ClassSource::read_resource`] does with this limit.
    pub read: &'a mut dyn FnMut(usize) -> Contents,
    /// Opens it to be read in pieces, which the VM prefers for a long one.
    pub open: Option<&'a dyn Fn() -> Option<Box<dyn Channel>>>,
}

type Contents = Result<Option<Cow<'static, [u8]>>, SourceError>;

/// A file is on the class path but cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceError {
    message: String,
}

impl SourceError {
    /// An error whose `message` names the file and the cause.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for SourceError {}
