//! Timing a process.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// The CPU time of one run of a command line, with all its threads.
pub fn cpu_microseconds(line: &[&Path]) -> Result<f64> {
    let spent =
        || getrusage(UsageWho::RUSAGE_CHILDREN).map(|it| (it.user_time() + it.system_time()).num_microseconds());
    let before = spent()?;
    // Cargo's LD_LIBRARY_PATH would send the dynamic loader searching.
    let status = Command::new(line[0]).args(&line[1..]).env_clear().stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{} failed ({status})", line[0].display());
    Ok((spent()? - before) as f64)
}
