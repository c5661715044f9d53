//! What the kvm Java virtual machine needs from a board or an operating system.
//!
//! Time, output and every other effect pass through [`Platform`], so a run can be repeated exactly.
//! Classes and resources come from a [`ClassSource`]. A port checks itself with the [`kit`].

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod channel;
mod file_details;
mod file_system;
mod io_error;
pub mod kit;
mod network;
mod processes;
mod source;

use alloc::boxed::Box;
use core::task::Waker;
use core::time::Duration;

pub use channel::{Channel, ChannelOption, Endpoint, FileMode, IoPoll, Parity, Seekable, SerialSettings};
pub use file_details::{Account, FileAccess, FileChange, FileDetails, FileKind, FileLock, FileOptions, StorageSpace};
pub use file_system::{FileFacts, FileSystem, Names};
pub use io_error::{IoError, IoErrorKind};
pub use network::{Question, Socket, SocketKind, SocketSetting, Tls, TlsFact, TlsOffer};
pub use processes::{Child, Command, ProcessFacts, Processes, Redirect};
pub use source::{ClassSource, Place, PlaceVisitor, SourceError};

/// One of the two output streams of a Java program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Console {
    /// `System.out`.
    Out,
    /// `System.err`.
    Err,
}

/// The console takes no more output, as when the reader of a pipe has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConsoleClosed;

/// The port has no source of unpredictable bytes, or its source has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoEntropy;

/// A board or an operating system, as the VM sees it. A port needs a console, a clock and a way to idle.
pub trait Platform: Send {
    /// Writes all of `bytes`. A port may buffer an unfinished line until [`flush_console`](Self::flush_console). If that
    /// could not deliver it, the next write of no bytes fails, which is how `PrintStream.checkError` finds out.
    fn write_console(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed>;

    /// The time since some fixed moment. It never goes back.
    fn now(&mut self) -> Duration;

    /// Rests until [`now`](Self::now) reaches `deadline`, or until something happens if there is none.
    /// Returning early is harmless.
    fn idle(&mut self, deadline: Option<Duration>);

    /// Delivers buffered console output. The VM calls it when the program flushes, before it idles or returns to its
    /// host, and every few milliseconds while it runs.
    fn flush_console(&mut self) {}

    /// Whether the console's input and output are both a terminal.
    fn has_terminal(&mut self) -> bool {
        false
    }

    /// Has the terminal show or hide what is typed. Returns whether it could.
    fn set_echo(&mut self, is_on: bool) -> bool {
        let _ = is_on;
        false
    }

    /// The time since 1970-01-01 00:00 UTC. A board with no calendar starts there.
    fn wall_clock(&mut self) -> Duration {
        self.now()
    }

    /// The value of a system property that describes the host, such as `os.name` or `line.separator`.
    fn property(&mut self, key: &str) -> Option<alloc::string::String> {
        let _ = key;
        None
    }

    /// A system property that follows the user's settings, such as `user.timezone` or `user.language`. It is asked for
    /// only by a VM whose builder has opted in, so that others run the same everywhere.
    fn regional_setting(&mut self, key: &str) -> Option<alloc::string::String> {
        let _ = key;
        None
    }

    /// Fills `bytes` from a source that is fit for cryptographic keys. A port that has none must refuse, and never make
    /// do with a clock or a fixed seed.
    fn fill_random(&mut self, bytes: &mut [u8]) -> Result<(), NoEntropy> {
        let _ = bytes;
        Err(NoEntropy)
    }

    /// A waker that ends the current [`idle`](Self::idle), or else the next, from any thread. A board that idles until
    /// the next interrupt needs none.
    fn waker(&mut self) -> Waker {
        no_waker()
    }

    /// Opens the console's input, a file, a socket or a serial port, without blocking.
    fn open(&mut self, endpoint: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
        let _ = endpoint;
        Err(IoError::UNSUPPORTED)
    }

    /// The files, if there are any.
    fn file_system(&mut self) -> Option<&mut dyn FileSystem> {
        None
    }

    /// The processes, if there can be others.
    fn processes(&mut self) -> Option<&mut dyn Processes> {
        None
    }
}

/// The waker of a port that has none. It is made in one place, so that the kit can tell it from others.
#[inline(never)]
fn no_waker() -> Waker {
    static NONE: &Waker = Waker::noop();
    NONE.clone()
}
