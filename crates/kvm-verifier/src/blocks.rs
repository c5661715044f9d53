//! Cuts the code into spans, the basic blocks before subroutines are repeated, and checks that every offset that it
//! names is the start of an instruction.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use kvm_classfile::{Instruction, decode, opcode};

use crate::Reason;
use crate::error::{Checked, require};
use crate::solver::{Mode, NodeId, Verifier};

/// A run of instructions that control enters only at the top.
pub(crate) struct Span {
    pub start: u16,
    pub end: u16,
    /// The first of its nodes.
    pub node: Option<NodeId>,
    /// Its part of `Verifier::covering`.
    pub handlers: Range<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Operand,
    Instruction,
    SpanStart,
}

/// What each offset in the code is, and the offset after the code too.
pub(crate) struct Marks(Vec<Mark>);

impl Marks {
    pub fn start_span(&mut self, offset: u16) -> Checked {
        require!(self.is_instruction(offset), Reason::InsideInstruction(offset));
        self.0[usize::from(offset)] = Mark::SpanStart;
        Ok(())
    }

    fn is_instruction(&self, offset: u16) -> bool {
        self.0.get(usize::from(offset)).is_some_and(|&mark| mark != Mark::Operand)
    }

    pub fn is_new(&self, code: &[u8], offset: u16) -> bool {
        self.is_instruction(offset) && code.get(usize::from(offset)) == Some(&opcode::NEW)
    }

    pub fn into_spans(self) -> Vec<Span> {
        let (mut spans, mut start) = (Vec::new(), 0);
        for (end, &mark) in self.0.iter().enumerate().skip(1) {
            if mark == Mark::SpanStart {
                spans.push(Span { start, end: end as u16, node: None, handlers: 0..0 });
                start = end as u16;
            }
        }
        spans
    }
}

impl<'a> Verifier<'a> {
    /// Decodes the instruction at `pc`, which becomes the place of any error.
    #[inline(never)]
    pub fn decode_at(&mut self, pc: u16) -> Checked<(Instruction<'a>, u16)> {
        self.pc = pc;
        let (instruction, next) = decode(self.code.bytes(), pc).map_err(Reason::Decode)?;
        self.types.charge((next - pc).into())?;
        Ok((instruction, next))
    }

    /// Visits the instructions from `start` up to `end`, each with the offset of the next.
    pub fn each_instruction(
        &mut self,
        (mut start, end): (u16, u16),
        visit: &mut dyn FnMut(&mut Self, &Instruction<'a>, u16) -> Checked,
    ) -> Checked {
        while start < end {
            let (instruction, next) = self.decode_at(start)?;
            visit(self, &instruction, next)?;
            start = next;
        }
        Ok(())
    }

    pub fn mark_code(&mut self) -> Checked<Marks> {
        let length = self.code.bytes().len() as u16;
        let mut marks = Marks(vec![Mark::Operand; usize::from(length) + 1]);
        marks.0[0] = Mark::SpanStart;
        let mut branches = Vec::new();
        self.each_instruction((0, length), &mut |this, instruction, next| {
            if matches!(instruction, Instruction::Jsr(_) | Instruction::Ret(_)) {
                require!(this.mode == Mode::Inference, Reason::Subroutine);
                this.subroutines.note(instruction, this.code.bytes(), next);
            }
            if matches!(instruction, Instruction::TableSwitch(_) | Instruction::LookupSwitch(_)) {
                let padding = &this.code.bytes()[usize::from(this.pc)..=usize::from(this.pc | 3)][1..];
                require!(
                    this.class.major_version() >= 51 || padding.iter().all(|&byte| byte == 0),
                    Reason::SwitchPadding
                );
            }
            let before = branches.len();
            instruction.targets().for_each(|target| branches.push((this.pc, target)));
            let ends_span = branches.len() > before || !instruction.falls_through() || next == length;
            marks.0[usize::from(next)] = if ends_span { Mark::SpanStart } else { Mark::Instruction };
            Ok(())
        })?;
        for (origin, target) in branches {
            self.pc = origin;
            marks.start_span(target)?;
        }
        for handler in self.code.handlers() {
            self.pc = handler.start;
            [handler.start, handler.end, handler.handler].iter().try_for_each(|&offset| marks.start_span(offset))?;
        }
        Ok(marks)
    }

    /// The position of the span that starts at `offset`.
    pub fn span_at(&self, offset: u16) -> Checked<usize> {
        self.spans.binary_search_by_key(&offset, |span| span.start).map_err(|_| Reason::FallsOffEnd.into())
    }
}
