//! Runs Java programs on the ports to other machines, under emulation.

mod boards;
pub mod cross;
mod linux;
mod slice;
mod windows;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use kvm_suite::{Compiler, Program};
use libtest_mimic::{Arguments, Trial};

pub use self::windows::lint as lint_windows;
use crate::tools::{self, Tool};

const PROFILE: &str = "cross";

const TARGETS: &str =
    "windows, aarch64, armv7, powerpc, lm3s6965evb, mps2-an385 and riscv32, and the last three with -loader";

/// A port that is ready to run.
trait Port: Send + Sync {
    /// The emulator, set up to run what `arguments` ask of `kvm`, and to exit with the program's status.
    fn command(&self, arguments: &[OsString]) -> Result<Command>;

    /// Why a program of the suite is not for this port.
    fn obstacle(&self, _program: &Program) -> Option<String> {
        None
    }

    /// Runs a program of the suite, whose classes are in the folder `classes`, and checks what it does.
    fn check(&self, program: &Program, classes: &Path) -> Result<()> {
        program.check(self.command(&kvm_suite::RECORDED_REGION.map(OsString::from))?, classes)
    }

    /// Tests of what only this port has.
    fn own_tests(self: Arc<Self>) -> Vec<Trial> {
        Vec::new()
    }
}

fn open(target: &str) -> Result<Arc<dyn Port>> {
    Ok(match target {
        "windows" => Arc::new(windows::Wine::build()?),
        "aarch64" => Arc::new(linux::AARCH64.build()?),
        "armv7" => Arc::new(linux::ARMV7.build()?),
        "powerpc" => Arc::new(linux::POWERPC.build()?),
        _ => bail!("unknown target {target}; the targets are {TARGETS}"),
    })
}

/// Runs one program, with this process's input and output.
pub fn run_on(target: &str, arguments: &[OsString]) -> Result<ExitCode> {
    let exit = if let Some(board) = boards::Target::named(target) {
        board.run(arguments)?
    } else {
        let mut emulator = open(target)?.command(arguments)?;
        emulator.status().with_context(|| format!("cannot run {}", emulator.get_program().display()))?
    };
    let status = exit.code().with_context(|| format!("the emulator died: {exit}"))?;
    Ok(ExitCode::from(status as u8))
}

/// Runs the suite. `arguments` are those of a test binary, such as a filter or `--skip`.
pub fn test_on(target: &str, arguments: &[OsString]) -> Result<ExitCode> {
    let arguments = Arguments::from_iter([OsString::from("test-on")].iter().chain(arguments));
    let compiler = Arc::new(Compiler::new(kvm_suite::launcher)?);
    let trials = match target {
        "hosted" => slice::trials(&compiler)?,
        "boards" => boards::checks(&compiler)?,
        _ if let Some(board) = boards::Target::named(target) => board.trials(&compiler),
        _ => trials(target, &compiler, |_| true)?,
    };
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

/// Builds a port, and gives its own tests and those of the chosen programs.
fn trials(target: &str, compiler: &Arc<Compiler>, is_chosen: impl Fn(&Program) -> bool) -> Result<Vec<Trial>> {
    let port = open(target)?;
    let mut trials = port.clone().own_tests();
    for program in compiler.programs().iter().filter(|program| is_chosen(program)) {
        let (port, obstacle) = (port.clone(), port.obstacle(program));
        trials.push(compiler.trial(program, target, obstacle, move |program, classes| port.check(program, classes)));
    }
    Ok(trials)
}

/// Builds the launcher for a target with an operating system, and gives the folder that it is in.
fn build_launcher(triple: &str, linker: Tool, emulator: Tool) -> Result<PathBuf> {
    tools::require(&[linker, emulator])?;
    build(triple, linker, &["--package", "kvm", "--no-default-features"])
}

/// The same for what Cargo's `selection` names.
fn build(triple: &str, linker: Tool, selection: &[&str]) -> Result<PathBuf> {
    let mut cargo = cross::cargo("build", triple, "std,panic_abort")?;
    cargo.arg("--config").arg(format!("target.{triple}.linker='{}'", linker.name));
    tools::run(cargo.args(["--quiet", "--profile", PROFILE]).args(selection))?;
    Ok(cross::target_folder().join(triple).join(PROFILE))
}
