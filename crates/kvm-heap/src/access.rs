//! Safe access to objects, for the runtime and natives. Offsets are in bytes from the header.
//!
//! An access outside the heap is a bug in the VM, and panics. The heap does not know where an object ends without its
//! shape, so callers check Java's array bounds themselves.

use core::ops::Range;

use crate::object::{Layout, WORD};
use crate::{CLASS_MASK, Heap, LENGTH_OFFSET, Mutator, Ref};

#[inline(always)]
pub(crate) fn word_index(object: Ref, offset: u32) -> usize {
    debug_assert!(!object.is_null() && offset.is_multiple_of(WORD as u32));
    object.index() + offset as usize / WORD
}

#[inline(always)]
fn byte_range(object: Ref, offset: u32, length: u32) -> Range<usize> {
    debug_assert!(!object.is_null());
    let start = object.bits() as usize + offset as usize;
    start..start + length as usize
}

impl Heap {
    /// The header of `object`.
    #[inline]
    pub fn header(&self, object: Ref) -> u32 {
        self.read_word(object, 0)
    }

    /// Sets the header of a new object, or changes the monitor bits of an old one.
    #[inline]
    pub fn set_header(&mut self, object: Ref, header: u32) {
        self.write_word(object, 0, header);
    }

    /// The class of `object`.
    #[inline]
    pub fn class(&self, object: Ref) -> u32 {
        self.header(object) & CLASS_MASK
    }

    /// The number of elements in `array`.
    #[inline]
    pub fn array_length(&self, array: Ref) -> u32 {
        self.read_word(array, LENGTH_OFFSET)
    }

    /// The bytes that `object` takes, header included.
    pub fn size_of(&self, object: Ref, mutator: &impl Mutator) -> u32 {
        let layout = Layout::of(object.index(), &self.space.words, mutator);
        ((layout.end - layout.start) * WORD) as u32
    }

    /// Reads 32 bits.
    #[inline]
    pub fn read_word(&self, object: Ref, offset: u32) -> u32 {
        self.space.words[word_index(object, offset)]
    }

    /// Writes 32 bits that are not a reference.
    #[inline]
    pub fn write_word(&mut self, object: Ref, offset: u32, value: u32) {
        self.space.words[word_index(object, offset)] = value;
    }

    /// Reads a reference that is not a referent.
    #[inline]
    pub fn read_reference(&self, object: Ref, offset: u32) -> Ref {
        Ref::from_bits(self.read_word(object, offset))
    }

    /// Reads 64 bits.
    #[inline]
    pub fn read_long(&self, object: Ref, offset: u32) -> u64 {
        bytemuck::pod_read_unaligned(self.bytes(object, offset, 8))
    }

    /// Writes 64 bits.
    #[inline]
    pub fn write_long(&mut self, object: Ref, offset: u32, value: u64) {
        self.bytes_mut(object, offset, 8).copy_from_slice(&value.to_ne_bytes());
    }

    /// Part of an object. It is as aligned as `offset` is, up to 4 bytes.
    #[inline]
    pub fn bytes(&self, object: Ref, offset: u32, length: u32) -> &[u8] {
        &bytemuck::cast_slice(&self.space.words)[byte_range(object, offset, length)]
    }

    /// Part of an object that holds no references.
    #[inline]
    pub fn bytes_mut(&mut self, object: Ref, offset: u32, length: u32) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.space.words)[byte_range(object, offset, length)]
    }

    /// Part of one object to read, and part of another that holds no references to write, from the same offset on.
    #[inline]
    pub fn bytes_pair(&mut self, source: (Ref, u32), target: (Ref, u32), offset: u32) -> (&[u8], &mut [u8]) {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.space.words);
        let ranges = [source, target].map(|(object, length)| byte_range(object, offset, length));
        let [source, target] = bytes.get_disjoint_mut(ranges).expect("two objects");
        (source, target)
    }

    /// Copies bytes that hold no references. The two ranges may overlap.
    #[inline]
    pub fn copy_bytes(&mut self, source: Ref, source_offset: u32, target: Ref, target_offset: u32, length: u32) {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.space.words);
        bytes.copy_within(byte_range(source, source_offset, length), byte_range(target, target_offset, length).start);
    }
}
