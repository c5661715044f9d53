//! Linked classes as flat tables, and the register instruction set. Internal to kvm: depend on `kvm-core`.
//!
//! A [`Program`] is one address space of little-endian words. It begins with a read-only [`Image`], used in place,
//! and goes on with a growable segment in the same format. Records refer to each other by [`Address`] or by dense
//! index, never by pointer, and hold nothing that changes as Java code runs.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod class;
mod define;
mod image;
pub mod isa;
mod known;
mod loader;
mod member;
pub mod memory;
mod namespace;
mod natives;
mod primitives;
mod program;
pub mod tables;
mod varint;

pub use class::{Class, ClassFlags, ClassId, Element, Implemented, class_word};
pub use define::{Body, ClassDefinition, FieldDefinition, MethodDefinition};
pub use image::{Aligned, Image, ImageError, LEAVE};
pub use known::{KNOWN_FIELDS, KNOWN_METHODS, Known, KnownField, KnownMethod, NAMED_FIELDS};
pub use loader::{Definer, Hidden, LinkError, Loader, MOST_CLASS_BYTES, Request};
pub use member::{Access, Field, Method, MethodId, ValueKind, code_header};
pub use memory::Full;
pub use namespace::{HAS_REFLECTION, NamespaceId, Reflective};
pub use primitives::{PRIMITIVES, PrimitiveType};
pub use program::{Address, ConstantId, Program, Text};
