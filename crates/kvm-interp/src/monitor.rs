//! Monitors. Most are *thin*: nine bits of the header hold the owner's tag and how often it has entered again.
//!
//! A monitor has a record only while threads wait on it or for it, or while its owner or count does not fit those bits.
//! A thread that is woken to enter must compete with running ones, which saves switches. If it loses once, the monitor
//! is handed to it next, so nobody starves.

use kvm_heap::{MONITOR_SHIFT, Ref};
use kvm_image::Known;

use crate::monitor_table::Monitor;
use crate::threads::{Blocker, Queue, State};
use crate::{Machine, Stop};

/// The most times that the owner of a thin lock can enter it again. It is also the mask of that count.
pub(crate) const THIN_REENTRIES: u32 = 3;
/// The header bits of a monitor whose record has its owner and count.
const INFLATED: u32 = 127 << 2;

/// What the handlers need to lock for the current thread.
#[derive(Clone, Copy)]
pub(crate) struct LockTag {
    /// The bits for a first entry, or zero if the thread has no tag and always takes the slow path.
    pub first_entry: u32,
    /// The same bits, or some that no header has.
    pub owned: u32,
}

impl LockTag {
    pub fn of_thread(index: u32) -> Self {
        match (index + 1) << 2 {
            bits @ ..INFLATED => Self { first_entry: bits, owned: bits },
            _ => Self { first_entry: 0, owned: 1 << 10 },
        }
    }
}

impl Machine {
    fn lock_bits(&self, object: Ref) -> u32 {
        self.heap.header(object) >> MONITOR_SHIFT
    }

    fn set_lock_bits(&mut self, object: Ref, bits: u32) {
        self.heap.set_header(object, self.heap.header(object) & ((1 << MONITOR_SHIFT) - 1) | bits << MONITOR_SHIFT);
    }

    /// The thread that holds the monitor of `object`, and how many times.
    pub(crate) fn owner(&self, object: Ref) -> Option<(u32, u32)> {
        match self.lock_bits(object) {
            0 => None,
            INFLATED => {
                let monitor = self.monitors.find(object)?;
                Some((monitor.owner?, monitor.count))
            }
            thin => Some(((thin >> 2) - 1, (thin & THIN_REENTRIES) + 1)),
        }
    }

    /// How many times the current thread holds the monitor of `object`. It fails if that is none.
    pub(crate) fn held_count(&mut self, object: Ref) -> Result<u32, Stop> {
        match self.owner(object) {
            Some((owner, count @ 1..)) if owner == self.threads.current => Ok(count),
            _ => Err(self.throw_new(Known::IllegalMonitorStateException, format_args!("current thread is not owner"))),
        }
    }

    /// The record for `object`, which is made if need be.
    pub(crate) fn monitor_record(&mut self, object: Ref) -> Result<&mut Monitor, Stop> {
        self.monitors.add(object).map_err(|_| self.throw_no_memory())?;
        Ok(self.monitors.get(object).expect("just made"))
    }

    /// Enters a monitor `times` times. If another thread has it, the current one blocks and must try again.
    pub(crate) fn enter_monitor(&mut self, object: Ref, times: u32) -> Result<(), Stop> {
        let (me, owner, tag) = (self.threads.current, self.owner(object), self.lock_tag.first_entry);
        if self.lock_bits(object) == 0 && tag != 0 && times <= THIN_REENTRIES + 1 {
            self.set_lock_bits(object, tag + times - 1);
            self.threads.current_mut().has_retried = false;
            self.tidy_monitor(object);
            return Ok(());
        }
        let (owner, count) = owner.unwrap_or((me, 0));
        let Some(count) = count.checked_add(if owner == me { times } else { 0 }) else {
            return Err(self.throw_new(Known::IllegalMonitorStateException, format_args!("entered too often")));
        };
        let monitor = self.monitor_record(object)?;
        (monitor.owner, monitor.count) = (Some(owner), count);
        self.set_lock_bits(object, INFLATED);
        let thread = self.threads.current_mut();
        if owner == me {
            thread.has_retried = false;
            return Ok(());
        }
        thread.monitor = object;
        let join = if thread.has_retried { Queue::push_front } else { Queue::push_back };
        join(&mut self.monitors.get(object).expect("just made").entrants, &mut self.threads.all, me);
        Err(self.block(State::Blocked))
    }

    /// Leaves a monitor once.
    pub(crate) fn exit_monitor(&mut self, object: Ref) -> Result<(), Stop> {
        match (self.held_count(object)?, self.lock_bits(object)) {
            (1, _) => self.release_monitor(object),
            (_, INFLATED) => self.monitors.get(object).expect("inflated").count -= 1,
            (_, thin) => self.set_lock_bits(object, thin - 1),
        }
        Ok(())
    }

    /// Takes a monitor from its owner, and wakes the thread that has waited longest to enter.
    pub(crate) fn release_monitor(&mut self, object: Ref) {
        let mut bits = 0;
        if let Some(monitor) = self.monitors.get(object) {
            (monitor.owner, monitor.count) = (None, 0);
            if let Some(next) = monitor.entrants.pop(&mut self.threads.all) {
                let has_lost = core::mem::replace(&mut self.threads.all[next as usize].has_retried, true);
                monitor.owner = has_lost.then_some(next);
                self.threads.wake(next);
            }
            if monitor.owner.is_some() || monitor.entrants.first().is_some() {
                bits = INFLATED;
            }
        }
        self.set_lock_bits(object, bits);
        self.tidy_monitor(object);
    }

    /// Drops the record for `object` if it says nothing.
    pub(crate) fn tidy_monitor(&mut self, object: Ref) {
        if self.lock_bits(object) != INFLATED {
            self.monitors.remove_unless_awaited(object);
        }
    }

    /// Takes a thread out of the queue of a monitor, a lock or a condition, if it is in one.
    pub(crate) fn leave_monitor_queue(&mut self, index: u32) {
        let thread = &self.threads.all[index as usize];
        let (state, object) = (thread.state, thread.monitor);
        if let State::Parked(Blocker::Queue { .. }) = state {
            self.leave_lock_queue(index);
        } else if let (State::Blocked | State::Waiting, Some(monitor)) = (state, self.monitors.get(object)) {
            let queue = if state == State::Blocked { &mut monitor.entrants } else { &mut monitor.waiters };
            queue.remove(&mut self.threads.all, index);
            self.tidy_monitor(object);
        }
    }

    /// Releases every monitor that the current thread holds in a frame, has been handed, or was woken to enter.
    pub(crate) fn release_all_monitors(&mut self) {
        let (me, mut walk) = (self.threads.current, self.stack.walk());
        let is_mine = |machine: &Self, object: Ref| {
            !object.is_null() && machine.owner(object).is_some_and(|(owner, _)| owner == me)
        };
        loop {
            let (mut after, mut held) = (walk, None);
            let Some(frame) = after.next(&self.stack, &self.code, &self.program) else { break };
            frame.for_each_reference(|index| {
                held = Some(Ref::from_bits(self.stack.slots[index])).filter(|&object| is_mine(self, object)).or(held);
            });
            match held {
                Some(object) => self.release_monitor(object),
                None => walk = after,
            }
        }
        let wanted = self.threads.current().monitor;
        if !wanted.is_null() && self.owner(wanted).is_none_or(|(owner, _)| owner == me) {
            self.release_monitor(wanted);
        }
    }
}
