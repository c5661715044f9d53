//! A test kit with which a port checks itself. It needs no VM and no `std`, so it runs on the board.
//!
//! Each check is named on [`Console::Out`] before it starts, so the last line tells which one hangs or panics.
//!
//! ```
//! # use core::time::Duration;
//! # use kvm_platform::{Console, ConsoleClosed, Platform};
//! # #[derive(Default)]
//! # struct MyBoard(Duration);
//! # impl Platform for MyBoard {
//! #     fn write_console(&mut self, _: Console, _: &[u8]) -> Result<(), ConsoleClosed> { Ok(()) }
//! #     fn now(&mut self) -> Duration { self.0 }
//! #     fn idle(&mut self, deadline: Option<Duration>) { self.0 = deadline.unwrap_or_default().max(self.0) }
//! # }
//! kvm_platform::kit::check(&mut MyBoard::default())?;
//! # Ok::<(), kvm_platform::kit::Failure>(())
//! ```

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::task::{Poll, Waker};
use core::time::Duration;

use crate::{Channel, Console, Endpoint, FileMode, IoError, IoErrorKind, IoPoll, Platform, SerialSettings};

/// A clock that has not reached a near deadline after this many idles is taken to stand still.
const MOST_IDLES: u32 = 50_000_000;
const SHORT: Duration = Duration::from_millis(20);
/// Far more than a busy machine delays a thread.
const LONG: Duration = Duration::from_secs(10);

/// A rule of [`Platform`] that a port breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure(&'static str);

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the port breaks a rule: {}", self.0)
    }
}

impl core::error::Error for Failure {}

type Outcome<T = ()> = Result<T, Failure>;
type Check = fn(&mut dyn Platform) -> Outcome;

fn rule(holds: bool, text: &'static str) -> Outcome {
    if holds { Ok(()) } else { Err(Failure(text)) }
}

/// Checks the console, the clock and idling, and the waker, properties and `open` as far as the port has them.
pub fn check(platform: &mut dyn Platform) -> Result<(), Failure> {
    let checks: [(&str, Check); 6] = [
        ("console", console),
        ("clock", clock),
        ("idling", idling),
        ("waker", waker),
        ("properties", properties),
        ("missing devices", missing_devices),
    ];
    checks.into_iter().try_for_each(|(name, check)| announce(platform, name).and_then(|()| check(platform)))
}

fn announce(platform: &mut dyn Platform, name: &str) -> Outcome {
    let written = platform.write_console(Console::Out, format!("checking {name}\n").as_bytes());
    platform.flush_console();
    rule(written.is_ok(), "the console takes output")
}

fn console(platform: &mut dyn Platform) -> Outcome {
    // A program may write one byte at a time, and so a part of a character.
    let mut pieces = "é€😀\n".as_bytes().chunks(1).chain([&[][..]]);
    rule(pieces.all(|piece| platform.write_console(Console::Out, piece).is_ok()), "the console takes any bytes")?;
    rule(platform.write_console(Console::Err, &[]).is_ok(), "the console takes errors")
}

fn clock(platform: &mut dyn Platform) -> Outcome {
    let mut last = platform.now();
    (0..20_000).try_for_each(|_| {
        let before = core::mem::replace(&mut last, platform.now());
        rule(before <= last, "`now` never goes back")
    })
}

fn idling(platform: &mut dyn Platform) -> Outcome {
    let (start, calendar) = (platform.now(), platform.wall_clock());
    platform.idle(Some(start));
    platform.idle(Some(Duration::ZERO));
    rule(platform.now() < start + LONG, "`idle` returns at once if its deadline has passed")?;

    let deadline = platform.now() + SHORT;
    let is_reached = (0..MOST_IDLES).any(|_| {
        platform.idle(Some(deadline));
        platform.now() >= deadline
    });
    rule(is_reached, "`now` goes on while the port idles")?;
    rule(platform.now() < deadline + LONG, "`idle` returns at its deadline")?;
    rule(platform.wall_clock() != calendar, "`wall_clock` goes on, in steps of under 20 ms")
}

fn waker(platform: &mut dyn Platform) -> Outcome {
    let waker = platform.waker();
    if waker.will_wake(&crate::no_waker()) {
        return Ok(());
    }
    waker.wake();
    let start = platform.now();
    platform.idle(Some(start + 2 * LONG));
    rule(platform.now() < start + LONG, "a waker that is woken ends the next `idle`")
}

