//! What follows when a call that the VM has made returns or throws.

use kvm_heap::{Collector, Ref};
use kvm_image::{KnownMethod, LEAVE, MethodId, ValueKind};

use super::{Machine, Stop};
use crate::frames::{Activation, Unscanned};
use crate::threads::Outcome;

impl Machine {
    pub(crate) fn push_activation(&mut self, activation: Activation) -> Result<(), Stop> {
        self.threads.stack.push_activation(activation, &self.context.code).map_err(|_| self.throw_stack_overflow())
    }

    /// Pushes a frame for `method` on a stack that is at [`LEAVE`]. The caller writes the arguments before it allocates.
    pub(crate) fn push_frame(&mut self, method: MethodId) -> Result<(), Stop> {
        let method = self.program().method(method);
        // A stub initialises the class of a static method.
        let is_ready = !method.is_static() || self.context.classes.is_usable(method.class_id());
        let entry = if is_ready { method.entry() } else { method.id().stub() };
        let frame = self.threads.stack.top.frame;
        self.reserve_stack(frame as usize + usize::from(method.frame_slots()))?;
        self.threads.stack.set_link(frame, self.context.code.segments.location(LEAVE));
        self.threads.stack.top.ip = entry;
        Ok(())
    }

    #[inline]
    pub(super) fn reserve_stack(&mut self, slots: usize) -> Result<(), Stop> {
        if self.threads.reserve_stack(slots, &mut self.context) { Ok(()) } else { Err(self.throw_stack_overflow()) }
    }

    /// Goes on with the latest activation, whose call has returned.
    #[inline]
    pub(super) fn leave(&mut self) -> Result<(), Stop> {
        let stack = &mut self.threads.stack;
        match *stack.latest_activation() {
            Activation::Initialize { class, step } => self.continue_initialization(class, step),
            Activation::Prelude { class } if !self.context.classes.is_usable(class) => self.initialize(class),
            Activation::Prelude { .. } => {
                stack.pop_activation();
                Ok(())
            }
            Activation::TailCall { result, instead, declared } => {
                let (kind, bits) = match instead {
                    Ref::NULL => (result, stack.returned(result)),
                    _ => (ValueKind::Reference, instead.bits().into()),
                };
                stack.pop_activation();
                let value = self.value(kind, bits)?;
                self.return_from_native(value, declared)
            }
            Activation::Raise { exception } => {
                stack.pop_activation();
                Err(self.throw(exception))
            }
            Activation::HostCall { result } => {
                let bits = stack.returned(result);
                self.threads.current_mut().outcome = match result {
                    ValueKind::Reference => Outcome::Object(Ref::from_bits(bits as u32)),
                    _ => Outcome::Primitive(result, bits),
                };
                Err(self.end_thread())
            }
            Activation::Body => self.terminate(),
            Activation::Terminate => Err(self.end_thread()),
            Activation::Fence(fence) => {
                let bits = stack.returned(fence.result);
                self.move_fence();
                self.threads.stack.pop_frame(fence.result, bits, &self.context.code);
                Ok(())
            }
        }
    }

    /// Lets the latest activation see the exception that its call has thrown.
    pub(super) fn leave_abruptly(&mut self) -> Result<(), Stop> {
        let (activation, interrupted) = *self.threads.stack.activations.last().expect("an activation");
        match activation {
            Activation::Initialize { class, .. } => return Err(self.fail_initialization(class)),
            Activation::Prelude { .. } | Activation::TailCall { .. } | Activation::Raise { .. } => {
                self.threads.stack.pop_activation();
            }
            Activation::Fence(_) => {
                self.move_fence();
                self.threads.stack.top = interrupted;
            }
            Activation::HostCall { .. } | Activation::Body => {
                self.threads.current_mut().outcome = Outcome::Exception(core::mem::take(&mut self.exceptions.pending));
                return if matches!(activation, Activation::Body) { self.terminate() } else { Err(self.end_thread()) };
            }
            Activation::Terminate => {
                self.exceptions.pending = Ref::NULL;
                return Err(self.end_thread());
            }
        }
        Err(self.throw(self.exceptions.pending))
    }

    /// Turns the thread's [`Activation::Body`] into a call of `Thread.terminate`.
    fn terminate(&mut self) -> Result<(), Stop> {
        let thread = self.threads.current();
        let uncaught = if let Outcome::Exception(exception) = thread.outcome { exception } else { Ref::NULL };
        if uncaught.is_null() && thread.object.is_null() {
            return Err(self.end_thread());
        }
        self.threads.stack.activations[0].0 = Activation::Terminate;
        self.push_frame(self.known_method(KnownMethod::TERMINATE))?;
        *self.threads.stack.slot(0) = uncaught.bits();
        Ok(())
    }

    pub(crate) fn known_method(&self, known: KnownMethod) -> MethodId {
        let class = self.program().class(known.class);
        class.method(known.name.as_bytes(), known.descriptor.as_bytes()).expect("every image has it").id()
    }

    /// Shows the incremental collector the top of a stack that is about to run, unless it has seen that.
    #[inline]
    pub(super) fn scan_before_running(&mut self) {
        if Collector::Incremental.is_built() && self.threads.stack.unscanned == Unscanned::Everything {
            self.move_fence();
        }
    }

    #[inline]
    fn move_fence(&mut self) {
        assert!(Collector::Incremental.is_built());
        self.threads.stack.scan_some(&self.context.code, &mut |root| self.context.heap.keep_alive(*root));
    }
}
