//! Compares kvm with HotSpot on generated code.
//!
//! `KVM_SEEDS=FIRST..END` replaces the quick slice of seeds that each test has. A failure leaves its class files in
//! place, and says where.

mod agreement;
mod instructions;
mod mutants;

use std::ops::Range;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use kvm_generator::Class;
use kvm_suite::Jdk;

/// Runs `check` on each batch of seeds, in a folder that holds their classes and those of `java/`.
fn in_batches(
    slice: Range<u32>,
    batch_size: u32,
    generate: fn(u32) -> Vec<Class>,
    mut check: impl FnMut(&Path, Range<u32>) -> Result<()>,
) -> Result<()> {
    let seeds = match env::var("KVM_SEEDS") {
        Ok(text) => {
            let (first, end) = text.split_once("..").context("KVM_SEEDS is FIRST..END")?;
            first.parse()?..end.parse()?
        }
        Err(_) => slice,
    };
    ensure!(!seeds.is_empty(), "KVM_SEEDS has no seeds");
    let folder = tempfile::tempdir()?;
    Jdk::baseline()?.compile(&["--release", "17"], &kvm_generator::support_sources(), folder.path())?;
    for first in seeds.clone().step_by(batch_size as usize) {
        let batch = first..seeds.end.min(first + batch_size);
        let mut files = Vec::new();
        for class in batch.clone().flat_map(generate) {
            let file = folder.path().join(class.name).with_extension("class");
            fs::write(&file, class.bytes)?;
            files.push(file);
        }
        if let Err(error) = check(folder.path(), batch) {
            bail!("{error:#}\nThe classes are in {}", folder.keep().display());
        }
        files.iter().try_for_each(fs::remove_file)?;
    }
    Ok(())
}

/// The arguments that run `java/Driver.java`.
fn driver_arguments(task: &str, seeds: &Range<u32>) -> [String; 3] {
    [task.into(), seeds.start.to_string(), seeds.end.to_string()]
}

/// The lines that `Driver` prints on HotSpot's interpreter.
fn on_hotspot(folder: &Path, task: &str, seeds: &Range<u32>) -> Result<Vec<String>> {
    let mut java = Jdk::baseline()?.java();
    // Otherwise HotSpot joins `iload` and `caload`, and a stack trace has the line of the first.
    java.arg("-XX:-RewriteFrequentPairs");
    let outcome =
        kvm_suite::run(java.args(["-Xint", "-cp"]).arg(folder).arg("Driver").args(driver_arguments(task, seeds)))?;
    ensure!(outcome.status == 0, "HotSpot failed: {}", outcome.stderr);
    Ok(String::from_utf8_lossy(&outcome.stdout).lines().map(Into::into).collect())
}
