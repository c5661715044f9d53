//! A quick slice of each fuzz target that needs no libFuzzer: its seeds, and seeded mutations of them.

use std::panic::catch_unwind;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use fastrand::Rng;

fn fuzz(name: &str, target: fn(&[u8]), mutations: usize) -> Result<()> {
    let seeds = kvm_fuzz_seeds::seeds(name)?;
    ensure!(!seeds.is_empty(), "{name} has no seeds");
    let mut rng = Rng::with_seed(1);
    let mutated = seeds.iter().cycle().take(mutations).map(|seed| mutate(seed.clone(), &mut rng));
    for input in seeds.iter().cloned().chain(mutated) {
        if catch_unwind(|| target(&input)).is_err() {
            let file = env::temp_dir().join(format!("kvm-{name}-finding"));
            fs::write(&file, input)?;
            bail!("{name} panicked on the input in {}", file.display());
        }
    }
    Ok(())
}

/// Small changes, since most large ones are refused at the first check.
fn mutate(mut input: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.usize(1..3) {
        let place = rng.usize(..input.len());
        input[place] = match rng.u32(..4) {
            0 => rng.u8(..),
            1 => input[rng.usize(..input.len())],
            _ => input[place].wrapping_add_signed(rng.i8(-2..3)),
        };
    }
    input
}

#[test]
fn parser() -> Result<()> {
    fuzz("parser", kvm_fuzz::parser, 20_000)
}

#[test]
fn verifier() -> Result<()> {
    fuzz("verifier", kvm_fuzz::verifier, 5000)
}

#[test]
fn jar() -> Result<()> {
    fuzz("jar", kvm_fuzz::jar, 3000)
}

#[test]
fn run() -> Result<()> {
    fuzz("run", kvm_fuzz::run, 600)
}

#[test]
fn loaders() -> Result<()> {
    let runs_twice = |seed: &Vec<u8>| kvm_fuzz::loaders(seed) == Some(0);
    ensure!(kvm_fuzz_seeds::seeds("loaders")?.iter().any(runs_twice), "no seed runs to its end");
    fuzz("loaders", |input| _ = kvm_fuzz::loaders(input), 200)
}

#[test]
fn metadata() -> Result<()> {
    for (number, seed) in kvm_fuzz_seeds::seeds("metadata")?.iter().enumerate() {
        ensure!(kvm_fuzz::metadata(seed) == Some(0), "seed {number} is refused, or needs more fuel");
    }
    fuzz("metadata", |input| _ = kvm_fuzz::metadata(input), 600)
}

#[test]
fn jad() -> Result<()> {
    fuzz("jad", kvm_fuzz::jad, 20_000)
}

#[test]
fn records() -> Result<()> {
    fuzz("records", kvm_fuzz::records, 20_000)
}

#[test]
fn media() -> Result<()> {
    // A seed that is refused would take its mutants no further than a header.
    for (number, seed) in kvm_fuzz_seeds::seeds("media")?.iter().enumerate() {
        if let (Err(cause), Err(_)) = (kvm_desktop::decode_picture(seed), kvm_midp::Clip::parse(seed)) {
            bail!("seed {number} is refused: {cause}");
        }
    }
    fuzz("media", kvm_fuzz::media, 5000)
}
