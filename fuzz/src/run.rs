//! The whole VM: loading, verifying, translating and running, on a budget.

use std::time::Duration;

use kvm_core::platform::{Console, ConsoleClosed, Platform};
use kvm_core::{Builder, Collector, Driver, Error, Progress, Vm};

use crate::bundle::Bundle;

const SLICES: usize = 40;
const FUEL_FOR_A_SLICE: u64 = 1500;

/// How long a program may run.
#[derive(Clone, Copy)]
pub struct Budget {
    pub slices: usize,
    pub fuel_for_a_slice: u64,
}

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
    let builder = builder(input).class_source(bundle).heap_limit(128 << 10).stack_limit(16 << 10);
    let is_stressed = input.len().is_multiple_of(7);
    let budget = Budget { slices: if is_stressed { SLICES / 20 } else { SLICES }, fuel_for_a_slice: FUEL_FOR_A_SLICE };
    drive(builder.class_memory_limit(1 << 20).stress_gc(is_stressed), &main, &[], budget);
}

/// A sealed VM, whose driver and collector the length of the input chooses.
pub fn builder(input: &[u8]) -> Builder {
    let mut builder = Vm::builder().platform(Sealed).virtual_clock().thread_limit(200);
    if input.len().is_multiple_of(2) {
        builder = builder.driver(Driver::Loop);
    }
    builder.collector([Collector::Compact, Collector::Generational, Collector::Incremental][input.len() % 3])
}

/// Runs a program, with a collection after each slice. Gives its status if it ends.
pub fn drive(builder: Builder, main: &str, arguments: &[&str], budget: Budget) -> Option<i32> {
    let mut vm = builder.build().expect("the settings are good");
    let (mut call, mut status) = (vm.start_main(main, arguments).ok()?, None);
    for _ in 0..budget.slices {
        vm.set_fuel(budget.fuel_for_a_slice);
        match call.resume(&mut vm) {
            Ok(Progress::OutOfFuel) => vm.collect_garbage(),
            Ok(Progress::Idle(timeout)) => vm.wait(timeout),
            Ok(Progress::Done(code)) | Err(Error::Exit(code)) => {
                status = Some(code);
                break;
            }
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
    status
}
