//! Pipes, terminals and other devices on Unix, where the reactor can wait for them.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::task::Waker;

use kvm_platform::{Channel, IoError, IoPoll};
use mio::event::Source;
use mio::unix::SourceFd;
use mio::{Interest, Registry, Token};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Access, OFlags};
use serial2::SerialPort;

use super::files;
use super::reactor::{Reactor, Watched};

/// Options with which opening a named pipe does not wait for its other end.
pub(super) fn open_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.custom_flags((OFlags::NONBLOCK | OFlags::NOCTTY).bits().cast_signed());
    options
}

/// Whether this process may read, and may write, what is at `path`.
pub(super) fn access(path: &str, _: &Metadata) -> (bool, bool) {
    [Access::READ_OK, Access::WRITE_OK].map(|access| rustix::fs::access(path, access).is_ok()).into()
}

pub(super) fn serial_path(name: &str) -> PathBuf {
    Path::new("/dev").join(name.parse::<u8>().map_or_else(|_| name.into(), |number| format!("ttyS{number}")))
}

pub(super) fn console_input(reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    files::channel_of(io::stdin().as_fd().try_clone_to_owned()?.into(), reactor)
}

pub(super) fn of_serial_port(port: SerialPort, reactor: &Reactor) -> Box<dyn Channel> {
    of_file(OwnedFd::from(port).into(), reactor)
}

pub(super) fn of_file(file: File, reactor: &Reactor) -> Box<dyn Channel> {
    Box::new(reactor.watch(Device(file)))
}

struct Device(File);

impl Device {
    /// Standard input is shared with other processes, so it has to stay in blocking mode and be asked first.
    fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        match poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&Timespec::default()))? {
            0 => Err(ErrorKind::WouldBlock.into()),
            _ => (&self.0).read(buffer),
        }
    }
}

impl Channel for Watched<Device> {
    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        self.attempt(Interest::READABLE, waker, |device| device.read(buffer))
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        self.attempt(Interest::WRITABLE, waker, |device| (&device.0).write(bytes))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        Ok(rustix::io::ioctl_fionread(&self.source.0).unwrap_or(0))
    }
}

impl Source for Device {
    fn register(&mut self, registry: &Registry, token: Token, interests: Interest) -> io::Result<()> {
        SourceFd(&self.0.as_raw_fd()).register(registry, token, interests)
    }

    fn reregister(&mut self, registry: &Registry, token: Token, interests: Interest) -> io::Result<()> {
        SourceFd(&self.0.as_raw_fd()).reregister(registry, token, interests)
    }

    fn deregister(&mut self, registry: &Registry) -> io::Result<()> {
        SourceFd(&self.0.as_raw_fd()).deregister(registry)
    }
}
