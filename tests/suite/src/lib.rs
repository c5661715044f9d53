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
mod spread;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

pub use assemble::assemble_text;
pub use compile::Compiler;
pub use jdk::Jdk;
pub use process::{Launcher, Outcome, run, run_with_input};
pub use program::{Library, Program};
pub use spread::Spread;

/// The options that programs are recorded with. A launcher would take the machine's zone and locale, and would say what was
/// null, which a ROM image cannot.
pub const RECORDED_REGION: [&str; 4] =
    ["-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US", "-XX:-ShowCodeDetailsInExceptionMessages"];

/// The top folder of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in tests/suite")
}

/// `kvm` for this machine, which Cargo builds if need be.
pub fn launcher() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args(["run", "--quiet", "--package", "kvm", "--"]);
    cargo
}

/// Makes `items` last as data in flash does, in a way that a sanitizer does not take for a leak.
pub fn for_good<T>(items: Vec<T>) -> &'static [T] {
    static ADDRESSES: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    ADDRESSES.lock().unwrap().push(items.as_ptr().addr());
    items.leak()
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
