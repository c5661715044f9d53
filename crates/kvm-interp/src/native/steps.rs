//! Long work in a native, a step at a time, so that fuel, interrupts and other threads get their turn.
//!
//! ```
//! use kvm_interp::native::{Context, Local, Stop};
//!
//! fn sum(cx: &mut Context<'_>, numbers: Local) -> Result<i32, Stop> {
//!     let length = cx.array_length(numbers)?;
//!     let mut step = cx.step(length)?;
//!     let piece = &cx.elements::<i32>(numbers)?[step.range.clone()];
//!     step.carried = piece.iter().fold(step.carried, |sum, &number| sum.wrapping_add(number));
//!     cx.charge_bytes(4 * step.range.len());
//!     cx.end_step(&step).map(|()| step.carried)
//! }
//! ```

use core::ops::Range;

use super::{Context, Local, Stop};
use crate::runtime::Next;
use crate::threads::Progress;

/// The most elements in a step. The slowest natives take some tens of nanoseconds for each.
pub const STEP: usize = 16 << 10;

/// A piece of a native's work.
pub struct Step {
    /// The elements to work on. The next step starts at its end, which the native may move.
    pub range: Range<usize>,
    /// A number that passes to the next step. It starts as zero.
    pub carried: i32,
    /// An object that passes to the next step, such as a result that is being filled in.
    pub partial: Option<Local>,
    length: usize,
}

impl Context<'_> {
    /// The next piece of work on `length` elements. Every step of one call must give the same length.
    #[inline(always)]
    pub fn step(&mut self, length: usize) -> Result<Step, Stop> {
        if length <= STEP {
            return Ok(Step { range: 0..length, carried: 0, partial: None, length });
        }
        self.take_progress(length)
    }

    #[cold]
    fn take_progress(&mut self, length: usize) -> Result<Step, Stop> {
        let Progress { done, carried, partial } = core::mem::take(&mut self.machine.threads.current_mut().progress);
        Ok(Step {
            range: done..length.min(done + STEP),
            carried,
            partial: self.machine.hold_nullable(partial)?,
            length,
        })
    }

    /// Succeeds after the last step. After any other, the native stops, and is called again with the same arguments.
    #[inline(always)]
    pub fn end_step(&mut self, step: &Step) -> Result<(), Stop> {
        if step.range.end >= step.length {
            return Ok(());
        }
        Err(self.keep_progress(step.range.end, step.carried, step.partial))
    }

    #[cold]
    fn keep_progress(&mut self, done: usize, carried: i32, partial: Option<Local>) -> Stop {
        self.machine.threads.current_mut().progress = Progress { done, carried, partial: self.nullable(partial) };
        Stop(Next::Continue)
    }
}
