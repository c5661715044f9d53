//! Going through the blocks: the state on entry to each, and copying short ones in place of a jump.

use alloc::vec::Vec;

use kvm_classfile::{Code as Bytecode, Instruction};
use kvm_image::isa::{self, Op, view};
use kvm_image::{Full, ValueKind};
use kvm_verifier::{BlockId, Flow, Kind};

use super::code::{Code, Label};
use super::stack::{Fact, Source};
use super::{Translator, decode, filled};
use crate::common::errors::Linked;

/// The most bytecode in a loop's test that is copied to the end of the loop, which then needs only one branch.
const LONGEST_TEST: u16 = 24;
/// The most bytecode in any other block that is copied: a return, or the step of a loop.
const LONGEST_TAIL: u16 = 6;
/// How many blocks in a row are copied.
const MOST_COPIES: u8 = 2;

/// What is known about a block.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    /// The offset of its last instruction.
    last: u16,
    /// Something goes to its label, or may later.
    pub is_needed: bool,
    pub is_handler: bool,
    has_conditional_entry: bool,
    /// It begins by storing its one operand in this local, which all that lead to it do in its place.
    pub hoisted_store: Option<u16>,
}

pub(super) fn plan(bytecode: Bytecode<'_>, flow: &Flow) -> Result<Vec<Plan>, Full> {
    let mut plans = filled(flow.blocks().len(), Plan::default())?;
    plans[0].is_needed = true;
    for (id, block) in flow.blocks().iter().enumerate() {
        let mut next = block.start;
        let last = loop {
            let instruction;
            plans[id].last = next;
            (instruction, next) = decode(bytecode, next);
            if next == block.end {
                break instruction;
            }
        };
        let is_conditional =
            last.targets().next().is_some() && !matches!(last, Instruction::Goto(_) | Instruction::Jsr(_));
        let offsets = last.targets().chain(last.falls_through().then_some(block.end));
        let returns_to = matches!(last, Instruction::Ret(_)).then(|| flow.ret_target(id));
        for successor in offsets.map(|offset| flow.target(id, offset)).chain(returns_to) {
            plans[successor].is_needed |= successor <= id;
            plans[successor].has_conditional_entry |= is_conditional;
        }
        for handler in flow.handlers(id) {
            (plans[handler].is_needed, plans[handler].is_handler) = (true, true);
        }
    }
    for (id, (plan, block)) in plans.iter_mut().zip(flow.blocks()).enumerate() {
        if let (Instruction::Store(kind, local), _) = decode(bytecode, block.start)
            && flow.stack(id).len() == kind.slots()
            && !plan.has_conditional_entry
        {
            plan.hoisted_store = Some(local);
        }
    }
    Ok(plans)
}

impl Translator<'_, '_> {
    pub(super) fn translate_blocks(&mut self) -> Linked {
        for slot in self.resolver.program().method(self.method).reference_parameters() {
            self.code.set_reference(slot.into(), true);
        }
        self.lock();
        for block in 0..self.plans.len() {
            if self.plans[block].is_needed {
                self.block = block;
                self.enter_block(block);
                self.code.bind(block as Label);
                if self.plans[block].is_handler {
                    self.code.add_handler(block as Label);
                }
                let (mut next, mut copies) = (Some(block), 0);
                while let Some(block) = next {
                    next = self.translate_block(block)?.and_then(|successor| self.go_to(successor, copies));
                    copies += 1;
                }
            }
        }
        self.unlock_on_exception();
        if self.code.is_incomplete { Err(Full.into()) } else { Ok(()) }
    }

    /// Takes up the state that the verifier found on entry to `block`.
    fn enter_block(&mut self, block: BlockId) {
        self.drop_slots(self.stack.top - self.slots.stack_base);
        self.release_popped();
        let (locals, stack) = (self.flow.locals(block), self.flow.stack(block));
        for (local, slot) in self.slots.all() {
            self.code.set_reference(slot, locals.get(local) == Some(&Kind::Reference));
        }

        for kind in stack {
            let kind = match kind {
                Kind::Unusable | Kind::Single => ValueKind::Word,
                Kind::Reference => ValueKind::Reference,
                Kind::Wide => ValueKind::Long,
                Kind::WideTail => continue,
            };
            if let Some(local) = self.plans[block].hoisted_store {
                self.code.note_write(self.slots.local(local), kind);
            } else {
                self.code.note_write(self.stack.top, kind);
                self.push(Source::Slot(self.stack.top), kind, Fact::Nothing);
            }
        }
    }

