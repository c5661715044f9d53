//! Signals.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag::register_conditional_shutdown;
use signal_hook::iterator::Signals;

fn status_of(signal: c_int) -> u8 {
    128 + signal as u8
}

fn signals() -> impl Iterator<Item = c_int> {
    [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal))
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills in the present one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

pub(super) fn install(exits_at_once: &Arc<AtomicBool>) -> io::Result<()> {
    signals()
        .try_for_each(|it| register_conditional_shutdown(it, status_of(it).into(), exits_at_once.clone()).map(drop))
}

pub(super) fn listen() -> io::Result<()> {
    let mut signals = Signals::new(signals())?;
    let listen = move || signals.forever().map(status_of).for_each(super::notify);
    thread::Builder::new().name("kvm-signals".into()).spawn(listen).map(drop)
}
