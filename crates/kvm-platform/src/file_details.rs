//! What `java.nio.file` asks of a [`FileSystem`](crate::FileSystem), beyond what `java.io.File` does.

use crate::FileFacts;

/// What is at a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A directory.
    Directory,
    /// A symbolic link.
    Link,
    /// Anything else, such as a device.
    #[default]
    Other,
}

/// All that is known of a file. Start from the default, and set what applies.
///
/// Times are in nanoseconds since 1970-01-01 00:00 UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileDetails {
    /// What it is.
    pub kind: FileKind,
    /// In bytes.
    pub length: u64,
    /// When its contents last changed.
    pub modified: i128,
    /// When it was last read.
    pub accessed: i128,
    /// When it was made.
    pub created: i128,
    /// When its details last changed.
    pub changed: i128,
    /// POSIX's `st_mode`. A system without one sets only the permissions.
    pub mode: u32,
    /// The attributes of DOS, as Windows numbers them.
    pub dos_attributes: u32,
    /// The number of its owner.
    pub owner: u32,
    /// The number of its group.
    pub group: u32,
    /// How many names it has.
    pub links: u64,
    /// The device that holds it.
    pub device: u64,
    /// What tells it from the other files on its device, or 0 if nothing does.
    pub number: u64,
    /// The device that it stands for, if it is one.
    pub special_device: u64,
}

impl From<FileFacts> for FileDetails {
    fn from(facts: FileFacts) -> Self {
        let kind = match (facts.is_file, facts.is_directory) {
            (true, _) => FileKind::File,
            (_, true) => FileKind::Directory,
            _ => FileKind::Other,
        };
        let time = facts.modified.as_nanos() as i128;
        let mode = if facts.is_readable { 0o444 } else { 0 } | if facts.is_writable { 0o222 } else { 0 };
        let length = facts.length;
        Self { kind, length, modified: time, accessed: time, created: time, changed: time, mode, ..Self::default() }
    }
}

/// A new value for one of the [`FileDetails`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileChange {
    /// The low twelve bits of its mode. A system without them heeds whether the owner may write.
    Permissions(u32),
    /// The number of its owner.
    Owner(u32),
    /// The number of its group.
    Group(u32),
    /// When its contents last changed.
    Modified(i128),
    /// When it was last read.
    Accessed(i128),
}

/// A use of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileAccess {
    /// Reading it, or listing a directory.
    Read,
    /// Writing it.
    Write,
    /// Running it, or passing through a directory.
    Execute,
}

/// How a file is opened. With no flag, it must exist, and may be a directory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileOptions {
    /// It is read.
    pub read: bool,
    /// It is written.
    pub write: bool,
    /// Each write goes to its end.
    pub append: bool,
    /// It is emptied.
    pub truncate: bool,
    /// It is made if it is missing.
    pub create: bool,
    /// It is made, and it is an error if anything has its name, even a link.
    pub create_new: bool,
    /// Each write has reached the storage when it returns.
    pub durable: bool,
    /// It is an error if it is a symbolic link.
    pub refuse_link: bool,
    /// The permissions with which it is made, less those that the process withholds.
    pub permissions: u32,
}

/// A claim on some bytes of a file, which other programs can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileLock {
    /// Gives up a lock on exactly these bytes.
    Released,
    /// Others may share it.
    Shared,
    /// No one else may have any.
    Exclusive,
}

/// The room on the storage that holds a file, in bytes. Start from the default, and set what applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StorageSpace {
    /// Its size.
    pub total: u64,
    /// What no file has taken.
    pub free: u64,
    /// What this program may take.
    pub usable: u64,
    /// The unit in which it is taken.
    pub block: u64,
    /// Nothing on it can be written.
    pub is_read_only: bool,
}

/// Who can own a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Account {
    /// A user.
    User,
    /// A group of users.
    Group,
}
