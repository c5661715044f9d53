//! Finds the classes and the main class of what the command line names.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow, bail};
use kvm_hosted::{ClassPath, Jar};
use kvm_platform::{ClassSource, SourceError};

use crate::options::Program;
use crate::source_file;

/// The most bytes in a class file that the VM loads.
const CLASS_LIMIT: usize = 32 << 20;

/// Where a program starts.
pub struct Application {
    pub main_class: String,
    /// As the user wrote it.
    pub class_path: OsString,
    pub entries: Vec<PathBuf>,
    /// Whether the main class was just compiled, and so is not on the class path.
    is_compiled: bool,
}

/// The class path, behind any classes that were just compiled.
pub struct Classes {
    compiled: BTreeMap<String, Vec<u8>>,
    class_path: ClassPath,
}

impl Application {
    /// `jar` is the program, if that is one.
    pub fn open(program: Program, jar: Option<Jar>, class_path: Option<OsString>) -> Result<(Self, Classes)> {
        let class_path = class_path.or_else(|| env::var_os("CLASSPATH")).unwrap_or_else(|| ".".into());
        let (main_class, compiled) = match (program, jar) {
            (Program::Jar(file), Some(jar)) => return Self::from_jar(file, jar),
            (Program::Jar(file) | Program::Descriptor(file), _) => {
                bail!("this kvm was built without MIDP, which {} needs", file.display())
            }
            (Program::Class(name), _) => (name, BTreeMap::new()),
            (Program::Source(file), _) => source_file::compile(&file, &class_path)?,
        };
        let entries = Vec::from_iter(env::split_paths(&class_path));
        let classes = Classes { compiled, class_path: ClassPath::new(&entries) };
        Ok((Self { main_class, class_path, entries, is_compiled: !classes.compiled.is_empty() }, classes))
    }

    /// As with `java`, the JAR is then the whole class path.
    fn from_jar(file: PathBuf, jar: Jar) -> Result<(Self, Classes)> {
        let refusal = |cause| format!("{0} {cause}; name a class, as in `kvm -cp {0} Main`", file.display());
        let manifest = jar.manifest().with_context(|| refusal("has no META-INF/MANIFEST.MF"))?;
        let main_class = manifest.main_class().with_context(|| refusal("has no Main-Class in its manifest"))?;
        let classes = Classes { compiled: BTreeMap::new(), class_path: jar.into() };
        Ok((Self { main_class, class_path: file.clone().into(), entries: vec![file], is_compiled: false }, classes))
    }

    /// Why the program did not start, if the cause is in the class path or the class's name, which the VM cannot see.
    pub fn explain_absence(&self) -> Option<Error> {
        let (name, entries) = (&self.main_class, &self.entries);
        let cause = match ClassPath::new(entries).read(&format!("{}.class", name.replace('.', "/")), CLASS_LIMIT) {
            _ if self.is_compiled => return None,
            Ok(Some(_)) => return None,
            Err(broken) => format!(": {broken}"),
            Ok(None) if name.ends_with(".class") => ": leave out .class".to_owned(),
            Ok(None) => {
                let is_absent = |entry: &&PathBuf| {
                    let path = if entry.ends_with("*") { entry.with_file_name("") } else { entry.to_path_buf() };
                    !path.as_os_str().is_empty() && !path.exists()
                };
                let absent = entries.iter().filter(is_absent).map(|it| format!("; {} does not exist", it.display()));
                absent.collect()
            }
        };
        Some(anyhow!("cannot find class `{name}` in the class path `{}`{cause}", self.class_path.display()))
    }
}

impl Classes {
    /// Keeps a JAR from reaching files through its `Class-Path`.
    pub fn confined(self) -> Self {
        Self { class_path: self.class_path.confined(), ..self }
    }
}

impl ClassSource for Classes {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        match self.compiled.get(path) {
            Some(bytes) if bytes.len() <= limit => Ok(Some(bytes.clone().into())),
            Some(_) => Err(SourceError::new(format!("{path} is larger than the limit of {limit} bytes"))),
            None => self.class_path.read(path, limit),
        }
    }
}
