//! A test program, its header, and what it is expected to do.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::jdk::BASELINE;
use crate::{Outcome, files, root, workloads};

/// A Java program with a recorded output.
#[derive(Clone, Debug)]
pub struct Program {
    /// The folder that it shares with the programs that are compiled with it.
    pub area: PathBuf,
    /// The name of its main class.
    pub name: String,
    /// The Java release that it is compiled for.
    pub release: u32,
    /// Whether it is compiled against kvm's library, not the JDK's.
    pub uses_kvm_api: bool,
    /// Whether HotSpot can give its expected output.
    pub runs_on_hotspot: bool,
    /// Whether it is light enough to run with a collection at every allocation.
    pub bears_stress: bool,
    /// The third-party library that it drives.
    pub library: Option<Library>,
    flags: Vec<String>,
    arguments: Vec<String>,
    status: i32,
    stderr: Vec<String>,
}

/// A JAR that a Debian package installs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    package: String,
    pub(crate) jar: PathBuf,
}

impl Library {
    /// Tells what to install if the JAR is missing.
    pub fn check_installed(&self) -> Result<()> {
        ensure!(self.jar.exists(), "needs {}, from Debian's {}", self.jar.display(), self.package);
        Ok(())
    }
}

impl Program {
    /// Every program of the suite, the drivers of libraries, and the benchmark workloads.
    pub fn all() -> Result<Vec<Self>> {
        let mut programs = Vec::new();
        let suite = root().join("tests").join("programs");
        for source in files::below(&suite, "java")? {
            if source.ancestors().nth(2) == Some(&suite) {
                programs.push(Self::read(&source)?);
            }
        }
        for source in
            [files::below(&root().join("tests").join("libraries"), "java")?, files::below(&workloads(), "java")?]
                .concat()
        {
            programs.push(Self { bears_stress: false, ..Self::read(&source)? });
        }
        Ok(programs)
    }

    fn read(source: &Path) -> Result<Self> {
        let mut program = Self {
            area: source.parent().context("a program is in a folder")?.to_owned(),
            name: source.file_stem().context("a program has a name")?.to_string_lossy().into_owned(),
            release: BASELINE,
            uses_kvm_api: false,
            runs_on_hotspot: true,
            bears_stress: true,
            library: None,
            flags: Vec::new(),
            arguments: Vec::new(),
            status: 0,
            stderr: Vec::new(),
        };
        for line in fs::read_to_string(source)?.lines().map_while(|line| line.strip_prefix("// ")) {
            program.apply(line).with_context(|| format!("{}: bad header line `{line}`", source.display()))?;
        }
        Ok(program)
    }

    fn apply(&mut self, header_line: &str) -> Result<()> {
        let (key, value) = header_line.split_once(": ").context("expected `key: value`")?;
        let words = value.split_whitespace().map(str::to_owned);
        match key {
            "release" => self.release = value.parse()?,
            "library" => {
                let (package, jar) = value.split_once(' ').context("expected a package and a JAR")?;
                self.library =
                    Some(Library { package: package.to_owned(), jar: Path::new("/usr/share/java").join(jar) });
            }
            "flags" => self.flags.extend(words),
            "args" => self.arguments.extend(words),
            "status" => self.status = value.parse()?,
            "stderr" => self.stderr.push(value.to_owned()),
            "no-stress" => self.bears_stress = false,
            "no-hotspot" => self.runs_on_hotspot = false,
            "kvm-api" => (self.uses_kvm_api, self.runs_on_hotspot) = (true, false),
            _ => bail!("unknown key; tests/README.md lists them"),
        }
        Ok(())
    }

    /// `area/Name`.
    pub fn title(&self) -> String {
        format!("{}/{}", self.area.file_name().unwrap_or_default().display(), self.name)
    }

    pub(crate) fn source(&self) -> PathBuf {
        self.area.join(format!("{}.java", self.name))
    }

    pub(crate) fn class_path(&self, classes: &Path) -> Result<OsString> {
        let jar = self.library.as_ref().map(|library| library.jar.as_path());
        Ok(env::join_paths([classes, &self.area].into_iter().chain(jar))?)
    }

    /// The file that holds its standard output.
    pub fn expected_file(&self) -> PathBuf {
        self.source().with_extension("expected")
    }

    /// Runs it on `vm`, in an empty folder, and checks its exit status and standard error.
    pub fn run(&self, mut vm: Command, classes: &Path) -> Result<Outcome> {
        let scratch = tempfile::tempdir()?;
        vm.current_dir(&scratch).args(&self.flags).arg("-cp").arg(self.class_path(classes)?);
        let outcome = crate::run(vm.arg(&self.name).args(&self.arguments))?;
        let Outcome { status, stderr, .. } = &outcome;
        ensure!(*status == self.status, "exit status {status}, not {}: {vm:?}\n{stderr}", self.status);
        ensure!(!self.stderr.is_empty() || stderr.is_empty(), "unexpected standard error: {vm:?}\n{stderr}");
        let mut rest = stderr.as_str();
        for text in &self.stderr {
            let found = rest.split_once(text.as_str());
            rest = found.with_context(|| format!("standard error lacks `{text}`: {vm:?}\n{stderr}"))?.1;
        }
        Ok(outcome)
    }

    /// Runs it on `vm`, and checks all that it does.
    pub fn check(&self, vm: Command, classes: &Path) -> Result<()> {
        let expected = files::read(&self.expected_file()).context("`cargo xtask record` writes that file")?;
        let actual = self.run(vm, classes)?.stdout;
        ensure!(actual == expected, "{}", first_differences(&expected, &actual));
        Ok(())
    }
}

fn first_differences(expected: &[u8], actual: &[u8]) -> String {
    let lines = |text: &[u8]| -> Vec<String> {
        text.split_inclusive(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string()).collect()
    };
    let (expected, actual) = (lines(expected), lines(actual));
    let show = |line: Option<&String>| line.map_or("(nothing)", String::as_str).to_owned();
    (0..expected.len().max(actual.len()))
        .filter(|&n| expected.get(n) != actual.get(n))
        .take(8)
        .map(|n| format!("line {}\n  expected {}\n  got      {}\n", n + 1, show(expected.get(n)), show(actual.get(n))))
        .collect()
}
