//! For build scripts: linking the JARs of the library and of profiles into one image.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::Read;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::{env, fs};

use kvm_classfile::ClassFile;
use kvm_link::{ImageBuilder, JAVA_SE_FILE, JAVA_SE_RESOURCE};
use kvm_platform::{ClassSource, SourceError};

#[derive(Clone, Default)]
struct Files(BTreeMap<String, Vec<u8>>);

impl ClassSource for Files {
    fn read(&mut self, path: &str, _limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        Ok(self.0.get(path).cloned().map(Cow::Owned))
    }
}

fn unpack(jar: &[u8], files: &mut Files) -> Result<(), Box<dyn Error>> {
    let mut jar = zip::ZipArchive::new(std::io::Cursor::new(jar))?;
    for index in 0..jar.len() {
        let mut entry = jar.by_index(index)?;
        let path = String::from_utf8(entry.name_raw().to_vec())?;
        if !path.starts_with("META-INF/") || path == JAVA_SE_FILE {
            entry.read_to_end(files.0.entry(path).or_default())?;
        }
    }
    Ok(())
}

/// Writes the image of everything in `jars` to the file `name` in `OUT_DIR`. A method that does not link is an error.
///
/// The outline of each class, for reflection, is the resource whose path is a slash and the class's name.
pub fn write_image(name: &str, jars: &[&[u8]]) -> Result<(), Box<dyn Error>> {
    let mut files = Files::default();
    jars.iter().try_for_each(|jar| unpack(jar, &mut files))?;
    let mut builder = ImageBuilder::new(Box::new(files.clone()), Box::new(Files::default()))?;
    let (mut resources, mut outlines) = (Vec::new(), Vec::new());
    for (path, contents) in &files.0 {
        match path.strip_suffix(".class") {
            Some(class) => {
                builder.link().load_as(class.as_bytes(), true)?;
                // Those are closed to programs.
                if !class.starts_with("java/kvm/") {
                    outlines.push((format!("/{class}"), ClassFile::parse(contents.clone().into())?.outline()?.bytes));
                }
            }
            None if path == JAVA_SE_FILE => resources.push((JAVA_SE_RESOURCE, contents.as_slice())),
            None => resources.push((path.as_bytes(), contents.as_slice())),
        }
    }
    resources.extend(outlines.iter().map(|(path, outline)| (path.as_bytes(), outline.as_slice())));
    builder.translate_all().map_err(|error| error.to_string())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), builder.finish(&resources)?)?)
}
