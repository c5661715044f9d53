//! Fails each allocation in turn while classes are initialised, threads start and exceptions are thrown.
//!
//! Each is failed alone, and then together with all that follow it. The program must get an error that it can catch, and
//! afterwards the VM must work as before.

use std::ops::Range;
use std::time::Duration;

use kvm_core::platform::{Channel, Console, ConsoleClosed, Platform};
use kvm_core::{Error, Progress, Result, Vm};

use crate::{allocator, images};

// As `Starved.java` has them.
const SCENARIOS: Range<u32> = 0..3;
const WENT_WELL: u32 = 0;
const RAN_OUT: u32 = 1;

/// `attempt` runs a scenario while the given allocations fail. It gives the outcome, and whether it came to a failure.
fn fail_each(attempt: impl Fn(u32, Range<u32>) -> (u32, bool)) {
    for scenario in SCENARIOS {
        let mut noticed = 0;
        for first in 0.. {
            let (outcome, has_failed) = attempt(scenario, first..first + 1);
            if !has_failed {
                assert_eq!(outcome, WENT_WELL, "scenario {scenario}");
                break;
            }
            for outcome in [outcome, attempt(scenario, first..u32::MAX).0] {
                assert!(outcome <= RAN_OUT, "scenario {scenario} gave {outcome} at allocation {first}");
                noticed += outcome;
            }
        }
        assert!(noticed > 0, "scenario {scenario}");
    }
}

/// The loader, which has a test of its own, is kept out by running from an image.
#[test]
fn the_host_refuses_memory() {
    fn attempt(scenario: u32, refused: Range<u32>) -> Result<(u32, bool)> {
        let vm = &mut Vm::builder().image(images::image()).platform(Still::default()).build()?;
        assert!(crate::call::<_, bool, _>(vm, "Starved.isReady", ())?);
        let mut call = vm.static_method::<u32, u32>("Starved", "run")?.start(vm, scenario)?;
        let outcome = allocator::refusing(refused, || {
            loop {
                match call.resume(vm).unwrap() {
                    Progress::Done(outcome) => break outcome,
                    Progress::Idle(Some(time)) => vm.wait(Some(time)),
                    stuck => panic!("{stuck:?}"),
                }
            }
        });
        assert!(crate::call::<_, bool, _>(vm, "Starved.isHealthy", ())?);
        Ok(outcome)
    }
    fail_each(|scenario, refused| attempt(scenario, refused).unwrap());
}

/// These natives make sure of room before their small allocations, so the allocator must be one that runs out.
#[test]
fn memory_runs_out_in_the_natives_that_reach_outside() -> Result<()> {
    struct Mute(#[expect(dead_code, reason = "it takes memory")] u64);
    impl Channel for Mute {}
    for free in (0..).step_by(16) {
        let builder = Vm::builder().image(images::image()).platform(Still::default());
        let builder = builder.property("long", &"p".repeat(3000)).environment_variable("LONG", &"e".repeat(3000));
        let builder = builder.scheme("mute", |_| Ok(Box::new(Mute(0))));
        let vm = &mut builder.heap_limit(256 << 10).preallocate_heap(true).build()?;
        assert!(crate::call::<_, bool, _>(vm, "Starved.isReady", ())?);
        let reach_out = vm.static_method::<(), u32>("Starved", "reachOut")?;
        let mut call = reach_out.start(vm, ())?;
        let outcome = allocator::with_free(free, || call.resume(vm))?;
        assert!(crate::call::<_, bool, _>(vm, "Starved.isHealthy", ())?);
        if outcome != Progress::Done(RAN_OUT) {
            assert_eq!(outcome, Progress::Done(WENT_WELL), "with {free} bytes free");
            assert!(free > 4000, "the channels take more than {free} bytes");
            break;
        }
    }
    Ok(())
}

#[test]
fn an_error_says_as_much_as_there_is_memory_for() -> Result<()> {
    for by_deadlock in [false, true] {
        let lengths = (0..16_000).step_by(50).map(|free| {
            let builder = Vm::builder().image(images::image()).platform(Still::default());
            let vm = &mut builder.heap_limit(256 << 10).preallocate_heap(true).build()?;
            assert!(crate::call::<_, bool, _>(vm, "Starved.isReady", ())?);
            let end_badly = vm.static_method::<bool, ()>("Starved", "endBadly")?;
            match allocator::with_free(free, || end_badly.call(vm, by_deadlock)).unwrap_err() {
                error @ (Error::Exception(_) | Error::Deadlock(_) | Error::OutOfMemory) => Ok(error.to_string().len()),
                other => Err(other),
            }
        });
        let lengths = lengths.collect::<Result<Vec<_>>>()?;
        assert!(lengths[0] < 2000 && lengths[lengths.len() - 1] > 2000, "{lengths:?}");
    }
    Ok(())
}

/// No limit fails an allocation that is smaller than an earlier one, so this refuses the probe that each makes under stress.
#[test]
fn the_java_heap_refuses_memory() {
    fn attempt(scenario: u32, refused: Range<u32>) -> Result<(u32, bool)> {
        let vm = &mut crate::builder().platform(Still::default()).stress_gc(true).heap_limit(64 << 10).build()?;
        assert!(crate::call::<_, bool, _>(vm, "Starved.isReady", ())?);
        let run = vm.static_method::<u32, u32>("Starved", "run")?;
        let (outcome, has_failed) =
            allocator::refusing_size(kvm_heap::STRESS_PROBE_BYTES, refused, || run.call(vm, scenario));
        assert!(crate::call::<_, bool, _>(vm, "Starved.isHealthy", ())?);
        Ok((outcome?, has_failed))
    }
    fail_each(|scenario, refused| attempt(scenario, refused).unwrap());
}

/// A platform that never allocates, and whose time passes only while it idles.
#[derive(Default)]
struct Still(Duration);

impl Platform for Still {
    fn write_console(&mut self, _: Console, _: &[u8]) -> Result<(), ConsoleClosed> {
        Ok(())
    }

    fn now(&mut self) -> Duration {
        self.0
    }

    fn idle(&mut self, deadline: Option<Duration>) {
        self.0 = deadline.unwrap_or(self.0);
    }
}
