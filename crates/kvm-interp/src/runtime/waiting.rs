//! What a thread's waiting means for its Java code: exceptions, deadlines, and how a native that waited returns.

use core::time::Duration;

use kvm_heap::Ref;
use kvm_image::{Known, ValueKind};

use super::{Machine, Next, Stop};
use crate::threads::{Obstacle, Resume, State};

impl Machine {
    /// Ends the turn of a thread that has blocked, and throws for any other obstacle.
    pub(crate) fn stop_for(&mut self, obstacle: Obstacle) -> Stop {
        let (class, message) = match obstacle {
            Obstacle::Blocked => return Stop(Next::EndTurn),
            Obstacle::NotLockOwner => return self.throw_bare(Known::IllegalMonitorStateException),
            Obstacle::NoMemory => return self.throw_no_memory(),
            Obstacle::TooManyThreads => {
                let limit = self.settings.thread_limit;
                return self
                    .throw_new(Known::OutOfMemoryError, format_args!("the limit of {limit} threads is reached"));
            }
            Obstacle::NotMonitorOwner => (Known::IllegalMonitorStateException, "current thread is not owner"),
            Obstacle::EnteredTooOften => (Known::IllegalMonitorStateException, "entered too often"),
            Obstacle::LockedTooOften => (Known::Error, "Maximum lock count exceeded"),
        };
        self.throw_text(class, message)
    }

    /// Enters a monitor `times` times. If another thread has it, the current one blocks and must try again.
    pub(crate) fn enter_monitor(&mut self, object: Ref, times: u32) -> Result<(), Stop> {
        self.threads.enter_monitor(&mut self.context.heap, object, times).map_err(|obstacle| self.stop_for(obstacle))
    }

    pub(crate) fn exit_monitor(&mut self, object: Ref) -> Result<(), Stop> {
        self.threads.exit_monitor(&mut self.context.heap, object).map_err(|obstacle| self.stop_for(obstacle))
    }

    pub(crate) fn deadline(&mut self, timeout: Option<Duration>) -> Option<Duration> {
        timeout.map(|timeout| self.platform.now().saturating_add(timeout))
    }

    /// Throws if the current thread has been interrupted, and clears that.
    pub(crate) fn check_interrupt(&mut self, is_sleep: bool) -> Result<(), Stop> {
        match core::mem::take(&mut self.threads.current_mut().is_interrupted) {
            true if is_sleep => Err(self.throw_text(Known::InterruptedException, "sleep interrupted")),
            true => Err(self.throw_bare(Known::InterruptedException)),
            false => Ok(()),
        }
    }

    /// Wakes the threads whose deadline has passed.
    #[inline]
    pub(super) fn fire_timers(&mut self) {
        let Some(now) = self.threads.next_deadline().map(|_| self.platform.now()) else { return };
        while let Some((_, index)) = self.threads.next_deadline().filter(|&(deadline, _)| deadline <= now) {
            self.threads.end_wait(&self.context.heap, index);
        }
    }

    /// Finishes what the current thread was in the middle of when it last stopped.
    #[inline]
    pub(super) fn resume(&mut self) -> Result<(), Stop> {
        let thread = self.threads.current_mut();
        let (resume, monitor) = (thread.resume, core::mem::take(&mut thread.awaited));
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
        self.threads.stack.pop_frame(ValueKind::Void, 0, &self.context.code);
        Ok(())
    }
}
