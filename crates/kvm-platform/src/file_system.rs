//! Directories and the facts about files, for `java.io.File` and `java.nio.file`.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use crate::{Account, Channel, FileAccess, FileChange, FileDetails, FileOptions, IoError, StorageSpace};

/// A tree of files. Paths are as the program wrote them. The contents of a file are a [`Channel`].
#[expect(unused_variables, reason = "the names document the parameters")]
pub trait FileSystem {
    /// Describes what is at `path`, following links.
    fn describe(&mut self, path: &str) -> Result<FileFacts, IoError>;

    /// The names in a directory, without `.` and `..`.
    fn list(&mut self, path: &str) -> Result<Vec<String>, IoError>;

    /// The same names, one at a time. A port whose directories can be long reads them as they are asked for.
    fn names(&mut self, path: &str) -> Result<Names, IoError> {
        Ok(Box::new(self.list(path)?.into_iter().map(Ok)))
    }

    /// The absolute path, with no link, `.` or `..` in it, of something that exists.
    fn resolve(&mut self, path: &str) -> Result<String, IoError>;

    /// Makes a directory in one that exists.
    fn make_directory(&mut self, path: &str) -> Result<(), IoError>;

    /// Deletes a file, a link or an empty directory.
    fn delete(&mut self, path: &str) -> Result<(), IoError>;

    /// Moves a file or a directory.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), IoError>;

    /// Opens a file, without blocking. The channel is open from the start.
    fn open(&mut self, path: &str, options: FileOptions) -> Result<Box<dyn Channel>, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Describes what is at `path`, or what it leads to if it is a link and that is to be followed.
    fn inspect(&mut self, path: &str, follow_link: bool) -> Result<FileDetails, IoError> {
        self.describe(path).map(FileDetails::from)
    }

    /// Changes a detail of a file.
    fn change(&mut self, path: &str, follow_link: bool, change: FileChange) -> Result<(), IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Succeeds if the program may use a file so.
    fn check_access(&mut self, path: &str, access: FileAccess) -> Result<(), IoError> {
        match (access, self.describe(path)?) {
            (FileAccess::Read, FileFacts { is_readable: true, .. })
            | (FileAccess::Write, FileFacts { is_writable: true, .. }) => Ok(()),
            _ => Err(IoError::new(crate::IoErrorKind::AccessDenied, "Permission denied")),
        }
    }

    /// Makes a directory with these permissions, less those that the process withholds, if the system has any.
    fn make_directory_with(&mut self, path: &str, permissions: u32) -> Result<(), IoError> {
        self.make_directory(path)
    }

    /// Makes a symbolic link at `path`.
    fn make_symbolic_link(&mut self, path: &str, target: &str) -> Result<(), IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Makes `path` another name of an `existing` file.
    fn make_hard_link(&mut self, path: &str, existing: &str) -> Result<(), IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// The target of a symbolic link, as it is written.
    fn read_link(&mut self, path: &str) -> Result<String, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// The room on the storage that holds a file.
    fn space(&mut self, path: &str) -> Result<StorageSpace, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// The name of the user or group with a number.
    fn account_name(&mut self, kind: Account, number: u32) -> Option<String> {
        None
    }

    /// The number of the user or group with a name.
    fn account_number(&mut self, kind: Account, name: &str) -> Option<u32> {
        None
    }
}

/// The names in a directory.
pub type Names = Box<dyn Iterator<Item = Result<String, IoError>> + Send>;

/// What is known of a file. Start from the default, and set what applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileFacts {
    /// It is an ordinary file.
    pub is_file: bool,
    /// It is a directory.
    pub is_directory: bool,
    /// The program may read it.
    pub is_readable: bool,
    /// The program may write it.
    pub is_writable: bool,
    /// In bytes.
    pub length: u64,
    /// The time of the last change, since 1970-01-01 00:00 UTC.
    pub modified: Duration,
}
