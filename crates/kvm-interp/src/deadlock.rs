//! The report for when no thread can ever run again.

use core::fmt::{self, Write};

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::Ref;
use kvm_image::{ClassFlags, Known};

use crate::Machine;
use crate::classes::Status;
use crate::strings::write_string;
use crate::threads::{Blocker, State};

impl Machine {
    /// Writes a line for each live thread: what it wants, who holds that, and where it is.
    pub fn describe_threads(&self, f: &mut dyn Write) -> fmt::Result {
        for (index, thread) in self.threads.all.iter().enumerate().filter(|(_, thread)| thread.is_alive()) {
            f.write_str("\n  ")?;
            self.write_thread(index as u32, f)?;
            let holder = match thread.state {
                State::Blocked | State::Waiting => {
                    let verb = if thread.state == State::Blocked { "wants" } else { "waits to be notified on" };
                    let class = Dotted(self.program.class(self.class_of(thread.monitor)).name());
                    write!(f, " {verb} the monitor of {class}@{:x}", thread.monitor.bits())?;
                    self.owner(thread.monitor).map(|(owner, _)| owner)
                }
                State::Parked(Blocker::Queue { .. }) => {
                    let class = Dotted(self.program.class(self.class_of(thread.monitor)).name());
                    write!(f, " waits for {class}@{:x}", thread.monitor.bits())?;
                    self.lock_owner(thread.monitor).map(|(owner, _)| owner)
                }
                State::Parked(_) => f.write_str(" is parked").map(|()| None)?,
                State::AwaitsClass(class) => {
                    write!(f, " wants the initialisation lock of {}", Dotted(self.program.class(class).name()))?;
                    if let Status::Running(owner) = self.classes.status(class) { Some(owner) } else { None }
                }
                _ => None,
            };
            if let Some(holder) = holder {
                f.write_str(", which ")?;
                self.write_thread(holder, f)?;
                f.write_str(" holds")?;
            }
            let mut methods = self.stack_of(index as u32).frames(&self.code, &self.program).map(|frame| frame.method);
            if let Some(method) = methods.find(|method| !method.class().flags().contains(ClassFlags::LIBRARY)) {
                write!(f, ", in {}.{}", Dotted(method.class().name()), Text(method.name()))?;
            }
        }
        Ok(())
    }

    pub(crate) fn write_thread(&self, index: u32, f: &mut dyn Write) -> fmt::Result {
        let Some(object) = self.threads.all.get(index as usize).map(|thread| thread.object) else {
            return f.write_str("a thread that has ended");
        };
        let field =
            self.program.class(Known::Thread).field(b"name", b"Ljava/lang/String;").filter(|_| !object.is_null());
        f.write_char('"')?;
        match field.map_or(Ref::NULL, |field| self.heap.read_reference(object, 4 * u32::from(field.position()))) {
            Ref::NULL => f.write_str("main")?,
            name => write_string(&self.heap, name, f)?,
        }
        f.write_char('"')
    }
}
