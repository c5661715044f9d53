//! What must hold under every collector.

use kvm_heap::{Cause, Config, ConfigError, Heap, Kind, MAX_LIMIT, MIN_LIMIT, OutOfMemory, Ref};

use crate::fake::{COLLECTORS, Class, EMPTY, Fake, KB, MB, QUEUE, element};

#[test]
fn limits_out_of_range_are_refused() {
    let error = |limit| Heap::new(Config { limit, ..Config::default() }).err();
    assert_eq!(error(MIN_LIMIT - 1), Some(ConfigError::LimitTooSmall));
    assert_eq!(error(MAX_LIMIT + 1), Some(ConfigError::LimitTooLarge));
    assert_eq!((error(MIN_LIMIT), error(MAX_LIMIT)), (None, None));
}

#[test]
fn a_program_runs_with_live_data_at_nine_tenths_of_the_limit() {
    for (collector, limit) in COLLECTORS.into_iter().flat_map(|it| [2 * KB, 16 * KB, MB].map(|limit| (it, limit))) {
        let mut fake = Fake::new(collector, limit);
        let slots = (limit * 9 / 10 / 52) as u32;
        fake.make_in(0, Class::Array, slots);
        for turn in 0..8 * slots {
            let object = fake.make(Class::Bytes, 40).unwrap();
            fake.heap.write_word(object, element(0), turn % slots);
            fake.store(fake.root(0), element(turn % slots), object);
        }
        let number = |slot| fake.heap.read_word(fake.heap.read_reference(fake.root(0), element(slot)), element(0));
        assert!((0..slots).map(number).eq(0..slots), "{collector:?} in {limit}");
        // Seven heapfuls through the last tenth take 70 collections at the very least.
        assert!(fake.roots.log.len() < 400, "{collector:?} in {limit}: {}", fake.roots.log.len());
    }
}

#[test]
fn a_heap_fills_to_the_last_word_and_recovers() {
    for (collector, limit) in COLLECTORS.into_iter().flat_map(|it| [2 * KB, 5000, MB].map(|limit| (it, limit))) {
        let mut fake = Fake::new(collector, limit);
        let length = (0..).find(|&number| fake.push(0, number).is_err()).unwrap();
        assert_eq!(length as usize, (limit - EMPTY) / 16, "{collector:?}");
        assert_eq!(fake.roots.log.last().unwrap().kind(), Kind::Full);
        fake.assert_list(0, length);
        fake.set_root(0, Ref::NULL);
        fake.make_in(0, Class::Bytes, (limit - EMPTY) as u32 - element(0));
    }
}

#[test]
fn impossible_sizes_fail_and_harm_nothing() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, MB);
        let length = fake.make_list(0, KB);
        for elements in [MB as u32, 1 << 30, i32::MAX as u32] {
            assert_eq!(fake.make(Class::Array, elements), Err(OutOfMemory));
        }
        fake.assert_list(0, length);
        assert!(fake.heap.capacity() <= 64 * KB);
    }
}

#[test]
fn a_heap_with_little_live_data_stays_small() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 256 * MB);
        assert_eq!(fake.heap.capacity(), 64 * KB);
        fake.make_list(0, 16 * KB);
        fake.churn(192 * MB).unwrap();
        assert!(fake.heap.capacity() < 2 * MB, "{collector:?}: {}", fake.heap.capacity());
        assert_eq!(fake.heap.figures().allocated() as usize, 16 * KB + 192 * MB);
    }
}

#[test]
fn hashes_stay_when_objects_move_and_go_when_they_die() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 4 * MB);
        let mut hashed = Vec::new();
        for number in 0..20_000 {
            let garbage = fake.make(Class::Bytes, 200).unwrap();
            fake.heap.identity_hash(garbage).unwrap();
            fake.push(0, number).unwrap();
            hashed.push((fake.root(0), fake.heap.identity_hash(fake.root(0)).unwrap()));
        }
        fake.collect(Cause::Allocation);
        let nodes: Vec<_> = fake.nodes(0).collect();
        assert!(nodes.iter().zip(hashed.iter().rev()).filter(|(now, then)| **now != then.0).count() > 19_000);
        assert!(nodes.iter().zip(hashed.iter().rev()).all(|(now, then)| fake.heap.identity_hash(*now) == Ok(then.1)));
        fake.set_root(0, Ref::NULL);
        fake.collect(Cause::Allocation);
        assert_eq!(fake.heap.used(), EMPTY);
    }
}

