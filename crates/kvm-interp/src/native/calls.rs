//! Calling Java code from Rust: in place of a native, or on a thread of the host's.

use alloc::vec::Vec;

use kvm_heap::Ref;
use kvm_image::{ClassId, Known, MethodId, ValueKind};

use super::value::Expected;
use super::{Context, Local, Request, Stop, Value};
use crate::activation::Activation;
use crate::threads::{Outcome, State};
use crate::{Machine, ThreadId};

/// A method, with the types of its parameters resolved.
#[derive(Clone, Debug)]
pub struct Callee {
    method: MethodId,
    /// The receiver comes first.
    parameters: Vec<Expected>,
    result: ValueKind,
    has_receiver: bool,
    is_virtual: bool,
    /// For a constructor, the class that is initialised before it runs.
    constructs: Option<ClassId>,
}

impl Callee {
    /// The method.
    pub fn method(&self) -> MethodId {
        self.method
    }

    /// The class of a parameter that is a reference. The receiver comes first.
    #[inline]
    pub fn parameter_class(&self, index: usize) -> Option<ClassId> {
        self.parameters.get(index)?.class
    }

    /// The class of its receiver, if it is a constructor.
    #[inline]
    pub fn constructs(&self) -> Option<ClassId> {
        self.constructs
    }
}

/// What follows when a call of the host's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing: the host deals with an exception.
    Return,
    /// What follows the body of a thread: an uncaught exception is reported. The result is dropped.
    Terminate,
}

pub(crate) struct TailCall {
    callee: Callee,
    arguments: Vec<Value>,
    instead: Option<Local>,
    /// The native throws `instead`.
    throws: bool,
}

impl Machine {
    /// Checks the arguments of a call, and gives the method that it reaches.
    #[inline]
    fn check_call(&mut self, callee: &Callee, arguments: &[Value]) -> Result<MethodId, Stop> {
        if arguments.len() != callee.parameters.len() {
            return Err(self.throw_misuse("a call has the wrong number of arguments"));
        }
        for (&value, &expected) in arguments.iter().zip(&callee.parameters) {
            self.check(value, expected)?;
        }
        match arguments {
            [Value::Reference(None), ..] if callee.has_receiver => Err(self.throw_bare(Known::NullPointerException)),
            [Value::Reference(Some(receiver)), ..] if callee.is_virtual => {
                let entry = self.select(self.class_of(self.handles.get(*receiver)), callee.method)?;
                Ok(self.code.method_at(&self.program, entry).id())
            }
            _ => Ok(callee.method),
        }
    }

    /// Pushes an activation and a frame for a call that has been checked. A failure leaves the stack as it was.
    #[inline]
    fn push_call(&mut self, activation: Activation, method: MethodId, arguments: &[Value]) -> Result<(), Stop> {
        self.push_activation(activation)?;
        self.push_frame(method).inspect_err(|_| _ = self.pop_activation())?;
        let mut slot = 0;
        for &value in arguments {
            match value {
                Value::Void => {}
                Value::Word(bits) => *self.stack.slot(slot) = bits,
                Value::Wide(bits) => self.stack.set_wide(slot, bits),
                Value::Reference(object) => {
                    *self.stack.slot(slot) = object.map_or(Ref::NULL, |object| self.handles.get(object)).bits();
                }
            }
            slot += 1 + u32::from(matches!(value, Value::Wide(_)));
        }
        Ok(())
    }

    pub(crate) fn start_tail_call(&mut self, call: TailCall) -> Result<(), Stop> {
        let method = self.check_call(&call.callee, &call.arguments)?;
        let instead = call.instead.map_or(Ref::NULL, |object| self.handles.get(object));
        let activation = match call.throws {
            true => Activation::Raise { exception: instead },
            false => Activation::TailCall { result: call.callee.result, instead },
        };
        self.push_call(activation, method, &call.arguments)?;
        self.initialize_first(&call.callee)
    }

