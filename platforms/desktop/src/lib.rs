//! Plays MIDlets on a desktop, or with no display at all. It serves the `kvm` command, and is internal.

#![deny(unsafe_code)]

#[cfg(feature = "decoders")]
mod decoders;
mod package;
#[cfg(feature = "player")]
mod player;

#[cfg(feature = "decoders")]
pub use decoders::{Decoders, decode_picture};
pub use package::{Descriptor, Package};
#[cfg(feature = "player")]
pub use player::{HEAP, Options, Script, parse_duration, play};
