//! The types of the locals and the operand stack at one instruction, and checked access to them.

use alloc::string::String;
use alloc::vec::Vec;

use kvm_classfile::{MethodFlags, ValueKind};

use crate::error::{Checked, Failure, require};
use crate::solver::Verifier;
use crate::types::Type;
use crate::{Kind, Reason};

#[derive(Default)]
pub(crate) struct Frame {
    /// Locals past the end are `Top`, so that a large `max_locals` costs nothing.
    pub locals: Vec<Type>,
    pub stack: Vec<Type>,
    /// In a constructor: no other constructor has been called yet.
    pub this_is_uninitialized: bool,
}

impl Frame {
    pub fn local(&self, index: usize) -> Type {
        self.locals.get(index).copied().unwrap_or(Type::Top)
    }
}

/// Appends the one or two slots of a value.
pub(crate) fn append(slots: &mut Vec<Type>, value: Type) {
    slots.push(value);
    if let Some(tail) = value.tail() {
        slots.push(tail);
    }
}

impl Verifier<'_> {
    /// The frame on entry to the method.
    pub fn initial_frame(&mut self) -> Checked<Frame> {
        let mut frame = Frame::default();
        if !self.method.flags().contains(MethodFlags::STATIC) {
            frame.this_is_uninitialized = self.method.name() == b"<init>" && self.this != Type::OBJECT;
            frame.locals.push(if frame.this_is_uninitialized { Type::UninitializedThis } else { self.this });
        }
        for parameter in self.method.method_type().parameters() {
            append(&mut frame.locals, self.types.of_field(parameter)?);
        }
        Ok(frame)
    }

    pub fn push(&mut self, value: Type) -> Checked {
        append(&mut self.frame.stack, value);
        self.check_depth()
    }

    pub fn check_depth(&self) -> Checked {
        require!(self.frame.stack.len() <= self.code.max_stack().into(), Reason::Overflow);
        Ok(())
    }

    /// Pops one value, of one or two slots.
    pub fn pop_any(&mut self) -> Checked<Type> {
        loop {
            match self.frame.stack.pop() {
                None => return Err(Reason::Underflow.into()),
                Some(Type::LongTail | Type::DoubleTail) => {}
                Some(value) => return Ok(value),
            }
        }
    }

    /// Pops a value that can be used as `expected`, and gives its own type.
    pub fn pop(&mut self, expected: Type) -> Checked<Type> {
        let found = self.pop_any()?;
        self.expect(found, expected)?;
        Ok(found)
    }

    pub fn expect(&mut self, found: Type, expected: Type) -> Checked {
        require!(self.types.is_assignable(found, expected)?, self.bad_operand(&self.types.describe(expected), found));
        Ok(())
    }

    /// Pops a value that passes a test, which `expected` describes.
    pub fn pop_if(&mut self, expected: &str, test: fn(Type) -> bool) -> Checked<Type> {
        let found = self.pop_any()?;
        require!(test(found), self.bad_operand(expected, found));
        Ok(found)
    }

    #[cold]
    pub fn bad_operand(&self, expected: &str, found: Type) -> Failure {
        Reason::Operand { expected: expected.into(), found: self.types.describe(found) }.into()
    }

    #[cold]
    pub fn bad_local(&self, local: u16, expected: String) -> Failure {
        Reason::Local { local, expected, found: self.types.describe(self.frame.local(local.into())) }.into()
    }

    pub fn check_local_index(&self, kind: ValueKind, local: u16) -> Checked {
        require!(usize::from(local) + kind.slots() <= self.code.max_locals().into(), Reason::LocalIndex(local));
        Ok(())
    }

    pub fn read_local(&self, kind: ValueKind, local: u16) -> Checked<Type> {
        self.check_local_index(kind, local)?;
        let found = self.frame.local(local.into());
        if kind == ValueKind::Reference {
            require!(found.kind() == Kind::Reference, self.bad_local(local, "a reference".into()));
        } else {
            require!(found == Type::of_kind(kind), self.bad_local(local, self.types.describe(Type::of_kind(kind))));
        }
        Ok(found)
    }

    pub fn write_local(&mut self, local: u16, value: Type) -> Checked {
        let first = usize::from(local);
        if self.frame.local(first) == value {
            return Ok(());
        }
        let last = first + usize::from(value.tail().is_some());
        let locals = &mut self.frame.locals;
        if locals.len() <= last {
            self.types.charge(last - locals.len())?;
            locals.resize(last + 1, Type::Top);
        }
        // Overwriting half of a long or double spoils the other half.
        if locals[first].kind() == Kind::WideTail {
            locals[first - 1] = Type::Top;
        }
        if locals[last].kind() == Kind::Wide {
            locals[last + 1] = Type::Top;
        }
        locals[last] = value.tail().unwrap_or(value);
        locals[first] = value;
        self.locals_changed = true;
        Ok(())
    }

    /// Changes the type of every copy of an uninitialised object.
    pub fn replace(&mut self, old: Type, new: Type) -> Checked {
        let Frame { locals, stack, .. } = &mut self.frame;
        self.locals_changed |= locals.contains(&old);
        locals.iter_mut().chain(stack.iter_mut()).filter(|slot| **slot == old).for_each(|slot| *slot = new);
        self.types.charge(locals.len() + stack.len())
    }

    /// Checks that the top `slots` slots are whole, usable values, and gives the position of the lowest.
    pub fn whole_values(&self, slots: usize) -> Checked<usize> {
        let stack = &self.frame.stack;
        let Some(base) = stack.len().checked_sub(slots) else { return Err(Reason::Underflow.into()) };
        require!(stack[base].kind() != Kind::WideTail && !stack[base..].contains(&Type::Top), Reason::SplitValue);
        Ok(base)
    }
}
