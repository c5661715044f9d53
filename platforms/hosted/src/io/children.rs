//! Starting other programs, with pipes to them.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::process::{self, Stdio};
use std::task::{Poll, Waker, ready};

use kvm_platform::{Channel, Child, Command, IoError, IoErrorKind, IoPoll, ProcessFacts, Processes, Redirect};

use super::job::Job;
use super::{HostIo, device, failure, system_processes as system};

/// The end of a stream that a child gets.
enum End {
    File(File),
    /// The VM's own stream with this number.
    Inherited(usize),
    Nowhere,
}

impl End {
    fn copy(&self) -> io::Result<Self> {
        Ok(match self {
            Self::File(file) => Self::File(file.try_clone()?),
            Self::Inherited(number) => Self::Inherited(*number),
            Self::Nowhere => Self::Nowhere,
        })
    }

    fn stdio(&self) -> io::Result<Stdio> {
        Ok(match self.copy()? {
            Self::File(file) => file.into(),
            Self::Inherited(1) => io::stdout().into(),
            Self::Inherited(_) => Stdio::inherit(),
            Self::Nowhere => Stdio::null(),
        })
    }
}

fn open_redirected(path: &str, is_input: bool, appends: bool) -> Result<End, IoError> {
    let mut options = device::open_options();
    options.read(is_input).write(!is_input).create(!is_input).append(appends).truncate(!is_input && !appends);
    let opened = options.open(path).and_then(|file| match file.metadata()?.is_dir() {
        true => Err(io::Error::other("Is a directory")),
        false => system::set_waiting(&file, true).map(|()| End::File(file)),
    });
    opened.map_err(|error| IoError::new(IoErrorKind::NotFound, format!("{path} ({})", failure(error))))
}

/// In HotSpot's words.
fn start_failure(error: io::Error) -> IoError {
    let (number, cause) = (error.raw_os_error(), failure(error));
    let message = match number {
        Some(number) if cfg!(windows) => format!("CreateProcess error={number}, {cause}"),
        Some(number) => format!("Exec failed, error: {number} ({cause}) "),
        None => cause.to_string(),
    };
    IoError::new(if cause.kind() == IoErrorKind::TooManyOpen { cause.kind() } else { IoErrorKind::Other }, message)
}

impl HostIo {
    /// Gives the child's end of a stream, and the VM's if it has one.
    fn pipe(&mut self, number: usize, is_linked: bool) -> io::Result<(End, Option<Box<dyn Channel>>)> {
        let (reader, writer) = system::pipe()?;
        let (theirs, ours) = if number == 0 { (reader, writer) } else { (writer, reader) };
        if is_linked {
            self.pipeline = Some(ours);
            return Ok((End::File(theirs), None));
        }
        system::set_waiting(&ours, false)?;
        Ok((End::File(theirs), Some(device::of_file(ours, &self.reactor))))
    }

    fn start_child(&mut self, command: &Command<'_>, mut linked: Option<File>) -> Result<Child, IoError> {
        let (mut ends, mut pipes) = (Vec::<End>::new(), [None, None, None]);
        for (number, redirect) in command.streams.into_iter().enumerate() {
            let end = match redirect {
                Redirect::Inherit => End::Inherited(number),
                Redirect::File(path) => open_redirected(path, number == 0, false)?,
                Redirect::Append(path) => open_redirected(path, false, true)?,
                Redirect::Output if number == 2 => ends[1].copy().map_err(start_failure)?,
                Redirect::Pipeline if number == 0 => linked.take().map_or(End::Nowhere, End::File),
                Redirect::Pipe | Redirect::Pipeline => {
                    let (end, pipe) = self.pipe(number, redirect == Redirect::Pipeline).map_err(start_failure)?;
                    pipes[number] = pipe;
                    end
                }
                _ => End::Nowhere,
            };
            ends.push(end);
        }
        let (program, arguments) = command.words.split_first().unwrap_or((&"", &[]));
        let child = system::start(program, arguments, |process| {
            process.env_clear().envs(command.environment.iter().copied());
            if let Some(directory) = command.directory {
                process.current_dir(directory);
            }
            process.stdin(ends[0].stdio()?).stdout(ends[1].stdio()?).stderr(ends[2].stdio()?).spawn()
        });
        let child = child.map_err(start_failure)?;
        Ok(Child::new(child.id(), Box::new(Status { child: Some(child), waiting: None, status: None }), pipes))
    }
}

impl Processes for HostIo {
    fn start(&mut self, command: &Command<'_>) -> Result<Child, IoError> {
        self.reactor.start().map_err(start_failure)?;
        let linked = self.pipeline.take();
        self.start_child(command, linked).inspect_err(|_| self.pipeline = None)
    }

    fn own_id(&mut self) -> u32 {
        process::id()
    }

    fn describe(&mut self, id: u32) -> Option<ProcessFacts> {
        system::describe(id)
    }

    fn list(&mut self) -> Result<Vec<u32>, IoError> {
        system::list().map_err(failure)
    }

    fn end(&mut self, id: u32, forcibly: bool) -> Result<(), IoError> {
        system::end(id, forcibly).map_err(failure)
    }
}

/// A thread waits for the child, so that it is reaped even if the program never asks.
struct Status {
    child: Option<process::Child>,
    waiting: Option<Job<i32>>,
    status: Option<i32>,
}

impl Status {
    fn poll(&mut self) -> IoPoll<i32> {
        let status = match self.status {
            Some(status) => status,
            None => ready!(Job::finish(&mut self.waiting)).map_err(failure)?,
        };
        Poll::Ready(Ok(*self.status.insert(status)))
    }
}

impl Channel for Status {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        if let Some(mut child) = self.child.take() {
            // A host that ignores SIGCHLD leaves no status to wait for, which HotSpot takes for success.
            let wait = move || Ok(child.wait().map_or(0, system::status_number));
            self.waiting = Some(Job::start(waker, wait).map_err(failure)?);
        }
        Poll::Ready(Ok(()))
    }

    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        let room = buffer.first_chunk_mut().ok_or_else(|| failure(ErrorKind::InvalidInput.into()))?;
        *room = ready!(self.poll())?.to_be_bytes();
        Poll::Ready(Ok(room.len()))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        Ok(if self.poll()?.is_ready() { 4 } else { 0 })
    }
}