    /// Holds back the call that was just pushed, if it constructs an object whose class is not usable. A failure pops it.
    #[inline]
    fn initialize_first(&mut self, callee: &Callee) -> Result<(), Stop> {
        let Some(class) = callee.constructs.filter(|&class| !self.classes.is_usable(class)) else { return Ok(()) };
        self.stack.top.ip = callee.method.stub();
        self.push_prelude(class)
    }

    /// Has `class` initialised before the latest activation goes on. A failure pops that.
    fn push_prelude(&mut self, class: ClassId) -> Result<(), Stop> {
        self.push_activation(Activation::Prelude { class }).inspect_err(|_| _ = self.pop_activation())
    }

    pub(crate) fn raise(&mut self, exception: Ref) -> Result<(), Stop> {
        self.push_activation(Activation::Raise { exception })?;
        self.push_prelude(self.class_of(exception))
    }

    /// Makes a thread that is ready to make a call.
    #[inline]
    pub(super) fn start_thread(
        &mut self,
        callee: &Callee,
        arguments: &[Value],
        activation: Activation,
    ) -> Result<u32, Stop> {
        let method = self.check_call(callee, arguments)?;
        self.start_thread_with(|machine| {
            machine.push_call(activation, method, arguments)?;
            machine.initialize_first(callee)
        })
    }

    /// Makes a thread that is ready to do what `push` puts on its stack.
    #[inline]
    fn start_thread_with(&mut self, push: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<u32, Stop> {
        let (previous, index) = (self.threads.current, self.new_thread()?);
        self.switch_to(index);
        let pushed = push(self);
        if pushed.is_ok() {
            self.threads.alive += 1;
            if index == previous && self.threads.ready.first().is_none() {
                self.begin_turn(index);
            } else {
                self.threads.set_state(index, State::Ready);
            }
        }
        if self.threads.all[previous as usize].state != State::Free {
            self.switch_to(previous);
        }
        pushed.map(|()| index)
    }
}

impl Context<'_> {
    /// Prepares for calls of `method`, loading the classes of its parameters. Calls are virtual if the method is.
    pub fn callee(&mut self, id: MethodId) -> Result<Callee, Stop> {
        self.require_memory(0)?;
        let method = self.program().method(id);
        let (count, has_receiver) = (method.parameters().count(), !method.is_static());
        let mut callee = Callee {
            method: id,
            parameters: Vec::new(),
            result: ValueKind::of(method.result()),
            has_receiver,
            is_virtual: has_receiver && method.slot().is_some(),
            constructs: (method.name() == b"<init>").then(|| method.class_id()),
        };
        let receiver = has_receiver.then(|| Expected::instance(method.class_id()));
        callee.parameters = self.reserve(count + usize::from(has_receiver))?;
        callee.parameters.extend(receiver);
        for index in 0..count {
            let expected =
                self.machine.expected(|program| program.method(id).parameters().nth(index).unwrap_or_default());
            callee.parameters.push(expected?);
        }
        Ok(callee)
    }

    /// Ends the native with a call of `method`. The native returns what that does, or else `instead`, and throws what
    /// that throws. The receiver is the first argument.
    pub fn tail_call(&mut self, method: MethodId, arguments: &[Value], instead: Option<Local>) -> Stop {
        self.request_call(method, arguments, instead, false)
    }

    /// Ends the native by throwing `exception`, once its class is initialised and any `constructor` has run.
    pub fn raise(&mut self, exception: Local, constructor: Option<(MethodId, &[Value])>) -> Stop {
        match (self.instance(exception, Known::Throwable.id()), constructor) {
            (Err(stop), _) => stop,
            (Ok(_), Some((constructor, arguments))) => self.request_call(constructor, arguments, Some(exception), true),
            (Ok(_), None) => self.machine.stop(Request::Raise(exception)),
        }
    }

    fn request_call(&mut self, method: MethodId, arguments: &[Value], instead: Option<Local>, throws: bool) -> Stop {
        match self.callee(method).and_then(|callee| Ok((callee, self.reserve(arguments.len())?))) {
            Ok((callee, mut copies)) => {
                copies.extend_from_slice(arguments);
                let call = TailCall { callee, arguments: copies, instead, throws };
                self.machine.stop(Request::TailCall(call))
            }
            Err(stop) => stop,
        }
    }

