//! Green threads: their table, their queues, and all the ways in which one waits for another.
//!
//! A thread is an index into one table. Its [`State`] says which queue it is in, and queues run through the table's
//! entries, so joining one cannot fail. The current thread's stack is kept apart, where the driver finds it.
//!
//! ```text
//! ready          Ready, in the order of their turns
//! timers         a binary heap of deadlines, for any state that can time out
//! monitors       by object: owner, count, the Blocked entrants and the Waiting waiters
//! locks          by object: owner, count and the Parked waiters of a java.util.concurrent lock or condition
//! class_waiters  AwaitsClass
//! ```
//!
//! It must not know of instructions, natives or the loader. It neither allocates objects nor throws: what keeps a thread
//! from going on is an [`Obstacle`], which the runtime turns into an exception or the end of a turn.

mod deadlock;
mod locks;
mod monitors;
mod queue;
mod stacks;
mod thread;
mod timers;
mod wait_table;

use alloc::vec::Vec;
use core::time::Duration;

use kvm_heap::Visitor;
use kvm_image::ClassId;
use kvm_image::memory::{self, Full, SMALL_ALLOCATIONS};
use queue::Queue;
pub(crate) use thread::{Blocker, Outcome, Progress, Resume, State, Thread};
pub use thread::{ThreadId, ThreadState};
use wait_table::WaitTable;

use crate::frames::Stack;

/// Why the current thread cannot do what it asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// It has joined a queue, and must try again when it is woken.
    Blocked,
    NotMonitorOwner,
    NotLockOwner,
    EnteredTooOften,
    LockedTooOften,
    TooManyThreads,
    NoMemory,
}

impl From<Full> for Obstacle {
    fn from(_: Full) -> Self {
        Self::NoMemory
    }
}

/// How many threads there may be, and how many bytes their stacks may take.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub threads: usize,
    pub each_stack: usize,
    pub all_stacks: usize,
}

pub(crate) struct Threads {
    /// The stack of the current thread.
    pub stack: Stack,
    all: Vec<Thread>,
    current: u32,
    /// What is left of the current thread's time slice.
    pub slice: usize,
    ready: Queue,
    /// The entries that are free, but for the current thread's.
    free: Queue,
    class_waiters: Queue,
    /// It has room for every thread.
    timers: Vec<(Duration, u32)>,
    monitors: WaitTable,
    locks: WaitTable,
    alive: usize,
    /// How many of those are daemons.
    daemons: usize,
    /// How many wait for something outside the VM.
    awaiting_outside: usize,
    /// The slots in all stacks.
    stack_slots: usize,
    /// Only the threads before this one, and the current one, may have frames that the incremental collector has not seen.
    unscanned_below: usize,
    limits: Limits,
}

impl core::ops::Index<u32> for Threads {
    type Output = Thread;

    #[inline]
    fn index(&self, index: u32) -> &Thread {
        &self.all[index as usize]
    }
}

impl core::ops::IndexMut<u32> for Threads {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Thread {
        &mut self.all[index as usize]
    }
}

impl Threads {
    pub fn new(limits: Limits) -> Self {
        Self {
            stack: Stack::default(),
            all: alloc::vec![Thread::new(State::Idle, 0)],
            current: 0,
            slice: 0,
            ready: Queue::EMPTY,
            free: Queue::EMPTY,
            class_waiters: Queue::EMPTY,
            timers: Vec::with_capacity(1),
            monitors: WaitTable::default(),
            locks: WaitTable::default(),
            alive: 0,
            daemons: 0,
            awaiting_outside: 0,
            stack_slots: 0,
            unscanned_below: 0,
            limits,
        }
    }

    #[inline]
    pub fn current_index(&self) -> u32 {
        self.current
    }

    #[inline]
    pub fn current(&self) -> &Thread {
        &self.all[self.current as usize]
    }

    #[inline]
    pub fn current_mut(&mut self) -> &mut Thread {
        &mut self.all[self.current as usize]
    }

    #[inline]
    pub fn id(&self, index: u32) -> ThreadId {
        ThreadId { index, generation: self[index].generation }
    }

    /// The entry at `index`, whatever its state, if the table is that long.
    #[inline]
    pub fn entry(&self, index: u32) -> Option<&Thread> {
        self.all.get(index as usize)
    }

    #[inline]
    pub fn get(&self, id: ThreadId) -> Option<&Thread> {
        self.entry(id.index).filter(|thread| thread.generation == id.generation)
    }

    /// The index of a thread that has started and not ended.
    #[inline]
    pub fn live_index(&self, id: ThreadId) -> Option<u32> {
        self.get(id).filter(|thread| thread.is_alive()).map(|_| id.index)
    }

    /// The threads that have started and not ended, with their indices.
    pub fn live(&self) -> impl Iterator<Item = (u32, &Thread)> {
        (0..).zip(&self.all).filter(|(_, thread)| thread.is_alive())
    }

