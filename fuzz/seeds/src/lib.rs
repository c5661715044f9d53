//! The first inputs of each fuzz target, made from the program suite and the generator of methods. This crate is internal.

#![forbid(unsafe_code)]

mod archives;
mod classes;
mod midlets;
mod pictures;
mod reflection;
mod sounds;

use anyhow::{Result, bail};
pub use reflection::drivers;

/// The names of the targets.
pub const TARGETS: [&str; 9] = ["parser", "verifier", "jar", "run", "loaders", "metadata", "jad", "records", "media"];

/// The most bytes in an input.
pub const MAX_INPUT: usize = 24 << 10;

/// The seeds of a target, which are the same on each call.
pub fn seeds(target: &str) -> Result<Vec<Vec<u8>>> {
    let mut seeds = match target {
        "parser" | "verifier" => {
            let programs = classes::programs()?;
            let singles = programs.iter().flatten().cloned().chain(classes::mutants());
            let bundles = programs.iter().map(|classes| classes.concat()).filter(|_| target == "verifier");
            singles.chain(bundles).collect()
        }
        "run" | "loaders" => {
            classes::programs()?.iter().map(|classes| classes.concat()).chain(classes::generated()?).collect()
        }
        "metadata" => reflection::classes_and_streams()?,
        "jar" => archives::jars_and_manifests()?,
        "jad" => midlets::descriptors(),
        "records" => midlets::record_stores(),
        "media" => [pictures::pictures(), sounds::sounds()].concat(),
        _ => bail!("the fuzz targets are {}", TARGETS.join(", ")),
    };
    seeds.retain(|seed| seed.len() <= MAX_INPUT);
    seeds.sort();
    seeds.dedup();
    Ok(seeds)
}
