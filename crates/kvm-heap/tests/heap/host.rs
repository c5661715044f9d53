//! What the heap asks of the host's allocator, and what it does when refused.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use kvm_heap::{Cause, Config, ConfigError, Heap, OutOfMemory, Ref};

use crate::fake::{COLLECTORS, Class, EMPTY, Fake, KB, LEFT, MB, RIGHT};

thread_local! {
    /// The bytes that this thread may still take.
    static ALLOWANCE: Cell<isize> = const { Cell::new(isize::MAX / 2) };
}

struct Rationed;

// SAFETY: every request goes to the system's allocator unchanged, or is refused with null.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if ALLOWANCE.get() < layout.size() as isize && !std::thread::panicking() {
            return std::ptr::null_mut();
        }
        ALLOWANCE.set(ALLOWANCE.get() - layout.size() as isize);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        ALLOWANCE.set(ALLOWANCE.get() + layout.size() as isize);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

fn rationed<T>(bytes: usize, action: impl FnOnce() -> T) -> T {
    let before = ALLOWANCE.replace(bytes as isize);
    let result = action();
    ALLOWANCE.set(before);
    result
}

#[test]
fn marking_a_million_nodes_takes_no_memory_and_linear_time() {
    for collector in COLLECTORS {
        let mut fake = Fake::new(collector, 64 * MB);
        let length = 1_000_000;
        for number in 0..length {
            fake.push(0, number).unwrap();
            // The leaves wait on the mark stack until the end of the list, far more of them than it holds.
            let leaf = fake.make(Class::Node, 0).unwrap();
            fake.store(fake.root(0), RIGHT, leaf);
        }
        let cost = rationed(0, || fake.cost(|fake| fake.collect(Cause::Allocation)));
        assert!(cost < 8 * length as usize, "{cost}");
        assert_eq!(fake.heap.used(), EMPTY + 32 * length as usize);
        fake.assert_list(0, length);
        assert!(
            fake.nodes(0).all(|node| fake.heap.read_reference(fake.heap.read_reference(node, RIGHT), LEFT).is_null())
        );
    }
}

#[test]
fn a_preallocated_heap_needs_six_percent_more_than_its_limit() {
    for collector in COLLECTORS {
        let config = Config { limit: 16 * KB, collector, preallocate: true, stress: false };
        assert!(rationed(16 * KB * 106 / 100, || Heap::new(config).is_ok()));
        assert_eq!(rationed(16 * KB, || Heap::new(config).err()), Some(ConfigError::OutOfMemory));
        let mut fake = Fake::with(config);
        let length = rationed(0, || {
            fake.churn(MB).unwrap();
            fake.make_list(0, 15 * KB)
        });
        fake.assert_list(0, length);
    }
}

#[test]
fn a_host_that_refuses_memory_only_makes_the_heap_full() {
    for (collector, allowance) in COLLECTORS.into_iter().flat_map(|it| [0, KB, 100 * KB, MB].map(|bytes| (it, bytes))) {
        let mut fake = Fake::new(collector, 256 * MB);
        fake.roots.log.reserve(10_000);
        rationed(allowance, || {
            let length = (0..).find(|&number| fake.push(0, number).is_err()).unwrap();
            assert!(length as usize * 16 >= (63 * KB).max(allowance / 3));
            fake.assert_list(0, length);
            assert_eq!(rationed(0, || fake.heap.identity_hash(fake.roots.strong[0])), Err(OutOfMemory));
            fake.set_root(0, Ref::NULL);
            fake.churn(2 * MB).unwrap();
        });
    }
}
