//! Links the whole of classlib.jar into an image.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::io::Read;
use std::path::Path;
use std::{env, fs};

use kvm_link::ImageBuilder;
use kvm_platform::{ClassSource, SourceError};

const JAR: &str = "classlib.jar";

#[derive(Clone, Default)]
struct Files(BTreeMap<String, Vec<u8>>);

impl ClassSource for Files {
    fn read(&mut self, path: &str, _limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        Ok(self.0.get(path).cloned().map(Cow::Owned))
    }
}

fn unpack() -> Result<Files, Box<dyn Error>> {
    let mut jar = zip::ZipArchive::new(std::io::Cursor::new(fs::read(JAR)?))?;
    let mut files = Files::default();
    for index in 0..jar.len() {
        let mut entry = jar.by_index(index)?;
        let path = String::from_utf8(entry.name_raw().to_vec())?;
        if !path.starts_with("META-INF/") {
            entry.read_to_end(files.0.entry(path).or_default())?;
        }
    }
    Ok(files)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={JAR}");
    if !cfg!(feature = "image") {
        return Ok(());
    }
    let files = unpack()?;
    let mut builder = ImageBuilder::new(Box::new(files.clone()), Box::new(Files::default()))?;
    let mut resources = Vec::new();
    for (path, contents) in &files.0 {
        match path.strip_suffix(".class") {
            Some(class) => _ = builder.link().load_as(class.as_bytes(), true)?,
            None => resources.push((path.as_bytes(), contents.as_slice())),
        }
    }
    let failures = builder.translate_all();
    if let Some((_, first)) = failures.first() {
        println!("cargo::warning={} methods of the library will throw when called; the first: {first}", failures.len());
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("classlib.rom"), builder.finish(&resources)?)?)
}
