//! Standard output and standard error, with one buffer between them.

use std::io::Write;

use kvm_platform::{Console, ConsoleClosed};

/// What a pipe holds on Linux. A larger buffer saves no more time.
const CAPACITY: usize = 64 << 10;

/// Collects console output, to save a system call for each line. The two streams keep their order, since a
/// change of stream delivers what came before. So does dropping it.
pub struct BufferedConsole<O: Write, E: Write> {
    out: Option<O>,
    err: Option<E>,
    pending: Vec<u8>,
    pending_for: Console,
}

impl<O: Write, E: Write> BufferedConsole<O, E> {
    /// A console that delivers to `out` and `err`.
    pub fn new(out: O, err: E) -> Self {
        Self { out: Some(out), err: Some(err), pending: Vec::new(), pending_for: Console::Out }
    }

    /// Takes `bytes` for `console`. Once a delivery to a stream has failed, that stream is closed.
    pub fn write(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        if console != self.pending_for {
            self.flush();
            self.pending_for = console;
        }
        for piece in bytes.chunks(CAPACITY) {
            if self.pending.len() + piece.len() > CAPACITY {
                self.flush();
            }
            self.pending.extend_from_slice(piece);
        }
        let is_open = match console {
            Console::Out => self.out.is_some(),
            Console::Err => self.err.is_some(),
        };
        is_open.then_some(()).ok_or(ConsoleClosed)
    }

    /// Delivers all that has been written.
    pub fn flush(&mut self) {
        if !self.pending.is_empty() {
            match self.pending_for {
                Console::Out => deliver(&mut self.out, &self.pending),
                Console::Err => deliver(&mut self.err, &self.pending),
            }
            self.pending.clear();
        }
    }
}

impl<O: Write, E: Write> Drop for BufferedConsole<O, E> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Writes to `stream`, and closes it if that fails.
fn deliver(stream: &mut Option<impl Write>, bytes: &[u8]) {
    stream.take_if(|stream| stream.write_all(bytes).and_then(|()| stream.flush()).is_err());
}
