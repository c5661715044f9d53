//! The console's buffering, order and failures.

use std::cell::RefCell;
use std::io::{self, Write};

use kvm_hosted::BufferedConsole;
use kvm_platform::Console::{Err as Stderr, Out as Stdout};
use kvm_platform::ConsoleClosed;

/// Notes each write in a log that both streams share.
struct Tap<'a>(&'static str, &'a RefCell<Vec<String>>);

impl Write for Tap<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.borrow_mut().push(format!("{}:{}", self.0, bytes.escape_ascii()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn writes_are_joined_and_the_streams_keep_their_order() {
    let log = RefCell::default();
    let mut console = BufferedConsole::new(Tap("out", &log), Tap("err", &log));
    for (stream, text) in [(Stdout, "a"), (Stdout, "b"), (Stderr, "c"), (Stdout, "d")] {
        console.write(stream, text.as_bytes()).unwrap();
    }
    assert_eq!(*log.borrow(), ["out:ab", "err:c"]);
    drop(console);
    assert_eq!(*log.borrow(), ["out:ab", "err:c", "out:d"]);
}

#[test]
fn a_finished_line_is_delivered_at_once() {
    let log = RefCell::default();
    let mut console = BufferedConsole::new(Tap("out", &log), Tap("err", &log));
    for text in ["a", "b\n", "c"] {
        console.write(Stdout, text.as_bytes()).unwrap();
    }
    assert_eq!(*log.borrow(), ["out:ab\\n"]);
}

#[test]
fn long_output_is_delivered_whole_without_waiting_for_a_flush() {
    let text: Vec<u8> = (0..1_000_000).map(|n| n as u8).collect();
    let mut delivered = Vec::new();
    let mut console = BufferedConsole::new(&mut delivered, io::sink());
    console.write(Stdout, &text).unwrap();
    drop(console);
    assert!(delivered == text);

    let log = RefCell::default();
    let mut console = BufferedConsole::new(Tap("out", &log), io::sink());
    console.write(Stdout, &text).unwrap();
    assert!(!log.borrow().is_empty());
}

#[test]
fn lost_output_is_reported_for_its_own_stream() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let log = RefCell::default();
    let mut console = BufferedConsole::new(writer, Tap("err", &log));
    assert_eq!(console.write(Stdout, b"lost"), Ok(()));
    console.flush();
    assert_eq!(console.write(Stderr, b""), Ok(()));
    assert_eq!(console.write(Stdout, b""), Err(ConsoleClosed));
    assert_eq!(console.write(Stdout, b""), Ok(()));
    assert_eq!(console.write(Stdout, b"lost\n"), Err(ConsoleClosed));
    assert_eq!(console.write(Stderr, b"kept"), Ok(()));
    console.flush();
    assert_eq!(*log.borrow(), ["err:kept"]);
}
