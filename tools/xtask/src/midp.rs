//! The JARs of the MIDP profile and of its samples, and its benchmark.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use kvm_suite::{files, root};
use zip::ZipArchive;

use crate::gate::Repository;
use crate::jar::{CommittedJar, Entries};
use crate::tools;

const LIBRARY: &str = "crates/kvm-classlib/classlib.jar";
const PROFILE: &str = "crates/kvm-midp/midp.jar";
const MANIFEST: &str = "META-INF/MANIFEST.MF";
const SCENE: &str = "MIDlet-1: Scene, , Scene\nFrames: 5000\n";

fn jar(path: PathBuf, sources: &str) -> Result<CommittedJar> {
    let sources = files::below(&root().join(sources), "java")?;
    Ok(CommittedJar {
        task: "midp",
        path,
        sources,
        javac_options: &["-source", "8", "-target", "8", "-g:source,lines"],
    })
}

fn profile() -> Result<CommittedJar> {
    jar(root().join(PROFILE), "crates/kvm-midp/java")
}

fn samples() -> Result<CommittedJar> {
    jar(root().join("examples/midlets/samples.jar"), "examples/midlets")
}

/// Compiles against the classes of `libraries`, with their stubs restored.
fn compile(jar: &CommittedJar, libraries: &[&str]) -> Result<Entries> {
    let classes = tempfile::tempdir()?;
    libraries.iter().try_for_each(|library| unpack(&root().join(library), classes.path()))?;
    jar.compile(Some(classes.path()))
}

fn unpack(library: &Path, folder: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(library)?)?;
    (0..archive.len()).try_for_each(|index| {
        let (mut entry, mut contents) = (archive.by_index(index)?, Vec::new());
        entry.read_to_end(&mut contents)?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace("META-INF/stubs/", "").replace(".stub", ".class");
        files::write(&folder.join(name), contents)
    })
}

fn write_suite(jar: &CommittedJar, manifest: Vec<u8>) -> Result<()> {
    let mut entries = compile(jar, &[LIBRARY, PROFILE])?;
    entries.insert(MANIFEST.into(), manifest);
    jar.write(entries)
}

pub fn build() -> Result<()> {
    let profile = profile()?;
    profile.write(compile(&profile, &[LIBRARY])?)?;
    write_suite(&samples()?, files::read(&root().join("examples/midlets/MANIFEST.MF"))?)
}

pub fn check() -> Result<()> {
    let profile = profile()?;
    profile.check()?;
    samples()?.check()?;
    compile(&profile, &[LIBRARY]).map(drop)
}

pub fn measure_frames() -> Result<()> {
    let scene = jar(root().join("target/scene.jar"), "benches/midlets")?;
    write_suite(&scene, SCENE.into())?;
    tools::run(
        Command::new(Repository::at(root()).build_work_tree()?).args(["--headless", "--fps", "0"]).arg(scene.path),
    )
}
