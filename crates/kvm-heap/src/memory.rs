//! Raw access to the heap for instruction handlers. This is the only module with `unsafe` code.

use crate::{Heap, Ref};

impl Heap {
    /// The address that references are offsets from, aligned to 4 bytes.
    ///
    /// It may be used to read and write objects until the next call that takes the mutator, but not while a slice from
    /// [`bytes`](Self::bytes) or [`bytes_mut`](Self::bytes_mut) is in use.
    #[inline(always)]
    pub fn base(&mut self) -> *mut u8 {
        self.space.words.as_mut_ptr().cast()
    }

    /// Stores a reference if that takes no call. Otherwise it does nothing and returns false, and the caller must use
    /// [`store_reference`](Self::store_reference).
    ///
    /// # Safety
    ///
    /// `base` is the current [`base`](Self::base). `object` is a live object with a reference slot at `byte_offset`,
    /// which holds null or a live object.
    #[inline(always)]
    #[must_use]
    pub unsafe fn try_store_reference(&mut self, base: *mut u8, object: Ref, byte_offset: u32, value: Ref) -> bool {
        let offset = object.bits() as usize + byte_offset as usize;
        // SAFETY: the slot is a word within an object, by the caller's promise, and nothing else touches the objects
        // while it is borrowed.
        let slot = unsafe { &mut *base.add(offset).cast::<Ref>() };
        if self.is_watched(object) && !self.try_barrier(offset, *slot, value) {
            return false;
        }
        *slot = value;
        true
    }
}
