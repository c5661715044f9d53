//! For build scripts: linking the JARs of the library and of profiles into one image.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::Read;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::{env, format, fs};

use kvm_link::ImageBuilder;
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
        if !path.starts_with("META-INF/") {
            entry.read_to_end(files.0.entry(path).or_default())?;
        }
    }
    Ok(())
}

/// Writes the image of everything in `jars` to the file `name` in `OUT_DIR`. A method that does not link is an error.
pub fn write_image(name: &str, jars: &[&[u8]]) -> Result<(), Box<dyn Error>> {
    let mut files = Files::default();
    jars.iter().try_for_each(|jar| unpack(jar, &mut files))?;
    let mut builder = ImageBuilder::new(Box::new(files.clone()), Box::new(Files::default()))?;
    let mut resources = Vec::new();
    for (path, contents) in &files.0 {
        match path.strip_suffix(".class") {
            Some(class) => {
                builder.link().load_as(class.as_bytes(), true)?;
                resources.push((format!("/{class}"), contents.as_slice()));
            }
            None => resources.push((path.clone(), contents.as_slice())),
        }
    }
    builder.translate_all().map_err(|error| error.to_string())?;
    let resources = Vec::from_iter(resources.iter().map(|(path, contents)| (path.as_bytes(), *contents)));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), builder.finish(&resources)?)?)
}
