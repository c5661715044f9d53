//! The long runs of which CI has a slice: the fuzz targets, and the comparison of generated methods with HotSpot.

use std::fs;

use anyhow::{Result, ensure};
use kvm_fuzz_seeds::{MAX_INPUT, TARGETS};
use kvm_suite::files;

use crate::tools;

const SECONDS: u32 = 15 * 60;

/// An input that takes longer counts as a hang.
const SECONDS_FOR_AN_INPUT: u32 = 30;

/// Of classes with ten methods each, and of mutants.
const SEEDS: [(&str, &str); 2] = [("agreement", "0..2000"), ("mutants", "0..100000")];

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
    cargo.args([target, "--", "-print_final_stats=1"]);
    cargo.arg(format!("-max_total_time={seconds}")).arg(format!("-max_len={MAX_INPUT}"));
    tools::run(cargo.arg(format!("-timeout={SECONDS_FOR_AN_INPUT}")))
}

pub fn generated() -> Result<()> {
    SEEDS.iter().try_for_each(|(test, seeds)| {
        let mut cargo = tools::cargo();
        cargo.args(["test", "--package=kvm", "--test=generated", "--", "--nocapture", test]);
        tools::run(cargo.env("KVM_SEEDS", seeds))
    })
}
