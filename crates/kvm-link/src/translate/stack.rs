//! The operand stack during translation.
//!
//! Each value has a *home*, the slot for its depth, but need not be there yet. It may be a constant, or still be in a
//! local, or in the home of a deeper value. It is *settled* in its home before its source is overwritten, and before
//! control can go elsewhere.

use alloc::vec::Vec;

use kvm_image::isa::{Instruction, Op, View, view};
use kvm_image::{Full, ValueKind};

use super::{Translator, reserved};

/// The most values that wait to be settled, which bounds the search for those that a store would overwrite.
const MOST_UNSETTLED: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Slot(u32),
    Constant(u64),
}

/// What is known about a value besides its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    Nothing,
    NotNull,
    /// It is in the range of the type with this descriptor.
    Fits(u8),
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    pub source: Source,
    pub kind: ValueKind,
    pub fact: Fact,
    pub home: u32,
}

impl Value {
    /// Its value, if it is a constant that an `Imm` operation can hold.
    pub fn immediate(self) -> Option<i32> {
        match (self.source, self.kind.slots()) {
            (Source::Constant(bits), 1) => Some(bits as i32),
            (Source::Constant(bits), _) => i32::try_from(bits as i64).ok(),
            (Source::Slot(_), _) => None,
        }
    }

    fn slots(self) -> u32 {
        self.kind.slots().into()
    }

    /// Whether it is read from any of the `count` slots from `first` on.
    fn reads(self, first: u32, count: u32) -> bool {
        matches!(self.source, Source::Slot(slot) if slot < first.saturating_add(count) && first < slot + self.slots())
    }
}

pub(super) struct Stack {
    pub values: Vec<Value>,
    /// The home of the next value.
    pub top: u32,
    /// Values before this one are settled.
    settled: usize,
    /// Popped values stay references up to this slot until the instruction that takes them has been emitted.
    popped_top: u32,
}

impl Stack {
    pub fn new(base: u32, max_stack: u16) -> Result<Self, Full> {
        // A branch pushes the zero that it compares with, and `swap` a copy.
        Ok(Self { values: reserved(usize::from(max_stack) + 1)?, top: base, settled: 0, popped_top: base })
    }
}

impl Translator<'_, '_> {
    /// Forgets the values that have been popped.
    pub(super) fn release_popped(&mut self) {
        for slot in self.stack.top..core::mem::replace(&mut self.stack.popped_top, self.stack.top) {
            self.code.set_reference(slot, false);
        }
    }

    /// Lets the next instruction use the slots up to `end`, as it does those of popped values.
    pub(super) fn use_spare_slots(&mut self, end: u32) {
        self.stack.popped_top = self.stack.popped_top.max(end);
        self.code.use_slots(end);
    }

    /// Prepares for the next bytecode.
    pub(super) fn begin_instruction(&mut self) -> Result<(), Full> {
        self.release_popped();
        self.settle_below(self.stack.values.len().saturating_sub(MOST_UNSETTLED));
        if self.code.is_incomplete { Err(Full) } else { Ok(()) }
    }

    #[inline(never)]
    pub(super) fn push(&mut self, source: Source, kind: ValueKind, fact: Fact) {
        let value = Value { source, kind, fact, home: self.stack.top };
        self.stack.values.push(value);
        self.stack.top += value.slots();
        self.use_spare_slots(self.stack.top);
    }

    /// Puts back a value that was popped only on another path.
    pub(super) fn push_again(&mut self, value: Value) {
        self.push(value.source, value.kind, value.fact);
        if value.source == Source::Slot(value.home) {
            self.code.note_write(value.home, value.kind);
        }
    }

    pub(super) fn push_constant(&mut self, kind: ValueKind, bits: u64) {
        self.release_popped();
        self.push(Source::Constant(bits), kind, Fact::Nothing);
    }

    #[inline(never)]
    pub(super) fn pop(&mut self) -> Value {
        let value = self.stack.values.pop().expect("verified");
        self.stack.top = value.home;
        self.stack.settled = self.stack.settled.min(self.stack.values.len());
        value
    }

    pub(super) fn drop_slots(&mut self, count: u32) {
        let top = self.stack.top - count;
        while self.stack.top > top {
            self.pop();
        }
    }

    /// Emits an instruction whose output is the next home, `self.stack.top`, and pushes the result, if there is one.
    #[inline(always)]
    pub(super) fn produce(&mut self, op: Op, operands: impl View, kind: ValueKind, fact: Fact) {
        self.produce_words(op, op.words(operands).as_ref(), kind, fact);
    }

    /// The same for a result that is an object.
    #[inline(always)]
    pub(super) fn produce_object(&mut self, op: Op, operands: impl View) {
        self.produce(op, operands, ValueKind::Reference, Fact::NotNull);
    }

    /// The one copy that all views share.
    #[inline(never)]
    fn produce_words(&mut self, op: Op, words: &[u32], kind: ValueKind, fact: Fact) {
        self.code.append(Instruction::from_words(op, words), kind);
        if kind != ValueKind::Void {
            self.push(Source::Slot(self.stack.top), kind, fact);
        }
        self.release_popped();
    }

    /// Replaces the top value with the result of `op`.
    pub(super) fn unary(&mut self, op: Op, kind: ValueKind) {
        let value = self.pop();
        let a = self.slot_of(value);
        self.produce(op, view::Unary { dst: self.stack.top, a }, kind, Fact::Nothing);
    }

    /// Replaces the top two values with the result of `op`.
    pub(super) fn binary(&mut self, op: Op, kind: ValueKind, fact: Fact) {
        let (b, a) = (self.pop(), self.pop());
        let (a, b) = (self.slot_of(a), self.slot_of(b));
        self.produce(op, view::Binary { dst: self.stack.top, a, b }, kind, fact);
    }

