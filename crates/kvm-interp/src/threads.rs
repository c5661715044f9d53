//! Green threads: their table and their queues.

use alloc::vec::Vec;
use core::time::Duration;

use kvm_heap::{Ref, Visitor};
use kvm_image::{ClassId, Known, ValueKind};

use crate::activation::Activation;
use crate::classes::Status;
use crate::monitor::LockTag;
use crate::native::{Progress, Request};
use crate::spare::sparing;
use crate::stack::Stack;
use crate::{Machine, Stop};

const NONE: u32 = u32::MAX;
const NORMAL_PRIORITY: u8 = 5;

/// Names a thread for as long as it lives, or a call of the host's until its outcome is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThreadId {
    pub(crate) index: u32,
    pub(crate) generation: u32,
}

impl ThreadId {
    /// A small number that no other live thread has.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// What a live thread is doing. The values are the ordinals of `Thread.State`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "Java's names")]
pub enum ThreadState {
    Runnable = 1,
    Blocked,
    Waiting,
    TimedWaiting,
}

/// What a thread is doing, and so which queue it is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    /// The entry is not in use.
    Free,
    /// The host's thread, between calls.
    Idle,
    /// The host's call has an outcome.
    Finished,
    /// It is the current thread, and in no queue.
    Running,
    Ready,
    /// It is among the entrants of its monitor.
    Blocked,
    /// It is among the waiters of its monitor.
    Waiting,
    Sleeping,
    Parked(Blocker),
    /// Another thread is initialising the class.
    AwaitsClass(ClassId),
}

/// What a parked thread waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blocker {
    /// Something outside the VM, so the program is not deadlocked.
    Outside,
    /// `LockSupport.unpark`.
    Permit,
    /// Its turn in the queue of a [lock or a condition](crate::locks).
    Queue { is_interruptible: bool },
}

/// What a thread does first when it runs again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resume {
    /// The instruction at the top of its stack.
    Instruction,
    /// It returns from the native at the top of its stack, or throws if an interrupt woke it.
    Return,
    /// It takes back its monitor, this many times, and then does the same.
    Relock(u32),
}

/// How the body of a thread ended.
#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    Primitive(ValueKind, u64),
    Object(Ref),
    Exception(Ref),
}

pub(crate) struct Thread {
    /// Empty while it is the current thread.
    pub stack: Stack,
    /// Its `Thread`, or null.
    pub object: Ref,
    /// The object that it wants to lock or waits on, or null.
    pub monitor: Ref,
    /// What it has told `LockSupport` that it parks for, or null.
    pub noted_blocker: Ref,
    pub outcome: Outcome,
    pub state: State,
    pub resume: Resume,
    /// Where its deadline is among the timers.
    pub timer: Option<u32>,
    pub generation: u32,
    pub priority: u8,
    pub is_daemon: bool,
    /// The host made it, and takes its outcome.
    pub is_hosted: bool,
    pub is_interrupted: bool,
    pub woken_by_interrupt: bool,
    /// It has been woken to take its monitor, and has yet to.
    pub has_retried: bool,
    /// It left the queue of a condition by a signal, and not by a timeout or an interrupt.
    pub was_signalled: bool,
    /// It has been unparked, and has not parked since.
    pub has_permit: bool,
    /// How many [locks](crate::locks) it holds, at most.
    pub locks_held: u32,
    /// The bytes of stack that it asked for, if it needs more than others.
    pub stack_request: u32,
    /// How far its native has come, between two steps.
    pub progress: Progress,
    previous: u32,
    next: u32,
}

impl Thread {
    pub fn new(state: State, generation: u32) -> Self {
        Self {
            stack: Stack::default(),
            object: Ref::NULL,
            monitor: Ref::NULL,
            noted_blocker: Ref::NULL,
            outcome: Outcome::Primitive(ValueKind::Void, 0),
            state,
            resume: Resume::Instruction,
            timer: None,
            generation,
            priority: NORMAL_PRIORITY,
            is_daemon: false,
            is_hosted: true,
            is_interrupted: false,
            woken_by_interrupt: false,
            has_retried: false,
            was_signalled: false,
            has_permit: false,
            locks_held: 0,
            stack_request: 0,
            progress: Progress::default(),
            previous: NONE,
            next: NONE,
        }
    }

    pub fn next_in_queue(&self) -> Option<u32> {
        (self.next != NONE).then_some(self.next)
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.state, State::Free | State::Idle | State::Finished)
    }
}

/// A list that runs through the threads themselves, so joining one cannot fail.
#[derive(Clone, Copy)]
pub(crate) struct Queue {
    first: u32,
    last: u32,
}

impl Queue {
    pub const EMPTY: Self = Self { first: NONE, last: NONE };

    pub fn first(self) -> Option<u32> {
        (self.first != NONE).then_some(self.first)
    }

