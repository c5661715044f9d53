//! Collections that stop the program: their phases in order, and when the next is due.

use core::time::Duration;

use crate::bitmap::BLOCK;
use crate::compact::Plan;
use crate::incremental::Phase;
use crate::object::{FIRST_WORD, WORD};
use crate::{Cause, Collection, Heap, Kind, Mutator, Ref};

/// The least allocation between collections. With little live data, the heap then stays in a second-level cache.
pub(crate) const LEAST_ROOM: usize = (512 << 10) / WORD;
/// The most that a heap takes, beyond twice its live data, to collect less often.
const MOST_EXTRA_ROOM: usize = (32 << 20) / WORD;
/// A heap is not shrunk below this, which has room for a nursery and what it promotes.
const LEAST_SHRUNK: usize = (8 << 20) / WORD;

/// How much may be allocated after a collection that had to trace `live` words. Tracing a word costs several times
/// more than allocating one, so the room is a multiple of the live data, as long as that is cheap.
pub(crate) fn room_after(live: usize) -> usize {
    (live + live.saturating_mul(3).min(MOST_EXTRA_ROOM)).max(LEAST_ROOM)
}

impl Heap {
    /// Collects the whole heap. [`Cause::LastResort`] clears soft references too. [`Cause::Requested`] may do less, if
    /// it comes often and no weak reference would be cleared.
    pub fn collect(&mut self, cause: Cause, mutator: &mut impl Mutator) {
        self.close_window();
        match cause {
            Cause::Requested => self.collect_on_request(mutator),
            _ => self.collect_fully(cause, mutator),
        }
    }

    /// Does one pause's worth of the collection that would otherwise soon be due, and tells whether more remains.
    pub fn use_idle_time(&mut self, mutator: &mut impl Mutator) -> bool {
        self.close_window();
        let allocated = (self.figures.allocated - self.allocated_by_collection) / WORD as u64;
        let is_half_due = allocated > self.threshold.saturating_sub(self.occupied).min(self.spare()) as u64;
        if self.is_incremental() {
            if is_half_due || self.cycle.phase != Phase::Resting {
                self.advance(Cause::Idle, self.cycle.step, mutator);
            }
            return self.cycle.phase != Phase::Resting;
        }
        if is_half_due && self.is_generational() && !self.generations.is_full_collection_due() {
            self.collect_young(Cause::Idle, 0, mutator);
        } else if is_half_due {
            self.collect_fully(Cause::Idle, mutator);
        }
        false
    }

    pub(crate) fn collect_fully(&mut self, cause: Cause, mutator: &mut impl Mutator) {
        self.collect_with_padding(cause, 0, mutator);
    }

    /// Collects the whole heap, leaving `padding` empty words below the objects. The window must be closed.
    pub(crate) fn collect_with_padding(&mut self, cause: Cause, padding: usize, mutator: &mut impl Mutator) {
        let (began, used_before) = (mutator.now(), self.used());
        if self.is_generational() {
            self.generations.forget(&mut self.space);
        } else if self.is_incremental() {
            self.abandon_cycle();
        }
        self.marker.begin(FIRST_WORD);
        self.references.begin(&mut self.space, cause == Cause::LastResort);
        self.references.list_referents();
        self.whole_work = if mutator.has_conditional_roots() {
            self.mark_conditionally(mutator)
        } else {
            self.mark_from_roots(mutator)
        };
        let (peak, swept) = (self.top, self.top / BLOCK);
        let plan = Plan::new(&mut self.space, FIRST_WORD..self.top, padding);
        let roots = self.compact(&plan, FIRST_WORD, 0, mutator);
        self.hashes.shrink();
        if self.is_generational() {
            self.reset_generations();
        } else if self.is_incremental() {
            self.schedule_cycle(self.occupied);
        } else {
            self.threshold = self.occupied + room_after(self.occupied + roots);
        }
        // A program that goes on allocating will soon want again what it has used since the last collection.
        self.give_back_memory(if cause == Cause::Allocation { peak } else { self.top });
        let pause = self.end_pause(began, self.whole_work.saturating_add(swept), mutator);
        self.report(cause, Kind::Full, used_before, pause, mutator);
    }

