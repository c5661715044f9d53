//! The incremental collector: marking and sweeping in short steps, paid for by allocation. It moves nothing.
//!
//! **Invariant:** whatever was strongly reachable when the cycle began gets marked (a *snapshot at the beginning*). The
//! barrier shades each reference that is overwritten, and objects made during the cycle are black from the start. So
//! marking never looks at a root twice, and needs no long pause at its end.
//!
//! When no hole fits an object and the heap cannot grow, the cycle is dropped for a full compaction.

use core::ops::Range;
use core::time::Duration;

use crate::barrier::WATCH_ALL;
use crate::bitmap::BLOCK;
use crate::collect::room_after;
use crate::holes::Holes;
use crate::mark::OBJECT_WORK;
use crate::object::{FIRST_WORD, WORD};
use crate::{Cause, Heap, Kind, Mutator, OutOfMemory, Ref};

/// The work in a step grows with the limit between these bounds: a small heap suggests a slow processor.
const LEAST_STEP: usize = 64;
const MOST_STEP: usize = 4096;
/// The work done for each word allocated, unless that would end the cycle too late.
const WORK_PER_WORD: usize = 2;
/// The most work that marking one word can take, which is when all objects are as small as can be.
const WORST_WORK_PER_WORD: usize = OBJECT_WORK;
/// The work of one call of [`Mutator::continue_snapshot`].
const SNAPSHOT_WORK: usize = 256;
/// The words that the sweep passes over for one unit of work.
const SWEPT_PER_WORK: usize = 2 * BLOCK;
/// The heap is compacted when a cycle leaves less than this fraction of the free words in usable holes.
const LEAST_USABLE_FRACTION: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// No cycle is under way.
    Resting,
    /// The barrier is on.
    Marking,
    /// All that is white is dead. Weak references and identity hashes are letting go of it.
    Clearing,
    /// Unmarked runs are becoming holes, and marks are being cleared.
    Sweeping,
}

pub(crate) struct Cycle {
    pub phase: Phase,
    pub holes: Holes,
    /// The work in one step.
    pub step: usize,
    /// The words handed out since the last step.
    pub unpaid: usize,
    /// The next step is due when `unpaid` would pass this.
    interval: usize,
    /// The marking done so far.
    work: usize,
    /// The mutator still owes roots.
    owed: bool,
    /// The identity hashes before this one have yet to be checked.
    unchecked_hashes: usize,
    /// What is left to sweep. The heap above it was handed out after the sweep began.
    pub unswept: Range<usize>,
    /// Where the free run that reaches the unswept part begins.
    free_from: usize,
    /// The words that were handed out black.
    born_black: usize,
    /// The marked words that the sweep has passed.
    survivors: usize,
    cause: Cause,
    used_before: usize,
    longest_pause: Duration,
}

impl Cycle {
    pub fn new(limit: usize) -> Self {
        Self {
            phase: Phase::Resting,
            holes: Holes::default(),
            step: (limit / 256).clamp(LEAST_STEP, MOST_STEP),
            unpaid: 0,
            interval: 0,
            work: 0,
            owed: false,
            unchecked_hashes: 0,
            unswept: 0..0,
            free_from: 0,
            born_black: 0,
            survivors: 0,
            cause: Cause::Allocation,
            used_before: 0,
            longest_pause: Duration::ZERO,
        }
    }

    fn has_marked(&self) -> bool {
        matches!(self.phase, Phase::Clearing | Phase::Sweeping)
    }

    fn allocates_black(&self) -> bool {
        matches!(self.phase, Phase::Marking | Phase::Clearing)
    }
}

/// Allocation and pacing.
impl Heap {
    /// Finds from `words` to `wanted` free words. It fails only straight after a full collection.
    pub(crate) fn find_window_in_steps(
        &mut self,
        words: usize,
        wanted: usize,
        mutator: &mut impl Mutator,
    ) -> Result<Range<usize>, OutOfMemory> {
        if self.cycle.unpaid + words > self.cycle.interval && words <= self.limit {
            self.pay_for(words, mutator);
        }
        let wanted = wanted.min(self.cycle.interval.saturating_sub(self.cycle.unpaid)).max(words);
        let window = self.take_hole_or_top(words, wanted).or_else(|_| self.make_room(words, wanted, mutator))?;
        self.cycle.unpaid += window.len();
        Ok(window)
    }

    #[cold]
    fn make_room(
        &mut self,
        words: usize,
        wanted: usize,
        mutator: &mut impl Mutator,
    ) -> Result<Range<usize>, OutOfMemory> {
        if self.cycle.has_marked() {
            // The sweep is about to find room, sooner than a compaction would.
            let (began, mut work) = (mutator.now(), 0);
            while self.cycle.has_marked() && self.cycle.holes.room_for(words).min(self.spare()) < words {
                self.work(Cause::Allocation, self.cycle.step, mutator);
                work += self.cycle.step;
            }
            self.end_step(began, work, mutator);
        }
        self.take_hole_or_top(words, wanted).or_else(|_| {
            self.collect_fully(Cause::Fallback, mutator);
            self.take_from_top(words, wanted)
        })
    }

