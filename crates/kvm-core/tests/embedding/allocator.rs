//! An allocator that measures and refuses, for each thread apart, so that tests can run side by side.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::Range;

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
    static COUNT: Cell<u32> = const { Cell::new(0) };
    static REFUSED: Cell<(u32, u32)> = const { Cell::new((0, 0)) };
    /// The only size that is counted and refused, if not all are.
    static COUNTED_SIZE: Cell<Option<usize>> = const { Cell::new(None) };
    static MOST_LIVE: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Watchful;

// SAFETY: it passes on to the system's allocator all that it does not refuse.
unsafe impl GlobalAlloc for Watchful {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (start, end) = REFUSED.get();
        let is_counted = COUNTED_SIZE.get().is_none_or(|size| size == layout.size());
        let is_refused = is_counted && (start..end).contains(&COUNT.replace(COUNT.get().wrapping_add(1)))
            || LIVE.get().saturating_add_unsigned(layout.size()) > MOST_LIVE.get();
        if is_refused && !std::thread::panicking() {
            return std::ptr::null_mut();
        }
        LIVE.set(LIVE.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(LIVE.get()));
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size() as isize);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Watchful = Watchful;

/// The bytes that `work` leaves allocated.
pub fn growth(work: impl FnOnce()) -> isize {
    let before = LIVE.get();
    work();
    LIVE.get() - before
}

/// The most bytes that `work` has allocated at a time.
pub fn peak(work: impl FnOnce()) -> usize {
    let before = LIVE.get();
    PEAK.set(before);
    work();
    (PEAK.get() - before) as usize
}

/// Does `work` as on a device that has so many `bytes` free.
pub fn with_free<R>(bytes: isize, work: impl FnOnce() -> R) -> R {
    MOST_LIVE.set(LIVE.get() + bytes);
    let result = work();
    MOST_LIVE.set(isize::MAX);
    result
}

/// Does `work` while its allocations with these numbers fail. Also tells whether it came to one of them.
pub fn refusing<R>(numbers: Range<u32>, work: impl FnOnce() -> R) -> (R, bool) {
    COUNT.set(0);
    REFUSED.set((numbers.start, numbers.end));
    let result = work();
    REFUSED.set((0, 0));
    (result, COUNT.get() > numbers.start)
}

/// The same, counting only the allocations of `size` bytes.
pub fn refusing_size<R>(size: usize, numbers: Range<u32>, work: impl FnOnce() -> R) -> (R, bool) {
    COUNTED_SIZE.set(Some(size));
    let outcome = refusing(numbers, work);
    COUNTED_SIZE.set(None);
    outcome
}
