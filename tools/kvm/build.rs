//! Has the linker put the functions that every run starts with side by side.
//!
//! Linux maps 64 KB of a file around each page that is touched. Scattered through the launcher, those few functions would
//! make most of its code resident. `cargo xtask start-up --order` writes the list.

use std::env;

const ORDER: &str = "start-up.ld";

fn main() {
    println!("cargo::rerun-if-changed={ORDER}");
    let setting = |name| env::var(name).unwrap_or_default();
    // LLD and GNU ld read such a script, and mold and gold refuse it.
    let has_usual_linker = setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("RUSTC_LINKER").is_empty()
        && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if has_usual_linker && setting("PROFILE") == "release" {
        println!("cargo::rustc-link-arg-bins=-T{}/{ORDER}", setting("CARGO_MANIFEST_DIR"));
    }
}
