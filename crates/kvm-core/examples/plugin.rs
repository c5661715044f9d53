//! Runs a plug-in that is not trusted: a slice in each frame of the host's, within limits, and for ten frames at most.

use kvm_core::{Error, Progress, Vm};

const JAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/examples.jar");
const FUEL_PER_FRAME: u64 = 100_000;
const MOST_FRAMES: usize = 10;

/// The plug-in's result, unless it is too slow.
fn run_plugin(task: &str) -> Result<Option<i32>, Error> {
    let mut vm = Vm::builder()
        .class_path([JAR])
        .heap_limit(1 << 20)
        .stack_limit(16 << 10)
        .thread_limit(4)
        .class_memory_limit(256 << 10)
        .console(|_, bytes| print!("{}", String::from_utf8_lossy(bytes)))
        .build()?;
    let mut call = vm.static_method::<&str, i32>("Plugin", "run")?.start(&mut vm, task)?;
    for _frame in 0..MOST_FRAMES {
        vm.set_fuel(FUEL_PER_FRAME);
        if let Progress::Done(result) = call.resume(&mut vm)? {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

fn main() -> Result<(), Error> {
    assert_eq!(run_plugin("a report")?, Some(8));
    assert_eq!(run_plugin("spin")?, None);
    assert_eq!(run_plugin("sleep")?, None);
    for task in ["hoard", "snoop"] {
        println!("{task}: {}", run_plugin(task).expect_err("the limits refuse it"));
    }
    Ok(())
}
