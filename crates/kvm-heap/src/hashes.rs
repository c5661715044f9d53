//! Identity hashes, in a table keyed by address, so only objects that have one pay for it.
//!
//! The table uses linear hashing: there are as many buckets as entries, and adding or removing an entry splits or
//! merges one bucket. No operation rehashes the whole table, which would be a long pause. New entries go at the end,
//! where a minor collection finds those of young objects without looking at the rest.

use alloc::vec::Vec;

use crate::space::reserve_total;
use crate::{OutOfMemory, Ref};

/// Ends a chain.
const NONE: u32 = u32::MAX;
const SEED: u32 = 0x2545_f491;
/// 2^32 divided by the golden ratio, which spreads evenly spaced addresses well.
const SPREAD: u32 = 0x9e37_79b9;
const NEIGHBOURHOOD_BITS: u32 = 10;

#[derive(Clone, Copy)]
struct Entry {
    object: Ref,
    hash: u32,
    /// The next entry in this entry's bucket.
    next: u32,
    /// The first entry of the bucket that has this entry's index.
    bucket: u32,
}

pub(crate) struct Hashes {
    entries: Vec<Entry>,
    /// The state of a xorshift generator.
    random: u32,
}

impl Hashes {
    pub fn new() -> Self {
        Self { entries: Vec::new(), random: SEED }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The memory that the table holds.
    pub fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>()
    }

    pub fn get(&self, object: Ref) -> Option<u32> {
        let mut entry = self.entries.get(self.entries.get(self.bucket_of(object))?.bucket as usize)?;
        while entry.object != object {
            entry = self.entries.get(entry.next as usize)?;
        }
        Some(entry.hash)
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() == self.entries.capacity()
    }

    /// Makes room for more entries, taking at most `spare_bytes`, and at most half of them if that will do.
    pub fn grow(&mut self, spare_bytes: usize) -> Result<(), OutOfMemory> {
        let affordable = (spare_bytes / size_of::<Entry>()).div_ceil(2);
        match (self.len() / 2 + 4).min(affordable) {
            0 => Err(OutOfMemory),
            more => self.entries.try_reserve_exact(more).map_err(|_| OutOfMemory),
        }
    }

    /// Gives back spare room if it is over half of the table.
    pub fn shrink(&mut self) {
        // `Vec::shrink_to_fit` would abort if the host refused.
        let mut smaller = Vec::new();
        if 2 * self.len() < self.entries.capacity() && reserve_total(&mut smaller, self.len()).is_ok() {
            smaller.extend_from_slice(&self.entries);
            self.entries = smaller;
        }
    }

    /// Gives `object`, which has no hash, the next one. The table must not be full.
    pub fn assign(&mut self, object: Ref) -> u32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        let (index, hash) = (self.len(), self.random >> 1);
        self.entries.push(Entry { object, hash, next: NONE, bucket: NONE });
        if let Some(bit) = index.checked_ilog2() {
            let split = core::mem::replace(&mut self.entries[index ^ 1 << bit].bucket, NONE);
            self.link_chain(split);
        }
        self.link(index);
        hash
    }

    /// Passes the object of entry `index` to `forward`, which gives its new place, or null to drop the entry. The last
    /// entry takes the place of a dropped one, so callers go downwards.
    #[inline]
    pub fn update(&mut self, index: usize, forward: impl FnOnce(Ref) -> Ref) {
        let object = forward(self.entries[index].object);
        if object.is_null() {
            self.remove(index);
        } else if object != self.entries[index].object {
            self.unlink(index);
            self.entries[index].object = object;
            self.link(index);
        }
    }

    fn remove(&mut self, index: usize) {
        let last = self.len() - 1;
        self.unlink(index);
        if index != last {
            self.unlink(last);
            self.entries[index] = Entry { bucket: self.entries[index].bucket, ..self.entries[last] };
            self.link(index);
        }
        let merged = self.entries[last].bucket;
        self.entries.truncate(last);
        self.link_chain(merged);
    }

    fn bucket_of(&self, object: Ref) -> usize {
        // Neighbours in the heap get neighbouring buckets, which spares the cache.
        let product = (object.bits() >> NEIGHBOURHOOD_BITS).wrapping_mul(SPREAD);
        let mask = self.len().next_power_of_two() - 1;
        let bucket = ((product ^ product >> 15) as usize).wrapping_add(object.index()) & mask;
        if bucket < self.len() { bucket } else { bucket & mask >> 1 }
    }

    fn link(&mut self, index: usize) {
        let bucket = self.bucket_of(self.entries[index].object);
        self.entries[index].next = core::mem::replace(&mut self.entries[bucket].bucket, index as u32);
    }

    fn link_chain(&mut self, mut index: u32) {
        while index != NONE {
            let next = self.entries[index as usize].next;
            self.link(index as usize);
            index = next;
        }
    }

    fn unlink(&mut self, index: usize) {
        let Entry { object, next, .. } = self.entries[index];
        let bucket = self.bucket_of(object);
        let mut link = &mut self.entries[bucket].bucket;
        while *link as usize != index {
            let following = *link as usize;
            link = &mut self.entries[following].next;
        }
        *link = next;
    }
}
