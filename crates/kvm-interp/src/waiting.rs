//! Waiting and waking: `wait`, `notify`, `sleep`, `interrupt`, and natives that park.

use core::time::Duration;

use kvm_heap::Ref;
use kvm_image::Known;

use crate::native::Request;
use crate::threads::{Blocker, Resume, State};
use crate::{Machine, Stop};

impl Machine {
    /// Stops the current thread, which will run its instruction again.
    pub(crate) fn block(&mut self, state: State) -> Stop {
        self.threads.set_state(self.threads.current, state);
        self.stop(Request::Switch)
    }

    /// Stops the current thread, which is in a native, for at most `timeout`.
    pub(crate) fn suspend(&mut self, state: State, resume: Resume, timeout: Option<Duration>) -> Stop {
        let deadline = timeout.map(|timeout| self.platform.now().saturating_add(timeout));
        self.threads.set_deadline(self.threads.current, deadline);
        self.threads.current_mut().resume = resume;
        self.block(state)
    }

    /// Throws if the current thread has been interrupted, and clears that.
    pub(crate) fn check_interrupt(&mut self, is_sleep: bool) -> Result<(), Stop> {
        match core::mem::take(&mut self.threads.current_mut().is_interrupted) {
            true if is_sleep => Err(self.throw_new(Known::InterruptedException, format_args!("sleep interrupted"))),
            true => Err(self.throw_bare(Known::InterruptedException)),
            false => Ok(()),
        }
    }

    /// `Object.wait`.
    pub(crate) fn wait(&mut self, object: Ref, timeout: Option<Duration>) -> Result<(), Stop> {
        let count = self.held_count(object)?;
        self.check_interrupt(false)?;
        self.monitor_record(object)?;
        let monitor = self.monitors.get(object).expect("just made");
        monitor.waiters.push_back(&mut self.threads.all, self.threads.current);
        self.threads.current_mut().monitor = object;
        self.release_monitor(object);
        Err(self.suspend(State::Waiting, Resume::Relock(count), timeout))
    }

    /// Wakes at most `count` of the threads that wait on `object`, oldest first.
    pub(crate) fn wake_waiters(&mut self, object: Ref, count: usize) {
        if let Some(monitor) = self.monitors.get(object) {
            for _ in 0..count {
                let Some(waiter) = monitor.waiters.pop(&mut self.threads.all) else { break };
                self.threads.wake(waiter);
            }
            self.tidy_monitor(object);
        }
    }

    pub(crate) fn interrupt(&mut self, index: u32) {
        let thread = &mut self.threads.all[index as usize];
        thread.is_interrupted = true;
        let is_parked =
            matches!(thread.state, State::Parked(blocker) if blocker != Blocker::Queue { is_interruptible: false });
        if is_parked || matches!(thread.state, State::Waiting | State::Sleeping) {
            thread.woken_by_interrupt = !is_parked;
            self.leave_monitor_queue(index);
            self.threads.wake(index);
        }
    }

    /// Wakes the threads whose deadline has passed.
    #[inline]
    pub(crate) fn fire_timers(&mut self) {
        let Some(now) = self.threads.next_deadline().map(|_| self.platform.now()) else { return };
        while let Some((_, index)) = self.threads.next_deadline().filter(|&(deadline, _)| deadline <= now) {
            self.leave_monitor_queue(index);
            self.threads.wake(index);
        }
    }

    /// Finishes what the current thread was in the middle of when it last stopped.
    #[inline]
    pub(crate) fn resume(&mut self) -> Result<(), Stop> {
        let thread = self.threads.current_mut();
        let (resume, monitor) = (thread.resume, core::mem::take(&mut thread.monitor));
        match resume {
            Resume::Instruction => return Ok(()),
            Resume::Return => {}
            Resume::Relock(count) => {
                let entered = self.enter_monitor(monitor, count);
                if self.threads.current().state == State::Running {
                    self.threads.current_mut().resume = Resume::Instruction;
                }
                entered?;
            }
        }
        let thread = self.threads.current_mut();
        thread.resume = Resume::Instruction;
        if core::mem::take(&mut thread.woken_by_interrupt) {
            self.check_interrupt(resume == Resume::Return)?;
        }
        self.finish_native(kvm_image::ValueKind::Void, 0)
    }
}
