//! JARs that are committed, so that building and trying the VM needs no JDK.
//!
//! Each records a digest of its sources, which tells whether it is stale whichever javac made it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kvm_suite::{Jdk, files, root};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

const DIGEST_ENTRY: &str = "META-INF/sources.sha256";

/// The files of a JAR, by name.
pub type Entries = BTreeMap<String, Vec<u8>>;

/// A committed JAR and what it is made from.
pub struct CommittedJar {
    /// The task that rebuilds it.
    pub task: &'static str,
    pub path: PathBuf,
    pub sources: Vec<PathBuf>,
    pub javac_options: &'static [&'static str],
}

impl CommittedJar {
    fn digest(&self) -> Result<String> {
        files::digest(self.javac_options.join(" ").as_bytes(), &self.sources)
    }

    /// Compiles the sources against the classes in `boot_class_path` alone, or else against the JDK's.
    pub fn compile(&self, boot_class_path: Option<&Path>) -> Result<Entries> {
        let output = tempfile::tempdir()?;
        let mut options = Vec::from_iter(self.javac_options.iter().map(OsStr::new));
        options.extend(boot_class_path.into_iter().flat_map(|path| ["-bootclasspath".as_ref(), path.as_os_str()]));
        Jdk::baseline()?.compile(&options, &self.sources, output.path())?;
        let classes = files::below(output.path(), "class")?;
        classes.iter().map(|class| Ok((files::relative(class, output.path()), files::read(class)?))).collect()
    }

    /// Writes the JAR. Entries are sorted, undated and stored, so its bytes repeat and git's deltas stay small.
    pub fn write(&self, mut entries: Entries) -> Result<()> {
        entries.insert(DIGEST_ENTRY.to_owned(), self.digest()?.into_bytes());
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::default())
            .system(System::Unix);
        let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in &entries {
            jar.start_file(name, options)?;
            jar.write_all(contents)?;
        }
        files::write(&self.path, jar.finish()?.into_inner())?;
        println!("wrote {} with {} entries", files::relative(&self.path, root()), entries.len());
        Ok(())
    }

    /// Fails unless the JAR was made from the sources as they are now.
    pub fn check(&self) -> Result<()> {
        let (name, task) = (files::relative(&self.path, root()), self.task);
        let recorded =
            self.recorded_digest().with_context(|| format!("cannot read {name}: run `cargo xtask {task}`"))?;
        ensure!(recorded == self.digest()?, "{name} is older than its sources: run `cargo xtask {task}`");
        Ok(())
    }

    fn recorded_digest(&self) -> Result<String> {
        let mut jar = ZipArchive::new(File::open(&self.path)?)?;
        Ok(io::read_to_string(jar.by_name(DIGEST_ENTRY)?)?)
    }
}
