//! Runs the program suite, which `tests/README.md` describes, under both drivers and under the stress mode.

use std::process::{Command, ExitCode};
use std::sync::Arc;

use anyhow::Result;
use kvm_suite::Compiler;
use libtest_mimic::Arguments;

const KVM: &str = env!("CARGO_BIN_EXE_kvm");

const STRESS: &str = "stress";
const MODES: [(&str, &str); 3] = [("loop", "-Xdriver:loop"), ("tail", "-Xdriver:tail"), (STRESS, "-Xstress-gc")];

fn main() -> Result<ExitCode> {
    let compiler = Arc::new(Compiler::new(|| Command::new(KVM))?);
    let mut trials = Vec::new();
    for program in compiler.programs() {
        for (mode, flag) in MODES.into_iter().filter(|&(mode, _)| mode != STRESS || program.bears_stress) {
            trials.push(compiler.trial(program, mode, None, move |program, classes| {
                let mut kvm = Command::new(KVM);
                kvm.arg(flag);
                program.check(kvm, classes)
            }));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
