//! Choosing a collector, giving it time, and reading its figures.

use std::sync::mpsc::{self, Receiver};

use kvm_core::{Collection, CollectionCause, CollectionKind, Collector, Vm};

const COLLECTORS: [(Collector, CollectionKind); 3] = [
    (Collector::Compact, CollectionKind::Full),
    (Collector::Generational, CollectionKind::Minor),
    (Collector::Incremental, CollectionKind::Incremental),
];
const LIMIT: usize = 8 << 20;
const FRAMES: usize = 200;
const FRAME_BYTES: usize = 16 << 10;

fn observed(collector: Collector) -> (Vm, Receiver<Collection>) {
    let mut vm = Vm::builder().collector(collector).heap_limit(LIMIT).virtual_clock().build().unwrap();
    let (sender, log) = mpsc::channel();
    vm.on_collection(move |collection| sender.send(*collection).unwrap());
    (vm, log)
}

/// Makes garbage in each frame, and calls `between` after it.
fn play(vm: &mut Vm, mut between: impl FnMut(&mut Vm)) {
    let parse = vm.static_method::<(&str,), bool>("java.lang.Boolean", "parseBoolean").unwrap();
    let text = "x".repeat(FRAME_BYTES / 2);
    for _ in 0..FRAMES {
        parse.call(vm, (&text,)).unwrap();
        between(vm);
    }
}

/// The kinds and causes in a log, without repeats.
fn summary(log: &Receiver<Collection>) -> Vec<(CollectionKind, CollectionCause)> {
    let mut seen = Vec::from_iter(log.try_iter().map(|it| (it.kind(), it.cause())));
    seen.dedup();
    seen
}

#[test]
fn the_figures_agree_with_the_log() {
    for (collector, kind) in COLLECTORS {
        let (mut vm, log) = observed(collector);
        play(&mut vm, |_| {});
        vm.collect_garbage();
        let (figures, log) = (vm.heap_figures(), Vec::from_iter(log.try_iter()));
        let count = |kind| log.iter().filter(|it| it.kind() == kind).count() as u64;
        let counts = [figures.full_collections(), figures.minor_collections(), figures.incremental_collections()];
        assert_eq!(counts, COLLECTORS.map(|(_, kind)| count(kind)));
        assert_eq!((log[0].kind(), log[0].cause()), (kind, CollectionCause::Allocation));
        let last = log.last().unwrap();
        assert_eq!((last.kind(), last.cause()), (CollectionKind::Full, CollectionCause::Host));
        assert_eq!((last.used_after(), last.capacity(), LIMIT), (figures.used(), figures.capacity(), figures.limit()));
        assert!(figures.used() < FRAME_BYTES && figures.allocated() as usize / FRAME_BYTES == FRAMES, "{figures:?}");
        assert!(log.iter().all(|it| !it.pause().is_zero() && it.pause() <= figures.longest_pause()));
    }
}

#[test]
fn with_idle_time_the_program_is_never_stopped() {
    for (collector, kind) in COLLECTORS {
        let (mut vm, log) = observed(collector);
        play(&mut vm, |vm| while vm.use_idle_time() {});
        assert_eq!(summary(&log), [(kind, CollectionCause::Idle)]);
    }
}

#[test]
fn the_incremental_collector_works_while_the_program_sleeps() {
    let (mut vm, log) = observed(Collector::Incremental);
    let sleep = vm.static_method::<(i64,), ()>("java.lang.Thread", "sleep").unwrap();
    play(&mut vm, |vm| sleep.call(vm, (20,)).unwrap());
    assert_eq!(summary(&log), [(CollectionKind::Incremental, CollectionCause::Idle)]);
}

#[test]
fn a_heap_starts_small_unless_it_is_preallocated() {
    let capacity =
        |all| Vm::builder().heap_limit(LIMIT).preallocate_heap(all).build().unwrap().heap_figures().capacity();
    assert_eq!([false, true].map(capacity), [64 << 10, LIMIT]);
}
