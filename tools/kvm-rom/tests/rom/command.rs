//! The `kvm-rom` command.

use std::fs;
use std::process::Command;

use anyhow::Result;
use kvm_rom::Traces;
use kvm_suite::Outcome;

use crate::{builder, classes};

fn kvm_rom(folder: &tempfile::TempDir, line: &str) -> Result<Outcome> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kvm-rom"));
    kvm_suite::run(command.current_dir(folder).arg("-cp").arg(classes()?).args(line.split(' ')))
}

#[test]
fn it_writes_what_the_library_gives() -> Result<()> {
    let folder = tempfile::tempdir()?;
    // As an editor on Windows saves it.
    fs::write(folder.path().join("rules"), "\u{feff}# For Class.forName\r\n\r\n  app.Plugin \r\n")?;
    let outcome = kvm_rom(&folder, "--main app.Main --keep-file rules --traces=methods -o app.rom --report -")?;
    let rom = builder("app.Main")?.keep("app.Plugin").traces(Traces::Methods).build()?;
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    assert!(fs::read(folder.path().join("app.rom"))? == rom.bytes() && outcome.stdout == rom.report().as_bytes());
    Ok(())
}

#[test]
fn it_warns_of_what_an_omission_breaks() -> Result<()> {
    let outcome = kvm_rom(&tempfile::tempdir()?, "--main app.Main --omit app.Square -o app.rom")?;
    assert!(
        outcome.status == 0 && outcome.stderr.starts_with("kvm-rom: warning: app.Square is omitted"),
        "{outcome:?}"
    );
    Ok(())
}

#[test]
fn a_failure_is_explained_and_writes_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (line, message) in [
        ("--main app.Broken -o app.rom", "needed by app.Broken#report()V"),
        ("--main app.Main", "nothing to write"),
        ("-o app.rom --main", "--main needs a value"),
        ("-o app.rom --shake", "unknown option --shake"),
        ("-o app.rom --loadable=no", "--loadable takes no value"),
        ("-o app.rom --traces all", "lines, methods or classes"),
        ("-o absent/app.rom", "cannot write absent/app.rom"),
    ] {
        let outcome = kvm_rom(&folder, line)?;
        assert!(outcome.status == 1 && outcome.stderr.contains(message), "{line}: {outcome:?}");
    }
    assert_eq!(fs::read_dir(&folder)?.count(), 0);
    Ok(())
}
