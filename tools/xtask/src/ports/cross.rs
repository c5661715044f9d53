//! Cargo for another target, whether or not rustup has that target's standard library.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use kvm_suite::{files, root};

use crate::tools;

/// All cross builds share this folder, and so the build scripts and what they depend on.
pub fn target_folder() -> PathBuf {
    root().join("target").join("cross")
}

/// `cargo VERB --target TRIPLE`. Where the target is not installed, it builds `std_crates`, such as `core,alloc`.
pub fn cargo(verb: &str, triple: &str, std_crates: &str) -> Result<Command> {
    let mut cargo = tools::cargo();
    cargo.args([verb, "--target", triple, "--target-dir"]).arg(target_folder());
    let sysroot = PathBuf::from(tools::output(Command::new("rustc").args(["--print", "sysroot"]))?);
    if !sysroot.join("lib/rustlib").join(triple).exists() {
        if !sysroot.join("lib/rustlib/src").exists() {
            if !cfg!(unix) || !tools::is_on_path("micromamba") {
                bail!("missing Rust's standard library for {triple}: rustup target add {triple}");
            }
            let prefix = sysroot_with_sources(&sysroot)?;
            // Clippy takes the second.
            cargo.env("RUSTC", prefix.join("rustc")).env("SYSROOT", prefix);
        }
        // This admits unstable features in our code too, which the builds for the host keep out.
        cargo.env("RUSTC_BOOTSTRAP", "1").arg(format!("-Zbuild-std={std_crates}"));
    }
    Ok(cargo)
}

/// A sysroot that also has conda-forge's copy of the standard library's sources, and a `rustc` that uses it. The toolchain
/// is not touched.
fn sysroot_with_sources(sysroot: &Path) -> Result<PathBuf> {
    const WRAPPER: &str = "#!/bin/sh\nexec \"${0%/*}/toolchain/bin/rustc\" --sysroot \"${0%/*}\" \"$@\"\n";

    let facts = tools::output(Command::new("rustc").arg("-vV"))?;
    let fact = |key| facts.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
    let (release, host) = (fact("release: "), Path::new("lib/rustlib").join(fact("host: ")));
    let prefix = tools::user_cache()?.join(format!("rust-{release}"));
    files::cached(&prefix, &sysroot.to_string_lossy(), || {
        // micromamba refuses a folder that it did not make.
        std::fs::remove_dir(&prefix)?;
        let mut micromamba = Command::new("micromamba");
        micromamba.args(["create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge", "--prefix"]);
        tools::run(micromamba.arg(&prefix).arg(format!("rust-src={release}")))?;
        tools::run(Command::new("ln").arg("-s").arg(sysroot).arg(prefix.join("toolchain")))?;
        tools::run(Command::new("ln").arg("-s").arg(sysroot.join(&host)).arg(prefix.join(&host)))?;
        files::write(&prefix.join("rustc"), WRAPPER)?;
        tools::run(Command::new("chmod").arg("+x").arg(prefix.join("rustc")))
    })?;
    Ok(prefix)
}
