//! Finds, compiles and runs the Java programs that test kvm. `tests/README.md` gives their format.
//!
//! This crate is internal. The launcher's tests and `cargo xtask` share it.

#![forbid(unsafe_code)]

mod assemble;
mod compile;
pub mod files;
mod jdk;
mod process;
mod program;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

pub use compile::Compiler;
pub use jdk::Jdk;
pub use process::{Outcome, run};
pub use program::{Library, Program};

/// The top folder of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in tests/suite")
}

/// The benchmark workloads, whose output the suite checks too.
fn workloads() -> PathBuf {
    root().join("benches").join("workloads")
}

/// Where compiled programs are kept between runs.
fn cache_folder() -> PathBuf {
    root().join("target").join("suite")
}

/// Has `kvm` export its library, and gives the JAR's path.
pub fn export_api(mut kvm: Command) -> Result<PathBuf> {
    std::fs::create_dir_all(cache_folder())?;
    // Tests in other processes may be reading the last one.
    let (fresh, api) = (tempfile::NamedTempFile::new_in(cache_folder())?, cache_folder().join("api.jar"));
    let Outcome { status, stderr, .. } = run(kvm.arg("--export-api").arg(fresh.path()))?;
    ensure!(status == 0, "--export-api failed: {stderr}");
    fresh.persist(&api)?;
    Ok(api)
}
