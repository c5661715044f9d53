//! Java programs that talk to what is outside the VM: peers on the loopback interface, pipes and pseudo-terminals.
//! They watch the process through `/proc`. `tests/programs/connections` has what a program can check by itself.

#![cfg(target_os = "linux")]

mod devices;
mod endings;
mod sockets;
#[cfg(feature = "tls")]
mod tls;

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use kvm_suite::{Jdk, files};
use tempfile::TempDir;

const KVM: &str = env!("CARGO_BIN_EXE_kvm");

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// The classes of the sources in `java/`.
static CLASSES: LazyLock<PathBuf> = LazyLock::new(|| {
    let sources = files::below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/io/java"), "java").unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("io");
    let compile = || {
        kvm_suite::run(Command::new(KVM).current_dir(&folder).args(["--export-api", "api.jar"]))?;
        Jdk::baseline()?.compile(&["--release", "17", "-cp", "api.jar"], &sources, &folder)
    };
    files::cached(&folder, &files::digest(&[], &sources).unwrap(), compile).unwrap();
    folder
});

/// A running program, in a working folder of its own.
struct Running {
    child: Child,
    lines: Receiver<String>,
    folder: TempDir,
}

impl Running {
    fn start(words: &str) -> Self {
        Self::start_with(":", words, Stdio::piped())
    }

    /// `prelude` is a shell command that sets the limits of the process.
    fn start_with(prelude: &str, words: &str, input: impl Into<Stdio>) -> Self {
        let (folder, (output, writer)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("{prelude}; exec \"$@\""), "sh", KVM, "-cp"]).arg(&*CLASSES);
        shell.args(words.split(' ')).current_dir(&folder);
        let child = shell.stdin(input).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Self { child, lines, folder }
    }

    /// The next line of standard output or standard error.
    #[track_caller]
    fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the program prints another line")
    }

    fn type_in(&mut self, text: impl AsRef<[u8]>) {
        self.child.stdin.as_ref().unwrap().write_all(text.as_ref()).unwrap();
    }

    /// Asserts that the program prints `lines` and nothing more, and succeeds.
    #[track_caller]
    fn ends_with(&mut self, lines: &[&str]) {
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok())), lines);
        eventually("the program ends", || self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
    }

    /// What is in a folder of `/proc/PID`.
    fn entries(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(format!("/proc/{}/{folder}", self.child.id())).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    /// Asserts that a time comes when every thread of the process sleeps, and does not wake to poll.
    #[track_caller]
    fn comes_to_rest(&self) {
        let statuses =
            || Vec::from_iter(self.entries("task").iter().map(|it| fs::read_to_string(it.join("status")).ok()));
        eventually("the process rests", || {
            let before = statuses();
            thread::sleep(Duration::from_millis(200));
            before == statuses() && before.iter().flatten().all(|status| status.contains("S (sleeping)"))
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
