//! Running out of the allocator's memory without an abort.
//!
//! The VM's tables grow fallibly. Code that makes small allocations which cannot fail first checks that there is room
//! for them all. On a device, stacks and threads, which a program can ask for without end, leave that room free, so that
//! it can still report its error.

use kvm_image::set_aside;

use crate::{Machine, Stop};

/// More than any native's small allocations take together.
const SPARE_BYTES: usize = 640;

/// Runs `grow` while the spare bytes are set aside. Gives false if either fails.
#[inline]
pub(crate) fn sparing(grow: impl FnOnce() -> bool) -> bool {
    if cfg!(target_os = "none") { set_aside(SPARE_BYTES).is_ok_and(|_block| grow()) } else { grow() }
}

/// Whether there is room for a few small allocations, and for `bytes` more.
pub fn has_memory(bytes: usize) -> bool {
    set_aside(SPARE_BYTES.saturating_add(bytes)).is_ok()
}

impl Machine {
    /// Throws an `OutOfMemoryError` unless the host [has memory](has_memory).
    pub(crate) fn require_memory(&mut self, bytes: usize) -> Result<(), Stop> {
        if has_memory(bytes) { Ok(()) } else { Err(self.throw_no_memory()) }
    }
}
