//! The long runs: the fuzz targets, the comparison of generated methods with HotSpot, and the tests under a sanitizer.

use std::fs;

use anyhow::{Result, ensure};
use kvm_fuzz_seeds::{MAX_INPUT, TARGETS};
use kvm_suite::files;

use crate::tools;

const SECONDS: u32 = 15 * 60;

/// An input that takes longer counts as a hang.
const SECONDS_FOR_AN_INPUT: u32 = 30;

/// Each test, its seeds and its profile. A seed is a class of ten methods, or a mutant. Only a build without debug
/// assertions runs a sequence of instructions with one handler.
const COMPARISONS: [(&str, &str, &str); 4] = [
    ("agreement", "0..2000", "dev"),
    ("agreement", "0..2000", "emulated"),
    ("instructions", "0..2000", "dev"),
    ("mutants", "0..100000", "dev"),
];

pub fn fuzz(arguments: &[&str]) -> Result<()> {
    ensure!(tools::is_on_path("cargo-fuzz"), "missing cargo-fuzz: cargo install --locked cargo-fuzz");
    let seconds = arguments.get(1).map_or(Ok(SECONDS), |seconds| seconds.parse())?;
    arguments.get(..1).unwrap_or(&TARGETS).iter().try_for_each(|target| run_target(target, seconds))
}

fn run_target(target: &str, seconds: u32) -> Result<()> {
    let corpus = kvm_suite::root().join("fuzz").join("corpus").join(target);
    let seeds = kvm_fuzz_seeds::seeds(target)?;
    fs::create_dir_all(&corpus)?;
    for (number, seed) in seeds.iter().enumerate() {
        files::write(&corpus.join(format!("seed-{number}")), seed)?;
    }
    let mut cargo = tools::cargo();
    // Debug assertions make this the checked build. With no sanitizer, stable Rust will do.
    cargo.args(["fuzz", "run", "--features=libfuzzer", "--debug-assertions", "--sanitizer=none", "--codegen-units=16"]);
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "off");
    cargo.args([target, "--", "-print_final_stats=1"]);
    cargo.arg(format!("-max_total_time={seconds}")).arg(format!("-max_len={MAX_INPUT}"));
    tools::run(cargo.arg(format!("-timeout={SECONDS_FOR_AN_INPUT}")))
}

pub fn generated() -> Result<()> {
    COMPARISONS.iter().try_for_each(|(test, seeds, profile)| {
        let mut cargo = tools::cargo();
        cargo.args([
            "test",
            "--package=kvm-generator",
            "--test=hotspot",
            "--profile",
            profile,
            "--",
            "--nocapture",
            test,
        ]);
        tools::run(cargo.env("KVM_SEEDS", seeds))
    })
}

/// The tests, under AddressSanitizer. `filters` go to the test runners.
pub fn sanitize(filters: &[&str]) -> Result<()> {
    let root = kvm_suite::root();
    let mut cargo = tools::cargo();
    // With a target named, build scripts are not instrumented.
    cargo.args(["test", "--workspace", "--target=host-tuple", "--tests", "--no-fail-fast"]);
    // Stable Rust has the sanitizer's runtime, but not yet its option.
    cargo.env("RUSTC_BOOTSTRAP", "1");
    // Options and not variables, which would reach the tests that run Cargo themselves.
    cargo.args(["--config", "build.rustflags=['-Zsanitizer=address']"]);
    cargo.arg("--target-dir").arg(root.join("target").join("sanitized"));
    // The sanitizer rules out sibling calls, and cannot start under a cap on memory.
    cargo.args(["--", "--skip=/tail", "--skip=under_a_cap"]).args(filters);
    tools::run(cargo.env("ASAN_OPTIONS", "allocator_may_return_null=1"))
}