    /// Shrinks a heap that is over twice what `needed` words, and the allocation before the next collection, call for.
    /// Growing at most doubles it, so it does not shrink and grow by turns.
    fn give_back_memory(&mut self, needed: usize) {
        let kept = needed.max(self.top + room_after(self.top)).max(LEAST_SHRUNK);
        if self.space.capacity() / 2 > kept && !self.is_preallocated {
            self.space.shrink(self.top, kept);
        }
    }

    /// Marks all that is reachable and clears references to the rest. Returns the work done.
    pub(crate) fn mark_from_roots(&mut self, mutator: &mut impl Mutator) -> usize {
        let Self { marker, space, references, .. } = self;
        let mut roots = 0;
        marker.shade(space, references.pending);
        mutator.visit_roots(&mut |root| {
            roots += 1;
            marker.shade(space, *root);
        });
        let work = marker.trace::<false>(space, references, mutator, usize::MAX);
        while references.settle_next(space, marker) {}
        work.saturating_add(roots)
    }

    /// The same, with the conditional roots only as far as what is reachable needs them.
    #[cold]
    fn mark_conditionally(&mut self, mutator: &mut impl Mutator) -> usize {
        let Self { marker, space, references, .. } = self;
        let mut work = mutator.suspend_roots();
        marker.shade(space, references.pending);
        mutator.visit_roots(&mut |root| {
            work += 1;
            marker.shade(space, *root);
        });
        loop {
            work = work.saturating_add(marker.trace::<true>(space, references, mutator, usize::MAX));
            if mutator.resume_roots(&mut |root| marker.shade(space, *root)) {
                continue;
            }
            work = work.saturating_add(mutator.note_survivors(&|object| !marker.is_white(space, object)));
            if !mutator.resume_roots(&mut |root| marker.shade(space, *root)) {
                break;
            }
        }
        mutator.drop_suspended_roots();
        while references.settle_next(space, marker) {}
        work
    }

    /// Carries out `plan` for the objects from `floor` up, whose hashes are the entries from `first_hash` on.
    /// Returns the number of roots, weak ones included.
    pub(crate) fn compact(
        &mut self,
        plan: &Plan,
        floor: usize,
        first_hash: usize,
        mutator: &mut impl Mutator,
    ) -> usize {
        let Self { marker, space, references, hashes, .. } = self;
        let survivor = |object| plan.forward(space, marker.survivor(space, object));
        let mut roots = 0;
        let mut update = |root: &mut Ref| {
            roots += 1;
            *root = survivor(*root);
        };
        mutator.visit_weak_roots(&mut update);
        mutator.visit_roots(&mut update);
        update(&mut references.pending);
        references.referents.update(update);
        (first_hash..hashes.len()).rev().for_each(|index| hashes.update(index, survivor));
        plan.slide(space, mutator);
        space.clear_tables(floor..self.top);
        self.top = plan.top;
        self.occupied = plan.top;
        roots
    }

    /// Counts a pause that started at `began`, and returns its length.
    pub(crate) fn end_pause(&mut self, began: Duration, work: usize, mutator: &mut impl Mutator) -> Duration {
        self.recent_work = self.recent_work.saturating_add(work);
        let pause = mutator.now().saturating_sub(began);
        self.figures.count_pause(pause);
        pause
    }

    pub(crate) fn report(
        &mut self,
        cause: Cause,
        kind: Kind,
        used_before: usize,
        pause: Duration,
        mutator: &mut impl Mutator,
    ) {
        self.figures.count_collection(kind);
        self.allocated_by_collection = self.figures.allocated;
        let (used_after, capacity) = (self.used(), self.capacity());
        mutator.collected(&Collection { cause, kind, used_before, used_after, capacity, pause });
    }
}
