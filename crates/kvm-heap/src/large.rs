//! Memory for an object so large that zeroing it at once would hold up everything else.

use crate::object::WORD;
use crate::{Heap, Mutator, OutOfMemory, Ref};

/// The most bytes that one step writes.
pub const ZEROING_STEP: u32 = 512 << 10;

const STEP: usize = ZEROING_STEP as usize / WORD;

impl Heap {
    /// As [`allocate`](Self::allocate), but the memory holds anything, so the caller must make it an object with no references.
    ///
    /// Memory that is new from the host has to be written once even so. If that takes several steps, this does one and gives
    /// `None`, and the heap can be used as usual until it is called again.
    pub fn allocate_unzeroed(&mut self, bytes: u32, mutator: &mut impl Mutator) -> Result<Option<Ref>, OutOfMemory> {
        // A heap that shrinks between the steps each time would never be ready.
        let has_shrunk = self.wanted_end > self.space.capacity();
        if !has_shrunk && self.write_ahead() {
            return Ok(None);
        }
        let words = bytes.div_ceil(WORD as u32) as usize;
        let window = self.next_window(words, words, mutator)?;
        self.wanted_end = window.end;
        if !has_shrunk && self.write_ahead() {
            self.top = window.start;
            self.cycle.unpaid = self.cycle.unpaid.saturating_sub(words);
            return Ok(None);
        }
        self.wanted_end = 0;
        self.space.zero(self.space.words.len().min(window.end)..window.end);
        Ok(Some(self.open_window(window, words)))
    }

    /// Writes a step of new memory, unless only one is left.
    fn write_ahead(&mut self) -> bool {
        let step = self.space.words.len()..self.space.words.len() + STEP;
        let is_needed = step.end < self.wanted_end;
        if is_needed {
            self.space.zero(step);
        }
        is_needed
    }
}
