//! The linker's state, and the view of it in which work is done.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use kvm_classfile::ClassFile;
use kvm_image::{ClassId, ConstantId, Full, LinkError, Loader, MethodId, Program, Text};
use kvm_platform::ClassSource;

use crate::errors::{Linked, error};
use crate::files::{Files, Loaded};
use crate::names::Names;
use crate::overridden::Overridden;
use crate::{limits, room, translate};

/// Loads classes from a class path into one [`Program`], which it must be given every time.
pub struct Linker {
    files: Files,
    state: State,
}

pub(crate) struct State {
    pub application: Box<dyn ClassSource>,
    /// Where the library's classes come from while an image is made. Later they are all in the image.
    pub library: Option<Box<dyn ClassSource>>,
    /// Whether code may rely on a missing class having no instances. An image's cannot if classes are loaded on top of it.
    pub excuses_absence: bool,
    /// See [`ImageBuilder::name_virtual_callees`](crate::ImageBuilder::name_virtual_callees).
    pub names_virtual_callees: bool,
    pub inlines: bool,
    pub names: Names,
    pub failures: Vec<LinkError>,
    pub overridden: Overridden,
    /// See [`Loader::take_work`].
    pub work: usize,
    /// The steps taken for the method that is being translated.
    pub steps: usize,
}

impl Linker {
    /// A linker of the classes on `class_path`.
    pub fn new(class_path: Box<dyn ClassSource>) -> Self {
        let (names, failures, overridden, work) = Default::default();
        let state = State {
            application: class_path,
            library: None,
            excuses_absence: true,
            names_virtual_callees: false,
            inlines: true,
            names,
            failures,
            overridden,
            work,
            steps: 0,
        };
        Self { files: Files::default(), state }
    }

    /// Joins it to its program.
    pub fn link<'a>(&'a mut self, program: &'a mut Program) -> Link<'a> {
        Link { program, files: &self.files, state: &mut self.state }
    }
}

impl Loader for Linker {
    fn load(&mut self, program: &mut Program, name: &[u8]) -> Linked<ClassId> {
        self.link(program).load(name)
    }

    fn translate(&mut self, program: &mut Program, method: MethodId, initialized: &dyn Fn(ClassId) -> bool) -> Linked {
        let mut link = self.link(program);
        let (file, index) = link.method_file(method)?;
        let bytes = file.method(index).code().map_or(0, room::to_translate);
        link.state.work =
            link.state.work.saturating_add(file.method(index).code().map_or(0, |code| code.bytes().len()));
        link.with_room(bytes, |link| translate::translate(link, method, initialized))
    }

    fn stop_inlining(&mut self) {
        self.state.inlines = false;
    }

    fn resource(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, String> {
        if path.split('/').any(|part| matches!(part, "" | "." | "..")) {
            return Ok(None);
        }
        self.state.application.read_resource(path, limit.min(limits::RESOURCE_BYTES)).map_err(|error| error.to_string())
    }

    fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.state.work)
    }
}

/// A [`Linker`] at work on its program. Class files are borrowed for `'a`, so they can be held across its calls.
pub struct Link<'a> {
    /// The classes linked so far.
    pub program: &'a mut Program,
    pub(crate) files: &'a Files,
    pub(crate) state: &'a mut State,
}

impl<'a> Link<'a> {
    /// Adds a text, or finds the one that this linker added before.
    pub fn text(&mut self, bytes: &[u8]) -> Result<Text, Full> {
        self.state.names.text(self.program, bytes)
    }

    /// Adds a string constant, or finds the one that this linker added before.
    pub fn string(&mut self, bytes: &[u8]) -> Result<ConstantId, Full> {
        self.state.names.string(self.program, bytes)
    }

    /// Where `class` is among the files, unless it is in the image.
    pub(crate) fn file_index(&self, class: ClassId) -> Option<u32> {
        class.0.checked_sub(self.program.image().class_count())
    }

    pub(crate) fn loaded(&self, class: ClassId) -> Option<&'a Loaded> {
        self.files.get(self.file_index(class)?)
    }

    /// The file that `class` was loaded from. Arrays and the image's classes have none.
    pub fn class_file(&self, class: ClassId) -> Option<&'a ClassFile> {
        self.loaded(class).map(|loaded| &loaded.file)
    }

    /// The class file of `method` and its index there.
    pub fn method_file(&self, method: MethodId) -> Linked<(&'a ClassFile, usize)> {
        let class = self.program.method(method).class();
        let found = self.loaded(class.id()).zip(class.methods().next()).and_then(|(loaded, first)| {
            Some((&loaded.file, *loaded.methods.get(method.places_after(first.id()))? as usize))
        });
        let signature = || crate::errors::Signature::from(self.program.method(method));
        found.ok_or_else(|| error!(LinkageError, "the bytecode of {} is not in the image", signature()))
    }

    /// Whether translated code should record its source lines and bytecode offsets.
    pub fn keeps_lines(&self) -> bool {
        true
    }
}
