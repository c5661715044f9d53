//! The class library's JAR.
//!
//! The classes that only javac needs are kept as `META-INF/stubs/NAME.stub`: `kvm --export-api` restores them,
//! and nothing else takes them for classes.

use std::path::PathBuf;

use anyhow::Result;
use kvm_suite::{files, root};

use crate::jar::CommittedJar;

fn folder() -> PathBuf {
    root().join("crates").join("kvm-classlib")
}

fn jar() -> Result<CommittedJar> {
    Ok(CommittedJar {
        task: "classlib",
        path: folder().join("classlib.jar"),
        sources: [files::below(&folder().join("java"), "java")?, files::below(&folder().join("stubs"), "java")?]
            .concat(),
        javac_options: &["-source", "8", "-target", "8", "-g:source,lines", "-Xmaxerrs", "1000"],
    })
}

pub fn build() -> Result<()> {
    let jar = jar()?;
    let nothing = tempfile::tempdir()?;
    let classes = jar.compile(Some(nothing.path()))?;
    jar.write(classes.into_iter().map(|(file, contents)| (entry_name(file), contents)).collect())
}

pub fn check() -> Result<()> {
    let (jar, nothing) = (jar()?, tempfile::tempdir()?);
    jar.check()?;
    jar.compile(Some(nothing.path())).map(drop)
}

fn entry_name(class_file: String) -> String {
    let class = class_file.trim_end_matches(".class");
    let outermost = class.split_once('$').map_or(class, |(outermost, _)| outermost);
    let is_stub = folder().join("stubs").join(format!("{outermost}.java")).exists();
    if is_stub { format!("META-INF/stubs/{class}.stub") } else { class_file }
}
