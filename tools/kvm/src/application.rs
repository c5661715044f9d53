//! Finds the classes and the main class of what the command line names.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use kvm_classfile::MAX_VERSION;
use kvm_hosted::{ClassPath, Jar};
use kvm_platform::{ClassSource, Place, PlaceVisitor, SourceError};

use crate::options::Program;
use crate::source_file::{self, Compiled};

/// The most bytes in a class file that the VM loads.
const CLASS_LIMIT: usize = 32 << 20;

/// What the options say about where classes are, and how they are read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    pub class_path: Option<OsString>,
    /// `-Xbootclasspath/a`.
    pub before: Vec<PathBuf>,
    pub allows_preview: bool,
    /// Of Multi-Release JARs.
    pub release: Option<u32>,
    pub ignores_releases: bool,
    /// `--source`.
    pub source_release: Option<NonZeroU32>,
}

/// Where a program starts.
pub struct Application {
    pub main_class: String,
    entries: Vec<PathBuf>,
    search: Search,
    /// Whether the main class was just compiled, and so is not on the class path.
    is_compiled: bool,
}

/// The class path, behind any classes that were just compiled.
pub struct Classes {
    compiled: BTreeMap<String, Vec<u8>>,
    /// Searched in turn.
    paths: Vec<ClassPath>,
    /// Where the resources of a source file are.
    source_root: Option<ClassPath>,
    allows_preview: bool,
}

impl Search {
    /// The entries that the option or `CLASSPATH` gives, with each `folder/*` replaced unless it has no JARs.
    pub fn entries(&self) -> Option<Vec<PathBuf>> {
        let path = self.class_path.clone().or_else(|| env::var_os("CLASSPATH"))?;
        let expand = |entry: PathBuf| {
            Some(ClassPath::expand(entry.clone())).filter(|jars| !jars.is_empty()).unwrap_or(vec![entry])
        };
        Some(env::split_paths(&path).flat_map(expand).collect())
    }

    /// Has `class_path` read as the options say.
    fn configure(&self, class_path: ClassPath) -> ClassPath {
        const BASE_RELEASE: u32 = 8;
        match if self.ignores_releases { Some(BASE_RELEASE) } else { self.release } {
            Some(release) => class_path.for_release(release),
            None => class_path,
        }
    }

    pub fn classes(&self, class_path: ClassPath) -> Classes {
        let paths = [ClassPath::new(&self.before), class_path].map(|path| self.configure(path)).into();
        Classes { compiled: BTreeMap::new(), paths, source_root: None, allows_preview: self.allows_preview }
    }
}

impl Application {
    /// `jar` is the program, if that is one.
    pub fn open(program: Program, jar: Option<Jar>, search: Search) -> Result<(Self, Classes)> {
        let entries = search.entries().unwrap_or(vec![".".into()]);
        // The default, and a profile's `CLASSPATH` that spells it out, do not name the folder that a guest is run in.
        let is_named = |entry: &Path| search.class_path.is_some() || entry != Path::new(".");
        let named = entries.iter().map(|entry| if is_named(entry) { entry.clone() } else { PathBuf::new() });
        let mut classes = search.classes(ClassPath::new(named));
        let main_class = match (program, jar) {
            (Program::Jar { file, .. }, Some(jar)) => return Self::from_jar(file, jar, search),
            (Program::Jar { file, .. } | Program::Descriptor(file), _) => {
                bail!("this kvm was built without MIDP, which {} needs", file.display())
            }
            (Program::Class(name), _) => name,
            (Program::Source(file), _) => {
                let Compiled { main_class, files, root } = source_file::compile(&file, &spell(&entries), &search)?;
                (classes.compiled, classes.source_root) = (files, Some(ClassPath::new([root])));
                main_class
            }
        };
        Ok((Self { main_class, entries, search, is_compiled: !classes.compiled.is_empty() }, classes))
    }

    /// As with `java`, the JAR is then the whole class path.
    fn from_jar(file: PathBuf, jar: Jar, search: Search) -> Result<(Self, Classes)> {
        let refusal = |cause| format!("{0} {cause}; name a class, as in `kvm -cp {0} Main`", file.display());
        let manifest = jar.manifest().with_context(|| refusal("has no META-INF/MANIFEST.MF"))?;
        let main_class = manifest.main_class().with_context(|| refusal("has no Main-Class in its manifest"))?;
        let has_agent = manifest.get("Launcher-Agent-Class").is_some();
        ensure!(!has_agent, refusal("has a Launcher-Agent-Class, and kvm runs no agents"));
        let classes = search.classes(jar.into());
        Ok((Self { main_class, entries: vec![file], search, is_compiled: false }, classes))
    }

