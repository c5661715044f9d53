//! The limits that JVMS 4.9.2 and 4.10.2.5 put on subroutines.
//!
//! Verifying a subroutine once for each call is safe without them. They are applied afterwards, so that code which other
//! JVMs refuse is refused here too.

use alloc::vec;
use alloc::vec::Vec;

use kvm_classfile::Instruction;

use crate::Reason;
use crate::blocks::Span;
use crate::error::{Checked, require};
use crate::nesting::Call;
use crate::solver::{NodeId, Verifier};
use crate::types::Type;

impl Verifier<'_> {
    pub fn check_subroutine_rules(&mut self) -> Checked {
        let (mut calls, mut returns) = (Vec::new(), vec![None; self.spans.len()]);
        self.active_handlers = 0..0;
        for span in 0..self.spans.len() {
            let Span { start, end, node: Some(first), .. } = self.spans[span] else { continue };
            self.merge_nodes(first, start)?;
            self.each_instruction((start, end), &mut |this, instruction, next| {
                match *instruction {
                    Instruction::Jsr(target) => calls.push(Call { span, entry: this.span_at(target)? }),
                    Instruction::Ret(local) => this.note_returns(local, span, &mut returns)?,
                    _ => {}
                }
                this.execute(instruction, next)
            })?;
        }
        self.check_nesting(&calls, &returns)
    }

    /// Sets the frame to what all calls have in common, on which the span must be able to run.
    fn merge_nodes(&mut self, first: NodeId, start: u16) -> Checked {
        self.pc = start;
        self.enter_frame_of(first)?;
        let mut next = self.nodes[first as usize].sibling;
        while let Some(id) = next {
            let node = &self.nodes[id as usize];
            require!(node.stack().len() == self.frame.stack.len(), Reason::StackDepth(start));
            self.types.charge(1 + self.frame.locals.len() + self.frame.stack.len())?;
            self.frame.locals.truncate(node.locals().len());
            for (held, slots) in [(&mut self.frame.locals, node.locals()), (&mut self.frame.stack, node.stack())] {
                for (held, &other) in held.iter_mut().zip(&self.slots[slots]) {
                    if !matches!((*held, other), (Type::ReturnAddress(_), Type::ReturnAddress(_))) {
                        *held = self.types.merge(*held, other)?;
                    }
                }
            }
            require!(!self.frame.stack.contains(&Type::Top), Reason::SubroutineStack);
            next = node.sibling;
        }
        Ok(())
    }

    /// Enters `span`, which ends in a `ret`, in `returns` for each span that it returns to.
    fn note_returns(&self, local: u16, span: usize, returns: &mut [Option<usize>]) -> Checked {
        let mut next = self.spans[span].node;
        while let Some(id) = next {
            let node = &self.nodes[id as usize];
            if let Some(&Type::ReturnAddress(offset)) = self.slots[node.locals()].get(usize::from(local)) {
                require!(*returns[self.span_at(offset)?].get_or_insert(span) == span, Reason::SecondRet);
            }
            next = node.sibling;
        }
        Ok(())
    }
}
