//! Straight-line code that works on whatever the stack holds.

use kvm_classfile::InvokeKind;
use kvm_classfile::opcode::*;

use crate::body::Body;
use crate::operations::{Input, Operation};
use crate::types::{OBJECT, Type};

/// Above this many values, the stack is made to shrink.
const CROWDED: usize = 7;

/// Each copying instruction, the slots that it copies, and the slots that the copy goes beneath.
const COPIES: [(u8, usize, usize); 6] =
    [(DUP, 1, 0), (DUP_X1, 1, 1), (DUP_X2, 1, 2), (DUP2, 2, 0), (DUP2_X1, 2, 1), (DUP2_X2, 2, 2)];

impl Body<'_> {
    pub fn straight_step(&mut self) {
        let depth = self.frame.stack.len();
        match self.rng.u32(..24) {
            _ if depth > CROWDED => self.consume(),
            0..4 if depth > 0 => self.consume(),
            4..8 if depth > 0 => self.shuffle(),
            8 => self.increment(),
            9..12 => {
                let wanted = self.any_type();
                self.value(wanted, 2);
            }
            12 | 13 => self.assign(),
            14 | 15 => self.update_in_place(),
            16 => self.use_cursor(),
            17 => self.chain(),
            _ => self.operate(),
        }
    }

    /// An operation that takes as many of its inputs as it can from the stack.
    fn operate(&mut self) {
        let stack = self.frame.stack.clone();
        let ready = |operation: &Operation| {
            let is_ready = |&count: &usize| {
                let mut pairs = stack[stack.len() - count..].iter().zip(&operation.inputs);
                pairs.all(|(held, input)| matches!(*input, Input::Any(wanted) if held.fits(wanted)))
            };
            (0..=operation.inputs.len().min(stack.len())).rfind(is_ready).unwrap_or(0)
        };
        let least = self.rng.usize(..3);
        if let Some(operation) = self.choose(|operation| ready(operation) >= least) {
            self.apply(&operation, ready(&operation), 1);
        }
    }

    /// `local = expression`, often with the local as its first operand.
    pub fn assign(&mut self) {
        let wanted = self.any_type();
        let update = self.update_of(wanted);
        match (self.local_of(wanted), update) {
            (Some(slot), Some(update)) if self.frame.locals.get(slot) == wanted => {
                self.load(slot);
                self.apply(&update, 1, 2);
                if self.may_store(slot, wanted) { self.store(slot) } else { self.show() }
            }
            _ => {
                self.value(wanted, 3);
                self.consume();
            }
        }
    }

    /// Where the top of the stack can be stored. A local of its type is likelier.
    fn destination(&mut self) -> Option<u16> {
        let value = *self.frame.stack.last()?;
        let anywhere = self.rng.u16(self.free.clone());
        let slot = self.local_of(value).filter(|_| self.rng.bool()).unwrap_or(anywhere);
        self.may_store(slot, value).then_some(slot)
    }

    pub fn consume(&mut self) {
        match self.destination() {
            _ if self.one_in(8) => {
                let slots = self.pop(1)[0].slots();
                let takes_two = slots == 1 && self.values_in(0, 1).is_some() && self.rng.bool();
                self.pop(takes_two.into());
                self.code.op(if slots == 2 || takes_two { POP2 } else { POP });
            }
            Some(slot) if !self.one_in(4) => self.store(slot),
            _ => self.show(),
        }
    }

    /// Pops a value into the hash that is compared.
    pub fn show(&mut self) {
        let value = self.pop(1)[0];
        let descriptor = format!("({})V", if value.fits(OBJECT) { OBJECT } else { value }.descriptor());
        self.code.invoke(InvokeKind::Static, b"Support", b"see", descriptor.as_bytes());
    }

    pub fn copy_to_local(&mut self) {
        if let (Some(slot), Some(&value)) = (self.destination(), self.frame.stack.last()) {
            self.code.op(if value.slots() == 2 { DUP2 } else { DUP });
            self.push(value);
            self.store(slot);
        }
    }

    pub fn increment(&mut self) {
        if let Some(slot) = self.local_of(Type::Int) {
            let amount = self.any_long(16) as i16;
            self.add_to_local(slot, amount);
        }
    }

    pub fn add_to_local(&mut self, slot: u16, amount: i16) {
        match (u8::try_from(slot), i8::try_from(amount)) {
            (Ok(slot), Ok(amount)) => self.code.raw(&[IINC, slot, amount as u8]),
            _ => self.code.op(WIDE).op_u16(IINC, slot).raw(&amount.to_be_bytes()),
        };
    }

    /// How many whole values fill `slots` slots, beneath the top `above` values.
    fn values_in(&self, above: usize, slots: usize) -> Option<usize> {
        let below = &self.frame.stack[..self.frame.stack.len() - above];
        (0..=below.len())
            .find(|count| below.iter().rev().take(*count).map(|value| value.slots()).sum::<usize>() == slots)
    }

    fn shuffle(&mut self) {
        let height = self.frame.stack.len();
        if self.one_in(4) && self.values_in(0, 2) == Some(2) {
            self.code.op(SWAP);
            self.frame.stack.swap(height - 1, height - 2);
        } else {
            let (_, copied, skipped) = self.pick(&COPIES);
            self.duplicate(copied, skipped);
        }
    }

    /// Copies the top slots to beneath the next ones, if an instruction does that and it splits no value.
    pub fn duplicate(&mut self, copied: usize, skipped: usize) {
        let height = self.frame.stack.len();
        if let Some(&(opcode, ..)) = COPIES.iter().find(|copy| (copy.1, copy.2) == (copied, skipped))
            && let Some(copied) = self.values_in(0, copied)
            && let Some(skipped) = self.values_in(copied, skipped)
        {
            self.code.op(opcode);
            let (copy, place) = (self.frame.stack[height - copied..].to_vec(), height - copied - skipped);
            self.frame.stack.splice(place..place, copy);
            self.headroom(0);
        }
    }
}
