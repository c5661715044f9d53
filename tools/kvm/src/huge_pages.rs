//! An allocator that asks Linux to back blocks that grow large, in practice the Java heap, with huge pages.
//!
//! Most distributions give them only on request. They spare a program with a large heap most of its page faults and
//! TLB misses. Hello never has a block that large.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering};

/// Two huge pages, so that one fits wherever the block begins.
const LARGE: usize = 4 << 20;

#[global_allocator]
static ALLOCATOR: Advising = Advising { is_on: AtomicBool::new(false) };

struct Advising {
    is_on: AtomicBool,
}

/// Uses huge pages from now on.
pub fn enable() {
    ALLOCATOR.is_on.store(true, Ordering::Relaxed);
}

impl Advising {
    #[inline]
    fn advise(&self, block: *mut u8, size: usize) -> *mut u8 {
        if size >= LARGE && !block.is_null() && self.is_on.load(Ordering::Relaxed) {
            // SAFETY: the block is from `malloc`, and this advice changes no contents. If the kernel refuses it, the
            // pages stay small.
            unsafe {
                // The advice covers the whole mapping, because `realloc` cannot remap one whose pages differ in it.
                let before = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
                let length = before + libc::malloc_usable_size(block.cast());
                libc::madvise(block.wrapping_sub(before).cast(), length, libc::MADV_HUGEPAGE);
            }
        }
        block
    }
}

// SAFETY: every call goes to the system's allocator unchanged, and so does what its caller has promised.
#[expect(unsafe_op_in_unsafe_fn, reason = "each method is one such call")]
unsafe impl GlobalAlloc for Advising {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        System.alloc(layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        System.alloc_zeroed(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout);
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.advise(System.realloc(block, layout, size), size)
    }
}
