//! Parking, locks and conditions, for natives. Any object can be a lock or a condition, apart from its monitor.
//!
//! A method that parks ends a `void` native, which returns once the thread is woken, for whatever reason.

use core::time::Duration;

use super::{Context, Local, Stop};
use crate::threads::{Blocker, State, ThreadId};

impl Context<'_> {
    /// `LockSupport.park`.
    pub fn await_permit(&mut self, timeout: Option<Duration>) -> Result<(), Stop> {
        let deadline = self.begin_wait(timeout);
        self.machine.threads.await_permit(deadline).map_err(|obstacle| self.stop_for(obstacle))
    }

    /// `LockSupport.unpark`.
    pub fn give_permit(&mut self, thread: ThreadId) {
        if let Some(index) = self.machine.threads.live_index(thread) {
            self.machine.threads.give_permit(index);
        }
    }

    /// `LockSupport.setCurrentBlocker`.
    pub fn set_blocker(&mut self, blocker: Option<Local>) {
        self.machine.threads.current_mut().noted_blocker = self.nullable(blocker);
    }

    /// The lock or condition that a thread waits for, or else the blocker that it has set.
    pub fn blocker(&mut self, thread: ThreadId) -> Result<Option<Local>, Stop> {
        let blocker = self.live_thread(thread).map(|thread| match thread.state {
            State::Parked(Blocker::Queue { .. }) => thread.awaited,
            _ => thread.noted_blocker,
        });
        self.machine.hold_nullable(blocker.unwrap_or_default())
    }

    /// Takes `lock` so many `times`, which is at least once, unless another thread has it.
    #[inline]
    pub fn try_lock(&mut self, lock: Local, times: u32) -> Result<bool, Stop> {
        self.machine.threads.try_lock(self.object(lock), times).map_err(|obstacle| self.stop_for(obstacle))
    }

    /// Gives up one hold on `lock`. After the last, a fair lock is handed to the thread that has waited longest.
    #[inline]
    pub fn unlock(&mut self, lock: Local, is_fair: bool) -> Result<(), Stop> {
        self.machine.threads.unlock(self.object(lock), 1, is_fair).map_err(|obstacle| self.stop_for(obstacle))
    }

    /// How many times the running thread holds `lock`.
    pub fn lock_holds(&self, lock: Local) -> u32 {
        self.machine.threads.lock_count(self.object(lock))
    }

    /// Whether any thread has `lock`, even one that has ended.
    pub fn is_locked(&self, lock: Local) -> bool {
        self.machine.threads.lock_owner(self.object(lock)).is_some()
    }

    /// The `Thread` that has `lock`, if it is alive.
    pub fn lock_owner(&mut self, lock: Local) -> Result<Option<Local>, Stop> {
        let threads = &self.machine.threads;
        let owner = threads.lock_owner(self.object(lock)).and_then(|(owner, _)| threads.entry(owner));
        self.machine.hold_nullable(owner.map(|thread| thread.object).unwrap_or_default())
    }

    /// Parks until it is worth trying to take `lock` again.
    pub fn await_lock(&mut self, lock: Local, is_interruptible: bool, timeout: Option<Duration>) -> Result<(), Stop> {
        let (lock, deadline) = (self.object(lock), self.begin_wait(timeout));
        self.machine.threads.await_lock(lock, is_interruptible, deadline).map_err(|obstacle| self.stop_for(obstacle))
    }

    /// Gives up every hold on `lock`, and parks until `condition` is signalled and it is worth trying to take the lock
    /// again. [`was_signalled`](Self::was_signalled) then tells whether that is what happened.
    pub fn await_condition(
        &mut self,
        [condition, lock]: [Local; 2],
        is_fair: bool,
        is_interruptible: bool,
        timeout: Option<Duration>,
    ) -> Result<(), Stop> {
        let (condition, lock, deadline) = (self.object(condition), self.object(lock), self.begin_wait(timeout));
        let threads = &mut self.machine.threads;
        let unlocked = threads.unlock(lock, u32::MAX, is_fair);
        let awaited = unlocked.and_then(|()| threads.await_condition(condition, is_interruptible, deadline));
        awaited.map_err(|obstacle| self.stop_for(obstacle))
    }

    /// Whether the running thread's last wait for a condition ended with a signal.
    pub fn was_signalled(&self) -> bool {
        self.machine.threads.current().was_signalled
    }

    /// Has the thread that has waited longest for `condition` wait for `lock` instead, and tells whether there was one.
    pub fn signal(&mut self, condition: Local, lock: Local) -> Result<bool, Stop> {
        self.machine
            .threads
            .signal(self.object(condition), self.object(lock))
            .map_err(|obstacle| self.stop_for(obstacle))
    }

    /// Stores the `Thread`s that wait for a lock or a condition in `threads`, as far as they fit, and counts them.
    pub fn lock_waiters(&mut self, object: Local, threads: Option<Local>) -> Result<usize, Stop> {
        let room = threads.map_or(Ok(0), |threads| self.array_length(threads))?;
        let (mut last, mut count) = (None, 0);
        while let Some(index) = self.machine.threads.next_lock_waiter(self.object(object), last) {
            if let Some(threads) = threads.filter(|_| count < room) {
                self.scope(|cx| {
                    let waiter = cx.machine.hold_nullable(cx.machine.threads[index].object)?;
                    cx.set_element(threads, count as i32, waiter)
                })?;
            }
            (last, count) = (Some(index), count + 1);
        }
        self.charge(count);
        Ok(count)
    }
}
