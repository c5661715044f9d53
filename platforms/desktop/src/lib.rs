//! Plays MIDlets on a desktop, or with no display at all. It serves the `kvm` command, and is internal.

#![deny(unsafe_code)]

mod package;
#[cfg(feature = "player")]
mod player;

pub use package::{Descriptor, Package};
#[cfg(feature = "player")]
pub use player::{Options, Script, parse_duration, play};
