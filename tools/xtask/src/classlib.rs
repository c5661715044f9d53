//! The class library's JAR.
//!
//! The classes that only javac needs are kept as `META-INF/stubs/NAME.stub`: `kvm --export-api` restores them,
//! and nothing else takes them for classes.

use std::path::PathBuf;

use anyhow::Result;
use kvm_suite::{Jdk, files, root};

use crate::jar::CommittedJar;
use crate::tools;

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
    let entries = classes.into_iter().map(|(file, contents)| (entry_name(file), contents));
    jar.write(entries.chain([("META-INF/java-se.txt".into(), files::read(&java_se_table())?)]).collect())
}

fn java_se_table() -> PathBuf {
    folder().join("java-se.txt")
}

/// Asks HotSpot for the kind and the supertypes of each class of Java SE.
pub fn list_java_se() -> Result<()> {
    let mut java = Jdk::oracle()?.java();
    files::write(&java_se_table(), tools::output(java.arg(root().join("tools/xtask/java/ListClasses.java")))?)?;
    build()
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
