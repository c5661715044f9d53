//! A call can be cut short anywhere, soon after its fuel is gone, and later calls still work.

use kvm_core::{Error, Grant, Object, Progress, Result, Vm};

use crate::{builder, call};

/// Cuts `Cut.useLock` at each value of fuel, until one is enough for all of it.
fn cut_everywhere(is_fair: bool, cut: impl Fn(&mut Vm) -> Result<bool>) -> Result<()> {
    let vm = &mut builder().virtual_clock().build()?;
    let finally_blocks = vm.static_field::<i32>("Cut", "finallyBlocks")?;
    // The first round translates the methods, which costs far more fuel than running them.
    for fuel in [u64::MAX].into_iter().chain(0..) {
        call::<_, (), _>(vm, "Cut.prepare", is_fair)?;
        vm.set_fuel(fuel);
        let is_done = cut(vm)?;
        let before = finally_blocks.get(vm)?;
        vm.set_fuel(u64::MAX);
        assert_eq!(call::<_, String, _>(vm, "Cut.finish", ())?, "1 0 0", "with {fuel} fuel");
        assert_eq!(finally_blocks.get(vm)?, before);
        if is_done && fuel != u64::MAX {
            assert!(fuel > 100, "{fuel}");
            break;
        }
    }
    Ok(())
}

#[test]
fn a_call_that_runs_out_of_fuel_leaves_its_locks_and_their_queues() -> Result<()> {
    let cut = |vm: &mut Vm| match call::<_, (), _>(vm, "Cut.useLock", ()) {
        Err(Error::OutOfFuel) => Ok(false),
        other => other.map(|()| true),
    };
    cut_everywhere(false, cut).and_then(|()| cut_everywhere(true, cut))
}

#[test]
fn a_call_that_is_dropped_leaves_its_locks_and_their_queues() -> Result<()> {
    let cut = |vm: &mut Vm| {
        let progress = vm.static_method::<(), ()>("Cut", "useLock")?.start(vm, ())?.resume(vm)?;
        Ok(progress == Progress::Done(()))
    };
    cut_everywhere(false, cut).and_then(|()| cut_everywhere(true, cut))
}

#[test]
fn a_lock_that_a_call_keeps_is_not_the_next_call_s() -> Result<()> {
    let vm = &mut builder().build()?;
    call::<_, (), _>(vm, "Cut.keepLock", ())?;
    assert!(!call::<_, bool, _>(vm, "Cut.tryLock", ())?);
    Ok(())
}

#[test]
fn natives_do_long_work_in_steps() -> Result<()> {
    // Far more than the stops for translating the methods on the way.
    const LEAST_STEPS: usize = 60;
    let kinds = "arraycopy,checked arraycopy,sort ints,sort longs,print,write,clone,substring,equals,compare,fold,region,\
        indexOf,hash,intern,parse,case,encode,decode,nested arrays,new array,long rows,reflected array,resource,listing";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("long.bin"), vec![0; 4 << 20]).unwrap();
    (0..1000).for_each(|number| std::fs::write(folder.path().join(format!("{number:0200}")), []).unwrap());
    let builder = builder().class_path([folder.path()]).property("folder", folder.path().to_str().unwrap());
    let vm = &mut builder.grant(Grant::Files).heap_limit(1 << 30).console(|_, _| {}).build()?;
    call::<_, (), _>(vm, "Cut.makeLargeData", ())?;
    let work = vm.static_method::<&str, Option<Object>>("Cut", "work")?;
    for kind in kinds.split(',') {
        let mut call = work.start(vm, kind)?;
        for stop in 0..LEAST_STEPS {
            vm.set_fuel(200);
            assert!(matches!(call.resume(vm)?, Progress::OutOfFuel), "{kind} ended after {stop} stops");
        }
        vm.set_fuel(u64::MAX);
        call.finish(vm)?;
    }
    Ok(())
}