fn properties(platform: &mut dyn Platform) -> Outcome {
    rule(["", "no.such.key"].iter().all(|key| platform.property(key).is_none()), "an unknown property has no value")?;
    let separator = platform.property("line.separator");
    rule(matches!(separator.as_deref(), None | Some("\n" | "\r\n" | "\r")), "`line.separator` ends a line")
}

fn missing_devices(platform: &mut dyn Platform) -> Outcome {
    const NAME: &str = "kvm-kit-has-no-such-thing";
    [Endpoint::File(NAME, FileMode::Read), Endpoint::SerialPort(NAME, SerialSettings::default())]
        .into_iter()
        .try_for_each(|endpoint| {
            let kind = open(platform, endpoint).err().map(|error| error.kind());
            let is_missing = matches!(kind, Some(IoErrorKind::NotFound | IoErrorKind::Unsupported));
            rule(is_missing, "opening what does not exist fails with `NotFound` or `Unsupported`")
        })
}

/// For a port that has files: checks them in `folder`, which must be empty, and is again if they pass.
pub fn check_files(platform: &mut dyn Platform, folder: &str) -> Result<(), Failure> {
    announce(platform, "files")?;
    let (first, second) = (format!("{folder}/first é"), format!("{folder}/second"));
    let mut write = |mode, bytes: &[u8]| -> Result<(), IoError> {
        let mut file = open(platform, Endpoint::File(&first, mode))?;
        bytes.chunks(1).try_for_each(|byte| wait(platform, |waker| file.write(byte, waker)).map(drop))
    };
    rule(write(FileMode::CreateNew, b"long ago").is_ok(), "`CreateNew` makes a file")?;
    let again = write(FileMode::CreateNew, b"").map_err(|error| error.kind());
    rule(again == Err(IoErrorKind::AlreadyExists), "`CreateNew` fails with `AlreadyExists` if the file exists")?;
    rule(write(FileMode::Replace, b"a\0").and(write(FileMode::Append, b"\r\n")).is_ok(), "a file can be written")?;
    rule(read(platform, &first).is_ok_and(|bytes| bytes == b"a\0\r\n"), "`Replace` empties a file, and `Append` adds")?;

    let files = platform.file_system().ok_or(Failure("a port that opens files has a `file_system`"))?;
    let facts = files.describe(&first).unwrap_or_default();
    rule(facts.is_file && !facts.is_directory && facts.length == 4, "`describe` gives a file's kind and length")?;
    rule(files.rename(&first, &second).is_ok() && files.describe(&first).is_err(), "`rename` moves a file")?;
    rule(files.list(folder).is_ok_and(|names| names == ["second"]), "`list` gives the names in a directory")?;
    let facts = files.make_directory(&first).and_then(|()| files.describe(&first));
    rule(facts.is_ok_and(|facts| facts.is_directory), "`make_directory` makes one")?;
    let left = files.delete(&first).and_then(|()| files.delete(&second)).and_then(|()| files.list(folder));
    rule(left.is_ok_and(|names| names.is_empty()), "`delete` removes files and empty directories")
}

fn open(platform: &mut dyn Platform, endpoint: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
    let mut channel = platform.open(endpoint)?;
    wait(platform, |waker| channel.finish_opening(waker))?;
    Ok(channel)
}

fn read(platform: &mut dyn Platform, path: &str) -> Result<Vec<u8>, IoError> {
    let (mut file, mut bytes, mut buffer) = (open(platform, Endpoint::File(path, FileMode::Read))?, Vec::new(), [0; 3]);
    while let count @ 1.. = wait(platform, |waker| file.read(&mut buffer, waker))? {
        bytes.extend(buffer.iter().take(count));
    }
    Ok(bytes)
}

/// Tries `operation` until it is done, as the VM does.
fn wait<T>(platform: &mut dyn Platform, mut operation: impl FnMut(&Waker) -> IoPoll<T>) -> Result<T, IoError> {
    let waker = platform.waker();
    loop {
        match operation(&waker) {
            Poll::Ready(result) => return result,
            Poll::Pending => platform.idle(None),
        }
    }
}
