//! Class initialisation, as activations, so that a deep hierarchy costs no Rust stack.
//!
//! While a thread initialises a class, the class is usable only when that thread is the current one. So handlers need
//! one check, whichever thread runs them.

use kvm_classfile::mutf8::Dotted;
use kvm_heap::Ref;
use kvm_image::{ClassFlags, ClassId, Known, KnownField};

use super::{Machine, Next, Stop};
use crate::classes::{self, Step};
use crate::context::Status;
use crate::frames::Activation;
use crate::threads::State;

impl Machine {
    /// Takes the next step toward making `id` usable. The instruction that needs it runs again afterwards.
    pub(crate) fn initialize(&mut self, id: ClassId) -> Result<(), Stop> {
        let me = self.threads.current_index();
        match self.context.classes.status(id) {
            Status::Untouched => {}
            Status::Failed => return Err(self.throw_failed_class(id)),
            Status::Running(thread) if thread != me => {
                self.threads.set_state(me, State::AwaitsClass(id));
                return Err(Stop(Next::EndTurn));
            }
            Status::Running(_) | Status::Initialized => return Ok(()),
        }
        self.prepare(id)?;
        self.set_constants(id)?;
        let mut status = Status::Initialized;
        if self.program().class(id).flags().contains(ClassFlags::RUNS_INITIALIZER) {
            self.push_activation(Activation::Initialize { class: id, step: 0 })?;
            status = Status::Running(me);
        }
        self.context.classes.set_status(id, status);
        Ok(())
    }

    fn prepare(&mut self, id: ClassId) -> Result<(), Stop> {
        classes::prepare(&mut self.context, id).map_err(|_| self.throw_no_memory())
    }

    fn set_constants(&mut self, id: ClassId) -> Result<(), Stop> {
        let class = self.program().class(id);
        for index in 0..if class.static_words() == 0 { 0 } else { class.fields().len() } {
            let Some(field) = self.program().class(id).field_at(index) else { break };
            let Some(bits) = field.initial_value() else { continue };
            let place = self.context.classes.place(id) + usize::from(field.position());
            if let Some(constant) = field.initial_string() {
                self.context.classes.statics[place] = self.string_constant(constant)?.bits();
            } else if matches!(field.descriptor(), b"J" | b"D") {
                self.context.classes.statics[place..][..2].copy_from_slice(&bytemuck::cast::<u64, [u32; 2]>(bits));
            } else {
                self.context.classes.statics[place] = bits as u32;
            }
        }
        Ok(())
    }

    /// Goes on from `step` with the latest activation, which initialises `class`.
    pub(super) fn continue_initialization(&mut self, class: ClassId, mut step: u32) -> Result<(), Stop> {
        let next = classes::next_step(&self.context, class, &mut step);
        *self.threads.stack.latest_activation() = Activation::Initialize { class, step };
        match next {
            Step::Supertype(supertype) => self.initialize(supertype),
            Step::Initializer(initializer) => self.push_frame(initializer),
            Step::Done => {
                self.end_initialization(class, Status::Initialized);
                Ok(())
            }
        }
    }

    /// Ends the latest activation, which initialises `id`, with the exception that is being thrown.
    pub(super) fn fail_initialization(&mut self, id: ClassId) -> Stop {
        self.end_initialization(id, classes::status_after_failure(&self.context, id));
        // The class's own word is a root, so the exception outlasts a failure to make the record.
        self.context.classes.set_failure(id, self.exceptions.pending);
        let record = self.record_failure(id).unwrap_or_default();
        self.exceptions.pending = self.context.classes.failure(id);
        self.context.classes.set_failure(id, record);
        if self.context.is_instance(self.exceptions.pending, Known::Error.id()) {
            return self.throw(self.exceptions.pending);
        }
        self.throw_with_cause(Known::ExceptionInInitializerError, None)
    }

    /// The cause that later uses of `id` will report. As on HotSpot, it has the text and the backtrace of the exception that
    /// is the class's failure for now, and keeps nothing else of it alive.
    fn record_failure(&mut self, id: ClassId) -> Result<Ref, Stop> {
        self.exceptions.pending = self.format_with(&|Self { context, threads, .. }, f| {
            write!(f, "Exception {} [in thread ", context.exception_label(context.classes.failure(id)))?;
            threads.write_name(threads.current_index(), context, f)?;
            f.write_char(']')
        })?;
        let record = self.new_instance(Known::ExceptionInInitializerError.id())?;
        let (failure, heap) = (self.context.classes.failure(id), &mut self.context.heap);
        let backtrace = heap.read_reference(failure, KnownField::BACKTRACE.offset());
        heap.store_reference(record, KnownField::MESSAGE.offset(), self.exceptions.pending);
        heap.store_reference(record, KnownField::BACKTRACE.offset(), backtrace);
        Ok(record)
    }

    /// Fails the classes that the current thread, which is being cancelled, was initialising.
    pub(super) fn abandon_initializations(&mut self) {
        while let Some(&(activation, _)) = self.threads.stack.activations.last() {
            match activation {
                Activation::Initialize { class, .. } => {
                    self.end_initialization(class, classes::status_after_failure(&self.context, class));
                }
                _ => self.threads.stack.pop_activation(),
            }
        }
    }

    /// Pops the latest activation, which initialises `id`.
    fn end_initialization(&mut self, id: ClassId, status: Status) {
        self.threads.stack.pop_activation();
        self.context.classes.set_status(id, status);
        self.threads.wake_class_waiters(id);
    }

    fn throw_failed_class(&mut self, id: ClassId) -> Stop {
        self.exceptions.pending = self.context.classes.failure(id);
        self.throw_with_cause(
            Known::NoClassDefFoundError,
            Some(&|program, f| write!(f, "Could not initialize class {}", Dotted(program.class(id).name()))),
        )
    }

    /// Makes the classes that the current thread is initialising usable, or no longer so.
    pub(super) fn show_unfinished_classes(&mut self, usable: bool) {
        self.threads.stack.initializing().for_each(|class| self.context.classes.set_usable(class, usable));
    }

    /// The `Class` object of `id`.
    pub(crate) fn mirror(&mut self, id: ClassId) -> Result<Ref, Stop> {
        if let Some(mirror) = self.context.classes.mirror(id) {
            return Ok(mirror);
        }
        self.prepare(id)?;
        let mirror = self.new_instance(Known::Class.id())?;
        classes::adopt_mirror(&mut self.context, id, mirror);
        if let Some(namespaces) = self.classes.namespaces.get() {
            let namespace = namespaces.object(self.program().class(id).namespace());
            self.context.heap.store_reference(mirror, KnownField::CLASS_NAMESPACE.offset(), namespace);
        }
        Ok(mirror)
    }
}
