//! The port of the kvm Java virtual machine to Cortex-M and RISC-V microcontrollers.
//!
//! It starts the processor, and provides the allocator, the panic handler and a [`Board`], which is the VM's
//! `Platform`. A Cargo feature chooses the board. `firmware/hello` is a whole program, and `docs/bare-metal.md` is the
//! manual.

#![no_std]

extern crate alloc;

mod board;
mod ending;
mod interrupts;
mod memory;
mod platform;
mod processor;
mod register;
mod serial;

pub use memory::{free_memory, stack_used};
pub use platform::Board;
pub use serial::print;

/// Names the function that the firmware starts in. It takes the [`Board`], and gives an exit status or an error.
///
/// With the feature `semihosting` the debugger or emulator gets the status. Otherwise the processor then sleeps.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        const _: () = {
            #[unsafe(export_name = "main")]
            extern "C" fn entry() -> ! {
                $crate::start($main)
            }
        };
    };
}

#[doc(hidden)]
pub fn start<E: core::fmt::Display>(main: impl FnOnce(Board) -> Result<i32, E>) -> ! {
    memory::start();
    board::start();
    processor::start();
    match main(Board::new()) {
        Ok(status) => ending::exit(status),
        Err(error) => ending::fail(&error),
    }
}
