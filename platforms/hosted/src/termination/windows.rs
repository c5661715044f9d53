//! The events of a console. Windows calls the handler on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, process, thread};

use windows_sys::Win32::System::Console::{CTRL_C_EVENT, CTRL_CLOSE_EVENT, CTRL_SHUTDOWN_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

/// The statuses for SIGINT and SIGTERM, which `java` takes these events for.
const INTERRUPTED: u8 = 130;
const TERMINATED: u8 = 143;

extern "system" fn handle(event: u32) -> BOOL {
    let status = match event {
        CTRL_C_EVENT => INTERRUPTED,
        CTRL_CLOSE_EVENT | CTRL_SHUTDOWN_EVENT => TERMINATED,
        _ => return false.into(),
    };
    if super::EXITS_AT_ONCE.wait().load(Ordering::SeqCst) {
        process::exit(status.into());
    }
    super::notify(status);
    // After these two events, Windows ends the process as soon as the handler returns.
    if status == TERMINATED {
        loop {
            thread::park();
        }
    }
    true.into()
}

pub(super) fn install(_: &Arc<AtomicBool>) -> io::Result<()> {
    // SAFETY: the handler has the signature that Windows calls, and lasts as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

pub(super) fn listen() -> io::Result<()> {
    Ok(())
}
