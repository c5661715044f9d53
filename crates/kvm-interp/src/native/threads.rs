//! Threads and monitors, for natives.

use core::time::Duration;

use kvm_image::{Known, KnownMethod};

use super::{Context, Local, Request, Stop};
use crate::activation::Activation;
use crate::threads::{Blocker, Resume, State};
use crate::{ThreadId, ThreadState};

impl Context<'_> {
    /// The running thread.
    pub fn current_thread(&self) -> ThreadId {
        self.machine.threads.id(self.machine.threads.current)
    }

    /// The running thread's `Thread`, if it has one.
    pub fn thread_object(&mut self) -> Result<Option<Local>, Stop> {
        self.machine.hold_nullable(self.machine.threads.current().object)
    }

    /// Makes `object` the running thread's `Thread`, and sets its `vmId`.
    pub fn attach_thread_object(&mut self, object: Local) -> Result<(), Stop> {
        self.attach(self.machine.threads.current, object)
    }

    fn attach(&mut self, index: u32, object: Local) -> Result<(), Stop> {
        let object = self.instance(object, Known::Thread.id())?;
        self.machine.heap.write_word(object, self.machine.thread_number_offset(), index);
        self.machine.threads.all[index as usize].object = object;
        Ok(())
    }

    /// Parts the running thread from its `Thread`, if it has one, and sets that object's `vmId` to -1.
    pub fn detach_thread_object(&mut self) {
        if !self.machine.threads.current().object.is_null() {
            self.machine.detach_thread_object();
        }
    }

    /// The live thread whose `Thread` is `object`.
    pub fn thread_of(&mut self, object: Local) -> Result<Option<ThreadId>, Stop> {
        let object = self.instance(object, Known::Thread.id())?;
        let (threads, index) =
            (&self.machine.threads, self.machine.heap.read_word(object, self.machine.thread_number_offset()));
        Ok(threads.all.get(index as usize).filter(|thread| thread.object == object).map(|_| threads.id(index)))
    }

    /// Starts a thread that calls `run` on `object`, a `Thread`, and sets its `vmId`.
    pub fn spawn(&mut self, object: Local, priority: i32, is_daemon: bool) -> Result<ThreadId, Stop> {
        let run = self.callee(self.machine.known_method(KnownMethod::RUN))?;
        let index = self.machine.start_thread(&run, &[object.into()], Activation::Body)?;
        let threads = &mut self.machine.threads;
        (threads.all[index as usize].is_hosted, threads.all[index as usize].is_daemon) = (false, is_daemon);
        threads.daemons += usize::from(is_daemon);
        let id = threads.id(index);
        self.set_priority(id, priority);
        self.attach(index, object).map(|()| id)
    }

    pub(super) fn live_index(&self, id: ThreadId) -> Option<usize> {
        self.machine.threads.get(id).filter(|thread| thread.is_alive()).map(|_| id.index as usize)
    }

    /// Sets the length of a thread's turns, from 1 to 10.
    pub fn set_priority(&mut self, thread: ThreadId, priority: i32) {
        if let Some(index) = self.live_index(thread) {
            self.machine.threads.all[index].priority = priority.clamp(1, 10) as u8;
        }
    }

    /// Lets a thread's stack grow to `bytes`, if that is more than others may have.
    pub fn request_stack(&mut self, thread: ThreadId, bytes: u32) {
        if let Some(index) = self.live_index(thread) {
            self.machine.threads.all[index].stack_request = bytes;
        }
    }

    /// How many threads are alive.
    pub fn live_threads(&self) -> usize {
        self.machine.threads.alive
    }

    /// What a thread is doing, if it is alive.
    pub fn thread_state(&self, thread: ThreadId) -> Option<ThreadState> {
        let thread = &self.machine.threads.all[self.live_index(thread)?];
        Some(match thread.state {
            State::Blocked => ThreadState::Blocked,
            State::Ready if matches!(thread.resume, Resume::Relock(_)) => ThreadState::Blocked,
            State::Parked(Blocker::Outside) => ThreadState::Runnable,
            State::Waiting | State::Parked(_) if thread.timer.is_none() => ThreadState::Waiting,
            State::Waiting | State::Parked(_) | State::Sleeping => ThreadState::TimedWaiting,
            _ => ThreadState::Runnable,
        })
    }

    /// Sets a thread's interrupt flag, and wakes it if it waits, sleeps or is parked.
    pub fn interrupt(&mut self, thread: ThreadId) {
        if self.live_index(thread).is_some() {
            self.machine.interrupt(thread.index);
        }
    }

    /// A thread's interrupt flag.
    pub fn is_interrupted(&self, thread: ThreadId) -> bool {
        self.live_index(thread).is_some_and(|index| self.machine.threads.all[index].is_interrupted)
    }

    /// Clears the running thread's interrupt flag, and tells whether it was set.
    pub fn take_interrupt(&mut self) -> bool {
        core::mem::take(&mut self.machine.threads.current_mut().is_interrupted)
    }

    /// Ends a `void` native with `Thread.yield`.
    pub fn yield_now(&mut self) -> Stop {
        self.machine.stop(Request::Yield)
    }

    /// Ends a `void` native with `Thread.sleep`.
    pub fn sleep(&mut self, time: Duration) -> Stop {
        self.machine.check_interrupt(true).map_or_else(|stop| stop, |()| self.machine.stop(Request::Sleep(time)))
    }

    /// Ends a `void` native with `Object.wait`.
    pub fn wait(&mut self, object: Local, timeout: Option<Duration>) -> Stop {
        self.machine.stop(Request::Wait(object, timeout))
    }

    /// Stops the running thread until it is [unparked](Self::unpark) or interrupted, or `timeout` has passed. Then the
    /// native is called again with the same arguments, and finds out for itself which it was.
    pub fn park(&mut self, timeout: Option<Duration>) -> Stop {
        self.machine.stop(Request::Park(Blocker::Outside, timeout))
    }

    /// Wakes a thread if it is parked, and tells whether it was.
    pub fn unpark(&mut self, thread: ThreadId) -> bool {
        let is_parked =
            self.machine.threads.get(thread).is_some_and(|thread| thread.state == State::Parked(Blocker::Outside));
        if is_parked {
            self.machine.threads.wake(thread.index);
        }
        is_parked
    }

    /// `Object.notify`, or `notifyAll`.
    #[inline]
    pub fn notify(&mut self, object: Local, all: bool) -> Result<(), Stop> {
        let object = self.object(object);
        self.machine.held_count(object)?;
        self.machine.wake_waiters(object, if all { usize::MAX } else { 1 });
        Ok(())
    }

    /// Whether the running thread holds the monitor of `object`.
    pub fn holds_lock(&self, object: Local) -> bool {
        self.machine.owner(self.object(object)).is_some_and(|(owner, _)| owner == self.machine.threads.current)
    }

    /// An `int[]` with an entry for each frame of a live thread, which [`trace_frame`](Self::trace_frame) decodes.
    pub fn thread_backtrace(&mut self, thread: ThreadId) -> Result<Option<Local>, Stop> {
        if self.live_index(thread).is_none() {
            return Ok(None);
        }
        let backtrace = self.machine.backtrace(thread.index, None)?;
        self.machine.hold_nullable(backtrace)
    }

    /// The same for the running thread, less the frames that are making `throwable`.
    #[inline]
    pub fn backtrace(&mut self, throwable: Local) -> Result<Local, Stop> {
        let backtrace = self.machine.backtrace(self.machine.threads.current, Some(self.class_of(throwable)))?;
        self.machine.hold(backtrace)
    }
}
