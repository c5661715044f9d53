//! Laying out the code, marking forwarded inputs, and writing the tables that follow it.

use alloc::vec::Vec;

use kvm_image::isa::{Op, Operand, sequences};
use kvm_image::tables::{Builder, Handler, Position};
use kvm_image::{Full, code_header};

use super::code::{Code, Item, case_count, target_operand};
use super::{Translator, filled, reserved};
use crate::common::errors::{Linked, Signature, error};
use crate::common::sort::sort;

/// How control can arrive at an instruction, other than from the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Arrival {
    Never,
    FromEarlier,
    /// A thread can be stopped here: it is the entry, a handler, or the target of a backward branch.
    AfterPause,
}

impl Code {
    pub(super) fn arrivals(&self) -> Result<Vec<Arrival>, Full> {
        let mut arrivals = filled(self.items.len(), Arrival::Never)?;
        self.for_each_branch(|from, label| {
            let to = self.labels[label as usize] as usize;
            arrivals[to] = arrivals[to].max(if to <= from { Arrival::AfterPause } else { Arrival::FromEarlier });
        });
        for index in self.handlers.iter().map(|&label| self.labels[label as usize]).chain([0]) {
            arrivals[index as usize] = Arrival::AfterPause;
        }
        Ok(arrivals)
    }
}

/// Which input of `item`, counting from one, `previous` has just produced; or zero.
fn forwarded_input(previous: &Item, item: &Item) -> u8 {
    let Some(output) = previous.output() else { return 0 };
    let is_produced = |kind| match (previous.instruction.op.operands()[output], kind) {
        (Operand::Out, Operand::In) | (Operand::OutLong, Operand::InLong) | (Operand::OutDouble, Operand::InDouble) => {
            true
        }
        (Operand::Result, _) => (kind == Operand::In) == (previous.result.slots() == 1),
        _ => false,
    };
    let mut inputs =
        item.instruction.op.operands().iter().zip(item.instruction.operands).filter(|(kind, _)| kind.is_input());
    let found = inputs.position(|(&kind, slot)| slot == previous.instruction.operands[output] && is_produced(kind));
    found.map_or(0, |index| index as u8 + 1)
}

impl Translator<'_, '_> {
    pub(super) fn assemble(&mut self) -> Linked {
        let Ok(frame_slots) = u16::try_from(self.code.frame_slots().max(code_header::LEAST_SLOTS.into())) else {
            let method = Signature::from(self.resolver.program().method(self.method));
            return Err(error!(LinkageError, "{method} is past the limit of {} slots in a frame", u16::MAX));
        };
        let mut offsets = reserved(self.code.items.len() + 1)?;
        offsets.push(0);
        for item in &self.code.items {
            offsets.push(offsets[offsets.len() - 1] + item.instruction.len() as u32);
        }
        let arrivals = self.code.arrivals()?;
        let mut tables = Builder::default();
        self.add_handlers(&mut tables, &offsets)?;
        self.add_references(&mut tables, &offsets, &arrivals)?;
        self.add_positions(&mut tables, &offsets)?;
        let code = self.encode(&offsets, &arrivals)?;
        Ok(self.resolver.loader.program.add_code(self.method, frame_slots, &code, &tables.finish())?)
    }

    fn encode(&self, offsets: &[u32], arrivals: &[Arrival]) -> Result<Vec<u8>, Full> {
        let Code { items, labels, cases, .. } = &self.code;
        let (mut bytes, mut cases) = (reserved(offsets[items.len()] as usize)?, cases.iter());
        for (index, item) in items.iter().enumerate() {
            let distance = |label: u32| offsets[labels[label as usize] as usize].wrapping_sub(offsets[index]);
            let mut instruction = item.instruction;
            if let Some(target) = target_operand(instruction.op) {
                instruction.operands[target] = distance(instruction.operands[target]);
            }
            if arrivals[index] == Arrival::Never {
                instruction.variant = forwarded_input(&items[index - 1], item);
            }
            instruction.encode(&mut bytes);
            for &(value, label) in cases.by_ref().take(case_count(&instruction)) {
                if instruction.op == Op::LookupSwitch {
                    bytes.extend_from_slice(&value.to_le_bytes());
                }
                bytes.extend_from_slice(&distance(label).to_le_bytes());
            }
        }
        // A small build has no driver that would use them.
        if !crate::common::SMALL_BUILD {
            sequences::mark_sequences(&mut bytes);
        }
        Ok(bytes)
    }

