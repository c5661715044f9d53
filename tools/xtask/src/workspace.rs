//! The repository's crates, as Cargo sees them.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kvm_suite::root;
use serde_json::Value;

use crate::tools;

/// Firmware has a workspace of its own.
const MANIFESTS: [&str; 2] = ["Cargo.toml", "platforms/bare-metal/Cargo.toml"];

#[derive(Default)]
pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    pub is_published: bool,
    pub description: Option<String>,
    pub license: Option<String>,
    /// Those of its code and its build script.
    #[cfg(test)]
    pub dependencies: Vec<String>,
}

/// The members of both workspaces.
pub fn packages() -> Result<Vec<Package>> {
    let mut packages = Vec::new();
    for manifest in MANIFESTS {
        let mut cargo = tools::cargo();
        cargo.args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]).arg(root().join(manifest));
        let metadata: Value = serde_json::from_str(&tools::output(&mut cargo)?)?;
        let members = metadata["packages"].as_array().and_then(|members| members.iter().map(package).collect());
        packages.append(&mut members.context("Cargo's metadata has an unknown form")?);
    }
    Ok(packages)
}

fn package(metadata: &Value) -> Option<Package> {
    let text = |key: &str| metadata[key].as_str().map(str::to_owned);
    Some(Package {
        name: text("name")?,
        folder: PathBuf::from(text("manifest_path")?).parent()?.to_owned(),
        is_published: metadata["publish"].is_null(),
        description: text("description"),
        license: text("license"),
        #[cfg(test)]
        dependencies: (metadata["dependencies"].as_array()?.iter())
            .filter(|dependency| dependency["kind"] != "dev")
            .map(|dependency| dependency["name"].as_str().map(str::to_owned))
            .collect::<Option<_>>()?,
    })
}
