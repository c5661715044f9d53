//! Links the class library and midp.jar into one image.

const JAR: &str = "midp.jar";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={JAR}");
    kvm_classlib::link::write_image("midp.rom", &[kvm_classlib::JAR, &std::fs::read(JAR)?])
}
