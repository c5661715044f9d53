//! The VM itself.

use alloc::boxed::Box;
use alloc::string::String;

use kvm_interp::{Goal, Halt, Machine, Pause};

use crate::{Builder, Error, main_method};

/// A Java virtual machine.
pub struct Vm {
    pub(crate) machine: Box<Machine>,
}

impl Vm {
    /// Starts to make one.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Runs a program as the `java` command does, until its last thread ends or it exits, and gives its exit status.
    pub fn run_main(&mut self, class: &str, arguments: &[impl AsRef<str>]) -> Result<i32, Error> {
        let thread = main_method::start(&mut self.machine.context(), class, &mut arguments.iter().map(AsRef::as_ref))?;
        loop {
            match self.machine.run(&mut (), Goal::AllThreads, &mut { u64::MAX }) {
                Pause::Finished => {
                    return Ok(self.machine.context().finish_call(thread).is_some_and(|end| end.is_err()).into());
                }
                Pause::Halted(Halt::Exit(status)) => return Ok(status),
                Pause::Halted(Halt::OutOfMemory) => return Err(Error::OutOfMemory),
                Pause::Idle(deadline) => self.machine.platform().idle(deadline),
                Pause::OutOfFuel | Pause::Interrupted => {}
                Pause::Deadlock => {
                    let mut threads = String::new();
                    _ = self.machine.describe_threads(&mut threads);
                    return Err(Error::Deadlock(threads));
                }
            }
        }
    }
}
