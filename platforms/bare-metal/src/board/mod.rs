//! What differs between boards: a clock rate and a UART. Each has a memory map in `memory/` too.

#[cfg_attr(feature = "lm3s6965evb", path = "lm3s6965evb.rs")]
#[cfg_attr(feature = "mps2-an385", path = "mps2_an385.rs")]
#[cfg_attr(feature = "riscv32", path = "riscv32.rs")]
mod chosen;

pub(crate) use chosen::*;

/// The UART's rate until a program sets another.
pub(crate) const FIRST_BAUD_RATE: u32 = 115_200;