    pub fn push_back(&mut self, threads: &mut [Thread], index: u32) {
        self.insert(threads, self.last, index, NONE);
    }

    pub fn push_front(&mut self, threads: &mut [Thread], index: u32) {
        self.insert(threads, NONE, index, self.first);
    }

    fn insert(&mut self, threads: &mut [Thread], previous: u32, index: u32, next: u32) {
        self.join(threads, previous, index);
        self.join(threads, index, next);
    }

    fn join(&mut self, threads: &mut [Thread], previous: u32, next: u32) {
        *threads.get_mut(previous as usize).map_or(&mut self.first, |thread| &mut thread.next) = next;
        *threads.get_mut(next as usize).map_or(&mut self.last, |thread| &mut thread.previous) = previous;
    }

    pub fn remove(&mut self, threads: &mut [Thread], index: u32) {
        let Thread { previous, next, .. } = threads[index as usize];
        self.join(threads, previous, next);
    }

    pub fn pop(&mut self, threads: &mut [Thread]) -> Option<u32> {
        self.first().inspect(|&index| self.remove(threads, index))
    }
}

pub(crate) struct Threads {
    pub all: Vec<Thread>,
    /// The thread whose stack the machine holds.
    pub current: u32,
    pub ready: Queue,
    /// The entries that are free, but for the current thread's.
    free: Queue,
    class_waiters: Queue,
    /// A heap of deadlines, with room for every thread.
    pub timers: Vec<(Duration, u32)>,
    pub alive: usize,
    /// How many of those are daemons.
    pub daemons: usize,
    /// How many wait for something outside the VM.
    pub parked: usize,
    /// The slots in all stacks.
    pub stack_slots: usize,
    /// What is left of the current thread's time slice.
    pub slice: usize,
    /// Only the threads before this one, and the current one, may owe frames to the incremental collector.
    pub owing: usize,
}

impl Threads {
    pub fn new() -> Self {
        Self {
            all: alloc::vec![Thread::new(State::Idle, 0)],
            current: 0,
            ready: Queue::EMPTY,
            free: Queue::EMPTY,
            class_waiters: Queue::EMPTY,
            timers: Vec::with_capacity(1),
            alive: 0,
            daemons: 0,
            parked: 0,
            stack_slots: 0,
            slice: 0,
            owing: 0,
        }
    }

    #[inline]
    pub fn current(&self) -> &Thread {
        &self.all[self.current as usize]
    }

    #[inline]
    pub fn current_mut(&mut self) -> &mut Thread {
        &mut self.all[self.current as usize]
    }

    pub fn id(&self, index: u32) -> ThreadId {
        ThreadId { index, generation: self.all[index as usize].generation }
    }

    #[inline]
    pub fn get(&self, id: ThreadId) -> Option<&Thread> {
        self.all.get(id.index as usize).filter(|thread| thread.generation == id.generation)
    }

    /// The stacks of all but the current thread.
    pub fn stacks(&mut self) -> impl Iterator<Item = &mut Stack> {
        self.all.iter_mut().map(|thread| &mut thread.stack)
    }

    /// Visits the references that are not in stacks.
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        for thread in self.all.iter_mut().filter(|thread| thread.state != State::Free) {
            visit(&mut thread.object);
            visit(&mut thread.monitor);
            visit(&mut thread.noted_blocker);
            visit(&mut thread.progress.partial);
            if let Outcome::Object(object) | Outcome::Exception(object) = &mut thread.outcome {
                visit(object);
            }
        }
    }

    /// Changes a thread's state, keeping up the queues and counts here. A monitor keeps up its own queues.
    pub fn set_state(&mut self, index: u32, state: State) {
        match core::mem::replace(&mut self.all[index as usize].state, state) {
            State::Ready => self.ready.remove(&mut self.all, index),
            State::AwaitsClass(_) => self.class_waiters.remove(&mut self.all, index),
            State::Parked(Blocker::Outside) => self.parked -= 1,
            _ => {}
        }
        match state {
            State::Ready => self.ready.push_back(&mut self.all, index),
            State::AwaitsClass(_) => self.class_waiters.push_back(&mut self.all, index),
            State::Parked(Blocker::Outside) => self.parked += 1,
            _ => {}
        }
    }

    /// Makes a thread ready that is in no monitor's queue.
    pub fn wake(&mut self, index: u32) {
        self.set_deadline(index, None);
        self.set_state(index, State::Ready);
    }

    pub fn wake_class_waiters(&mut self, class: ClassId) {
        let mut next = self.class_waiters.first;
        while let Some(thread) = self.all.get(next as usize) {
            let index = core::mem::replace(&mut next, thread.next);
            if thread.state == State::AwaitsClass(class) {
                self.wake(index);
            }
        }
    }
}

