//! Running out of the allocator's memory on a device without an abort.
//!
//! The VM's tables grow fallibly. Code that makes small allocations which cannot fail first checks that there is room
//! for them all. Stacks and threads, which a program can ask for without end, leave that room free, so that it can
//! still report its error. An operating system does not refuse small blocks, so none of this is done there.

use alloc::vec::Vec;

use crate::{Machine, Stop};

/// More than any native's small allocations take together.
const SPARE_BYTES: usize = 640;

/// Runs `grow` while a block of the spare bytes and `more` is set aside. Gives false if either fails.
#[inline]
pub(crate) fn sparing(more: usize, grow: impl FnOnce() -> bool) -> bool {
    if cfg!(target_os = "none") { set_aside(more).is_some_and(|_block| grow()) } else { grow() }
}

fn set_aside(more: usize) -> Option<Vec<u8>> {
    let mut block = Vec::new();
    block.try_reserve_exact(SPARE_BYTES.saturating_add(more)).ok()?;
    // The optimiser would take an unused allocation to succeed.
    Some(core::hint::black_box(block))
}

impl Machine {
    /// Throws an `OutOfMemoryError` unless there is room for a few small allocations, and for `bytes` more.
    #[inline]
    pub(crate) fn require_memory(&mut self, bytes: usize) -> Result<(), Stop> {
        if sparing(bytes, || true) { Ok(()) } else { Err(self.throw_no_memory()) }
    }
}
