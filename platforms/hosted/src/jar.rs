//! A JAR file.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use kvm_platform::SourceError;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::Manifest;

const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// A signed JAR's manifest has a section for each entry, and can take a few megabytes.
const MANIFEST_LIMIT: usize = 16 << 20;

/// Each entry of `Class-Path` costs a look at the disk.
const CLASS_PATH_LIMIT: usize = 10_000;

/// An open JAR. Turn it into a [`ClassPath`](crate::ClassPath) to run it.
pub struct Jar {
    path: PathBuf,
    archive: ZipArchive<BufReader<File>>,
    manifest: Option<Manifest>,
}

impl Jar {
    /// Opens the JAR at `path` and reads its manifest. The error names the file and the cause.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, SourceError> {
        let path = path.into();
        let refusal = |cause: &dyn Display| SourceError::new(format!("cannot open JAR {}: {cause}", path.display()));
        if !fs::metadata(&path).map_err(|error| refusal(&error))?.is_file() {
            return Err(refusal(&"it is not a regular file"));
        }
        let file = File::open(&path).map_err(|error| refusal(&error))?;
        let archive = ZipArchive::new(BufReader::new(file)).map_err(|error| match error {
            ZipError::InvalidArchive(detail) => refusal(&format!("it is damaged, or not a ZIP archive ({detail})")),
            other => refusal(&describe(other)),
        })?;

        let mut jar = Self { path, archive, manifest: None };
        let in_any_case = || jar.archive.file_names_raw().position(|it| it.eq_ignore_ascii_case(MANIFEST.as_bytes()));
        if let Some(index) = jar.archive.index_for_name(MANIFEST).or_else(in_any_case) {
            jar.manifest = Some(Manifest::parse(&jar.read_entry(index, MANIFEST, MANIFEST_LIMIT)?));
        }
        if jar.manifest().is_some_and(|manifest| manifest.class_path_urls().count() > CLASS_PATH_LIMIT) {
            let cause = format!("its Class-Path is past the limit of {CLASS_PATH_LIMIT} entries");
            return Err(SourceError::new(format!("cannot open JAR {}: {cause}", jar.path.display())));
        }
        Ok(jar)
    }

    /// Its manifest, if it has one.
    pub fn manifest(&self) -> Option<&Manifest> {
        self.manifest.as_ref()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The names of its files. Those that are not UTF-8 cannot be asked for, and are left out.
    pub(crate) fn files(&self) -> impl Iterator<Item = String> {
        let names = self.archive.file_names_raw().filter_map(|name| str::from_utf8(name).ok());
        names.filter(|name| !name.ends_with('/')).map(str::to_owned)
    }

    pub(crate) fn read(&mut self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, SourceError> {
        self.archive.index_for_name(name).map(|index| self.read_entry(index, name, limit)).transpose()
    }

    fn read_entry(&mut self, index: usize, name: &str, limit: usize) -> Result<Vec<u8>, SourceError> {
        let contents = self.archive.by_index(index).and_then(|entry| {
            let size = entry.size();
            Ok(crate::read_limited(entry, size, limit)?)
        });
        contents.map_err(|error| {
            SourceError::new(format!("cannot read {name} in {}: {}", self.path.display(), describe(error)))
        })
    }
}

/// The zip crate's own message for an I/O error leaves out the cause.
fn describe(error: ZipError) -> String {
    match error {
        ZipError::Io(cause) => cause.to_string(),
        other => other.to_string(),
    }
}