    /// A slot that has `value`. A constant is put in its home.
    #[inline(never)]
    pub(super) fn slot_of(&mut self, value: Value) -> u32 {
        match value.source {
            Source::Slot(slot) => slot,
            Source::Constant(_) => {
                self.copy(value, value.home);
                value.home
            }
        }
    }

    /// Emits what copies `value` to the slot `dst`.
    #[inline(never)]
    pub(super) fn copy(&mut self, value: Value, dst: u32) {
        let instruction = match (value.source, value.slots()) {
            (Source::Slot(a), _) if a == dst => return,
            (Source::Slot(a), slots) => {
                Instruction::new(if slots == 2 { Op::MoveLong } else { Op::Move }, view::Unary { dst, a })
            }
            (Source::Constant(bits), 2) => {
                let op = if value.kind == ValueKind::Long { Op::ConstLong } else { Op::ConstDouble };
                Instruction::new(op, view::LongConstant { dst, low: bits as u32, high: (bits >> 32) as u32 })
            }
            (Source::Constant(bits), _) => Instruction::new(Op::Const, view::Constant { dst, value: bits as u32 }),
        };
        self.code.append(instruction, value.kind);
    }

    /// Puts a value that has been popped in `slot`, by the instruction that made it if it can.
    pub(super) fn transfer(&mut self, value: Value, slot: u32) {
        match value.source {
            Source::Slot(source) if source >= self.stack.top && self.redirect(value, source, slot) => {}
            _ => self.copy(value, slot),
        }
    }

    fn redirect(&mut self, value: Value, source: u32, slot: u32) -> bool {
        self.code.last().is_some_and(|last| last.result.slots() == value.kind.slots())
            && self.code.redirect(source, slot)
    }

    fn settle(&mut self, index: usize) {
        let value = self.stack.values[index];
        self.copy(value, value.home);
        self.stack.values[index].source = Source::Slot(value.home);
    }

    fn settle_below(&mut self, end: usize) {
        while self.stack.settled < end {
            self.settle(self.stack.settled);
            self.stack.settled += 1;
        }
    }

    pub(super) fn settle_all(&mut self) {
        self.settle_below(self.stack.values.len());
    }

    /// Settles the values that are still in the `count` slots from `first` on, which are about to be overwritten.
    fn save_readers(&mut self, first: u32, count: u32) {
        for index in self.stack.settled..self.stack.values.len() {
            if self.stack.values[index].reads(first, count) {
                self.settle(index);
            }
        }
    }

    pub(super) fn load_local(&mut self, kind: ValueKind, local: u16) {
        let fact = if local == 0 && self.slots.keeps_receiver { Fact::NotNull } else { Fact::Nothing };
        self.push(Source::Slot(self.slots.local(local)), kind, fact);
    }

    pub(super) fn store_local(&mut self, local: u16) {
        let value = self.pop();
        let slot = self.slots.local(local);
        self.save_readers(slot, value.slots());
        // After `dup`, the copy that stays on the stack can be read from the local too.
        if let Some(&twin) = self.stack.values.last()
            && (twin.source, value.source) == (Source::Slot(twin.home), Source::Slot(twin.home))
            && self.redirect(value, twin.home, slot)
        {
            self.pop();
            self.push(Source::Slot(slot), twin.kind, twin.fact);
        } else {
            self.transfer(value, slot);
        }
    }

    pub(super) fn increment(&mut self, local: u16, amount: i16) {
        let slot = self.slots.local(local);
        self.save_readers(slot, 1);
        self.code.append(
            Instruction::new(Op::IAddImm, view::BinaryImm { dst: slot, a: slot, b: amount as u32 }),
            ValueKind::Word,
        );
    }

    /// The `dup` family: copies the top `count` slots to below the `under` slots that are under them.
    pub(super) fn duplicate(&mut self, count: u32, under: u32) {
        let (middle, bottom) = (self.stack.top - count, self.stack.top - count - under);
        let mut popped = [self.stack.values[self.stack.values.len() - 1]; 4];
        let mut start = popped.len();
        while self.stack.top > bottom {
            start -= 1;
            popped[start] = self.pop();
        }
        let popped = &mut popped[start..];
        let split = popped.partition_point(|value| value.home < middle);
        let is_in_the_way = |value: &Value| value.reads(bottom, u32::MAX);

        let is_single = popped.len() - split == 1;
        // One value can go straight down past others that are not in their homes. Otherwise all move up first.
        let moved_up = popped[..split].iter().any(is_in_the_way) || under > 0 && !is_single;
        if moved_up {
            for value in popped.iter_mut().rev().filter(|value| is_in_the_way(value)) {
                self.copy(*value, value.home + count);
                value.source = Source::Slot(value.home + count);
            }
        }
        for value in &mut popped[split..] {
            let mut copy = *value;
            if under > 0 && is_in_the_way(value) {
                copy.source = Source::Slot(self.stack.top);
                if moved_up {
                    self.copy(*value, self.stack.top);
                } else {
                    self.transfer(*value, self.stack.top);
                    value.source = copy.source;
                }
            }
            self.push(copy.source, copy.kind, copy.fact);
        }
        for value in popped {
            self.push(value.source, value.kind, value.fact);
        }
        // A home whose value is elsewhere may still have what an earlier value left there.
        for index in self.stack.settled..self.stack.values.len() {
            let value = self.stack.values[index];
            if value.source != Source::Slot(value.home) {
                self.code.note_write(value.home, if value.slots() == 2 { ValueKind::Long } else { ValueKind::Word });
            }
        }
    }
}
