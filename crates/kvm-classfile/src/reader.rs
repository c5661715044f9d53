//! Big-endian reading that cannot panic.

use crate::error::Malformation;

/// A cursor over untrusted bytes.
#[derive(Clone, Copy)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Starts at the first byte.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// What has not been read.
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    /// The next `length` bytes.
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Malformation> {
        self.0.split_off(..length).ok_or(Malformation::Truncated)
    }

    /// The next byte.
    pub fn u8(&mut self) -> Result<u8, Malformation> {
        Ok(self.take(1)?[0])
    }

    /// The next two bytes.
    pub fn u16(&mut self) -> Result<u16, Malformation> {
        Ok(u16_at(self.take(2)?, 0))
    }

    /// The next four bytes.
    pub fn u32(&mut self) -> Result<u32, Malformation> {
        Ok(u32_at(self.take(4)?, 0))
    }

    /// A two-byte count, then that many rows of `width` bytes.
    pub(crate) fn table(&mut self, width: usize) -> Result<core::slice::ChunksExact<'a, u8>, Malformation> {
        let count = usize::from(self.u16()?);
        Ok(self.take(count * width)?.chunks_exact(width))
    }

    /// An attribute: the pool index of its name, and its contents.
    pub(crate) fn attribute(&mut self) -> Result<(u16, &'a [u8]), Malformation> {
        let name = self.u16()?;
        let length = self.u32()?;
        Ok((name, self.take(length as usize)?))
    }
}

// The functions below read what the parser has checked. They answer zero or nothing out of range, so that the views
// carry no panic paths.

pub(crate) fn tail(bytes: &[u8], offset: usize) -> &[u8] {
    bytes.get(offset..).unwrap_or_default()
}

pub(crate) fn u16_at(bytes: &[u8], offset: usize) -> u16 {
    tail(bytes, offset).first_chunk().map_or(0, |chunk| u16::from_be_bytes(*chunk))
}

pub(crate) fn u32_at(bytes: &[u8], offset: usize) -> u32 {
    tail(bytes, offset).first_chunk().map_or(0, |chunk| u32::from_be_bytes(*chunk))
}

/// The rows of the counted table that starts `bytes`.
pub(crate) fn rows(bytes: &[u8], width: usize) -> core::slice::ChunksExact<'_, u8> {
    Reader::new(bytes).table(width).unwrap_or_else(|_| [].chunks_exact(width))
}
