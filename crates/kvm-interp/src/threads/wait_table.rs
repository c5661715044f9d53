//! The records of monitors or of locks, found by the address of their object.
//!
//! Objects move, and a collection cannot allocate. So the hash chains run through the records, and are linked afresh.

use alloc::vec::Vec;

use kvm_heap::{Ref, Visitor};
use kvm_image::memory::{self, Full};

use super::Thread;
use super::queue::Queue;

const END: u32 = u32::MAX;

pub(super) struct Record {
    object: Ref,
    pub owner: Option<u32>,
    /// Zero with an owner means that it was handed to it.
    pub count: u32,
    /// Those that want to own it.
    pub entrants: Queue,
    /// Those that wait to be notified or signalled.
    pub waiters: Queue,
    /// The next record of its chain.
    next: u32,
}

impl Record {
    pub fn object(&self) -> Ref {
        self.object
    }

    /// The owner and the count.
    pub fn holder(&self) -> Option<(u32, u32)> {
        Some((self.owner?, self.count))
    }

    /// Takes it from its owner, and gives the entrant to wake. That is handed it if `is_fair`, or if it has lost before.
    pub fn pass_on(&mut self, threads: &mut [Thread], is_fair: bool) -> Option<u32> {
        (self.owner, self.count) = (None, 0);
        let next = self.entrants.pop(threads)?;
        let has_lost = core::mem::replace(&mut threads[next as usize].has_retried, true);
        self.owner = (is_fair || has_lost).then_some(next);
        Some(next)
    }
}

#[derive(Default)]
pub(super) struct WaitTable {
    records: Vec<Record>,
    /// The first record of each chain. There are at least as many chains as records.
    chains: Vec<u32>,
}

impl WaitTable {
    #[inline]
    fn chain_of(&self, object: Ref) -> usize {
        ((u64::from(object.bits().wrapping_mul(0x9e37_79b1)) * self.chains.len() as u64) >> 32) as usize
    }

    #[inline]
    fn position(&self, object: Ref) -> Option<usize> {
        let mut index = *self.chains.get(self.chain_of(object))? as usize;
        while self.records.get(index)?.object != object {
            index = self.records[index].next as usize;
        }
        Some(index)
    }

    #[inline]
    pub fn find(&self, object: Ref) -> Option<&Record> {
        self.position(object).map(|index| &self.records[index])
    }

    #[inline]
    pub fn get(&mut self, object: Ref) -> Option<&mut Record> {
        self.position(object).map(|index| &mut self.records[index])
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// The record at `place`. Dropping one moves only the last.
    pub fn at(&mut self, place: usize) -> &mut Record {
        &mut self.records[place]
    }

    /// The record for `object`, which is made if need be.
    pub fn add(&mut self, object: Ref) -> Result<&mut Record, Full> {
        if let Some(index) = self.position(object) {
            return Ok(&mut self.records[index]);
        }
        memory::reserve(&mut self.records, 1, 0)?;
        if self.chains.len() < self.records.capacity() {
            memory::extend_to(&mut self.chains, self.records.capacity())?;
            self.link_all();
        }
        let (index, entrants, waiters) = (self.records.len(), Queue::EMPTY, Queue::EMPTY);
        self.records.push(Record { object, owner: None, count: 0, entrants, waiters, next: END });
        self.link(index);
        Ok(&mut self.records[index])
    }

    /// Drops the record for `object`, if it has one and that has no waiters.
    #[inline]
    pub fn remove_unless_awaited(&mut self, object: Ref) {
        if let Some(index) = self.position(object).filter(|&index| self.records[index].waiters.first().is_none()) {
            let last = self.records.len() - 1;
            *self.link_to(index) = self.records[index].next;
            if index != last {
                *self.link_to(last) = index as u32;
            }
            self.records.swap_remove(index);
        }
    }

    /// What leads to the record at `index`.
    fn link_to(&mut self, index: usize) -> &mut u32 {
        let chain = self.chain_of(self.records[index].object);
        let (mut previous, mut next) = (None, self.chains[chain] as usize);
        while next != index {
            (previous, next) = (Some(next), self.records[next].next as usize);
        }
        previous.map_or(&mut self.chains[chain], |previous| &mut self.records[previous].next)
    }

    fn link(&mut self, index: usize) {
        let chain = self.chain_of(self.records[index].object);
        self.records[index].next = core::mem::replace(&mut self.chains[chain], index as u32);
    }

    fn link_all(&mut self) {
        self.chains.fill(END);
        (0..self.records.len()).for_each(|index| self.link(index));
    }

    /// Visited as weak roots, the records of objects that have died are dropped.
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        if !self.records.is_empty() {
            self.records.retain_mut(|record| {
                visit(&mut record.object);
                !record.object.is_null()
            });
            self.link_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_are_found_after_any_changes_and_moves() {
        let (mut monitors, mut has_record, mut rng) = (WaitTable::default(), [false; 100], fastrand::Rng::with_seed(1));
        let object = |number: usize, moves: u32| Ref::from_bits(8 + 12 * number as u32 + 4 * moves);
        for moves in 0..100 {
            for _ in 0..100 {
                let number = rng.usize(..has_record.len());
                has_record[number] = rng.bool();
                if has_record[number] {
                    monitors.add(object(number, moves)).unwrap();
                } else {
                    monitors.remove_unless_awaited(object(number, moves));
                }
                assert_eq!(core::array::from_fn(|number| monitors.find(object(number, moves)).is_some()), has_record);
            }
            monitors.visit_roots(&mut |moved| *moved = Ref::from_bits(moved.bits() + 4));
        }
    }
}
