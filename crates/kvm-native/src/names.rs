//! The names of classes and members, from Java's strings to what class files have.

use alloc::vec::Vec;

use kvm_classfile::mutf8;
use kvm_interp::native::{Context, Local, Stop};

/// No name is longer, as class files count them in 16 bits.
const LONGEST: usize = u16::MAX as usize;

/// `text` in modified UTF-8, with `dot` for each dot. `None` if it is too long to be in a class file.
#[inline]
pub fn encode(cx: &mut Context<'_>, text: Local, dot: u8) -> Result<Option<Vec<u8>>, Stop> {
    let length = cx.characters(text)?.len();
    cx.require_memory(16 * length.min(LONGEST))?;
    if length > LONGEST {
        return Ok(None);
    }
    let mut encoded = cx.reserve(3 * length)?;
    for &unit in cx.characters(text)? {
        mutf8::push_unit(&mut encoded, if unit == u16::from(b'.') { dot.into() } else { unit });
    }
    cx.charge(encoded.len() / 4);
    Ok(Some(encoded))
}

/// A name as `Class.getName` gives it, with slashes. `None` if no class can be found by it.
#[inline]
pub fn of_class(cx: &mut Context<'_>, name: Local) -> Result<Option<Vec<u8>>, Stop> {
    let encoded = encode(cx, name, b'/')?;
    let has_slash = encoded.is_some() && cx.characters(name)?.contains(&u16::from(b'/'));
    Ok(encoded.filter(|_| !has_slash))
}
