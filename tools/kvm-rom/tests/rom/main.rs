//! The ROMizer, as a library and as a command. Images are judged by running them.

mod command;
#[path = "../image/mod.rs"]
mod image;
mod reflection;
mod repeating;
mod shaking;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use kvm_core::Vm;
use kvm_rom::{Builder, Rom};
use kvm_suite::{Jdk, files};

/// A folder with the classes of `java/`, less `app.Gone`, and a resource.
fn classes() -> Result<PathBuf> {
    let sources = files::below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rom/java"), "java")?;
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rom-classes");
    files::cached(&folder, &files::digest(&[], &sources)?, || {
        Jdk::baseline()?.compile(&["--release", "17"], &sources, &folder)?;
        fs::remove_file(folder.join("app/Gone.class"))?;
        files::write(&folder.join("app/note.txt"), "a resource, café")
    })?;
    Ok(folder)
}

fn builder(main_class: &str) -> Result<Builder> {
    Ok(Builder::new().class_path([classes()?]).main_class(main_class))
}

fn vm(rom: &Rom) -> Result<kvm_core::Builder> {
    Ok(Vm::builder().image(image::of(rom.bytes())?).property("line.separator", "\n"))
}

/// What a program writes to both streams.
fn run(vm: kvm_core::Builder, class: &str, arguments: &[&str]) -> Result<String> {
    let output = Arc::new(Mutex::new(Vec::new()));
    let sink = output.clone();
    vm.console(move |_, bytes| sink.lock().unwrap().extend_from_slice(bytes)).build()?.run_main(class, arguments)?;
    Ok(String::from_utf8(output.lock().unwrap().clone())?)
}

fn contains(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}
