//! Finding a class and its supertypes (JVMS 5.3).

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::cell::OnceCell;

use kvm_classfile::descriptor::{is_class_name, split_dimensions};
use kvm_classfile::{ClassFile, Dotted, FieldType, FormatError, Text};
use kvm_image::{ClassFlags, ClassId, Full, HAS_REFLECTION, Known, LinkError, NamespaceId, memory};

use super::files::{Files, Loaded};
use super::package::package_of;
use super::{ClassLoader, Outcome, headroom};
use crate::common::errors::{Linked, copy, error, not_found, within_depth, within_limit};
use crate::common::limits;
use crate::common::primitives::primitive_class;

/// The library's private package, which applications do not see.
pub(super) const PRIVATE_PACKAGE: &[u8] = b"java/kvm/";

/// A class that has been read, and waits for its supertypes.
pub(super) struct Pending {
    pub file: ClassFile,
    /// What its origin decides: whether it is the library's, hidden, a stub or given.
    pub flags: ClassFlags,
    /// For a hidden class, the host of the nest that it joins, unless it is its own.
    pub host: Option<ClassId>,
    /// The superclass and then the superinterfaces, as far as they are loaded.
    pub supertypes: Vec<ClassId>,
}

impl Pending {
    pub fn in_library(&self) -> bool {
        self.flags.contains(ClassFlags::LIBRARY)
    }

    fn next_supertype(&self) -> Option<&[u8]> {
        match self.supertypes.len().checked_sub(1) {
            None => self.file.super_name(),
            Some(index) => self.file.interfaces().nth(index),
        }
    }

    fn bytes(&self) -> usize {
        Files::ENTRY_BYTES + self.file.heap_size() + size_of::<u32>() * self.file.method_count()
    }
}

/// Checks the format of the class that is expected to be `name`.
#[inline]
pub(super) fn parse_file(name: &[u8], bytes: Cow<'static, [u8]>) -> Linked<ClassFile> {
    within_limit(name, bytes.len(), limits::CLASS_BYTES, "bytes")?;
    ClassFile::parse(bytes).map_err(|error| match error {
        FormatError::UnsupportedVersion { .. } => error!(UnsupportedClassVersionError, "{}: {error}", Text(name)),
        FormatError::OutOfMemory => Full.into(),
        FormatError::Malformed { .. } => error!(ClassFormatError, "{}: {error}", Text(name)),
    })
}

/// Whether a class with these flags may name the library's private classes.
fn is_trusted(flags: ClassFlags) -> bool {
    flags.intersects(ClassFlags::LIBRARY | ClassFlags::STUB)
}

enum Found {
    Defined(ClassId),
    Read(Pending),
}

