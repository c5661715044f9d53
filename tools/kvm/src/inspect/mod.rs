//! The options that look inside a program. They are built on the VM's internal crates, and add nothing to its API.

pub mod disassemble;
mod flame_graph;
mod names;
mod output;
mod profile;
mod stats;
mod trace;
pub mod verify;
mod watch;

use kvm_image::{ClassId, LinkError, Loader, MethodId, Program};
use kvm_link::{Link, Linker};
use kvm_platform::ClassSource;

pub use self::trace::Topics;
pub use self::watch::Watch;

/// The library and a class path, linked as a VM would link them.
struct Classes {
    program: Program,
    linker: Linker,
}

impl Classes {
    fn new(source: impl ClassSource + 'static) -> Self {
        let image = cfg_select! {
            feature = "midp" => kvm_core::__private::classes(kvm_midp::IMAGE),
            _ => kvm_classlib::IMAGE,
        };
        Self { program: Program::new(image, 2 << 30), linker: Linker::new(Box::new(source)) }
    }

    fn link(&mut self) -> Link<'_> {
        self.linker.link(&mut self.program)
    }

    fn load(&mut self, name: &[u8]) -> Result<ClassId, LinkError> {
        self.link().load(name)
    }

    /// Gives `method` code if it lacks it, as its first call would: when its class is initialised, and no other.
    fn translate(&mut self, id: MethodId) -> Result<(), LinkError> {
        let method = self.program.method(id);
        if !method.awaits_translation() {
            return Ok(());
        }
        let lineage = Vec::from_iter(method.class().lineage().map(|class| class.id()));
        self.linker.translate(&mut self.program, id, &|class| lineage.contains(&class))
    }
}
