//! Random classes of well-typed methods, to compare kvm with HotSpot. This crate is internal.
//!
//! The code is what no compiler would write: values stay on the stack across branches, loops and subroutines, locals
//! change type, handlers are fallen into, and control flow is irreducible. Every method ends, and shows what it computed
//! to the classes in `java/`, which print a hash of it. A seed decides everything about a class.

#![forbid(unsafe_code)]

mod body;
mod class;
mod control;
mod idioms;
mod loops;
mod methods;
mod mutate;
mod operations;
mod steps;
mod types;
mod values;

use std::path::{Path, PathBuf};

pub use class::{Class, METHODS_PER_CLASS, classes, small_classes};
pub use mutate::mutant;

/// The Java sources that generated classes need. `Driver` runs them.
pub fn support_sources() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("java");
    ["Cell", "Driver", "Shape", "Support"].map(|name| folder.join(name).with_extension("java")).into()
}
