//! What Rust's standard library gives the kvm Java virtual machine on every operating system.
//!
//! ```no_run
//! use kvm_hosted::ClassPath;
//! use kvm_platform::ClassSource;
//!
//! let mut class_path = ClassPath::new(["classes", "app.jar", "lib/*"]);
//! let bytes = class_path.read("com/example/Main.class", 1 << 20)?;
//! # Ok::<(), kvm_platform::SourceError>(())
//! ```

#![deny(unsafe_code)]

mod alarm;
mod archive;
mod class_path;
mod console;
mod folder;
mod io;
mod jar;
mod locale;
mod manifest;
mod process;
mod resource;
mod termination;
#[cfg(feature = "tls")]
pub mod tls;

use std::io::Read;

pub use class_path::ClassPath;
pub use console::BufferedConsole;
pub use jar::Jar;
pub use locale::{LocaleName, UserLocale};
pub use manifest::Manifest;
pub use process::{OperatingSystem, Process};
pub use termination::{handle_termination, on_termination};

/// Reads all of a file that claims to have `size` bytes, unless it has more than `limit`.
fn read_limited(file: impl Read, size: u64, limit: usize) -> std::io::Result<Vec<u8>> {
    let too_large = || std::io::Error::other(format!("it is larger than the limit of {limit} bytes"));
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(size).ok().filter(|&size| size <= limit).ok_or_else(too_large)?)?;
    file.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}
