//! A list of folders and JARs, searched in order.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use kvm_platform::{Channel, ClassSource, Place, PlaceVisitor, SourceError};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::jar::Reading;
use crate::{Jar, folder};

/// What `java` escapes in the URL of a resource.
const ESCAPED_IN_URL: &AsciiSet = &{
    let (mut set, mut kept) = (NON_ALPHANUMERIC.union(AsciiSet::EMPTY), b"/-_.!~*'():@&+$,".as_slice());
    while let [byte, rest @ ..] = kept {
        (set, kept) = (set.remove(*byte), rest);
    }
    set
};

/// Folders and JARs to load classes and resources from, searched as `java` does.
///
/// - An entry is opened when a search first reaches it, and passed over if it does not exist.
/// - `folder/*` stands for the JARs in that folder, in order of their names.
/// - What a JAR's `Class-Path` names is searched right after that JAR.
/// - A Multi-Release JAR gives the newest version of each file up to Java 25.
/// - A broken JAR does not hide the entries after it. It is the error of any search that finds nothing.
pub struct ClassPath {
    opened: Vec<Root>,
    /// In reverse order.
    unopened: Vec<Entry>,
    /// The real paths of the JARs met so far, and of the folders that they name, since manifests can repeat them.
    seen: HashSet<PathBuf>,
    first_broken: Option<SourceError>,
    is_confined: bool,
    reading: Reading,
}

struct Entry {
    path: PathBuf,
    /// The real folder of the JAR whose manifest names it, if one does.
    named_from: Option<PathBuf>,
}

enum Root {
    /// The working folder is not named if an empty entry stands for it.
    Folder {
        path: PathBuf,
        is_named: bool,
    },
    Jar(Jar),
}

impl Root {
    fn read(&self, name: &str, limit: usize, reading: Reading) -> Result<Option<Vec<u8>>, SourceError> {
        match self {
            Self::Folder { path, .. } => folder::read(path, name, limit),
            Self::Jar(jar) => jar.read(name, limit, reading),
        }
    }

    /// A folder reads as its URL does: as a list of its files, or in a JAR as nothing.
    fn read_file_or_folder(&self, name: &str, limit: usize, reading: Reading) -> Result<Option<Vec<u8>>, SourceError> {
        match (self.read(name, limit, reading)?, self) {
            (None, Self::Folder { path, .. }) => Ok(folder::listing(path, name)),
            (None, Self::Jar(jar)) if !name.ends_with('/') => jar.read(&format!("{name}/"), limit, reading),
            (contents, _) => Ok(contents),
        }
    }

    fn open(&self, name: &str, reading: Reading) -> Option<Box<dyn Channel>> {
        Some(Box::new(match self {
            Self::Folder { path, .. } => folder::open_resource(path, name)?,
            Self::Jar(jar) => jar.open_resource(name, reading)?,
        }))
    }

    fn url(&self, name: &str) -> Option<String> {
        let name = utf8_percent_encode(name, ESCAPED_IN_URL);
        Some(match self {
            Self::Folder { path, .. } => format!("{}/{name}", file_url(path)?.trim_end_matches('/')),
            Self::Jar(jar) if !jar.has_url => return None,
            Self::Jar(jar) => format!("jar:{}!/{name}", file_url(jar.path())?),
        })
    }

    /// Whether a confined program may have the resource `name` from here.
    fn offers(&self, name: &str) -> bool {
        match self {
            Self::Folder { path, is_named } => *is_named && folder::holds(path, name),
            Self::Jar(_) => true,
        }
    }
}

impl ClassPath {
    /// A class path of `entries`. An empty entry is the working folder. [`std::env::split_paths`] splits a `CLASSPATH`.
    pub fn new(entries: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let paths = entries.into_iter().flat_map(|entry| Self::expand(entry.into()));
        let mut unopened = Vec::from_iter(paths.map(|path| Entry { path, named_from: None }));
        unopened.reverse();
        let (opened, seen, reading) = Default::default();
        Self { opened, unopened, seen, first_broken: None, is_confined: false, reading }
    }

    /// For a program that is not trusted, which could otherwise read any file as a resource.
    ///
    /// - `Class-Path` is followed only to `.jar` files in the naming JAR's folder or below it.
    /// - An empty entry gives classes, and no resources.
    /// - A folder gives no resource that a symbolic link puts outside it.
    #[must_use]
    pub fn confined(self) -> Self {
        Self { is_confined: true, ..self }
    }

    /// Reads an entry of a JAR even if its checksum or its stated size is wrong, as `java` does.
    #[must_use]
    pub fn ignoring_checksums(mut self) -> Self {
        self.reading.checks_sums = false;
        self
    }

    /// Reads Multi-Release JARs as this older release of Java would. 8 has only their base files.
    #[must_use]
    pub fn for_release(mut self, release: u32) -> Self {
        self.reading.release = release;
        self
    }

    /// What an entry stands for: the JARs of `folder/*`, or else itself.
    pub fn expand(entry: PathBuf) -> Vec<PathBuf> {
        let Some(folder) = wildcard_folder(&entry) else { return vec![entry] };
        let files = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let paths = files.map(|file| folder.join(file.file_name()));
        let mut jars = Vec::from_iter(paths.filter(|path| is_jar(path) && !path.is_dir()));
        jars.sort();
        jars
    }

