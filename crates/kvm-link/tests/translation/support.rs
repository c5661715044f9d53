//! Class files in memory, and the library's among them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use kvm_image::Method;
use kvm_link::ImageBuilder;
use kvm_platform::{ClassSource, SourceError};

/// Class files by the names of their classes.
#[derive(Clone, Default)]
pub struct Classes(pub BTreeMap<String, Vec<u8>>);

impl Classes {
    pub fn assembled(source: &str) -> Self {
        Self(kvm_suite::assemble_text(source).unwrap().into_iter().collect())
    }

    pub fn of_library() -> Self {
        let (mut jar, mut classes) = (zip::ZipArchive::new(Cursor::new(kvm_classlib::JAR)).unwrap(), Self::default());
        for index in 0..jar.len() {
            let mut entry = jar.by_index(index).unwrap();
            if let Some(name) = text(entry.name_raw()).strip_suffix(".class") {
                entry.read_to_end(classes.0.entry(name.to_owned()).or_default()).unwrap();
            }
        }
        classes
    }

    /// A builder of an image that has these for its library.
    pub fn into_builder(self) -> ImageBuilder {
        ImageBuilder::new(Box::new(self), Box::new(Self::default())).unwrap()
    }
}

impl ClassSource for Classes {
    fn read(&mut self, path: &str, _limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        Ok(path.strip_suffix(".class").and_then(|name| self.0.get(name)).cloned().map(Cow::Owned))
    }
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// `java/lang/String.length`.
pub fn name_of(method: Method<'_>) -> String {
    format!("{}.{}", text(method.class().name()), text(method.name()))
}
