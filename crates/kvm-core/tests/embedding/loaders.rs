//! Classes that a program defines keep to the host's limits, and are unloaded.

use kvm_core::{Collector, Error, Object, Result};

use crate::{allocator, builder, call, stressed, thrown};

#[test]
fn replacing_a_plug_in_does_not_accumulate_memory() {
    let peak = |rounds: i32| {
        allocator::peak(|| {
            assert_eq!(call::<_, i32, _>(&mut builder().build().unwrap(), "Plugins.churn", rounds).unwrap(), rounds);
        })
    };
    let (few, many) = (peak(1000), peak(10_000));
    assert!(many < few + few / 2, "{few} {many}");
}

#[test]
fn every_collector_unloads() -> Result<()> {
    for collector in [Collector::Compact, Collector::Generational, Collector::Incremental] {
        for (stress, rounds) in [(false, 1000), (true, 10)] {
            let vm = &mut builder().collector(collector).stress_gc(stress).class_memory_limit(256 << 10).build()?;
            assert_eq!(call::<_, i32, _>(vm, "Plugins.churn", rounds)?, rounds);
            assert!(!call::<_, bool, _>(vm, "Plugins.isNewestAlive", ())?);
        }
    }
    Ok(())
}

#[test]
fn a_handle_of_the_host_keeps_a_loader() -> Result<()> {
    let vm = &mut stressed();
    let part: Object = call(vm, "Plugins.make", ())?;
    assert_eq!(call::<_, i32, _>(vm, "Plugins.use", &part)?, 1);
    assert!(call::<_, bool, _>(vm, "Plugins.isNewestAlive", ())?);
    assert_eq!(call::<_, i32, _>(vm, "Plugins.use", &part)?, 2);
    drop(part);
    assert!(!call::<_, bool, _>(vm, "Plugins.isNewestAlive", ())?);
    Ok(())
}

#[test]
fn defined_classes_count_against_the_limit_until_they_are_unloaded() -> Result<()> {
    let vm = &mut builder().class_memory_limit(256 << 10).build()?;
    let message: String = call(vm, "Plugins.hoard", ())?;
    assert!(message.starts_with("loaded-class memory is at its limit"), "{message}");
    let kept: i32 = vm.static_field("Plugins", "rounds")?.get(vm)?;
    assert!((10..500).contains(&kept), "{kept}");
    assert_eq!(call::<_, i32, _>(vm, "Plugins.churn", 2 * kept)?, 2 * kept);
    Ok(())
}

#[test]
fn defining_costs_fuel_by_the_length_of_the_file() -> Result<()> {
    let vm = &mut builder().build()?;
    vm.set_fuel(1_000_000);
    assert!(matches!(call::<_, (), _>(vm, "Plugins.defineJunk", 1 << 20), Err(Error::OutOfFuel)));
    let rounds: i32 = vm.static_field("Plugins", "rounds")?.get(vm)?;
    assert!((1..=128).contains(&rounds), "{rounds}");
    Ok(())
}

#[test]
fn a_defined_class_does_not_get_the_natives_of_its_namesake() -> Result<()> {
    let vm = &mut builder().native("Plugins$Part", "secret", || 7).build()?;
    assert_eq!(call::<_, i32, _>(vm, "Plugins$Part.secret", ())?, 7);
    assert_eq!(thrown(call::<_, Object, _>(vm, "Plugins.secretOfCopy", ())).class(), "java.lang.UnsatisfiedLinkError");
    Ok(())
}
