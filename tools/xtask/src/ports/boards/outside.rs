//! Builds and runs the port in `docs/porting.md`, as a crate outside the repository.

use std::fs;

use anyhow::{Context, Result, ensure};
use kvm_suite::{files, root};

use super::Emulator;
use super::firmware::{self, NETDUINO};
use crate::ports::cross;
use crate::tools;

/// The port's own lines, in `src/main.rs`, stay under this.
const LINE_LIMIT: usize = 60;

/// The files on the page: each block of code that follows a line with only a name in backquotes and a colon.
fn listings(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let pieces = Vec::from_iter(page.split("```"));
    let listing = |[text, block]: [_; 2]| {
        let name = str::lines(text).rfind(|line| !line.is_empty())?.strip_prefix('`')?.strip_suffix("`:")?;
        Some((name, str::split_once(block, '\n')?.1))
    };
    Vec::from_iter(pieces.as_chunks().0.iter().copied().filter_map(listing)).into_iter()
}

pub fn check() -> Result<()> {
    let (page, scratch) = (fs::read_to_string(root().join("docs/porting.md"))?, tempfile::tempdir()?);
    let (_, port) = listings(&page).find(|&(name, _)| name == "src/main.rs").context("the page has no src/main.rs")?;
    ensure!(port.lines().count() < LINE_LIMIT, "the port has {} lines", port.lines().count());
    for (name, text) in listings(&page) {
        files::write(&scratch.path().join(name), text.replace("../kvm/", &format!("{}/", root().display())))?;
    }
    fs::copy(firmware::workspace().join("firmware/hello/hello.jar"), scratch.path().join("hello.jar"))?;
    // With the same versions of other crates, what the firmware has built serves here too.
    fs::copy(firmware::workspace().join("Cargo.lock"), scratch.path().join("Cargo.lock"))?;

    let mut cargo = cross::cargo("build", NETDUINO.triple, "core,alloc")?;
    tools::output(cargo.current_dir(&scratch).args(["--quiet", "--release"]))?;
    let elf = files::read(&cross::target_folder().join(NETDUINO.triple).join("release/netduino"))?;
    let outcome = firmware::run(&mut Emulator::new(&NETDUINO, &elf)?.command)?;
    ensure!(
        outcome.status == 0 && outcome.stdout.ends_with(b"checking missing devices\nHello, world\n"),
        "{outcome:?}"
    );
    Ok(())
}