impl Machine {
    pub(crate) fn stack_of(&self, thread: u32) -> &Stack {
        if thread == self.threads.current { &self.stack } else { &self.threads.all[thread as usize].stack }
    }

    /// Makes `index` the current thread. Neither thread changes its state, but one that has ended is freed.
    #[inline]
    pub(crate) fn switch_to(&mut self, index: u32) {
        if index != self.threads.current {
            self.swap_threads(index);
        }
    }

    fn swap_threads(&mut self, index: u32) {
        self.show_unfinished_classes(false);
        let (threads, old) = (&mut self.threads, core::mem::take(&mut self.stack));
        if threads.current().state == State::Idle {
            threads.stack_slots -= old.slots.len();
            threads.current_mut().state = State::Free;
            threads.free.push_front(&mut threads.all, threads.current);
        } else {
            threads.current_mut().stack = old;
        }
        threads.current = index;
        self.stack = core::mem::take(&mut threads.current_mut().stack);
        self.lock_tag = LockTag::of_thread(index);
        self.show_unfinished_classes(true);
        self.pay_before_running();
    }

    /// A thread with an empty stack, which is alive once it is given a state. The current one serves if it is idle.
    #[inline]
    pub(crate) fn new_thread(&mut self) -> Result<u32, Stop> {
        let (threads, limit) = (&mut self.threads, self.settings.thread_limit);
        if threads.current().state == State::Idle && threads.alive < limit {
            return Ok(threads.current);
        }
        if threads.alive >= limit {
            return Err(
                self.throw_new(Known::OutOfMemoryError, format_args!("the limit of {limit} threads is reached"))
            );
        }
        if let Some(index) = threads.free.pop(&mut threads.all) {
            threads.all[index as usize].state = State::Idle;
            return Ok(index);
        }
        let count = threads.all.len();
        let more = if count == threads.all.capacity() { 1 + count / 2 } else { 0 };
        let more_timers = count + 1 - threads.timers.len();
        if !sparing(|| threads.all.try_reserve_exact(more).and(threads.timers.try_reserve(more_timers)).is_ok()) {
            return Err(self.throw_no_memory());
        }
        threads.all.push(Thread::new(State::Idle, 0));
        Ok(count as u32)
    }

    /// Ends the current thread, which has no frames left.
    #[inline]
    pub(crate) fn end_thread(&mut self) -> Stop {
        self.stack.activations.clear();
        (self.stack.top, self.stack.owed) = Default::default();
        let (index, threads) = (self.threads.current, &mut self.threads);
        threads.alive -= 1;
        threads.daemons -= usize::from(threads.current().is_daemon);
        threads.current_mut().state = State::Finished;
        if self.threads.current().locks_held > 0 {
            self.orphan_locks();
        }
        if !self.threads.current().object.is_null() {
            self.detach_thread_object();
        }
        if !self.threads.current().is_hosted {
            self.release_thread(index);
        }
        self.stop(Request::Switch)
    }

    /// Marks the current thread's `Thread` as no longer running, and wakes those who wait for that.
    pub(crate) fn detach_thread_object(&mut self) {
        let object = core::mem::take(&mut self.threads.current_mut().object);
        self.heap.write_word(object, self.thread_number_offset(), NONE);
        self.wake_waiters(object, usize::MAX);
    }

    /// Where a `Thread` has the index of its thread while it runs.
    pub(crate) fn thread_number_offset(&self) -> u32 {
        4 * u32::from(self.program.class(Known::Thread).field(b"vmId", b"I").expect("every image has it").position())
    }

    /// Makes a finished thread's entry fit for another use.
    #[inline]
    pub(crate) fn release_thread(&mut self, index: u32) {
        let threads = &mut self.threads;
        let state = if index == threads.current { State::Idle } else { State::Free };
        threads.stack_slots -= threads.all[index as usize].stack.slots.len();
        threads.all[index as usize] = Thread::new(state, threads.all[index as usize].generation.wrapping_add(1));
        if state == State::Free {
            threads.free.push_front(&mut threads.all, index);
        }
    }

    /// Ends a thread where it stands. Its monitors and locks are released, and classes that it was initialising fail.
    pub(crate) fn cancel(&mut self, index: u32) {
        let previous = self.threads.current;
        let was_idle = self.threads.current().state == State::Idle;
        self.leave_monitor_queue(index);
        self.threads.set_deadline(index, None);
        self.threads.set_state(index, State::Running);
        self.switch_to(index);
        self.release_all_monitors();
        self.release_all_locks();
        while let Some((activation, _)) = self.stack.activations.pop() {
            if let Activation::Initialize { class, .. } = activation {
                self.end_initialization(class, Status::Failed);
            }
        }
        self.threads.current_mut().is_hosted = false;
        let _switch = self.end_thread();
        if !was_idle {
            self.switch_to(previous);
        }
    }
}
