//! Programs, fuel, slices and interrupts.

use std::thread;
use std::time::Duration;

use kvm_core::{Error, Progress, Result, Vm};

use crate::{allocator, builder, call, captured, refusal, thrown};

#[test]
fn a_program_gives_its_exit_status() -> Result<()> {
    for (argument, status, expected) in [
        ("thread", 0, "thread+é\n5000050000\n"),
        ("exit", 7, "exit+é\n"),
        ("throw", 1, "throw+é\nException in thread \"main\" java.lang.IllegalStateException: uncaught\n"),
    ] {
        let (whole, printed) = captured(builder());
        assert_eq!(whole.build()?.run_main("Runs", &[argument, "é"])?, status);
        assert!(printed().starts_with(expected), "{}", printed());

        let (sliced, printed_in_slices) = captured(builder());
        let vm = &mut sliced.build()?;
        let mut program = vm.start_main("Runs", &[argument, "é"])?;
        let mut slices = (0..).map(|_| (vm.set_fuel(100), program.resume(vm).unwrap()).1);
        assert_eq!(slices.find(|progress| *progress != Progress::OutOfFuel), Some(Progress::Done(status)));
        assert_eq!(printed_in_slices(), printed());
    }
    assert!(
        refusal(builder().build()?.run_main("Values", &[])).starts_with("cannot run Values: it has no main method")
    );
    Ok(())
}

#[test]
fn after_an_exit_no_code_runs() -> Result<()> {
    let vm = &mut builder().build()?;
    let count = vm.static_field::<i32>("Values", "count")?;
    assert!(matches!(call::<_, (), _>(vm, "java.lang.System.exit", 4), Err(Error::Exit(4))));
    assert!(matches!(call::<_, i32, _>(vm, "Values.add", (1, 2)), Err(Error::Exit(4))));
    assert!(matches!(vm.run_main("Runs", &["exit"]), Err(Error::Exit(4))));
    assert_eq!(count.get(vm)?, 41);
    Ok(())
}

#[test]
fn a_call_resumes_where_its_fuel_ran_out() -> Result<()> {
    let vm = &mut builder().build()?;
    let sum = vm.static_method::<i32, i64>("Runs", "sum")?;
    sum.call(vm, 1)?;
    let (mut call, mut slices) = (sum.start(vm, 100_000)?, 0);
    let result = loop {
        vm.set_fuel(1000);
        match call.resume(vm)? {
            Progress::Done(result) => break result,
            progress => assert_eq!((progress, vm.fuel()), (Progress::OutOfFuel, 0)),
        }
        slices += 1;
    };
    assert_eq!(result, 5_000_050_000);
    assert!((95..=105).contains(&slices), "{slices}");
    assert!(matches!(call.resume(vm), Err(Error::CallEnded)));
    Ok(())
}

#[test]
fn a_dropped_call_stops_and_lets_go_of_its_monitors() -> Result<()> {
    let vm = &mut builder().build()?;
    let (spin, progress) =
        (vm.static_method::<(), ()>("Runs", "spinLocked")?, vm.static_field::<i32>("Runs", "progress")?);
    let mut spinning = spin.start(vm, ())?;
    vm.set_fuel(100_000);
    assert_eq!(spinning.resume(vm)?, Progress::OutOfFuel);
    vm.set_fuel(100_000);
    assert!(matches!(call::<_, bool, _>(vm, "Runs.lock", ()), Err(Error::OutOfFuel)));

    drop(spinning);
    let reached = progress.get(vm)?;
    vm.set_fuel(100_000);
    assert!(call::<_, bool, _>(vm, "Runs.lock", ())?);
    assert_eq!((vm.resume()?, progress.get(vm)?), (Progress::Done(()), reached));

    assert!(matches!(vm.constructor::<()>("Runs$Endless")?.call(vm, ()), Err(Error::OutOfFuel)));
    vm.set_fuel(100_000);
    assert_eq!(thrown(vm.constructor::<()>("Runs$Endless")?.call(vm, ())).class(), "java.lang.NoClassDefFoundError");
    Ok(())
}

#[test]
fn the_library_survives_a_call_that_is_dropped_at_any_point() -> Result<()> {
    for fuel in 0.. {
        let vm = &mut Vm::builder().build()?;
        let property = vm.static_method::<&str, String>("java.lang.System", "getProperty")?;
        vm.set_fuel(fuel);
        let was_enough = property.call(vm, "java.vendor").is_ok();
        vm.set_fuel(u64::MAX);
        assert_eq!(property.call(vm, "java.vendor")?, "kvm");
        if was_enough {
            break;
        }
    }
    Ok(())
}

#[test]
fn calls_that_end_in_any_way_leave_nothing_behind() -> Result<()> {
    let vm = &mut builder().thread_limit(2).heap_limit(64 << 10).build()?;
    let (spin, divide) =
        (vm.static_method::<(), ()>("Runs", "spinLocked")?, vm.static_method::<i32, i32>("Values", "divide")?);
    let mut rounds = |count| {
        for _ in 0..count {
            vm.set_fuel(20_000);
            _ = (divide.call(vm, 1).unwrap(), thrown(divide.call(vm, 0)));
            drop(divide.start(vm, 1).unwrap());
            vm.set_fuel(100);
            assert_eq!(spin.start(vm, ()).unwrap().resume(vm).unwrap(), Progress::OutOfFuel);
        }
    };
    rounds(2000);
    assert_eq!(allocator::growth(|| rounds(2000)), 0);
    Ok(())
}

