//! The rules for a crate whose lib.rs has a table of folders, the lowest first.
//!
//! - Each folder or file beside lib.rs is in the table.
//! - It imports only from those before it. A name that lib.rs re-exports counts as being where it is defined.
//! - The methods of its types are in it. Another folder may implement for them only a trait that names something of its own.
//! - Its `mod.rs` opens with a comment that says what it must not know.

use std::collections::{BTreeMap, BTreeSet};

use super::tokens::{Impl, Outline};
use super::{Sources, first_column};

struct File<'a> {
    path: &'a str,
    /// The module at the root that it is part of.
    folder: &'a str,
    outline: Outline,
}

impl<'a> File<'a> {
    fn new(path: &'a str, text: &str) -> Self {
        let module = path.trim_end_matches(".rs").trim_end_matches("/mod");
        let folder = module.split('/').next().unwrap_or(module);
        Self { path, folder, outline: Outline::of(text, module.split('/').count()) }
    }
}

/// `None` if the crate has no table.
pub fn faults(sources: &Sources) -> Option<Vec<String>> {
    let table =
        Vec::from_iter(first_column(&sources["lib.rs"], "Folder").iter().map(|name| name.trim_end_matches(".rs")));
    if table.is_empty() {
        return None;
    }
    let files = sources.iter().filter(|(path, _)| *path != "lib.rs").map(|(path, text)| File::new(path, text));
    let files = Vec::from_iter(files);
    let root = Outline::of(&sources["lib.rs"], 0);
    let faults = [gaps(&table, &files), imports(&table, &root, &files), stray_impls(&files), openings(&table, sources)];
    Some(faults.concat())
}

fn gaps(table: &[&str], files: &[File<'_>]) -> Vec<String> {
    let present = BTreeSet::from_iter(files.iter().map(|file| file.folder));
    let listed = BTreeSet::from_iter(table.iter().copied());
    let unlisted = present.difference(&listed).map(|name| format!("`{name}` is not in the table of lib.rs"));
    unlisted.chain(listed.difference(&present).map(|name| format!("there is no `{name}`"))).collect()
}

fn imports(table: &[&str], root: &Outline, files: &[File<'_>]) -> Vec<String> {
    let row = |folder: &str| table.iter().position(|&listed| listed == folder);
    let mut faults = Vec::new();
    for File { path, folder, outline } in files.iter().filter(|file| row(file.folder).is_some()) {
        for name in &outline.from_root {
            let exporter = root.uses.iter().find(|(_, names)| names.contains(name)).map(|(first, _)| first);
            let home = exporter.filter(|_| row(name).is_none()).unwrap_or(name);
            if row(home) > row(folder) {
                faults.push(format!("{path} imports from `{home}`, which comes after `{folder}` in the table"));
            } else if name == "*" || root.types.contains(name) {
                faults.push(format!("{path} imports `{name}` from lib.rs, which comes after every folder"));
            }
        }
    }
    faults
}

fn stray_impls(files: &[File<'_>]) -> Vec<String> {
    let mut homes = BTreeMap::<&String, BTreeSet<&str>>::new();
    for file in files {
        file.outline.types.iter().for_each(|name| _ = homes.entry(name).or_default().insert(file.folder));
    }
    let mut faults = Vec::new();
    for File { path, folder, outline } in files {
        let is_own = |name: &String| homes.get(name).is_some_and(|folders| folders.contains(folder));
        for Impl { target, of_trait } in &outline.impls {
            if homes.contains_key(target) && !is_own(target) && !of_trait.iter().any(is_own) {
                faults.push(format!("{path} has an `impl` of `{target}`, which belongs to another folder"));
            }
        }
    }
    faults
}

fn openings(table: &[&str], sources: &Sources) -> Vec<String> {
    let is_complete = |text: &str| {
        String::from_iter(text.lines().map_while(|line| line.strip_prefix("//!"))).contains("must not know")
    };
    let paths = table.iter().map(|folder| format!("{folder}/mod.rs"));
    let lacking = paths.filter(|path| sources.get(path).is_some_and(|text| !is_complete(text)));
    lacking.map(|path| format!("{path} does not open with what it must not know")).collect()
}

#[cfg(test)]
mod tests {
    const OPENING: &str = "//! It must not\n//! know much.\n";

    /// The faults of a sound crate once `text` is its file `path`.
    fn faults_with(path: &str, text: &str) -> Vec<String> {
        let table = "//! | Folder | Holds |\n//! | --- | --- |\n//! | `low` | |\n//! | `high` | |\n";
        let sources = [
            ("lib.rs", format!("{table}pub use high::{{Machine}}; struct Top;")),
            ("low/mod.rs", format!("{OPENING}pub struct Stack<T>(T);")),
            ("high/mod.rs", format!("{OPENING}use crate::low::Stack; pub struct Machine; trait Roots {{}}")),
            (path, text.to_owned()),
        ];
        super::faults(&sources.into_iter().map(|(path, text)| (path.to_owned(), text)).collect()).unwrap()
    }

    #[test]
    fn an_import_from_a_later_folder_is_found_however_it_is_spelt() {
        for text in [
            "use crate::high::Machine;",
            "use crate::{low::Stack, high};",
            "use crate::Machine;",
            "use super::super::high::Machine;",
            "use super::{super::high, Stack};",
            "mod tests { use super::super::super::Machine; }",
            "fn f() { crate::high::run(); }",
            "macro_rules! m { () => { $crate::high::run() } }",
        ] {
            let fault = "low/a.rs imports from `high`, which comes after `low` in the table";
            assert_eq!(faults_with("low/a.rs", text), [fault], "{text}");
        }
    }

    #[test]
    fn each_other_fault_is_found() {
        let stray = "high/a.rs has an `impl` of `Stack`, which belongs to another folder";
        for (path, text, fault) in [
            ("new/mod.rs", OPENING, "`new` is not in the table of lib.rs"),
            ("helpers.rs", "", "`helpers` is not in the table of lib.rs"),
            ("low/a.rs", "use crate::*;", "low/a.rs imports `*` from lib.rs, which comes after every folder"),
            ("low/a.rs", "use crate::Top;", "low/a.rs imports `Top` from lib.rs, which comes after every folder"),
            ("high/a.rs", "impl<T: Fn() -> Machine> crate::low::Stack<T> {}", stray),
            ("high/a.rs", "#[cfg(test)] impl Drop for Stack<u8> {}", stray),
            ("low/mod.rs", "//! Stacks.", "low/mod.rs does not open with what it must not know"),
        ] {
            assert_eq!(faults_with(path, text), [fault], "{text}");
        }
    }

    #[test]
    fn what_keeps_to_the_rules_passes() {
        for (path, text) in [
            ("low/a.rs", "/// See [it](crate::high::Machine).\npub(crate) fn f() -> &'static str { \"crate::high\" }"),
            ("low/a.rs", "use super::high; mod tests { use super::super::high; }"),
            ("high/a.rs", "impl Roots for Stack<u8> {} impl From<Machine> for Stack<u8> {}"),
            ("high/a.rs", "fn f() -> impl Into<Stack<u8>> {}"),
        ] {
            assert_eq!(faults_with(path, text), [""; 0], "{text}");
        }
    }
}
