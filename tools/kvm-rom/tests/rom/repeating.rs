//! The same input gives the same bytes, which only this version takes.

use std::fs::File;
use std::io::Write;

use anyhow::Result;
use kvm_rom::Builder;
use kvm_suite::files;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{builder, classes, image};

#[test]
fn a_jar_in_any_order_gives_the_bytes_that_a_folder_does() -> Result<()> {
    let (folder, scratch) = (classes()?, tempfile::tempdir()?);
    let mut contents = [files::below(&folder, "class")?, files::below(&folder, "txt")?].concat();
    contents.push(folder.join("digest"));
    let from_folder = builder("app.Main")?.keep("app.*").build()?;
    for name in ["forwards.jar", "backwards.jar"] {
        let mut jar = ZipWriter::new(File::create(scratch.path().join(name))?);
        for file in &contents {
            jar.start_file(files::relative(file, &folder), SimpleFileOptions::default())?;
            jar.write_all(&files::read(file)?)?;
        }
        jar.finish()?;
        contents.reverse();
        let rom =
            Builder::new().class_path([scratch.path().join(name)]).main_class("app.Main").keep("app.*").build()?;
        assert!(rom.bytes() == from_folder.bytes() && rom.report() == from_folder.report(), "{name}");
    }
    Ok(())
}

#[test]
fn an_image_from_another_version_is_refused() -> Result<()> {
    const VERSION: usize = 4;
    let mut bytes = Builder::new().build()?.bytes().to_vec();
    assert!(image::of(&bytes).is_ok());
    bytes[VERSION] ^= 1;
    let error = image::of(&bytes).unwrap_err();
    assert_eq!(error.to_string(), "this image was made by another version of kvm: rebuild it");
    Ok(())
}