    /// Starts a call that does nothing but initialise `class`.
    pub fn start_initialization(&mut self, class: ClassId) -> Result<ThreadId, Stop> {
        let index = self.machine.start_thread_with(|machine| {
            machine.push_activation(Activation::HostCall { result: ValueKind::Void })?;
            machine.push_prelude(class)
        })?;
        Ok(self.machine.threads.id(index))
    }

    /// Starts a call on a thread of its own, which runs when the machine does. The receiver is the first argument.
    #[inline]
    pub fn start_call(&mut self, callee: &Callee, arguments: &[Value], ending: Ending) -> Result<ThreadId, Stop> {
        let activation = match ending {
            Ending::Return => Activation::HostCall { result: callee.result },
            Ending::Terminate => Activation::Body,
        };
        self.machine.start_thread(callee, arguments, activation).map(|index| self.machine.threads.id(index))
    }

    /// Starts the main thread of a program. It initialises `class`, runs `constructor` on the first argument if there is
    /// one, and then calls `main`. It ends as [`Ending::Terminate`] says.
    pub fn start_main(
        &mut self,
        class: ClassId,
        constructor: Option<MethodId>,
        main: MethodId,
        arguments: &[Value],
    ) -> Result<ThreadId, Stop> {
        let (main, receiver) = (self.callee(main)?, arguments.get(..1).unwrap_or_default());
        let constructor = constructor.map(|constructor| self.callee(constructor)).transpose()?;
        let constructor = constructor.map(|callee| self.machine.check_call(&callee, receiver)).transpose()?;
        let thread = self.start_call(&main, arguments, Ending::Terminate)?;
        let machine = &mut *self.machine;
        let previous = machine.threads.current;
        machine.switch_to(thread.index);
        // At its stub a frame has no handlers, and is in no backtrace.
        let wait_at_stub = |machine: &mut Machine| {
            machine.stack.top.ip = machine.code.method_at(&machine.program, machine.stack.top.ip).id().stub();
        };
        wait_at_stub(machine);
        let pushed = constructor
            .map_or(Ok(()), |constructor| {
                machine.push_call(Activation::Prelude { class }, constructor, receiver).map(|()| wait_at_stub(machine))
            })
            .and_then(|()| machine.push_activation(Activation::Prelude { class }));
        machine.switch_to(previous);
        pushed.map(|()| thread).map_err(|_| {
            machine.cancel(thread.index);
            machine.throw_stack_overflow()
        })
    }

    /// The result of a call that has finished, or a [`Stop`] that throws its exception. Its id is no longer valid.
    #[inline]
    pub fn finish_call(&mut self, call: ThreadId) -> Option<Result<Value, Stop>> {
        let outcome = self.machine.threads.get(call).filter(|thread| thread.state == State::Finished)?.outcome;
        self.machine.release_thread(call.index);
        Some(match outcome {
            Outcome::Primitive(kind, bits) => self.machine.value(kind, bits),
            Outcome::Object(object) => self.machine.hold_nullable(object).map(Value::Reference),
            Outcome::Exception(exception) => Err(self.machine.throw(exception)),
        })
    }

    /// Lets a call go on with nobody to take its outcome.
    pub fn detach_call(&mut self, call: ThreadId) {
        match self.machine.threads.get(call).map(|thread| thread.state) {
            Some(State::Finished) => self.machine.release_thread(call.index),
            Some(State::Free | State::Idle) | None => {}
            Some(_) => self.machine.threads.all[call.index as usize].is_hosted = false,
        }
    }
}

impl Machine {
    /// Ends a call or a thread where it stands, running no more of its code. Its monitors and locks are released,
    /// and classes that it was initialising fail.
    pub fn cancel_call(&mut self, call: ThreadId) {
        match self.threads.get(call) {
            Some(thread) if thread.is_alive() => self.cancel(call.index),
            _ => self.context().detach_call(call),
        }
    }
}
