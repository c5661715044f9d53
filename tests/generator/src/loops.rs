//! `for` loops as compilers write them, with the test at the top or at the bottom.

use kvm_classfile::opcode::*;

use crate::body::{Body, Region, Target};
use crate::operations::ARRAYS;
use crate::types::Type;

/// Relations, in the order of their branch instructions. Opposites differ in the lowest bit.
const NOT_EQUAL: u8 = 1;
const LESS: u8 = 2;
const AT_LEAST: u8 = 3;
const GREATER: u8 = 4;
const AT_MOST: u8 = 5;

/// What the counter is compared with.
#[derive(Clone, Copy)]
enum Bound {
    Constant(i32),
    Local(u16),
    /// That of the array in this local, and the instruction that reads it.
    Length(u16, u8),
}

struct Counter {
    slot: u16,
    stride: i32,
    bound: Bound,
    /// What holds between the counter and the bound while the loop goes on.
    relation: u8,
    is_second_operand: bool,
}

impl Body<'_> {
    pub fn counted_loop(&mut self, steps: u32) {
        let outer_indices = self.indices.len();
        let counter = self.start_counter();
        let (top, test) = (self.target_like_here(), self.code.label());
        let (test, is_test_first) = (Target { label: test, ..top.clone() }, !self.one_in(3));
        if !is_test_first {
            self.jump(&test);
        }
        self.place(&top);
        if is_test_first {
            self.compare(&counter, counter.relation ^ 1, &test);
        }
        self.within(Region::default(), |body| {
            body.push_current(&counter);
            body.steps(steps);
        });
        self.coerce(&top.frame);
        self.add_to_local(counter.slot, counter.stride as i16);
        if is_test_first {
            self.jump(&top);
            self.place(&test);
        } else {
            self.place(&test);
            self.compare(&counter, counter.relation, &top);
        }
        if self.one_in(3) {
            self.load(counter.slot);
        }
        self.indices.truncate(outer_indices);
        self.frame.locals.set(counter.slot, Type::Top);
        if let Bound::Local(slot) | Bound::Length(slot, _) = counter.bound {
            self.frame.locals.set(slot, Type::Top);
        }
    }

    /// Sets the locals of a loop that runs a few times at most.
    fn start_counter(&mut self) -> Counter {
        let (slot, rounds, mut stride) = (self.reserve(1), self.rng.i32(0..4), self.pick(&[1, 1, 1, -1, -1, 3]));
        let mut start = match stride {
            _ if self.one_in(4) => self.pick(&[-2, 32766, i32::MAX - 9]),
            -1 => rounds,
            _ => self.rng.i32(0..2),
        };
        let (strict, loose) = if stride > 0 { (LESS, AT_MOST) } else { (GREATER, AT_LEAST) };
        let mut relation = self.pick(&[strict, strict, strict, loose, NOT_EQUAL]);
        let end = start + (rounds - i32::from(relation == loose)) * stride;
        let bound = match self.rng.u32(..3) {
            0 => Bound::Constant(end),
            1 => {
                self.int(end);
                Bound::Local(self.store_apart())
            }
            _ => {
                let (class, _, load) = self.pick(&ARRAYS);
                (start, stride, relation) = (self.rng.i32(0..3), 1, LESS);
                self.simple_value(Type::Class(class));
                Bound::Length(self.store_apart(), load)
            }
        };
        self.int(start);
        self.store(slot);
        if (0..4).contains(&start) && stride != 3 {
            self.indices.push(slot);
        }
        Counter { slot, stride, bound, relation, is_second_operand: self.one_in(6) }
    }

    /// Stores the top of the stack in a local that nothing else uses.
    fn store_apart(&mut self) -> u16 {
        let slot = self.reserve(1);
        self.store(slot);
        slot
    }

    /// Pushes the counter, or the element that it has come to.
    fn push_current(&mut self, counter: &Counter) {
        let Bound::Length(slot, load) = counter.bound else { return self.load(counter.slot) };
        self.load(slot);
        self.load(counter.slot);
        let array = self.pop(2)[0];
        self.code.op(load);
        self.push(array.element());
    }

    fn compare(&mut self, counter: &Counter, relation: u8, target: &Target) {
        if !counter.is_second_operand {
            self.load(counter.slot);
        }
        match counter.bound {
            Bound::Constant(0) if !counter.is_second_operand => {
                self.pop(1);
                self.code.branch(IFEQ + relation, target.label);
                return;
            }
            Bound::Constant(end) => self.int(end),
            Bound::Local(slot) => self.load(slot),
            Bound::Length(slot, _) => {
                self.load(slot);
                self.new_line();
                self.code.op(ARRAYLENGTH);
            }
        }
        let is_mirrored = counter.is_second_operand && relation > NOT_EQUAL;
        if counter.is_second_operand {
            self.load(counter.slot);
        }
        self.pop(2);
        self.code.branch(IF_ICMPEQ + if is_mirrored { relation ^ (LESS ^ GREATER) } else { relation }, target.label);
    }
}
