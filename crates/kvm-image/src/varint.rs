//! Variable-length integers: seven bits a byte, low bits first.

use alloc::vec::Vec;

pub(crate) fn write(bytes: &mut Vec<u8>, mut value: u32) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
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

/// Writes `contents` after their length.
pub(crate) fn write_run(bytes: &mut Vec<u8>, contents: &[u8]) {
    write(bytes, contents.len() as u32);
    bytes.extend_from_slice(contents);
}

#[inline]
pub(crate) fn read_run<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = read(bytes) as usize;
    let (run, rest) = bytes.split_at(length);
    *bytes = rest;
    run
}
