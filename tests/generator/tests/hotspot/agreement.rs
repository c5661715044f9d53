//! Generated methods give the same results as on HotSpot, in each way that kvm can run them.

use std::panic::catch_unwind;
use std::sync::{Arc, Mutex};

use kvm_core::{Builder, Driver, Progress, Vm};
use kvm_generator::METHODS_PER_CLASS;

use super::*;

const FAILURES_SHOWN: usize = 10;

/// Far more than any class uses.
const FUEL: u64 = 10_000_000;

#[derive(Clone, Copy)]
struct Mode {
    name: &'static str,
    configure: fn(Builder) -> Builder,
    /// The fuel between pauses.
    slice: u64,
}

/// The default driver is the sibling-call one where the build has it.
const MODES: [Mode; 4] = [
    Mode { name: "default driver", configure: |builder| builder, slice: FUEL },
    Mode { name: "loop driver", configure: |builder| builder.driver(Driver::Loop), slice: FUEL },
    Mode { name: "stress mode", configure: |builder| builder.stress_gc(true), slice: FUEL },
    Mode { name: "pausing everywhere", configure: |builder| builder, slice: 1 },
];

/// What a new VM prints for one seed.
fn on_kvm(folder: &Path, seed: u32, mode: Mode) -> Result<String> {
    let output = Arc::new(Mutex::new(String::new()));
    let console = output.clone();
    let builder = Vm::builder().console(move |_, bytes| *console.lock().unwrap() += &String::from_utf8_lossy(bytes));
    let mut vm = (mode.configure)(builder.class_path([folder])).build()?;
    let mut main = vm.start_main(&format!("Generated{seed}"), &[])?;
    for _ in 0..FUEL / mode.slice {
        vm.set_fuel(mode.slice);
        if main.resume(&mut vm)? != Progress::OutOfFuel {
            return Ok(output.lock().unwrap().clone());
        }
    }
    bail!("it does not end")
}

fn compare(folder: &Path, seed: u32, expected: &[String], how: Mode) -> Result<()> {
    let mode = how.name;
    let Ok(printed) = catch_unwind(|| on_kvm(folder, seed, how)) else { bail!("Generated{seed}, {mode}: a panic") };
    let printed = printed.with_context(|| format!("Generated{seed}, {mode}"))?;
    let mut lines = printed.lines();
    for wanted in expected {
        let line = lines.next().unwrap_or("nothing");
        ensure!(line == wanted, "{mode}: `{line}`, not `{wanted}`");
    }
    lines.next().map_or(Ok(()), |line| bail!("Generated{seed}, {mode}: `{line}` after the end"))
}

#[test]
fn methods_give_the_results_that_hotspot_gives() -> Result<()> {
    let mut methods = 0;
    in_batches(
        0..100,
        250,
        |seed| kvm_generator::classes(seed).into(),
        |folder, seeds| {
            let lines = on_hotspot(folder, "run", &seeds)?;
            let classes = Vec::from_iter(lines.chunk_by(|a, b| a.split('.').next() == b.split('.').next()));
            ensure!(classes.len() == seeds.len(), "HotSpot ran {} classes for {seeds:?}", classes.len());
            methods += METHODS_PER_CLASS as usize * classes.len();
            let failures = seeds.zip(classes).filter_map(|(seed, expected)| {
                MODES.into_iter().try_for_each(|mode| compare(folder, seed, expected, mode)).err()
            });
            let failures = Vec::from_iter(failures.take(FAILURES_SHOWN).map(|error| format!("{error:#}")));
            ensure!(failures.is_empty(), "kvm differs from HotSpot:\n{}", failures.join("\n"));
            Ok(())
        },
    )?;
    println!("{methods} methods agree, in each of {} modes", MODES.len());
    Ok(())
}
