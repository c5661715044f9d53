//! Standard output, when the program shares it with a trace. Nothing is held back, so a trace is whole after a kill.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use kvm_platform::Console;

static LINE_IS_UNFINISHED: AtomicBool = AtomicBool::new(false);

/// The console of a program that is traced.
pub fn write_for_program(console: Console, bytes: &[u8]) {
    match (console, bytes.last()) {
        (Console::Out, Some(&last)) => {
            LINE_IS_UNFINISHED.store(last != b'\n', Ordering::Relaxed);
            _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        }
        _ => _ = io::stderr().write_all(bytes),
    }
}

/// Writes `line` at the start of a line.
pub fn write_trace(line: &str) -> io::Result<()> {
    let start = if LINE_IS_UNFINISHED.swap(false, Ordering::Relaxed) { "\n" } else { "" };
    io::stdout().write_all(format!("{start}{line}\n").as_bytes())
}
