//! Variable-length integers: seven bits a byte, low bits first.

use alloc::vec::Vec;

/// The bytes of `value`, and how many of them it takes.
pub(crate) fn encode(mut value: u32) -> ([u8; 5], usize) {
    let (mut bytes, mut last) = ([0; 5], 0);
    while value >= 0x80 {
        (bytes[last], last, value) = (value as u8 | 0x80, last + 1, value >> 7);
    }
    bytes[last] = value as u8;
    (bytes, last + 1)
}

pub(crate) fn write(bytes: &mut Vec<u8>, value: u32) {
    let (digits, count) = encode(value);
    bytes.extend_from_slice(&digits[..count]);
}

pub(crate) fn write_signed(bytes: &mut Vec<u8>, value: i32) {
    write(bytes, ((value << 1) ^ (value >> 31)) as u32);
}

#[inline]
pub(crate) fn read(bytes: &mut &[u8]) -> u32 {
    let (mut value, mut shift) = (0, 0);
    while let Some((&byte, rest)) = bytes.split_first() {
        *bytes = rest;
        value |= u32::from(byte & 0x7f).wrapping_shl(shift);
        if byte < 0x80 {
            break;
        }
        shift += 7;
    }
    value
}

pub(crate) fn read_signed(bytes: &mut &[u8]) -> i32 {
    let value = read(bytes);
    (value >> 1) as i32 ^ -((value & 1) as i32)
}

#[inline]
pub(crate) fn read_run<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = read(bytes) as usize;
    let (run, rest) = bytes.split_at(length);
    *bytes = rest;
    run
}