    fn add_handlers(&mut self, tables: &mut Builder, offsets: &[u32]) -> Linked {
        if self.code.handlers.is_empty() {
            return Ok(());
        }
        // Runs of instructions from one block, less those that cannot throw: the block, the start and the end.
        let mut runs: Vec<(u32, u32, u32)> = reserved(self.code.items.len())?;
        for (index, item) in self.code.items.iter().enumerate().filter(|(_, item)| item.instruction.op.is_safepoint()) {
            match runs.last_mut() {
                Some((block, _, end)) if *block == item.block => *end = offsets[index + 1],
                _ => runs.push((item.block, offsets[index], offsets[index + 1])),
            }
        }
        let block_of = |run: u32| runs[run as usize].0 as usize;
        let start_of = |run| self.flow.blocks().get(block_of(run)).map_or(u16::MAX, |block| block.start);
        let (mut by_start, mut covered) = (reserved(runs.len())?, reserved(runs.len())?);
        by_start.extend(0..runs.len() as u32);
        sort(&mut by_start, &|a, b| block_of(a).cmp(&block_of(b)));
        for (index, entry) in self.bytecode.handlers().enumerate() {
            let class = match (entry.catch_type != 0).then(|| self.resolve_class(entry.catch_type)).transpose() {
                Ok(class) => class,
                Err(error) if error.may_pass() => return Err(error),
                // Nothing can be an instance of a class that cannot be loaded.
                Err(_) => continue,
            };
            let position = |offset| by_start.partition_point(|&run| start_of(run) < offset);
            covered.clear();
            covered.extend_from_slice(&by_start[position(entry.start)..position(entry.end)]);
            sort(&mut covered, &|a, b| a.cmp(&b));
            let target = |run| self.flow.handler(block_of(run), index);
            for range in covered.chunk_by(|&a, &b| a + 1 == b && target(a) == target(b)) {
                let (first, last, block) = (range[0] as usize, range[range.len() - 1] as usize, target(range[0]));
                let local = self.plans[block].hoisted_store.map(|local| self.slots.local(local));
                let (slot, target) =
                    (local.unwrap_or(self.slots.stack_base) as u16, offsets[self.code.labels[block] as usize]);
                tables.add_handler(Handler { start: runs[first].1, end: runs[last].2, target, slot, class });
            }
        }
        if self.slots.lock.is_some() {
            let (start, end) = (offsets[self.code.labels[0] as usize], offsets[self.code.items.len() - 2]);
            tables.add_handler(Handler { start, end, target: end, slot: self.slots.stack_base as u16, class: None });
        }
        Ok(())
    }

    /// Records the references only at instructions where a collection can find the frame.
    fn add_references(&self, tables: &mut Builder, offsets: &[u32], arrivals: &[Arrival]) -> Result<(), Full> {
        let (mut has_changed, mut done) = (filled(self.code.frame_slots(), false)?, 0);
        for (index, item) in self.code.items.iter().enumerate() {
            if item.instruction.op.is_safepoint() || arrivals[index] == Arrival::AfterPause {
                let toggles = &self.code.toggles[core::mem::replace(&mut done, item.toggles as usize)..done];
                toggles.iter().for_each(|&slot| has_changed[usize::from(slot)] ^= true);
                for &slot in toggles {
                    if core::mem::take(&mut has_changed[usize::from(slot)]) {
                        tables.toggle_reference(offsets[index], slot);
                    }
                }
            }
        }
        Ok(())
    }

    fn add_positions(&self, tables: &mut Builder, offsets: &[u32]) -> Result<(), Full> {
        let mut lines = reserved(self.bytecode.line_numbers().count())?;
        lines.extend(self.bytecode.line_numbers().map(|entry| u32::from(entry.start) << 16 | u32::from(entry.line)));
        sort(&mut lines, &|a, b| a.cmp(&b));
        for (item, &offset) in self.code.items.iter().zip(offsets) {
            if item.original != 0 {
                tables.add_original(offset, item.original);
            }
            let before = &lines[..lines.partition_point(|entry| entry >> 16 <= item.bytecode.into())];
            tables.set_position(
                offset,
                Position { bytecode: item.bytecode, line: before.last().map_or(0, |&entry| entry as u16) },
            );
        }
        Ok(())
    }
}
