//! A folder on the class path.

use std::fs::{self, File};
use std::io;
use std::io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
use std::path::{Component, Path};

use kvm_platform::SourceError;
use walkdir::WalkDir;

use crate::resource::Resource;

/// Whether the usual file systems of this OS take `a.class` for `A.class`.
const IGNORES_CASE: bool = cfg!(any(windows, target_vendor = "apple"));

/// Reads `path` within `folder`.
pub(crate) fn read(folder: &Path, path: &str, limit: usize) -> Result<Option<Vec<u8>>, SourceError> {
    let contents =
        open(folder, path).and_then(|it| it.map(|(file, size)| crate::read_limited(file, size, limit)).transpose());
    contents.or_else(|error| match error.kind() {
        NotFound | NotADirectory | InvalidFilename | InvalidInput => Ok(None),
        _ => Err(SourceError::new(format!("cannot read {}: {error}", folder.join(path).display()))),
    })
}

pub(crate) fn open_resource(folder: &Path, path: &str) -> Option<Resource> {
    let (file, left) = open(folder, path).ok()??;
    Some(Resource { contents: Box::new(file), left, name: folder.join(path).display().to_string() })
}

/// The file and its size. Symbolic links are the folder's owner's doing, and are followed.
fn open(folder: &Path, path: &str) -> io::Result<Option<(File, u64)>> {
    if !path.split('/').all(is_plain_name) {
        return Ok(None);
    }
    let file = folder.join(path);
    // Look before opening, since opening a named pipe would wait for a writer.
    let metadata = fs::metadata(&file)?;
    if !metadata.is_file() || (IGNORES_CASE && !is_spelled_exactly(folder, path)?) {
        return Ok(None);
    }
    Ok(Some((File::open(&file)?, metadata.len())))
}

/// The names in the folder at `path` within `folder`, a line each, if there is one.
pub(crate) fn listing(folder: &Path, path: &str) -> Option<Vec<u8>> {
    let entries = path.split_terminator('/').all(is_plain_name).then(|| fs::read_dir(folder.join(path)))?.ok()?;
    let mut names = Vec::from_iter(entries.flatten().map(|entry| format!("{}\n", entry.file_name().display())));
    names.sort();
    Some(names.concat().into_bytes())
}

/// Whether `path` is in `folder` still, once symbolic links are followed.
pub(crate) fn holds(folder: &Path, path: &str) -> bool {
    let real_paths = || folder.canonicalize().ok().zip(folder.join(path).canonicalize().ok());
    path.split_terminator('/').all(is_plain_name) && real_paths().is_some_and(|(folder, file)| file.starts_with(folder))
}

/// The files below `folder`. Those whose names are not Unicode cannot be asked for, and are left out.
pub(crate) fn files(folder: &Path) -> Result<Vec<String>, SourceError> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry.map_err(|error| SourceError::new(format!("cannot list {}: {error}", folder.display())))?;
        if let (true, Ok(path)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
            let parts: Option<Vec<_>> = path.iter().map(|part| part.to_str()).collect();
            files.extend(parts.map(|parts| parts.join("/")));
        }
    }
    Ok(files)
}

/// Whether the OS takes `part` as one name, and not as `..`, a root, a drive or several names.
fn is_plain_name(part: &str) -> bool {
    matches!(Path::new(part).components().next(), Some(Component::Normal(name)) if name == part)
}

fn is_spelled_exactly(folder: &Path, path: &str) -> io::Result<bool> {
    let mut parent = folder.to_owned();
    for part in path.split('/') {
        if !fs::read_dir(&parent)?.flatten().any(|entry| entry.file_name() == part) {
            return Ok(false);
        }
        parent.push(part);
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_is_checked_in_every_part() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("pkg")).unwrap();
        fs::write(folder.path().join("pkg/a.class"), "").unwrap();
        let spelled =
            ["pkg/a.class", "pkg/A.class", "Pkg/a.class"].map(|it| is_spelled_exactly(folder.path(), it).unwrap());
        assert_eq!(spelled, [true, false, false]);
    }
}
