//! Decides whether this build has the sibling-call driver.
//!
//! Rust does not promise that a call in tail position becomes a jump, and a lost one overflows the native stack. So the
//! driver exists only for the targets and profiles on which `cargo xtask sibling-calls` has proved it.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(sibling_calls)");
    let setting = |name| env::var(name).unwrap_or_default();
    let optimised = matches!(setting("OPT_LEVEL").as_str(), "2" | "3");
    let instrumented =
        ["CARGO_CFG_SANITIZE", "CARGO_CFG_FUZZING", "CARGO_CFG_MIRI"].iter().any(|name| env::var_os(name).is_some())
            || ["instrument", "profile-generate"].iter().any(|flag| setting("CARGO_ENCODED_RUSTFLAGS").contains(flag));
    let proved = matches!(setting("CARGO_CFG_TARGET_ARCH").as_str(), "x86_64" | "aarch64")
        && setting("CARGO_CFG_TARGET_POINTER_WIDTH") == "64";
    if optimised && proved && !instrumented {
        println!("cargo::rustc-cfg=sibling_calls");
    }
}
