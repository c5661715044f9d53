//! The native methods of the class library. Internal to kvm: depend on `kvm-core`.
//!
//! Each module has a table of natives, written against [`kvm_interp::native`] as an embedder's are. A native checks its
//! own ranges whatever its Java caller has checked, and charges fuel for work that grows with its input. It
//! does such work in [steps](kvm_interp::native::Context::step), unless Java gives it only bounded pieces.
//!
//! The ROMizer cannot see what a native reaches by name, so its Java declaration says: a `throws` clause has the exceptions that
//! are not [`Known`](kvm_image::Known), and `@java.kvm.Reaches` has fields and the rest.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod arrays;
mod assertions;
mod big_numbers;
mod buffers;
mod callers;
mod characters;
mod charsets;
mod classes;
mod console;
mod crypto;
mod frames;
mod instantiation;
mod io;
mod locales;
mod locks;
mod math;
mod members;
mod names;
mod namespaces;
mod numbers;
mod objects;
mod properties;
mod ranges;
mod resources;
mod sorting;
mod strict;
mod strings;
mod system;
mod table;
mod text;
mod threads;
mod time_zones;
mod traces;
mod unicode;
mod watched;
mod zip;

use kvm_interp::native::Native;

pub use assertions::AssertionRules;
pub use frames::NullMessages;
pub use io::{Grant, Grants, Opener};
pub use properties::Properties;

const TABLES: &[&[Native]] = &[
    console::NATIVES,
    system::NATIVES,
    properties::NATIVES,
    objects::NATIVES,
    arrays::NATIVES,
    sorting::NATIVES,
    strings::NATIVES,
    threads::NATIVES,
    locks::NATIVES,
    time_zones::NATIVES,
    traces::NATIVES,
    frames::NATIVES,
    classes::NATIVES,
    instantiation::NATIVES,
    members::NATIVES,
    namespaces::NATIVES,
    resources::NATIVES,
    characters::NATIVES,
    unicode::NATIVES,
    charsets::NATIVES,
    locales::NATIVES,
    numbers::NATIVES,
    math::NATIVES,
    big_numbers::NATIVES,
    crypto::NATIVES,
    io::NATIVES,
    io::file_calls::NATIVES,
    io::open_files::NATIVES,
    io::processes::NATIVES,
    buffers::NATIVES,
    zip::NATIVES,
];

/// Every native of the library. Firmware takes only what it needs, with [`kvm_interp::select!`].
pub const NATIVES: &[Native] = &table::join::<{ table::total(TABLES) }>(TABLES);
