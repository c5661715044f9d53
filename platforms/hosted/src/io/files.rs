//! Ordinary files, which are always ready, and the file system.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::task::Waker;
use std::time::SystemTime;

use kvm_platform::{Channel, FileFacts, FileMode, FileSystem, IoError, IoPoll, Names, Seekable};

use super::reactor::Reactor;
use super::{HostIo, device, failure, ready};

pub(super) fn open(path: &str, mode: FileMode, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    let mut options = device::open_options();
    match mode {
        FileMode::Read => options.read(true),
        FileMode::Replace => options.write(true).create(true).truncate(true),
        FileMode::Append => options.append(true).create(true),
        FileMode::CreateNew => options.write(true).create_new(true),
        FileMode::Update | FileMode::UpdateDurably => options.read(true).write(true).create(true),
        _ => return Err(ErrorKind::Unsupported.into()),
    };
    let file = options.open(path)?;
    if mode == FileMode::UpdateDurably && file.metadata()?.is_file() {
        return Ok(Box::new(OrdinaryFile { file, is_durable: true }));
    }
    channel_of(file, reactor)
}

pub(super) fn channel_of(file: File, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    match file.metadata() {
        Ok(facts) if facts.is_dir() => Err(io::Error::other("Is a directory")),
        Ok(facts) if facts.is_file() => Ok(Box::new(OrdinaryFile { file, is_durable: false })),
        _ => Ok(device::of_file(file, reactor)),
    }
}

struct OrdinaryFile {
    file: File,
    is_durable: bool,
}

impl OrdinaryFile {
    fn settle(&self) -> io::Result<()> {
        if self.is_durable { self.file.sync_all() } else { Ok(()) }
    }
}

impl Channel for OrdinaryFile {
    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        ready(self.file.read(buffer))
    }

    fn write(&mut self, bytes: &[u8], _: &Waker) -> IoPoll<usize> {
        ready(self.file.write(bytes).and_then(|count| self.settle().map(|()| count)))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        Ok(self.length()?.saturating_sub(self.position()?))
    }

    fn skip(&mut self, count: i64) -> Result<(), IoError> {
        self.file.seek_relative(count).map_err(failure)
    }

    fn as_seekable(&mut self) -> Option<&mut dyn Seekable> {
        Some(self)
    }
}

impl Seekable for OrdinaryFile {
    fn position(&mut self) -> Result<u64, IoError> {
        self.file.stream_position().map_err(failure)
    }

    fn set_position(&mut self, position: u64) -> Result<(), IoError> {
        self.file.seek(SeekFrom::Start(position)).map(drop).map_err(failure)
    }

    fn length(&mut self) -> Result<u64, IoError> {
        Ok(self.file.metadata().map_err(failure)?.len())
    }

    fn set_length(&mut self, length: u64) -> Result<(), IoError> {
        self.file.set_len(length).and_then(|()| self.settle()).map_err(failure)
    }
}

impl FileSystem for HostIo {
    fn describe(&mut self, path: &str) -> Result<FileFacts, IoError> {
        let metadata = fs::metadata(path).map_err(failure)?;
        let mut facts = FileFacts::default();
        facts.is_file = metadata.is_file();
        facts.is_directory = metadata.is_dir();
        (facts.is_readable, facts.is_writable) = device::access(path, &metadata);
        facts.length = metadata.len();
        let since_1970 = |time: SystemTime| time.duration_since(SystemTime::UNIX_EPOCH).ok();
        facts.modified = metadata.modified().ok().and_then(since_1970).unwrap_or_default();
        Ok(facts)
    }

    fn list(&mut self, path: &str) -> Result<Vec<String>, IoError> {
        self.names(path)?.collect()
    }

    fn names(&mut self, path: &str) -> Result<Names, IoError> {
        let entries = fs::read_dir(path).map_err(failure)?;
        Ok(Box::new(entries.map(|entry| Ok(entry.map_err(failure)?.file_name().to_string_lossy().into()))))
    }

    fn resolve(&mut self, path: &str) -> Result<String, IoError> {
        Ok(dunce::canonicalize(path).map_err(failure)?.to_string_lossy().into())
    }

    fn make_directory(&mut self, path: &str) -> Result<(), IoError> {
        fs::create_dir(path).map_err(failure)
    }

    fn delete(&mut self, path: &str) -> Result<(), IoError> {
        fs::remove_file(path).or_else(|_| fs::remove_dir(path)).map_err(failure)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), IoError> {
        fs::rename(from, to).map_err(failure)
    }
}
