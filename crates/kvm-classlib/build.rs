//! Links the whole of classlib.jar into an image.

#[path = "src/link.rs"]
mod link;

const JAR: &str = "classlib.jar";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={JAR}");
    if cfg!(feature = "image") { link::write_image("classlib.rom", &[&std::fs::read(JAR)?]) } else { Ok(()) }
}
