//! The whole VM: loading, verifying, translating and running, on a budget.

use std::time::Duration;

use kvm_core::platform::{Console, ConsoleClosed, Platform};
use kvm_core::{Collector, Driver, Error, Progress, Vm};

use crate::bundle::Bundle;

const SLICES: usize = 40;
const FUEL_FOR_A_SLICE: u64 = 1500;

/// A machine with no files, network or input, so that a program reaches nothing.
struct Sealed;

impl Platform for Sealed {
    fn write_console(&mut self, _: Console, _: &[u8]) -> Result<(), ConsoleClosed> {
        Ok(())
    }

    fn now(&mut self) -> Duration {
        Duration::ZERO
    }

    fn idle(&mut self, _: Option<Duration>) {}
}

/// Runs the first class of a bundle. The length of the input chooses among the ways to run.
pub fn run(input: &[u8]) {
    let bundle = Bundle::new(input);
    let Some(main) = bundle.names().into_iter().next() else { return };
    let mut builder = Vm::builder().platform(Sealed).virtual_clock().class_source(bundle);
    builder = builder.heap_limit(128 << 10).stack_limit(16 << 10).thread_limit(200).class_memory_limit(1 << 20);
    if input.len().is_multiple_of(2) {
        builder = builder.driver(Driver::Loop);
    }
    builder = builder.collector([Collector::Compact, Collector::Generational, Collector::Incremental][input.len() % 3]);
    let is_stressed = input.len().is_multiple_of(7);
    let mut vm = builder.stress_gc(is_stressed).build().expect("the settings are good");
    let Ok(mut call) = vm.start_main(&main, &[]) else { return };
    for _ in 0..if is_stressed { SLICES / 20 } else { SLICES } {
        vm.set_fuel(FUEL_FOR_A_SLICE);
        match call.resume(&mut vm) {
            Ok(Progress::OutOfFuel) => vm.collect_garbage(),
            Ok(Progress::Idle(timeout)) => vm.wait(timeout),
            ending => {
                assert!(!matches!(ending, Err(Error::Poisoned)));
                break;
            }
        }
    }
    // The threads that it leaves behind must survive the end of its own.
    drop(call);
    vm.set_fuel(FUEL_FOR_A_SLICE);
    _ = vm.resume();
}
