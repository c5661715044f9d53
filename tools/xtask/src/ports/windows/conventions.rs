//! Tests of what is particular to Windows.

use std::sync::Arc;

use anyhow::{Result, ensure};
use kvm_suite::{Jdk, Outcome, files, root};
use libtest_mimic::Trial;

use super::{LINKER, TRIPLE, Wine};

type Check = fn(&Wine) -> Result<()>;

const CHECKS: [(&str, Check); 5] =
    [("kit", kit), ("arguments", arguments), ("paths", paths), ("pipe", pipe), ("console", console)];

pub fn trials(wine: Arc<Wine>) -> Vec<Trial> {
    Vec::from_iter(CHECKS.map(|(name, check)| {
        let wine = wine.clone();
        Trial::test(format!("conventions/{name}/windows"), move || check(&wine).map_err(|it| format!("{it:#}").into()))
    }))
}

/// A class path with drive letters, `;`, backslashes and Unicode, for the programs beside this file.
fn class_path() -> Result<String> {
    let sources = files::below(&root().join("tools/xtask/src/ports/windows"), "java")?;
    let classes = root().join("target/suite/crème brûlée");
    let compile = || {
        // javac cannot name that folder unless the locale is a Unicode one.
        let plain = tempfile::tempdir()?;
        Jdk::baseline()?.compile(&["--release", "17"], &sources, plain.path())?;
        for class in files::below(plain.path(), "class")? {
            files::write(&classes.join(files::relative(&class, plain.path())), files::read(&class)?)?;
        }
        Ok(())
    };
    files::cached(&classes, &files::digest(&[], &sources)?, compile)?;
    Ok(format!(r"C:\absent.jar;Z:{}", classes.to_string_lossy().replace('/', r"\")))
}

fn run(wine: &Wine, words: &[&str]) -> Result<Outcome> {
    let folder = tempfile::tempdir()?;
    kvm_suite::run(wine.tool("wine").current_dir(&folder).arg(&wine.launcher).args(["-cp", &class_path()?]).args(words))
}

/// Runs a shell command, in which `$SHOUT` is a command that runs `Shout` on the port.
fn shout(wine: &Wine, command: &str) -> Result<Outcome> {
    let mut shell = wine.tool("sh");
    shell.env("SHOUT", r#"wine "$KVM" Shout"#).env("KVM", &wine.launcher).env("CLASSPATH", class_path()?);
    kvm_suite::run(shell.args(["-c", command]))
}

fn expect_lines(outcome: &Outcome, lines: &str) -> Result<()> {
    let printed = String::from_utf8_lossy(&outcome.stdout);
    ensure!(outcome.status == 0 && printed == lines.replace('\n', "\r\n"), "{printed}{}", outcome.stderr);
    Ok(())
}

fn kit(wine: &Wine) -> Result<()> {
    let built = crate::ports::build(TRIPLE, LINKER, &["--package=kvm-windows", "--example=self_test"])?;
    let folder = tempfile::tempdir()?;
    let outcome = kvm_suite::run(wine.tool("wine").current_dir(&folder).arg(built.join("examples/self_test.exe")))?;
    ensure!(outcome.status == 0 && outcome.stdout.ends_with(b"checking files\n"), "{outcome:?}");
    Ok(())
}

fn arguments(wine: &Wine) -> Result<()> {
    let outcome = run(wine, &["Conventions", "Ωμέγα 😀", r#"a "b" c\"#, "", "*"])?;
    expect_lines(&outcome, "; \\\nΩμέγα 😀\na \"b\" c\\\n\n*\n")?;
    // The file system takes this name for the other, and the class path must not.
    let outcome = run(wine, &["conventions"])?;
    ensure!(outcome.status == 1 && !outcome.stderr.contains("Conventions"), "{outcome:?}");
    Ok(())
}

fn paths(wine: &Wine) -> Result<()> {
    expect_lines(&run(wine, &["Paths"])?, include_str!("Paths.expected"))
}

fn pipe(wine: &Wine) -> Result<()> {
    expect_lines(&shout(wine, r#"printf 'ωμέγα\r\n' | eval "$SHOUT""#)?, "ΩΜΈΓΑ5\n")
}

/// `script` makes a pseudo-terminal, which Wine presents as a console whose code page is not UTF-8. Wine misses an Enter
/// that comes before the program reads, so it is pressed until the program has ended.
fn console(wine: &Wine) -> Result<()> {
    let typist = r"{ printf ωμέγα; while printf '\r'; do sleep 1; done; }";
    let outcome = shout(wine, &format!(r#"{typist} | script --quiet --return --command "$SHOUT" /dev/null"#))?;
    let screen = String::from_utf8_lossy(&outcome.stdout);
    ensure!(outcome.status == 0 && screen.contains("ΩΜΈΓΑ5"), "{screen:?}{}", outcome.stderr);
    Ok(())
}
