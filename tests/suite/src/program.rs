//! A test program, its header, and what it is expected to do.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::jdk::{BASELINE, ORACLE};
use crate::{Jdk, Launcher, Outcome, files, micro, root, workloads};

/// The trace of a stack overflow has a thousand lines.
const STDERR_LINES_SHOWN: usize = 30;

/// A Java program with a recorded output.
#[derive(Clone, Debug)]
pub struct Program {
    /// The folder that it shares with the programs that are compiled with it.
    pub area: PathBuf,
    /// The name of its main class.
    pub name: String,
    /// The Java release that it is compiled for.
    pub release: u32,
    /// Whether it uses the preview features of the oracle's release.
    pub uses_preview: bool,
    /// Whether it is compiled with the names of its local variables.
    pub has_local_names: bool,
    /// Whether it is compiled against kvm's library, not the JDK's.
    pub uses_kvm_api: bool,
    /// Whether HotSpot can give its expected output.
    pub runs_on_hotspot: bool,
    /// Whether it is light enough to run with a collection at every allocation.
    pub bears_stress: bool,
    /// The third-party library that it drives.
    pub libraries: Vec<Library>,
    /// Whether its output holds on Unix alone.
    pub needs_unix: bool,
    /// Options for the VM.
    pub flags: Vec<String>,
    /// Whether it does the same from a closed ROM image.
    pub suits_rom: bool,
    /// The keep-rules that its image needs.
    pub keep_rules: Vec<String>,
    /// Arguments for `main`.
    pub arguments: Vec<String>,
    inputs: Vec<String>,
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
    fn check_installed(&self) -> Result<()> {
        ensure!(self.jar.exists(), "needs {}, from Debian's {}", self.jar.display(), self.package);
        Ok(())
    }
}

impl Program {
    /// Every program of the suite, the drivers of libraries, the jobs, and the benchmark workloads.
    pub fn all() -> Result<Vec<Self>> {
        let mut programs = Vec::new();
        let suite = root().join("tests").join("programs");
        for source in files::below(&suite, "java")? {
            if source.ancestors().nth(2) == Some(&suite) {
                programs.push(Self::read(&source)?);
            }
        }
        let [libraries, jobs] = ["libraries", "jobs"].map(|name| root().join("tests").join(name));
        for area in [libraries, jobs, workloads(), micro(), root().join("benches").join("training")] {
            for source in files::below(&area, "java")?.iter().filter(|source| source.parent() == Some(&area)) {
                programs.push(Self { bears_stress: false, ..Self::read(source)? });
            }
        }
        Ok(programs)
    }

    fn read(source: &Path) -> Result<Self> {
        let mut program = Self {
            area: source.parent().context("a program is in a folder")?.to_owned(),
            name: source.file_stem().context("a program has a name")?.to_string_lossy().into_owned(),
            release: BASELINE,
            uses_preview: false,
            has_local_names: false,
            uses_kvm_api: false,
            runs_on_hotspot: true,
            bears_stress: true,
            libraries: Vec::new(),
            needs_unix: false,
            flags: Vec::new(),
            suits_rom: true,
            keep_rules: Vec::new(),
            arguments: Vec::new(),
            inputs: Vec::new(),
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
            "preview" => (self.uses_preview, self.release) = (true, ORACLE),
            "local-names" => self.has_local_names = true,
            "library" => {
                let (package, jar) = value.split_once(' ').context("expected a package and a JAR")?;
                self.libraries
                    .push(Library { package: package.to_owned(), jar: Path::new("/usr/share/java").join(jar) });
            }
            "flags" => self.flags.extend(words),
            "no-rom" => self.suits_rom = false,
            "keep" => self.keep_rules.extend(words),
            "args" => self.arguments.extend(words),
            "input" => self.inputs.extend(words),
            "status" => self.status = value.parse()?,
            "stderr" => self.stderr.push(value.to_owned()),
            "no-stress" => self.bears_stress = false,
            "unix-only" => self.needs_unix = true,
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

    pub(crate) fn input_files(&self) -> impl Iterator<Item = PathBuf> {
        self.inputs.iter().map(|input| self.area.join(input))
    }

    /// Its class path, when its classes are in the folder `classes`.
    pub fn class_path<'a>(&'a self, classes: &'a Path) -> impl Iterator<Item = &'a Path> {
        [classes, &self.area].into_iter().chain(self.libraries.iter().map(|library| library.jar.as_path()))
    }

    /// The file that holds its standard output.
    pub fn expected_file(&self) -> PathBuf {
        self.source().with_extension("expected")
    }

    /// Why this machine cannot run it, if it lacks a newer JDK or a library.
    pub fn obstacle(&self) -> Option<anyhow::Error> {
        let library = self.libraries.iter().try_for_each(Library::check_installed);
        self.jdk().and(library).err()
    }

    /// A JDK that compiles it. javac has the previews of its own release only.
    pub(crate) fn jdk(&self) -> Result<Jdk> {
        if self.uses_preview { Jdk::oracle() } else { Jdk::for_release(self.release) }
    }

    /// Runs it on `vm`, in a folder that holds only its inputs, and checks its exit status and standard error.
    pub fn run(&self, vm: impl Into<Launcher>, classes: &Path) -> Result<Outcome> {
        let Launcher { mut command, path_separator } = vm.into();
        let class_path = Vec::from_iter(self.class_path(classes).map(Path::as_os_str)).join(path_separator.as_ref());
        let scratch = tempfile::tempdir()?;
        for input in &self.inputs {
            files::write(&scratch.path().join(input), files::read(&self.area.join(input))?)?;
        }
        command.current_dir(&scratch).args(&self.flags).arg("-cp").arg(class_path);
        let outcome = crate::run(command.arg(&self.name).args(&self.arguments))?;
        self.check_ending(&outcome).with_context(|| format!("{command:?}"))?;
        Ok(outcome)
    }

    /// Runs it on `vm`, and checks all that it does.
    pub fn check(&self, vm: impl Into<Launcher>, classes: &Path) -> Result<()> {
        self.check_output(&self.run(vm, classes)?.stdout)
    }

    /// Checks the exit status and standard error of a run.
    pub fn check_ending(&self, Outcome { status, stderr, .. }: &Outcome) -> Result<()> {
        let shown = Vec::from_iter(stderr.lines().take(STDERR_LINES_SHOWN)).join("\n");
        ensure!(*status == self.status, "exit status {status}, not {}\n{shown}", self.status);
        ensure!(!self.stderr.is_empty() || stderr.is_empty(), "unexpected standard error\n{shown}");
        let mut rest = stderr.as_str();
        for text in &self.stderr {
            rest = rest.split_once(text.as_str()).with_context(|| format!("standard error lacks `{text}`\n{shown}"))?.1;
        }
        Ok(())
    }

    /// Checks the standard output of a run.
    pub fn check_output(&self, actual: &[u8]) -> Result<()> {
        let expected = files::read(&self.expected_file()).context("`cargo xtask record` writes that file")?;
        ensure!(actual == expected, "{}", first_differences(&expected, actual));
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
