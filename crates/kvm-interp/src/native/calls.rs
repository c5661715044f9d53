//! Calling Java code: in place of a native, or on a thread of the host's.

use kvm_heap::Ref;
use kvm_image::{ClassId, Known, MethodId, ValueKind};

use super::{Callee, Context, Local, Stop, Value};
use crate::frames::Activation;
use crate::runtime::Next;
use crate::threads::{Outcome, State, ThreadId};

impl Context<'_> {
    /// Prepares for calls of `method`, loading the classes of its parameters. Calls are virtual if the method is.
    pub fn callee(&mut self, method: MethodId) -> Result<Callee, Stop> {
        self.machine.callee(method)
    }

    /// Ends the native with a call of `method`. The native returns what that does, or else `instead`, and throws what
    /// that throws. The receiver is the first argument.
    pub fn tail_call(&mut self, method: MethodId, arguments: &[Value], instead: Option<Local>) -> Stop {
        let declared = self.declared;
        let pushed = self.push_call(method, arguments, instead, |result, instead| Activation::TailCall {
            result,
            instead,
            declared,
        });
        self.go_on_with(pushed)
    }

    /// Ends the native by throwing `exception`, once its class is initialised and any `constructor` has run.
    pub fn raise(&mut self, exception: Local, constructor: Option<(MethodId, &[Value])>) -> Stop {
        let pushed = self.instance(exception, Known::Throwable.id()).and_then(|object| match constructor {
            Some((constructor, arguments)) => {
                self.push_call(constructor, arguments, Some(exception), |_, exception| Activation::Raise { exception })
            }
            None => {
                self.machine.push_activation(Activation::Raise { exception: object })?;
                self.machine.push_prelude(self.class_of(exception))
            }
        });
        self.go_on_with(pushed)
    }

    /// `activation` gets the kind of the call's result, and the object that it is to keep.
    fn push_call(
        &mut self,
        method: MethodId,
        arguments: &[Value],
        kept: Option<Local>,
        activation: impl FnOnce(ValueKind, Ref) -> Activation,
    ) -> Result<(), Stop> {
        let callee = self.callee(method)?;
        let method = self.machine.check_call(&callee, arguments)?;
        self.machine.push_call(activation(callee.result, self.nullable(kept)), (&callee, method), arguments)
    }

    pub(super) fn go_on_with(&mut self, pushed: Result<(), Stop>) -> Stop {
        self.has_ended = true;
        pushed.err().unwrap_or(Stop(Next::Continue))
    }

    /// Starts a call that does nothing but initialise `class`.
    pub fn start_initialization(&mut self, class: ClassId) -> Result<ThreadId, Stop> {
        self.machine.start_thread(|machine| {
            machine.push_activation(Activation::HostCall { result: ValueKind::Void })?;
            machine.push_prelude(class)
        })
    }

    /// Starts a call on a thread of its own, which runs when the machine does. The receiver is the first argument.
    #[inline]
    pub fn start_call(&mut self, callee: &Callee, arguments: &[Value]) -> Result<ThreadId, Stop> {
        self.start_thread(callee, arguments, Activation::HostCall { result: callee.result })
    }

    #[inline]
    pub(super) fn start_thread(
        &mut self,
        callee: &Callee,
        arguments: &[Value],
        why: Activation,
    ) -> Result<ThreadId, Stop> {
        let method = self.machine.check_call(callee, arguments)?;
        self.machine.start_thread(|machine| machine.push_call(why, (callee, method), arguments))
    }

    /// Starts the main thread of a program. It initialises `class`, runs `constructor` on the first argument if there is
    /// one, and then calls `main`. As for any other thread, an exception that it does not catch is reported.
    pub fn start_main(
        &mut self,
        class: ClassId,
        constructor: Option<MethodId>,
        main: MethodId,
        arguments: &[Value],
    ) -> Result<ThreadId, Stop> {
        let (main, receiver) = (self.callee(main)?, arguments.get(..1).unwrap_or_default());
        let constructor = constructor.map(|constructor| self.callee(constructor)).transpose()?;
        let method = self.machine.check_call(&main, arguments)?;
        constructor.iter().try_for_each(|constructor| self.machine.check_call(constructor, receiver).map(drop))?;
        self.machine.start_thread(|machine| {
            machine.push_call(Activation::Body, (&main, method), arguments)?;
            machine.wait_at_stub();
            match &constructor {
                // This initialises the class first.
                Some(callee) => machine.push_call(Activation::Prelude { class }, (callee, callee.method()), receiver),
                None => machine.push_prelude(class),
            }
        })
    }

    /// The result of a call that has finished, or a [`Stop`] that throws its exception. Its id is no longer valid.
    #[inline]
    pub fn finish_call(&mut self, call: ThreadId) -> Option<Result<Value, Stop>> {
        let outcome = self.machine.threads.get(call).filter(|thread| thread.state == State::Finished)?.outcome;
        self.machine.threads.release(call.index);
        Some(match outcome {
            Outcome::Primitive(kind, bits) => self.machine.value(kind, bits),
            Outcome::Object(object) => self.machine.hold_nullable(object).map(Value::Reference),
            Outcome::Exception(exception) => Err(self.machine.throw(exception)),
        })
    }
}
