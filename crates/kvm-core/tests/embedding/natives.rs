//! Java calling Rust.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use kvm_core::{Array, Completion, Env, Error, Object, Progress, Reply, Result};

use crate::{builder, builder_with, call, refusal, thrown};

#[test]
fn natives_take_and_give_rust_values() -> Result<()> {
    fn mixed(z: bool, b: i8, c: u16, s: i16, i: i32, j: i64, f: f32) -> String {
        format!("{z} {b} {c} {s} {i} {j} {f}")
    }
    let mut calls = 0;
    let builder = builder_with(Vec::new())
        .stress_gc(true)
        .native("Natives", "mixed", |z, b, c, s, i, j, f, d: f64, text: Option<String>| {
            format!("{} {d} {text:?}", mixed(z, b, c, s, i, j, f))
        })
        .native("Natives", "twice", |value: i32| 2 * value)
        .native("Natives", "twice", move |env: &mut Env<Vec<u32>>, value: i64| {
            calls += 1;
            env.state_mut().push(calls);
            2 * value
        })
        .native("Natives", "repeat", |element: Object, count: i32| vec![element; count as usize])
        .native("Natives", "scaled", |env: &mut Env<_>, this: Object, value: i32| {
            Ok(value * env.field::<i32>("Natives", "factor")?.get(env, &this)?)
        });
    let vm = &mut builder.build()?;
    let described: String = call(vm, "Natives.mixed", (true, -1i8, 2u16, -3i16, 4, -5i64, 6.5f32, 7.5, "é"))?;
    assert_eq!(described, "true -1 2 -3 4 -5 6.5 7.5 Some(\"é\")");
    assert_eq!(call::<_, i32, _>(vm, "Natives.twice", 4)?, 8);
    for _ in 0..2 {
        assert_eq!(call::<_, i64, _>(vm, "Natives.twice", 1i64 << 40)?, 1 << 41);
    }
    assert_eq!(vm.state(), &[1, 2]);

    let this = vm.constructor::<()>("Natives")?.call(vm, ())?;
    assert_eq!(vm.method::<(&Object, i32), i32>("Natives", "scaled")?.call(vm, (&this, 5))?, 15);
    assert_eq!(call::<_, Object, _>(vm, "Natives.repeat", (&this, 2))?.class_name(vm)?, "[LNatives;");
    let null = call::<_, Object, _>(vm, "Natives.repeat", (None::<Object>, 2));
    assert_eq!(thrown(null).class(), "java.lang.NullPointerException");
    Ok(())
}

#[test]
fn a_native_fills_an_array_in_place() -> Result<()> {
    let fill = |env: &mut Env<[u32; 2]>, pixels: Array<u32>| {
        env.charge(10_000);
        env.state_and_elements(&pixels).map(|(state, pixels)| pixels.copy_from_slice(state))
    };
    let vm = &mut builder_with([1, u32::MAX]).native("Natives", "fill", fill).build()?;
    let (pixels, fill) = (Array::<i32>::new(vm, 2)?, vm.static_method::<&Array<i32>, ()>("Natives", "fill")?);
    vm.set_fuel(50_000);
    fill.call(vm, &pixels)?;
    assert!(vm.fuel() <= 40_000);
    assert_eq!(pixels.elements(vm)?, [1, -1]);
    Ok(())
}

#[test]
fn a_mismatch_names_both_signatures() -> Result<()> {
    let builder =
        builder().native("Natives", "twice", |value: i32| value > 0).native("Natives", "scaled", |value: i32| value);
    let vm = &mut builder.native("java.lang.Math", "sqrt", |_: f64| 0.0).build()?;
    assert_eq!(
        refusal(call::<_, i32, _>(vm, "Natives.twice", 1)),
        "java.lang.UnsatisfiedLinkError: \
         Java declares static int Natives.twice(int), but the Rust function is (int) -> boolean"
    );
    let this = vm.constructor::<()>("Natives")?.call(vm, ())?;
    let scaled = vm.method::<(&Object, i32), i32>("Natives", "scaled")?.call(vm, (&this, 5));
    assert!(
        refusal(scaled).ends_with("scaled(int), which gets its receiver first, but the Rust function is (int) -> int")
    );
    assert_eq!(refusal(call::<_, i32, _>(vm, "Natives.down", 1)), "java.lang.UnsatisfiedLinkError: Natives.down(I)I");
    assert_eq!(call::<_, f64, _>(vm, "java.lang.Math.sqrt", 4.0)?, 2.0);
    Ok(())
}

