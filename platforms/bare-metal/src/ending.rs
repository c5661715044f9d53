//! `System.err`, and the ways that firmware ends.

use core::fmt::{self, Display, Write};
use core::panic::PanicInfo;

/// The exit status of firmware that could not run its program.
const FAILED: i32 = 1;
/// The exit status after a panic or a fault, as of a Rust program that panics.
const CRASHED: i32 = 101;

#[cfg(feature = "semihosting")]
pub(crate) fn write_error(bytes: &[u8]) {
    use semihosting::io::Write;
    _ = semihosting::io::stderr().and_then(|mut stderr| stderr.write_all(bytes));
}

#[cfg(not(feature = "semihosting"))]
pub(crate) use crate::serial::send as write_error;

#[cfg(feature = "semihosting")]
pub(crate) use semihosting::process::exit;

#[cfg(not(feature = "semihosting"))]
pub(crate) fn exit(_status: i32) -> ! {
    loop {
        crate::interrupts::idle(None);
    }
}

struct Errors;

impl Write for Errors {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        write_error(text.as_bytes());
        Ok(())
    }
}

/// Reports `error` where `System.err` goes, and ends the firmware with the exit status 1.
pub(crate) fn fail(error: &dyn Display) -> ! {
    _ = writeln!(Errors, "kvm: {error}");
    exit(FAILED)
}

pub(crate) fn crash(message: &str) -> ! {
    write_error(message.as_bytes());
    exit(CRASHED)
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    if cfg!(feature = "panic-messages") {
        _ = writeln!(Errors, "{info}");
    }
    crash("kvm: the firmware panicked\n")
}
