//! Tests that hold the layers: between crates, and between the folders of a crate.
//!
//! The tables that people read are the rules, so the two cannot drift apart. Each check gives its faults as sentences.

mod crates;
mod folders;
mod tokens;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use kvm_suite::{files, root};

use crate::workspace;

/// The texts of Rust files, by their paths below some folder, with slashes.
type Sources = BTreeMap<String, String>;

fn sources(folder: &Path) -> Result<Sources> {
    let read = |file: &Path| Ok((files::relative(file, folder), String::from_utf8(files::read(file)?)?));
    files::below(folder, "rs")?.iter().map(|file| read(file)).collect()
}

/// What is in backquotes in the first column of the table whose first heading is `heading`.
fn first_column<'a>(text: &'a str, heading: &str) -> Vec<&'a str> {
    let first_cell = |line: &'a str| line.trim_start_matches("//! ").strip_prefix('|')?.split('|').next();
    let rows = text.lines().map(first_cell).skip_while(|cell| cell.map(str::trim) != Some(heading));
    rows.map_while(|cell| cell).flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn crates_depend_only_on_earlier_rows_of_the_architecture() -> Result<()> {
    let architecture = String::from_utf8(files::read(&root().join("ARCHITECTURE.md"))?)?;
    assert_none(&crates::faults(&architecture, &workspace::packages()?));
    Ok(())
}

#[test]
fn folders_keep_to_the_tables_of_their_crates() -> Result<()> {
    let (mut faults, mut checked) = (Vec::new(), Vec::new());
    for package in workspace::packages()?.iter().filter(|package| package.folder.join("src/lib.rs").exists()) {
        if let Some(found) = folders::faults(&sources(&package.folder.join("src"))?) {
            faults.extend(found.iter().map(|fault| format!("{}: {fault}", package.name)));
            checked.push(package.name.clone());
        }
    }
    assert!(checked.contains(&"kvm-interp".to_owned()), "the lib.rs of kvm-interp has no table of folders");
    assert_none(&faults);
    Ok(())
}

/// Options and features choose, so that a PC can test what a board runs.
#[test]
fn the_lack_of_an_operating_system_chooses_no_policy() -> Result<()> {
    assert_none(&tests_for_bare_metal(&sources(&root().join("crates"))?));
    Ok(())
}

fn tests_for_bare_metal(sources: &Sources) -> Vec<String> {
    let asks = |text: &str| String::from_iter(text.split_whitespace()).contains(r#"target_os="none""#);
    sources.iter().filter(|(_, text)| asks(text)).map(|(path, _)| format!("{path} asks for `target_os`")).collect()
}

#[test]
fn a_test_for_bare_metal_is_found() {
    let files = [("a.rs", r#"const SMALL: bool = cfg!(target_os = "none");"#), ("b.rs", "#[cfg(unix)] mod c;")];
    let sources = files.map(|(path, text)| (path.to_owned(), text.to_owned())).into();
    assert_eq!(tests_for_bare_metal(&sources), ["a.rs asks for `target_os`"]);
}
