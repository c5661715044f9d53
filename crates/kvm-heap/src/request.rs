//! `System.gc()`, which phone programs call on every frame.
//!
//! The call clears every weak reference whose referent is not strongly reachable, whatever that costs. But when it can
//! show cheaply that there is none, it runs a full collection only as often as that is affordable. To show it, the heap
//! keeps a short list of the referents, and looks for them near the roots.

use alloc::vec::Vec;

use crate::incremental::Phase;
use crate::object::{Layout, WORD};
use crate::space::reserve_total;
use crate::{Cause, Heap, Mutator, Ref, Shape, Strength};

/// A full collection of this little work always runs.
const CHEAP_WORK: usize = 16 << 10;
/// So many dearer ones run before any is refused, so a program that seldom asks is not.
const FREE_REQUESTS: u8 = 8;
/// What each request, and so the average one, may spend. Allocating a word earns one more.
const WORK_PER_REQUEST: u64 = 4096;
/// With more referents than this, every request collects fully.
const MOST_REFERENTS: usize = u64::BITS as usize;
/// The search for them looks into this many objects, and at this many elements of an array.
const SEARCHED_OBJECTS: usize = 2048;
const SEARCHED_ELEMENTS: usize = 64;

/// The objects that weak references may refer to.
#[derive(Default)]
pub(crate) struct Referents {
    objects: Vec<Ref>,
    /// Some are missing, until the next full collection lists them again.
    incomplete: bool,
}

impl Referents {
    pub fn add(&mut self, object: Ref) {
        if object.is_null() || self.incomplete {
            return;
        }
        self.incomplete = self.objects.len() == MOST_REFERENTS || self.objects.try_reserve(1).is_err();
        if !self.incomplete {
            self.objects.push(object);
        }
    }

    pub fn clear(&mut self) {
        self.objects.clear();
        self.incomplete = false;
    }

    /// Visits them as weak roots.
    pub fn update(&mut self, mut visit: impl FnMut(&mut Ref)) {
        self.objects.retain_mut(|object| {
            visit(object);
            !object.is_null()
        });
    }

    /// A bit for each place that `object` has in the list.
    fn places_of(&self, object: Ref) -> u64 {
        self.objects.iter().rev().fold(0, |places, &listed| places << 1 | u64::from(listed == object))
    }
}

/// What has been spent on requests.
#[derive(Default)]
pub(crate) struct Requests {
    free_ones_used: u8,
    /// Requests since one last collected fully.
    refused: u32,
    /// The bytes that had been allocated by then.
    allocated: u64,
}

impl Heap {
    /// Tells the heap that a weak reference to `referent` has been made.
    pub fn note_weak_referent(&mut self, referent: Ref) {
        self.references.referents.add(referent);
    }

    /// Answers `System.gc()`. The window must be closed.
    pub(crate) fn collect_on_request(&mut self, mutator: &mut impl Mutator) {
        // The search would take conditional roots for strong ones.
        if !mutator.has_conditional_roots() && !self.afford_full_collection() {
            if self.is_generational() {
                self.collect_young(Cause::Requested, 0, mutator);
            } else if self.is_incremental() {
                self.advance(Cause::Requested, self.cycle.step, mutator);
                while self.cycle.phase == Phase::Clearing && self.references.settle_next(&mut self.space, &self.marker)
                {
                }
            }
            if self.are_referents_near_roots(mutator) {
                self.recent_work = self.recent_work.saturating_add(WORK_PER_REQUEST as usize);
                self.requests.refused = self.requests.refused.saturating_add(1);
                return;
            }
        }
        self.collect_fully(Cause::Requested, mutator);
        (self.requests.refused, self.requests.allocated) = (0, self.figures.allocated);
    }

    fn afford_full_collection(&mut self) -> bool {
        let Requests { free_ones_used, refused, allocated } = self.requests;
        let earned = u64::from(refused) * WORK_PER_REQUEST + (self.figures.allocated - allocated) / WORD as u64;
        // The incremental collector spends its earnings as they come, on steps.
        if self.whole_work <= CHEAP_WORK || earned >= self.whole_work as u64 && !self.is_incremental() {
            return true;
        }
        self.requests.free_ones_used = FREE_REQUESTS.min(free_ones_used + 1);
        free_ones_used < FREE_REQUESTS
    }

    /// Whether a short search, breadth first, finds every referent to be strongly reachable. It uses no marks, as those
    /// may be in use.
    fn are_referents_near_roots(&self, mutator: &mut impl Mutator) -> bool {
        let (referents, words) = (&self.references.referents, self.space.words.as_slice());
        if referents.incomplete || referents.objects.is_empty() {
            return !referents.incomplete;
        }
        let mut queue = Vec::new();
        if reserve_total(&mut queue, SEARCHED_OBJECTS).is_err() {
            return false;
        }
        let mut missing = u64::MAX >> (MOST_REFERENTS - referents.objects.len());
        let reach = |queue: &mut Vec<Ref>, missing: &mut u64, object: Ref| {
            *missing &= !referents.places_of(object);
            if !object.is_null() && queue.len() < SEARCHED_OBJECTS {
                queue.push(object);
            }
        };
        mutator.visit_roots(&mut |root| reach(&mut queue, &mut missing, *root));
        let mut searched = 0;
        while missing != 0 && searched < queue.len() {
            let object = Layout::of(queue[searched].index(), words, mutator);
            searched += 1;
            let follow = |slot: usize| reach(&mut queue, &mut missing, Ref::from_bits(words[slot]));
            match object.shape {
                Shape::Instance { references, strength: Strength::Strong, .. } => {
                    object.for_each_field(references, mutator, follow);
                }
                Shape::References => object.elements().take(SEARCHED_ELEMENTS).for_each(follow),
                _ => {}
            }
        }
        missing == 0
    }
}
