//! The `kvm` command, as a user runs it.

mod api;
mod bundles;
mod charsets;
mod collectors;
mod guests;
mod jars;
#[cfg(target_os = "linux")]
mod limits;
mod listings;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod locale;
mod options;
mod resources;
mod serialisation;
mod source_files;
mod start_scripts;
mod time_zones;
mod watching;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use kvm_suite::{Jdk, Outcome, files};
use tempfile::TempDir;

const MAIN: &str = "app/Main.class";
const HELPER: &str = "lib/Helper.class";

/// The classes of the sources in `java/`.
static CLASSES: LazyLock<PathBuf> = LazyLock::new(|| {
    let sources = files::below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command_line/java"), "java").unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("command-line");
    let compile = || Jdk::baseline()?.compile(&["--release", "17"], &sources, &folder);
    files::cached(&folder, &files::digest(&[], &sources).unwrap(), compile).unwrap();
    folder
});

fn class(file: &str) -> Vec<u8> {
    files::read(&CLASSES.join(file)).unwrap()
}

/// A working folder, with the classes in `out`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for file in files::below(&CLASSES, "class").unwrap() {
            let name = files::relative(&file, &CLASSES);
            folder.write(&format!("out/{name}"), class(&name));
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        files::write(&self.path(name), contents).unwrap();
    }

    /// `kvm`, with the words of `line`.
    fn kvm(&self, line: &str) -> Command {
        let mut kvm = Command::new(env!("CARGO_BIN_EXE_kvm"));
        kvm.current_dir(&self.0).env_remove("CLASSPATH").args(line.split_whitespace());
        kvm
    }

    fn run(&self, line: &str) -> Outcome {
        kvm_suite::run(&mut self.kvm(line)).unwrap()
    }

    #[track_caller]
    fn prints(&self, line: &str) -> String {
        prints(&mut self.kvm(line))
    }

    #[track_caller]
    fn refuses(&self, line: &str, naming: &[&str]) {
        refuses(&mut self.kvm(line), naming);
    }
}

/// The output of a run that succeeds, less its last line break.
#[track_caller]
fn prints(kvm: &mut Command) -> String {
    let Outcome { status, stdout, stderr } = kvm_suite::run(kvm).unwrap();
    assert_eq!((status, stderr.as_str()), (0, ""), "{kvm:?}");
    String::from_utf8(stdout).unwrap().trim_end_matches(['\r', '\n']).to_owned()
}

/// Asserts a failure with one line on standard error, which has each text of `naming`.
#[track_caller]
fn refuses(kvm: &mut Command, naming: &[&str]) {
    let Outcome { status, stdout, stderr } = kvm_suite::run(kvm).unwrap();
    assert_eq!((status, stdout.len(), stderr.lines().count()), (1, 0, 1), "{kvm:?}\n{stderr}");
    assert!(stderr.starts_with("kvm: ") && naming.iter().all(|text| stderr.contains(text)), "{kvm:?}\n{stderr}");
}

/// Asserts that `text` has each of `parts`, one after another.
#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?} where it should be in:\n{text}") };
        rest = after;
    }
}
