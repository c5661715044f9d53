//! Collections that stop the program: their phases in order, and when the next is due.

use core::time::Duration;

use crate::compact::Plan;
use crate::object::{FIRST_WORD, WORD};
use crate::{Cause, Collection, Heap, Kind, Mutator, Ref};

/// The least allocation between collections. With little live data, the heap then stays in a second-level cache.
const LEAST_ROOM: usize = (512 << 10) / WORD;
/// The most that a heap takes, beyond twice its live data, to collect less often.
const MOST_EXTRA_ROOM: usize = (32 << 20) / WORD;

/// How much may be allocated after a collection that had to trace `live` words. Tracing a word costs several times
/// more than allocating one, so the room is a multiple of the live data, as long as that is cheap.
pub(crate) fn room_after(live: usize) -> usize {
    (live + live.saturating_mul(3).min(MOST_EXTRA_ROOM)).max(LEAST_ROOM)
}

impl Heap {
    /// Collects the whole heap. [`Cause::LastResort`] clears soft references too.
    pub fn collect(&mut self, cause: Cause, mutator: &mut impl Mutator) {
        self.close_window();
        self.collect_fully(cause, mutator);
    }

    /// Does one short step of collection, if that would spare a later pause, and tells whether another is worth doing.
    pub fn use_idle_time(&mut self, _mutator: &mut impl Mutator) -> bool {
        false
    }

    pub(crate) fn collect_fully(&mut self, cause: Cause, mutator: &mut impl Mutator) {
        self.collect_with_padding(cause, 0, mutator);
    }

    /// Collects the whole heap, leaving `padding` empty words below the objects. The window must be closed.
    pub(crate) fn collect_with_padding(&mut self, cause: Cause, padding: usize, mutator: &mut impl Mutator) {
        let (began, used_before) = (mutator.now(), self.used());
        self.marker.begin(FIRST_WORD);
        self.references.begin(&mut self.space, cause == Cause::LastResort);
        let roots = self.mark_from_roots(mutator);
        let plan = Plan::new(&mut self.space, FIRST_WORD..self.top, padding);
        self.compact(&plan, FIRST_WORD, 0, mutator);
        self.hashes.shrink();
        self.threshold = self.occupied + room_after(self.occupied + roots);
        let pause = self.end_pause(began, mutator);
        self.report(cause, Kind::Full, used_before, pause, mutator);
    }

    /// Marks all that is reachable and clears references to the rest. Returns the number of roots.
    pub(crate) fn mark_from_roots(&mut self, mutator: &mut impl Mutator) -> usize {
        let Self { marker, space, references, .. } = self;
        let mut roots = 0;
        marker.shade(space, references.pending);
        mutator.visit_roots(&mut |root| {
            roots += 1;
            marker.shade(space, *root);
        });
        marker.trace(space, references, mutator, usize::MAX);
        while references.settle_next(space, marker) {}
        roots
    }

    /// Carries out `plan` for the objects from `floor` up, whose hashes are the entries from `first_hash` on.
    pub(crate) fn compact(&mut self, plan: &Plan, floor: usize, first_hash: usize, mutator: &mut impl Mutator) {
        let Self { marker, space, references, hashes, .. } = self;
        let survivor = |object| if marker.is_white(space, object) { Ref::NULL } else { plan.forward(space, object) };
        mutator.visit_weak_roots(&mut |root| *root = survivor(*root));
        (first_hash..hashes.len()).rev().for_each(|index| hashes.update(index, survivor));
        mutator.visit_roots(&mut |root| *root = plan.forward(space, *root));
        references.pending = plan.forward(space, references.pending);
        plan.slide(space, mutator);
        space.clear_tables(floor..self.top);
        self.top = plan.top;
        self.occupied = plan.top;
    }

    /// Counts a pause that started at `began`, and returns its length.
    pub(crate) fn end_pause(&mut self, began: Duration, mutator: &mut impl Mutator) -> Duration {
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
        let (used_after, capacity) = (self.used(), self.capacity());
        mutator.collected(&Collection { cause, kind, used_before, used_after, capacity, pause });
    }
}
