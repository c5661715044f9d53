//! Which entries of the exception table cover each span.
//!
//! Searching the table for each span would be quadratic, and javac writes thousands of entries for a switch on an enum.

use alloc::vec::Vec;
use core::ops::Range;

use crate::Error;
use crate::error::{Checked, require};
use crate::solver::Verifier;

impl Verifier<'_> {
    /// Fills `covering`, and gives each span its part of that.
    pub fn find_covering_handlers(&mut self) -> Checked {
        let mut total = 0;
        for handler in self.code.handlers() {
            let covered = self.spans_within(handler.start, handler.end);
            self.types.charge(size_of::<u16>() * covered.len())?;
            total += covered.len();
            self.spans[covered].iter_mut().for_each(|span| span.handlers.end += 1);
        }
        if total == 0 {
            return Ok(());
        }
        require!(self.covering.try_reserve_exact(total).is_ok() && self.types.hierarchy.has_room(), Error::OutOfMemory);
        self.covering.resize(total, 0);
        let mut next = 0;
        for span in &mut self.spans {
            (span.handlers, next) = (next..next, next + span.handlers.end);
        }
        for (index, handler) in self.code.handlers().enumerate() {
            for span in self.spans_within(handler.start, handler.end) {
                let end = &mut self.spans[span].handlers.end;
                self.covering[*end as usize] = index as u16;
                *end += 1;
            }
        }
        Ok(())
    }

    fn spans_within(&self, start: u16, end: u16) -> Range<usize> {
        let position = |offset| self.spans.partition_point(|span| span.start < offset);
        position(start)..position(end)
    }

    /// The offsets of the handlers of a span.
    pub fn handlers_of(&mut self, span: usize) -> Checked<Vec<u16>> {
        let covering = part(&self.covering, &self.spans[span].handlers);
        self.types.charge(covering.len())?;
        Ok(covering.iter().map(|&index| self.catches[usize::from(index)].1).collect())
    }
}

pub(crate) fn part<'a, T>(all: &'a [T], range: &Range<u32>) -> &'a [T] {
    &all[range.start as usize..range.end as usize]
}
