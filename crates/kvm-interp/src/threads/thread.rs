//! One entry of the thread table.

use kvm_heap::{Ref, Visitor};
use kvm_image::{ClassId, ValueKind};

use super::queue::Links;
use crate::frames::Stack;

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
    /// Its turn in the queue of a [lock or a condition](super::locks).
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

/// What a native that works in steps keeps between two of them.
#[derive(Default)]
pub(crate) struct Progress {
    pub done: usize,
    pub carried: i32,
    pub partial: Ref,
}

pub(crate) struct Thread {
    /// Empty while it is the current thread.
    pub(super) stack: Stack,
    /// Its `Thread`, or null.
    pub object: Ref,
    /// The object of the monitor, the lock or the condition that it waits for, or null.
    pub awaited: Ref,
    /// What it has told `LockSupport` that it parks for, or null.
    pub noted_blocker: Ref,
    pub outcome: Outcome,
    pub state: State,
    pub resume: Resume,
    /// Where its deadline is among the timers.
    pub(super) timer: Option<u32>,
    pub(super) generation: u32,
    pub priority: u8,
    pub(super) is_daemon: bool,
    /// The host made it, and takes its outcome.
    pub is_hosted: bool,
    pub is_interrupted: bool,
    pub woken_by_interrupt: bool,
    /// It has been woken to take its monitor or its lock, and has yet to.
    pub(super) has_retried: bool,
    /// The queue that it is parked in is that of a condition.
    pub(super) awaits_condition: bool,
    /// It left the queue of a condition by a signal, and not by a timeout or an interrupt.
    pub was_signalled: bool,
    /// It has been unparked, and has not parked since.
    pub(super) has_permit: bool,
    /// How many [locks](super::locks) it holds, at most.
    pub locks_held: u32,
    /// The bytes of stack that it asked for, if it needs more than others.
    pub stack_request: u32,
    /// How far its native has come, between two steps.
    pub progress: Progress,
    /// The large array that it is zeroing, or null.
    pub blank: Ref,
    pub(super) links: Links,
}

impl Thread {
    pub(super) fn new(state: State, generation: u32) -> Self {
        Self {
            stack: Stack::default(),
            object: Ref::NULL,
            awaited: Ref::NULL,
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
            awaits_condition: false,
            was_signalled: false,
            has_permit: false,
            locks_held: 0,
            stack_request: 0,
            progress: Progress::default(),
            blank: Ref::NULL,
            links: Links::NONE,
        }
    }

    /// What `Thread.getState` says of it while it is alive.
    pub fn java_state(&self) -> ThreadState {
        match self.state {
            State::Blocked => ThreadState::Blocked,
            State::Ready if matches!(self.resume, Resume::Relock(_)) => ThreadState::Blocked,
            State::Parked(Blocker::Outside) => ThreadState::Runnable,
            State::Waiting | State::Parked(_) if self.timer.is_none() => ThreadState::Waiting,
            State::Waiting | State::Parked(_) | State::Sleeping => ThreadState::TimedWaiting,
            _ => ThreadState::Runnable,
        }
    }

    pub(super) fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        for root in [&mut self.object, &mut self.awaited, &mut self.noted_blocker, &mut self.progress.partial] {
            visit(root);
        }
        if cfg!(not(feature = "small")) {
            visit(&mut self.blank);
        }
        if let Outcome::Object(object) | Outcome::Exception(object) = &mut self.outcome {
            visit(object);
        }
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.state, State::Free | State::Idle | State::Finished)
    }
}
