//! Processes on Windows. Of one that is not a child, kvm knows only whether it is alive.

#![expect(unsafe_code, reason = "the standard library reaches only its own children")]

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command, ExitStatus};

use kvm_platform::ProcessFacts;
use windows_sys::Win32::Foundation::WAIT_TIMEOUT;
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_SYNCHRONIZE, PROCESS_TERMINATE, TerminateProcess, WaitForSingleObject,
};

pub(super) fn pipe() -> io::Result<(File, File)> {
    io::pipe().map(|(reader, writer)| (OwnedHandle::from(reader).into(), OwnedHandle::from(writer).into()))
}

/// Reads and writes always wait, on threads of their own.
pub(super) fn set_waiting(_: &File, _: bool) -> io::Result<()> {
    Ok(())
}

pub(super) fn start(
    program: &str,
    arguments: &[&str],
    spawn: impl Fn(&mut Command) -> io::Result<Child>,
) -> io::Result<Child> {
    spawn(Command::new(program).args(arguments))
}

pub(super) fn status_number(status: ExitStatus) -> i32 {
    status.code().unwrap_or(1)
}

fn open(id: u32, access: u32) -> io::Result<OwnedHandle> {
    // SAFETY: it takes only numbers.
    let handle = unsafe { OpenProcess(access, 0, id) };
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Windows has no way to ask.
pub(super) fn end(id: u32, _: bool) -> io::Result<()> {
    let process = open(id, PROCESS_TERMINATE)?;
    // SAFETY: the handle is open.
    let has_ended = unsafe { TerminateProcess(process.as_raw_handle(), 1) } != 0;
    if has_ended { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub(super) fn list() -> io::Result<Vec<u32>> {
    Err(ErrorKind::Unsupported.into())
}

pub(super) fn describe(id: u32) -> Option<ProcessFacts> {
    let process = open(id, PROCESS_SYNCHRONIZE).ok()?;
    // SAFETY: the handle is open.
    (unsafe { WaitForSingleObject(process.as_raw_handle(), 0) } == WAIT_TIMEOUT).then(ProcessFacts::default)
}
