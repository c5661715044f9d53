//! What differs between processors: the clock, sleep, and the way to an interrupt's handler.

#[cfg_attr(target_arch = "arm", path = "cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
mod chosen;

pub(crate) use chosen::*;

/// One more than the highest number of a device's interrupt.
pub(crate) const INTERRUPTS: usize = 64;
