//! What each fuzz target does with an input. Errors are the expected outcome; a panic, a hang or an abort is a finding.
//!
//! `cargo xtask fuzz` runs them under libFuzzer, and `tests/slice.rs` on seeded mutations of the same seeds.

#![forbid(unsafe_code)]

mod bundle;
mod jar;
mod media;
mod midlets;
mod parser;
mod reflection;
mod run;
mod verifier;

pub use jar::jar;
pub use media::media;
pub use midlets::{jad, records};
pub use parser::parser;
pub use reflection::{loaders, metadata};
pub use run::run;
pub use verifier::verifier;
