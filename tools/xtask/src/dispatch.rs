//! Chores of the sibling-call driver, whose release build differs from the one that `cargo test` runs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use kvm_suite::{Compiler, files, root};
use libtest_mimic::Arguments;

use crate::ports::cross;
use crate::tools::{self, Tool};

const OBJDUMP: Tool = Tool { name: "objdump", packages: "binutils" };

/// The stack that the release launcher runs the suite on. Loading a class needs far more than running one.
const STACK_KILOBYTES: u32 = 256;

pub fn choose_sequences() -> Result<()> {
    tools::run(tools::cargo().args(["run", "--profile=emulated", "--package=kvm-benches", "--example=sequences"]))
}

fn release_launcher() -> PathBuf {
    root().join("target").join("release").join("kvm")
}

/// Checks the handlers of the release launcher, and runs the program suite with it on a small stack.
pub fn test_release() -> Result<()> {
    tools::run(
        tools::cargo().args(["build", "--release", "--package=kvm", "--target-dir"]).arg(root().join("target")),
    )?;
    check_program(&release_launcher())?;

    let compiler = Arc::new(Compiler::new(|| Command::new(release_launcher()))?);
    let trials = compiler.programs().iter().map(|program| {
        compiler.trial(program, "release", None, |program, classes| {
            let mut shell = Command::new("sh");
            shell.arg("-c").arg(format!("ulimit -s {STACK_KILOBYTES} && exec \"$0\" \"$@\"")).arg(release_launcher());
            shell.args(kvm_suite::RECORDED_REGION);
            program.check(shell, classes)
        })
    });
    let conclusion = libtest_mimic::run(&Arguments { quiet: true, ..Arguments::default() }, trials.collect());
    ensure!(!conclusion.has_failed(), "the release launcher fails the program suite");
    Ok(())
}

/// Checks the handlers in any program that holds kvm and has its symbols.
pub fn check_program(program: &Path) -> Result<()> {
    tools::require(&[OBJDUMP])?;
    check_listing(&tools::output(Command::new(OBJDUMP.name).args(["-d", "--no-show-raw-insn", "--"]).arg(program))?)
}

/// Checks the handlers as they are compiled for AArch64.
pub fn check_aarch64() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let listing = folder.path().join("interpreter.s");
    let mut cargo = cross::cargo("rustc", "aarch64-unknown-none", "core,alloc")?;
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "false").args(["--release", "--package=kvm-interp", "--"]);
    tools::run(cargo.arg(format!("--emit=asm={}", listing.to_str().context("the temporary folder is not UTF-8")?)))?;
    check_listing(&String::from_utf8(files::read(&listing)?)?)
}

/// Every way out of a handler is a jump, so one that can return has lost a sibling call. This covers the rare handlers too,
/// which no program would run often enough to overflow a stack.
fn check_listing(listing: &str) -> Result<()> {
    let (mut handler, mut count) = (None, 0);
    for line in listing.lines() {
        if line.ends_with(':') && !line.starts_with('.') {
            handler = Some(line).filter(|name| name.contains("tail_driver7handler"));
            count += usize::from(handler.is_some());
        } else if let Some(name) = handler {
            ensure!(!line.split_whitespace().any(|word| word == "ret"), "{name} has lost a sibling call");
        }
    }
    ensure!(count > 0, "there are no handlers of the sibling-call driver");
    println!("All {count} handlers end in jumps.");
    Ok(())
}
