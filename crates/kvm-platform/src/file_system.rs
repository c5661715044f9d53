//! Directories and the facts about files, for `java.io.File`.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use crate::IoError;

/// A tree of files. Paths are as the program wrote them. The contents of a file are a [`Channel`](crate::Channel).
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
