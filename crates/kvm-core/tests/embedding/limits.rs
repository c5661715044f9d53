//! A hostile program cannot outrun its limits, in its own code, in natives or in the loader.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kvm_core::platform::{ClassSource, SourceError};
use kvm_core::{Builder, Error, Result, Vm};

use crate::{allocator, builder, call, refusal, thrown};

/// As `Hostile.java` has it.
const SIZE: usize = 100_000;
const HEAP: usize = 4 << 20;

fn hostile(builder: Builder) -> Vm {
    let builder = builder.heap_limit(HEAP).console(|_, _| {}).native("Hostile", "take", |_: Vec<String>| {});
    let mut vm = builder.build().unwrap();
    vm.static_field::<i32>("Hostile", "rounds").unwrap();
    vm
}

/// How many rounds of an endless method `fuel` pays for.
fn rounds(vm: &mut Vm, fuel: u64, method: &str, arguments: impl kvm_core::Arguments) -> u64 {
    vm.set_fuel(fuel);
    assert!(matches!(call::<_, (), _>(vm, method, arguments), Err(Error::OutOfFuel)));
    vm.static_field::<i32>("Hostile", "rounds").unwrap().get(vm).unwrap() as u64
}

/// Has a file of zeros under any name with "arge" in it.
struct LargeFiles;

impl ClassSource for LargeFiles {
    fn read(&mut self, path: &str, _: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        Ok(path.contains("arge").then(|| vec![0; 4 * SIZE].into()))
    }
}

#[test]
fn bulk_work_costs_fuel_by_its_size() {
    const FUEL: u64 = 200_000;
    const MOST_ELEMENTS_PER_FUEL: u64 = 128;
    let steps = "arraycopy,checked arraycopy,gc,fill,print,write,host,new,multi,reflect,clone,substring,concat,equals,\
        compare,fold,region,indexOf,search,hash,intern,case,encode,decode,parse,property,forName,load,resource,file";
    let vm = &mut hostile(builder().class_source(LargeFiles));
    let most = FUEL * MOST_ELEMENTS_PER_FUEL / SIZE as u64;
    assert!(rounds(vm, FUEL, "Hostile.repeat", "cheap") > 10 * most);
    let counts = steps.split(',').map(|step| (step, rounds(vm, FUEL, "Hostile.repeat", step)));
    assert_eq!(Vec::from_iter(counts.filter(|&(_, count)| count > most)), []);
}

#[test]
fn catching_errors_does_not_escape_the_fuel() {
    rounds(&mut hostile(builder()), 1_000_000, "Hostile.recurseAndCatch", ());
}

#[test]
fn code_with_no_call_or_loop_stops_when_its_fuel_is_gone() {
    assert_eq!(rounds(&mut hostile(builder()), 10_000, "Hostile.allocateWithNoLoop", ()), 1);
}

#[test]
fn searching_for_classes_costs_fuel_and_keeps_no_memory() {
    struct Counting(Arc<AtomicU64>);
    impl ClassSource for Counting {
        fn read(&mut self, _: &str, _: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
            self.0.fetch_add(1, Ordering::Relaxed);
            Ok(None)
        }
    }
    let searches = Arc::new(AtomicU64::new(0));
    let vm = &mut hostile(builder().class_source(Counting(searches.clone())).class_memory_limit(64 << 10));
    let count = rounds(vm, 5_000_000, "Hostile.probeClasses", ());
    assert!((1000..=5000).contains(&count) && searches.load(Ordering::Relaxed) <= count + 1, "{count}");
}

#[test]
fn the_heap_limit_bounds_the_memory_that_objects_cause() {
    let mut count = 0;
    let peak = allocator::peak(|| count = call(&mut hostile(builder()), "Hostile.hoard", ()).unwrap());
    assert!(count > 10_000i32);
    // The heap is copied as it grows.
    assert!(peak < 3 * HEAP, "{peak}");
}

