//! The files that an image is made from: the class library, and the application's class path.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{Cursor, Read};
use std::path::PathBuf;

use kvm_hosted::ClassPath;
use kvm_link::{ImageBuilder, limits};
use kvm_platform::{ClassSource, SourceError};
use zip::ZipArchive;
use zip::result::{ZipError, ZipResult};

use crate::annotations::WithAnnotations;
use crate::error::{Result, failure};
use crate::luxuries::without_luxuries;
use crate::rule::Rule;

#[derive(Clone)]
struct Library(ZipArchive<Cursor<&'static [u8]>>);

impl Library {
    fn contents(&mut self, path: &str) -> ZipResult<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_name(path)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl ClassSource for Library {
    fn read(&mut self, path: &str, _limit: usize) -> std::result::Result<Option<Cow<'static, [u8]>>, SourceError> {
        match self.contents(path) {
            Ok(bytes) if path.ends_with(".class") => Ok(Some(without_luxuries(bytes).into())),
            Ok(bytes) => Ok(Some(bytes.into())),
            Err(ZipError::FileNotFound) => Ok(None),
            Err(error) => Err(SourceError::new(format!("cannot read {path} in the class library: {error}"))),
        }
    }
}

/// A source, less the classes with these names.
struct Without<S>(S, BTreeSet<String>);

impl<S: ClassSource> ClassSource for Without<S> {
    fn read(&mut self, path: &str, limit: usize) -> std::result::Result<Option<Cow<'static, [u8]>>, SourceError> {
        let is_omitted = ClassPath::class_name(path).is_some_and(|name| self.1.contains(name));
        if is_omitted { Ok(None) } else { self.0.read(path, limit) }
    }
}

pub(crate) struct Inputs {
    library: Library,
    application: ClassPath,
    /// The folders and JARs of the application, with those that manifests add.
    pub entries: Vec<PathBuf>,
    /// The names of the classes, with slashes.
    pub classes: BTreeSet<String>,
    /// Those of the class path.
    pub application_classes: BTreeSet<String>,
    pub omitted: BTreeSet<String>,
    resources: Vec<String>,
    class_path: Vec<PathBuf>,
}

impl Inputs {
    pub fn open(class_path: &[PathBuf]) -> Result<Self> {
        // A VM passes over an entry that does not exist. In a build it is a mistake.
        for entry in class_path.iter().filter(|entry| !entry.ends_with("*") && !entry.as_os_str().is_empty()) {
            entry.metadata().map_err(|error| failure!("cannot read {}: {error}", entry.display()))?;
        }
        let library = ZipArchive::new(Cursor::new(kvm_classlib::JAR));
        let library = library.map_err(|error| failure!("cannot open the class library: {error}"))?;
        let mut application = ClassPath::new(class_path);
        let mut files = application.files()?;
        let application_classes =
            files.iter().filter_map(|path| ClassPath::class_name(path)).map(str::to_owned).collect();
        let in_library = library.file_names_raw().map(|path| String::from_utf8_lossy(path).into_owned());
        files.extend(in_library.filter(|path| !path.starts_with("META-INF/")));

        let (class_files, resources): (Vec<_>, _) = files.into_iter().partition(|path| path.ends_with(".class"));
        let classes = class_files.iter().filter_map(|path| ClassPath::class_name(path)).map(str::to_owned).collect();
        let entries = application.entries().map(PathBuf::from).collect();
        let (library, omitted, class_path) = (Library(library), BTreeSet::new(), class_path.into());
        Ok(Self { library, application, entries, classes, application_classes, omitted, resources, class_path })
    }

    /// Hides the classes that `text` names as a keep-rule would.
    pub fn omit(&mut self, text: &str) -> Result {
        let Ok(Rule { classes, members: None }) = Rule::parse(text) else {
            return Err(failure!("cannot omit `{text}`; write a.Class, a.* or a.**"));
        };
        self.omitted.extend(self.classes.extract_if(.., |name| classes.matches(name)));
        let is_matched = self.omitted.iter().any(|name| classes.matches(name));
        if is_matched { Ok(()) } else { Err(failure!("cannot omit `{text}`: it matches no class")) }
    }

    pub fn linker(&self) -> Result<ImageBuilder> {
        let library = WithAnnotations(Without(self.library.clone(), self.omitted.clone()));
        let application = WithAnnotations(Without(ClassPath::new(&self.class_path), self.omitted.clone()));
        let mut linker = ImageBuilder::new(Box::new(library), Box::new(application))?;
        linker.name_virtual_callees();
        Ok(linker)
    }

    /// The table that stand-ins are made from.
    pub fn read_java_se(&mut self) -> Result<Option<Vec<u8>>> {
        Ok(self.library.read(kvm_link::JAVA_SE_FILE, usize::MAX)?.map(Cow::into_owned))
    }

    /// The path and contents of every file that is not a class.
    pub fn read_resources(&mut self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut resources = Vec::new();
        for path in &self.resources {
            let in_library = if path.starts_with("META-INF/") { None } else { self.library.read(path, usize::MAX)? };
            let contents = match in_library {
                None => self.application.read(path, limits::RESOURCE_BYTES)?,
                found => found,
            };
            resources.extend(contents.map(|contents| (path.clone(), contents.into_owned())));
        }
        Ok(resources)
    }
}
