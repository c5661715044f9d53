//! Standard output and standard error, with one buffer between them.

use std::io::Write;

use kvm_platform::{Console, ConsoleClosed};

/// What a pipe holds on Linux. A larger buffer saves no more time.
const CAPACITY: usize = 64 << 10;

/// Collects the pieces of a line, to save a system call for each. A finished line is delivered at once. The two streams
/// keep their order, since a change of stream delivers what came before. So does dropping it.
pub struct BufferedConsole<O: Write, E: Write> {
    out: O,
    err: E,
    pending: Vec<u8>,
    pending_for: Console,
    /// For each stream, whether a delivery has failed since the last empty write.
    has_lost_output: [bool; 2],
}

impl<O: Write, E: Write> BufferedConsole<O, E> {
    /// A console that delivers to `out` and `err`.
    pub fn new(out: O, err: E) -> Self {
        Self { out, err, pending: Vec::new(), pending_for: Console::Out, has_lost_output: [false; 2] }
    }

    /// Takes `bytes` for `console`, and fails if they were due and could not be delivered. With no bytes, it tells
    /// whether any have been lost since it was last asked. A stream that has failed is tried again, as a disk may have
    /// room by then.
    pub fn write(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        if bytes.is_empty() {
            let has_lost_output = std::mem::take(&mut self.has_lost_output[console as usize]);
            return if has_lost_output { Err(ConsoleClosed) } else { Ok(()) };
        }
        if console != self.pending_for {
            self.flush();
            self.pending_for = console;
        }
        bytes.chunks(CAPACITY).try_for_each(|piece| {
            self.pending.extend_from_slice(piece);
            if self.pending.len() >= CAPACITY { self.deliver() } else { Ok(()) }
        })?;
        if bytes.contains(&b'\n') { self.deliver() } else { Ok(()) }
    }

    /// Delivers all that has been written.
    pub fn flush(&mut self) {
        let _reported_later = self.deliver();
    }

    fn deliver(&mut self) -> Result<(), ConsoleClosed> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let stream: &mut dyn Write = match self.pending_for {
            Console::Out => &mut self.out,
            Console::Err => &mut self.err,
        };
        let delivered = stream.write_all(&self.pending).and_then(|()| stream.flush());
        self.pending.clear();
        self.has_lost_output[self.pending_for as usize] |= delivered.is_err();
        delivered.map_err(|_| ConsoleClosed)
    }
}

impl<O: Write, E: Write> Drop for BufferedConsole<O, E> {
    fn drop(&mut self) {
        self.flush();
    }
}
