//! The console, pipes and serial ports on Windows, which has no readiness for them: each call is a [`Job`].

use std::collections::VecDeque;
use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::task::{Poll, Waker, ready};

use kvm_platform::{Channel, IoError, IoPoll};
use serial2::SerialPort;

use super::job::Job;
use super::reactor::Reactor;
use super::{failure, ready};

/// The most that one job reads or writes.
const CHUNK: usize = 64 << 10;

pub(super) fn open_options() -> OpenOptions {
    OpenOptions::new()
}

/// Whether this process may read, and may write, what is at a path.
pub(super) fn access(_: &str, metadata: &Metadata) -> (bool, bool) {
    (true, metadata.is_dir() || !metadata.permissions().readonly())
}

pub(super) fn serial_path(name: &str) -> String {
    name.parse::<u8>().map_or_else(|_| name.into(), |number| format!("COM{}", u32::from(number) + 1))
}

/// The standard library turns the console's UTF-16 into UTF-8.
pub(super) fn console_input(_: &Reactor) -> io::Result<Box<dyn Channel>> {
    Ok(Device::boxed(|buffer| io::stdin().read(buffer), |_| Err(ErrorKind::Unsupported.into())))
}

pub(super) fn of_serial_port(port: SerialPort, _: &Reactor) -> Box<dyn Channel> {
    let port = Arc::new(port);
    let reader = port.clone();
    Device::boxed(move |buffer| reader.read(buffer), move |bytes| port.write_all(bytes))
}

pub(super) fn of_file(file: File, _: &Reactor) -> Box<dyn Channel> {
    let file = Arc::new(file);
    let reader = file.clone();
    Device::boxed(move |buffer| (&*reader).read(buffer), move |bytes| (&*file).write_all(bytes))
}

type Reader = dyn Fn(&mut [u8]) -> io::Result<usize> + Send + Sync;
type Writer = dyn Fn(&[u8]) -> io::Result<()> + Send + Sync;

struct Device {
    reader: Arc<Reader>,
    writer: Arc<Writer>,
    reading: Option<Job<Vec<u8>>>,
    writing: Option<Job<()>>,
    /// What `writing` has been given.
    unconfirmed: Vec<u8>,
    arrived: VecDeque<u8>,
    /// Kept for `available`, whose job a later read may wait for.
    waker: Waker,
}

impl Device {
    fn boxed(
        reader: impl Fn(&mut [u8]) -> io::Result<usize> + Send + Sync + 'static,
        writer: impl Fn(&[u8]) -> io::Result<()> + Send + Sync + 'static,
    ) -> Box<dyn Channel> {
        let (reader, writer, waker) = (Arc::new(reader), Arc::new(writer), Waker::noop().clone());
        Box::new(Self {
            reader,
            writer,
            reading: None,
            writing: None,
            unconfirmed: Vec::new(),
            arrived: VecDeque::new(),
            waker,
        })
    }

    /// Is ready when something has arrived, or with nothing at the end of the input.
    fn fill(&mut self) -> Poll<io::Result<()>> {
        while self.arrived.is_empty() {
            if self.reading.is_none() {
                let reader = self.reader.clone();
                self.reading = Some(Job::start(&self.waker, move || {
                    let mut bytes = vec![0; CHUNK];
                    let count = reader(&mut bytes)?;
                    bytes.truncate(count);
                    Ok(bytes)
                })?);
            }
            match ready!(Job::finish(&mut self.reading)) {
                // A serial port's reads time out, so that none outlives the channel for long.
                Err(error) if error.kind() == ErrorKind::TimedOut => {}
                result => return Poll::Ready(result.map(|bytes| self.arrived = bytes.into())),
            }
        }
        Poll::Ready(Ok(()))
    }
}

impl Channel for Device {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        self.waker.clone_from(waker);
        Poll::Ready(Ok(()))
    }

    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        ready(ready!(self.fill()).and_then(|()| self.arrived.read(buffer)))
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        let chunk = &bytes[..bytes.len().min(CHUNK)];
        if self.writing.is_some() {
            ready!(Job::finish(&mut self.writing)).map_err(failure)?;
            // Other bytes belong to a write that was interrupted.
            if self.unconfirmed == chunk {
                return Poll::Ready(Ok(chunk.len()));
            }
        }
        self.unconfirmed = chunk.into();
        let (writer, chunk) = (self.writer.clone(), chunk.to_vec());
        self.writing = Some(Job::start(waker, move || writer(&chunk)).map_err(failure)?);
        Poll::Pending
    }

    fn available(&mut self) -> Result<u64, IoError> {
        let _ = self.fill().map_err(failure)?;
        Ok(self.arrived.len() as u64)
    }
}
