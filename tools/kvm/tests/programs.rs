//! Runs the program suite, which `tests/README.md` describes, under both drivers, every collector and the stress mode.

use std::env;
use std::process::{Command, ExitCode};
use std::sync::Arc;

use anyhow::Result;
use kvm_suite::{Compiler, Program};
use libtest_mimic::Arguments;

const KVM: &str = env!("CARGO_BIN_EXE_kvm");

const STRESS: &str = "-Xstress-gc";

/// A name, and the options that it stands for.
type Mode = (&'static str, &'static [&'static str]);

const DRIVERS: [Mode; 2] = [("loop", &["-Xdriver:loop"]), ("tail", &["-Xdriver:tail"])];
const COLLECTORS: [Mode; 2] = [("compact", &["--gc=compact"]), ("incremental", &["--gc=incremental"])];
const STRESSES: [Mode; 3] = [
    ("stress-compact", &[STRESS, "--gc=compact"]),
    ("stress-generational", &[STRESS, "--gc=generational"]),
    ("stress-incremental", &[STRESS, "--gc=incremental"]),
];

/// Most programs get only one of the stress modes, by their name, unless `cargo xtask collectors` asks for all modes.
fn modes(program: &Program) -> Vec<Mode> {
    let mut modes = Vec::from(DRIVERS);
    if program.area.ends_with("memory") || env::var_os("KVM_EVERY_COLLECTOR").is_some() {
        modes.extend(COLLECTORS.iter().chain(&STRESSES));
    } else {
        modes.push(STRESSES[program.name.bytes().map(usize::from).sum::<usize>() % STRESSES.len()]);
    }
    modes.retain(|(_, options)| program.bears_stress || !options.contains(&STRESS));
    modes
}

fn main() -> Result<ExitCode> {
    let compiler = Arc::new(Compiler::new(|| Command::new(KVM))?);
    let mut trials = Vec::new();
    for program in compiler.programs() {
        for (mode, options) in modes(program) {
            trials.push(compiler.trial(program, mode, None, move |program, classes| {
                let mut kvm = Command::new(KVM);
                kvm.args(kvm_suite::RECORDED_REGION).args(options);
                program.check(kvm, classes)
            }));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
