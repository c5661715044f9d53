//! The time and the memory that a process takes.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::tools::{self, Tool};

/// A child's peak memory starts at its parent's, so it takes a small parent to measure it.
const TIME: Tool = Tool { name: "time", packages: "time" };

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

/// The most memory that was resident during one run of a command line.
pub fn peak_kilobytes(line: &[&Path]) -> Result<f64> {
    tools::require(&[TIME])?;
    let outcome = kvm_suite::run(Command::new(TIME.name).args(["-f", "%M"]).args(line))?;
    outcome.stderr.trim().parse().with_context(|| format!("GNU time printed `{}`", outcome.stderr))
}