    fn take_hole_or_top(&mut self, words: usize, wanted: usize) -> Result<Range<usize>, OutOfMemory> {
        let wanted = wanted.min(self.spare());
        if words <= wanted
            && let Some(hole) = self.cycle.holes.take(&mut self.space.words, words, wanted)
        {
            return Ok(hole);
        }
        self.take_from_top(words, wanted)
    }

    /// Does the work that is due for what has been allocated and for `words` more, and decides when more will be.
    #[inline(never)]
    fn pay_for(&mut self, words: usize, mutator: &mut impl Mutator) {
        let (step, debt) = (self.cycle.step, core::mem::take(&mut self.cycle.unpaid) + words);
        let room = self.room_for(words);
        self.cycle.interval = (step / WORK_PER_WORD).max(words);
        let work = match self.cycle.phase {
            Phase::Resting if self.occupied + words <= self.threshold && room > self.headroom() + words => return,
            Phase::Resting if self.is_choked_by_soft_references(words) => {
                return self.collect_fully(Cause::LastResort, mutator);
            }
            Phase::Resting | Phase::Marking => {
                // Marking has to end well before the room does. Steps come more often rather than grow longer, so only
                // a large object can call for a long one.
                let rate = self.marking_left().div_ceil(room / 4 * 3 + 1).max(1);
                self.cycle.interval = (step / rate.max(WORK_PER_WORD)).max(words);
                step.max(debt.saturating_mul(WORK_PER_WORD).min(2 * step)).max(words.saturating_mul(rate))
            }
            Phase::Clearing | Phase::Sweeping => step,
        };
        self.advance(Cause::Allocation, work, mutator);
        if self.cycle.phase == Phase::Resting && self.room_for(1) < self.spare() / LEAST_USABLE_FRACTION {
            self.collect_fully(Cause::Fallback, mutator);
        }
    }

    /// Whether a cycle would follow hard on the last for lack of room, and so on until the heap was full.
    fn is_choked_by_soft_references(&self, words: usize) -> bool {
        let since_last = self.figures.allocated.saturating_sub(self.allocated_by_collection) / WORD as u64;
        self.references.kept_soft && self.room_for(words) <= self.headroom() && since_last < self.limit as u64 / 256
    }

    /// The words that are free for objects of `words` each.
    fn room_for(&self, words: usize) -> usize {
        (self.cycle.holes.room_for(words) + (self.limit - self.top)).min(self.spare())
    }

    /// The room that a cycle should start with.
    fn headroom(&self) -> usize {
        (self.whole_work / WORK_PER_WORD / 2 * 3).max(self.limit / 8)
    }

    /// Marking is expected to take as much work as it last did. Once it has taken more, the worst is assumed.
    fn marking_left(&self) -> usize {
        match self.whole_work.saturating_add(self.whole_work / 8).checked_sub(self.cycle.work) {
            Some(left) => left.max(self.whole_work / 8),
            None => (self.occupied - self.cycle.born_black)
                .saturating_sub(self.marker.marked)
                .saturating_mul(WORST_WORK_PER_WORD),
        }
    }

    /// Sets the threshold so that the next cycle ends about when the compacting collector would have run.
    pub(crate) fn schedule_cycle(&mut self, live: usize) {
        self.threshold = live + room_after(live).saturating_sub(self.whole_work / WORK_PER_WORD);
    }

    /// Notes a new window.
    pub(crate) fn blacken_window(&mut self, window: Range<usize>) {
        if self.cycle.allocates_black() {
            self.cycle.born_black += window.len();
            self.space.marks.set_range(window);
        }
    }

    /// Takes back the unused end of a window.
    pub(crate) fn free_window_rest(&mut self, rest: Range<usize>) {
        self.cycle.unpaid = self.cycle.unpaid.saturating_sub(rest.len());
        if self.cycle.allocates_black() {
            self.cycle.born_black -= rest.len();
            self.space.marks.clear_range(rest.clone());
        }
        self.free(rest);
    }

    fn free(&mut self, run: Range<usize>) {
        if run.end == self.top {
            self.top = run.start;
        } else {
            self.cycle.holes.add(&mut self.space.words, run);
        }
    }
}

/// The phases.
impl Heap {
    /// Does about `budget` work in one pause, starting a cycle for `cause` if need be. The window must be closed.
    pub(crate) fn advance(&mut self, cause: Cause, budget: usize, mutator: &mut impl Mutator) {
        let began = mutator.now();
        self.work(cause, budget, mutator);
        self.end_step(began, budget, mutator);
    }

    fn work(&mut self, cause: Cause, budget: usize, mutator: &mut impl Mutator) {
        match self.cycle.phase {
            Phase::Resting => self.begin_cycle(cause, budget, mutator),
            Phase::Marking => self.mark_some(budget, mutator),
            Phase::Clearing => self.clear_some(budget),
            Phase::Sweeping => self.sweep_some(budget),
        }
    }

