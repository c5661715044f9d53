//! The calls that the VM makes itself, and what follows when they return or throw.

use kvm_heap::{Ref, Visitor};
use kvm_image::{ClassId, KnownMethod, LEAVE, MethodId, ValueKind, code_header};

use crate::snapshot::Fence;
use crate::stack::Position;
use crate::threads::Outcome;
use crate::{Machine, Stop};

/// Why the VM made a call.
#[derive(Clone, Copy)]
pub(crate) enum Activation {
    /// To initialise a class. The step counts through its supertypes and then its own initialiser.
    Initialize { class: ClassId, step: u32 },
    /// Before the frame below begins, which it does once this class is usable.
    Prelude { class: ClassId },
    /// In place of the native below, which returns the same, or `instead` if that is not null.
    TailCall { result: ValueKind, instead: Ref },
    /// For the native below, which throws this exception once it is constructed and its class is usable.
    Raise { exception: Ref },
    /// For the host, as all that its thread does.
    HostCall { result: ValueKind },
    /// As the body of a thread that ends with `Thread.terminate`.
    Body,
    /// `Thread.terminate`.
    Terminate,
    /// It did not, but the incremental collector has yet to scan the frames below.
    Fence(Fence),
}

impl Activation {
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        if let Self::TailCall { instead: object, .. } | Self::Raise { exception: object } = self {
            visit(object);
        }
    }
}

impl Machine {
    /// Suspends the top frame, and leaves the stack at [`LEAVE`] just above it.
    pub(crate) fn push_activation(&mut self, activation: Activation) -> Result<(), Stop> {
        let top = self.stack.top;
        let used = match top.ip {
            LEAVE => 0,
            ip => match self.code.method_at(&self.program, ip) {
                method if ip == method.id().stub() => method.parameter_slots().max(code_header::LEAST_SLOTS),
                method => method.frame_slots(),
            },
        };
        if self.stack.activations.try_reserve(1).is_err() {
            return Err(self.throw_stack_overflow());
        }
        self.stack.activations.push((activation, top));
        self.stack.top =
            Position { ip: LEAVE, frame: top.frame + u32::from(used) + u32::from(code_header::LINK_SLOTS) };
        Ok(())
    }

    /// Goes back to the position that the latest activation interrupted.
    pub(crate) fn pop_activation(&mut self) -> Activation {
        let (activation, interrupted) = self.stack.activations.pop().expect("an activation");
        self.stack.top = interrupted;
        activation
    }

    /// Pushes a frame for `method` on a stack that is at [`LEAVE`]. The caller writes the arguments before it allocates.
    pub(crate) fn push_frame(&mut self, method: MethodId) -> Result<(), Stop> {
        let method = self.program.method(method);
        // A stub initialises the class of a static method.
        let is_ready = !method.is_static() || self.classes.is_usable(method.class_id());
        let entry = if is_ready { method.entry() } else { method.id().stub() };
        let frame = self.stack.top.frame;
        if !self.reserve_stack(frame as usize + usize::from(method.frame_slots())) {
            return Err(self.throw_stack_overflow());
        }
        self.stack.set_link(frame, self.code.segments.location(LEAVE));
        self.stack.top.ip = entry;
        Ok(())
    }

    /// The result that a call of the VM's has just returned.
    pub(crate) fn returned(&mut self, kind: ValueKind) -> u64 {
        match kind {
            ValueKind::Void => 0,
            ValueKind::Word | ValueKind::Reference => (*self.stack.slot(0)).into(),
            ValueKind::Long | ValueKind::Double => self.stack.wide(0),
        }
    }

    /// Goes on with the latest activation, whose call has returned.
    #[inline]
    pub(crate) fn leave(&mut self) -> Result<(), Stop> {
        match self.stack.activations.last().expect("an activation").0 {
            Activation::Initialize { class, step } => self.continue_initialization(class, step),
            Activation::Prelude { class } if !self.classes.is_usable(class) => self.initialize(class),
            Activation::Prelude { .. } => {
                self.pop_activation();
                Ok(())
            }
            Activation::TailCall { result, instead } => {
                let (kind, bits) = match instead {
                    Ref::NULL => (result, self.returned(result)),
                    _ => (ValueKind::Reference, instead.bits().into()),
                };
                self.pop_activation();
                self.finish_native(kind, bits)
            }
            Activation::Raise { exception } => {
                self.pop_activation();
                Err(self.throw(exception))
            }
            Activation::HostCall { result } => {
                let bits = self.returned(result);
                self.threads.current_mut().outcome = match result {
                    ValueKind::Reference => Outcome::Object(Ref::from_bits(bits as u32)),
                    _ => Outcome::Primitive(result, bits),
                };
                Err(self.end_thread())
            }
            Activation::Body => self.terminate(),
            Activation::Terminate => Err(self.end_thread()),
            Activation::Fence(fence) => self.return_through(fence),
        }
    }

    /// Lets the latest activation see the exception that its call has thrown. `Err` goes on with what it asks for.
    pub(crate) fn leave_abruptly(&mut self) -> Result<(), Stop> {
        match self.stack.activations.last().expect("an activation").0 {
            Activation::Initialize { class, .. } => Err(self.fail_initialization(class)),
            Activation::Prelude { .. } | Activation::TailCall { .. } | Activation::Raise { .. } => {
                self.pop_activation();
                Err(self.throw(self.exception))
            }
            Activation::HostCall { .. } => {
                self.threads.current_mut().outcome = Outcome::Exception(core::mem::take(&mut self.exception));
                Err(self.end_thread())
            }
            Activation::Body => {
                self.threads.current_mut().outcome = Outcome::Exception(core::mem::take(&mut self.exception));
                self.terminate()
            }
            Activation::Terminate => {
                self.exception = Ref::NULL;
                Err(self.end_thread())
            }
            Activation::Fence(_) => Err(self.throw_through_fence()),
        }
    }

    /// Turns the thread's [`Activation::Body`] into a call of `Thread.terminate`.
    fn terminate(&mut self) -> Result<(), Stop> {
        let thread = self.threads.current();
        let uncaught = if let Outcome::Exception(exception) = thread.outcome { exception } else { Ref::NULL };
        if uncaught.is_null() && thread.object.is_null() {
            return Err(self.end_thread());
        }
        self.stack.activations[0].0 = Activation::Terminate;
        self.push_frame(self.known_method(KnownMethod::TERMINATE))?;
        *self.stack.slot(0) = uncaught.bits();
        Ok(())
    }

    pub(crate) fn known_method(&self, known: KnownMethod) -> MethodId {
        let class = self.program.class(known.class);
        class.method(known.name.as_bytes(), known.descriptor.as_bytes()).expect("every image has it").id()
    }
}
