//! Runs a VM with a time limit, so that a hang is a failure.

use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use wait_timeout::ChildExt;

/// Far above what any program needs in a checked build on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(180);

/// A command that takes the arguments of `java`.
#[derive(Debug)]
pub struct Launcher {
    /// The command, with any options.
    pub command: Command,
    /// What separates the entries of its class path.
    pub path_separator: &'static str,
}

impl From<Command> for Launcher {
    fn from(command: Command) -> Self {
        Self { command, path_separator: if cfg!(windows) { ";" } else { ":" } }
    }
}

/// What a process left behind.
#[derive(Debug)]
pub struct Outcome {
    /// Its exit status.
    pub status: i32,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: String,
}

/// Runs `command` with no input. It is an error if the command hangs or dies of a signal.
pub fn run(command: &mut Command) -> Result<Outcome> {
    finish(command.stdin(Stdio::null()))
}

/// The same, with `input` on its standard input.
pub fn run_with_input(command: &mut Command, input: &[u8]) -> Result<Outcome> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    finish(command.stdin(file))
}

fn finish(command: &mut Command) -> Result<Outcome> {
    // Files, unlike pipes, never fill up while nobody reads them.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
    let Some(exit) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        child.wait()?;
        bail!("still running after {TIME_LIMIT:?}: {command:?}");
    };
    let (stdout, stderr) = (contents(stdout)?, String::from_utf8_lossy(&contents(stderr)?).into_owned());
    let status = exit.code().with_context(|| format!("{exit}: {command:?}\n{stderr}"))?;
    Ok(Outcome { status, stdout, stderr })
}

fn contents(mut file: std::fs::File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
