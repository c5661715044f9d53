//! Makes the image, and links for the memory of the budget.

fn main() -> Result<(), kvm_rom::Error> {
    let builder = kvm_rom::Builder::new().class_path(["hello.jar"]).main_class("Hello");
    builder.traces(kvm_rom::Traces::Methods).build_for_cargo("hello.rom")?;
    println!("cargo::rustc-link-arg=-T{}/budget.x", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tkvm.x");
    println!("cargo::rustc-link-arg=--icf=all");
    println!("cargo::rerun-if-changed=budget.x");
    Ok(())
}
