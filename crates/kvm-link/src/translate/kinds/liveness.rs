//! Which slots of the operand stack are live: some instruction will read them before any writes them.
//!
//! An operand that is still a constant or a local never reaches its home, which then holds whatever it did before.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use kvm_image::isa::{Control, Instruction, Op, Operand, view};

use super::Step;

/// For each step, the first slots of the live values from `stack_base` on. `result_slots` tells the size of what the
/// invoke instruction at an offset returns. Handlers do not count, since a throw empties the stack.
pub(super) fn live_operands(steps: &[Step], stack_base: u32, result_slots: &dyn Fn(u16) -> u32) -> Vec<BTreeSet<u32>> {
    let (mut live, mut has_changed) = (vec![BTreeSet::new(); steps.len()], true);
    while core::mem::take(&mut has_changed) {
        for (index, step) in steps.iter().enumerate().rev() {
            let mut before: BTreeSet<u32> = step.successors.iter().flat_map(|&next| &live[next]).copied().collect();
            for (kind, slot) in step.instruction.op.operands().iter().zip(step.instruction.operands) {
                let written = if *kind == Operand::Result { result_slots(step.bytecode) } else { kind.slots_written() };
                (0..written).for_each(|part| _ = before.remove(&(slot + part)));
            }
            before.extend(reads(&step.instruction).into_iter().filter(|&slot| slot >= stack_base));
            has_changed |= before != live[index];
            live[index] = before;
        }
    }
    live
}

fn reads(instruction: &Instruction) -> Vec<u32> {
    if instruction.op.effects().control == Control::Call {
        let view::Call { first, second, base, .. } = instruction.view();
        return [first, second].into_iter().filter(|&slot| slot < base).collect();
    }
    if instruction.op == Op::NewMultiArray {
        let view::MultiAllocation { lengths, dimensions, .. } = instruction.view();
        return (lengths..lengths + dimensions).collect();
    }
    let operands = instruction.op.operands().iter().zip(instruction.operands);
    operands.filter(|&(&kind, _)| kind.is_input() || kind == Operand::Slot).map(|(_, slot)| slot).collect()
}
