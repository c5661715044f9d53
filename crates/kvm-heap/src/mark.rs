//! Marking, in bounded memory and linear time. It can stop after any amount of work, and go on later.
//!
//! An object is *white* with none of its bits set, *grey* with only its header's, and *black* with all. Shading an
//! object thus touches neither it nor its class. A grey object is on the stack or, when that was full, in a block on
//! the overflow list. The list is threaded through the block table, so it always has room, and finding the grey objects
//! again costs a walk of one block at most.

use alloc::vec::Vec;
use core::ops::Range;

use crate::bitmap::BLOCK;
use crate::object::{FIRST_WORD, Layout};
use crate::references::References;
use crate::space::{Space, reserve_total};
use crate::{CLASS_MASK, Mutator, OutOfMemory, Ref, Shape, Strength};

/// Longer arrays are scanned this many elements at a time.
const SLICE: usize = 2 * BLOCK;
/// The headers of this many grey objects are read together, so that their cache misses overlap.
const BATCH: usize = 16;
/// The work of reaching an object, likely a cache miss, where scanning a slot counts as 1.
pub(crate) const OBJECT_WORK: usize = 4;
/// The entry of a listed block holds, in this many low bits, one more than the offset of its first grey object. The
/// rest is the link: one more than the next block, or zero.
const OFFSET_BITS: u32 = 7;
const OFFSET_MASK: u32 = (1 << OFFSET_BITS) - 1;

#[derive(Default)]
pub(crate) struct Marker {
    /// Its capacity never changes.
    stack: Vec<u32>,
    /// The link to the first block of the overflow list.
    overflow: u32,
    /// What is left to scan of a long array.
    elements: Range<usize>,
    /// Objects below this word count as live, and are not traced.
    floor: usize,
    /// The words in black objects. Objects of one word that overflowed the stack look black, and are missed.
    pub marked: usize,
}

impl Marker {
    pub fn new(heap_words: usize) -> Result<Self, OutOfMemory> {
        let mut stack = Vec::new();
        reserve_total(&mut stack, (heap_words / 256).clamp(16, 4096))?;
        Ok(Self { stack, floor: FIRST_WORD, ..Self::default() })
    }

    /// Starts on the objects from `floor` up, whose part of the side tables must be clear.
    pub fn begin(&mut self, floor: usize) {
        self.stack.clear();
        self.overflow = 0;
        self.elements = 0..0;
        self.floor = floor;
        self.marked = 0;
    }

    /// Whether `object` is white. Null is not.
    #[inline(always)]
    pub fn is_white(&self, space: &Space, object: Ref) -> bool {
        object.index() >= self.floor && !space.marks.get(object.index())
    }

    /// `object`, or null if it is white.
    #[inline(always)]
    pub fn survivor(&self, space: &Space, object: Ref) -> Ref {
        if self.is_white(space, object) { Ref::NULL } else { object }
    }

    /// Whether `slots`, which are elements of one array and not empty, need no more scanning.
    pub fn has_scanned(&self, space: &Space, slots: &Range<usize>) -> bool {
        space.marks.get(slots.start) && (slots.end <= self.elements.start || self.elements.end <= slots.start)
    }

    /// Makes `object` grey if it is white.
    #[inline(always)]
    pub fn shade(&mut self, space: &mut Space, object: Ref) {
        if object.index() >= self.floor && space.marks.insert(object.index()) {
            self.push(space, object.index());
        }
    }

    #[inline(always)]
    pub fn shade_slot(&mut self, space: &mut Space, slot: usize) {
        self.shade(space, Ref::from_bits(space.words[slot]));
    }

    #[inline(always)]
    fn push(&mut self, space: &mut Space, object: usize) {
        if self.stack.len() == self.stack.capacity() {
            self.defer(space, object);
        } else {
            self.stack.push(object as u32);
        }
    }

