//! Fails each allocation in turn while classes are initialised, threads start and exceptions are thrown.
//!
//! Each is failed alone, and then together with all that follow it. The program must get an error that it can catch, and
//! afterwards the VM must work as before.

use std::ops::Range;
use std::time::Duration;

use kvm_core::platform::{Channel, Console, ConsoleClosed, Platform};
use kvm_core::{Error, Progress, Result, Vm};
use kvm_interp::native::{Ending, Value};
use kvm_interp::{Goal, Machine, Pause, Settings};

use crate::{CLASSES, allocator, images};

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

/// No limit fails an allocation that is smaller than an earlier one, so this uses a hook beneath the API.
#[test]
fn the_java_heap_refuses_memory() {
    fn run(machine: &mut Machine, name: &[u8], descriptor: &[u8], arguments: &[Value]) -> u32 {
        let mut cx = machine.context();
        let class = cx.load_class(b"Starved").unwrap();
        let callee = cx.callee(cx.program().class(class).method(name, descriptor).unwrap().id()).unwrap();
        let thread = cx.start_call(&callee, arguments, Ending::Return).unwrap();
        drop(cx);
        loop {
            match machine.run(&mut (), Goal::Thread(thread), &mut 10_000_000) {
                Pause::Finished => break,
                Pause::Idle(Some(deadline)) => machine.platform().idle(Some(deadline)),
                stuck => panic!("{stuck:?}"),
            }
        }
        let Some(Ok(Value::Word(result))) = machine.context().finish_call(thread) else { panic!("it threw") };
        result
    }
    fail_each(|scenario, refused| {
        let mut settings = Settings { natives: vec![kvm_native::NATIVES], ..Settings::default() };
        (settings.heap.stress, settings.heap.limit) = (true, 64 << 10);
        let loader = kvm_link::Linker::new(Box::new(kvm_hosted::ClassPath::new([&*CLASSES])));
        let program = kvm_image::Program::new(kvm_classlib::IMAGE, usize::MAX);
        let machine = &mut *Machine::new(program, Some(Box::new(loader)), Box::<Still>::default(), settings).unwrap();
        assert_eq!(run(machine, b"isReady", b"()Z", &[]), 1);
        machine.refuse_allocations(refused.clone());
        let outcome = run(machine, b"run", b"(I)I", &[Value::Word(scenario)]);
        let has_failed = refused.end - machine.refuse_allocations(0..0).end > refused.start;
        assert_eq!(run(machine, b"isHealthy", b"()Z", &[]), 1);
        (outcome, has_failed)
    });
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
