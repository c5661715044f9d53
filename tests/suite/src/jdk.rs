//! The JDKs on this machine, and how to call their tools.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The oldest JDK that compiles everything but the programs that ask for a newer one.
pub(crate) const BASELINE: u32 = 17;

/// The release of HotSpot whose behaviour kvm follows.
pub(crate) const ORACLE: u32 = 25;

/// These make a JVM that runs briefly start sooner.
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// An installed Java Development Kit.
#[derive(Clone, Debug)]
pub struct Jdk {
    home: PathBuf,
    pub(crate) release: u32,
    warnings_are_errors: bool,
}

impl Jdk {
    /// The first JDK that compiles for Java 17.
    pub fn baseline() -> Result<Self> {
        Self::for_release(BASELINE)
    }

    /// The first JDK that compiles for Java `release`.
    pub fn for_release(release: u32) -> Result<Self> {
        let needed = release.max(BASELINE);
        let found = Self::installed().find(|jdk| jdk.release >= needed);
        found.with_context(|| format!("needs JDK {needed} or later: install one, or set JAVA_HOME"))
    }

    /// The JDK that expected output is recorded from.
    pub fn oracle() -> Result<Self> {
        let found = Self::installed().find(|jdk| jdk.release == ORACLE);
        found.with_context(|| format!("output is recorded from JDK {ORACLE}: install it, or set JAVA_HOME"))
    }

    /// `JAVA_HOME`, then those on the `PATH`, then those where Linux distributions put them.
    fn installed() -> impl Iterator<Item = Self> {
        let search_path = env::var_os("PATH").unwrap_or_default();
        let on_path: Vec<_> = env::split_paths(&search_path)
            .filter_map(|folder| folder.join(format!("javac{EXE_SUFFIX}")).canonicalize().ok())
            .filter_map(|javac| javac.ancestors().nth(2).map(Path::to_owned))
            .collect();
        let packaged = fs::read_dir("/usr/lib/jvm").into_iter().flatten().flatten().map(|entry| entry.path());
        env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(on_path).chain(packaged).filter_map(Self::at)
    }

    fn at(home: PathBuf) -> Option<Self> {
        let facts = fs::read_to_string(home.join("release")).ok()?;
        let version = facts.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
        let release = version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        // Each JDK adds warnings, so only the baseline's can be errors.
        let jdk = Self { home, release, warnings_are_errors: release == BASELINE };
        jdk.tool("javac").exists().then_some(jdk)
    }

    pub(crate) fn allow_warnings(&mut self) {
        self.warnings_are_errors = false;
    }

    /// The folder of `javac` and `java`.
    pub fn tools_folder(&self) -> PathBuf {
        self.home.join("bin")
    }

    fn tool(&self, name: &str) -> PathBuf {
        self.tools_folder().join(format!("{name}{EXE_SUFFIX}"))
    }

    /// `java`, set up so that its output depends on neither the machine nor the compiler's optimisations.
    pub fn java(&self) -> Command {
        let mut java = Command::new(self.tool("java"));
        java.args(QUICK_START);
        java.arg("-XX:-OmitStackTraceInFastThrow");
        java.args(["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]);
        java.args(crate::RECORDED_REGION);
        java
    }

    /// Compiles `sources` into `output`, and gives javac's messages as the error if it fails.
    pub fn compile(&self, options: &[impl AsRef<OsStr>], sources: &[PathBuf], output: &Path) -> Result<()> {
        let mut javac = Command::new(self.tool("javac"));
        javac.args(QUICK_START.map(|flag| format!("-J{flag}"))).env_remove("CLASSPATH").current_dir(output);
        javac.args(["-encoding", "UTF-8", "-proc:none", "-Xlint:all,-options,-serial"]);
        if self.warnings_are_errors {
            javac.arg("-Werror");
        }
        let done = javac.args(options).arg("-d").arg(output).args(sources).output().context("cannot run javac")?;
        ensure!(done.status.success(), "javac failed:\n{}", String::from_utf8_lossy(&done.stderr));
        Ok(())
    }
}