#[test]
fn hashes_count_towards_the_limit() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 16 * KB);
        fake.make_list(0, 12 * KB);
        let nodes: Vec<_> = fake.nodes(0).collect();
        let hashed = nodes.iter().take_while(|node| fake.heap.identity_hash(**node).is_ok()).count();
        assert_eq!(hashed, (4 * KB - EMPTY) / 16);
    }
}

#[test]
fn allocation_alone_clears_weak_references_and_queues_them() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 64 * KB);
        fake.make_in(0, Class::Node, 0);
        let reference = fake.make_reference(Class::Weak, 0).unwrap();
        fake.store(reference, QUEUE, reference);
        fake.set_root(1, reference);
        fake.set_root(0, Ref::NULL);
        fake.churn(MB).unwrap();
        assert_eq!(fake.heap.referent(fake.root(1)), Ref::NULL);
        assert_eq!((fake.heap.take_pending(), fake.heap.take_pending()), (Some(fake.root(1)), None));
    }
}

#[test]
fn soft_references_are_cleared_only_as_the_last_resort() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 64 * KB);
        fake.make_in(0, Class::Bytes, 40_000);
        let reference = fake.make_reference(Class::Soft, 0).unwrap();
        fake.set_root(0, reference);
        fake.churn(MB).unwrap();
        fake.collect(Cause::Requested);
        let referent = fake.heap.referent(fake.root(0));
        assert_eq!(fake.heap.array_length(referent), 40_000);
        fake.make_in(1, Class::Bytes, 40_000);
        assert_eq!(fake.heap.referent(fake.root(0)), Ref::NULL);
        assert_eq!(fake.roots.log.last().unwrap().cause(), Cause::LastResort);
    }
}

#[test]
fn a_request_on_every_frame_is_cheap_and_still_clears_an_old_referent() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 64 * MB);
        let length = fake.make_list(0, 4 * MB);
        fake.make_in(1, Class::Node, 0);
        let reference = fake.make_reference(Class::Weak, 1).unwrap();
        fake.set_root(2, reference);
        fake.push(1, 0).unwrap();
        (0..10).for_each(|_| fake.collect(Cause::Requested));
        let whole = fake.cost(|fake| fake.collect(Cause::Allocation));
        let frames = fake.cost(|fake| {
            for _ in 0..1000 {
                fake.churn(KB).unwrap();
                fake.collect(Cause::Requested);
            }
        });
        assert!(frames / 1000 < whole / 100, "{collector:?}: {frames} against {whole}");
        assert!(!fake.heap.referent(fake.root(2)).is_null());
        fake.set_root(1, Ref::NULL);
        fake.collect(Cause::Requested);
        assert_eq!(fake.heap.referent(fake.root(2)), Ref::NULL);
        fake.assert_list(0, length);

        // A program that asks until there is room gets it in the end.
        fake.set_root(0, Ref::NULL);
        (0..1000).for_each(|_| fake.collect(Cause::Requested));
        assert!(fake.heap.used() < KB);
    }
}

#[test]
fn idle_time_spares_the_program_its_collections() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 8 * MB);
        fake.make_list(0, 64 * KB);
        for _ in 0..200 {
            fake.churn(32 * KB).unwrap();
            while fake.heap.use_idle_time(&mut fake.roots) {}
        }
        assert!((10..30).contains(&fake.roots.log.len()), "{collector:?}: {}", fake.roots.log.len());
        assert!(fake.roots.log.iter().all(|collection| collection.cause() == Cause::Idle));
        assert_eq!(fake.cost(|fake| assert!(!fake.heap.use_idle_time(&mut fake.roots))), 0);
    }
}
