//! The locks and conditions of `java.util.concurrent`, whose owners and waiters the VM knows.
//!
//! A lock has a record while it is held or awaited, and a condition while it is awaited. A waiter is parked in the record's
//! queue. Each operation here is one step, so a call that is cut short between any two can be taken out of them all.
//!
//! As with monitors, a thread that is woken competes with running ones, and is handed the lock once it has lost. A fair
//! lock is always handed on.

use kvm_heap::Ref;
use kvm_image::Known;

use crate::threads::{Blocker, Queue, State};
use crate::{Machine, Stop};

/// The owner of a lock whose thread ended while it held it. As in Java SE, nobody can take it again.
const ENDED: u32 = u32::MAX;

impl Machine {
    /// The thread that holds `lock` or has been handed it, and how many times it has taken it.
    pub(crate) fn lock_owner(&self, lock: Ref) -> Option<(u32, u32)> {
        self.locks.find(lock).and_then(|record| Some((record.owner?, record.count)))
    }

    /// Takes `lock` so many `times`, unless another thread has it.
    pub(crate) fn try_lock(&mut self, lock: Ref, times: u32) -> Result<bool, Stop> {
        let me = self.threads.current;
        self.locks.add(lock).map_err(|_| self.throw_no_memory())?;
        let (record, thread) = (self.locks.get(lock).expect("just made"), self.threads.current_mut());
        if record.owner.is_some_and(|owner| owner != me) {
            return Ok(false);
        }
        if record.count.saturating_add(times) > i32::MAX as u32 {
            return Err(self.throw_new(Known::Error, format_args!("Maximum lock count exceeded")));
        }
        thread.locks_held += u32::from(record.count == 0);
        thread.has_retried = false;
        (record.owner, record.count, record.is_lock) = (Some(me), record.count + times, true);
        Ok(true)
    }

    /// Gives up `times` of the current thread's holds on `lock`, or all if it has fewer.
    pub(crate) fn unlock(&mut self, lock: Ref, times: u32, is_fair: bool) -> Result<(), Stop> {
        let me = self.threads.current;
        let Some(record) = self.locks.get(lock).filter(|record| record.owner == Some(me) && record.count > 0) else {
            return Err(self.throw_bare(Known::IllegalMonitorStateException));
        };
        record.count = record.count.saturating_sub(times);
        if record.count == 0 {
            self.threads.current_mut().locks_held -= 1;
            self.pass_lock(lock, is_fair);
        }
        Ok(())
    }

    /// Takes `lock` from its owner, and wakes the thread that has waited longest.
    fn pass_lock(&mut self, lock: Ref, hands_on: bool) {
        let record = self.locks.get(lock).expect("it is held or awaited");
        (record.owner, record.count) = (None, 0);
        if let Some(next) = record.waiters.pop(&mut self.threads.all) {
            let has_lost = core::mem::replace(&mut self.threads.all[next as usize].has_retried, true);
            record.owner = (hands_on || has_lost).then_some(next);
            self.threads.wake(next);
        }
        self.tidy_lock(lock);
    }

    fn tidy_lock(&mut self, lock: Ref) {
        if self.lock_owner(lock).is_none() {
            self.locks.remove_unless_awaited(lock);
        }
    }

    /// Puts a thread in the queue of a lock or a condition, which has a record.
    pub(crate) fn join_lock_queue(&mut self, index: u32, object: Ref, goes_first: bool) {
        self.threads.all[index as usize].monitor = object;
        let join = if goes_first { Queue::push_front } else { Queue::push_back };
        join(&mut self.locks.get(object).expect("it has a record").waiters, &mut self.threads.all, index);
    }

    /// Takes a thread out of the queue that it is parked in.
    pub(crate) fn leave_lock_queue(&mut self, index: u32) {
        let object = self.threads.all[index as usize].monitor;
        self.locks.get(object).expect("it is awaited").waiters.remove(&mut self.threads.all, index);
        self.tidy_lock(object);
    }

    /// Moves the thread that has waited longest for `condition` to the queue of `lock`, which the current thread holds.
    /// Tells whether there was one.
    pub(crate) fn signal(&mut self, condition: Ref, lock: Ref) -> bool {
        let Some(index) = self.locks.find(condition).and_then(|record| record.waiters.first()) else { return false };
        self.leave_lock_queue(index);
        self.join_lock_queue(index, lock, false);
        self.threads.set_deadline(index, None);
        self.threads.set_state(index, State::Parked(Blocker::Queue { is_interruptible: false }));
        self.threads.all[index as usize].was_signalled = true;
        true
    }

    /// Releases the locks of the current thread, which is being cut short. It may also have been woken to take one, and
    /// then another waiter gets that turn.
    pub(crate) fn release_all_locks(&mut self) {
        let me = self.threads.current;
        for place in (0..self.locks.len()).rev() {
            let record = self.locks.at(place);
            let is_unclaimed = record.owner.is_none() && record.is_lock;
            if record.owner == Some(me) || is_unclaimed {
                let lock = record.object();
                self.pass_lock(lock, true);
            }
        }
    }

    /// Keeps the locks that the current thread holds as it ends from passing to the next thread with its index.
    #[cold]
    pub(crate) fn orphan_locks(&mut self) {
        self.charge(self.locks.len());
        for place in 0..self.locks.len() {
            let record = self.locks.at(place);
            if record.owner == Some(self.threads.current) {
                record.owner = Some(ENDED);
            }
        }
    }
}
