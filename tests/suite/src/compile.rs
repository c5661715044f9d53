//! Compiles an area of the suite in one go, and keeps the classes until its sources change.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Completion, Trial};

use crate::assemble::assemble;
use crate::jdk::BASELINE;
use crate::{Jdk, Program, cache_folder, copies, files, micro, root, workloads};

/// The folder of an area whose sources are compiled afterwards, and replace the classes of the same names.
const CHANGED: &str = "changed";

/// The extension of an empty file in that folder, which has the class of the same name deleted.
const REMOVED: &str = "removed";

/// Compiles the programs of the suite on demand. Threads and processes can share the work.
pub struct Compiler {
    programs: Vec<Program>,
    launcher: fn() -> Command,
    api: Mutex<Option<PathBuf>>,
}

impl Compiler {
    /// Finds the programs. `launcher` gives a `kvm` for this machine, if one of them needs its library to compile.
    pub fn new(launcher: fn() -> Command) -> Result<Self> {
        Ok(Self { programs: Program::all()?, launcher, api: Mutex::default() })
    }

    /// Every program.
    pub fn programs(&self) -> &[Program] {
        &self.programs
    }

    /// The workloads of the criterion benches and the gate, each with the folder of its classes.
    pub fn micro_workloads(&self) -> Result<Vec<(&Program, PathBuf)>> {
        self.programs.iter().filter(|it| it.area == micro()).map(|it| Ok((it, self.classes(it)?))).collect()
    }

    /// The test `AREA/NAME/variant`, which calls `check` with the folder of the program's classes. It is reported as
    /// ignored if there is an `obstacle`, or if this machine lacks what the program needs.
    pub fn trial(
        self: &Arc<Self>,
        program: &Program,
        variant: &str,
        obstacle: Option<String>,
        check: impl FnOnce(&Program, &Path) -> Result<()> + Send + 'static,
    ) -> Trial {
        let (name, compiler, program) = (format!("{}/{variant}", program.title()), self.clone(), program.clone());
        let test = move || -> Result<Completion> {
            // Having no JDK at all is a failure.
            Jdk::baseline()?;
            if let Some(reason) = obstacle.or_else(|| program.obstacle().map(|error| error.to_string())) {
                return Ok(Completion::ignored_with(reason));
            }
            check(&program, &compiler.classes(&program)?).map(|()| Completion::Completed)
        };
        Trial::ignorable_test(name, || test().map_err(|error| format!("{error:#}").into()))
    }

    /// The JAR that `kvm --export-api` writes.
    fn api(&self) -> Result<PathBuf> {
        let mut api = self.api.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(jar) = &*api {
            return Ok(jar.clone());
        }
        fs::create_dir_all(cache_folder())?;
        // Tests in other processes may be reading the last one.
        let (fresh, jar) = (tempfile::NamedTempFile::new_in(cache_folder())?, cache_folder().join("api.jar"));
        let done = (self.launcher)().arg("--export-api").arg(fresh.path()).output()?;
        ensure!(done.status.success(), "--export-api failed: {}", String::from_utf8_lossy(&done.stderr));
        fresh.persist(&jar)?;
        Ok(api.insert(jar).clone())
    }

    /// The folder that holds the classes of `program`.
    pub fn classes(&self, program: &Program) -> Result<PathBuf> {
        let api = program.uses_kvm_api.then(|| self.api()).transpose()?;
        let api = api.as_deref();
        let batch = |it: &Program| {
            (it.area.clone(), it.release, it.uses_preview, it.has_local_names, it.uses_kvm_api, it.libraries.clone())
        };
        let mut sources: Vec<_> =
            self.programs.iter().filter(|it| batch(it) == batch(program)).map(Program::source).collect();
        if program.area.starts_with(root().join("tests")) {
            sources.extend(files::below(&root().join("tests").join("helpers"), "java")?);
        }
        let (changes, mut changed) = (program.area.join(CHANGED), Vec::new());
        if program.release == BASELINE && api.is_none() {
            for extension in ["java", "j", REMOVED] {
                changed.extend(files::below(&changes, extension)?);
            }
            let is_input = |file: &PathBuf| self.programs.iter().any(|it| it.input_files().any(|input| input == *file));
            let is_helper =
                |file: &PathBuf| file.parent() != Some(&program.area) && !changed.contains(file) && !is_input(file);
            for extension in ["java", "j"] {
                sources.extend(files::below(&program.area, extension)?.into_iter().filter(is_helper));
            }
        }

        let mut jdk = program.jdk()?;
        if program.area == workloads() || !program.libraries.is_empty() {
            // Workloads are plain CLDC 1.1, which cannot suppress a warning, and libraries bring their own.
            jdk.allow_warnings();
        }
        let target = if api.is_some() { "kvm".to_owned() } else { program.release.to_string() };
        let area = program.area.file_name().context("an area has a name")?;
        let jars = OsString::from_iter(program.libraries.iter().filter_map(|library| library.jar.file_stem()));
        let variant = if program.uses_preview { "preview".into() } else { jars };
        let names = program.has_local_names.then_some("-g");
        let folder =
            cache_folder().join(format!("{}-{target}{}{}", area.display(), variant.display(), names.unwrap_or("")));
        let mut recipe = jdk.release.to_be_bytes().to_vec();
        recipe.extend(api.map(files::read).transpose()?.unwrap_or_default());
        let digest = files::digest(&recipe, &[sources.as_slice(), &changed].concat())?;

        files::cached(&folder, &digest, || {
            let options: Vec<&OsStr> = match api {
                Some(api) => ["-source", "8", "-target", "8", "-bootclasspath"]
                    .map(OsStr::new)
                    .into_iter()
                    .chain([api.as_os_str()])
                    .collect(),
                None if program.uses_preview => {
                    vec!["--release".as_ref(), target.as_ref(), "--enable-preview".as_ref()]
                }
                None => vec!["--release".as_ref(), target.as_ref()],
            };
            let class_path = env::join_paths(program.class_path(&folder))?;
            let options =
                [options.as_slice(), &["-cp".as_ref(), class_path.as_os_str()], names.map(OsStr::new).as_slice()]
                    .concat();
            for files in [&sources, &changed] {
                with_extension(files, "j").iter().try_for_each(|source| assemble(source, &folder))?;
                if let java @ [_, ..] = &with_extension(files, "java")[..] {
                    jdk.compile(&options, java, &folder)?;
                }
            }
            for marker in with_extension(&changed, REMOVED) {
                fs::remove_file(folder.join(marker.strip_prefix(&changes)?).with_extension("class"))?;
            }
            if program.uses_preview {
                files::below(&folder, "class")?.iter().try_for_each(|class| clear_minor_version(class))?;
            }
            if program.area == micro() {
                copies::multiply_sample(&folder)?;
            }
            Ok(())
        })?;
        Ok(folder)
    }
}

/// Without the mark of a preview, a class also runs where there is no launcher to take `--enable-preview`.
fn clear_minor_version(class: &Path) -> Result<()> {
    let mut bytes = files::read(class)?;
    bytes[4..6].fill(0);
    files::write(class, bytes)
}

fn with_extension(files: &[PathBuf], extension: &str) -> Vec<PathBuf> {
    files.iter().filter(|file| file.extension().is_some_and(|it| it == extension)).cloned().collect()
}
