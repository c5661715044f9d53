//! The class library of the kvm Java virtual machine. Its sources are in `java/`. This crate is internal.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "link")]
extern crate std;

#[cfg(feature = "link")]
pub mod link;

/// The library's classes, as a JAR.
pub static JAR: &[u8] = include_bytes!("../classlib.jar");

/// The whole library, linked.
#[cfg(feature = "image")]
pub static IMAGE: kvm_image::Image = kvm_image::include_image!("classlib.rom");
