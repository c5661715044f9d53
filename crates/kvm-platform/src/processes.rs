//! Other programs, for `ProcessBuilder` and `ProcessHandle`.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use crate::{Channel, IoError};

/// The processes of an operating system. The VM has checked that the program may use them.
pub trait Processes {
    /// Starts a program. A file of a [`Redirect`] that cannot be opened is an error of the kind `NotFound`.
    fn start(&mut self, command: &Command<'_>) -> Result<Child, IoError>;

    /// The number of the process that holds the VM.
    fn own_id(&mut self) -> u32;

    /// Describes a process, if there is one with this number.
    fn describe(&mut self, id: u32) -> Option<ProcessFacts>;

    /// The numbers of all processes.
    fn list(&mut self) -> Result<Vec<u32>, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Asks a process to end, or makes it.
    fn end(&mut self, id: u32, forcibly: bool) -> Result<(), IoError>;
}

/// A program to start.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Command<'a> {
    /// Its name or path, and then its arguments.
    pub words: Vec<&'a str>,
    /// All of its environment, as names and values.
    pub environment: Vec<(&'a str, &'a str)>,
    /// Its working directory, unless that is the VM's.
    pub directory: Option<&'a str>,
    /// Its standard input, output and error.
    pub streams: [Redirect<'a>; 3],
}

/// Where a standard stream of a child leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Redirect<'a> {
    /// To a channel of the [`Child`].
    #[default]
    Pipe,
    /// To the same stream of the process that holds the VM.
    Inherit,
    /// Nowhere.
    Discard,
    /// To a file, which is emptied for output.
    File(&'a str),
    /// To the end of a file.
    Append(&'a str),
    /// Standard error goes with standard output.
    Output,
    /// Standard output goes to the next child that is started, whose standard input is this too.
    Pipeline,
}

/// A program that has been started.
#[non_exhaustive]
pub struct Child {
    /// The number of its process.
    pub id: u32,
    /// Once it has ended, four bytes are available here, and each read gives them again: its status, big-endian.
    pub status: Box<dyn Channel>,
    /// The other end of each stream that is a [`Redirect::Pipe`].
    pub pipes: [Option<Box<dyn Channel>>; 3],
}

impl Child {
    /// A child with these fields.
    pub fn new(id: u32, status: Box<dyn Channel>, pipes: [Option<Box<dyn Channel>>; 3]) -> Self {
        Self { id, status, pipes }
    }
}

/// What is known of a process. Start from the default, and set what applies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProcessFacts {
    /// The number of its parent.
    pub parent: Option<u32>,
    /// When it started, since 1970-01-01 00:00 UTC. It must not vary, as it tells apart processes with one number.
    pub started: Option<Duration>,
    /// How long it has had a processor.
    pub processor_time: Option<Duration>,
    /// The name of its user.
    pub user: Option<String>,
    /// The path of its program.
    pub program: Option<String>,
    /// The name that it was started by, and then its arguments.
    pub words: Vec<String>,
}
