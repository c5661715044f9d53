//! The report for when no thread can ever run again.

use core::fmt::{self, Write};

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::Ref;
use kvm_image::{ClassFlags, Known};

use super::{Blocker, State, Threads};
use crate::context::{Status, VmContext, write_string};

impl Threads {
    /// Writes a line for each live thread: what it wants, who holds that, and where it is.
    pub fn describe(&self, context: &VmContext, f: &mut dyn Write) -> fmt::Result {
        for (index, thread) in self.live() {
            f.write_str("\n  ")?;
            self.write_name(index, context, f)?;
            let mut awaits =
                |verb: &str| f.write_str(verb).and_then(|()| write!(f, "{}", context.object_label(thread.awaited)));
            let holder = match thread.state {
                State::Blocked | State::Waiting => {
                    let is_blocked = thread.state == State::Blocked;
                    awaits(if is_blocked {
                        " wants the monitor of "
                    } else {
                        " waits to be notified on the monitor of "
                    })?;
                    self.monitor_owner(&context.heap, thread.awaited).map(|(owner, _)| owner)
                }
                State::Parked(Blocker::Queue { .. }) => {
                    awaits(" waits for ")?;
                    self.lock_owner(thread.awaited).map(|(owner, _)| owner)
                }
                State::Parked(_) => f.write_str(" is parked").map(|()| None)?,
                State::AwaitsClass(class) => {
                    write!(
                        f,
                        " wants the initialisation lock of {}",
                        Dotted(context.code.program.class(class).name())
                    )?;
                    if let Status::Running(owner) = context.classes.status(class) { Some(owner) } else { None }
                }
                _ => None,
            };
            if let Some(holder) = holder {
                f.write_str(", which ")?;
                self.write_name(holder, context, f)?;
                f.write_str(" holds")?;
            }
            let mut methods = self.stack_of(index).frames(&context.code).map(|frame| frame.method);
            if let Some(method) = methods.find(|method| !method.class().flags().contains(ClassFlags::LIBRARY)) {
                write!(f, ", in {}.{}", Dotted(method.class().name()), Text(method.name()))?;
            }
        }
        Ok(())
    }

    /// Writes the name of a thread, in quotes.
    pub fn write_name(&self, index: u32, context: &VmContext, f: &mut dyn Write) -> fmt::Result {
        let Some(object) = self.entry(index).map(|thread| thread.object) else {
            return f.write_str("a thread that has ended");
        };
        let field = context.code.program.class(Known::Thread).field(b"name", b"Ljava/lang/String;");
        let field = field.filter(|_| !object.is_null());
        f.write_char('"')?;
        match field.map_or(Ref::NULL, |field| context.heap.read_reference(object, 4 * u32::from(field.position()))) {
            Ref::NULL => f.write_str("main")?,
            name => write_string(&context.heap, name, f)?,
        }
        f.write_char('"')
    }
}
