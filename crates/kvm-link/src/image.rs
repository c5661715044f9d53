//! Running the pipeline ahead of time, to make an image.

use alloc::boxed::Box;
use alloc::vec::Vec;

use kvm_image::isa::{Instruction, Op};
use kvm_image::{Access, ClassDefinition, ClassFlags, ClassId, Known, LinkError, MethodId, Program};
use kvm_image::{KNOWN_FIELDS, KNOWN_METHODS, tables};
use kvm_platform::ClassSource;

use crate::errors::{Linked, error};
use crate::{Link, Linker, translate};

/// Links classes into a new image. The same calls with the same classes give the same bytes.
pub struct ImageBuilder {
    linker: Linker,
    program: Program,
    /// The classes before this one have all their code.
    translated: u32,
}

impl ImageBuilder {
    /// Starts with the [`Known`] classes. Those of `library` win over those of `application`.
    pub fn new(library: Box<dyn ClassSource>, application: Box<dyn ClassSource>) -> Linked<Self> {
        let mut builder = Self { linker: Linker::new(application), program: Program::for_image(), translated: 0 };
        let mut link = builder.link();
        link.state.library = Some(library);
        link.state.excuses_absence = false;
        for &known in Known::ALL {
            link.define_known(known)?;
        }
        builder.check_known_members()?;
        Ok(builder)
    }

    /// Makes each `CallVirtual` hold a [`MethodId`] in place of its slot, for the ROMizer, which numbers slots anew.
    /// Such code cannot run.
    pub fn name_virtual_callees(&mut self) {
        self.link().state.names_virtual_callees = true;
    }

    /// Lets code name a missing class where it could at run time. No class may be loaded on top of such an image.
    pub fn excuse_absent_classes(&mut self) {
        self.link().state.excuses_absence = true;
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
        let mut link = self.link();
        translate::translate(&mut link, method, &|_| false).or_else(|error| {
            link.add_failing_code(method, &error)?;
            Err(error)
        })
    }

    /// Translates every method, those of the classes that this loads included, and gives the failures.
    pub fn translate_all(&mut self) -> Vec<(MethodId, LinkError)> {
        let mut failures = Vec::new();
        while self.translated < self.program.class_count() {
            let class = self.program.class(ClassId(self.translated));
            for method in class.methods().map(|method| method.id()).collect::<Vec<_>>() {
                failures.extend(self.translate(method).err().map(|error| (method, error)));
            }
            self.translated += 1;
        }
        failures
    }

    /// The bytes of the image, with `resources`, which are pairs of path and contents.
    pub fn finish(self, resources: &[(&[u8], &[u8])]) -> Linked<Vec<u8>> {
        Ok(self.program.into_image(resources, false)?)
    }
}

impl Link<'_> {
    fn define_known(&mut self, known: Known) -> Linked {
        let name = known.name().as_bytes();
        if (Known::Void.id()..=Known::Double.id()).contains(&known.id()) {
            let access = Access::PUBLIC | Access::FINAL | Access::ABSTRACT;
            let definition = ClassDefinition {
                name: self.text(name)?,
                simple_name_len: name.len() as u16,
                modifiers: access.bits(),
                access,
                flags: ClassFlags::PRIMITIVE | ClassFlags::LIBRARY,
                ..ClassDefinition::default()
            };
            return Ok(self.program.add_class(known.id(), &definition)?);
        }
        self.load_as(name, true)?;
        if known != Known::Thread && self.program.class(known).flags().contains(ClassFlags::RUNS_INITIALIZER) {
            return Err(error!(LinkageError, "the VM needs {} to have no static initialiser", known.name()));
        }
        Ok(())
    }

    fn add_failing_code(&mut self, method: MethodId, error: &LinkError) -> Linked {
        let message = self.text(&kvm_classfile::mutf8::from_str(&error.message))?;
        let mut code = Vec::new();
        Instruction::new(Op::Fail, &[error.kind.id().0, message.0]).encode(&mut code);
        let frame_slots = self.program.method(method).frame_slots();
        Ok(self.program.add_code(method, frame_slots, &code, &tables::Builder::default().finish())?)
    }
}
