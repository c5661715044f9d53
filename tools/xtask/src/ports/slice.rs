//! What CI runs on each port that has an operating system: programs that are quick under emulation, and that byte order,
//! the size of a pointer, floating point or the system's calls could upset.

use std::sync::Arc;

use anyhow::{Result, ensure};
use kvm_suite::{Compiler, Program};
use libtest_mimic::Trial;

/// The starts of titles.
const TITLES: &[&str] = &[
    "bytecode/FieldsAndCalls",
    "bytecode/FloatArithmetic",
    "bytecode/IntArithmetic",
    "bytecode/LongArithmetic",
    "bytecode/Switches",
    "collections/Streams",
    "connections/",
    "io/FileAccess",
    "io/RandomCodecs",
    "lang/ArrayCopies",
    "language/Lambdas",
    "language/Records",
    "memory/Identities",
    "runtime/Overflow",
    "runtime/Resources",
    "runtime/Uncaught",
    "text/RandomNumbers",
    "threads/Interrupts",
    "threads/Preemption",
];

pub fn trials(compiler: &Arc<Compiler>) -> Result<Vec<Trial>> {
    for title in TITLES {
        ensure!(compiler.programs().iter().any(|it| it.title().starts_with(title)), "the suite has no {title}");
    }
    let is_chosen = |program: &Program| TITLES.iter().any(|title| program.title().starts_with(title));
    let mut trials = Vec::new();
    for target in ["windows", "aarch64", "armv7", "powerpc"] {
        trials.extend(super::trials(target, compiler, is_chosen)?);
    }
    Ok(trials)
}
