//! Arithmetic, conversions and comparisons that give a number.

use kvm_classfile::ValueKind::{Float, Int, Long};
use kvm_classfile::{Comparison, Operator, Primitive, ValueKind as Type};
use kvm_image::ValueKind;
use kvm_image::isa::{Op, reciprocal, view};

use super::stack::{Fact, Source, Value};
use super::{Translator, value_kind};
use crate::common::primitives::narrowed;

/// The operation for each operator, in the order of [`Operator`].
const INT: [Op; 11] =
    [Op::IAdd, Op::ISub, Op::IMul, Op::IDiv, Op::IRem, Op::IShl, Op::IShr, Op::IUshr, Op::IAnd, Op::IOr, Op::IXor];
const LONG: [Op; 11] =
    [Op::LAdd, Op::LSub, Op::LMul, Op::LDiv, Op::LRem, Op::LShl, Op::LShr, Op::LUshr, Op::LAnd, Op::LOr, Op::LXor];
const FLOAT: [Op; 5] = [Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem];
const DOUBLE: [Op; 5] = [Op::DAdd, Op::DSub, Op::DMul, Op::DDiv, Op::DRem];

/// The operation and constant that do what `op` does with a second input of `b`.
fn with_immediate(op: Op, b: i32) -> Option<(Op, i32)> {
    Some(match op {
        Op::IAdd => (Op::IAddImm, b),
        Op::ISub => (Op::IAddImm, b.wrapping_neg()),
        Op::IMul => (Op::IMulImm, b),
        Op::IAnd => (Op::IAndImm, b),
        Op::IOr => (Op::IOrImm, b),
        Op::IXor => (Op::IXorImm, b),
        Op::IShl => (Op::IShlImm, b),
        Op::IShr => (Op::IShrImm, b),
        Op::IUshr => (Op::IUshrImm, b),
        Op::LAdd => (Op::LAddImm, b),
        Op::LSub => (Op::LAddImm, b.checked_neg()?),
        Op::LMul => (Op::LMulImm, b),
        Op::LAnd => (Op::LAndImm, b),
        Op::LShl => (Op::LShlImm, b),
        Op::LShr => (Op::LShrImm, b),
        Op::LUshr => (Op::LUshrImm, b),
        _ => return None,
    })
}

impl Translator<'_, '_> {
    pub(super) fn arithmetic(&mut self, operator: Operator, of: Type) {
        let table: &[Op] = match of {
            Int => &INT,
            Long => &LONG,
            Float => &FLOAT,
            _ => &DOUBLE,
        };
        let (op, kind, (mut b, mut a)) = (table[operator as usize], value_kind(of), (self.pop(), self.pop()));
        let dst = self.stack.top;
        let commutes = matches!(operator, Operator::Add | Operator::Mul | Operator::And | Operator::Or | Operator::Xor);
        if commutes && a.immediate().is_some() {
            (a, b) = (b, a);
        }
        if let Some((op, constant)) = b.immediate().and_then(|b| with_immediate(op, b)) {
            let a = self.slot_of(a);
            return self.produce(op, view::BinaryImm { dst, a, b: constant as u32 }, kind, Fact::Nothing);
        }
        match (op, a.immediate(), b.immediate()) {
            (Op::IDiv | Op::IRem, _, Some(divisor @ 2..)) => {
                let ((multiplier, shift), a) = (reciprocal(divisor), self.slot_of(a));
                let (shift, b) = (shift.into(), divisor as u32);
                if op == Op::IDiv {
                    self.produce(Op::IDivImm, view::Quotient { dst, a, multiplier, shift }, kind, Fact::Nothing);
                } else {
                    self.produce(Op::IRemImm, view::Remainder { dst, a, multiplier, shift, b }, kind, Fact::Nothing);
                }
            }
            (Op::ISub, Some(constant), _) => {
                let a = self.slot_of(b);
                self.produce(Op::ISubFromImm, view::BinaryImm { dst, a, b: constant as u32 }, kind, Fact::Nothing);
            }
            _ => {
                let (a, b) = (self.slot_of(a), self.slot_of(b));
                self.produce(op, view::Binary { dst, a, b }, kind, Fact::Nothing);
            }
        }
    }

    pub(super) fn negate(&mut self, of: Type) {
        self.unary([Op::INeg, Op::LNeg, Op::FNeg, Op::DNeg][of as usize], value_kind(of));
    }

    pub(super) fn convert(&mut self, from: Type, to: Primitive) {
        let op = match (from, to) {
            (Int, Primitive::Long) => Op::IToL,
            (Int, Primitive::Float) => Op::IToF,
            (Int, Primitive::Double) => Op::IToD,
            (Int, _) => return self.narrow(to.letter()),
            (Long, Primitive::Int) => Op::LToI,
            (Long, Primitive::Float) => Op::LToF,
            (Long, _) => Op::LToD,
            (Float, Primitive::Int) => Op::FToI,
            (Float, Primitive::Long) => Op::FToL,
            (Float, _) => Op::FToD,
            (_, Primitive::Int) => Op::DToI,
            (_, Primitive::Long) => Op::DToL,
            _ => Op::DToF,
        };
        self.unary(op, value_kind(to.kind()));
    }

    /// Brings the top value into the range of the type with `descriptor`, if that is smaller than an `int`.
    pub(super) fn narrow(&mut self, descriptor: u8) {
        let op = match descriptor {
            b'Z' => Op::IAndImm,
            b'B' => Op::IToB,
            b'C' => Op::IToC,
            b'S' => Op::IToS,
            _ => return,
        };
        match self.pop() {
            Value { source: Source::Constant(bits), .. } => {
                self.push_constant(ValueKind::Word, (narrowed(bits as i32, descriptor) as u32).into());
            }
            Value { source, kind, fact, .. } if fact == Fact::Fits(descriptor) => self.push(source, kind, fact),
            Value { source: Source::Slot(a), home: dst, .. } if op == Op::IAndImm => {
                self.produce(op, view::BinaryImm { dst, a, b: 1 }, ValueKind::Word, Fact::Fits(descriptor));
            }
            Value { source: Source::Slot(a), home: dst, .. } => {
                self.produce(op, view::Unary { dst, a }, ValueKind::Word, Fact::Fits(descriptor));
            }
        }
    }

    pub(super) fn compare(&mut self, comparison: Comparison) {
        let op = [Op::LCmp, Op::FCmpL, Op::FCmpG, Op::DCmpL, Op::DCmpG][comparison as usize];
        self.binary(op, ValueKind::Word, Fact::Nothing);
    }
}