    pub fn live_count(&self) -> usize {
        self.alive
    }

    #[inline]
    pub fn are_all_daemons(&self) -> bool {
        self.alive == self.daemons
    }

    #[inline]
    pub fn next_ready(&self) -> Option<u32> {
        self.ready.first()
    }

    /// Whether time, or something outside the VM, can still wake a thread.
    pub fn can_be_woken(&self) -> bool {
        self.next_deadline().is_some() || self.awaiting_outside > 0
    }

    /// Visits the references that are not in stacks.
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        self.all.iter_mut().filter(|thread| thread.state != State::Free).for_each(|thread| thread.visit_roots(visit));
        self.monitors.visit_roots(visit);
    }

    /// A lock that is dropped while it is held takes its record with it.
    pub fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.locks.visit_roots(visit);
    }

    /// Changes a thread's state, keeping up the queues and counts here. Monitors and locks keep up their own queues.
    pub fn set_state(&mut self, index: u32, state: State) {
        match core::mem::replace(&mut self[index].state, state) {
            State::Ready => self.ready.remove(&mut self.all, index),
            State::AwaitsClass(_) => self.class_waiters.remove(&mut self.all, index),
            State::Parked(Blocker::Outside) => self.awaiting_outside -= 1,
            _ => {}
        }
        match state {
            State::Ready => self.ready.push_back(&mut self.all, index),
            State::AwaitsClass(_) => self.class_waiters.push_back(&mut self.all, index),
            State::Parked(Blocker::Outside) => self.awaiting_outside += 1,
            _ => {}
        }
    }

    /// Stops the current thread, which will go on as `resume` says, by `deadline` at the latest.
    pub fn suspend(&mut self, state: State, resume: Resume, deadline: Option<Duration>) {
        self.set_deadline(self.current, deadline);
        self.current_mut().resume = resume;
        self.set_state(self.current, state);
    }

    /// Makes a thread ready that is in no queue of a monitor or a lock.
    pub fn wake(&mut self, index: u32) {
        self.set_deadline(index, None);
        self.set_state(index, State::Ready);
    }

    pub fn wake_class_waiters(&mut self, class: ClassId) {
        let mut next = self.class_waiters.first();
        while let Some(index) = next {
            next = self[index].links.next();
            if self[index].state == State::AwaitsClass(class) {
                self.wake(index);
            }
        }
    }

    /// Makes `index`, which is not the current thread, the current one. One that was idle is freed.
    pub fn switch_to(&mut self, index: u32) {
        let old = core::mem::take(&mut self.stack);
        if self.current().state == State::Idle {
            self.stack_slots -= old.slots.len();
            self.current_mut().state = State::Free;
            self.free.push_front(&mut self.all, self.current);
        } else {
            self.current_mut().stack = old;
        }
        self.current = index;
        self.stack = core::mem::take(&mut self.current_mut().stack);
    }

    /// An idle thread with an empty stack. The current one serves if it is idle.
    #[inline]
    pub fn allocate(&mut self) -> Result<u32, Obstacle> {
        if self.alive >= self.limits.threads {
            return Err(Obstacle::TooManyThreads);
        }
        if self.current().state == State::Idle {
            return Ok(self.current);
        }
        if let Some(index) = self.free.pop(&mut self.all) {
            self[index].state = State::Idle;
            return Ok(index);
        }
        // A program can ask for threads without end, and must still be able to report its error.
        let (count, timers) = (self.all.len(), self.timers.len());
        memory::reserve(&mut self.all, 1, SMALL_ALLOCATIONS)?;
        memory::reserve(&mut self.timers, count + 1 - timers, SMALL_ALLOCATIONS)?;
        self.all.push(Thread::new(State::Idle, 0));
        Ok(count as u32)
    }

    /// Counts an idle thread as alive. The caller gives it a state.
    #[inline]
    pub fn count_start(&mut self) {
        self.alive += 1;
    }

    /// Makes a live thread a daemon, which it is not yet.
    pub fn make_daemon(&mut self, index: u32) {
        self[index].is_daemon = true;
        self.daemons += 1;
    }

    /// Ends the current thread, and empties its stack.
    #[inline]
    pub fn finish(&mut self) {
        self.stack.clear();
        self.alive -= 1;
        self.daemons -= usize::from(self.current().is_daemon);
        self.current_mut().state = State::Finished;
    }

    /// Makes a finished thread's entry fit for another use.
    #[inline]
    pub fn release(&mut self, index: u32) {
        let state = if index == self.current { State::Idle } else { State::Free };
        self.stack_slots -= self[index].stack.slots.len();
        self[index] = Thread::new(state, self[index].generation.wrapping_add(1));
        if state == State::Free {
            self.free.push_front(&mut self.all, index);
        }
    }
}
