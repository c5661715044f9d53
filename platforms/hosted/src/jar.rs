//! A JAR file.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use kvm_platform::SourceError;

use crate::Manifest;
use crate::archive::{Archive, Entry};
use crate::resource::Resource;

const MANIFEST: &str = "META-INF/MANIFEST.MF";
const VERSIONS: &str = "META-INF/versions/";

/// The folders of a Multi-Release JAR that count. The first is the base release, and the last is the VM's.
const RELEASES: RangeInclusive<u32> = 8..=25;

/// A signed JAR's manifest has a section for each entry, and can take a few megabytes.
const MANIFEST_LIMIT: usize = 16 << 20;

/// Each entry of `Class-Path` costs a look at the disk.
const CLASS_PATH_LIMIT: usize = 10_000;

/// An open JAR. Turn it into a [`ClassPath`](crate::ClassPath) to run it.
pub struct Jar {
    path: PathBuf,
    pub(crate) is_part: bool,
    /// Whoever opens its file as an archive finds this one.
    pub(crate) has_url: bool,
    archive: Archive,
    manifest: Option<Manifest>,
    /// Those that it has folders for, if it is a Multi-Release JAR.
    releases: BTreeSet<u32>,
}

/// How a class path reads its JARs.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub release: u32,
    pub checks_sums: bool,
}

impl Default for Reading {
    fn default() -> Self {
        Self { release: *RELEASES.end(), checks_sums: true }
    }
}

impl Jar {
    /// Opens the JAR at `path` and reads its manifest. The error names the file and the cause.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, SourceError> {
        Self::open_within(path.into(), None)
    }

    /// Opens a JAR that is these bytes of a file. Its `Class-Path` is not followed.
    pub fn open_part(path: impl Into<PathBuf>, bytes: Range<u64>) -> Result<Self, SourceError> {
        Self::open_within(path.into(), Some(bytes))
    }

    fn open_within(path: PathBuf, part: Option<Range<u64>>) -> Result<Self, SourceError> {
        let refusal = |cause: &dyn Display| SourceError::new(format!("cannot open JAR {}: {cause}", path.display()));
        let metadata = fs::metadata(&path).map_err(|error| refusal(&error))?;
        if !metadata.is_file() {
            return Err(refusal(&"it is not a regular file"));
        }
        let (is_part, part) = (part.is_some(), part.unwrap_or(0..metadata.len()));
        let has_url = part.end == metadata.len();
        let archive = File::open(&path).and_then(|file| Archive::open(file, part));
        let archive = archive.map_err(|error| refusal(&error))?;

        let mut jar = Self { path, is_part, has_url, archive, manifest: None, releases: BTreeSet::new() };
        let manifests = jar.archive.entries().filter(|(name, _)| name.eq_ignore_ascii_case(MANIFEST));
        let Some((_, entry)) = manifests.max_by_key(|(_, entry)| entry.position) else { return Ok(jar) };
        let manifest = Manifest::parse(&jar.read_entry(entry, MANIFEST, MANIFEST_LIMIT, false)?);
        if manifest.class_path_urls().count() > CLASS_PATH_LIMIT {
            let cause = format!("its Class-Path is past the limit of {CLASS_PATH_LIMIT} entries");
            return Err(SourceError::new(format!("cannot open JAR {}: {cause}", jar.path.display())));
        }
        if manifest.get("Multi-Release").is_some_and(|value| value.eq_ignore_ascii_case("true")) {
            jar.releases = jar.archive.entries().filter_map(|(name, _)| Some(versioned(name)?.0)).collect();
        }
        jar.manifest = Some(manifest);
        Ok(jar)
    }

    /// Its manifest, if it has one.
    pub fn manifest(&self) -> Option<&Manifest> {
        self.manifest.as_ref()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The names of its files, with those for a release under the names that they stand in for.
    pub(crate) fn files(&self, reading: Reading) -> impl Iterator<Item = String> {
        let files = self.archive.entries().filter(|(name, entry)| !(name.ends_with('/') && entry.size() == 0));
        files.filter_map(move |(name, _)| {
            let name = name.strip_suffix('/').unwrap_or(name);
            if self.releases.is_empty() || !name.starts_with(VERSIONS) {
                return Some(name.to_owned());
            }
            let (release, name) = versioned(name)?;
            self.releases_for(name, reading).any(|other| other == release).then(|| name.to_owned())
        })
    }

    pub(crate) fn read(&self, name: &str, limit: usize, reading: Reading) -> Result<Option<Vec<u8>>, SourceError> {
        self.find(name, reading).map(|entry| self.read_entry(entry, name, limit, reading.checks_sums)).transpose()
    }

    pub(crate) fn open_resource(&self, name: &str, reading: Reading) -> Option<Resource> {
        let entry = self.find(name, reading)?;
        let contents = self.archive.open_entry(entry, reading.checks_sums).ok()?;
        Some(Resource { contents, left: entry.size(), name: format!("{name} in {}", self.path.display()) })
    }

    fn find(&self, name: &str, reading: Reading) -> Option<Entry> {
        let mut newest_first = self.releases_for(name, reading);
        let entry = newest_first.find_map(|release| self.archive.entry(&format!("{VERSIONS}{release}/{name}")));
        // As on HotSpot, a folder reads as a file. Obfuscators store classes so.
        entry.or_else(|| self.archive.entry(name)).or_else(|| self.archive.entry(&[name, "/"].concat()))
    }

    /// The releases whose folders can stand in for `name`, the newest first.
    fn releases_for(&self, name: &str, reading: Reading) -> impl Iterator<Item = u32> {
        let applies = reading.release > *RELEASES.start() && !name.starts_with("META-INF/");
        self.releases.iter().rev().copied().filter(move |&release| applies && release <= reading.release)
    }

    fn read_entry(&self, entry: Entry, name: &str, limit: usize, checks_sum: bool) -> Result<Vec<u8>, SourceError> {
        let contents = self.archive.read(entry, limit, checks_sum);
        contents.map_err(|error| SourceError::new(format!("cannot read {name} in {}: {error}", self.path.display())))
    }
}

/// The release that an entry is for, and the name that it stands in for.
fn versioned(entry: &str) -> Option<(u32, &str)> {
    let (folder, name) = entry.strip_prefix(VERSIONS)?.split_once('/')?;
    let release =
        folder.parse().ok().filter(|release| RELEASES.contains(release) && !folder.starts_with(['0', '+']))?;
    Some((release, name))
}
