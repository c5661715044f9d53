//! Lists and digests of source files, and folders that are made from them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The files at any depth below `folder` whose names end in `.extension`, sorted. An absent folder has none.
pub fn below(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    if folder.exists() {
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|it| it == extension) {
                found.push(path);
            }
        }
    }
    Ok(found)
}

/// The path of `file` within `folder`, with `/` between its parts on every host.
pub fn relative(file: &Path, folder: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

/// The contents of `file`, or an error that names it.
pub fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Writes `file`, making its folder if need be.
pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(file, contents)).with_context(|| format!("cannot write {}", file.display()))
}

/// SHA-256, in hexadecimal, of `recipe` and of the names and contents of `files`, wherever the repository is.
pub fn digest(recipe: &[u8], files: &[PathBuf]) -> Result<String> {
    let mut hasher = Sha256::new();
    let mut add = |bytes: &[u8]| {
        hasher.update((bytes.len() as u64).to_be_bytes());
        hasher.update(bytes);
    };
    add(recipe);
    for file in files {
        add(relative(file, crate::root()).as_bytes());
        add(&read(file)?);
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Empties `folder` and has `fill` fill it, unless that was last done for the same `digest`.
pub fn cached(folder: &Path, digest: &str, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    fs::create_dir_all(folder)?;
    let stamp = folder.join("digest");
    if fs::read(&stamp).is_ok_and(|last| last == digest.as_bytes()) {
        return Ok(());
    }
    fs::remove_dir_all(folder)?;
    fs::create_dir(folder)?;
    fill()?;
    write(&stamp, digest)
}
