//! MIDlets, as a user plays them. Those in `java/` print what they observe, and the `.expected` files beside them have
//! what they should. There is no oracle: `KVM_RECORD=1` replaces those files and the screenshots, and each change must
//! then be checked against the specification.

mod launching;
mod profile;
mod saves;
mod screenshots;
#[cfg(target_os = "linux")]
mod signals;
mod web;
#[cfg(target_os = "linux")]
mod window;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use kvm_suite::{Jdk, Outcome, files, root};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const KVM: &str = env!("CARGO_BIN_EXE_kvm");

fn here() -> PathBuf {
    root().join("tools/kvm/tests/midlets")
}

/// The classes of `java/` and of the benchmark, compiled against what the launcher exports.
static CLASSES: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut sources = files::below(&here().join("java"), "java").unwrap();
    sources.push(root().join("benches/midlets/Scene.java"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("midlets");
    let compile = || {
        let api = folder.join("api.jar");
        kvm_suite::run(Command::new(KVM).arg("--export-api").arg(&api))?;
        Jdk::baseline()?.compile(
            &["-source", "8", "-target", "8", "-bootclasspath", api.to_str().unwrap()],
            &sources,
            &folder,
        )
    };
    files::cached(&folder, &files::digest(&[], &sources).unwrap(), compile).unwrap();
    folder
});

/// A working folder, with the test MIDlets in `test.jar`, and saves in `data`.
struct Phone(TempDir);

impl Phone {
    fn new() -> Self {
        Self::with_resources(&[])
    }

    fn with_resources(resources: &[(&str, Vec<u8>)]) -> Self {
        let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, contents: &[u8]| {
            jar.start_file(name, SimpleFileOptions::default()).unwrap();
            jar.write_all(contents).unwrap();
        };
        add(
            "META-INF/MANIFEST.MF",
            b"MIDlet-Name: Tests\nMIDlet-Vendor: kvm\nMIDlet-1: Facts,,Facts\nWhere: manifest\n",
        );
        for class in files::below(&CLASSES, "class").unwrap() {
            add(&files::relative(&class, &CLASSES), &files::read(&class).unwrap());
        }
        resources.iter().for_each(|(name, contents)| add(name, contents));
        let phone = Self(tempfile::tempdir().unwrap());
        phone.write("test.jar", jar.finish().unwrap().into_inner());
        phone
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        files::write(&self.path(name), contents).unwrap();
    }

    /// `kvm`, with the words of `line`.
    fn kvm(&self, line: &str) -> Command {
        let mut kvm = Command::new(KVM);
        kvm.current_dir(&self.0).env_remove("DISPLAY").args(["--data-dir", "data"]).args(line.split_whitespace());
        kvm
    }

    /// The command that plays the MIDlet `class`, with more `attributes`.
    fn midlet(&self, class: &str, attributes: &str, options: &str) -> Command {
        self.write(
            &format!("{class}.jad"),
            format!("MIDlet-Jar-URL: test.jar\nMIDlet-1: {class},,{class}\n{attributes}"),
        );
        self.kvm(&format!("{class}.jad {options}"))
    }
}

/// The status, and both streams.
fn run(kvm: &mut Command) -> (i32, String, String) {
    let Outcome { status, stdout, stderr } = kvm_suite::run(kvm).unwrap();
    (status, String::from_utf8_lossy(&stdout).replace("\r\n", "\n"), stderr)
}

/// The output of a run that succeeds without a complaint.
#[track_caller]
fn prints(kvm: &mut Command) -> String {
    let (status, stdout, stderr) = run(kvm);
    assert_eq!((status, stderr.as_str()), (0, ""), "{kvm:?}\n{stdout}");
    stdout
}

/// The contents of a file of expected results, which `KVM_RECORD` first replaces with what was `found`.
fn expected(path: &Path, found: &[u8]) -> Vec<u8> {
    if env::var_os("KVM_RECORD").is_some() {
        files::write(path, found).unwrap();
    }
    fs::read(path).unwrap()
}

#[track_caller]
fn assert_expected(class: &str, output: &str) {
    let wanted =
        String::from_utf8(expected(&here().join(format!("java/{class}.expected")), output.as_bytes())).unwrap();
    assert!(output == wanted, "{class} printed\n{output}\nand should have printed\n{wanted}");
}
