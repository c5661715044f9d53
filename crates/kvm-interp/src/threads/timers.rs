//! The threads that have a deadline, as a binary heap from which any of them can be taken out.

use core::time::Duration;

use super::Threads;

impl Threads {
    /// The earliest deadline, and its thread.
    pub fn next_deadline(&self) -> Option<(Duration, u32)> {
        self.timers.first().copied()
    }

    pub fn set_deadline(&mut self, index: u32, deadline: Option<Duration>) {
        if let Some(place) = self.all[index as usize].timer.take()
            && let Some(last) = self.timers.pop()
            && (place as usize) < self.timers.len()
        {
            self.settle_timer(place as usize, last);
        }
        if let Some(deadline) = deadline {
            self.timers.push((deadline, index));
            self.settle_timer(self.timers.len() - 1, (deadline, index));
        }
    }

    /// Moves the gap at `place` up or down until `timer` belongs there.
    fn settle_timer(&mut self, mut place: usize, timer: (Duration, u32)) {
        loop {
            let timers = &self.timers;
            let parent = place.checked_sub(1).map(|above| above / 2).filter(|&parent| timers[parent] > timer);
            let child = (2 * place + 1..timers.len()).take(2).min_by_key(|&child| timers[child]);
            let next = parent.or(child.filter(|&child| timers[child] < timer));
            let placed = next.map_or(timer, |next| timers[next]);
            self.timers[place] = placed;
            self.all[placed.1 as usize].timer = Some(place as u32);
            let Some(next) = next else { return };
            place = next;
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;

    use super::*;
    use crate::threads::{Limits, State, Thread};

    #[test]
    fn the_earliest_deadline_is_first_after_any_changes() {
        let limits = Limits { threads: 0, each_stack: 0, all_stacks: 0 };
        let (mut threads, mut model, mut rng) = (Threads::new(limits), BTreeMap::new(), fastrand::Rng::with_seed(1));
        threads.all.resize_with(40, || Thread::new(State::Sleeping, 0));
        for _ in 0..20_000 {
            let index = threads.next_deadline().filter(|_| rng.bool()).map_or(rng.u32(..40), |(_, first)| first);
            let deadline = (rng.u32(..3) > 0).then(|| Duration::from_secs(rng.u64(..50)));
            threads.set_deadline(index, deadline);
            model.insert(index, deadline);
            assert_eq!(threads.next_deadline(), model.iter().filter_map(|(&index, &at)| Some((at?, index))).min());
        }
    }
}
