//! One bounded cache for interface calls, subtype tests, exception handlers and the method that holds an address.
//!
//! Code in flash has no room for a cache at each site, so sites share this one. It holds no references, and an answer
//! stays right until classes are unloaded. It starts small and doubles while it keeps missing.

use alloc::vec::Vec;
use core::cell::Cell;

use kvm_image::{ClassId, memory};

const FIRST_SETS: usize = 4;
const MOST_SETS: usize = 2048;

/// The question "which method holds this address?", which takes the address in place of a class.
///
/// The low two bits tell questions apart. They are zero in "where does a call of this method go?", a method's id.
pub(crate) const METHOD_QUESTION: u32 = 2;

/// The question "is the class a subtype of `target`?".
#[inline(always)]
pub(crate) fn subtype_question(target: ClassId) -> u32 {
    target.0 << 2 | 1
}

/// The question "where does an exception of `class` go from this address?".
pub(crate) fn handler_question(class: ClassId) -> u32 {
    class.0 << 2 | 3
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The subject and the question, which one comparison checks. Zero is no question.
    key: u64,
    answer: u64,
}

#[inline(always)]
fn key(subject: u32, question: u32) -> u64 {
    u64::from(question) << 32 | u64::from(subject)
}

/// The two latest answers with one index.
#[derive(Clone, Default)]
pub(crate) struct Set([Cell<Entry>; 2]);

impl Set {
    #[inline(always)]
    pub fn get(&self, subject: u32, question: u32) -> Option<u64> {
        let (newer, key) = (self.0[0].get(), key(subject, question));
        if newer.key == key {
            return Some(newer.answer);
        }
        core::hint::cold_path();
        let older = self.0[1].get();
        (older.key == key).then_some(older.answer)
    }
}

pub(crate) struct Cache {
    /// Their number is a power of two.
    pub sets: Vec<Set>,
    most_sets: usize,
    evictions: Cell<usize>,
}

impl Cache {
    /// A cache that stays under a fortieth of `heap_limit`.
    pub fn new(heap_limit: usize) -> Self {
        let most_sets = (heap_limit / 40 / size_of::<Set>()).min(MOST_SETS);
        Self { sets: alloc::vec![Set::default(); FIRST_SETS], most_sets, evictions: Cell::new(0) }
    }

    /// The question is known long before the subject, so only the question waits for a multiplication.
    #[inline(always)]
    pub fn set_index(&self, subject: u32, question: u32) -> usize {
        subject.wrapping_add(question.wrapping_mul(0x9e37_79b1) >> 20) as usize & (self.sets.len() - 1)
    }

    #[inline]
    fn get(&self, subject: u32, question: u32) -> Option<u64> {
        self.sets[self.set_index(subject, question)].get(subject, question)
    }

    /// The answer, which `find` works out if the cache lacks it.
    #[inline(always)]
    pub fn get_or_find(&self, subject: u32, question: u32, find: impl FnOnce() -> u64) -> u64 {
        self.get(subject, question).unwrap_or_else(|| {
            let answer = find();
            self.insert(subject, question, answer);
            answer
        })
    }

    #[cold]
    pub fn insert(&self, subject: u32, question: u32, answer: u64) {
        let Set([newer, older]) = &self.sets[self.set_index(subject, question)];
        let displaced = newer.replace(Entry { key: key(subject, question), answer });
        if displaced.key == key(subject, question) {
            return;
        }
        let evicted = older.replace(displaced);
        self.evictions.set(self.evictions.get().saturating_add(usize::from(evicted.key != 0)));
    }

    pub fn clear(&mut self) {
        self.sets.fill(Set::default());
    }

    /// Starts afresh at twice the size, if the cache has proved too small and there is room.
    #[inline]
    pub fn grow_if_crowded(&mut self) {
        let sets = self.sets.len();
        if self.evictions.get() > sets
            && 2 * sets <= self.most_sets
            && memory::reserve_exact(&mut self.sets, sets, 0).is_ok()
        {
            self.sets.clear();
            self.sets.resize(2 * sets, Set::default());
            self.evictions.set(0);
        }
    }
}
