//! A console window, which takes text and not bytes.

use std::io::{self, Write};

/// Passes on whole UTF-8 characters, and U+FFFD for other bytes. The standard library turns them into UTF-16 for
/// the console, whatever its code page, but fails on anything else, which would close the stream.
pub(crate) struct Terminal<W> {
    stream: W,
    /// The start of a character whose end is yet to be written.
    pending: Vec<u8>,
}

impl<W> Terminal<W> {
    pub(crate) fn new(stream: W) -> Self {
        Self { stream, pending: Vec::new() }
    }
}

impl<W: Write> Write for Terminal<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        let tail = self.pending.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
        let is_cut_short = str::from_utf8(tail).is_err_and(|error| error.error_len().is_none());
        let whole = self.pending.len() - if is_cut_short { tail.len() } else { 0 };
        self.stream.write_all(String::from_utf8_lossy(&self.pending[..whole]).as_bytes())?;
        self.pending.drain(..whole);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn split_characters_are_joined_and_stray_bytes_replaced() {
        let bytes = ["é€😀".as_bytes(), b"\xe9!\xff"].concat();
        for size in 1..bytes.len() {
            let mut terminal = Terminal::new(Vec::new());
            bytes.chunks(size).for_each(|piece| terminal.write_all(piece).unwrap());
            assert_eq!(str::from_utf8(&terminal.stream), Ok("é€😀\u{fffd}!\u{fffd}"));
        }
    }
}
