//! Monitors. Most are *thin*, and live in the [header](crate::context::LockTag) of their object.
//!
//! A monitor has a record only while threads wait on it or for it, or while its owner or count does not fit the header.
//! A thread that is woken to enter must compete with running ones, which saves switches. If it loses once, the monitor
//! is handed to it next, so nobody starves.

use core::time::Duration;

use kvm_heap::{Heap, MONITOR_SHIFT, Ref};

use super::{Blocker, Obstacle, Resume, State, Threads};
use crate::context::{Code, INFLATED, LockTag, THIN_REENTRIES};

fn lock_bits(heap: &Heap, object: Ref) -> u32 {
    heap.header(object) >> MONITOR_SHIFT
}

fn set_lock_bits(heap: &mut Heap, object: Ref, bits: u32) {
    heap.set_header(object, heap.header(object) & ((1 << MONITOR_SHIFT) - 1) | bits << MONITOR_SHIFT);
}

impl Threads {
    /// The thread that holds the monitor of `object`, and how many times.
    pub fn monitor_owner(&self, heap: &Heap, object: Ref) -> Option<(u32, u32)> {
        match lock_bits(heap, object) {
            0 => None,
            INFLATED => self.monitors.find(object)?.holder(),
            thin => Some(LockTag::owner(thin)),
        }
    }

    /// How many times the current thread holds the monitor of `object`. It fails if that is none.
    #[inline]
    pub fn monitor_count(&self, heap: &Heap, object: Ref) -> Result<u32, Obstacle> {
        match self.monitor_owner(heap, object) {
            Some((owner, count @ 1..)) if owner == self.current => Ok(count),
            _ => Err(Obstacle::NotMonitorOwner),
        }
    }

    /// Enters a monitor `times` times, unless another thread has it.
    pub fn enter_monitor(&mut self, heap: &mut Heap, object: Ref, times: u32) -> Result<(), Obstacle> {
        let (me, tag) = (self.current, LockTag::of_thread(self.current).first_entry);
        if lock_bits(heap, object) == 0 && tag != 0 && times <= THIN_REENTRIES + 1 {
            set_lock_bits(heap, object, tag + times - 1);
            self.current_mut().has_retried = false;
            self.tidy_monitor(heap, object);
            return Ok(());
        }
        let (owner, count) = self.monitor_owner(heap, object).unwrap_or((me, 0));
        let count = count.checked_add(if owner == me { times } else { 0 }).ok_or(Obstacle::EnteredTooOften)?;
        let monitor = self.monitors.add(object)?;
        (monitor.owner, monitor.count) = (Some(owner), count);
        set_lock_bits(heap, object, INFLATED);
        if owner == me {
            self.current_mut().has_retried = false;
            return Ok(());
        }
        monitor.entrants.push_contender(&mut self.all, me);
        self.current_mut().awaited = object;
        self.set_state(me, State::Blocked);
        Err(Obstacle::Blocked)
    }

    /// Leaves a monitor once.
    pub fn exit_monitor(&mut self, heap: &mut Heap, object: Ref) -> Result<(), Obstacle> {
        match (self.monitor_count(heap, object)?, lock_bits(heap, object)) {
            (1, _) => self.release_monitor(heap, object),
            (_, INFLATED) => self.monitors.get(object).expect("inflated").count -= 1,
            (_, thin) => set_lock_bits(heap, object, thin - 1),
        }
        Ok(())
    }

    /// `Object.wait`, for a thread that holds the monitor `count` times.
    pub fn wait(&mut self, heap: &mut Heap, object: Ref, count: u32, deadline: Option<Duration>) -> Obstacle {
        let Ok(monitor) = self.monitors.add(object) else { return Obstacle::NoMemory };
        monitor.waiters.push_back(&mut self.all, self.current);
        self.current_mut().awaited = object;
        self.release_monitor(heap, object);
        self.suspend(State::Waiting, Resume::Relock(count), deadline);
        Obstacle::Blocked
    }

    /// Wakes at most `count` of the threads that wait on `object`, oldest first.
    pub fn notify(&mut self, heap: &Heap, object: Ref, count: usize) {
        if self.monitors.find(object).is_none() {
            return;
        }
        for _ in 0..count {
            let Some(waiter) = self.monitors.get(object).and_then(|it| it.waiters.pop(&mut self.all)) else { break };
            self.wake(waiter);
        }
        self.tidy_monitor(heap, object);
    }

    /// Takes a monitor from its owner, and wakes the thread that has waited longest to enter.
    fn release_monitor(&mut self, heap: &mut Heap, object: Ref) {
        let (mut bits, mut woken) = (0, None);
        if let Some(monitor) = self.monitors.get(object) {
            woken = monitor.pass_on(&mut self.all, false);
            if monitor.owner.is_some() || monitor.entrants.first().is_some() {
                bits = INFLATED;
            }
        }
        woken.into_iter().for_each(|next| self.wake(next));
        set_lock_bits(heap, object, bits);
        self.tidy_monitor(heap, object);
    }

    /// Drops the record for `object` if it says nothing.
    fn tidy_monitor(&mut self, heap: &Heap, object: Ref) {
        if lock_bits(heap, object) != INFLATED {
            self.monitors.remove_unless_awaited(object);
        }
    }

    /// Takes a thread out of any queue that it waits in, and makes it ready.
    pub fn end_wait(&mut self, heap: &Heap, index: u32) {
        let (state, object) = (self[index].state, self[index].awaited);
        if let State::Parked(Blocker::Queue { .. }) = state {
            self.leave_lock_queue(index);
        } else if let (State::Blocked | State::Waiting, Some(monitor)) = (state, self.monitors.get(object)) {
            let queue = if state == State::Blocked { &mut monitor.entrants } else { &mut monitor.waiters };
            queue.remove(&mut self.all, index);
            self.tidy_monitor(heap, object);
        }
        self.wake(index);
    }

    /// Sets a thread's interrupt flag, and ends a wait that an interrupt ends.
    pub fn interrupt(&mut self, heap: &Heap, index: u32) {
        let thread = &mut self[index];
        thread.is_interrupted = true;
        match thread.state {
            State::Waiting | State::Sleeping => thread.woken_by_interrupt = true,
            State::Parked(blocker) if blocker != (Blocker::Queue { is_interruptible: false }) => {}
            _ => return,
        }
        self.end_wait(heap, index);
    }

    /// Releases every monitor that the current thread holds in a frame, has been handed, or was woken to enter.
    pub fn release_all_monitors(&mut self, heap: &mut Heap, code: &Code) {
        let (me, mut walk) = (self.current, self.stack.walk());
        loop {
            let (mut after, mut held) = (walk, None);
            let Some(frame) = after.next(&self.stack, code) else { break };
            frame.for_each_reference(|index| {
                let object = Ref::from_bits(self.stack.slots[index]);
                if !object.is_null() && self.monitor_owner(heap, object).is_some_and(|(owner, _)| owner == me) {
                    held = Some(object);
                }
            });
            match held {
                Some(object) => self.release_monitor(heap, object),
                None => walk = after,
            }
        }
        let wanted = self.current().awaited;
        if !wanted.is_null() && self.monitor_owner(heap, wanted).is_none_or(|(owner, _)| owner == me) {
            self.release_monitor(heap, wanted);
        }
    }
}
