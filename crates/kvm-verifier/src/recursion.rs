//! A subroutine may not be called while it is running.
//!
//! One that is left by a jump or a throw has no clear end. HotSpot takes it to be running until that path meets another
//! from outside it, so its verdict depends on the order in which it visits the code: in sweeps from the first instruction
//! to the last. This keeps that order, so that what HotSpot refuses is refused here too.

use alloc::vec;
use alloc::vec::Vec;

use kvm_classfile::Instruction;

use crate::Reason;
use crate::blocks::Span;
use crate::error::{Checked, require};
use crate::solver::Verifier;

/// The first span of the innermost subroutine that is running.
type Running = Option<usize>;

#[derive(Clone, Copy, Default)]
struct Place {
    is_waiting: bool,
    is_visited: bool,
    running: Running,
    /// If a subroutine begins here, what was running at its call.
    caller: Running,
}

struct Sweep(Vec<Place>);

impl Sweep {
    /// All the subroutines that are running, innermost first.
    fn nest(&self, running: Running) -> impl Iterator<Item = usize> {
        core::iter::successors(running, |&entry| self.0[entry].caller)
    }

    /// The next span that waits, from `start` on and then from the top.
    fn next(&self, start: usize) -> Option<usize> {
        (start..self.0.len()).chain(0..start).find(|&span| self.0[span].is_waiting)
    }
}

impl Verifier<'_> {
    /// `calls` are the spans that end in a `jsr`. `returns` has the span of the `ret` that leads to each span, if any.
    pub fn refuse_recursion(&mut self, calls: &[usize], returns: &[Option<usize>]) -> Checked {
        let mut sweep = Sweep(vec![Place::default(); self.spans.len()]);
        sweep.0[0].is_waiting = true;
        let mut position = 0;
        while let Some(span) = sweep.next(position) {
            if span < position {
                self.types.charge(self.spans.len() / 16)?;
            }
            position = span + 1;
            (sweep.0[span].is_waiting, sweep.0[span].is_visited) = (false, true);
            let Span { start, end, .. } = self.spans[span];
            let running = sweep.0[span].running;
            self.each_instruction((start, end), &mut |this, instruction, next| match *instruction {
                Instruction::Jsr(target) => {
                    this.call(&mut sweep, running, target)?;
                    // A `ret` that has been visited has one more place to go.
                    let ret = returns.get(span + 1).copied().flatten();
                    ret.into_iter().for_each(|ret| sweep.0[ret].is_waiting |= sweep.0[ret].is_visited);
                    Ok(())
                }
                Instruction::Ret(_) => {
                    this.types.charge(calls.len() / 4)?;
                    for &call in calls.iter().filter(|&&call| returns.get(call + 1) == Some(&Some(span))) {
                        if let Place { is_visited: true, running, .. } = sweep.0[call] {
                            this.reach(&mut sweep, call + 1, running)?;
                        }
                    }
                    Ok(())
                }
                _ => {
                    let onward = (instruction.falls_through() && next == end).then_some(end);
                    let mut targets = instruction.targets().chain(onward);
                    targets.try_for_each(|target| this.reach(&mut sweep, this.span_at(target)?, running))
                }
            })?;
            for handler in self.handlers_of(span)? {
                self.reach(&mut sweep, self.span_at(handler)?, running)?;
            }
        }
        Ok(())
    }

    fn call(&mut self, sweep: &mut Sweep, running: Running, target: u16) -> Checked {
        let entry = self.span_at(target)?;
        self.types.charge(sweep.nest(running).count())?;
        require!(sweep.nest(running).all(|it| it != entry), Reason::RecursiveSubroutine);
        let Place { is_waiting, is_visited, caller, .. } = sweep.0[entry];
        if !is_visited {
            sweep.0[entry].caller = if is_waiting { self.in_common(sweep, caller, running)? } else { running };
            self.reach(sweep, entry, Some(entry))?;
        }
        Ok(())
    }

    /// Only the first visit counts: later paths can add nothing to what all paths have in common.
    fn reach(&mut self, sweep: &mut Sweep, span: usize, running: Running) -> Checked {
        let Place { is_waiting, is_visited, running: before, .. } = sweep.0[span];
        if !is_visited {
            sweep.0[span].running = if is_waiting { self.in_common(sweep, before, running)? } else { running };
            sweep.0[span].is_waiting = true;
        }
        Ok(())
    }

    fn in_common(&mut self, sweep: &Sweep, one: Running, other: Running) -> Checked<Running> {
        self.types.charge(sweep.nest(one).count() * sweep.nest(other).count())?;
        Ok(sweep.nest(one).find(|&entry| sweep.nest(other).any(|it| it == entry)))
    }
}