    /// Fails, with its name, for an entry that a search would pass over because it is not there.
    pub fn require(entry: &Path) -> Result<(), SourceError> {
        let cause = match Path::new(".").join(wildcard_folder(entry).unwrap_or(entry)).try_exists() {
            Ok(true) => return Ok(()),
            Ok(false) => "does not exist".into(),
            Err(error) => format!("cannot be read: {error}"),
        };
        Err(SourceError::new(format!("{} {cause}", entry.display())))
    }

    /// The path of every file on it, in the form that [`read`](ClassSource::read) takes. A broken JAR is an error.
    pub fn files(&mut self) -> Result<BTreeSet<String>, SourceError> {
        let (mut files, mut index, reading) = (BTreeSet::new(), 0, self.reading);
        while let Some(root) = self.root(index) {
            match root {
                Root::Folder { path, .. } => files.extend(folder::files(path)?),
                Root::Jar(jar) => files.extend(jar.files(reading)),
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
            Root::Folder { path, .. } => path,
            Root::Jar(jar) => jar.path(),
        })
    }

    /// The folder or JAR that the file at `path` would be read from.
    pub fn locate(&mut self, path: &str) -> Option<&Path> {
        let (mut index, reading) = (0, self.reading);
        // With no room, a file that exists is an error and is not read.
        while matches!(self.root(index)?.read(path, 0, reading), Ok(None)) {
            index += 1;
        }
        self.entries().nth(index)
    }

    /// Reads from the first root that has `path`, of those that `may_give` it.
    fn search(
        &mut self,
        path: &str,
        limit: usize,
        may_give: impl Fn(&Root) -> bool,
    ) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let (mut index, reading) = (0, self.reading);
        while let Some(root) = self.root(index) {
            if may_give(root)
                && let Some(bytes) = root.read(path, limit, reading)?
            {
                return Ok(Some(bytes.into()));
            }
            index += 1;
        }
        self.first_broken.clone().map_or(Ok(None), Err)
    }

    /// The root at `index` in the search order, opening entries until there is one.
    fn root(&mut self, index: usize) -> Option<&Root> {
        while self.opened.len() <= index {
            let mut entry = self.unopened.pop()?;
            let is_named = !entry.path.as_os_str().is_empty();
            if !is_named {
                entry.path = ".".into();
            }
            let is_folder = entry.path.is_dir();
            if is_folder && (entry.named_from.is_none() || self.admits(&entry)) {
                self.opened.push(Root::Folder { path: entry.path, is_named });
            } else if !is_folder && self.admits(&entry) {
                match Jar::open(entry.path) {
                    Ok(jar) => self.add_jar(jar),
                    Err(error) => _ = self.first_broken.get_or_insert(error),
                }
            }
        }
        self.opened.get(index)
    }

    /// Whether `entry` exists, is allowed, and is met for the first time.
    fn admits(&mut self, entry: &Entry) -> bool {
        let Ok(real_path) = entry.path.canonicalize() else { return false };
        let is_near = |folder: &PathBuf| real_path.starts_with(folder) && is_jar(&real_path) && real_path.is_file();
        (!self.is_confined || entry.named_from.as_ref().is_none_or(is_near)) && self.seen.insert(real_path)
    }

    fn add_jar(&mut self, jar: Jar) {
        // A JAR that is reached through a symbolic link has its companions beside the real file.
        if let Some(manifest) = jar.manifest().filter(|_| !jar.is_part)
            && let Ok(real_path) = jar.path().canonicalize()
        {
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
        Self::from_iter([jar])
    }
}

impl FromIterator<Jar> for ClassPath {
    /// The JARs, and then what their manifests name.
    fn from_iter<I: IntoIterator<Item = Jar>>(jars: I) -> Self {
        let mut class_path = Self::new(None::<PathBuf>);
        jars.into_iter().for_each(|jar| class_path.add_jar(jar));
        class_path
    }
}

impl ClassSource for ClassPath {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        self.search(path, limit, |_| true)
    }

    fn read_resource(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let is_confined = self.is_confined;
        self.search(path, limit, |root| !is_confined || root.offers(path))
    }

    fn visit_places(&mut self, path: &str, visit: &mut PlaceVisitor<'_>) -> ControlFlow<()> {
        let (mut index, is_confined, reading) = (0, self.is_confined, self.reading);
        while let Some(root) = self.root(index) {
            if !is_confined || root.offers(path) {
                let read = &mut |limit| Ok(root.read_file_or_folder(path, limit, reading)?.map(Cow::Owned));
                let open = &|| root.open(path, reading);
                // A URL would tell a confined program where it is.
                visit(Place { url: root.url(path).filter(|_| !is_confined), read, open: Some(open) })?;
            }
            index += 1;
        }
        ControlFlow::Continue(())
    }
}

fn file_url(path: &Path) -> Option<String> {
    let real_path = path.canonicalize().ok()?;
    let text = real_path.to_str()?;
    let text =
        if cfg!(windows) { format!("/{}", text.trim_start_matches(r"\\?\").replace('\\', "/")) } else { text.into() };
    Some(format!("file:{}", utf8_percent_encode(&text, ESCAPED_IN_URL)))
}

fn is_jar(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jar"))
}

fn wildcard_folder(entry: &Path) -> Option<&Path> {
    entry.parent().filter(|_| entry.ends_with("*"))
}
