//! Calling Java code from Rust: in place of a native, or on a thread of the host's.

use alloc::vec::Vec;

use kvm_heap::Ref;
use kvm_image::{ClassId, Known, MethodId, ValueKind};

use super::{Machine, Stop, Value};
use crate::frames::{Activation, ValueType};

/// A method, with the types of its parameters resolved.
#[derive(Clone, Debug)]
pub struct Callee {
    method: MethodId,
    /// The receiver comes first.
    parameters: Vec<ValueType>,
    pub(crate) result: ValueKind,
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

impl Machine {
    /// Prepares for calls of a method, loading the classes of its parameters.
    pub(crate) fn callee(&mut self, id: MethodId) -> Result<Callee, Stop> {
        self.require_memory(0)?;
        let method = self.program().method(id);
        let (count, has_receiver, class) = (method.parameters().count(), !method.is_static(), method.class_id());
        let mut callee = Callee {
            method: id,
            parameters: Vec::new(),
            result: ValueKind::of(method.result()),
            has_receiver,
            is_virtual: has_receiver && method.slot().is_some(),
            constructs: (method.name() == b"<init>").then_some(class),
        };
        callee.parameters = self.reserve(count + usize::from(has_receiver))?;
        if has_receiver {
            callee.parameters.push(ValueType::instance(class));
        }
        for index in 0..count {
            let parameter = self.value_type(&|program| program.method(id).parameters().nth(index).unwrap_or_default());
            callee.parameters.push(parameter?);
        }
        Ok(callee)
    }

    /// Checks the arguments of a call, and gives the method that it reaches.
    #[inline]
    pub(crate) fn check_call(&mut self, callee: &Callee, arguments: &[Value]) -> Result<MethodId, Stop> {
        if arguments.len() != callee.parameters.len() {
            return Err(self.throw_misuse("a call has the wrong number of arguments"));
        }
        for (&value, &expected) in arguments.iter().zip(&callee.parameters) {
            self.check(value, expected)?;
        }
        match arguments {
            [Value::Reference(None), ..] if callee.has_receiver => Err(self.throw_bare(Known::NullPointerException)),
            [Value::Reference(Some(receiver)), ..] if callee.is_virtual => {
                let entry = self.select(self.context.class_of(self.handles.get(*receiver)), callee.method)?;
                Ok(self.context.code.method_at(entry).id())
            }
            _ => Ok(callee.method),
        }
    }

    /// Pushes an activation, and a frame for the `method` that [`check_call`](Self::check_call) has given. A constructor waits
    /// until its class is usable. A failure leaves the stack as it was.
    #[inline]
    pub(crate) fn push_call(
        &mut self,
        activation: Activation,
        (callee, method): (&Callee, MethodId),
        arguments: &[Value],
    ) -> Result<(), Stop> {
        self.push_activation(activation)?;
        self.push_frame(method).inspect_err(|_| self.threads.stack.pop_activation())?;
        let (stack, mut slot) = (&mut self.threads.stack, 0);
        for &value in arguments {
            match value {
                Value::Void => {}
                Value::Word(bits) => *stack.slot(slot) = bits,
                Value::Wide(bits) => stack.set_wide(slot, bits),
                Value::Reference(object) => {
                    *stack.slot(slot) = object.map_or(Ref::NULL, |it| self.handles.get(it)).bits()
                }
            }
            slot += 1 + u32::from(matches!(value, Value::Wide(_)));
        }
        let Some(class) = callee.constructs.filter(|&class| !self.context.classes.is_usable(class)) else {
            return Ok(());
        };
        self.wait_at_stub();
        self.push_prelude(class)
    }

    /// Holds back the frame that was just pushed. At its stub it has no handlers, and is in no backtrace.
    pub(crate) fn wait_at_stub(&mut self) {
        let top = &mut self.threads.stack.top;
        top.ip = self.context.code.method_at(top.ip).id().stub();
    }

    /// Has `class` initialised before the latest activation goes on. A failure pops that.
    pub(crate) fn push_prelude(&mut self, class: ClassId) -> Result<(), Stop> {
        self.push_activation(Activation::Prelude { class }).inspect_err(|_| self.threads.stack.pop_activation())
    }

    /// Returns from the native at the top of the stack, if `value` is of the type that it declares.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn return_from_native(&mut self, value: Value, declared: ValueType) -> Result<(), Stop> {
        let bits = self.check(value, declared)?;
        self.handles.locals.clear();
        self.threads.stack.pop_frame(declared.kind, bits, &self.context.code);
        Ok(())
    }
}
