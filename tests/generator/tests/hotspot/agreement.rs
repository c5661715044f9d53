//! Generated methods give the same results as on HotSpot, in each way that kvm can run them.

use std::panic::catch_unwind;
use std::sync::{Arc, Mutex};

use kvm_core::{Array, Collector, Driver, Progress, Vm};
use kvm_generator::METHODS_PER_CLASS;

use super::*;

const FAILURES_SHOWN: usize = 10;

/// Far more than any class uses.
const FUEL: u64 = 10_000_000;

const COLLECTORS: [Collector; 3] = [Collector::Compact, Collector::Generational, Collector::Incremental];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    /// The sibling-call driver, where the build has it.
    DefaultDriver,
    LoopDriver,
    /// Objects move at every allocation, call and backward branch of generated code.
    Stress,
}

/// The stress mode takes ten times as long as the others, so of later seeds it gets a sample.
fn modes(seed: u32) -> impl Iterator<Item = Mode> {
    let is_sampled = seed < 60 || seed.is_multiple_of(7);
    [Mode::DefaultDriver, Mode::LoopDriver].into_iter().chain(is_sampled.then_some(Mode::Stress))
}

/// What a new VM prints for one seed.
fn on_kvm(folder: &Path, seed: u32, mode: Mode) -> Result<String> {
    let output = Arc::new(Mutex::new(String::new()));
    let console = output.clone();
    let builder = Vm::builder().console(move |_, bytes| *console.lock().unwrap() += &String::from_utf8_lossy(bytes));
    let builder = builder.class_path([folder]).collector(COLLECTORS[seed as usize % COLLECTORS.len()]);
    let driver = if mode == Mode::LoopDriver { Driver::Loop } else { Driver::default() };
    let mut vm = builder.driver(driver).stress_gc(mode == Mode::Stress).build()?;
    let in_generated_call = vm.static_field::<bool>("Support", "inGeneratedCall")?;
    let mut main = vm.start_main(&format!("Generated{seed}"), &[])?;
    let slice = if mode == Mode::Stress { 1 } else { FUEL };
    for _ in 0..FUEL / slice {
        vm.set_fuel(slice);
        if main.resume(&mut vm)? != Progress::OutOfFuel {
            return Ok(output.lock().unwrap().clone());
        }
        if in_generated_call.get(&mut vm)? {
            Array::<i32>::new(&mut vm, 0)?;
        }
    }
    bail!("it does not end")
}

fn compare(folder: &Path, seed: u32, expected: &[String], mode: Mode) -> Result<()> {
    let Ok(printed) = catch_unwind(|| on_kvm(folder, seed, mode)) else { bail!("Generated{seed}, {mode:?}: a panic") };
    let printed = printed.with_context(|| format!("Generated{seed}, {mode:?}"))?;
    let mut lines = printed.lines();
    for wanted in expected {
        let line = lines.next().unwrap_or("nothing");
        ensure!(line == wanted, "{mode:?}: `{line}`, not `{wanted}`");
    }
    lines.next().map_or(Ok(()), |line| bail!("Generated{seed}, {mode:?}: `{line}` after the end"))
}

#[test]
fn methods_give_the_results_that_hotspot_gives() -> Result<()> {
    let (mut methods, mut stressed) = (0, 0);
    in_batches(
        0..100,
        250,
        |seed| kvm_generator::classes(seed).into(),
        |folder, seeds| {
            let lines = on_hotspot(folder, "run", &seeds)?;
            let classes = Vec::from_iter(lines.chunk_by(|a, b| a.split('.').next() == b.split('.').next()));
            ensure!(classes.len() == seeds.len(), "HotSpot ran {} classes for {seeds:?}", classes.len());
            methods += METHODS_PER_CLASS as usize * classes.len();
            stressed +=
                METHODS_PER_CLASS as usize * seeds.clone().flat_map(modes).filter(|&it| it == Mode::Stress).count();
            let failures = seeds.zip(classes).filter_map(|(seed, expected)| {
                modes(seed).try_for_each(|mode| compare(folder, seed, expected, mode)).err()
            });
            let failures = Vec::from_iter(failures.take(FAILURES_SHOWN).map(|error| format!("{error:#}")));
            ensure!(failures.is_empty(), "kvm differs from HotSpot:\n{}", failures.join("\n"));
            Ok(())
        },
    )?;
    println!("{methods} methods agree under both drivers, and {stressed} of them in the stress mode");
    Ok(())
}
