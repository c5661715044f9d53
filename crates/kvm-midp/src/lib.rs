//! The MIDP 2.0 profile for the kvm Java virtual machine. Its Java sources are in `java/`. This crate is internal.
//!
//! A host describes a [`Suite`], supplies the parts of a [`Device`], and runs [`MAIN_CLASS`] in the VM that
//! [`Device::into_builder`] starts to make. It posts each [`Input`] to that VM as an event.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod decoder;
mod device;
mod input;
mod natives;
mod raster;
mod records;
mod sound;
mod suite;

pub use decoder::{Decoder, Picture};
pub use device::{Device, Job, Screen, Worker};
pub use input::{Input, Key};
pub use records::{Damage, Storage, StorageError, StoreContents};
pub use sound::{Clip, Mixer, Order, SAMPLE_RATE, Speaker};
pub use suite::{Midlet, Suite};

/// The class that runs the MIDlet of a [`Device`]. It exits when the MIDlet ends.
pub const MAIN_CLASS: &str = "javax.microedition.midlet.Lifecycle";

/// The class library and the profile, linked.
pub static IMAGE: kvm_core::Image = kvm_core::include_image!("midp.rom");

/// The profile's classes, as a JAR.
pub static JAR: &[u8] = include_bytes!("../midp.jar");