    /// For a program whose class path is `jars`, which are parts of `file`.
    pub fn bundled(
        program: Program,
        file: PathBuf,
        mut jars: impl Iterator<Item = Jar>,
        search: Search,
    ) -> Result<(Self, Classes)> {
        let first = jars.next().context("the bundle has no classes")?;
        let (application, mut classes) = match program {
            Program::Class(main_class) => {
                let classes = search.classes(first.into());
                (Self { main_class, entries: vec![file], search, is_compiled: false }, classes)
            }
            _ => Self::from_jar(file, first, search)?,
        };
        classes.paths.push(application.search.configure(ClassPath::from_iter(jars)));
        Ok((application, classes))
    }

    /// The value of `java.class.path`.
    pub fn class_path_text(&self) -> String {
        spell(&self.entries).to_string_lossy().into_owned()
    }

    /// Opens the class path again, for what asks where a class is.
    pub fn class_path(&self) -> ClassPath {
        self.search.configure(ClassPath::new(self.search.before.iter().chain(&self.entries))).ignoring_checksums()
    }

    /// Why the program did not start, if the cause is in the class path or the class's name, which the VM cannot see.
    pub fn explain_absence(&self) -> Option<Error> {
        let name = &self.main_class;
        let cause = match self.class_path().read(&format!("{}.class", name.replace('.', "/")), CLASS_LIMIT) {
            _ if self.is_compiled => return None,
            Ok(Some(_)) => return None,
            Err(broken) => format!(": {broken}"),
            Ok(None) if name.ends_with(".class") => ": leave out .class".to_owned(),
            Ok(None) => {
                let absent = self.entries.iter().filter_map(|entry| ClassPath::require(entry).err());
                absent.map(|cause| format!("; {cause}")).collect()
            }
        };
        Some(anyhow!("cannot find class `{name}` in the class path `{}`{cause}", self.class_path_text()))
    }
}

/// Unlike `env::join_paths`, it takes the name of a JAR that has the separator in it.
fn spell(entries: &[PathBuf]) -> OsString {
    let separator = OsStr::new(if cfg!(windows) { ";" } else { ":" });
    Vec::from_iter(entries.iter().map(|entry| entry.as_os_str())).join(separator)
}

impl Classes {
    /// Reads them for a run: as tolerantly as `java` does, and for a guest with no resources from where it was not sent.
    pub fn for_run(self, is_sandboxed: bool) -> Self {
        let paths = self.paths.into_iter().map(ClassPath::ignoring_checksums);
        let paths = paths.map(|path| if is_sandboxed { path.confined() } else { path }).collect();
        Self { paths, source_root: self.source_root.filter(|_| !is_sandboxed), ..self }
    }

    fn compiled(&self, path: &str, limit: usize) -> Option<Result<Cow<'static, [u8]>, SourceError>> {
        let bytes = self.compiled.get(path)?;
        let too_large = || SourceError::new(format!("{path} is larger than the limit of {limit} bytes"));
        Some(if bytes.len() <= limit { Ok(bytes.clone().into()) } else { Err(too_large()) })
    }
}

impl ClassSource for Classes {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let found = self
            .compiled(path, limit)
            .or_else(|| self.paths.iter_mut().find_map(|it| it.read(path, limit).transpose()));
        let mut class = found.transpose()?;
        if let Some(bytes) = class.as_mut().filter(|_| self.allows_preview) {
            clear_preview_mark(bytes.to_mut());
        }
        Ok(class)
    }

    fn read_resource(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let compiled = self.compiled(path, limit);
        let mut paths = self.source_root.iter_mut().chain(&mut self.paths);
        compiled.or_else(|| paths.find_map(|it| it.read_resource(path, limit).transpose())).transpose()
    }

    fn visit_places(&mut self, path: &str, visit: &mut PlaceVisitor<'_>) -> ControlFlow<()> {
        visit(Place { url: None, read: &mut |limit| self.compiled(path, limit).transpose(), open: None })?;
        self.source_root.iter_mut().chain(&mut self.paths).try_for_each(|it| it.visit_places(path, visit))
    }
}

/// No preview feature of the VM's own release changes the format, so its mark in the minor version is all that differs.
pub fn clear_preview_mark(class: &mut [u8]) {
    if let [_, _, _, _, high @ 0xff, low @ 0xff, 0, major, ..] = class
        && u16::from(*major) == MAX_VERSION
    {
        (*high, *low) = (0, 0);
    }
}
