//! The Windows port, under Wine.

mod conventions;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::Result;
use kvm_suite::{Launcher, Program, files};
use libtest_mimic::Trial;

use super::{PROFILE, Port, build_launcher, cross};
use crate::tools::{self, Tool};

const TRIPLE: &str = "x86_64-pc-windows-gnu";
const LINKER: Tool = Tool { name: "x86_64-w64-mingw32-gcc", packages: "gcc-mingw-w64-x86-64-win32" };
const WINE: Tool = Tool { name: "wine", packages: "wine wine64" };

const SHIM: &str = include_str!("bcryptprimitives.c");

/// Has clippy read what only Windows compiles. It uses the port's profile, so that the two share their build scripts.
pub fn lint() -> Result<()> {
    let mut clippy = cross::cargo("clippy", TRIPLE, "std,panic_abort")?;
    clippy.args(["--quiet", "--profile", PROFILE, "--no-default-features", "--lib", "--bins", "--examples"]);
    clippy.args(["--package=kvm", "--package=kvm-hosted", "--package=kvm-windows"]);
    tools::run(clippy.args(["--", "--deny", "warnings"]))
}

pub struct Wine {
    launcher: PathBuf,
    /// Holds Wine's prefix, and the library that it lacks.
    home: PathBuf,
}

impl Wine {
    pub fn build() -> Result<Self> {
        let launcher = build_launcher(TRIPLE, LINKER, WINE)?.join("kvm.exe");
        let wine = Self { launcher, home: tools::user_cache()?.join("wine") };
        files::cached(&wine.home, SHIM, || {
            files::write(&wine.home.join("shim.c"), SHIM)?;
            let mut gcc = Command::new(LINKER.name);
            tools::run(gcc.current_dir(&wine.home).args(["-shared", "-o", "bcryptprimitives.dll", "shim.c"]))?;
            // Left to the first program, making the prefix would write to that program's standard error.
            tools::run(wine.tool(WINE.name).arg("wineboot").stderr(Stdio::null()))
        })?;
        Ok(wine)
    }

    /// A command in the environment that Wine needs.
    fn tool(&self, name: &str) -> Command {
        let mut wine = Command::new(name);
        wine.env("WINEPREFIX", self.home.join("prefix")).env("WINEPATH", &self.home).env("WINEDEBUG", "-all");
        // No offers to download Mono and Gecko, and Unicode in names and arguments.
        wine.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("LC_ALL", "C.UTF-8");
        wine
    }
}

impl Port for Wine {
    /// Lines end as on the other ports, so that outputs can be compared. A later `-Dline.separator` overrides that.
    fn command(&self, arguments: &[OsString]) -> Result<Command> {
        let mut wine = self.tool(WINE.name);
        wine.arg(&self.launcher).arg("-Dline.separator=\n").args(arguments);
        Ok(wine)
    }

    fn obstacle(&self, program: &Program) -> Option<String> {
        program.needs_unix.then(|| "for Unix only".to_owned())
    }

    fn check(&self, program: &Program, classes: &Path) -> Result<()> {
        let command = self.command(&kvm_suite::RECORDED_REGION.map(OsString::from))?;
        program.check(Launcher { command, path_separator: ";" }, classes)
    }

    fn own_tests(self: Arc<Self>) -> Vec<Trial> {
        conventions::trials(self)
    }
}
