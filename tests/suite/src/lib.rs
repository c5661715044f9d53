//! Finds, compiles and runs the Java programs that test kvm. `tests/README.md` gives their format.
//!
//! This crate is internal. The launcher's tests and `cargo xtask` share it.

#![forbid(unsafe_code)]

mod assemble;
mod compile;
mod copies;
pub mod files;
mod jdk;
mod process;
mod program;

use std::path::{Path, PathBuf};

pub use compile::Compiler;
pub use jdk::Jdk;
pub use process::{Launcher, Outcome, run};
pub use program::{Library, Program};

/// The top folder of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in tests/suite")
}

/// The benchmark workloads, whose output the suite checks too.
fn workloads() -> PathBuf {
    root().join("benches").join("workloads")
}

/// The short workloads of the criterion benches and the gate.
fn micro() -> PathBuf {
    root().join("benches").join("micro")
}

/// Where compiled programs are kept between runs.
fn cache_folder() -> PathBuf {
    root().join("target").join("suite")
}
