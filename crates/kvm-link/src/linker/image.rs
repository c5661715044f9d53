//! Running the pipeline ahead of time, to make an image.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use kvm_classfile::{Text, mutf8};
use kvm_image::isa::{Instruction, Op, view};
use kvm_image::{Access, ClassFlags, ClassId, Known, LinkError, MethodId, Program};
use kvm_image::{KNOWN_FIELDS, KNOWN_METHODS, tables};
use kvm_platform::ClassSource;

use super::{Link, Linker};
use crate::common::errors::{Linked, Signature, error};
use crate::load::ClassLoader;
use crate::translate::{Options, translate};

/// Links classes into a new image. The same calls with the same classes give the same bytes.
pub struct ImageBuilder {
    linker: Linker,
    program: Program,
}

impl ImageBuilder {
    /// Starts with the [`Known`] classes. Those of `library` win over those of `application`.
    pub fn new(library: Box<dyn ClassSource>, application: Box<dyn ClassSource>) -> Linked<Self> {
        let mut builder = Self { linker: Linker::new(application), program: Program::for_image() };
        builder.linker.loader.set_library(library);
        builder.linker.loader.tolerate_missing_classes(false);
        for &known in Known::ALL {
            define_known(&mut builder.link().0.loader, known)?;
        }
        builder.check_known_members()?;
        Ok(builder)
    }

    /// Makes each `CallVirtual` hold a [`MethodId`] in place of its slot, for the ROMizer, which numbers slots anew.
    /// Such code cannot run.
    pub fn name_virtual_callees(&mut self) {
        self.linker.resolver.names_virtual_callees = true;
    }

    /// Lets code name a missing class where it could at run time. No class may be loaded on top of such an image.
    pub fn excuse_absent_classes(&mut self) {
        self.linker.loader.tolerate_missing_classes(true);
    }

    /// Makes later translations copy no method into its caller, as a small build never does.
    pub fn stop_inlining(&mut self) {
        self.linker.inlines = false;
    }

    /// The linker, to load classes with.
    pub fn link(&mut self) -> Link<'_> {
        self.linker.link(&mut self.program)
    }

    /// The classes linked so far.
    pub fn program(&self) -> &Program {
        &self.program
    }

    fn check_known_members(&self) -> Linked {
        for field in KNOWN_FIELDS {
            let found = self.program.class(field.class).field(field.name.as_bytes(), field.descriptor.as_bytes());
            if found.is_none_or(|found| found.position() != field.position || found.access().contains(Access::STATIC)) {
                let (class, name, position) = (field.class.name(), field.name, field.position);
                return Err(error!(NoSuchFieldError, "the VM needs {class}.{name} at word {position} of its objects"));
            }
        }
        for method in KNOWN_METHODS {
            if self.program.class(method.class).method(method.name.as_bytes(), method.descriptor.as_bytes()).is_none() {
                let (class, name, descriptor) = (method.class.name(), method.name, method.descriptor);
                return Err(error!(NoSuchMethodError, "the VM needs {class}.{name}{descriptor}"));
            }
        }
        Ok(())
    }

    /// Translates `method` if it has no code yet. One that cannot be translated gets code that throws the error.
    pub fn translate(&mut self, method: MethodId) -> Linked {
        if !self.program.method(method).awaits_translation() {
            return Ok(());
        }
        let options = Options { initialized: &|_| false, inlines: self.linker.inlines, defers_missing_classes: false };
        let Link(resolver) = &mut self.link();
        translate(resolver, method, &options).or_else(|error| {
            add_failing_code(&mut resolver.loader, method, &error)?;
            Err(error)
        })
    }

    /// Translates every method, those of the classes that this loads included. It is an error if one does not verify, or
    /// has a reference that does not resolve.
    pub fn translate_all(&mut self) -> Linked {
        let mut next = ClassId(0);
        while next.0 < self.program.class_count() {
            for method in self.program.class(next).methods().map(|method| method.id()).collect::<Vec<_>>() {
                self.translate(method).and_then(|()| self.check_references(method)).map_err(|error| {
                    let method = Signature::from(self.program.method(method));
                    LinkError::new(error.kind, format!("in {method}: {}", error.message))
                })?;
            }
            next.0 += 1;
        }
        Ok(())
    }

    fn check_references(&self, method: MethodId) -> Linked {
        let failure = self.program.method(method).instructions().find(|(_, instruction)| instruction.op == Op::Fail);
        let Some(view::Failure { error, message }) = failure.map(|(_, instruction)| instruction.view()) else {
            return Ok(());
        };
        Err(LinkError::new(Known::ALL[error.0 as usize], format!("{}", Text(self.program.text(message)))))
    }

    /// The bytes of the image, with `resources`, which are pairs of path and contents.
    pub fn finish(self, resources: &[(&[u8], &[u8])]) -> Linked<Vec<u8>> {
        Ok(self.program.into_image(resources, false)?)
    }
}

fn define_known(loader: &mut ClassLoader<'_>, known: Known) -> Linked {
    if (Known::Void.id()..=Known::Double.id()).contains(&known.id()) {
        return loader.define_primitive(known);
    }
    loader.load_as(known.name().as_bytes(), true)?;
    if known != Known::Thread && loader.program.class(known).flags().contains(ClassFlags::RUNS_INITIALIZER) {
        return Err(error!(LinkageError, "the VM needs {} to have no static initialiser", known.name()));
    }
    Ok(())
}

fn add_failing_code(loader: &mut ClassLoader<'_>, method: MethodId, error: &LinkError) -> Linked {
    let message = loader.text(&mutf8::from_str(&error.message))?;
    let mut code = Vec::new();
    Instruction::new(Op::Fail, view::Failure { error: error.kind.id(), message }).encode(&mut code);
    let frame_slots = loader.program.method(method).frame_slots();
    Ok(loader.program.add_code(method, frame_slots, &code, &tables::Builder::default().finish())?)
}
