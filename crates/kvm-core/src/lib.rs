//! A small, fast Java virtual machine to embed.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod builder;
mod error;
mod main_method;
mod vm;

pub use builder::Builder;
pub use error::Error;
pub use kvm_interp::Driver;
pub use vm::Vm;

/// The class library as a JAR, to compile programs against.
pub fn library_jar() -> &'static [u8] {
    kvm_classlib::JAR
}