    /// Puts the block of a grey object on the overflow list.
    #[cold]
    fn defer(&mut self, space: &mut Space, object: usize) {
        let (block, offset) = (object / BLOCK, (object % BLOCK) as u32 + 1);
        let entry = &mut space.blocks[block];
        if *entry == 0 {
            *entry = self.overflow << OFFSET_BITS | offset;
            self.overflow = block as u32 + 1;
        } else {
            *entry = *entry & !OFFSET_MASK | offset.min(*entry & OFFSET_MASK);
        }
    }

    /// Moves the grey objects of the first listed block to the stack, which is empty.
    #[cold]
    fn refill(&mut self, space: &mut Space, mutator: &impl Mutator, notes_instances: bool) {
        let block = self.overflow as usize - 1;
        let entry = core::mem::take(&mut space.blocks[block]);
        self.overflow = entry >> OFFSET_BITS;
        let end = (block + 1) * BLOCK;
        let mut start = block * BLOCK + (entry & OFFSET_MASK) as usize - 1;
        while start < end {
            let object = Layout::of(start, &space.words, mutator);
            if !space.marks.get(object.end - 1) {
                self.push(space, start);
            } else if notes_instances {
                // One of a single word is never blackened.
                mutator.note_instance(space.words[start] & CLASS_MASK);
            }
            start = space.marks.next_set(object.end..end);
        }
    }

    /// Blackens grey objects until there are none or `budget` is spent. Returns the work done, which is less than the
    /// budget only in the first case.
    #[inline(never)]
    pub fn trace<const NOTES_INSTANCES: bool>(
        &mut self,
        space: &mut Space,
        references: &mut References,
        mutator: &impl Mutator,
        budget: usize,
    ) -> usize {
        let (mut work, mut batch) = (0, [(0, 0); BATCH]);
        while work < budget {
            if !self.stack.is_empty() {
                let mut count = 0;
                while count < BATCH
                    && let Some(start) = self.stack.pop()
                {
                    batch[count] = (start as usize, space.words[start as usize]);
                    count += 1;
                }
                for &(start, header) in &batch[..count] {
                    if NOTES_INSTANCES {
                        mutator.note_instance(header & CLASS_MASK);
                    }
                    let object = Layout::with_header(header, start, &space.words, mutator);
                    work += OBJECT_WORK + self.blacken(space, references, mutator, object);
                }
            } else if !self.elements.is_empty() {
                let slice = self.elements.start..self.elements.end.min(self.elements.start + SLICE);
                self.elements.start = slice.end;
                work += self.shade_elements(space, slice);
            } else if self.overflow != 0 {
                self.refill(space, mutator, NOTES_INSTANCES);
                work += OBJECT_WORK;
            } else {
                break;
            }
        }
        work
    }

    /// Returns the work done beyond reaching the object.
    #[inline(always)]
    fn blacken(&mut self, space: &mut Space, found: &mut References, mutator: &impl Mutator, object: Layout) -> usize {
        let (start, size) = (object.start, object.end - object.start);
        let mut work = size / BLOCK;
        match object.shape {
            Shape::Instance { mut references, strength, .. } => {
                if strength != Strength::Strong {
                    references &= !found.discover(space, self, start, strength);
                }
                object.for_each_field(references, mutator, |slot| {
                    work += 1;
                    self.shade_slot(space, slot);
                });
            }
            Shape::References if size <= SLICE => work += self.shade_elements(space, object.elements()),
            Shape::References if self.elements.is_empty() => self.elements = object.elements(),
            Shape::References => {
                // One long array is scanned at a time. This one stays grey until its turn.
                self.defer(space, start);
                return 0;
            }
            Shape::Primitives { .. } => {}
        }
        space.marks.set_range(start..object.end);
        self.marked += size;
        work
    }

    #[inline(always)]
    fn shade_elements(&mut self, space: &mut Space, slots: Range<usize>) -> usize {
        let work = slots.len();
        slots.rev().for_each(|slot| self.shade_slot(space, slot));
        work
    }
}
