//! Gets kvm in each way that its users do, with no JDK, and runs the README's example with the result.
//!
//! The builds are unoptimised and share a target folder, which keeps them quick.

use std::env;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvm_suite::{files, root};

use crate::tools::{self, Tool, output, run};
use crate::workspace;

const LICENSE: &str = "MIT OR Apache-2.0";

/// Half of what the main thread has on Windows. Unoptimised builds have the largest frames, and no sibling calls.
const STACK_KILOBYTES: u32 = 512;

struct Check {
    /// Outside the workspace.
    scratch: PathBuf,
    /// A git repository of the work tree as it is now.
    repository: PathBuf,
}

pub fn check(verify_each_package: bool) -> Result<()> {
    tools::require(&[Tool { name: "git", packages: "git" }, Tool { name: "tar", packages: "tar" }])?;
    check_descriptions()?;
    let scratch = tempfile::tempdir()?;
    let check = Check { scratch: scratch.path().to_owned(), repository: scratch.path().join("repository") };
    check.hide_jdk()?;
    check.commit_work_tree()?;
    check.depend_by_git().context("a crate that depends on kvm-core and kvm-rom by git")?;
    check.install_by_git().context("cargo install --git")?;
    check.build_from_packages(verify_each_package).context("cargo package --workspace")
}

/// Checks what a registry shows of each crate that is published.
fn check_descriptions() -> Result<()> {
    for file in ["LICENSE-MIT", "LICENSE-APACHE"] {
        ensure!(root().join(file).is_file(), "there is no {file}");
    }
    for package in workspace::packages()?.iter().filter(|package| package.is_published) {
        let (name, readme) = (&package.name, package.folder.join("README.md"));
        ensure!(package.license.as_deref() == Some(LICENSE), "{name} lacks `license.workspace = true`");
        ensure!(package.description.is_some(), "{name} has no description");
        ensure!(
            files::read(&readme)?.starts_with(format!("# {name}\n").as_bytes()),
            "the README of {name} has another title"
        );
    }
    Ok(())
}

fn example(extension: &str) -> PathBuf {
    let name = if extension == "jar" { "mandelbrot" } else { "Mandelbrot" };
    root().join("examples/mandelbrot").join(name).with_extension(extension)
}

fn target_folder() -> PathBuf {
    root().join("target/packaging")
}

impl Check {
    fn url(&self) -> String {
        format!("file://{}", self.repository.display())
    }

    fn hide_jdk(&self) -> Result<()> {
        fs::create_dir(self.scratch.join("no-jdk"))?;
        Ok(["java", "javac", "jar"]
            .iter()
            .try_for_each(|tool| symlink("/bin/false", self.scratch.join("no-jdk").join(tool)))?)
    }