#[test]
fn a_result_of_the_wrong_class_or_vm_does_not_reach_java() -> Result<()> {
    let foreign = Object::new(&mut builder().build()?, "foreign")?;
    let vm =
        &mut builder_with(foreign).native("Natives", "make", |env: &mut Env<Object>| env.state().clone()).build()?;
    let made = call::<_, Object, _>(vm, "Natives.make", ());
    assert_eq!(refusal(made), "java.lang.IllegalStateException: the handle belongs to another VM");
    *vm.state_mut() = Object::new(vm, "a string")?;
    assert_eq!(thrown(call::<_, Object, _>(vm, "Natives.make", ())).class(), "java.lang.ClassCastException");
    Ok(())
}

#[test]
fn natives_throw() -> Result<()> {
    let raise = |env: &mut Env<Option<Error>>, class: String| -> Result<()> {
        Err(env.state_mut().take().unwrap_or_else(|| Error::throw(class, "why")))
    };
    let vm = &mut builder_with(None).stress_gc(true).native("Natives", "raise", raise).build()?;
    for (class, caught) in [
        ("java.io.IOException", "java.io.IOException: why"),
        ("Natives$Custom", "INITIALISED why! 3 raise"),
        ("Natives$Bare", "ALSO why"),
        ("no.Such", "java.lang.NoClassDefFoundError: no.Such"),
        ("java.lang.VirtualMachineError", "java.lang.InstantiationError: java.lang.VirtualMachineError"),
    ] {
        assert_eq!(call::<_, String, _>(vm, "Natives.catching", class)?, caught);
    }
    assert_eq!(thrown(call::<_, (), _>(vm, "Natives.raise", "Values")).class(), "java.lang.ClassCastException");

    let original = thrown(call::<_, i32, _>(vm, "Values.divide", 0));
    *vm.state_mut() = Some(original.clone().into());
    let again = thrown(call::<_, (), _>(vm, "Natives.raise", ""));
    assert!(again.object().unwrap().is_same(vm, original.object().unwrap())?);

    *vm.state_mut() = Some(Error::Exit(3));
    assert!(matches!(call::<_, String, _>(vm, "Natives.catching", ""), Err(Error::Exit(3))));
    Ok(())
}

#[test]
fn calls_go_back_and_forth_without_rust_stack() -> Result<()> {
    let down = |env: &mut Env, depth: i32| env.static_method::<i32, i32>("Natives", "up")?.tail_call(env, depth);
    let make = |env: &mut Env| env.constructor::<()>("Natives")?.tail_call(env, ());
    let mut vm = builder().native("Natives", "down", down).native("Natives", "make", make).build()?;
    let on_a_small_stack = thread::Builder::new().stack_size(256 << 10).spawn(move || {
        let vm = &mut vm;
        assert_eq!(call::<_, i32, _>(vm, "Natives.up", 5000)?, 5000);
        assert_eq!(thrown(call::<_, i32, _>(vm, "Natives.up", -1)).class(), "java.lang.StackOverflowError");
        let made: Object = call(vm, "Natives.make", ())?;
        vm.field::<i32>("Natives", "factor")?.get(vm, &made)
    });
    assert_eq!(on_a_small_stack.unwrap().join().unwrap()?, 3);
    Ok(())
}

type Requests = Vec<(String, Completion<String>)>;

fn fetch(env: &mut Env<Requests>, name: String) -> Reply<String> {
    if name == "cached" {
        return Reply::now("at once".into());
    }
    let (reply, completion) = env.reply_later();
    env.state_mut().push((name, completion));
    reply
}

