//! The choices that are made before a VM runs.

use alloc::boxed::Box;
use alloc::string::ToString;

use kvm_image::{Loader, Program};
use kvm_interp::{Driver, Machine, Settings};
use kvm_link::Linker;
use kvm_native::Properties;
use kvm_platform::{ClassSource, Platform};

use crate::{Error, Vm};

const CLASS_MEMORY_LIMIT: usize = 512 << 20;

/// Makes a [`Vm`].
#[derive(Default)]
#[must_use]
pub struct Builder {
    platform: Option<Box<dyn Platform>>,
    loader: Option<Box<dyn Loader>>,
    settings: Settings,
    properties: Properties,
}

impl Builder {
    /// The board or operating system to run on.
    pub fn platform(mut self, platform: impl Platform + 'static) -> Self {
        self.platform = Some(Box::new(platform));
        self
    }

    /// Where the application's classes and resources are.
    pub fn class_source(mut self, source: impl ClassSource + 'static) -> Self {
        self.loader = Some(Box::new(Linker::new(Box::new(source))));
        self
    }

    /// The most bytes in the Java heap. The default is 256 MB.
    pub fn heap_limit(mut self, bytes: usize) -> Self {
        self.settings.heap.limit = bytes;
        self
    }

    /// The most bytes in the stack of each thread. The default is 1 MB.
    pub fn stack_limit(mut self, bytes: usize) -> Self {
        self.settings.stack_limit = bytes;
        self
    }

    /// Sets a system property.
    pub fn property(mut self, key: &str, value: &str) -> Self {
        self.properties.system.push((key.into(), value.into()));
        self
    }

    /// Whether the application's `assert` statements run.
    pub fn assertions(mut self, enabled: bool) -> Self {
        self.settings.assertions = enabled;
        self
    }

    /// How the interpreter gets from one instruction to the next. The default is the fastest that this build has.
    pub fn driver(mut self, driver: Driver) -> Self {
        self.settings.driver = driver;
        self
    }

    /// Whether to collect and check the heap at every allocation, which finds faults in the VM and is very slow.
    pub fn stress_gc(mut self, enabled: bool) -> Self {
        self.settings.heap.stress = enabled;
        self
    }

    /// Makes the VM.
    pub fn build(mut self) -> Result<Vm, Error> {
        let platform = self.platform.ok_or_else(|| Error::Settings("the VM has no platform".into()))?;
        if !self.settings.driver.is_available() {
            return Err(Error::Settings("this build does not have that driver".into()));
        }
        self.settings.natives.push(kvm_native::NATIVES);
        let program = Program::new(kvm_classlib::IMAGE, CLASS_MEMORY_LIMIT);
        let machine = Machine::new(program, self.loader, platform, self.settings);
        let mut machine = machine.map_err(|error| Error::Settings(error.to_string()))?;
        *machine.context().state() = self.properties;
        Ok(Vm { machine })
    }
}
