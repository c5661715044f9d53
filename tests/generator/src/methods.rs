//! The outline of a method: its parameters, its locals and how much it does.

use crate::body::{Body, Dialect};
use crate::types::Type;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// An accessor or a small function, of the kind that gets inlined.
    Tiny,
    /// A few straight steps.
    Short,
    /// Up to this many steps of any kind.
    Steps(u32),
}

impl Body<'_> {
    /// Writes all of a method, and gives its parameters.
    pub fn write_method(&mut self, receiver: Option<Type>, size: Size) -> Vec<Type> {
        let parameters =
            Vec::from_iter((0..self.rng.u32(..if size == Size::Tiny { 4 } else { 6 })).map(|_| self.any_type()));
        for value in receiver.iter().chain(&parameters) {
            let slot = self.reserve(value.slots() as u16);
            self.frame.locals.set(slot, *value);
        }
        let spare = self.rng.u16(1..6);
        self.free = 0..self.reserve(spare) + spare;
        let like_a_parameter = self.rng.choice(parameters.iter().copied()).filter(|_| self.rng.bool());
        self.result = (!self.one_in(8)).then(|| like_a_parameter.unwrap_or_else(|| self.any_type()));
        self.new_line();
        match size {
            Size::Tiny => self.tiny_body(),
            Size::Short => {
                let steps = self.rng.u32(..4);
                self.steps(steps);
            }
            Size::Steps(steps) => self.long_body(steps),
        }
        self.leave_method();
        parameters
    }

    fn tiny_body(&mut self) {
        if self.one_in(4) {
            let opcode = self.condition(0);
            let rest = self.target_like_here();
            self.code.branch(opcode, rest.label);
            self.tiny_result();
            self.leave_method();
            self.place(&rest);
        }
        match self.rng.u32(..if self.result.is_some() { 8 } else { 3 }) {
            0 => self.increment(),
            1 => self.update_in_place(),
            2 if let Some(statement) = self.choose(|operation| operation.output.is_none()) => {
                self.apply(&statement, 0, 0)
            }
            3 => self.assign(),
            _ => {}
        }
        self.tiny_result();
    }

    fn tiny_result(&mut self) {
        let (Some(result), depth) = (self.result, self.one_in(3).into()) else { return };
        match self.choose(|operation| operation.output == Some(result)) {
            Some(operation) if !self.one_in(4) => self.apply(&operation, 0, depth),
            _ => self.value(result, 1),
        }
    }

    fn long_body(&mut self, most_steps: u32) {
        // Some methods work on locals on both sides of the last that a byte can name.
        if self.one_in(12) {
            let first = self.reserve(0);
            self.reserve(262 - first);
            for (slot, _) in self.frame.locals.values() {
                self.load(slot);
                self.store(251 + slot % 10);
            }
            self.free = 251..262;
        } else if self.dialect == Dialect::Inferred {
            // HotSpot loses a reference parameter whose local holds a number at another call of a subroutine.
            let count = self.free.end;
            let first = self.reserve(count);
            for (slot, _) in self.frame.locals.values() {
                self.load(slot);
                self.store(first + slot);
            }
            self.free = first..first + count;
        }
        let fuel = self.reserve(1);
        self.int(6);
        self.store(fuel);
        self.fuel = Some(fuel);
        let steps = self.rng.u32(1..=most_steps);
        if self.one_in(3) {
            self.protected(steps);
            self.steps(4);
        } else {
            self.steps(steps);
        }
    }
}
