//! `collectors`: the whole program suite under every collector, of which `cargo test` runs a slice.

use anyhow::Result;

use crate::tools;

pub fn test(filters: &[&str]) -> Result<()> {
    let mut cargo = tools::cargo();
    cargo.args(["test", "--package=kvm", "--test=programs", "--"]).args(filters);
    tools::run(cargo.env("KVM_EVERY_COLLECTOR", "1"))
}
