//! A crate depends only on those in its own row of ARCHITECTURE.md's table, or in an earlier one. Its tests may use any.

use std::path::Path;

use kvm_suite::root;

use super::first_column;
use crate::workspace::Package;

/// The `host` feature of `kvm-core` adds the port for the operating system being built.
const EXCEPTIONS: [(&str, &str); 3] =
    [("kvm-core", "kvm-hosted"), ("kvm-core", "kvm-unix"), ("kvm-core", "kvm-windows")];

/// The crates in these need a row. The rest, which are tests and examples, count as being in the last.
const PRODUCT: [&str; 3] = ["crates", "platforms", "tools"];

/// A row names a crate, its folder, or all in a folder that no other row names.
fn row(rows: &[&str], package: &Package) -> Option<usize> {
    let folder = package.folder.strip_prefix(root()).ok()?;
    let parent = folder.parent()?;
    if !PRODUCT.iter().any(|product| parent == Path::new(product)) {
        return rows.len().checked_sub(1);
    }
    let own = rows.iter().position(|&row| row == package.name || Path::new(row) == folder);
    own.or_else(|| rows.iter().position(|row| Path::new(row) == parent.join("*")))
}

pub fn faults(architecture: &str, packages: &[Package]) -> Vec<String> {
    let (rows, mut faults) = (first_column(architecture, "Crate"), Vec::new());
    for package @ Package { name, .. } in packages {
        let Some(own_row) = row(&rows, package) else {
            faults.push(format!("{name} has no row in the table of crates"));
            continue;
        };
        for other in packages.iter().filter(|other| package.dependencies.contains(&other.name)) {
            if row(&rows, other) > Some(own_row) && !EXCEPTIONS.contains(&(name, &other.name)) {
                faults.push(format!("{name} depends on {}, which comes after it in the table of crates", other.name));
            }
        }
    }
    faults
}

#[test]
fn each_fault_is_found() {
    let package = |folder: &str, dependencies: &[&str]| Package {
        name: folder.rsplit('/').next().unwrap().to_owned(),
        folder: root().join(folder),
        dependencies: dependencies.iter().map(|&name| name.to_owned()).collect(),
        ..Package::default()
    };
    let table =
        "| Crate | Does |\n| --- | --- |\n| **`low`** | Not `high` |\n| `high` | |\n| `tools/*` | |\n\n| `new` |";
    let packages = [
        package("crates/low", &["high", "serde"]),
        package("crates/high", &["low", "suite"]),
        package("crates/new", &[]),
        package("tools/launcher", &["high", "suite"]),
        package("tests/suite", &["low"]),
    ];
    assert_eq!(
        faults(table, &packages),
        [
            "low depends on high, which comes after it in the table of crates",
            "high depends on suite, which comes after it in the table of crates",
            "new has no row in the table of crates",
        ]
    );
}
