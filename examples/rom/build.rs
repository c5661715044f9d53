//! Links the program and the part of the class library that it reaches.

fn main() -> Result<(), kvm_rom::Error> {
    let image = kvm_rom::Builder::new().class_path(["../mandelbrot/mandelbrot.jar"]).main_class("Mandelbrot");
    image.build_for_cargo("app.rom")?;
    Ok(())
}
