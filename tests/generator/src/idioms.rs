//! Sequences that compilers emit and chance would not. They are what a translator joins into single instructions.

use kvm_classfile::opcode::{I2B, I2S};

use crate::body::Body;
use crate::operations::{Input, Operation};
use crate::types::{NUMBERS, Type};

impl Body<'_> {
    /// An operation whose first input and result are both a `wanted`.
    pub fn update_of(&mut self, wanted: Type) -> Option<Operation> {
        self.choose(|it| it.output == Some(wanted) && it.inputs.first() == Some(&Input::Any(wanted)))
    }

    /// `place += value` and the like, on a field or an element. Its old or new value may stay on the stack.
    pub fn update_in_place(&mut self) {
        let is_number = |it: &Operation| it.output.is_some_and(|output| NUMBERS.contains(&output));
        let Some(read) = self.choose(|it| is_number(it) && it.reads_place()) else { return };
        let (Some(write), Some(number)) = (read.write_back(), read.output) else { return };
        let (address, kept) = (read.inputs.len(), self.rng.u32(..6));
        let depth = self.one_in(3).into();
        read.inputs.iter().for_each(|&input| self.input(input, depth));
        self.duplicate(address, 0);
        self.apply(&read, address, 0);
        if kept == 0 {
            self.duplicate(number.slots(), address);
        }
        if let Some(update) = self.update_of(number) {
            self.apply(&update, 1, depth);
        }
        if number == Type::Int && self.one_in(4) {
            self.code.op(self.rng.u8(I2B..=I2S));
        }
        if kept == 1 {
            self.duplicate(number.slots(), address);
        }
        self.apply(&write, address + 1, 0);
    }

    /// `array[cursor++]` and `array[++cursor]`, read or written.
    pub fn use_cursor(&mut self) {
        let (cursor, start) = (self.reserve(1), self.rng.i32(1..3));
        self.int(start);
        self.store(cursor);
        for _ in 0..self.rng.u32(1..3) {
            let Some(access) = self.choose(|it| it.inputs.get(1) == Some(&Input::Index)) else { break };
            let (stride, is_before) = (self.pick(&[1, 1, -1]), self.one_in(3));
            self.input(access.inputs[0], 1);
            if is_before {
                self.add_to_local(cursor, stride);
            }
            self.load(cursor);
            if !is_before {
                self.add_to_local(cursor, stride);
            }
            self.apply(&access, 2, 1);
        }
        self.load(cursor);
        self.frame.locals.set(cursor, Type::Top);
    }

    /// Operations of which each takes the result of the one before, as `a * b + c` and `this.items[i].size` do.
    pub fn chain(&mut self) {
        let mut result = self.any_type();
        self.simple_value(result);
        for _ in 0..self.rng.u32(2..5) {
            let follows = |it: &Operation| matches!(it.inputs.first(), Some(&Input::Any(first)) if result.fits(first));
            let Some(next) = self.choose(|it| follows(it) && it.output.is_some()) else { break };
            self.apply(&next, 1, 0);
            result = next.output.unwrap_or(result);
        }
        self.consume();
    }
}