    fn without_jdk(&self, mut command: Command, folder: &Path) -> Result<Command> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([self.scratch.join("no-jdk")].into_iter().chain(env::split_paths(&path)))?;
        command.current_dir(folder).env("PATH", path).env_remove("JAVA_HOME");
        Ok(command)
    }

    fn cargo(&self, folder: &Path) -> Result<Command> {
        let mut cargo = self.without_jdk(tools::cargo(), folder)?;
        cargo.env("CARGO_TARGET_DIR", target_folder()).env("CARGO_INCREMENTAL", "0").arg("--quiet");
        cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        Ok(cargo)
    }

    fn expect_example_from(&self, program: &Path, arguments: &[&Path]) -> Result<()> {
        let mut shell = self.without_jdk(Command::new("sh"), Path::new("/"))?;
        shell.args(["-c", &format!("ulimit -s {STACK_KILOBYTES} && exec \"$@\""), "sh"]);
        let printed = output(shell.arg(program).args(arguments))?;
        let expected = String::from_utf8(files::read(&example("expected"))?)?;
        ensure!(printed == expected.trim_end(), "{} printed\n{printed}", program.display());
        Ok(())
    }

    fn expect_launcher(&self, kvm: &Path) -> Result<()> {
        self.expect_example_from(kvm, &[Path::new("-jar"), &example("jar")])
    }

    fn commit_work_tree(&self) -> Result<()> {
        let git = |folder: &Path, arguments: &[&str]| output(Command::new("git").current_dir(folder).args(arguments));
        let listed = git(root(), &["ls-files", "-z", "--cached", "--others", "--exclude-standard"])?;
        for file in listed.split('\0').filter(|file| root().join(file).is_file()) {
            files::write(&self.repository.join(file), files::read(&root().join(file))?)?;
        }
        git(&self.repository, &["init", "--quiet"])?;
        git(&self.repository, &["add", "--all", "--force"])?;
        let settings = ["-c", "user.name=xtask", "-c", "user.email=", "-c", "commit.gpgsign=false"];
        git(&self.repository, &[&settings[..], &["commit", "--quiet", "--no-verify", "--message=Snapshot"]].concat())?;
        Ok(())
    }

    fn depend_by_git(&self) -> Result<()> {
        let (source, copy) = (root().join("examples/rom"), self.scratch.join("dependant"));
        let mut manifest = fs::read_to_string(source.join("Cargo.toml"))?;
        for folder in ["crates/kvm-core", "tools/kvm-rom"] {
            let by_path = format!("path = \"../../{folder}\"");
            ensure!(manifest.contains(&by_path), "examples/rom does not depend on {folder}");
            manifest = manifest.replace(&by_path, &format!("git = {:?}", self.url()));
        }
        files::write(&copy.join("Cargo.toml"), manifest)?;
        for file in ["build.rs", "src/main.rs", "../mandelbrot/mandelbrot.jar"] {
            files::write(&copy.join(file), files::read(&source.join(file))?)?;
        }
        // The other builds use these versions, so their dependencies are compiled once.
        fs::copy(root().join("Cargo.lock"), copy.join("Cargo.lock"))?;
        run(self.cargo(&copy)?.arg("build"))?;
        self.expect_example_from(&target_folder().join("debug/rom-example"), &[])
    }

    fn install_by_git(&self) -> Result<()> {
        let install = ["install", "--locked", "--debug", "--root", "installed", "--git", &self.url(), "kvm"];
        run(self.cargo(&self.scratch)?.args(install))?;
        self.expect_launcher(&self.scratch.join("installed/bin/kvm"))
    }

    fn build_from_packages(&self, verify_each_package: bool) -> Result<()> {
        let (packages, unpacked) = (target_folder().join("package"), self.scratch.join("unpacked"));
        if packages.exists() {
            fs::remove_dir_all(&packages)?;
        }
        let verify = (!verify_each_package).then_some("--no-verify");
        output(self.cargo(&self.repository)?.args(["package", "--workspace"]).args(verify))?;

        // These take the place of the registry that the packages would be published to.
        let mut patches = String::from("[patch.crates-io]\n");
        for package in files::below(&packages, "crate")?.iter().filter(|file| file.parent() == Some(&packages)) {
            let stem = package.file_stem().unwrap_or_default().to_string_lossy();
            let name =
                stem.strip_suffix(concat!("-", env!("CARGO_PKG_VERSION"))).context("a package of another version")?;
            let folder = unpacked.join(name);
            fs::create_dir_all(&folder)?;
            run(Command::new("tar").arg("-xzf").arg(package).arg("--strip-components=1").current_dir(&folder))?;
            patches += &format!("{name}.path = {name:?}\n");
        }
        files::write(&unpacked.join(".cargo/config.toml"), patches)?;
        let launcher = target_folder().join("debug/kvm");
        if launcher.exists() {
            fs::remove_file(&launcher)?;
        }
        run(self.cargo(&unpacked.join("kvm"))?.arg("build"))?;
        self.expect_launcher(&launcher)
    }
}
