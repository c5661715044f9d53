//! The instructions that end a block.

use kvm_classfile::{Comparison, Condition, Instruction};
use kvm_image::ValueKind;
use kvm_image::isa::{Op, view};
use kvm_verifier::BlockId;

use super::Translator;
use super::code::push;
use super::stack::{Source, Value};

/// The branches for one type of operands: equal, not equal, less, less or equal; and for unordered ones, the opposites
/// of the last two.
const INTS: &[Op] = &[Op::IfEq, Op::IfNe, Op::IfLt, Op::IfLe];
const LONGS: &[Op] = &[Op::IfLEq, Op::IfLNe, Op::IfLLt, Op::IfLLe];
const FLOATS: &[Op] = &[Op::IfFEq, Op::IfFNe, Op::IfFLt, Op::IfFLe, Op::IfFNotLt, Op::IfFNotLe];
const DOUBLES: &[Op] = &[Op::IfDEq, Op::IfDNe, Op::IfDLt, Op::IfDLe, Op::IfDNotLt, Op::IfDNotLe];

fn opposite(condition: Condition) -> Condition {
    use Condition::*;
    [Ne, Eq, Ge, Lt, Le, Gt][condition as usize]
}

/// The condition with its operands swapped.
fn mirrored(condition: Condition) -> Condition {
    use Condition::*;
    [Eq, Ne, Gt, Le, Lt, Ge][condition as usize]
}

/// The branch for `condition` on the result of `comparison`, or on two words, and whether it swaps the operands.
fn select(comparison: Option<Comparison>, condition: Condition) -> (Op, bool) {
    let (ops, unordered_is_less) = match comparison {
        None => (INTS, None),
        Some(Comparison::Long) => (LONGS, None),
        Some(Comparison::FloatL) => (FLOATS, Some(true)),
        Some(Comparison::FloatG) => (FLOATS, Some(false)),
        Some(Comparison::DoubleL) => (DOUBLES, Some(true)),
        Some(Comparison::DoubleG) => (DOUBLES, Some(false)),
    };
    let (index, swaps) = match (condition, unordered_is_less) {
        (Condition::Eq, _) => (0, false),
        (Condition::Ne, _) => (1, false),
        (Condition::Lt, Some(true)) => (5, true),
        (Condition::Le, Some(true)) => (4, true),
        (Condition::Gt, Some(false)) => (5, false),
        (Condition::Ge, Some(false)) => (4, false),
        (Condition::Lt, _) => (2, false),
        (Condition::Le, _) => (3, false),
        (Condition::Gt, _) => (2, true),
        (Condition::Ge, _) => (3, true),
    };
    (ops[index], swaps)
}

impl Translator<'_, '_> {
    /// Translates the last instruction of `block`, and gives the block that always follows, if there is one.
    pub(super) fn end_block(&mut self, block: BlockId, instruction: Instruction<'_>) -> Option<BlockId> {
        match instruction {
            Instruction::If(condition, target) | Instruction::IfNull(condition, target) => {
                self.push_constant(ValueKind::Word, 0);
                self.branch(block, None, condition, target);
            }
            Instruction::IfInts(condition, target) | Instruction::IfReferences(condition, target) => {
                self.branch(block, None, condition, target);
            }
            Instruction::Goto(target) => return Some(self.flow.target(block, target)),
            Instruction::Jsr(target) => {
                self.push_constant(ValueKind::Word, 0);
                return Some(self.flow.target(block, target));
            }
            Instruction::Ret(_) => return Some(self.flow.ret_target(block)),
            Instruction::TableSwitch(switch) => {
                self.switch(
                    block,
                    Op::TableSwitch,
                    switch.low,
                    switch.default,
                    &mut switch.targets().map(|target| (0, target)),
                );
            }
            Instruction::LookupSwitch(switch) => {
                self.switch(block, Op::LookupSwitch, 0, switch.default, &mut switch.cases())
            }
            Instruction::Return(kind) => self.leave(kind.is_some()),
            _ => self.consume(Op::Throw),
        }
        None
    }

    /// Ends `block` with a branch on the top two values.
    pub(super) fn branch(
        &mut self,
        block: BlockId,
        comparison: Option<Comparison>,
        mut condition: Condition,
        target: u16,
    ) {
        let (mut b, mut a) = (self.pop(), self.pop());
        self.settle_all();
        let (mut taken, mut otherwise) =
            (self.flow.target(block, target), self.flow.target(block, self.flow.blocks()[block].end));
        // In the copy of a loop's test, the branch that stays in the loop is the one to take.
        if otherwise != self.block + 1 && (taken == self.block + 1 || otherwise <= self.block) {
            (condition, taken, otherwise) = (opposite(condition), otherwise, taken);
        }
        if comparison.is_none() && a.immediate().is_some() {
            (condition, a, b) = (mirrored(condition), b, a);
        }
        let (target, a) = (self.label(taken), self.slot_of(a));
        if let (None, Some(b)) = (comparison, b.immediate()) {
            let op = [Op::IfEqImm, Op::IfNeImm, Op::IfLtImm, Op::IfGeImm, Op::IfGtImm, Op::IfLeImm][condition as usize];
            self.code.emit(op, view::BranchImm { a, b: b as u32, target });
        } else {
            let ((op, swaps), b) = (select(comparison, condition), self.slot_of(b));
            let (a, b) = if swaps { (b, a) } else { (a, b) };
            self.code.emit(op, view::Branch { a, b, target });
        }
        self.jump(otherwise);
    }

    fn switch(&mut self, block: BlockId, op: Op, low: i32, default: u16, cases: &mut dyn Iterator<Item = (i32, u16)>) {
        let key = self.pop();
        self.settle_all();
        let before = self.code.cases.len();
        for (value, target) in cases {
            let label = self.label(self.flow.target(block, target));
            push(&mut self.code.cases, (value, label), &mut self.code.is_incomplete);
        }
        let (key, default) = (self.slot_of(key), self.label(self.flow.target(block, default)));
        let count = (self.code.cases.len() - before) as u32;
        self.code.emit(op, view::Switch { a: key, low: low as u32, count, default });
    }

    /// Returns from the method.
    fn leave(&mut self, has_result: bool) {
        if has_result {
            self.narrow(self.resolver.program().method(self.method).result()[0]);
        }
        let result = has_result.then(|| self.pop());
        if let Some(lock) = self.slots.lock {
            self.code.emit(Op::MonitorExit, view::Use { a: lock });
        }
        match result {
            None => self.code.emit(Op::ReturnVoid, view::VoidReturn {}),
            Some(Value { source: Source::Constant(bits), kind: ValueKind::Word | ValueKind::Reference, .. }) => {
                self.code.emit(Op::ReturnImm, view::ReturnConstant { value: bits as u32 });
            }
            Some(result) => {
                let a = self.slot_of(result);
                self.code
                    .emit(if result.kind.slots() == 2 { Op::ReturnLong } else { Op::Return }, view::WordReturn { a });
            }
        }
    }
}
