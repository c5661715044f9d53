//! Links for the memory of the budget.

fn main() {
    println!("cargo::rustc-link-arg=-T{}/budget.x", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tkvm.x");
    println!("cargo::rustc-link-arg=--icf=all");
    println!("cargo::rerun-if-changed=budget.x");
}
