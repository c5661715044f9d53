//! `kvm App.java`: compiles with javac, and picks the main class as `java App.java` does.

mod outline;

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use kvm_classfile::{ClassFile, Dotted, Text};
use walkdir::WalkDir;

use self::outline::Outline;
use crate::application::Search;
use crate::options::VARIABLES;

/// A program that is kept in memory, so that it leaves nothing behind if it is killed.
pub struct Compiled {
    pub main_class: String,
    /// The class files, by their paths.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The folder that the file's package is in.
    pub root: PathBuf,
}

pub fn compile(file: &Path, class_path: &OsStr, search: &Search) -> Result<Compiled> {
    let source = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let is_script = file.extension().is_none_or(|it| it != "java");
    let text = for_javac(&source, is_script);
    let decoded = String::from_utf8_lossy(text);
    let outline = Outline::of(&decoded);
    let name = file_name(file, &outline, is_script);

    let scratch = tempfile::tempdir().context("cannot make a folder for javac's output")?;
    let output = scratch.path();
    // javac reads its options from a file whose name follows an `@`.
    let mut input = Path::new(if file.as_os_str().as_encoded_bytes().starts_with(b"@") { "." } else { "" }).join(file);
    if text != source || file.file_name() != Some(&name) {
        input = output.join(name);
        fs::write(&input, text).with_context(|| format!("cannot write {}", input.display()))?;
    }
    let beside = Path::new(".").join(file.parent().unwrap_or(file));
    let root = source_root(&beside, &outline.package).unwrap_or_else(|| beside.clone());
    let source_path = env::join_paths([&root, &beside, Path::new(".")]).unwrap_or_else(|_| ".".into());

    let mut javac = javac();
    javac.args(["-encoding", "UTF-8"]).args(release_options(file, search)?);
    // javac would otherwise run the processors and plug-ins of the class path, outside any sandbox.
    javac.arg("-proc:none").arg("-processorpath").arg(output);
    javac.arg("-sourcepath").arg(source_path).arg("-cp").arg(class_path).arg("-d").arg(output).arg(&input);
    let Output { status, stderr, .. } = run(&mut javac, file)?;
    let messages = String::from_utf8_lossy(&stderr).replace(&*input.to_string_lossy(), &file.to_string_lossy());
    // Its notes on what it could warn of are not the program's output, and `java` shows none either.
    if !status.success() || messages.lines().any(|line| !line.starts_with("Note: ")) {
        _ = io::stderr().write_all(messages.as_bytes());
    }
    ensure!(status.success(), "javac could not compile {}", file.display());

    let mut classes = Vec::new();
    for entry in WalkDir::new(output) {
        let entry = entry?;
        if entry.path().extension().is_some_and(|it| it == "class") {
            let mut bytes = fs::read(entry.path())?;
            if search.allows_preview {
                crate::application::clear_preview_mark(&mut bytes);
            }
            let class = ClassFile::parse(bytes.into());
            classes.push(class.with_context(|| format!("cannot load what javac made of {}", file.display()))?);
        }
    }
    let main_class = main_class(&input, &classes).with_context(|| format!("{} declares no class", file.display()))?;
    let files = classes.iter().map(|class| (format!("{}.class", Text(class.name())), class.bytes().to_vec()));
    Ok(Compiled { main_class: Dotted(main_class.name()).to_string(), files: files.collect(), root })
}

/// javac refuses the byte order mark that Windows editors write, and a script's `#!` line.
fn for_javac(source: &[u8], is_script: bool) -> &[u8] {
    let text = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
    let first_line = text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len());
    if is_script && text.starts_with(b"#!") { &text[first_line..] } else { text }
}

/// javac needs a public class to be in a file of its name, and `java` does not.
fn file_name(file: &Path, outline: &Outline<'_>, is_script: bool) -> OsString {
    let own = file.file_name().unwrap_or_default();
    match outline.public_type.filter(|_| !outline.is_compact) {
        Some(name) => format!("{name}.java").into(),
        None if is_script => (own.to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "_") + ".java").into(),
        None => own.into(),
    }
}

/// The folder that `package` is in, if `folder` is that package's.
fn source_root(folder: &Path, package: &[&str]) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok().filter(|_| !package.is_empty())?;
    folder.ancestors().nth(package.len()).filter(|_| folder.ends_with(PathBuf::from_iter(package))).map(PathBuf::from)
}

fn release_options(file: &Path, search: &Search) -> Result<Vec<String>> {
    let release = match search.source_release {
        Some(release) => release.to_string(),
        // javac has previews only for its own release, and must be told which that is.
        None if search.allows_preview => {
            let version = run(javac().arg("-version"), file)?.stdout;
            version
                .into_iter()
                .map(char::from)
                .skip_while(|c| !c.is_ascii_digit())
                .take_while(char::is_ascii_digit)
                .collect()
        }
        None => return Ok(Vec::new()),
    };
    let preview = search.allows_preview.then(|| "--enable-preview".into());
    Ok(["--release".into(), release].into_iter().chain(preview).collect())
}

fn javac() -> Command {
    let mut javac = Command::new("javac");
    javac.arg("-J-XX:TieredStopAtLevel=1").stdin(Stdio::null());
    // Their options are for the program.
    for name in VARIABLES {
        javac.env_remove(name);
    }
    javac
}

fn run(javac: &mut Command, file: &Path) -> Result<Output> {
    javac.output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => anyhow!("running {} needs a JDK: there is no javac on the PATH", file.display()),
        _ => anyhow!("cannot run javac: {error}"),
    })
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
