//! CRC-32, CRC-32C and Adler-32. They work without the feature `zip`, only more slowly.

use kvm_interp::native::{Context, Local, Stop};

use crate::ranges::span;

/// The most bytes that one call takes, as `Checksums.java` has it.
const PIECE: i32 = 64 << 10;
const BYTES_PER_FUEL: usize = 16;

/// The kinds have the numbers of `Checksums.java`.
pub(super) fn update_piece(
    cx: &mut Context<'_>,
    kind: i32,
    value: i32,
    array: Local,
    offset: i32,
    length: i32,
) -> Result<i32, Stop> {
    let range = span(cx, array, offset, length.min(PIECE))?;
    cx.charge(range.len() / BYTES_PER_FUEL);
    let update = match kind {
        0 => crc32,
        1 => crc32c,
        _ => adler32,
    };
    Ok(update(value as u32, &cx.elements(array)?[range]) as i32)
}

#[cfg(feature = "zip")]
use zlib_rs::{adler32::adler32, crc32::crc32};

#[cfg(not(feature = "zip"))]
fn crc32(value: u32, bytes: &[u8]) -> u32 {
    divide(&const { steps(0xEDB8_8320) }, value, bytes)
}

#[cfg(not(feature = "zip"))]
fn adler32(value: u32, bytes: &[u8]) -> u32 {
    const MODULUS: u32 = 65521;
    bytes.iter().fold(value, |value, &byte| {
        let sum = ((value & 0xFFFF) + u32::from(byte)) % MODULUS;
        (((value >> 16) + sum) % MODULUS) << 16 | sum
    })
}

fn crc32c(value: u32, bytes: &[u8]) -> u32 {
    divide(&const { steps(0x82F6_3B78) }, value, bytes)
}

/// What eight steps of the division by `polynomial` make of each byte.
const fn steps(polynomial: u32) -> [u32; 256] {
    let (mut table, mut step) = ([0; 256], 0);
    while step < 256 * 8 {
        let rest = if step % 8 == 0 { step as u32 / 8 } else { table[step / 8] };
        table[step / 8] = rest >> 1 ^ polynomial & (rest & 1).wrapping_neg();
        step += 1;
    }
    table
}

fn divide(steps: &[u32; 256], value: u32, bytes: &[u8]) -> u32 {
    !bytes.iter().fold(!value, |rest, &byte| rest >> 8 ^ steps[usize::from(rest as u8 ^ byte)])
}
