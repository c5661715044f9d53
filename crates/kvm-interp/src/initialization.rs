//! Class initialisation (JVMS 5.5), as activations, so that a deep hierarchy costs no Rust stack.
//!
//! While a thread initialises a class, the class is usable only when that thread is the current one. So handlers need
//! one check, whichever thread runs them.

use kvm_classfile::mutf8::Dotted;
use kvm_heap::Ref;
use kvm_image::{ClassFlags, ClassId, Known, KnownField};

use crate::activation::Activation;
use crate::classes::Status;
use crate::threads::State;
use crate::{Machine, Stop};

impl Machine {
    /// Takes the next step toward making `class` usable. The instruction that needs it runs again afterwards.
    pub(crate) fn initialize(&mut self, id: ClassId) -> Result<(), Stop> {
        match self.classes.status(id) {
            Status::Untouched => {}
            Status::Failed => return Err(self.throw_failed_class(id)),
            Status::Running(thread) if thread != self.threads.current => return Err(self.block(State::AwaitsClass(id))),
            Status::Running(_) | Status::Initialized => return Ok(()),
        }
        self.prepare(id)?;
        self.set_constants(id)?;
        if self.program.class(id).flags().contains(ClassFlags::RUNS_INITIALIZER) {
            self.push_activation(Activation::Initialize { class: id, step: 0 })?;
            self.classes.set_status(id, Status::Running(self.threads.current));
        } else {
            self.classes.set_status(id, Status::Initialized);
        }
        Ok(())
    }

    /// Gives a class its statics, and lets it have instances.
    pub(crate) fn prepare(&mut self, id: ClassId) -> Result<(), Stop> {
        self.allow_instances(id);
        self.classes.prepare(self.program.class(id)).map_err(|_| self.throw_no_memory())
    }

    fn set_constants(&mut self, id: ClassId) -> Result<(), Stop> {
        let class = self.program.class(id);
        for index in 0..if class.static_words() == 0 { 0 } else { class.fields().len() } {
            let Some(field) = self.program.class(id).field_at(index) else { break };
            let Some(bits) = field.initial_value() else { continue };
            let place = self.classes.place(id) + usize::from(field.position());
            if let Some(constant) = field.initial_string() {
                self.classes.statics[place] = self.string_constant(constant)?.bits();
            } else if matches!(field.descriptor(), b"J" | b"D") {
                self.classes.statics[place..][..2].copy_from_slice(&bytemuck::cast::<u64, [u32; 2]>(bits));
            } else {
                self.classes.statics[place] = bits as u32;
            }
        }
        Ok(())
    }

    /// Goes on from `step` with the latest activation, which initialises `id`.
    pub(crate) fn continue_initialization(&mut self, id: ClassId, step: u32) -> Result<(), Stop> {
        let class = self.program.class(id);
        let interfaces = class.interfaces().map(|implemented| self.program.class(implemented.interface));
        let supertypes = class.superclass().into_iter().chain(interfaces);
        let count = if class.is_interface() { 0 } else { supertypes.clone().count() };
        let due = supertypes.take(count).enumerate().skip(step as usize).find(|(_, supertype)| {
            let flags = supertype.flags();
            (!supertype.is_interface() || flags.contains(ClassFlags::HAS_DEFAULTS))
                && flags.contains(ClassFlags::RUNS_INITIALIZER)
                && !self.classes.is_usable(supertype.id())
        });
        let activation = &mut self.stack.activations.last_mut().expect("an activation").0;
        if let Some((step, supertype)) = due {
            *activation = Activation::Initialize { class: id, step: step as u32 };
            return self.initialize(supertype.id());
        }
        match class.method(b"<clinit>", b"()V").filter(|method| method.is_static() && step as usize <= count) {
            Some(initializer) => {
                *activation = Activation::Initialize { class: id, step: count as u32 + 1 };
                self.push_frame(initializer.id())
            }
            None => {
                self.pop_activation();
                self.end_initialization(id, Status::Initialized);
                Ok(())
            }
        }
    }

    /// Ends the latest activation, which initialises `id`, with the exception that is being thrown.
    pub(crate) fn fail_initialization(&mut self, id: ClassId) -> Stop {
        self.pop_activation();
        self.end_initialization(id, Status::Failed);
        // The class's own word is a root, so the exception outlasts a failure to make the record.
        self.classes.set_failure(id, self.exception);
        let record = self.record_failure(id).unwrap_or_default();
        self.exception = self.classes.failure(id);
        self.classes.set_failure(id, record);
        if self.is_instance(self.exception, Known::Error.id()) {
            return self.throw(self.exception);
        }
        self.throw_with_cause(Known::ExceptionInInitializerError, None)
    }

    /// The cause that later uses of `id` will report. As on HotSpot, it has the text and the backtrace of the exception that
    /// is the class's failure for now, and keeps nothing else of it alive.
    fn record_failure(&mut self, id: ClassId) -> Result<Ref, Stop> {
        let thread = self.threads.current;
        let message = self.format_with(&|machine, f| {
            write!(f, "Exception {} [in thread ", machine.exception_label(machine.classes.failure(id)))?;
            machine.write_thread(thread, f)?;
            f.write_char(']')
        })?;
        self.exception = message;
        let record = self.new_instance(Known::ExceptionInInitializerError.id())?;
        let backtrace = self.heap.read_reference(self.classes.failure(id), KnownField::BACKTRACE.offset());
        self.heap.store_reference(record, KnownField::MESSAGE.offset(), self.exception);
        self.heap.store_reference(record, KnownField::BACKTRACE.offset(), backtrace);
        Ok(record)
    }

    pub(crate) fn end_initialization(&mut self, id: ClassId, status: Status) {
        // The library's initialisers fail only for lack of memory or stack, or because the host cancels them. They have no
        // outside effects, so they run again, rather than leave a program without `System` for good.
        let is_retried = status == Status::Failed && self.program.class(id).flags().contains(ClassFlags::LIBRARY);
        self.classes.set_status(id, if is_retried { Status::Untouched } else { status });
        self.threads.wake_class_waiters(id);
    }

    fn throw_failed_class(&mut self, id: ClassId) -> Stop {
        self.exception = self.classes.failure(id);
        self.throw_with_cause(
            Known::NoClassDefFoundError,
            Some(&|program, f| write!(f, "Could not initialize class {}", Dotted(program.class(id).name()))),
        )
    }

    /// Makes the classes that the current thread is initialising usable, or no longer so.
    pub(crate) fn show_unfinished_classes(&mut self, usable: bool) {
        for (activation, _) in &self.stack.activations {
            if let Activation::Initialize { class, .. } = *activation {
                self.classes.set_usable(class, usable);
            }
        }
    }

    /// The `Class` object of `id`.
    pub(crate) fn mirror(&mut self, id: ClassId) -> Result<Ref, Stop> {
        if let Some(mirror) = self.classes.mirror(id) {
            return Ok(mirror);
        }
        self.prepare(id)?;
        let mirror = self.new_instance(Known::Class.id())?;
        self.heap.write_word(mirror, KnownField::CLASS_ID.offset(), id.0);
        self.classes.set_mirror(id, mirror);
        Ok(mirror)
    }
}
