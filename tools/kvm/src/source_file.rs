//! `kvm App.java`: compiles with javac, and picks the main class as `java App.java` does.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use kvm_classfile::{ClassFile, Dotted, Text};
use walkdir::WalkDir;

/// Gives the main class, and the class files by their paths. They are kept in memory, so that a program that is
/// killed leaves nothing behind.
pub fn compile(file: &Path, class_path: &OsStr) -> Result<(String, BTreeMap<String, Vec<u8>>)> {
    let source = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let output = tempfile::tempdir().context("cannot make a folder for javac's output")?;
    // javac reads its options from a file whose name follows an `@`.
    let mut input = Path::new(if file.as_os_str().as_encoded_bytes().starts_with(b"@") { "." } else { "" }).join(file);
    // Windows editors write a byte order mark, which javac refuses.
    if let (Some(text), Some(name)) = (source.strip_prefix("\u{feff}".as_bytes()), file.file_name()) {
        input = output.path().join(name);
        fs::write(&input, text).with_context(|| format!("cannot write {}", input.display()))?;
    }
    run_javac(file, &input, class_path, output.path())?;

    let mut classes = Vec::new();
    for entry in WalkDir::new(&output) {
        let entry = entry?;
        if entry.path().extension().is_some_and(|it| it == "class") {
            let class = ClassFile::parse(fs::read(entry.path())?.into());
            classes.push(class.with_context(|| format!("cannot load what javac made of {}", file.display()))?);
        }
    }
    let main_class = main_class(file, &classes).with_context(|| format!("{} declares no class", file.display()))?;
    let files = classes.iter().map(|class| (format!("{}.class", Text(class.name())), class.bytes().to_vec()));
    Ok((Dotted(main_class.name()).to_string(), files.collect()))
}

/// `input` has the text of the user's `file`.
fn run_javac(file: &Path, input: &Path, class_path: &OsStr, output: &Path) -> Result<()> {
    let mut javac = Command::new("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none"]).stdin(Stdio::null());
    // The program's other source files are beside it, or in package folders under the working folder.
    let beside = Path::new(".").join(file.parent().unwrap_or(file));
    let source_path = env::join_paths([&beside, Path::new(".")]).unwrap_or_else(|_| ".".into());
    javac.arg("-sourcepath").arg(source_path).arg("-cp").arg(class_path).arg("-d").arg(output).arg(input);
    let status = javac.status().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!("running {} needs a JDK: there is no javac on the PATH", file.display()),
        _ => anyhow!("cannot run javac: {error}"),
    })?;
    ensure!(status.success(), "javac could not compile {}", file.display());
    Ok(())
}

/// The file's first top-level class that declares `main`. Failing that, the one named after the file may inherit it.
fn main_class<'a>(file: &Path, classes: &'a [ClassFile]) -> Option<&'a ClassFile> {
    let text = |bytes: &[u8]| Text(bytes).to_string();
    let is_top_level_in_file = |class: &&ClassFile| {
        class.source_file().is_some_and(|name| file.ends_with(text(name)))
            && class.inner_classes().all(|inner| inner.name != class.name())
    };
    classes.iter().filter(is_top_level_in_file).min_by_key(|class| {
        let mains = class.methods().filter(|method| method.name() == b"main");
        let lines = mains.filter_map(|method| method.code()).flat_map(|code| code.line_numbers());
        let is_named_after_file = Path::new(&text(class.name())).file_name() == file.file_stem();
        (lines.map(|it| it.line).min().unwrap_or(u16::MAX), !is_named_after_file)
    })
}
