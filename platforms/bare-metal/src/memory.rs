//! The allocator, which has all the RAM that static data leaves, and the gauge of the native stack.

use embedded_alloc::LlffHeap;

#[global_allocator]
static ALLOCATOR: LlffHeap = LlffHeap::empty();

// The linker scripts place these.
unsafe extern "C" {
    static mut __sheap: u8;
    static mut _heap_end: u8;
    static mut _stack_end: u32;
    static mut _stack_start: u32;
}

/// What a word of the stack holds until it is used.
const UNUSED: u32 = 0xCCCC_CCCC;
/// More words than `start` has on the stack.
const OWN_WORDS: usize = 32;

#[inline(never)]
pub(crate) fn start() {
    let (start, end) = (&raw mut __sheap as usize, &raw mut _heap_end as usize);
    // SAFETY: nothing else is placed between the two symbols, and a second call panics.
    unsafe { ALLOCATOR.init(start, end - start) };

    let (mut word, here) = (&raw mut _stack_end, 0u32);
    while word.wrapping_add(OWN_WORDS).cast_const() < &raw const here {
        // SAFETY: the word is in the stack, below every frame, and no interrupt is enabled yet.
        unsafe { word.write_volatile(UNUSED) };
        word = word.wrapping_add(1);
    }
}

/// The bytes that the allocator has left, perhaps in several blocks.
pub fn free_memory() -> usize {
    ALLOCATOR.free()
}

/// The most bytes of the native stack that have been in use, for choosing its size in a memory map.
pub fn stack_used() -> usize {
    let mut word = &raw const _stack_end;
    // SAFETY: the words are in the stack, whose frames end the search.
    while unsafe { word.read_volatile() } == UNUSED {
        word = word.wrapping_add(1);
    }
    &raw const _stack_start as usize - word as usize
}
