//! The locks and conditions of `java.util.concurrent`, whose owners and waiters the VM knows.
//!
//! A lock has a record while it is held or awaited, and its waiters are the record's entrants. A condition has one while it
//! has waiters. Each operation here is one step, so a call that is cut short between any two can be taken out of them all.
//!
//! As with monitors, a thread that is woken competes with running ones, and is handed the lock once it has lost. A fair
//! lock is always handed on.

use core::time::Duration;

use kvm_heap::Ref;

use super::{Blocker, Obstacle, Resume, State, Threads};

/// The owner of a lock whose thread ended while it held it. As in Java SE, nobody can take it again.
const ENDED: u32 = u32::MAX;

impl Threads {
    /// The thread that holds `lock` or has been handed it, and how many times it has taken it.
    pub fn lock_owner(&self, lock: Ref) -> Option<(u32, u32)> {
        self.locks.find(lock)?.holder()
    }

    /// How many times the current thread holds `lock`.
    pub fn lock_count(&self, lock: Ref) -> u32 {
        self.lock_owner(lock).filter(|&(owner, _)| owner == self.current).map_or(0, |(_, count)| count)
    }

    /// Takes `lock` so many `times`, unless another thread has it.
    pub fn try_lock(&mut self, lock: Ref, times: u32) -> Result<bool, Obstacle> {
        let (record, thread) = (self.locks.add(lock)?, &mut self.all[self.current as usize]);
        if record.owner.is_some_and(|owner| owner != self.current) {
            return Ok(false);
        }
        if record.count.saturating_add(times) > i32::MAX as u32 {
            return Err(Obstacle::LockedTooOften);
        }
        thread.locks_held += u32::from(record.count == 0);
        thread.has_retried = false;
        (record.owner, record.count) = (Some(self.current), record.count + times);
        Ok(true)
    }

    /// Gives up `times` of the current thread's holds on `lock`, or all if it has fewer.
    pub fn unlock(&mut self, lock: Ref, times: u32, is_fair: bool) -> Result<(), Obstacle> {
        let record = self.locks.get(lock).filter(|record| record.owner == Some(self.current) && record.count > 0);
        let record = record.ok_or(Obstacle::NotLockOwner)?;
        record.count = record.count.saturating_sub(times);
        if record.count == 0 {
            self.current_mut().locks_held -= 1;
            self.pass_lock(lock, is_fair);
        }
        Ok(())
    }

    /// Takes `lock` from its owner, and wakes the thread that has waited longest.
    fn pass_lock(&mut self, lock: Ref, is_fair: bool) {
        if let Some(next) = self.locks.get(lock).and_then(|record| record.pass_on(&mut self.all, is_fair)) {
            self.wake(next);
        }
        self.tidy_lock(lock);
    }

    fn tidy_lock(&mut self, lock: Ref) {
        if self.locks.find(lock).is_some_and(|record| record.owner.is_none() && record.entrants.first().is_none()) {
            self.locks.remove_unless_awaited(lock);
        }
    }

    /// Parks the current thread until it is worth trying to take `lock` again, unless it is already.
    pub fn await_lock(
        &mut self,
        lock: Ref,
        is_interruptible: bool,
        deadline: Option<Duration>,
    ) -> Result<(), Obstacle> {
        let is_over = is_interruptible && self.current().is_interrupted;
        match self.locks.get(lock) {
            Some(record) if !is_over && record.owner.is_some_and(|owner| owner != self.current) => {
                record.entrants.push_contender(&mut self.all, self.current);
                Err(self.park_in_queue(lock, false, is_interruptible, deadline))
            }
            _ => Ok(()),
        }
    }

