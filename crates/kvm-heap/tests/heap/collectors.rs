//! What is particular to one collector. Costs are counts of objects, which no machine's load can change.

use kvm_heap::{Cause, Collector, Config, Kind, Ref};

use crate::fake::{Class, Fake, KB, LEFT, MB, element};

#[test]
fn a_minor_collection_costs_the_same_whatever_is_old() {
    let cost = |old| {
        let mut fake = Fake::new(Collector::Generational, 128 * MB);
        fake.make_list(0, old);
        fake.collect(Cause::Allocation);
        fake.roots.log.clear();
        fake.churn(KB).unwrap();
        let length = fake.make_list(1, 16 * KB);
        let cost = fake.cost(|fake| {
            while fake.roots.log.is_empty() {
                fake.churn(KB).unwrap();
            }
        });
        assert_eq!(fake.roots.log[0].kind(), Kind::Minor);
        (cost, length as usize)
    };
    let (small, survivors) = cost(400 * KB);
    assert_eq!((small, cost(4 * MB).0), (2 * survivors, small));
}

#[test]
fn a_long_array_of_changing_data_is_collected_in_short_steps() {
    let mut fake = Fake::new(Collector::Incremental, 16 * MB);
    let slots = 250_000;
    fake.make_in(0, Class::Array, slots);
    let mut dearest = 0;
    for turn in 0..10 * u64::from(slots) {
        dearest = dearest.max(fake.cost(|fake| {
            let node = fake.make(Class::Node, 0).unwrap();
            fake.store(fake.root(0), element((turn * 7919 % u64::from(slots)) as u32), node);
        }));
    }
    assert!(fake.count(Kind::Incremental) >= 4 && fake.count(Kind::Full) == 0, "{:?}", fake.roots.log);
    assert!(dearest < slots as usize / 100, "{dearest}");
}

#[test]
fn fragmentation_falls_back_to_compaction_and_says_so() {
    let mut fake = Fake::new(Collector::Incremental, MB);
    let length = 900 * KB as u32 / 64;
    fake.make_in(1, Class::Array, length);
    for number in 0..length {
        fake.push(0, number).unwrap();
        let spacer = fake.make(Class::Bytes, 36).unwrap();
        fake.store(fake.root(1), element(number), spacer);
    }
    fake.set_root(1, Ref::NULL);
    fake.churn(2 * MB).unwrap();
    fake.roots.log.clear();
    fake.make_in(1, Class::Bytes, 600 * KB as u32);
    let last = fake.roots.log.last().unwrap();
    assert_eq!((last.kind(), last.cause()), (Kind::Full, Cause::Fallback));
    fake.assert_list(0, length);
}

fn stressed(collector: Collector) -> Fake {
    Fake::with(Config { limit: 64 * KB, collector, stress: true, ..Config::default() })
}

#[test]
#[should_panic(expected = "had no barrier")]
fn stress_finds_a_store_that_was_not_remembered() {
    let mut fake = stressed(Collector::Generational);
    fake.make_in(0, Class::Node, 0);
    let young = fake.make(Class::Node, 0).unwrap();
    fake.heap.write_word(fake.root(0), LEFT, young.bits());
    fake.churn(KB).unwrap();
}

#[test]
#[should_panic(expected = "was not marked")]
fn stress_finds_an_object_that_was_hidden_from_the_marker() {
    let mut fake = stressed(Collector::Incremental);
    fake.make_list(0, KB);
    for _ in 0..32 {
        // Move the last node, which the marker reaches last, to another list, with no barrier.
        let [.., before_last, last] = fake.nodes(0).collect::<Vec<_>>()[..] else { unreachable!() };
        fake.heap.write_word(before_last, LEFT, 0);
        fake.heap.write_word(last, LEFT, fake.root(1).bits());
        fake.set_root(1, last);
        fake.make(Class::Empty, 0).unwrap();
    }
}

#[test]
fn stress_moves_objects_at_every_allocation() {
    let mut fake = stressed(Collector::Compact);
    fake.make_in(0, Class::Node, 0);
    for _ in 0..100 {
        let before = fake.root(0);
        fake.make(Class::Empty, 0).unwrap();
        assert_ne!(fake.root(0), before);
    }
}