    /// Translates the instructions of `block`, and gives the block that always follows, if there is one.
    fn translate_block(&mut self, id: BlockId) -> Linked<Option<BlockId>> {
        let block = &self.flow.blocks()[id];
        let mut offset =
            if self.plans[id].hoisted_store.is_some() { decode(self.bytecode, block.start).1 } else { block.start };
        self.code.block = id as u32;
        while offset < block.end {
            self.begin_instruction()?;
            self.code.bytecode = offset;
            let instruction;
            (instruction, offset) = decode(self.bytecode, offset);
            if let Instruction::Compare(comparison) = instruction
                && offset < block.end
                && let (Instruction::If(condition, target), _) = decode(self.bytecode, offset)
            {
                self.branch(id, Some(comparison), condition, target);
                return Ok(None);
            }
            if !instruction.falls_through() || instruction.targets().next().is_some() {
                return Ok(self.end_block(id, instruction));
            }
            self.translate_plain(instruction)?;
        }
        Ok(Some(self.flow.target(id, block.end)))
    }

    /// Goes to `block`, or gives it back to be copied here, after `copies` others.
    fn go_to(&mut self, block: BlockId, copies: u8) -> Option<BlockId> {
        let plan = self.plans[block];
        if let Some(local) = plan.hoisted_store {
            self.store_local(local);
        }
        let length = self.flow.blocks()[block].end - self.flow.blocks()[block].start;
        let is_next = block == self.block + 1;
        let is_worth_copying = match decode(self.bytecode, plan.last).0 {
            Instruction::Return(_) => length <= LONGEST_TAIL && (!is_next || !self.stack.values.is_empty()),
            Instruction::Goto(_) => length <= LONGEST_TAIL && block > self.block + 1,
            Instruction::If(..) | Instruction::IfInts(..) | Instruction::IfReferences(..) | Instruction::IfNull(..) => {
                length <= LONGEST_TEST && block < self.block
            }
            _ => false,
        };
        if is_worth_copying && copies < MOST_COPIES {
            return Some(block);
        }
        self.settle_all();
        self.jump(block);
        None
    }

    /// Goes to `block`, with the stack settled.
    pub(super) fn jump(&mut self, block: BlockId) {
        let label = self.label(block);
        if block != self.block + 1 {
            self.code.emit(Op::Jump, view::Goto { target: label });
        }
    }

    pub(super) fn label(&mut self, block: BlockId) -> Label {
        self.plans[block].is_needed = true;
        block as Label
    }

    /// The first thing that a synchronized method does.
    fn lock(&mut self) {
        let Some(lock) = self.slots.lock else { return };
        let mut object = 0;
        if self.resolver.program().method(self.method).is_static() {
            self.code.append(
                isa::Instruction::new(Op::ConstClass, view::ClassConstant { dst: lock, class: self.class }),
                ValueKind::Reference,
            );
            object = lock;
        }
        self.code.append(
            isa::Instruction::new(Op::MonitorEnter, view::Unary { dst: lock, a: object }),
            ValueKind::Reference,
        );
    }

    /// The last two instructions of a synchronized method, which handle every exception.
    fn unlock_on_exception(&mut self) {
        let Some(lock) = self.slots.lock else { return };
        self.drop_slots(self.stack.top - self.slots.stack_base);
        self.release_popped();
        for (_, slot) in self.slots.all() {
            self.code.set_reference(slot, false);
        }
        let label = self.code.new_label();
        self.code.bind(label);
        self.code.add_handler(label);
        self.code.block = Code::NO_BLOCK;
        self.code.set_reference(self.slots.stack_base, true);
        self.code.emit(Op::MonitorExit, view::Use { a: lock });
        self.code.emit(Op::Throw, view::Use { a: self.slots.stack_base });
    }
}
