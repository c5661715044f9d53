//! Links Java classes into an image that the kvm Java virtual machine uses in place, from flash or from a program's
//! read-only data. The classes are verified and translated at build time, and what cannot be reached is left out.
//!
//! In `build.rs`:
//!
//! ```no_run
//! kvm_rom::Builder::new()
//!     .class_path(["java/app.jar"])
//!     .main_class("com.example.Main")
//!     .keep("com.example.drivers.*")
//!     .build_for_cargo("app.rom")?;
//! # Ok::<(), kvm_rom::Error>(())
//! ```
//!
//! The crate then has the image as `kvm_core::include_image!("app.rom")`. `docs/rom.md` is the manual.

#![forbid(unsafe_code)]

mod absences;
mod annotations;
mod builder;
mod copy;
mod descriptions;
mod error;
mod inputs;
mod kept;
mod luxuries;
mod reaches;
mod reflection;
mod report;
mod roots;
mod rule;
mod shake;
mod signature;
mod slots;
mod uses;

pub use builder::{Builder, Rom, Traces};
pub use error::Error;
