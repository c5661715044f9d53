//! How the interpreter reaches the loader, so that firmware which loads no classes links none of it.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use kvm_platform::Channel;

use crate::{Address, ClassId, Full, HAS_REFLECTION, Known, MethodId, NamespaceId, Program};

/// The size of the largest class file that a loader takes.
pub const MOST_CLASS_BYTES: usize = 32 << 20;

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

    /// No error, but the linker cannot go on until a program's loader has answered a [`Request`].
    pub const REQUEST: Self = Self { kind: Known::Class, message: Cow::Borrowed("") };

    /// Whether it is [`REQUEST`](Self::REQUEST).
    #[inline]
    pub fn is_request(&self) -> bool {
        HAS_REFLECTION && self.kind == Known::Class
    }

    /// Whether it says nothing of the class, so that a later attempt may succeed.
    #[inline]
    pub fn may_pass(&self) -> bool {
        self.kind == Known::OutOfMemoryError || self.is_request()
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

    /// The rest of what it can do, in a build that [has reflection](HAS_REFLECTION).
    fn definer(&mut self) -> Option<&mut dyn Definer>;
}

/// A class that the linker needs of a program's loader. It runs no Java, so the VM asks, and then tries again.
#[derive(Default)]
pub struct Request {
    /// Whose loader to ask.
    pub namespace: NamespaceId,
    /// The name, with slashes.
    pub name: Vec<u8>,
    /// The class whose symbolic reference it is, if it is one.
    pub user: Option<ClassId>,
    /// Whether a class that is being defined waits for it.
    pub is_supertype: bool,
}

/// How a hidden class is defined.
#[derive(Clone, Copy)]
pub struct Hidden {
    /// The class whose namespace it joins.
    pub host: ClassId,
    /// Whether it joins that class's nest too.
    pub is_nestmate: bool,
    /// See [`ClassFlags::STUB`](crate::ClassFlags::STUB).
    pub is_stub: bool,
}

/// What a [`Loader`] does for reflection and for the loaders of a program. Any error may be a [`LinkError::REQUEST`].
pub trait Definer {
    /// What the last [`LinkError::REQUEST`] was for.
    fn take_request(&mut self) -> Request;

    /// Records that the loader of `namespace` has given `class` for its name. Gives the class that the name stands for.
    fn record(&mut self, program: &mut Program, namespace: NamespaceId, class: ClassId) -> Result<ClassId, LinkError>;

    /// Makes the references of `user` to the class `name` fail with `error` from now on.
    fn record_failure(
        &mut self,
        program: &mut Program,
        user: ClassId,
        name: &[u8],
        error: LinkError,
    ) -> Result<(), Full>;

    /// The class that `namespace` has defined or recorded under `name`.
    fn find_loaded(&mut self, program: &mut Program, namespace: NamespaceId, name: &[u8]) -> Option<ClassId>;

    /// The class that `from` means by `name`, or else its stand-in, with no check of access.
    fn resolve_name(&mut self, program: &mut Program, from: ClassId, name: &[u8]) -> Result<ClassId, LinkError>;

    /// Fills in the instruction after the `Resolve` at `address`.
    fn resolve_instruction(&mut self, program: &mut Program, address: Address) -> Result<(), LinkError>;

    /// Defines a class in `namespace`. If there is a `name`, it must be the class's.
    fn define(
        &mut self,
        program: &mut Program,
        namespace: NamespaceId,
        name: Option<&[u8]>,
        bytes: Vec<u8>,
    ) -> Result<ClassId, LinkError>;

    /// Defines a class that no name finds. Its name gets an ending that makes it unique: `+0x` and a number.
    fn define_hidden(&mut self, program: &mut Program, how: Hidden, bytes: Vec<u8>) -> Result<ClassId, LinkError>;

    /// The class of arrays of `component`.
    fn array_of(&mut self, program: &mut Program, component: ClassId) -> Result<ClassId, LinkError>;

    /// The host of the nest of `class`.
    fn nest_host(&mut self, program: &mut Program, class: ClassId) -> Result<ClassId, LinkError>;

    /// The file that `class` was loaded from. Arrays and the image's classes have none.
    fn class_file(&self, program: &Program, class: ClassId) -> Option<&[u8]>;

    /// The URL of the resource at `path` on the class path, after `skipped` others.
    fn locate_resource(&mut self, path: &str, skipped: usize) -> Option<String>;

    /// Reads that resource, as [`Loader::resource`] does the first.
    fn read_resource(&mut self, path: &str, skipped: usize, limit: usize)
    -> Result<Option<Cow<'static, [u8]>>, String>;

    /// Opens that resource to be read in pieces, if its source can.
    fn open_resource(&mut self, path: &str, skipped: usize) -> Option<Box<dyn Channel>>;

    /// Forgets the namespaces in `dead`, which is in order, before the program [does](Program::unload).
    fn unload(&mut self, program: &Program, dead: &[NamespaceId]);
}