    fn end_step(&mut self, began: Duration, work: usize, mutator: &mut impl Mutator) {
        self.cycle.longest_pause = self.cycle.longest_pause.max(self.end_pause(began, work, mutator));
        if self.cycle.phase == Phase::Resting {
            let Cycle { cause, used_before, longest_pause, .. } = self.cycle;
            self.report(cause, Kind::Incremental, used_before, longest_pause, mutator);
            self.cycle = Cycle { holes: core::mem::take(&mut self.cycle.holes), ..Cycle::new(self.limit) };
        }
    }

    fn begin_cycle(&mut self, cause: Cause, budget: usize, mutator: &mut impl Mutator) {
        self.cycle.used_before = self.used();
        self.watched = WATCH_ALL;
        let Self { cycle, marker, references, space, .. } = self;
        (cycle.phase, cycle.cause, cycle.owed) = (Phase::Marking, cause, true);
        marker.begin(FIRST_WORD);
        references.begin(space, false);
        marker.shade(space, references.pending);
        mutator.begin_snapshot(&mut |root| {
            cycle.work += 1;
            marker.shade(space, *root);
        });
        self.mark_some(budget.saturating_sub(self.cycle.work), mutator);
    }

    fn mark_some(&mut self, budget: usize, mutator: &mut impl Mutator) {
        let Self { cycle, marker, references, space, .. } = self;
        let mut work = 0;
        // Owed roots come first, because the mutator runs slower while it owes any.
        while cycle.owed && work < budget {
            cycle.owed = mutator.continue_snapshot(&mut |root| marker.shade(space, *root));
            work += if cycle.owed { SNAPSHOT_WORK } else { 0 };
        }
        work += marker.trace::<false>(space, references, mutator, budget.saturating_sub(work));
        cycle.work = cycle.work.saturating_add(work);
        if work < budget {
            self.watched = 0;
            cycle.phase = Phase::Clearing;
            cycle.unchecked_hashes = self.hashes.len();
            let mut let_go = |root: &mut Ref| *root = marker.survivor(space, *root);
            mutator.visit_weak_roots(&mut let_go);
            references.referents.update(let_go);
        }
    }

    fn clear_some(&mut self, budget: usize) {
        let Self { cycle, hashes, marker, references, space, .. } = self;
        for _ in 0..budget.div_ceil(2 * OBJECT_WORK) {
            if cycle.unchecked_hashes > 0 {
                cycle.unchecked_hashes -= 1;
                hashes.update(cycle.unchecked_hashes, |object| marker.survivor(space, object));
            } else if !references.settle_next(space, marker) {
                return self.begin_sweep();
            }
        }
    }

    fn begin_sweep(&mut self) {
        let Self { cycle, space, .. } = self;
        (cycle.phase, cycle.unswept, cycle.free_from) = (Phase::Sweeping, FIRST_WORD..self.top, FIRST_WORD);
        self.occupied = FIRST_WORD + self.marker.marked + cycle.born_black;
        // The holes are unmarked, so the sweep finds them again, joined with their dead neighbours. One is marked and
        // kept to serve until then. Without it, every cycle would raise the top.
        let wanted = self.top / (SWEPT_PER_WORK * WORK_PER_WORD) + 2 * cycle.step;
        if let Some(kept) = core::mem::take(&mut cycle.holes).take_largest(&mut space.words, wanted) {
            cycle.born_black += kept.len();
            space.marks.set_range(kept.clone());
            cycle.holes.add(&mut space.words, kept);
        }
    }

    fn sweep_some(&mut self, budget: usize) {
        let mut work = 0;
        while work < budget && !self.cycle.unswept.is_empty() {
            let Range { start, end } = self.cycle.unswept;
            let end = end.min(start.saturating_add((budget - work).saturating_mul(SWEPT_PER_WORK)));
            let live_from = self.space.marks.next_set(start..end);
            let live = live_from..self.space.marks.next_clear(live_from..end);
            self.cycle.unswept.start = live.end;
            work += OBJECT_WORK + (live.end - start) / SWEPT_PER_WORK;
            if !live.is_empty() {
                self.cycle.holes.add(&mut self.space.words, self.cycle.free_from..live.start);
                self.cycle.free_from = live.end;
                self.cycle.survivors += live.len();
                self.space.marks.clear_range(live);
            }
        }
        if self.cycle.unswept.is_empty() {
            self.free(self.cycle.free_from..self.cycle.unswept.end);
            // Add what the marker's count missed.
            self.occupied += self.cycle.survivors - self.marker.marked - self.cycle.born_black;
            self.cycle.phase = Phase::Resting;
            self.whole_work = self.cycle.work;
            self.schedule_cycle(self.marker.marked);
        }
    }

    /// Drops the cycle and the holes, ahead of a full collection.
    pub(crate) fn abandon_cycle(&mut self) {
        if self.cycle.phase != Phase::Resting {
            self.space.clear_tables(0..self.top.max(self.cycle.unswept.end));
        }
        self.cycle = Cycle::new(self.limit);
        self.watched = 0;
    }
}
