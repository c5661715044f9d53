//! Replaces a plug-in's JAR in a running VM, which keeps the rest of its state and unloads the old classes.

use std::error::Error;
use std::fs;

use kvm_core::Vm;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");

fn main() -> Result<(), Box<dyn Error>> {
    let flat = fs::read(format!("{FOLDER}/tariffs/flat.jar"))?;
    let tiered = fs::read(format!("{FOLDER}/tariffs/tiered.jar"))?;

    let mut vm = Vm::builder().class_path([format!("{FOLDER}/examples.jar")]).class_memory_limit(256 << 10).build()?;
    let install = vm.static_method::<&[u8], ()>("Till", "install")?;
    let sell = vm.static_method::<i32, i32>("Till", "sell")?;

    install.call(&mut vm, &flat)?;
    assert_eq!(sell.call(&mut vm, 30)?, 300);
    install.call(&mut vm, &tiered)?;
    assert_eq!(sell.call(&mut vm, 30)?, 200);

    let refusal = install.call(&mut vm, b"not a JAR").expect_err("it has no plug-in");
    println!("a bad update leaves the old one: {refusal}");
    assert_eq!(sell.call(&mut vm, 30)?, 200);

    // These would not all fit in the class memory.
    for _ in 0..200 {
        install.call(&mut vm, &tiered)?;
        sell.call(&mut vm, 1)?;
    }
    assert_eq!(vm.static_field::<i32>("Till", "takings")?.get(&mut vm)?, 2700);
    Ok(())
}
