//! Runs a Java program from the image that build.rs made.

#![forbid(unsafe_code)]

use kvm_core::{Error, Image, Vm, include_image};

const IMAGE: Image = include_image!("app.rom");

fn main() -> Result<(), Error> {
    let status = Vm::builder().image(IMAGE).build()?.run_main("Mandelbrot", &[])?;
    std::process::exit(status)
}
