//! Code that pushes one value, and leaves the stack beneath it alone.

use kvm_classfile::opcode::*;
use kvm_classfile::{Constant, InvokeKind};

use crate::body::Body;
use crate::operations::{ARRAYS, Action, Input, Operation};
use crate::types::{CELL, GENERATED, NUMBERS, OBJECT, OBJECTS, STRING, THROWABLE, Type};

impl Body<'_> {
    pub fn any_type(&mut self) -> Type {
        match self.rng.u32(..16) {
            0..5 => Type::Int,
            5..11 => self.pick(&NUMBERS),
            11..14 => self.pick(&[CELL, CELL, OBJECT, STRING, OBJECTS, Type::Class("[I")]),
            _ => Type::Class(self.pick(&ARRAYS).0),
        }
    }

    /// Small numbers, the edges of every width that an operand could be packed into, and anything at all.
    pub fn any_long(&mut self, bits: u32) -> i64 {
        let sign = if self.one_in(3) { -1 } else { 1 };
        match self.rng.u32(..8) {
            0..3 => self.rng.i64(..9).rem_euclid(9) * sign,
            3 => self.rng.i64(-70..300),
            4 | 5 => (1i64 << self.pick(&[7, 8, 15, 16, 31, 32, bits - 1]))
                .wrapping_mul(sign)
                .wrapping_add(self.rng.i64(-1..2)),
            6 => (1i64 << self.rng.u32(..bits)).wrapping_mul(sign),
            _ => self.rng.i64(..),
        }
    }

    fn any_double(&mut self) -> f64 {
        const EDGES: [f64; 10] = [0.0, -0.0, 1.0, -1.0, f64::NAN, f64::INFINITY, -f64::INFINITY, 1e-44, 5e-324, 3e38];
        if self.one_in(4) { self.pick(&EDGES) } else { self.any_long(64) as f64 / self.pick(&[1.0, 1.0, 2.0, 10.0]) }
    }

    pub fn int(&mut self, value: i32) {
        match i8::try_from(value) {
            Ok(byte) if !(-1..=5).contains(&byte) => self.code.raw(&[BIPUSH, byte as u8]),
            _ => self.code.int(value),
        };
        self.push(Type::Int);
    }

    pub fn constant(&mut self, wanted: Type) {
        let (long, double, short_form) = (self.any_long(64), self.any_double(), self.one_in(5));
        let (text, small) = (self.pick(&["text", "other text", "more"]), self.rng.u8(..2));
        match wanted {
            Type::Int => {
                let value = self.any_long(32);
                return self.int(value as i32);
            }
            Type::Long if short_form => self.code.op(LCONST_0 + small),
            Type::Float if short_form => self.code.op(FCONST_0 + small * self.rng.u8(1..3)),
            Type::Double if short_form => self.code.op(DCONST_0 + small),
            Type::Long => self.code.constant(Constant::Long(long)),
            Type::Float => self.code.constant(Constant::Float((double as f32).to_bits())),
            Type::Double => self.code.constant(Constant::Double(double.to_bits())),
            _ if self.one_in(if wanted == OBJECT { 6 } else { 60 }) => self.code.op(ACONST_NULL),
            OBJECT | STRING if wanted == STRING || short_form => self.code.constant(Constant::String(text.as_bytes())),
            OBJECT | CELL => self.code.field(GETSTATIC, b"Support", b"cell", b"LCell;"),
            THROWABLE => self.code.invoke(InvokeKind::Static, b"Support", b"failure", b"()Ljava/lang/Throwable;"),
            Type::Class(own) if own.starts_with(GENERATED) => {
                self.code.field(GETSTATIC, own.as_bytes(), b"self", wanted.descriptor().as_bytes())
            }
            _ => {
                let (class, name, _) = ARRAYS.iter().find(|array| Type::Class(array.0) == wanted).expect("an array");
                self.code.field(GETSTATIC, b"Support", name.as_bytes(), class.as_bytes())
            }
        };
        self.push(wanted);
    }

    /// A free local that holds a `wanted`.
    pub fn local_of(&mut self, wanted: Type) -> Option<u16> {
        let values = self.frame.locals.values().filter(|&(slot, held)| held.fits(wanted) && self.is_free(slot, held));
        let slots = values.map(|(slot, _)| slot).collect::<Vec<_>>();
        self.rng.choice(slots)
    }

    fn index_local(&mut self) -> Option<u16> {
        let slots = self.indices.iter().copied().filter(|&slot| self.frame.locals.get(slot) == Type::Int);
        self.rng.choice(Vec::from_iter(slots))
    }

    /// A local or a constant.
    pub fn simple_value(&mut self, wanted: Type) {
        let index = self.index_local().filter(|_| wanted == Type::Int && self.one_in(3));
        match index.or_else(|| self.local_of(wanted)) {
            Some(slot) if !self.one_in(if self.fuel.is_some() { 3 } else { 5 }) => self.load(slot),
            _ => self.constant(wanted),
        }
    }

    /// An expression, `depth` operations deep at most.
    pub fn value(&mut self, wanted: Type, depth: u32) {
        let Some(depth) = depth.checked_sub(1) else { return self.simple_value(wanted) };
        match self.rng.u32(..20) {
            0..8 => self.simple_value(wanted),
            8 => self.conditional(wanted, depth),
            9 | 10 => {
                // What is on the stack already must not change with the local that it came from.
                self.value(wanted, depth);
                if self.rng.bool() { self.increment() } else { self.copy_to_local() }
            }
            11 | 12 if CELL.fits(wanted) => self.new_cell(depth),
            _ => match self.choose(|operation| operation.output.is_some_and(|output| output.fits(wanted))) {
                Some(operation) => self.apply(&operation, 0, depth),
                None => self.simple_value(wanted),
            },
        }
    }

    pub fn choose(&mut self, suits: impl Fn(&Operation) -> bool) -> Option<Operation> {
        let mut suitable = self.operations.iter().filter(|operation| suits(operation));
        let total = suitable.clone().map(|operation| operation.weight).sum::<u32>();
        let (chosen, mut passed) = (self.rng.u32(..total.max(1)), 0);
        let is_chosen = |operation: &&Operation| {
            passed += operation.weight;
            passed > chosen
        };
        suitable.find(is_chosen).cloned()
    }

    /// Does an operation whose first `ready` inputs are on the stack.
    pub fn apply(&mut self, operation: &Operation, ready: usize, depth: u32) {
        operation.inputs[ready..].iter().for_each(|&input| self.input(input, depth));
        self.new_line();
        operation.action.emit(&mut self.code);
        self.headroom(matches!(&operation.action, Action::Bytes(bytes) if bytes[0] == DUP).into());
        self.pop(operation.inputs.len());
        operation.output.into_iter().for_each(|output| self.push(output));
    }

    pub fn input(&mut self, input: Input, depth: u32) {
        let is_risky = self.one_in(25);
        match input {
            Input::Any(wanted) | Input::Divisor(wanted @ (Type::Float | Type::Double)) => self.value(wanted, depth),
            Input::Divisor(wanted) if is_risky => self.value(wanted, depth),
            Input::Divisor(wanted) if self.rng.bool() => self.constant(wanted),
            Input::Divisor(Type::Int) => self.masked(IOR, 1, depth),
            Input::Divisor(long) => {
                self.value(long, depth);
                self.code.op(LCONST_0 + 1).op(LOR);
                self.headroom(2);
            }
            Input::Index if is_risky => self.value(Type::Int, depth),
            Input::Index if let Some(slot) = self.index_local().filter(|_| !self.one_in(4)) => {
                self.load(slot);
                if self.one_in(5) {
                    let (offset, opcode) = (self.rng.i32(1..3), self.pick(&[IADD, IADD, ISUB, IXOR, ISHR]));
                    self.int(offset);
                    self.code.op(opcode);
                    self.pop(1);
                }
            }
            Input::Index if self.rng.bool() => self.masked(IAND, 3, depth),
            Input::Length if is_risky => self.masked(IREM, 9, depth),
            Input::Index | Input::Length => {
                let number = self.rng.i32(0..4) + if input == Input::Length { 4 } else { 0 };
                self.int(number);
            }
        }
    }

    /// An `int` expression, combined with a constant.
    pub fn masked(&mut self, opcode: u8, mask: i32, depth: u32) {
        self.value(Type::Int, depth);
        self.int(mask);
        self.code.op(opcode);
        self.pop(1);
    }

    /// `condition ? a : b`.
    fn conditional(&mut self, wanted: Type, depth: u32) {
        let opcode = self.condition(depth);
        let otherwise = self.target_like_here();
        self.code.branch(opcode, otherwise.label);
        self.value(wanted, depth);
        self.pop(1);
        self.push(wanted);
        let end = self.target_like_here();
        self.jump(&end);
        self.place(&otherwise);
        self.value(wanted, depth);
        self.fall_into(&end);
    }

    /// An object that stays uninitialised while its arguments branch and allocate.
    fn new_cell(&mut self, depth: u32) {
        let object = Type::Uninitialized(self.code.offset() as u16);
        self.code.class_op(NEW, b"Cell").op(DUP);
        self.push(object);
        self.push(object);
        let (descriptor, parameters) = match self.rng.u32(..8) {
            0..3 => ("()V", &[][..]),
            3 => ("(I)V", &[Type::Int][..]),
            _ => ("(IJLjava/lang/Object;)V", &[Type::Int, Type::Long, OBJECT][..]),
        };
        parameters.iter().for_each(|&parameter| self.value(parameter, depth));
        self.code.invoke(InvokeKind::Special, b"Cell", b"<init>", descriptor.as_bytes());
        self.pop(parameters.len() + 2);
        self.push(CELL);
    }
}
