//! Parking, locks and conditions, for natives. Any object can be a lock or a condition, apart from its monitor.
//!
//! A method that parks ends a `void` native, which returns once the thread is woken, for whatever reason.

use core::time::Duration;

use super::{Context, Local, Request, Stop};
use crate::ThreadId;
use crate::threads::{Blocker, State};

impl Context<'_> {
    /// `LockSupport.park`.
    pub fn await_permit(&mut self, timeout: Option<Duration>) -> Result<(), Stop> {
        let thread = self.machine.threads.current_mut();
        if core::mem::take(&mut thread.has_permit) || thread.is_interrupted {
            return Ok(());
        }
        Err(self.machine.stop(Request::Park(Blocker::Permit, timeout)))
    }

    /// `LockSupport.unpark`.
    pub fn give_permit(&mut self, thread: ThreadId) {
        let Some(index) = self.live_index(thread) else { return };
        let threads = &mut self.machine.threads;
        match threads.all[index].state {
            State::Parked(Blocker::Permit) => threads.wake(thread.index),
            _ => threads.all[index].has_permit = true,
        }
    }

    /// `LockSupport.setCurrentBlocker`.
    pub fn set_blocker(&mut self, blocker: Option<Local>) {
        self.machine.threads.current_mut().noted_blocker = self.nullable(blocker);
    }

    /// The lock or condition that a thread waits for, or else the blocker that it has set.
    pub fn blocker(&mut self, thread: ThreadId) -> Result<Option<Local>, Stop> {
        let blocker = self.live_index(thread).map(|index| match &self.machine.threads.all[index] {
            thread if matches!(thread.state, State::Parked(Blocker::Queue { .. })) => thread.monitor,
            thread => thread.noted_blocker,
        });
        self.machine.hold_nullable(blocker.unwrap_or_default())
    }

    /// Takes `lock` so many `times`, unless another thread has it.
    #[inline]
    pub fn try_lock(&mut self, lock: Local, times: u32) -> Result<bool, Stop> {
        self.machine.try_lock(self.object(lock), times.max(1))
    }

    /// Gives up one hold on `lock`. After the last, a fair lock is handed to the thread that has waited longest.
    #[inline]
    pub fn unlock(&mut self, lock: Local, is_fair: bool) -> Result<(), Stop> {
        self.machine.unlock(self.object(lock), 1, is_fair)
    }

    /// How many times the running thread holds `lock`.
    pub fn lock_holds(&self, lock: Local) -> u32 {
        let owner = self.machine.lock_owner(self.object(lock));
        owner.filter(|&(owner, _)| owner == self.machine.threads.current).map_or(0, |(_, holds)| holds)
    }

    /// Whether any thread has `lock`, even one that has ended.
    pub fn is_locked(&self, lock: Local) -> bool {
        self.machine.lock_owner(self.object(lock)).is_some()
    }

    /// The `Thread` that has `lock`, if it is alive.
    pub fn lock_owner(&mut self, lock: Local) -> Result<Option<Local>, Stop> {
        let owner = self.machine.lock_owner(self.object(lock));
        let owner = owner.and_then(|(owner, _)| self.machine.threads.all.get(owner as usize));
        self.machine.hold_nullable(owner.map(|thread| thread.object).unwrap_or_default())
    }

    /// Parks until it is worth trying to take `lock` again.
    pub fn await_lock(&mut self, lock: Local, is_interruptible: bool, timeout: Option<Duration>) -> Result<(), Stop> {
        let (lock, machine) = (self.object(lock), &mut *self.machine);
        let (me, thread) = (machine.threads.current, machine.threads.current());
        if machine.lock_owner(lock).is_none_or(|(owner, _)| owner == me) || is_interruptible && thread.is_interrupted {
            return Ok(());
        }
        machine.join_lock_queue(me, lock, thread.has_retried);
        Err(machine.stop(Request::Park(Blocker::Queue { is_interruptible }, timeout)))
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
        let (condition, lock, machine) = (self.object(condition), self.object(lock), &mut *self.machine);
        machine.unlock(lock, u32::MAX, is_fair)?;
        machine.threads.current_mut().was_signalled = false;
        // With no room for a record, this is a spurious wake-up.
        if is_interruptible && machine.threads.current().is_interrupted || machine.locks.add(condition).is_err() {
            return Ok(());
        }
        machine.join_lock_queue(machine.threads.current, condition, false);
        Err(machine.stop(Request::Park(Blocker::Queue { is_interruptible }, timeout)))
    }

    /// Whether the running thread's last wait for a condition ended with a signal.
    pub fn was_signalled(&self) -> bool {
        self.machine.threads.current().was_signalled
    }

    /// Has the thread that has waited longest for `condition` wait for `lock` instead, and tells whether there was one.
    pub fn signal(&mut self, condition: Local, lock: Local) -> Result<bool, Stop> {
        if self.lock_holds(lock) == 0 {
            return Err(self.throw_bare(kvm_image::Known::IllegalMonitorStateException));
        }
        Ok(self.machine.signal(self.object(condition), self.object(lock)))
    }

    /// Stores the `Thread`s that wait for a lock or a condition in `threads`, as far as they fit, and counts them.
    pub fn lock_waiters(&mut self, object: Local, threads: Option<Local>) -> Result<usize, Stop> {
        let room = threads.map_or(Ok(0), |threads| self.array_length(threads))?;
        let (mut next, mut count) = (self.machine.locks.find(self.object(object)).and_then(|it| it.waiters.first()), 0);
        while let Some(thread) = next.map(|index| &self.machine.threads.all[index as usize]) {
            let waiter = thread.object;
            next = thread.next_in_queue();
            if let Some(threads) = threads.filter(|_| count < room) {
                self.scope(|cx| {
                    cx.machine.hold_nullable(waiter).and_then(|it| cx.set_element(threads, count as i32, it))
                })?;
            }
            count += 1;
        }
        self.charge(count);
        Ok(count)
    }
}