impl ClassLoader<'_> {
    /// Finds or loads a class or an array class as the application sees it, with no check of access.
    pub fn load(&mut self, name: &[u8]) -> Linked<ClassId> {
        self.load_as(name, false)
    }

    /// Finds or loads a class or an array class as `from` sees it, with no check of access.
    pub fn load_from(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let class = self.program.class(from);
        if class.name() == name {
            return Ok(from);
        }
        let trusted = is_trusted(class.flags());
        self.within(class.namespace(), |loader| loader.load_as(name, trusted))
    }

    /// Finds or loads a class or an array class in the entered namespace. If the look-up is `trusted`, that includes the
    /// library's private ones.
    pub fn load_as(&mut self, name: &[u8], trusted: bool) -> Linked<ClassId> {
        if !is_class_name(name) {
            return Err(not_found(name));
        }
        let (dimensions, element) = split_dimensions(name);
        let element = match element {
            FieldType::Primitive(primitive) => primitive_class(primitive).id(),
            FieldType::Reference(name) => match self.find(name, trusted)? {
                Found::Defined(class) => class,
                Found::Read(pending) => self.define_with_supertypes(pending)?,
            },
        };
        (0..dimensions).try_fold(element, |component, _| self.array_of(component))
    }

    /// What an earlier attempt to load `name` in the entered namespace came to.
    pub(crate) fn outcome(&self, name: &[u8]) -> Option<Outcome> {
        self.outcome_in(self.program.entered(), name)
    }

    pub(crate) fn outcome_in(&self, namespace: NamespaceId, name: &[u8]) -> Option<Outcome> {
        let loaded = self.state.names_of(namespace)?.outcome(self.program, name);
        let in_image = || self.program.find_in_image(name).map(Outcome::Defined);
        if namespace == NamespaceId::BASE { loaded.or_else(in_image) } else { loaded }
    }

    /// This cannot fail if `name` is a text already.
    pub(super) fn set_outcome(&mut self, name: &[u8], outcome: Outcome) -> Result<(), Full> {
        self.state.entered_names(self.program)?.set_outcome(self.program, name, outcome)?;
        if let Some(namespaces) = self.state.namespaces.get_mut() {
            namespaces.constraints.settle(name, self.program.entered(), outcome);
        }
        Ok(())
    }

    fn find(&mut self, name: &[u8], trusted: bool) -> Linked<Found> {
        if self.program.entered() != NamespaceId::BASE {
            return self.find_in_namespace(name, trusted).map(Found::Defined);
        } else if !trusted && name.starts_with(PRIVATE_PACKAGE) {
            return Err(not_found(name));
        }
        match self.outcome(name) {
            Some(Outcome::Defined(class)) if HAS_REFLECTION && trusted || self.program.class(class).has_name() => {
                Ok(Found::Defined(class))
            }
            Some(Outcome::Defined(_)) => Err(not_found(name)),
            Some(Outcome::Failed(index)) => Err(copy(&self.state.failures[index as usize])),
            None => {
                let read = self.with_headroom(headroom::for_name(name), |loader| loader.read(name));
                read.map(Found::Read).inspect_err(|error| self.remember(name, error))
            }
        }
    }

    fn read(&mut self, name: &[u8]) -> Linked<Pending> {
        let path = format!("{}.class", Text(name));
        let unreadable = |error| error!(NoClassDefFoundError, "{} ({error})", Text(name));
        let library = self.state.library.as_mut().map(|library| library.read(&path, limits::CLASS_BYTES));
        let limit = self.program.room().clamp(limits::CLASS_BYTES_ALWAYS_READ, limits::CLASS_BYTES);
        let (bytes, in_library) = match library.transpose().map_err(unreadable)?.flatten() {
            Some(bytes) => (Some(bytes), true),
            None => (self.state.application.read(&path, limit).map_err(unreadable)?, false),
        };
        let bytes = bytes.ok_or_else(|| not_found(name))?;
        self.note_work(bytes.len());
        if !in_library && name.starts_with(b"java/") {
            return Err(error!(SecurityException, "Prohibited package name: {}", Dotted(package_of(name))));
        }
        self.require_loadable(name)?;
        self.parse(name, bytes, if in_library { ClassFlags::LIBRARY } else { ClassFlags::empty() })
    }

    #[inline]
    pub(super) fn require_loadable(&self, name: &[u8]) -> Linked {
        if self.program.image().is_closed() {
            return Err(error!(LinkageError, "cannot load {}: the image was not built to be loadable", Dotted(name)));
        }
        Ok(())
    }

    fn parse(&mut self, name: &[u8], bytes: Cow<'static, [u8]>, flags: ClassFlags) -> Linked<Pending> {
        let file = parse_file(name, bytes)?;
        if file.name() != name {
            return Err(error!(NoClassDefFoundError, "{} (wrong name: {})", Text(name), Text(file.name())));
        }
        self.admit(file, flags)
    }

    /// Charges for the memory that a class holds.
    #[inline]
    pub(super) fn admit(&mut self, file: ClassFile, flags: ClassFlags) -> Linked<Pending> {
        within_limit(file.name(), file.interfaces().len(), limits::INTERFACES, "superinterfaces")?;
        let mut supertypes = Vec::new();
        memory::reserve_exact(&mut supertypes, 1 + file.interfaces().len(), 0)?;
        let pending = Pending { file, flags, host: None, supertypes };
        self.program.charge(pending.bytes())?;
        Ok(pending)
    }

    /// Defines a hidden class that the linker has made for `beside`, in the entered namespace. A stub needs no nest, and any
    /// other joins that of `beside`.
    pub fn define_hidden(&mut self, name: &[u8], bytes: Vec<u8>, beside: ClassId, is_stub: bool) -> Linked<ClassId> {
        let host = if is_stub { None } else { Some(self.nest_host(beside)?) };
        let mut flags = self.program.class(beside).flags() & ClassFlags::LIBRARY | ClassFlags::HIDDEN;
        flags.set(ClassFlags::STUB, is_stub);
        let class = self.parse(name, bytes.into(), flags)?;
        self.define_with_supertypes(Pending { host, ..class })
    }

    pub(super) fn define_with_supertypes(&mut self, class: Pending) -> Linked<ClassId> {
        let mut waiting = Vec::new();
        self.enqueue(&mut waiting, class)?;
        self.define_all(&mut waiting).map_err(|mut error| {
            if error.kind == Known::ClassNotFoundException {
                error.kind = Known::NoClassDefFoundError;
            }
            for class in waiting {
                self.program.refund(class.bytes());
                if !class.flags.intersects(ClassFlags::HIDDEN | ClassFlags::GIVEN) {
                    self.remember(class.file.name(), &error);
                }
            }
            error
        })
    }

    fn enqueue(&mut self, waiting: &mut Vec<Pending>, class: Pending) -> Result<(), Full> {
        if memory::reserve(waiting, 1, 0).is_err() {
            self.program.refund(class.bytes());
            return Err(Full);
        }
        waiting.push(class);
        Ok(())
    }

    /// Defines the one class in `waiting`, a stack on which each class is a supertype of the one before.
    /// After a failure, the classes that it affects are still there.
    fn define_all(&mut self, waiting: &mut Vec<Pending>) -> Linked<ClassId> {
        let mut defined = Known::Object.id();
        while let Some(class) = waiting.last() {
            if let Some(name) = class.next_supertype() {
                if waiting.iter().any(|other| other.file.name() == name) {
                    return Err(error!(ClassCircularityError, "{}", Text(name)));
                }
                if let Err(error) = within_depth(waiting[0].file.name(), waiting.len()) {
                    // The supertypes may be within the limit.
                    waiting.drain(1..).for_each(|supertype| self.program.refund(supertype.bytes()));
                    return Err(error);
                }
                let found = self.find(name, is_trusted(class.flags));
                if let Some(request) = self.request_of(&found) {
                    request.is_supertype = true;
                }
                match found? {
                    Found::Defined(supertype) => defined = supertype,
                    Found::Read(supertype) => {
                        self.enqueue(waiting, supertype)?;
                        continue;
                    }
                }
            } else {
                let next_file = self.program.class_count() - self.program.image().class_count();
                let bytes =
                    headroom::for_definition(self.program, class).saturating_add(self.files.bytes_to_insert(next_file));
                defined = self.with_headroom(bytes, |loader| loader.define_last(waiting))?;
                self.program.check_headroom()?;
            }
            if let Some(subtype) = waiting.last_mut() {
                subtype.supertypes.push(defined);
            }
        }
        Ok(defined)
    }

    /// Defines the last class in `waiting`, whose supertypes are loaded, and takes it off.
    fn define_last(&mut self, waiting: &mut Vec<Pending>) -> Linked<ClassId> {
        let class = &waiting[waiting.len() - 1];
        let names = self.state.entered_names(self.program)?;
        let nest_members = names.set(self.program, class.file.nest_members())?;
        let permitted = class.file.permitted_subclasses().map(|all| names.set(self.program, all));
        let permitted_subclasses = permitted.transpose()?.unwrap_or_default();
        let (id, methods) = self.define(class)?;
        if let (Some(Pending { file, host, flags, .. }), Some(index)) = (waiting.pop(), self.file_index(id)) {
            let host = host.or((HAS_REFLECTION && flags.contains(ClassFlags::HIDDEN)).then_some(id));
            let nest_host = host.map_or_else(OnceCell::new, OnceCell::from);
            self.files.insert(index, Loaded { file, methods, nest_members, permitted_subclasses, nest_host });
        }
        Ok(id)
    }

    /// Spares later attempts to load `name` the work. Names that were not found are left out, since a program may probe
    /// for any number of them, and so is a lack of memory, which is no fault of the class.
    fn remember(&mut self, name: &[u8], error: &LinkError) {
        if !matches!(error.kind, Known::ClassNotFoundException | Known::OutOfMemoryError) {
            // Without room to remember it, the next attempt finds the error again.
            let _ = self.fail_always(name, error);
        }
    }

    /// Makes every later attempt to load `name`, which the base has not defined, fail with `error`.
    pub(crate) fn fail_always(&mut self, name: &[u8], error: &LinkError) -> Linked {
        let outcome = Outcome::Failed(self.state.failures.len() as u32);
        self.check_constraints(name, outcome)?;
        let error = Some(copy(error)).filter(|copy| copy.kind == error.kind).ok_or(Full)?;
        self.program.charge(2 * size_of::<LinkError>() + error.message.len())?;
        memory::reserve(&mut self.state.failures, 1, 0)?;
        self.program.check_headroom()?;
        self.set_outcome(name, outcome)?;
        self.state.failures.push(error);
        Ok(())
    }
}
