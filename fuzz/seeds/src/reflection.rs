//! The Java code in `fuzz/java`: the drivers of the targets that reflect, and the samples that their seeds are made of.

use std::path::Path;

use anyhow::{Result, ensure};
use kvm_suite::{Jdk, files};
use tempfile::TempDir;

fn compile() -> Result<TempDir> {
    let (folder, sources) = (tempfile::tempdir()?, files::below(&kvm_suite::root().join("fuzz").join("java"), "java")?);
    Jdk::baseline()?.compile(&["--release", "17", "-parameters"], &sources, folder.path())?;
    Ok(folder)
}

fn read_all(folder: &Path, extension: &str, start: &str) -> Result<Vec<Vec<u8>>> {
    let mut paths = files::below(folder, extension)?;
    paths.retain(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start)));
    paths.sort();
    paths.iter().map(|path| files::read(path)).collect()
}

/// The class files of the drivers, and of the classes that streams name. It needs a JDK.
pub fn drivers() -> Result<Vec<Vec<u8>>> {
    read_all(compile()?.path(), "class", "")
}

/// Bundles of classes with annotations and signatures, and streams that HotSpot has written.
pub fn classes_and_streams() -> Result<Vec<Vec<u8>>> {
    let compiled = compile()?;
    let folder = compiled.path();
    let outcome = kvm_suite::run(Jdk::baseline()?.java().arg("-cp").arg(folder).arg("samples.Streams").arg(folder))?;
    ensure!(outcome.status == 0, "cannot write the streams: {}", outcome.stderr);
    let mut seeds = read_all(folder, "ser", "")?;
    for sample in ["Annotated", "Generic"] {
        // Each is one seed among many streams, so they come in several orders.
        let mut classes = read_all(folder, "class", sample)?;
        for _ in 0..classes.len() {
            classes.rotate_left(1);
            seeds.push(classes.concat());
        }
    }
    Ok(seeds)
}
