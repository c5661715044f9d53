//! A file of the class path that a program reads a piece at a time.

use std::io::Read;
use std::task::{Poll, Waker};

use kvm_platform::{Channel, IoError, IoErrorKind, IoPoll};

/// About half a millisecond of inflating.
const PIECE: usize = 64 << 10;

pub(crate) struct Resource {
    pub contents: Box<dyn Read + Send>,
    /// The bytes that it claims to have left.
    pub left: u64,
    /// For a message.
    pub name: String,
}

impl Channel for Resource {
    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        let length = buffer.len().min(PIECE);
        let count = self.contents.read(&mut buffer[..length]);
        let count =
            count.map_err(|error| IoError::new(IoErrorKind::Other, format!("cannot read {}: {error}", self.name)))?;
        self.left = self.left.saturating_sub(count as u64);
        Poll::Ready(Ok(count))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        Ok(self.left)
    }
}
