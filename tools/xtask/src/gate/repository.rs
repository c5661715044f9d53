//! Picks the base commit, and builds the launcher there and in the work tree.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvm_suite::files;
use tempfile::TempDir;

use crate::tools;

const LAUNCHER_MANIFEST: &str = "tools/kvm/Cargo.toml";

/// What the launcher is built from.
const SOURCES: [&str; 7] =
    ["crates", "platforms/hosted", "platforms/unix", "tools/kvm", "Cargo.toml", "Cargo.lock", ".cargo"];

/// What the work tree is compared with.
#[derive(Clone, Debug, PartialEq)]
pub struct Base {
    pub commit: Option<String>,
    /// Whether a regression fails the gate. One that has landed already would fail every later change, and so does not.
    pub is_binding: bool,
}

pub struct Repository {
    root: PathBuf,
}

impl Repository {
    pub fn at(root: &Path) -> Self {
        Self { root: root.to_owned() }
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        tools::output(Command::new("git").current_dir(&self.root).args(arguments))
    }

    fn commit(&self, name: &str) -> Option<String> {
        self.git(&["rev-parse", "--verify", &format!("{name}^{{commit}}")]).ok()
    }

    /// The commit that `name` stands for. With no name, it is where the work tree left `origin/main`; if the VM has
    /// not changed since, it is the commit before the VM's last change.
    pub fn base(&self, name: Option<&str>) -> Result<Base> {
        let binding = |commit| Base { commit: Some(commit), is_binding: true };
        if let Some(name) = name {
            return self
                .commit(name)
                .with_context(|| format!("{name} is not a commit of this repository"))
                .map(binding);
        }
        let has_launcher = |commit: &String| self.git(&["show", &format!("{commit}:{LAUNCHER_MANIFEST}")]).is_ok();
        let fork = self.git(&["merge-base", "HEAD", "origin/main"]).ok().filter(has_launcher);
        let Some(fork) = fork.or_else(|| self.commit("HEAD")) else {
            return Ok(Base { commit: None, is_binding: false });
        };
        let about_sources = |arguments: &[&str]| self.git(&[arguments, &["--"], &SOURCES].concat());
        if !about_sources(&["diff", "--name-only", &fork])?.is_empty() {
            return Ok(binding(fork));
        }
        let last_change = about_sources(&["rev-list", "-1", "--first-parent", &fork])?;
        Ok(Base { commit: self.commit(&format!("{last_change}^")), is_binding: false })
    }

    /// The lines of `file` in the work tree that it lacks at `base`.
    pub fn new_lines(&self, file: &str, base: Option<&str>) -> Result<Vec<String>> {
        let old = base.and_then(|base| self.git(&["show", &format!("{base}:{file}")]).ok()).unwrap_or_default();
        let new = files::read(&self.root.join(file))?;
        let lines =
            |text: &str| Vec::from_iter(text.trim_start_matches('\u{feff}').lines().map(|it| it.trim().to_owned()));
        let (old, new) = (lines(&old), lines(&String::from_utf8_lossy(&new)));
        Ok(new.into_iter().filter(|line| !old.contains(line)).collect())
    }

    fn folder(&self, name: &str) -> PathBuf {
        self.root.join("target").join("gate").join(name)
    }

    pub fn cargo(&self, command: &str) -> Command {
        let mut cargo = tools::cargo();
        cargo.current_dir(&self.root).args([command, "--target-dir"]).arg(self.root.join("target"));
        cargo
    }

    /// A checkout needs a target folder of its own: Cargo would take the work tree's crates for the checkout's.
    pub fn cargo_in_checkout(&self, command: &str, checkout: &Path) -> Command {
        let mut cargo = tools::cargo();
        cargo.current_dir(checkout).args([command, "--target-dir"]).arg(self.folder("build"));
        cargo
    }

    /// The files of `commit`, dated now so that Cargo builds them, and out of reach of the work tree's `.cargo`.
    pub fn check_out(&self, commit: &str) -> Result<TempDir> {
        let checkout = tempfile::tempdir()?;
        let archive = checkout.path().join("commit.tar");
        self.git(&["archive", "--output", &archive.to_string_lossy(), commit])?;
        tools::run(Command::new("tar").current_dir(&checkout).arg("-xmf").arg(archive))?;
        Ok(checkout)
    }

    pub fn build_work_tree(&self) -> Result<PathBuf> {
        build(self.cargo("build"), &self.root.join("target"))
    }

    /// The same without MIDP, which the workloads do not use, and which takes minutes to optimise.
    pub fn build_work_tree_for_gate(&self) -> Result<PathBuf> {
        build(without_midp(self.cargo("build")), &self.root.join("target"))
    }

    /// Starts the checkouts' target folder as a copy of the work tree's, so that other people's crates are built once.
    fn share_dependencies(&self) -> Result<()> {
        let (built, folder) = (self.root.join("target").join("release"), self.folder("build"));
        if built.exists() && !folder.exists() {
            fs::create_dir_all(&folder)?;
            tools::run(Command::new("cp").arg("-pR").arg(built).arg(folder))?;
        }
        Ok(())
    }

    /// The launcher of `commit`. The last one built is kept.
    pub fn build_commit(&self, commit: &str) -> Result<PathBuf> {
        let (folder, compiler) = (self.folder("base"), tools::output(Command::new("rustc").arg("-vV"))?);
        let flags = std::env::var("RUSTFLAGS").unwrap_or_default();
        files::cached(&folder, &[commit, &compiler, &flags].join("\n"), || {
            let checkout = self.check_out(commit)?;
            ensure!(checkout.path().join(LAUNCHER_MANIFEST).exists(), "it has no launcher");
            self.share_dependencies()?;
            let built = build(without_midp(self.cargo_in_checkout("build", checkout.path())), &self.folder("build"));
            fs::copy(built.context("it does not build")?, folder.join("kvm"))?;
            Ok(())
        })?;
        Ok(folder.join("kvm"))
    }
}

fn without_midp(mut cargo: Command) -> Command {
    cargo.arg("--no-default-features");
    cargo
}

fn build(mut cargo: Command, target_folder: &Path) -> Result<PathBuf> {
    tools::run(cargo.args(["--quiet", "--release", "--package", "kvm"]))?;
    Ok(target_folder.join("release").join(format!("kvm{EXE_SUFFIX}")))
}
