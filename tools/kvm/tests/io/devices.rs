//! Standard input, serial ports, and files that fail.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::process::Stdio;

use rustix::fs::{Mode, OFlags, fcntl_getfl};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::Running;

/// The far end of a new pseudo-terminal, and the path of the near end.
fn terminal() -> (File, String) {
    let far_end = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&far_end).and_then(|()| unlockpt(&far_end)).unwrap();
    let path = ptsname(&far_end, Vec::new()).unwrap().into_string().unwrap();
    (far_end.into(), path)
}

const INTERRUPTED: &str = "java.io.InterruptedIOException: Interrupted while waiting for I/O";

#[test]
fn waiting_for_input_stops_one_thread_and_can_be_interrupted() {
    let mut program = Running::start("Lines interrupted");
    assert_eq!(program.line(), INTERRUPTED);
    program.comes_to_rest();
    // The pieces part a character, and then a line ending.
    program.type_in(b"gr\xC3");
    program.comes_to_rest();
    program.type_in(b"\xB6\xC3\x9Fer\r");
    assert_eq!(program.line(), "[größer]");
    program.type_in("\nlast");
    drop(program.child.stdin.take());
    program.ends_with(&["[last]"]);
}

#[test]
fn input_comes_from_a_terminal_which_is_left_as_it_was() {
    let (mut keyboard, path) = terminal();
    let input = rustix::fs::open(path, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
    let mut program = Running::start_with(":", "Lines interrupted", input.try_clone().unwrap());
    assert_eq!(program.line(), INTERRUPTED);
    keyboard.write_all(b"one\n").unwrap();
    assert_eq!(program.line(), "[one]");
    assert!(!fcntl_getfl(&input).unwrap().contains(OFlags::NONBLOCK));
    keyboard.write_all(b"\x04").unwrap();
    program.ends_with(&[]);
}

#[test]
fn input_comes_from_a_file_or_is_absent() {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(b"one\r\n\ntwo").and_then(|()| file.rewind()).unwrap();
    Running::start_with(":", "--sandbox Lines", file).ends_with(&["[one]", "[]", "[two]"]);
    Running::start_with(":", "Lines", Stdio::null()).ends_with(&[]);
    Running::start_with("exec <&-", "Lines", Stdio::null()).ends_with(&[]);
}

#[test]
fn a_serial_port_passes_every_byte_both_ways() {
    let (mut far_end, path) = terminal();
    let mut program = Running::start(&format!("SerialEcho comm:{path};baudrate=19200;stopbits=2"));
    assert_eq!(program.line(), "19200 9600");
    program.comes_to_rest();
    let (bytes, mut echoed) = (Vec::from_iter(0..=u8::MAX), [0; 256]);
    far_end.write_all(&bytes).unwrap();
    assert_eq!(program.line(), "echoed");
    far_end.read_exact(&mut echoed).unwrap();
    assert_eq!(echoed[..], bytes);
    // As when a cable is pulled.
    drop(far_end);
    program.ends_with(&["hung up"]);
}

#[test]
fn a_blocking_serial_port_fills_the_buffer() {
    for (blocking, read) in [("on", "abcdefgh"), ("off", "a")] {
        let (mut far_end, path) = terminal();
        let mut program = Running::start(&format!("SerialBlocks comm:{path};blocking={blocking}"));
        assert_eq!(program.line(), "open");
        far_end.write_all(b"a").unwrap();
        if blocking == "on" {
            program.comes_to_rest();
            far_end.write_all(b"bcdefghij").unwrap();
        }
        program.ends_with(&[read]);
    }
}

#[test]
fn a_write_that_finds_no_room_names_the_cause() {
    let mut program = Running::start_with("ulimit -f 1", "Overfill", Stdio::null());
    let full = "java.io.IOException: File too large";
    program.ends_with(&[full, full, full, "true"]);
    assert_eq!(fs::read(program.folder.path().join("stream")).unwrap(), [7; 512]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let links = "for file in stream connection writer printer; do ln -s /dev/full $file; done";
    let full = "java.io.IOException: No space left on device";
    Running::start_with(links, "Overfill", Stdio::null()).ends_with(&[full, full, full, "true"]);
}
