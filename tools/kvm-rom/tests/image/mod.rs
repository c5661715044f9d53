//! Uses an image in the process that made it.

use kvm_core::{Image, Result};

/// `bytes` are those of a [`kvm_rom::Rom`], with at most their version changed.
pub fn of(bytes: &[u8]) -> Result<Image> {
    let words = Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)));
    // SAFETY: the ROMizer wrote them.
    unsafe { Image::from_words(kvm_suite::for_good(words)) }
}
