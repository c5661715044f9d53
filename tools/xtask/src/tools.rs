//! Runs the programs that the chores lean on, and says what to install when one is missing.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A program, and the Debian packages that provide it.
#[derive(Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    pub packages: &'static str,
}

/// Fails with one command that installs all of `tools` that are not on the `PATH`.
pub fn require(tools: &[Tool]) -> Result<()> {
    let (names, packages): (Vec<_>, Vec<_>) =
        tools.iter().filter(|tool| !is_on_path(tool.name)).map(|tool| (tool.name, tool.packages)).unzip();
    ensure!(names.is_empty(), "missing {}; on Debian: apt-get install {}", names.join(" and "), packages.join(" "));
    Ok(())
}

pub fn is_on_path(name: &str) -> bool {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&file).is_file())
}

/// The Cargo that runs this task, in the top folder of the repository.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(kvm_suite::root());
    // Build scripts that watch these would run again whenever Cargo is called by hand in between.
    for (key, _) in env::vars_os().filter(|(key, _)| key.to_string_lossy().starts_with("CARGO_PKG_")) {
        cargo.env_remove(key);
    }
    cargo
}

/// Runs `command` with its messages on standard error, which keeps standard output for the task's result.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.stdin(Stdio::null()).stdout(std::io::stderr()).status();
    let status = status.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(status.success(), "{} failed ({status})", command.get_program().display());
    Ok(())
}

/// What `command` prints, less the line break at its end.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let done = command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(done.status.success(), "{name} failed: {}", String::from_utf8_lossy(&done.stderr).trim_end());
    Ok(String::from_utf8_lossy(&done.stdout).trim_end().to_owned())
}

/// Where to keep what is large and the same for every checkout.
pub fn user_cache() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder; set XDG_CACHE_HOME")?.join("kvm"))
}
