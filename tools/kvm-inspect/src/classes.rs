//! Linking classes without a VM.

use kvm_core::Image;
use kvm_image::{ClassId, LinkError, Loader, MethodId, Program};
use kvm_link::{Link, Linker};
use kvm_platform::ClassSource;

/// An image and a class path, linked as a VM would link them.
pub struct Classes {
    pub program: Program,
    linker: Linker,
}

impl Classes {
    pub fn new(image: Image, source: impl ClassSource + 'static) -> Self {
        Self { program: Program::new(image.classes(), 2 << 30), linker: Linker::new(Box::new(source)) }
    }

    pub fn link(&mut self) -> Link<'_> {
        self.linker.link(&mut self.program)
    }

    pub fn load(&mut self, name: &[u8]) -> Result<ClassId, LinkError> {
        self.link().load(name)
    }

    /// Gives `method` code if it lacks it, as its first call would: when its class is initialised, and no other.
    pub fn translate(&mut self, id: MethodId) -> Result<(), LinkError> {
        let method = self.program.method(id);
        if !method.awaits_translation() {
            return Ok(());
        }
        let lineage = Vec::from_iter(method.class().lineage().map(|class| class.id()));
        self.linker.translate(&mut self.program, id, &|class| lineage.contains(&class))
    }
}
