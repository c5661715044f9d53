//! A list of folders and JARs, searched in order.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use kvm_platform::{ClassSource, SourceError};

use crate::{Jar, folder};

/// Folders and JARs to load classes and resources from, searched as `java` does.
///
/// - An entry is opened when a search first reaches it, and passed over if it does not exist.
/// - `folder/*` stands for the JARs in that folder, in order of their names.
/// - What a JAR's `Class-Path` names is searched right after that JAR.
/// - A broken JAR does not hide the entries after it. It is the error of any search that finds nothing.
pub struct ClassPath {
    opened: Vec<Root>,
    /// In reverse order.
    unopened: Vec<Entry>,
    /// The real paths of the JARs met so far, and of the folders that they name, since manifests can repeat them.
    seen: HashSet<PathBuf>,
    first_broken: Option<SourceError>,
    is_confined: bool,
}

struct Entry {
    path: PathBuf,
    /// The real folder of the JAR whose manifest names it, if one does.
    named_from: Option<PathBuf>,
}

enum Root {
    Folder(PathBuf),
    Jar(Jar),
}

impl Root {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Vec<u8>>, SourceError> {
        match self {
            Self::Folder(folder) => folder::read(folder, path, limit),
            Self::Jar(jar) => jar.read(path, limit),
        }
    }
}

impl ClassPath {
    /// A class path of `entries`. An empty entry is the working folder. [`std::env::split_paths`] splits a `CLASSPATH`.
    pub fn new(entries: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let paths = entries.into_iter().flat_map(|entry| expand(entry.into()));
        let mut unopened = Vec::from_iter(paths.map(|path| Entry { path, named_from: None }));
        unopened.reverse();
        Self { opened: Vec::new(), unopened, seen: HashSet::new(), first_broken: None, is_confined: false }
    }

    /// Follows `Class-Path` only to `.jar` files in the naming JAR's folder or below it.
    ///
    /// Use it for a JAR that is not trusted. Otherwise `Class-Path: /` lets it read any file as a resource.
    #[must_use]
    pub fn confined(self) -> Self {
        Self { is_confined: true, ..self }
    }

    /// The path of every file on it, in the form that [`read`](ClassSource::read) takes. A broken JAR is an error.
    pub fn files(&mut self) -> Result<BTreeSet<String>, SourceError> {
        let (mut files, mut index) = (BTreeSet::new(), 0);
        while let Some(root) = self.root(index) {
            match root {
                Root::Folder(folder) => files.extend(folder::files(folder)?),
                Root::Jar(jar) => files.extend(jar.files()),
            }
            index += 1;
        }
        self.first_broken.clone().map_or(Ok(files), Err)
    }

    /// The name of the class in the file at `path`, with slashes, if it is a class that can be loaded from there.
    pub fn class_name(path: &str) -> Option<&str> {
        let name = path.strip_suffix(".class")?;
        (!name.starts_with("META-INF/") && !name.ends_with("module-info")).then_some(name)
    }

    /// The folders and JARs that searches have reached so far, in order.
    pub fn entries(&self) -> impl Iterator<Item = &Path> {
        self.opened.iter().map(|root| match root {
            Root::Folder(folder) => folder,
            Root::Jar(jar) => jar.path(),
        })
    }

    /// The folder or JAR that the file at `path` would be read from.
    pub fn locate(&mut self, path: &str) -> Option<&Path> {
        let mut index = 0;
        // With no room, a file that exists is an error and is not read.
        while matches!(self.root(index)?.read(path, 0), Ok(None)) {
            index += 1;
        }
        self.entries().nth(index)
    }

    /// The root at `index` in the search order, opening entries until there is one.
    fn root(&mut self, index: usize) -> Option<&mut Root> {
        while self.opened.len() <= index {
            let entry = self.unopened.pop()?;
            let is_folder = entry.path.is_dir();
            if is_folder && (entry.named_from.is_none() || self.admits(&entry)) {
                self.opened.push(Root::Folder(entry.path));
            } else if !is_folder && self.admits(&entry) {
                match Jar::open(entry.path) {
                    Ok(jar) => self.add_jar(jar),
                    Err(error) => _ = self.first_broken.get_or_insert(error),
                }
            }
        }
        self.opened.get_mut(index)
    }

    /// Whether `entry` exists, is allowed, and is met for the first time.
    fn admits(&mut self, entry: &Entry) -> bool {
        let Ok(real_path) = entry.path.canonicalize() else { return false };
        let is_near = |folder: &PathBuf| real_path.starts_with(folder) && is_jar(&real_path) && real_path.is_file();
        (!self.is_confined || entry.named_from.as_ref().is_none_or(is_near)) && self.seen.insert(real_path)
    }

    fn add_jar(&mut self, jar: Jar) {
        // A JAR that is reached through a symbolic link has its companions beside the real file.
        if let (Some(manifest), Ok(real_path)) = (jar.manifest(), jar.path().canonicalize()) {
            let folder = real_path.parent().unwrap_or(&real_path);
            let named = manifest.class_path(folder).into_iter().rev();
            self.unopened.extend(named.map(|path| Entry { path, named_from: Some(folder.to_owned()) }));
            self.seen.insert(real_path);
        }
        self.opened.push(Root::Jar(jar));
    }
}

impl From<Jar> for ClassPath {
    /// The class path of `java -jar`: the JAR, and what its manifest names.
    fn from(jar: Jar) -> Self {
        let mut class_path = Self::new(None::<PathBuf>);
        class_path.add_jar(jar);
        class_path
    }
}

impl ClassSource for ClassPath {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let mut index = 0;
        while let Some(root) = self.root(index) {
            if let Some(bytes) = root.read(path, limit)? {
                return Ok(Some(bytes.into()));
            }
            index += 1;
        }
        self.first_broken.clone().map_or(Ok(None), Err)
    }
}

fn is_jar(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jar"))
}

/// What an entry stands for.
fn expand(entry: PathBuf) -> Vec<PathBuf> {
    let or_here = |path: &Path| if path.as_os_str().is_empty() { PathBuf::from(".") } else { path.to_owned() };
    match entry.parent() {
        Some(folder) if entry.ends_with("*") => {
            let files = fs::read_dir(or_here(folder)).into_iter().flatten().flatten().map(|file| file.path());
            let mut jars: Vec<_> = files.filter(|file| is_jar(file)).collect();
            jars.sort();
            jars
        }
        _ => vec![or_here(&entry)],
    }
}
