//! `--export-api`: the class library as a JAR for javac's `-bootclasspath`.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use zip::{ZipArchive, ZipWriter};

pub fn write_api(file: &Path) -> Result<()> {
    let mut api = ZipWriter::new(Cursor::new(Vec::new()));
    for jar in [
        kvm_core::library_jar(),
        #[cfg(feature = "midp")]
        kvm_midp::JAR,
    ] {
        let mut library = ZipArchive::new(Cursor::new(jar))?;
        for index in 0..library.len() {
            let entry = library.by_index_raw(index)?;
            if is_exported(entry.name_raw()) {
                api.raw_copy_file(entry)?;
            }
        }
    }
    fs::write(file, api.finish()?.into_inner()).with_context(|| format!("cannot write {}", file.display()))
}

/// The library's private package is not for programs, which could not load it.
fn is_exported(entry: &[u8]) -> bool {
    entry.ends_with(b".class") && !entry.starts_with(b"java/kvm/")
}
