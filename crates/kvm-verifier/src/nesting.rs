//! A subroutine may not be called while it is running, and may return only while it is.
//!
//! One that is left by a jump or a throw has no clear end. It counts as running at an instruction if it is on every path
//! there that has been seen. So the verdict on a call can depend on the order of the visits, and this takes HotSpot's:
//! sweeps from the first instruction to the last.

use alloc::vec;
use alloc::vec::Vec;

use kvm_classfile::Instruction;

use crate::blocks::Span;
use crate::error::{Checked, require};
use crate::solver::Verifier;
use crate::{Error, Reason};

/// A `jsr`.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    /// The span that it ends.
    pub span: usize,
    /// The first span of its subroutine.
    pub entry: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Unreached,
    Due,
    Done,
}

struct Nesting {
    /// The first span of each subroutine, in order.
    entries: Vec<usize>,
    /// For each span, a bit for each subroutine that is running there.
    rows: Vec<u32>,
    /// Such a row for the path that is being followed.
    path: Vec<u32>,
    visits: Vec<Visit>,
}

impl Nesting {
    /// The word of a row that has the subroutine at `entry`, and its bit.
    fn bit(&self, entry: usize) -> (usize, u32) {
        let index = self.entries.partition_point(|&other| other < entry);
        (index / 32, 1 << (index % 32))
    }

    fn start_at(&mut self, span: usize) {
        let width = self.path.len();
        self.path.copy_from_slice(&self.rows[span * width..][..width]);
    }

    fn reach(&mut self, span: usize) {
        let is_first = self.visits[span] == Visit::Unreached;
        for (known, &running) in self.rows[span * self.path.len()..].iter_mut().zip(&self.path) {
            if is_first || *known & !running != 0 {
                *known = if is_first { running } else { *known & running };
                self.visits[span] = Visit::Due;
            }
        }
    }

    fn call(&mut self, entry: usize) -> Checked {
        let (word, bit) = self.bit(entry);
        require!(self.path[word] & bit == 0, Reason::RecursiveSubroutine);
        self.path[word] |= bit;
        self.reach(entry);
        Ok(())
    }

    /// Leaves the subroutine at `entry`, and any that it has called.
    fn leave(&mut self, entry: usize) -> Checked {
        let ((word, bit), width) = (self.bit(entry), self.path.len());
        require!(self.path[word] & bit != 0, Reason::RetOutsideSubroutine);
        self.path.iter_mut().zip(&self.rows[entry * width..]).for_each(|(running, at_entry)| *running &= at_entry);
        self.path[word] &= !bit;
        Ok(())
    }
}

impl Verifier<'_> {
    /// `returns` has the span of the `ret` that leads to each span, if any.
    pub fn check_nesting(&mut self, calls: &[Call], returns: &[Option<usize>]) -> Checked {
        let mut nesting = self.new_nesting(calls)?;
        let mut has_visited = true;
        while core::mem::take(&mut has_visited) {
            self.types.charge(self.spans.len() / 16)?;
            for span in 0..self.spans.len() {
                if nesting.visits[span] == Visit::Due {
                    (nesting.visits[span], has_visited) = (Visit::Done, true);
                    self.follow_paths(&mut nesting, span, calls, returns)?;
                }
            }
        }
        Ok(())
    }

    fn new_nesting(&mut self, calls: &[Call]) -> Checked<Nesting> {
        let mut entries = Vec::new();
        for call in calls {
            if let Err(index) = entries.binary_search(&call.entry) {
                entries.insert(index, call.entry);
            }
        }
        let (width, mut rows) = (entries.len().div_ceil(32), Vec::new());
        let words = width * self.spans.len();
        self.types.charge(words)?;
        require!(rows.try_reserve_exact(words).is_ok() && self.types.hierarchy.has_room(), Error::OutOfMemory);
        rows.resize(words, 0);
        let mut visits = vec![Visit::Unreached; self.spans.len()];
        visits[0] = Visit::Due;
        Ok(Nesting { entries, rows, path: vec![0; width], visits })
    }

    fn follow_paths(
        &mut self,
        nesting: &mut Nesting,
        span: usize,
        calls: &[Call],
        returns: &[Option<usize>],
    ) -> Checked {
        let Span { start, end, .. } = self.spans[span];
        let ret_of = |call: usize| returns.get(call + 1).copied().flatten();
        let reach = |this: &mut Self, nesting: &mut Nesting, offset| {
            nesting.reach(this.span_at(offset)?);
            this.types.charge(nesting.path.len())
        };
        nesting.start_at(span);
        self.handlers_of(span)?.into_iter().try_for_each(|handler| reach(self, nesting, handler))?;
        self.each_instruction((start, end), &mut |this, instruction, next| match *instruction {
            Instruction::Jsr(target) => {
                // A `ret` that has been visited has one more place to go.
                if let Some(ret) = ret_of(span).filter(|&ret| nesting.visits[ret] == Visit::Done) {
                    nesting.visits[ret] = Visit::Due;
                }
                nesting.call(this.span_at(target)?)
            }
            Instruction::Ret(_) => {
                this.types.charge(calls.len() / 4)?;
                for call in calls.iter().filter(|call| ret_of(call.span) == Some(span)) {
                    if nesting.visits[call.span] != Visit::Unreached {
                        nesting.start_at(span);
                        nesting.leave(call.entry)?;
                        reach(this, nesting, this.spans[call.span].end)?;
                    }
                }
                Ok(())
            }
            _ => {
                let onward = (instruction.falls_through() && next == end).then_some(end);
                instruction.targets().chain(onward).try_for_each(|target| reach(this, nesting, target))
            }
        })
    }
}
