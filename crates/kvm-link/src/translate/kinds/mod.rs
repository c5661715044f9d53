//! The kind of value in each slot of a frame, for a compiler or a debugger.
//!
//! Register code does not tell an `int` from a `float`, and its tables name only references. The rest is worked out here
//! when it is asked for, so it takes no room in an image and no time in translation. [`bytecode`] infers the kinds before
//! the bytecode that each instruction came from, and [`liveness`] finds which operands have really reached their homes.

mod bytecode;
mod liveness;

use alloc::vec;
use alloc::vec::Vec;

use kvm_classfile::ClassFile;
pub use kvm_classfile::ValueKind as SlotKind;
use kvm_image::{Method, MethodId};

use super::slots::Slots;
use crate::common::errors::{Linked, Signature, error};
use crate::resolve::Resolver;

/// What a frame holds before an instruction that has a reference map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameKinds {
    /// The instruction's offset from the entry of its method.
    pub offset: u32,
    /// For each slot, the kind of the value that begins there. The references are exactly those of the reference map.
    ///
    /// Other values are left out if they are operands that no instruction reads any more, or belong to a callee: the
    /// arguments at a call, and what its inlined code makes of them. So is a local, within a subroutine, whose kind depends
    /// on the `jsr` that led there.
    pub slots: Vec<Option<SlotKind>>,
}

/// The kinds at each point of `method` that has a reference map, in order. It must have been translated from `file`.
pub(crate) fn frame_kinds(resolver: &mut Resolver<'_>, method: MethodId, file: &ClassFile) -> Linked<Vec<FrameKinds>> {
    let record = resolver.program().method(method);
    let index = file.methods().position(|it| (it.name(), it.descriptor()) == (record.name(), record.descriptor()));
    let found = index.filter(|_| record.has_code() && file.name() == record.class().name());
    let Some((index, code)) = found.and_then(|index| Some((index, file.method(index).code()?))) else {
        return Err(error!(LinkageError, "{} has no code that came from this class file", Signature::from(record)));
    };
    let class = record.class_id();
    resolver.reset_steps();
    let flow = resolver.verify(class, file, index)?;

    let method = resolver.program().method(method);
    let (slots, tables) = (Slots::new(method, code, &flow)?, method.tables().expect("it has code"));
    let steps = steps_of(method);
    let source = bytecode::Source { file, code, flow: &flow, slots: &slots };
    let before = source.infer(file.method(index));
    let live = liveness::live_operands(&steps, slots.stack_base, &|offset| source.result_slots(offset));

    // The handler that unlocks a synchronized method came from no bytecode.
    let from_bytecode = steps.len() - if slots.lock.is_some() { 2 } else { 0 };
    let at = |(index, step): (usize, &Step)| {
        let mut kinds = vec![None; method.frame_slots().into()];
        let known = before.get(&step.bytecode).filter(|_| index < from_bytecode).into_iter().flatten();
        for ((slot, &kind), place) in (0..).zip(known).zip(&mut kinds) {
            let is_there = slot < slots.stack_base || live[index].contains(&slot);
            *place = kind.filter(|&kind| is_there && kind != SlotKind::Reference);
        }
        let mut references = vec![false; kinds.len()];
        tables.reference_toggles(step.offset).for_each(|slot| references[usize::from(slot)] ^= true);
        kinds
            .iter_mut()
            .zip(references)
            .filter(|&(_, held)| held)
            .for_each(|(kind, _)| *kind = Some(SlotKind::Reference));
        FrameKinds { offset: step.offset, slots: kinds }
    };
    Ok(steps.iter().enumerate().filter(|(_, step)| step.has_map).map(at).collect())
}

/// A register instruction in the graph of its method.
struct Step {
    instruction: kvm_image::isa::Instruction,
    offset: u32,
    /// The offset of the bytecode that it came from.
    bytecode: u16,
    /// The indices of the steps that can follow it, handlers aside.
    successors: Vec<usize>,
    has_map: bool,
}

fn steps_of(method: Method<'_>) -> Vec<Step> {
    let tables = method.tables().expect("it has code");
    let (mut positions, mut bytecode) = (tables.positions().peekable(), 0);
    let mut steps = Vec::from_iter(method.instructions().map(|(address, instruction)| {
        let offset = address - method.entry();
        bytecode = positions.next_if(|&(start, _)| start == offset).map_or(bytecode, |(_, position)| position.bytecode);
        Step {
            instruction,
            offset,
            bytecode,
            successors: Vec::new(),
            has_map: offset == 0 || instruction.op.is_safepoint(),
        }
    }));
    let index_of = |steps: &[Step], offset| steps.partition_point(|step| step.offset < offset);
    for index in 0..steps.len() {
        let Step { instruction, offset, .. } = steps[index];
        for distance in instruction.targets(&method.code()[offset as usize..]) {
            let target = index_of(&steps, offset.wrapping_add_signed(distance));
            steps[target].has_map |= target <= index;
            steps[index].successors.push(target);
        }
        steps[index].successors.extend(instruction.op.falls_through().then_some(index + 1));
    }
    for handler in tables.handlers() {
        let target = index_of(&steps, handler.target);
        steps[target].has_map = true;
    }
    steps
}