    /// Parks the current thread until `condition` is signalled. With no room for a record, it wakes spuriously.
    pub fn await_condition(
        &mut self,
        condition: Ref,
        is_interruptible: bool,
        deadline: Option<Duration>,
    ) -> Result<(), Obstacle> {
        self.current_mut().was_signalled = false;
        if is_interruptible && self.current().is_interrupted {
            return Ok(());
        }
        let Ok(record) = self.locks.add(condition) else { return Ok(()) };
        record.waiters.push_back(&mut self.all, self.current);
        Err(self.park_in_queue(condition, true, is_interruptible, deadline))
    }

    fn park_in_queue(
        &mut self,
        object: Ref,
        is_condition: bool,
        is_interruptible: bool,
        until: Option<Duration>,
    ) -> Obstacle {
        let thread = self.current_mut();
        (thread.awaited, thread.awaits_condition) = (object, is_condition);
        self.suspend(State::Parked(Blocker::Queue { is_interruptible }), Resume::Return, until);
        Obstacle::Blocked
    }

    /// Takes a thread out of the queue that it is parked in.
    pub(super) fn leave_lock_queue(&mut self, index: u32) {
        let (object, is_condition) = (self[index].awaited, self[index].awaits_condition);
        if let Some(record) = self.locks.get(object) {
            (if is_condition { &mut record.waiters } else { &mut record.entrants }).remove(&mut self.all, index);
        }
        self.tidy_lock(object);
    }

    /// Moves the thread that has waited longest for `condition` to the queue of `lock`, and tells whether there was one.
    pub fn signal(&mut self, condition: Ref, lock: Ref) -> Result<bool, Obstacle> {
        if self.lock_count(lock) == 0 {
            return Err(Obstacle::NotLockOwner);
        }
        let Some(index) = self.locks.find(condition).and_then(|record| record.waiters.first()) else {
            return Ok(false);
        };
        self.leave_lock_queue(index);
        self.locks.get(lock).expect("it is held").entrants.push_back(&mut self.all, index);
        self.set_deadline(index, None);
        self.set_state(index, State::Parked(Blocker::Queue { is_interruptible: false }));
        let thread = &mut self[index];
        (thread.awaited, thread.awaits_condition, thread.was_signalled) = (lock, false, true);
        Ok(true)
    }

    /// The first thread that waits for a lock or a condition, or else the one that comes `after` another.
    pub fn next_lock_waiter(&self, object: Ref, after: Option<u32>) -> Option<u32> {
        match after {
            Some(index) => self[index].links.next(),
            None => self.locks.find(object).and_then(|record| record.entrants.first().or(record.waiters.first())),
        }
    }

    /// Releases the locks of the current thread, which is being cut short. It may also have been woken to take one, and
    /// then another waiter gets that turn.
    pub fn release_all_locks(&mut self) {
        for place in (0..self.locks.len()).rev() {
            let record = self.locks.at(place);
            if record.owner.is_none_or(|owner| owner == self.current) {
                let lock = record.object();
                self.pass_lock(lock, true);
            }
        }
    }

    /// Keeps the locks that the current thread holds as it ends from passing to the next thread with its index. Tells how
    /// many records it has looked at.
    #[cold]
    pub fn orphan_locks(&mut self) -> usize {
        for place in 0..self.locks.len() {
            let record = self.locks.at(place);
            if record.owner == Some(self.current) {
                record.owner = Some(ENDED);
            }
        }
        self.locks.len()
    }

    /// `LockSupport.park`.
    pub fn await_permit(&mut self, deadline: Option<Duration>) -> Result<(), Obstacle> {
        let thread = self.current_mut();
        if core::mem::take(&mut thread.has_permit) || thread.is_interrupted {
            return Ok(());
        }
        self.suspend(State::Parked(Blocker::Permit), Resume::Return, deadline);
        Err(Obstacle::Blocked)
    }

    /// `LockSupport.unpark`.
    pub fn give_permit(&mut self, index: u32) {
        match self[index].state {
            State::Parked(Blocker::Permit) => self.wake(index),
            _ => self[index].has_permit = true,
        }
    }
}
