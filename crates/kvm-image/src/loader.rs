//! How the interpreter reaches the loader, so that firmware which loads no classes links none of it.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use crate::{ClassId, Full, Known, MethodId, Program};

/// A failure to load, link or translate, as the Java error to throw.
///
/// A class that does not exist is a `ClassNotFoundException` whose message is its name with slashes. Where an
/// instruction meets it, the VM throws a `NoClassDefFoundError` with that cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    /// The class of the error.
    pub kind: Known,
    /// Its message.
    pub message: Cow<'static, str>,
}

impl LinkError {
    /// An error of class `kind`.
    pub fn new(kind: Known, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, message: message.into() }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let class = self.kind.name();
        write!(f, "{}: {}", class.strip_prefix("java/lang/").unwrap_or(class), self.message)
    }
}

impl core::error::Error for LinkError {}

impl From<Full> for LinkError {
    fn from(_: Full) -> Self {
        Self::new(Known::OutOfMemoryError, "loaded-class memory is at its limit, or the host has no more")
    }
}

/// Adds classes and code to a running program.
pub trait Loader: Send {
    /// Finds or loads the class with this name, such as `com/example/Main` or `[[I`, on behalf of the application.
    fn load(&mut self, program: &mut Program, name: &[u8]) -> Result<ClassId, LinkError>;

    /// Verifies `method`, which [awaits translation](crate::Method::awaits_translation), and gives it code.
    /// Classes for which `initialized` holds need no more checks.
    fn translate(
        &mut self,
        program: &mut Program,
        method: MethodId,
        initialized: &dyn Fn(ClassId) -> bool,
    ) -> Result<(), LinkError>;

    /// Makes later translations copy no method into its caller.
    fn stop_inlining(&mut self) {}

    /// Reads the resource at `path` on the class path, unless it has over `limit` bytes. The error names the file and the
    /// cause.
    fn resource(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, String>;

    /// The bytes of class files that it has read or verified since this was last asked, whatever came of them.
    fn take_work(&mut self) -> usize;
}
