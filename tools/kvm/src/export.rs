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
            if let Some(name) = exported_name(&String::from_utf8_lossy(entry.name_raw())) {
                api.raw_copy_file_rename(entry, name)?;
            }
        }
    }
    fs::write(file, api.finish()?.into_inner()).with_context(|| format!("cannot write {}", file.display()))
}

/// Programs cannot load the library's private package. Stubs are its annotations, which javac looks up and the VM does not.
fn exported_name(entry: &str) -> Option<String> {
    match entry.strip_prefix("META-INF/stubs/") {
        Some(stub) => Some(format!("{}.class", stub.strip_suffix(".stub")?)),
        None => (entry.ends_with(".class") && !entry.starts_with("java/kvm/")).then(|| entry.to_owned()),
    }
}
