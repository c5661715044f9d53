//! Threads and monitors, for natives.

use core::time::Duration;

use kvm_image::{Known, KnownMethod, ValueKind};

use super::{Context, Local, Stop};
use crate::frames::Activation;
use crate::threads::{Blocker, Obstacle, Resume, State, Thread, ThreadId, ThreadState};

impl Context<'_> {
    /// The running thread.
    pub fn current_thread(&self) -> ThreadId {
        self.machine.threads.id(self.machine.threads.current_index())
    }

    /// The running thread's `Thread`, if it has one.
    pub fn thread_object(&mut self) -> Result<Option<Local>, Stop> {
        self.machine.hold_nullable(self.machine.threads.current().object)
    }

    /// Makes `object` the running thread's `Thread`, and sets its `vmId`.
    pub fn attach_thread_object(&mut self, object: Local) -> Result<(), Stop> {
        let object = self.instance(object, Known::Thread.id())?;
        self.machine.attach_thread_object(self.machine.threads.current_index(), object);
        Ok(())
    }

    /// Parts the running thread from its `Thread`, if it has one, and sets that object's `vmId` to -1.
    pub fn detach_thread_object(&mut self) {
        self.machine.detach_thread_object();
    }

    /// The live thread whose `Thread` is `object`.
    pub fn thread_of(&mut self, object: Local) -> Result<Option<ThreadId>, Stop> {
        self.instance(object, Known::Thread.id()).map(|object| self.machine.thread_of(object))
    }

    /// Starts a thread that calls `run` on `object`, a `Thread`, and sets its `vmId`.
    pub fn spawn(&mut self, object: Local, priority: i32, is_daemon: bool) -> Result<ThreadId, Stop> {
        let run = self.callee(self.machine.known_method(KnownMethod::RUN))?;
        let thread = self.start_thread(&run, &[object.into()], Activation::Body)?;
        self.machine.threads[thread.index].is_hosted = false;
        if is_daemon {
            self.machine.threads.make_daemon(thread.index);
        }
        self.set_priority(thread, priority);
        self.machine.attach_thread_object(thread.index, self.object(object));
        Ok(thread)
    }

    pub(super) fn live_thread(&self, id: ThreadId) -> Option<&Thread> {
        self.machine.threads.get(id).filter(|thread| thread.is_alive())
    }

    /// Sets the length of a thread's turns, from 1 to 10.
    pub fn set_priority(&mut self, thread: ThreadId, priority: i32) {
        if let Some(index) = self.machine.threads.live_index(thread) {
            self.machine.threads[index].priority = priority.clamp(1, 10) as u8;
        }
    }

    /// Lets a thread's stack grow to `bytes`, if that is more than others may have.
    pub fn request_stack(&mut self, thread: ThreadId, bytes: u32) {
        if let Some(index) = self.machine.threads.live_index(thread) {
            self.machine.threads[index].stack_request = bytes;
        }
    }

    /// How many threads are alive.
    pub fn live_threads(&self) -> usize {
        self.machine.threads.live_count()
    }

    /// Stores the `Thread` of each live thread that has one in `array`, as far as they fit, and gives their number.
    pub fn list_threads(&mut self, array: Local) -> Result<usize, Stop> {
        let room = self.array_length(array)?;
        let mut objects = self.reserve(room)?;
        objects.extend(self.machine.threads.live().map(|(_, it)| it.object).filter(|it| !it.is_null()).take(room));
        self.charge(self.live_threads());
        for (index, &object) in (0..).zip(&objects) {
            self.scope(|cx| cx.machine.hold(object).and_then(|object| cx.set_element(array, index, Some(object))))?;
        }
        Ok(objects.len())
    }

    /// What a thread is doing, if it is alive.
    pub fn thread_state(&self, thread: ThreadId) -> Option<ThreadState> {
        self.live_thread(thread).map(Thread::java_state)
    }

    /// Sets a thread's interrupt flag, and wakes it if it waits, sleeps or is parked.
    pub fn interrupt(&mut self, thread: ThreadId) {
        if let Some(index) = self.machine.threads.live_index(thread) {
            self.machine.threads.interrupt(&self.machine.context.heap, index);
        }
    }

    /// A thread's interrupt flag.
    pub fn is_interrupted(&self, thread: ThreadId) -> bool {
        self.live_thread(thread).is_some_and(|thread| thread.is_interrupted)
    }

    /// Clears the running thread's interrupt flag, and tells whether it was set.
    pub fn take_interrupt(&mut self) -> bool {
        core::mem::take(&mut self.machine.threads.current_mut().is_interrupted)
    }

    /// The deadline of a wait after which the native returns with no result.
    pub(super) fn begin_wait(&mut self, timeout: Option<Duration>) -> Option<Duration> {
        assert!(self.declared.kind == ValueKind::Void);
        self.machine.deadline(timeout)
    }

    pub(super) fn stop_for(&mut self, obstacle: Obstacle) -> Stop {
        self.has_ended |= obstacle == Obstacle::Blocked;
        self.machine.stop_for(obstacle)
    }

    fn suspend(&mut self, state: State, resume: Resume, deadline: Option<Duration>) -> Stop {
        self.machine.threads.suspend(state, resume, deadline);
        self.stop_for(Obstacle::Blocked)
    }

    /// Ends a `void` native with `Thread.yield`.
    pub fn yield_now(&mut self) -> Stop {
        let deadline = self.begin_wait(None);
        self.suspend(State::Ready, Resume::Return, deadline)
    }

    /// Ends a `void` native with `Thread.sleep`.
    pub fn sleep(&mut self, time: Duration) -> Stop {
        self.machine.check_interrupt(true).err().unwrap_or_else(|| {
            let deadline = self.begin_wait(Some(time));
            self.suspend(State::Sleeping, Resume::Return, deadline)
        })
    }

    /// Ends a `void` native with `Object.wait`.
    pub fn wait(&mut self, object: Local, timeout: Option<Duration>) -> Stop {
        let count = self.monitor_count(object).and_then(|count| self.machine.check_interrupt(false).map(|()| count));
        count.map_or_else(core::convert::identity, |count| {
            let (object, deadline) = (self.object(object), self.begin_wait(timeout));
            let obstacle = self.machine.threads.wait(&mut self.machine.context.heap, object, count, deadline);
            self.stop_for(obstacle)
        })
    }

    /// Stops the running thread until it is [unparked](Self::unpark) or interrupted, or `timeout` has passed. Then the
    /// native is called again with the same arguments, and finds out for itself which it was.
    pub fn park(&mut self, timeout: Option<Duration>) -> Stop {
        let deadline = self.machine.deadline(timeout);
        self.suspend(State::Parked(Blocker::Outside), Resume::Instruction, deadline)
    }

    /// Wakes a thread if it is parked, and tells whether it was.
    pub fn unpark(&mut self, thread: ThreadId) -> bool {
        let is_parked = self.live_thread(thread).is_some_and(|thread| thread.state == State::Parked(Blocker::Outside));
        if is_parked {
            self.machine.threads.wake(thread.index);
        }
        is_parked
    }

    #[inline]
    fn monitor_count(&mut self, object: Local) -> Result<u32, Stop> {
        self.machine.threads.monitor_count(self.heap(), self.object(object)).map_err(|obstacle| self.stop_for(obstacle))
    }

    /// `Object.notify`, or `notifyAll`.
    #[inline]
    pub fn notify(&mut self, object: Local, all: bool) -> Result<(), Stop> {
        self.monitor_count(object)?;
        let object = self.object(object);
        self.machine.threads.notify(&self.machine.context.heap, object, if all { usize::MAX } else { 1 });
        Ok(())
    }

    /// Whether the running thread holds the monitor of `object`.
    pub fn holds_lock(&self, object: Local) -> bool {
        self.machine.threads.monitor_count(self.heap(), self.object(object)).is_ok()
    }

    /// An `int[]` with an entry for each frame of a live thread, which [`trace_frame`](Self::trace_frame) decodes.
    pub fn thread_backtrace(&mut self, thread: ThreadId) -> Result<Option<Local>, Stop> {
        let Some(index) = self.machine.threads.live_index(thread) else { return Ok(None) };
        let backtrace = self.machine.backtrace(index, None)?;
        self.machine.hold_nullable(backtrace)
    }

    /// The same for the running thread, less the frames that are making `throwable`.
    #[inline]
    pub fn backtrace(&mut self, throwable: Local) -> Result<Local, Stop> {
        let backtrace = self.machine.backtrace(self.machine.threads.current_index(), Some(self.class_of(throwable)))?;
        self.machine.hold(backtrace)
    }
}
