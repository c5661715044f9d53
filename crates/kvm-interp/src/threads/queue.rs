//! A list that runs through the threads themselves, so joining one cannot fail.

use super::Thread;

const NONE: u32 = u32::MAX;

/// A thread's neighbours in the one queue that it is in.
#[derive(Clone, Copy)]
pub(super) struct Links {
    previous: u32,
    next: u32,
}

impl Links {
    pub const NONE: Self = Self { previous: NONE, next: NONE };

    pub fn next(self) -> Option<u32> {
        (self.next != NONE).then_some(self.next)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Queue {
    first: u32,
    last: u32,
}

impl Queue {
    pub const EMPTY: Self = Self { first: NONE, last: NONE };

    pub fn first(self) -> Option<u32> {
        (self.first != NONE).then_some(self.first)
    }

    pub fn push_back(&mut self, threads: &mut [Thread], index: u32) {
        self.insert(threads, self.last, index, NONE);
    }

    pub fn push_front(&mut self, threads: &mut [Thread], index: u32) {
        self.insert(threads, NONE, index, self.first);
    }

    /// A thread that was woken and lost the race keeps its place at the front.
    pub fn push_contender(&mut self, threads: &mut [Thread], index: u32) {
        if threads[index as usize].has_retried {
            self.push_front(threads, index)
        } else {
            self.push_back(threads, index)
        }
    }

    fn insert(&mut self, threads: &mut [Thread], previous: u32, index: u32, next: u32) {
        self.join(threads, previous, index);
        self.join(threads, index, next);
    }

    fn join(&mut self, threads: &mut [Thread], previous: u32, next: u32) {
        *threads.get_mut(previous as usize).map_or(&mut self.first, |thread| &mut thread.links.next) = next;
        *threads.get_mut(next as usize).map_or(&mut self.last, |thread| &mut thread.links.previous) = previous;
    }

    pub fn remove(&mut self, threads: &mut [Thread], index: u32) {
        let Links { previous, next } = threads[index as usize].links;
        self.join(threads, previous, next);
    }

    pub fn pop(&mut self, threads: &mut [Thread]) -> Option<u32> {
        self.first().inspect(|&index| self.remove(threads, index))
    }
}
