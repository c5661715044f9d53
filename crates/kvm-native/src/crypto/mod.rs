//! The primitives of the security providers, a bounded piece at a time, and the system's random bytes.
//!
//! All state is in Java arrays, so nothing is held outside the heap. Padding, buffering and keys are Java's.

#[cfg(feature = "crypto")]
mod ciphers;
#[cfg(feature = "crypto")]
mod digests;

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

use crate::ranges::span;

/// The most bytes that one call takes, as `Primitives.java` has it.
#[cfg(feature = "crypto")]
const PIECE: i32 = 16 << 10;
const BYTES_PER_FUEL: usize = 4;

/// A native of `Primitives.java`, which refuses in a build without the feature.
macro_rules! primitive {
    ($method:literal, $function:expr) => {{
        #[cfg(feature = "crypto")]
        let native = native!(concat!("java/kvm/security/Primitives.", $method), $function);
        #[cfg(not(feature = "crypto"))]
        let native = native!(concat!("java/kvm/security/Primitives.", $method), refuse);
        native
    }};
}

pub const NATIVES: &[Native] = &[
    native!("java/kvm/security/Entropy.fillPiece([BII)Z", fill_piece),
    primitive!("start(I)[B", digests::start),
    primitive!("absorb(I[B[BII)V", digests::absorb),
    primitive!("finish(I[B[BI)[B", digests::finish),
    primitive!("stretch(I[B[B[B[BI)V", digests::stretch),
    primitive!("aes(I[B[B[BII)V", ciphers::aes),
    primitive!("ghash([B[B[BII)V", ciphers::ghash),
];

fn fill_piece(cx: &mut Context<'_>, array: Local, offset: i32, length: i32) -> Result<bool, Stop> {
    let mut buffer = [0; 256];
    let range = span(cx, array, offset, length.min(buffer.len() as i32))?;
    cx.charge(range.len() / BYTES_PER_FUEL);
    let random = &mut buffer[..range.len()];
    if cx.platform().fill_random(random).is_err() {
        return Ok(false);
    }
    cx.elements_mut(array)?[range].copy_from_slice(random);
    Ok(true)
}

/// Checks and charges for a piece of an array.
#[cfg(feature = "crypto")]
fn piece(cx: &mut Context<'_>, array: Local, offset: i32, length: i32) -> Result<core::ops::Range<usize>, Stop> {
    let range = span(cx, array, offset, length.min(PIECE))?;
    cx.charge(16 + range.len() / BYTES_PER_FUEL);
    Ok(range)
}

/// The library passes only keys and states of the right sizes.
#[cfg(feature = "crypto")]
fn fitting<T>(cx: &mut Context<'_>, outcome: Option<T>) -> Result<T, Stop> {
    use kvm_interp::native::Known;
    outcome.ok_or_else(|| cx.throw(Known::IllegalArgumentException, format_args!("Not a key or a state of this kind")))
}

#[cfg(not(feature = "crypto"))]
fn refuse(cx: &mut Context<'_>) -> Result<(), Stop> {
    use kvm_interp::native::Known;
    Err(cx.throw(Known::LinkageError, format_args!("digests and ciphers need a VM with the feature crypto")))
}

#[cfg(feature = "crypto")]
fn xor(target: &mut [u8], mask: &[u8]) {
    target.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
