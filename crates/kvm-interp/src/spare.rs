//! Running out of the allocator's memory without an abort.
//!
//! The VM's tables grow fallibly. Code that makes small allocations which cannot fail first checks that there is room
//! for them all. On a device, stacks and threads, which a program can ask for without end, leave that room free, so that
//! it can still report its error.

use alloc::vec::Vec;

use crate::{Machine, Stop};

/// More than any native's small allocations take together.
const SPARE_BYTES: usize = 640;

/// Runs `grow` while a block of the spare bytes and `more` is set aside. Gives false if either fails.
#[inline]
pub(crate) fn sparing(more: usize, grow: impl FnOnce() -> bool) -> bool {
    if cfg!(target_os = "none") { set_aside(more).is_some_and(|_block| grow()) } else { grow() }
}

/// Whether there is room for a few small allocations, and for `bytes` more.
pub fn has_memory(bytes: usize) -> bool {
    set_aside(bytes).is_some()
}

fn set_aside(more: usize) -> Option<Vec<u8>> {
    let mut block = Vec::new();
    block.try_reserve_exact(SPARE_BYTES.saturating_add(more)).ok()?;
    // The optimiser would take an unused allocation to succeed.
    Some(core::hint::black_box(block))
}

impl Machine {
    /// Throws an `OutOfMemoryError` unless the host [has memory](has_memory).
    pub(crate) fn require_memory(&mut self, bytes: usize) -> Result<(), Stop> {
        if has_memory(bytes) { Ok(()) } else { Err(self.throw_no_memory()) }
    }
}
