//! Loading, linking and translating classes. Internal to kvm: depend on `kvm-core` or `kvm-rom`.
//!
//! A [`Linker`] adds classes to a [`Program`](kvm_image::Program), whether under a running VM or to make an image.
//! There is one class for each name, so types that agree by name are the same type and no loader constraints arise.
//! The library and the application are told apart only where access is checked.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod absent;
mod access;
mod arrays;
mod bootstrap;
mod call;
mod call_site;
mod define;
mod effort;
mod errors;
mod files;
mod image;
mod layout;
pub mod limits;
mod linker;
mod load;
mod names;
mod overridden;
mod resolve;
mod room;
mod sort;
mod translate;
mod verify;
mod vtable;

pub use call::{Call, ResolvedCall};
pub use image::ImageBuilder;
pub use linker::{Link, Linker};
pub use resolve::ResolvedField;

/// Firmware leaves out what only makes code faster and longer.
const IS_FIRMWARE: bool = cfg!(feature = "small");