#[test]
fn a_call_can_wait_for_another() -> Result<()> {
    let vm = &mut builder().build()?;
    let wait = vm.static_method::<(), ()>("Runs", "await")?;
    assert!(refusal(wait.call(vm, ())).contains("waits to be notified on the monitor of java.lang.Object"));
    let mut waiting = wait.start(vm, ())?;
    assert_eq!(waiting.resume(vm)?, Progress::Blocked);
    call::<_, (), _>(vm, "Runs.signal", ())?;
    assert_eq!(waiting.resume(vm)?, Progress::Done(()));
    Ok(())
}

#[test]
fn threads_outlive_the_call_that_starts_them() -> Result<()> {
    let vm = &mut builder().build()?;
    call::<_, (), _>(vm, "Runs.leaveThread", ())?;
    assert_eq!(vm.resume()?, Progress::Done(()));
    assert_eq!(vm.static_field::<i32>("Runs", "progress")?.get(vm)?, 500_500);
    Ok(())
}

#[test]
fn another_thread_interrupts_a_busy_or_sleeping_vm() -> Result<()> {
    let vm = &mut builder().build()?;
    let remote = vm.remote();
    let interrupt_soon = || {
        let remote = remote.clone();
        thread::spawn(move || (thread::sleep(Duration::from_millis(20)), remote.interrupt()));
    };
    interrupt_soon();
    assert!(matches!(call::<_, (), _>(vm, "Runs.spinLocked", ()), Err(Error::Interrupted)));
    interrupt_soon();
    assert!(matches!(call::<_, (), _>(vm, "Runs.pause", i32::MAX), Err(Error::Interrupted)));

    let mut sum = vm.static_method::<i32, i64>("Runs", "sum")?.start(vm, 100_000)?;
    remote.interrupt();
    assert_eq!(sum.resume(vm)?, Progress::Interrupted);
    assert_eq!(sum.resume(vm)?, Progress::Done(5_000_050_000));
    Ok(())
}

#[test]
fn an_idle_vm_says_for_how_long() -> Result<()> {
    let vm = &mut builder().virtual_clock().build()?;
    let mut pause = vm.static_method::<i32, ()>("Runs", "pause")?.start(vm, 60_000)?;
    let Progress::Idle(Some(time)) = pause.resume(vm)? else { panic!("it sleeps") };
    assert_eq!(time.as_secs_f64().round(), 60.0);
    vm.wait(Some(time));
    assert_eq!(pause.resume(vm)?, Progress::Done(()));
    Ok(())
}

#[test]
fn a_virtual_clock_repeats_a_race() -> Result<()> {
    let race = || call::<_, String, _>(&mut builder().virtual_clock().build()?, "Runs.race", ());
    let first = race()?;
    assert!(first.ends_with(" day 1") && first.matches(':').count() == 40, "{first}");
    for other in [(); 3].map(|()| thread::spawn(race)) {
        assert_eq!(other.join().unwrap()?, first);
    }
    Ok(())
}

#[test]
fn a_vm_and_its_handles_move_between_threads() -> Result<()> {
    let mut vm = builder().build()?;
    let mut sum = vm.static_method::<i32, i64>("Runs", "sum")?.start(&mut vm, 100_000)?;
    vm.set_fuel(50_000);
    assert_eq!(sum.resume(&mut vm)?, Progress::OutOfFuel);
    vm.set_fuel(u64::MAX);
    assert_eq!(thread::spawn(move || sum.finish(&mut vm)).join().unwrap()?, 5_000_050_000);
    Ok(())
}

#[test]
fn vms_share_nothing_but_their_image() -> Result<()> {
    let mut vms = Vec::from_iter((0..20).map(|_| builder().build().unwrap()));
    for (number, vm) in (0..).zip(&mut vms) {
        vm.static_field::<i32>("Values", "count")?.set(vm, number)?;
    }
    for (number, vm) in (0..).zip(&mut vms) {
        assert_eq!(vm.static_field::<i32>("Values", "count")?.get(vm)?, number);
    }
    Ok(())
}

#[test]
fn ten_thousand_vms_leak_nothing() {
    let use_one = |number: i32| {
        let vm = &mut Vm::builder_with(None).class_path([&*crate::CLASSES]).build().unwrap();
        let text = vm.static_method::<i32, kvm_core::Object>("java.lang.Integer", "toString").unwrap();
        *vm.state_mut() = Some((text.call(vm, number).unwrap(), vm.remote(), text.start(vm, 0).unwrap()));
        if number % 100 == 0 {
            call::<_, (), _>(vm, "Runs.leaveThread", ()).unwrap();
        }
    };
    use_one(0);
    assert_eq!(allocator::growth(|| (0..10_000).for_each(use_one)), 0);
}
