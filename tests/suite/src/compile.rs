//! Compiles an area of the suite in one go, and keeps the classes until its sources change.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assemble::assemble;
use crate::jdk::BASELINE;
use crate::{Jdk, Program, cache_folder, files, workloads};

/// The folder of an area whose sources are compiled afterwards, and replace the classes of the same names.
const CHANGED: &str = "changed";

/// The extension of an empty file in that folder, which has the class of the same name deleted.
const REMOVED: &str = "removed";

/// Compiles the programs of the suite on demand. Threads and processes can share the work.
pub struct Compiler {
    programs: Vec<Program>,
}

impl Compiler {
    /// Finds the programs.
    pub fn new() -> Result<Self> {
        Ok(Self { programs: Program::all()? })
    }

    /// Every program.
    pub fn programs(&self) -> &[Program] {
        &self.programs
    }

    /// The folder that holds the classes of `program`. `api` is the JAR to compile against in place of the JDK's.
    pub fn classes(&self, program: &Program, api: Option<&Path>) -> Result<PathBuf> {
        let batch = |it: &Program| (it.area.clone(), it.release, it.uses_kvm_api, it.library.clone());
        let mut sources: Vec<_> =
            self.programs.iter().filter(|it| batch(it) == batch(program)).map(Program::source).collect();
        let (changes, mut changed) = (program.area.join(CHANGED), Vec::new());
        if program.release == BASELINE && api.is_none() {
            for extension in ["java", "j", REMOVED] {
                changed.extend(files::below(&changes, extension)?);
            }
            let is_helper = |file: &PathBuf| file.parent() != Some(&program.area) && !changed.contains(file);
            for extension in ["java", "j"] {
                sources.extend(files::below(&program.area, extension)?.into_iter().filter(is_helper));
            }
        }

        let mut jdk = Jdk::for_release(program.release)?;
        if program.area == workloads() || program.library.is_some() {
            // Workloads are plain CLDC 1.1, which cannot suppress a warning, and libraries bring their own.
            jdk.allow_warnings();
        }
        let target = if api.is_some() { "kvm".to_owned() } else { program.release.to_string() };
        let area = program.area.file_name().context("an area has a name")?;
        let jar = program.library.as_ref().and_then(|library| library.jar.file_stem());
        let folder = cache_folder().join(format!("{}-{target}{}", area.display(), jar.unwrap_or_default().display()));
        let mut recipe = jdk.release.to_be_bytes().to_vec();
        recipe.extend(api.map(files::read).transpose()?.unwrap_or_default());
        let digest = files::digest(&recipe, &[sources.as_slice(), &changed].concat())?;

        cached(&folder, &digest, || {
            let options: Vec<&OsStr> = match api {
                Some(api) => ["-source", "8", "-target", "8", "-bootclasspath"]
                    .map(OsStr::new)
                    .into_iter()
                    .chain([api.as_os_str()])
                    .collect(),
                None => vec!["--release".as_ref(), target.as_ref()],
            };
            let class_path = program.class_path(&folder)?;
            let options = [options.as_slice(), &["-cp".as_ref(), class_path.as_os_str()]].concat();
            for files in [&sources, &changed] {
                with_extension(files, "j").iter().try_for_each(|source| assemble(source, &folder))?;
                if let java @ [_, ..] = &with_extension(files, "java")[..] {
                    jdk.compile(&options, java, &folder)?;
                }
            }
            for marker in with_extension(&changed, REMOVED) {
                fs::remove_file(folder.join(marker.strip_prefix(&changes)?).with_extension("class"))?;
            }
            Ok(())
        })?;
        Ok(folder)
    }
}

fn with_extension(files: &[PathBuf], extension: &str) -> Vec<PathBuf> {
    files.iter().filter(|file| file.extension().is_some_and(|it| it == extension)).cloned().collect()
}

/// Empties `folder` and has `fill` fill it, unless that was last done for the same `digest`.
fn cached(folder: &Path, digest: &str, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    let stamp = folder.join("digest");
    if fs::read(&stamp).is_ok_and(|last| last == digest.as_bytes()) {
        return Ok(());
    }
    fs::remove_dir_all(folder)?;
    fs::create_dir(folder)?;
    fill()?;
    files::write(&stamp, digest)
}
