//! Register code while it is being made: instructions with labels for targets, and which slots hold references.

use alloc::vec::Vec;

use kvm_image::isa::{Instruction, Op, Operand, View, view};
use kvm_image::{Address, Full, ValueKind, memory};

use super::filled;

/// The least that a vector grows by.
const LEAST_GROWTH: usize = 8;

/// Names a place in the code. The first labels are the blocks.
pub(super) type Label = u32;

#[derive(Clone, Copy)]
pub(super) struct Item {
    /// Its targets are labels.
    pub instruction: Instruction,
    /// What it writes to its first output, if anything.
    pub result: ValueKind,
    /// How many of the toggles come before it.
    pub toggles: u32,
    /// The block whose exception handlers it has.
    pub block: u32,
    /// The offset of its bytecode.
    pub bytecode: u16,
    /// The instruction of a callee that it is a copy of, if stack traces need that; or zero.
    pub original: Address,
}

impl Item {
    /// The index of the operand that receives its result.
    pub fn output(&self) -> Option<usize> {
        self.instruction
            .op
            .operands()
            .iter()
            .position(|kind| kind.is_output())
            .filter(|_| self.result != ValueKind::Void)
    }

    /// The slot that receives its result.
    pub fn destination(&self) -> Option<u32> {
        self.output().map(|output| self.instruction.operands[output])
    }
}

pub(super) struct Code {
    pub items: Vec<Item>,
    /// The index of the item at each label.
    pub labels: Vec<u32>,
    /// The labels that exceptions go to.
    pub handlers: Vec<Label>,
    /// The values and labels of the cases of all switches, in order.
    pub cases: Vec<(i32, Label)>,
    /// Slots, each time that one begins or ceases to hold a reference.
    pub toggles: Vec<u16>,
    /// Whether each slot of the frame holds a reference now.
    references: Vec<bool>,
    /// Items before this one must stay as they are, since control can arrive after them from elsewhere.
    sealed: usize,
    /// Where the next items come from.
    pub block: u32,
    pub bytecode: u16,
    /// The host has refused memory, so the code is incomplete.
    pub is_incomplete: bool,
}

/// Pushes `item`, or notes that there is no memory for it.
#[inline]
pub(super) fn push<T>(items: &mut Vec<T>, item: T, is_incomplete: &mut bool) {
    if items.len() == items.capacity() && memory::reserve_exact(items, LEAST_GROWTH + items.len() / 2, 0).is_err() {
        *is_incomplete = true;
    } else {
        items.push(item);
    }
}

impl Code {
    pub const NO_BLOCK: u32 = u32::MAX;

    pub fn new(blocks: usize, slots: u32) -> Result<Self, Full> {
        Ok(Self {
            items: Vec::new(),
            labels: filled(blocks, 0)?,
            handlers: Vec::new(),
            cases: Vec::new(),
            toggles: Vec::new(),
            references: filled(slots as usize, false)?,
            sealed: 0,
            block: Self::NO_BLOCK,
            bytecode: 0,
            is_incomplete: false,
        })
    }

    /// Emits an instruction that produces nothing.
    #[inline(always)]
    pub fn emit(&mut self, op: Op, operands: impl View) {
        self.emit_words(op, op.words(operands).as_ref());
    }

    /// The one copy that all views share.
    fn emit_words(&mut self, op: Op, words: &[u32]) {
        self.append(Instruction::from_words(op, words), ValueKind::Void);
    }

    /// Emits an instruction, and notes what its output holds afterwards.
    #[inline(never)]
    pub fn append(&mut self, instruction: Instruction, result: ValueKind) {
        let toggles = self.toggles.len() as u32;
        let item = Item { instruction, result, toggles, block: self.block, bytecode: self.bytecode, original: 0 };
        push(&mut self.items, item, &mut self.is_incomplete);
        if let Some(slot) = item.destination() {
            self.note_write(slot, result);
        }
    }

    /// The last item, if nothing but it leads to the next.
    pub fn last(&mut self) -> Option<&mut Item> {
        self.items.get_mut(self.sealed..)?.last_mut()
    }

    /// Makes the last item write its result to `new` instead of `old`, if that is where it goes.
    pub fn redirect(&mut self, old: u32, new: u32) -> bool {
        let Some(last) = self.last().filter(|last| last.destination() == Some(old)) else { return false };
        let (output, result) = (last.output().unwrap_or_default(), last.result);
        last.instruction.operands[output] = new;
        self.set_reference(old, false);
        self.note_write(new, result);
        true
    }

    pub fn new_label(&mut self) -> Label {
        push(&mut self.labels, 0, &mut self.is_incomplete);
        self.labels.len() as Label - 1
    }

    /// Puts `label` before the next item.
    pub fn bind(&mut self, label: Label) {
        self.sealed = self.items.len();
        self.labels[label as usize] = self.sealed as u32;
    }

    /// Notes that exceptions go to `label`.
    pub fn add_handler(&mut self, label: Label) {
        push(&mut self.handlers, label, &mut self.is_incomplete);
    }

    pub fn note_write(&mut self, slot: u32, kind: ValueKind) {
        self.set_reference(slot, kind == ValueKind::Reference);
        if kind.slots() == 2 {
            self.set_reference(slot + 1, false);
        }
    }

    #[inline(never)]
    pub fn set_reference(&mut self, slot: u32, holds_reference: bool) {
        self.use_slots(slot + 1);
        if let Some(held) = self.references.get_mut(slot as usize).filter(|held| **held != holds_reference) {
            *held = holds_reference;
            push(&mut self.toggles, slot as u16, &mut self.is_incomplete);
        }
    }

    /// Makes the frame at least `count` slots long.
    pub fn use_slots(&mut self, count: u32) {
        while self.references.len() < count as usize && !self.is_incomplete {
            push(&mut self.references, false, &mut self.is_incomplete);
        }
    }

    pub fn frame_slots(&self) -> usize {
        self.references.len()
    }

    /// Calls `each` with the index of every branch and each label that it names.
    pub fn for_each_branch(&self, mut each: impl FnMut(usize, Label)) {
        let mut cases = self.cases.iter();
        for (index, Item { instruction, .. }) in self.items.iter().enumerate() {
            if let Some(target) = target_operand(instruction.op) {
                each(index, instruction.operands[target]);
            }
            cases.by_ref().take(case_count(instruction)).for_each(|&(_, label)| each(index, label));
        }
    }
}

/// The index of the operand of `op` that is a target.
pub(super) fn target_operand(op: Op) -> Option<usize> {
    op.operands().iter().position(|&kind| kind == Operand::Target)
}

pub(super) fn case_count(instruction: &Instruction) -> usize {
    if instruction.op.is_switch() { instruction.view::<view::Switch>().count as usize } else { 0 }
}
