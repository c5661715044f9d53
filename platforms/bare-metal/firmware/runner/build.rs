//! Takes the image from the file that `KVM_IMAGE` names, and chooses the memory map.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let image = env::var("KVM_IMAGE").map_err(|_| "set KVM_IMAGE to an image from kvm-rom, as `xtask run-on` does")?;
    fs::copy(&image, Path::new(&env::var("OUT_DIR")?).join("runner.rom"))?;
    println!("cargo::rerun-if-env-changed=KVM_IMAGE");
    println!("cargo::rerun-if-changed={image}");

    let budget = concat!(env!("CARGO_MANIFEST_DIR"), "/cldc-budget.x");
    println!("cargo::rustc-link-arg=-T{}", if cfg!(feature = "cldc-budget") { budget } else { "board.x" });
    println!("cargo::rustc-link-arg=-Tkvm.x");
    println!("cargo::rustc-link-arg=--icf=all");
    println!("cargo::rerun-if-changed={budget}");
    Ok(())
}
