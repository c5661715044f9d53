//! Runs the program in a JAR, and then calls one of its methods.

use kvm_core::{Error, Vm};

const JAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/examples.jar");

fn main() -> Result<(), Error> {
    let mut vm = Vm::builder().class_path([JAR]).build()?;
    let status = vm.run_main("Greeter", &["Ada", "Grace"])?;
    assert_eq!(status, 0);

    let greeting = vm.static_method::<&str, String>("Greeter", "greeting")?;
    assert_eq!(greeting.call(&mut vm, "Rust")?, "Hello, Rust!");

    let Err(Error::Exception(exception)) = greeting.call(&mut vm, "") else { panic!("Greeter takes no empty name") };
    println!("{exception:#}");
    Ok(())
}