#[test]
fn a_native_parks_its_thread_until_the_host_completes_it() -> Result<()> {
    let vm = &mut builder_with(Requests::new()).stress_gc(true).native("Natives", "fetch", fetch).build()?;
    assert_eq!(call::<_, String, _>(vm, "Natives.fetch", "cached")?, "at once");

    let mut both = vm.static_method::<(), String>("Natives", "fetchBoth")?.start(vm, ())?;
    assert_eq!(both.resume(vm)?, Progress::Idle(None));
    assert_eq!(Vec::from_iter(vm.state().iter().map(|(name, _)| name)), ["second", "first"]);
    vm.state_mut().pop().unwrap().1.complete("one".into());
    assert_eq!(both.resume(vm)?, Progress::Idle(None));
    vm.state_mut().pop().unwrap().1.complete("two".into());
    assert_eq!(both.resume(vm)?, Progress::Done("[one, twotrue]".into()));
    assert!(vm.state().is_empty());
    Ok(())
}

#[test]
fn a_completion_can_fail_be_dropped_or_come_too_late() -> Result<()> {
    let vm = &mut builder_with(Requests::new()).native("Natives", "fetch", fetch).build()?;
    let fetch = vm.static_method::<&str, String>("Natives", "fetch")?;
    let park = |vm: &mut kvm_core::Vm<Requests>| {
        let mut call = fetch.start(vm, "name").unwrap();
        assert_eq!(call.resume(vm).unwrap(), Progress::Idle(None));
        (call, vm.state_mut().pop().unwrap().1)
    };
    let (call, completion) = park(vm);
    completion.fail(Error::throw("java.io.IOException", "offline"));
    assert_eq!(refusal(call.finish(vm)), "java.io.IOException: offline");

    let call = park(vm).0;
    assert_eq!(refusal(call.finish(vm)), "java.lang.IllegalStateException: the host dropped the call");

    let late = park(vm).1;
    let (mut call, completion) = park(vm);
    late.complete("for the call that was dropped".into());
    assert_eq!(call.resume(vm)?, Progress::Idle(None));
    thread::spawn(|| completion.complete("from another thread".into()));
    assert_eq!(call.finish(vm)?, "from another thread");
    Ok(())
}

#[test]
fn events_arrive_in_order_up_to_their_limit() -> Result<()> {
    let vm = &mut builder().event_limit(3).native("Natives", "nextEvent", |env: &mut Env| env.next_event()).build()?;
    let (remote, next) = (vm.remote(), vm.static_method::<(), i32>("Natives", "nextEvent")?);
    for _ in 0..3 {
        assert_eq!([-1, 0, 1, 2].map(|event| remote.post(event)), [true, true, true, false]);
        assert_eq!([next.call(vm, ())?, next.call(vm, ())?, next.call(vm, ())?], [-1, 0, 1]);
    }
    assert_eq!(next.start(vm, ())?.resume(vm)?, Progress::Idle(None));

    for _ in 0..4 {
        let remote = remote.clone();
        thread::spawn(move || {
            for event in 1..=50 {
                while !remote.post(event) {
                    thread::yield_now();
                }
            }
        });
    }
    assert_eq!(call::<_, i64, _>(vm, "Natives.sumEvents", 200)?, 4 * 1275);
    Ok(())
}

#[test]
fn a_panic_poisons_the_vm() -> Result<()> {
    let vm = &mut builder().native("Natives", "twice", |_: i32| -> i32 { panic!("in a native") }).build()?;
    let (array, twice) = (Array::<u8>::new(vm, 1)?, vm.static_method::<i32, i32>("Natives", "twice")?);
    assert!(catch_unwind(AssertUnwindSafe(|| twice.call(vm, 1))).is_err());
    let errors = [twice.call(vm, 1).err(), array.elements(vm).err(), vm.resume().err(), vm.run_main("Runs", &[]).err()];
    assert!(errors.iter().all(|error| matches!(error, Some(Error::Poisoned))), "{errors:?}");
    Ok(())
}
