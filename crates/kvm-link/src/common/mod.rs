//! What every part of the linker uses: errors, limits, one sort, and facts about primitive types.
//!
//! It has no state, and must not know how classes are loaded, resolved or translated.

pub(crate) mod errors;
pub mod limits;
pub(crate) mod primitives;
pub(crate) mod sort;

/// A small build, such as firmware, leaves out what only makes code faster and longer.
pub(crate) const SMALL_BUILD: bool = cfg!(feature = "small");

pub(crate) const INITIALIZER: &[u8] = b"<clinit>";
pub(crate) const CONSTRUCTOR: &[u8] = b"<init>";
