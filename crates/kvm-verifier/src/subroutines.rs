//! `jsr` and `ret`.
//!
//! A return address is a type of its own for each `jsr`, and frames that hold different ones are never merged: the span
//! gets a node for each. That is sound by construction, and gives every slot one kind.
//!
//! Code that leaves a subroutine by a jump or an exception still holds its return address, and would be repeated too,
//! exponentially for a row of `try` statements. So an address is forgotten as soon as no `ret` can reach it. Forgetting
//! is always sound, so that analysis only has to be good enough to accept real code.

use alloc::vec;
use alloc::vec::Vec;

use kvm_classfile::{Instruction, ValueKind, decode};

use crate::blocks::Marks;
use crate::error::Checked;
use crate::frame::Frame;
use crate::solver::{NodeId, Verifier};
use crate::types::Type;

/// A set of the locals that `ret` instructions read. From the 64th on they share a bit, which no store clears.
type LocalSet = u64;

const SHARED: LocalSet = 1 << 63;

#[derive(Default)]
pub(crate) struct Subroutines {
    /// Each `jsr`: the offset after it, and the local that takes its address, if the subroutine starts by storing it.
    calls: Vec<(u16, Option<u16>)>,
    /// For each local: zero, or one more than its bit in a `LocalSet`.
    bits: Vec<u8>,
    bits_used: u8,
    /// For each span, the locals that a `ret` may read before they are next written.
    live: Vec<LocalSet>,
}

impl Subroutines {
    pub fn exist(&self) -> bool {
        !self.calls.is_empty()
    }

    /// Records a `jsr` or `ret`.
    pub fn note(&mut self, instruction: &Instruction<'_>, code: &[u8], next: u16) {
        match *instruction {
            Instruction::Jsr(target) => {
                // Anything longer than a `wide astore` is of no interest, and a switch is slow to decode.
                let first = &code[usize::from(target)..code.len().min(usize::from(target) + 4)];
                let local = match decode(first, 0) {
                    Ok((Instruction::Store(ValueKind::Reference, local), _)) => Some(local),
                    _ => None,
                };
                self.calls.push((next, local));
            }
            Instruction::Ret(local) if self.set_of(local) == 0 => {
                self.bits.resize(self.bits.len().max(usize::from(local) + 1), 0);
                self.bits_used = 64.min(self.bits_used + 1);
                self.bits[usize::from(local)] = self.bits_used;
            }
            _ => {}
        }
    }

    fn set_of(&self, local: u16) -> LocalSet {
        self.bits.get(usize::from(local)).and_then(|bit| bit.checked_sub(1)).map_or(0, |bit| 1 << bit)
    }

    fn written_by(&self, instruction: &Instruction<'_>) -> LocalSet {
        let Instruction::Store(kind, local) = *instruction else { return 0 };
        self.set_of(local) | self.set_of(local.saturating_add(kind.slots() as u16 - 1))
    }
}

fn address(slot: Type) -> Option<u16> {
    if let Type::ReturnAddress(offset) = slot { Some(offset) } else { None }
}

fn same_addresses(a: &[Type], b: &[Type]) -> bool {
    let at = |slots: &[Type], index| slots.get(index).copied().and_then(address);
    (0..a.len().max(b.len())).all(|index| at(a, index) == at(b, index))
}

impl Verifier<'_> {
    /// Ends a span wherever a return address may be stored or overwritten, so that all of a node's instructions reach
    /// the same node of a handler.
    pub fn split_at_address_stores(&mut self, marks: &mut Marks) -> Checked {
        self.each_instruction((0, self.code.bytes().len() as u16), &mut |this, instruction, next| {
            if this.subroutines.written_by(instruction) == 0 { Ok(()) } else { marks.start_span(next) }
        })
    }

    pub fn find_live_addresses(&mut self) -> Checked {
        self.subroutines.live = vec![0; self.spans.len()];
        let mut changed = true;
        while core::mem::take(&mut changed) {
            for span in (0..self.spans.len()).rev() {
                let live = self.live_on_entry(span)?;
                changed |= core::mem::replace(&mut self.subroutines.live[span], live) != live;
            }
        }
        Ok(())
    }

    fn live_at(&self, offset: u16) -> LocalSet {
        self.span_at(offset).map_or(0, |span| self.subroutines.live[span])
    }

    fn live_on_entry(&mut self, span: usize) -> Checked<LocalSet> {
        let (start, end) = (self.spans[span].start, self.spans[span].end);
        let mut live = 0;
        // Only the last instruction can branch, or write a local that matters.
        self.each_instruction((start, end), &mut |this, instruction, next| {
            if next < end {
                return Ok(());
            }
            instruction.targets().for_each(|target| live |= this.live_at(target));
            if instruction.falls_through() {
                live |= this.live_at(end) & !(this.subroutines.written_by(instruction) & !SHARED);
            }
            if let Instruction::Ret(local) = *instruction {
                this.types.charge(this.subroutines.calls.len())?;
                live |= this.subroutines.set_of(local);
                for &(after, stored_in) in &this.subroutines.calls {
                    if stored_in.is_none_or(|stored_in| stored_in == local) {
                        live |= this.live_at(after);
                    }
                }
            }
            Ok(())
        })?;
        Ok(self.handlers_of(span)?.into_iter().fold(live, |live, handler| live | self.live_at(handler)))
    }

    /// The frame without the return addresses that are of no use from `span` on.
    pub fn without_dead_addresses(&self, frame: &Frame, span: usize) -> Frame {
        let mut locals = frame.locals.clone();
        for (local, slot) in locals.iter_mut().enumerate() {
            if address(*slot).is_some() && self.subroutines.set_of(local as u16) & self.subroutines.live[span] == 0 {
                *slot = Type::Top;
            }
        }
        Frame { locals, stack: frame.stack.clone(), this_is_uninitialized: frame.this_is_uninitialized }
    }

    /// The node of `span` that has the frame's return addresses.
    pub fn node_with_addresses_of(&mut self, frame: &Frame, span: usize) -> Checked<Option<NodeId>> {
        let mut next = self.spans[span].node;
        while let Some(id) = next {
            let node = &self.nodes[id as usize];
            let (locals, stack) = (&self.slots[node.locals()], &self.slots[node.stack()]);
            self.types.charge(1 + locals.len() + stack.len() + frame.locals.len() + frame.stack.len())?;
            if same_addresses(locals, &frame.locals) && same_addresses(stack, &frame.stack) {
                break;
            }
            next = node.sibling;
        }
        Ok(next)
    }

    /// Uses up the address in a local, since a call returns only once.
    pub fn take_address(&mut self, local: u16) -> Checked<u16> {
        let offset = address(self.frame.local(local.into()));
        let offset = offset.ok_or_else(|| self.bad_local(local, "a return address".into()))?;
        self.write_local(local, Type::Top)?;
        Ok(offset)
    }
}
