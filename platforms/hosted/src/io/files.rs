//! Ordinary files, which are always ready, and the file system.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::sync::Arc;
use std::task::Waker;
use std::time::SystemTime;

use kvm_platform::{
    Account, Channel, FileAccess, FileChange, FileDetails, FileFacts, FileKind, FileLock, FileMode, FileOptions,
    FileSystem, IoError, IoPoll, Names, Seekable, StorageSpace,
};

use super::reactor::Reactor;
use super::{HostIo, device, failure, ready, system_files as system};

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
        return Ok(Box::new(OrdinaryFile { file: file.into(), is_durable: true }));
    }
    channel_of(file, reactor)
}

pub(super) fn channel_of(file: File, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    match file.metadata() {
        Ok(facts) if facts.is_dir() => Err(io::Error::other("Is a directory")),
        Ok(facts) if facts.is_file() => Ok(Box::new(OrdinaryFile { file: file.into(), is_durable: false })),
        _ => Ok(device::of_file(file, reactor)),
    }
}

struct OrdinaryFile {
    file: Arc<File>,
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

    fn read_at(&mut self, buffer: &mut [u8], position: u64) -> Result<usize, IoError> {
        system::read_at(&self.file, buffer, position).map_err(failure)
    }

    fn write_at(&mut self, bytes: &[u8], position: u64) -> Result<usize, IoError> {
        system::write_at(&self.file, bytes, position).and_then(|count| self.settle().map(|()| count)).map_err(failure)
    }

    fn sync(&mut self, with_details: bool) -> Result<(), IoError> {
        if with_details { self.file.sync_all() } else { self.file.sync_data() }.map_err(failure)
    }

    fn try_lock(&mut self, kind: FileLock, start: u64, length: Option<u64>) -> Result<bool, IoError> {
        system::try_lock(&self.file, kind, start, length).map_err(failure)
    }

    fn share(&mut self) -> Result<Box<dyn Channel>, IoError> {
        Ok(Box::new(Self { file: self.file.clone(), is_durable: false }))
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
        let is_directory = system::is_removed_as_directory(&fs::symlink_metadata(path).map_err(failure)?);
        if is_directory { fs::remove_dir(path) } else { fs::remove_file(path) }.map_err(failure)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), IoError> {
        fs::rename(from, to).map_err(failure)
    }

    fn open(&mut self, path: &str, wanted: FileOptions) -> Result<Box<dyn Channel>, IoError> {
        let mut options = OpenOptions::new();
        options.read(wanted.read).write(wanted.write).append(wanted.append).truncate(wanted.truncate);
        options.create(wanted.create).create_new(wanted.create_new);
        let file = system::open(path, &mut options, wanted).map_err(failure)?;
        let kind = file.metadata().map_err(failure)?.file_type();
        // A directory is opened to be synchronised.
        Ok(match kind.is_file() || kind.is_dir() {
            true => Box::new(OrdinaryFile { file: file.into(), is_durable: wanted.durable }),
            false => device::of_file(file, &self.reactor),
        })
    }

    fn inspect(&mut self, path: &str, follow_link: bool) -> Result<FileDetails, IoError> {
        let metadata = if follow_link { fs::metadata(path) } else { fs::symlink_metadata(path) }.map_err(failure)?;
        let mut details = FileDetails::default();
        details.kind = match metadata.file_type() {
            kind if kind.is_file() => FileKind::File,
            kind if kind.is_dir() => FileKind::Directory,
            kind if kind.is_symlink() => FileKind::Link,
            _ => FileKind::Other,
        };
        details.length = metadata.len();
        details.modified = metadata.modified().map_or(0, nanos_since_1970);
        details.accessed = metadata.accessed().map_or(details.modified, nanos_since_1970);
        details.created = metadata.created().map_or(details.modified, nanos_since_1970);
        system::add_details(&mut details, &metadata);
        Ok(details)
    }

    fn change(&mut self, path: &str, follow_link: bool, change: FileChange) -> Result<(), IoError> {
        system::change(path, follow_link, change).map_err(failure)
    }

    fn check_access(&mut self, path: &str, access: FileAccess) -> Result<(), IoError> {
        system::check_access(path, access).map_err(failure)
    }

    fn make_directory_with(&mut self, path: &str, permissions: u32) -> Result<(), IoError> {
        system::make_directory(path, permissions).map_err(failure)
    }

    fn make_symbolic_link(&mut self, path: &str, target: &str) -> Result<(), IoError> {
        system::make_symbolic_link(path, target).map_err(failure)
    }

    fn make_hard_link(&mut self, path: &str, existing: &str) -> Result<(), IoError> {
        fs::hard_link(existing, path).map_err(failure)
    }

    fn read_link(&mut self, path: &str) -> Result<String, IoError> {
        Ok(fs::read_link(path).map_err(failure)?.to_string_lossy().into())
    }

    fn space(&mut self, path: &str) -> Result<StorageSpace, IoError> {
        system::space(path).map_err(failure)
    }

    fn account_name(&mut self, kind: Account, number: u32) -> Option<String> {
        system::account_name(kind, number)
    }

    fn account_number(&mut self, kind: Account, name: &str) -> Option<u32> {
        system::account_number(kind, name)
    }
}

fn nanos_since_1970(time: SystemTime) -> i128 {
    match time.duration_since(SystemTime::UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    }
}