#[test]
fn threads_and_their_stacks_are_limited() -> Result<()> {
    let vm = &mut hostile(builder().thread_limit(20).stack_limit(16 << 10));
    let depth: i32 = call(vm, "Hostile.depth", ())?;
    assert!((200..=2048).contains(&depth), "{depth}");
    let peak = allocator::peak(|| assert_eq!(call::<_, i32, _>(vm, "Hostile.spawn", ()).unwrap(), 19));
    assert!(peak < 2 * HEAP + 20 * (32 << 10), "{peak}");

    let _last = vm.static_method::<(), i32>("Hostile", "depth")?.start(vm, ())?;
    let one_more = call::<_, i32, _>(vm, "Hostile.depth", ());
    assert_eq!(refusal(one_more), "java.lang.OutOfMemoryError: the limit of 20 threads is reached");
    Ok(())
}

#[test]
fn all_stacks_together_are_limited_by_default() {
    let mut count = 0;
    let peak = allocator::peak(|| count = call(&mut hostile(builder()), "Hostile.fillStacks", (50, true)).unwrap_or(0));
    // A stack is copied as it grows.
    assert!(count < 50i32 && (HEAP..4 * HEAP).contains(&peak), "{count} {peak}");
}

#[test]
fn a_thread_that_was_once_deep_does_not_keep_its_share() -> Result<()> {
    let vm = &mut hostile(builder().stack_limit(64 << 10).total_stack_limit(200 << 10));
    let mut depth_of_last = |count: i32| -> Result<i32> {
        assert_eq!(call::<_, i32, _>(vm, "Hostile.fillStacks", (count, false))?, count);
        vm.static_field("Hostile", "rounds")?.get(vm)
    };
    assert_eq!(depth_of_last(1)?, depth_of_last(20)?);
    Ok(())
}

#[test]
fn loaded_classes_are_limited() -> Result<()> {
    assert_eq!(call::<_, String, _>(&mut hostile(builder()), "Hostile.multiplyClasses", ())?, "all loaded");
    let vm = &mut hostile(builder().class_memory_limit(64 << 10));
    let mut message = String::new();
    let growth = allocator::growth(|| message = call(vm, "Hostile.multiplyClasses", ()).unwrap());
    assert!(message.starts_with("loaded-class memory is at its limit") && growth < 256 << 10, "{message} {growth}");

    let too_small = builder().class_memory_limit(1000).build()?.constructor::<()>("Hostile");
    assert_eq!(thrown(too_small).class(), "java.lang.OutOfMemoryError");
    Ok(())
}

#[test]
fn a_file_that_cannot_fit_is_not_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("Huge.class")).unwrap().set_len(4 * HEAP as u64).unwrap();
    let vm = &mut hostile(builder().class_path([folder.path()]).class_memory_limit(HEAP));
    let peak = allocator::peak(|| {
        thrown(call::<_, String, _>(vm, "Surroundings.resource", "Huge.class"));
        assert!(refusal(vm.constructor::<()>("Huge")).contains("larger than the limit"));
    });
    assert!(peak < HEAP, "{peak}");
}

#[test]
fn copies_for_the_host_are_limited() {
    let vm = &mut hostile(builder());
    let peak = allocator::peak(|| {
        assert_eq!(thrown(call::<_, Vec<String>, _>(vm, "Hostile.shared", ())).class(), "java.lang.OutOfMemoryError");
        assert_eq!(thrown(call::<_, (), _>(vm, "Hostile.giveShared", ())).class(), "java.lang.OutOfMemoryError");
        let endless = thrown(call::<_, (), _>(vm, "Hostile.throwEndlessly", ()));
        assert_eq!(std::iter::successors(Some(&endless), |exception| exception.cause()).count(), 9);
        assert_eq!(endless.message().unwrap().len(), 1 << 16);
    });
    assert!(peak < 9 * HEAP, "{peak}");
}

#[test]
fn limits_that_cannot_be_met_are_errors() {
    assert_eq!(refusal(builder().heap_limit(0).build()), "the heap limit must be at least 2 KB");
    for (builder, class) in [
        (builder().stack_limit(0), "java.lang.StackOverflowError"),
        (builder().thread_limit(0), "java.lang.OutOfMemoryError"),
    ] {
        assert_eq!(thrown(call::<_, i32, _>(&mut builder.build().unwrap(), "Values.add", (1, 2))).class(), class);
    }
}
