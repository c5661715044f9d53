//! Loading (JVMS 5.3) and preparation (5.4.2): from the name of a class to its record in the program.
//!
//! [`find`] reads and parses a class file and those of its supertypes. [`define`] checks it against them and writes the
//! record, with the fields from [`layout`] and the methods from [`vtable`]. Arrays and stand-ins have records but no files.
//!
//! Besides the records, the loader keeps two tables. [`Files`] has the parsed file of each class, by its id less the
//! image's count of classes. [`Names`] is the symbol table: each text once, with the class or the error that it names.
//!
//! The library and the class path share the base namespace, and are told apart only where access is checked. A program's own
//! loaders have [`namespaces`] with a symbol table each, classes that it has [`given`], and [`constraints`] between them.
//!
//! It must not know of symbolic references or of what bytecode means: a method leaves here with a stub in place of code.

mod arrays;
mod constraints;
mod define;
mod files;
mod find;
mod given;
pub(crate) mod headroom;
mod layout;
mod names;
mod namespaces;
mod nests;
mod override_hints;
mod package;
mod resources;
pub mod stand_ins;
mod vtable;

use alloc::boxed::Box;
use alloc::vec::Vec;

use kvm_classfile::ClassFile;
use kvm_image::{ClassId, ConstantId, Full, Known, LinkError, MethodId, NamespaceId, Program, Reflective, Text};
use kvm_platform::ClassSource;

use self::files::{Files, Loaded};
pub(crate) use self::names::Outcome;
use self::names::{NameSet, Names};
use self::namespaces::Namespaces;
use self::override_hints::OverrideHints;
pub(crate) use self::package::Package;
pub(crate) use self::vtable::{choose_default, maximally_specific};
use crate::common::errors::{Linked, Signature, error};

/// All that the loader keeps between calls.
pub(crate) struct LoaderState {
    /// Apart from the rest, since files stay borrowed while that changes.
    files: Files,
    state: State,
}

struct State {
    application: Box<dyn ClassSource>,
    /// Where the library's classes come from while an image is made. Later they are all in the image.
    library: Option<Box<dyn ClassSource>>,
    /// Finds which of the VM's own classes that source has given. Firmware makes no image, and so links none of their names.
    known_named: fn(&[u8]) -> Option<Known>,
    tolerates_missing_classes: bool,
    /// Of the base namespace.
    names: Names,
    namespaces: Reflective<Namespaces>,
    /// The errors that [`Outcome::Failed`] refers to.
    failures: Vec<LinkError>,
    overridden: OverrideHints,
    /// See [`Loader::take_work`](kvm_image::Loader::take_work).
    work: usize,
}

impl LoaderState {
    pub fn new(application: Box<dyn ClassSource>) -> Self {
        let (library, names, namespaces, failures, overridden, work) = Default::default();
        let state = State {
            application,
            library,
            known_named: |_| None,
            tolerates_missing_classes: true,
            names,
            namespaces,
            failures,
            overridden,
            work,
        };
        Self { files: Files::default(), state }
    }

    /// Gives the library's classes a source, for a program whose image does not have them yet.
    pub fn set_library(&mut self, library: Box<dyn ClassSource>) {
        self.state.library = Some(library);
        self.state.known_named = |name| Known::ALL.iter().copied().find(|known| known.name().as_bytes() == name);
    }

    /// See [`ClassLoader::tolerates_missing_classes`].
    pub fn tolerate_missing_classes(&mut self, tolerates: bool) {
        self.state.tolerates_missing_classes = tolerates;
    }

    /// See [`ClassLoader::class_file`].
    pub fn class_file(&self, program: &Program, class: ClassId) -> Option<&ClassFile> {
        Some(&self.files.get(class.0.checked_sub(program.image().class_count())?)?.file)
    }

    pub fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.state.work)
    }

    pub fn join<'a>(&'a mut self, program: &'a mut Program) -> ClassLoader<'a> {
        ClassLoader { program, files: &self.files, state: &mut self.state }
    }
}

/// The loader at work on its program. Class files are borrowed for `'a`, so they can be held across its calls.
pub(crate) struct ClassLoader<'a> {
    pub program: &'a mut Program,
    files: &'a Files,
    state: &'a mut State,
}

impl<'a> ClassLoader<'a> {
    /// Adds a text, or finds the one that this linker added before.
    pub fn text(&mut self, bytes: &[u8]) -> Result<Text, Full> {
        self.state.entered_names(self.program)?.text(self.program, bytes)
    }

    /// Adds a string constant, or finds the one that this linker added before.
    pub fn string(&mut self, bytes: &[u8]) -> Result<ConstantId, Full> {
        self.state.entered_names(self.program)?.string(self.program, bytes)
    }

    /// Whether `name` is in a set that was made in `namespace`.
    fn is_in(&self, namespace: NamespaceId, set: &NameSet, name: &[u8]) -> bool {
        self.state.names_of(namespace).is_some_and(|names| names.is_in(self.program, set, name))
    }

    /// Whether it is making an image, whose classes will have no class files.
    pub fn makes_image(&self) -> bool {
        self.state.library.is_some()
    }

    /// Where `class` is among the files, unless it is in the image.
    fn file_index(&self, class: ClassId) -> Option<u32> {
        class.0.checked_sub(self.program.image().class_count())
    }

    fn loaded(&self, class: ClassId) -> Option<&'a Loaded> {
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
        let signature = || Signature::from(self.program.method(method));
        found.ok_or_else(|| error!(LinkageError, "the bytecode of {} is not in the image", signature()))
    }

    /// Whether code may rely on a missing class having no instances. An image's cannot if classes are loaded on top of it.
    pub fn tolerates_missing_classes(&self) -> bool {
        self.state.tolerates_missing_classes
    }

    /// Counts work for which the VM charges fuel.
    pub fn note_work(&mut self, work: usize) {
        self.state.work = self.state.work.saturating_add(work);
    }
}
