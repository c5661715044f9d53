//! Where classes that are loaded at run time come from.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use kvm_platform::{ClassSource, SourceError};

use crate::Builder;

/// The files in memory, and then each source in turn.
#[derive(Default)]
pub(crate) struct Sources {
    files: BTreeMap<String, Cow<'static, [u8]>>,
    sources: Vec<Box<dyn ClassSource>>,
    /// What [`Builder::class_path`] was given.
    #[cfg(feature = "host")]
    entries: Vec<std::path::PathBuf>,
}

type Contents = Result<Option<Cow<'static, [u8]>>, SourceError>;

impl Sources {
    /// A mistake in a path would otherwise show only later, as a missing class.
    #[cfg(feature = "host")]
    pub(crate) fn require_entries(&self) -> crate::Result<()> {
        let checked = self.entries.iter().try_for_each(|entry| kvm_hosted::ClassPath::require(entry));
        checked.map_err(|error| crate::Error::Settings(format!("the class path entry {error}")))
    }

    fn search(
        &mut self,
        path: &str,
        limit: usize,
        read: fn(&mut dyn ClassSource, &str, usize) -> Contents,
    ) -> Contents {
        match self.files.get(path) {
            Some(bytes) if bytes.len() <= limit => Ok(Some(bytes.clone())),
            Some(_) => Err(SourceError::new(format!("{path} is larger than the limit of {limit} bytes"))),
            None => self.sources.iter_mut().find_map(|source| read(&mut **source, path, limit).transpose()).transpose(),
        }
    }
}

impl ClassSource for Sources {
    fn read(&mut self, path: &str, limit: usize) -> Contents {
        self.search(path, limit, |source, path, limit| source.read(path, limit))
    }

    fn read_resource(&mut self, path: &str, limit: usize) -> Contents {
        self.search(path, limit, |source, path, limit| source.read_resource(path, limit))
    }

    #[cfg(feature = "reflection")]
    fn visit_places(&mut self, path: &str, visit: &mut kvm_platform::PlaceVisitor<'_>) -> core::ops::ControlFlow<()> {
        if self.files.contains_key(path) {
            visit(kvm_platform::Place { url: None, read: &mut |limit| self.read_resource(path, limit), open: None })?;
        }
        self.sources.iter_mut().try_for_each(|source| source.visit_places(path, visit))
    }
}

impl<T> Builder<T> {
    /// Adds folders and JARs, which are searched as `java` does. `lib/*` stands for the JARs in a folder.
    /// [`build`](Self::build) refuses an entry that does not exist.
    ///
    /// The program gets no other files as resources. A JAR's `Class-Path` is followed only to JARs in its own folder or
    /// below that. An empty entry, which is the working folder, and a symbolic link that leaves its folder give only classes.
    #[cfg(feature = "host")]
    pub fn class_path(mut self, entries: impl IntoIterator<Item = impl Into<std::path::PathBuf>>) -> Self {
        let entries = Vec::from_iter(entries.into_iter().map(Into::into));
        self.sources.entries.extend_from_slice(&entries);
        self.class_source(kvm_hosted::ClassPath::new(entries).confined())
    }

    /// Adds a place to find classes and resources, after those that were added before.
    pub fn class_source(mut self, source: impl ClassSource + 'static) -> Self {
        self.sources.sources.push(Box::new(source));
        self
    }

    /// Adds the class file of a class such as `com.example.Main`, before any class path.
    pub fn class(self, name: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        self.resource(&format!("{}.class", name.replace('.', "/")), bytes)
    }

    /// Adds a resource such as `com/example/logo.png`, before any class path.
    pub fn resource(mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        self.sources.files.insert(path.trim_start_matches('/').into(), bytes.into());
        self
    }

    /// The most bytes that the classes loaded at run time and their code may take. The default is 512 MB. Beyond it,
    /// loading throws an `OutOfMemoryError`.
    pub fn class_memory_limit(mut self, bytes: usize) -> Self {
        self.class_memory_limit = bytes;
        self
    }
}
