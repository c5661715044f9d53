//! The one place that joins the parts, and all that other crates see.
//!
//! A [`Linker`] holds the state of the loader and the resolver. The program belongs to the VM, so each call joins the two
//! anew, in a [`Link`]. The VM calls through [`Loader`], and an [`ImageBuilder`] runs the same steps ahead of time.
//!
//! It must not know how any step is done.

mod definer;
mod image;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

pub use image::ImageBuilder;
use kvm_classfile::{ClassFile, InvokeKind, MemberRef};
use kvm_image::{ClassId, Definer, Loader, MethodId, Program};
use kvm_platform::ClassSource;
use kvm_verifier::Flow;

use crate::bootstrap;
use crate::common::errors::Linked;
use crate::load::LoaderState;
use crate::resolve::{ResolvedCall, ResolvedField, Resolver, ResolverState};
use crate::translate::kinds::{FrameKinds, frame_kinds};
use crate::translate::{self, Options};

/// Loads classes from a class path into one [`Program`], which it must be given every time.
pub struct Linker {
    loader: LoaderState,
    resolver: ResolverState,
    inlines: bool,
    defers_missing_classes: bool,
}

impl Linker {
    /// A linker of the classes on `class_path`.
    pub fn new(class_path: Box<dyn ClassSource>) -> Self {
        Self {
            loader: LoaderState::new(class_path),
            resolver: ResolverState::default(),
            inlines: true,
            defers_missing_classes: false,
        }
    }

    /// A linker for a running VM, whose program may define a class that is not on `class_path` before code needs it.
    pub fn for_running(class_path: Box<dyn ClassSource>) -> Self {
        Self { defers_missing_classes: true, ..Self::new(class_path) }
    }

    /// Joins it to its program.
    pub fn link<'a>(&'a mut self, program: &'a mut Program) -> Link<'a> {
        Link(self.resolver.join(self.loader.join(program)))
    }
}

impl Loader for Linker {
    fn load(&mut self, program: &mut Program, name: &[u8]) -> Linked<ClassId> {
        self.loader.join(program).load(name)
    }

    fn translate(&mut self, program: &mut Program, method: MethodId, initialized: &dyn Fn(ClassId) -> bool) -> Linked {
        let options =
            Options { initialized, inlines: self.inlines, defers_missing_classes: self.defers_missing_classes };
        let Link(resolver) = &mut self.link(program);
        let (file, index) = resolver.loader.method_file(method)?;
        let code = file.method(index).code();
        resolver.loader.note_work(code.map_or(0, |code| code.bytes().len()));
        let (before, is_free) = resolver.loader.raise_headroom(code.map_or(0, translate::headroom_for));
        let result = is_free.and_then(|()| translate::translate(resolver, method, &options));
        resolver.loader.program.set_headroom(before);
        result
    }

    fn stop_inlining(&mut self) {
        self.inlines = false;
    }

    fn resource(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, String> {
        self.loader.resource(path, limit)
    }

    fn take_work(&mut self) -> usize {
        self.loader.take_work()
    }

    fn definer(&mut self) -> Option<&mut dyn Definer> {
        if kvm_image::HAS_REFLECTION { Some(self) } else { None }
    }
}

/// A [`Linker`] at work on its program, with which tools and tests take single steps.
pub struct Link<'a>(Resolver<'a>);

impl<'a> Link<'a> {
    /// Finds or loads a class or an array class as the application sees it, with no check of access.
    pub fn load(&mut self, name: &[u8]) -> Linked<ClassId> {
        self.0.loader.load(name)
    }

    /// The same, with the library's private classes included if `for_library`.
    pub fn load_as(&mut self, name: &[u8], for_library: bool) -> Linked<ClassId> {
        self.0.loader.load_as(name, for_library)
    }

    /// The class of arrays of `component`, which may be a primitive type.
    pub fn array_of(&mut self, component: ClassId) -> Linked<ClassId> {
        self.0.loader.array_of(component)
    }

    /// The file that `class` was loaded from. Arrays and the image's classes have none.
    pub fn class_file(&self, class: ClassId) -> Option<&'a ClassFile> {
        self.0.loader.class_file(class)
    }

    /// The class file of `method` and its index there.
    pub fn method_file(&self, method: MethodId) -> Linked<(&'a ClassFile, usize)> {
        self.0.loader.method_file(method)
    }

    /// Verifies `method`, which may load classes.
    pub fn verify(&mut self, method: MethodId) -> Linked<Flow> {
        let (file, index) = self.method_file(method)?;
        self.0.reset_steps();
        self.0.verify(self.0.program().method(method).class_id(), file, index)
    }

    /// The class or array class that `from` means by `name`, if it may use it.
    pub fn resolve_class(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        self.0.resolve_class(from, name)
    }

    /// The class of a `new` instruction.
    pub fn resolve_new(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        self.0.resolve_new(from, name)
    }

    /// The field of one of the four field instructions in the method `from`.
    pub fn resolve_field(
        &mut self,
        from: MethodId,
        member: MemberRef<'_>,
        is_static: bool,
        is_write: bool,
    ) -> Linked<ResolvedField> {
        self.0.resolve_field(from, member, is_static, is_write)
    }

    /// The callee of an invoke instruction in the class `from`.
    pub fn resolve_call(&mut self, from: ClassId, kind: InvokeKind, member: MemberRef<'_>) -> Linked<ResolvedCall> {
        self.0.resolve_call(from, kind, member)
    }

    /// What the slots of `method` hold wherever it has a reference map. `file` is the class file that it was translated
    /// from: [this linker's](Self::class_file), or for a class of the image the one in its JAR.
    pub fn frame_kinds(&mut self, method: MethodId, file: &ClassFile) -> Linked<Vec<FrameKinds>> {
        frame_kinds(&mut self.0, method, file)
    }

    /// The static method that does the work of the call site at `index` in the constant pool of `from`.
    pub fn call_site(&mut self, from: ClassId, index: u16) -> Linked<MethodId> {
        bootstrap::call_site(&mut self.0.loader, from, index)
    }
}
