//! Processes on Unix. All but whether one is alive comes from Linux's `/proc`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, str};

use kvm_platform::{Account, ProcessFacts};
use rustix::fs::Access;
use rustix::io::Errno;
use rustix::process::{Pid, Signal};

use super::system_files;

pub(super) fn pipe() -> io::Result<(File, File)> {
    io::pipe().map(|(reader, writer)| (OwnedFd::from(reader).into(), OwnedFd::from(writer).into()))
}

/// Chooses whether reads and writes wait.
pub(super) fn set_waiting(file: &File, waits: bool) -> io::Result<()> {
    Ok(rustix::io::ioctl_fionbio(file, !waits)?)
}

/// As in Java SE, a bare name is looked for on the VM's own path, and not on the child's.
fn locate(program: &str) -> io::Result<PathBuf> {
    if program.contains('/') {
        return Ok(program.into());
    }
    let folders = env::var_os("PATH").unwrap_or_else(|| ":/bin:/usr/bin".into());
    let mut refusal = Errno::NOENT;
    for path in env::split_paths(&folders).map(|it| Path::new(".").join(it).join(program)).filter(|it| it.is_file()) {
        match rustix::fs::access(&path, Access::EXEC_OK) {
            Ok(()) => return std::path::absolute(path),
            Err(error) => refusal = error,
        }
    }
    Err(refusal.into())
}

/// A file that the system cannot run is taken for a script of the shell.
pub(super) fn start(
    program: &str,
    arguments: &[&str],
    spawn: impl Fn(&mut Command) -> io::Result<Child>,
) -> io::Result<Child> {
    let path = locate(program)?;
    match spawn(Command::new(&path).arg0(program).args(arguments)) {
        Err(error) if Errno::from_io_error(&error) == Some(Errno::NOEXEC) => {
            spawn(Command::new("/bin/sh").arg(path).args(arguments))
        }
        started => started,
    }
}

pub(super) fn status_number(status: ExitStatus) -> i32 {
    status.code().unwrap_or_else(|| 0x80 + status.signal().unwrap_or(0))
}

/// The numbers that `kill` takes for groups of processes are no process's.
fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

pub(super) fn end(id: u32, forcibly: bool) -> io::Result<()> {
    let signal = if forcibly { Signal::KILL } else { Signal::TERM };
    Ok(rustix::process::kill_process(pid(id).ok_or(ErrorKind::NotFound)?, signal)?)
}

pub(super) fn list() -> io::Result<Vec<u32>> {
    Ok(fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok()).collect())
}

pub(super) fn describe(id: u32) -> Option<ProcessFacts> {
    if rustix::process::test_kill_process(pid(id)?) == Err(Errno::SRCH) {
        return None;
    }
    let (mut facts, folder) = (ProcessFacts::default(), PathBuf::from(format!("/proc/{id}")));
    let status = fs::read(folder.join("stat")).unwrap_or_default();
    // The second field is the name in brackets, which may hold anything.
    let fields = status.rsplit(|&byte| byte == b')').next().and_then(|it| str::from_utf8(it).ok()).unwrap_or_default();
    let field = |number: usize| fields.split_whitespace().nth(number - 3)?.parse::<u64>().ok();
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    facts.parent = field(4).and_then(|parent| parent.try_into().ok()).filter(|&parent| parent != 0);
    facts.processor_time = field(14).zip(field(15)).map(|(user, system)| time(user + system));
    facts.started = field(22).zip(boot_time()).map(|(ticks, boot)| boot + time(ticks));
    facts.user = fs::metadata(&folder).ok().and_then(|it| system_files::account_name(Account::User, it.uid()));
    facts.program = fs::read_link(folder.join("exe")).ok().map(|path| path.to_string_lossy().into());
    let line = fs::read(folder.join("cmdline")).unwrap_or_default();
    facts.words = String::from_utf8_lossy(&line).split_terminator('\0').map(String::from).collect();
    Some(facts)
}

/// It is read once, since it shifts when the clock is set.
fn boot_time() -> Option<Duration> {
    static BOOT: OnceLock<Option<Duration>> = OnceLock::new();
    *BOOT.get_or_init(|| {
        let text = fs::read_to_string("/proc/stat").ok()?;
        text.lines().find_map(|line| line.strip_prefix("btime ")?.parse().ok()).map(Duration::from_secs)
    })
}
