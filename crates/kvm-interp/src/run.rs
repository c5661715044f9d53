//! The scheduler. Threads take turns in order, and a priority sets the length of a turn, so none starves.

use alloc::string::String;
use core::ops::ControlFlow;
use core::time::Duration;

use kvm_image::Method;
use kvm_image::isa::Effect;

use crate::dispatch::Exit;
use crate::native::{Context, Request, Value};
use crate::threads::{Blocker, Resume, State};
use crate::{Machine, Stop, ThreadId};

/// The calls and backward branches in a turn, for each level of priority.
const SLICE_PER_PRIORITY: usize = 2000;
/// The fuel that switching threads costs.
const SWITCH_FUEL: u64 = 1;
/// A few milliseconds of work on a PC.
const FUEL_BETWEEN_FLUSHES: u64 = 1 << 20;

/// The program that runs a [`Machine`].
pub trait Host {
    /// A number for the host's implementation of a native method, if it has one. The error says why it does not fit.
    fn bind(&mut self, _method: Method<'_>) -> Result<Option<u32>, String> {
        Ok(None)
    }

    /// Runs the native that [`bind`](Self::bind) gave this number for.
    fn call(&mut self, _native: u32, _cx: &mut Context<'_>) -> Result<Value, Stop> {
        Ok(Value::Void)
    }

    /// Is called between turns. `Break` ends the run with [`Pause::Interrupted`].
    fn poll(&mut self, _cx: &mut Context<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Host for () {}

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The end of one thread or call.
    Thread(ThreadId),
    /// The end of every thread that is not a daemon.
    AllThreads,
}

/// Why a machine will never run again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// `System.exit`, with this status.
    Exit(i32),
    /// The host refused memory that the VM cannot do without.
    OutOfMemory,
    /// The host's code panicked, and may have left the heap half collected. Nothing may touch it again.
    Panicked,
}

/// Why a run has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The goal is reached.
    Finished,
    /// The fuel is used up.
    OutOfFuel,
    /// No thread is ready before this deadline, unless one that is parked is woken.
    Idle(Option<Duration>),
    /// No thread is ready, parked or due. [`Machine::describe_threads`] tells why.
    Deadlock,
    /// [`Host::poll`] asked for it.
    Interrupted,
    /// For good.
    Halted(Halt),
}

impl Machine {
    /// Runs threads until `goal` is reached or something else ends the run. It takes what it uses from `fuel`.
    #[inline]
    pub fn run(&mut self, host: &mut dyn Host, goal: Goal, fuel: &mut u64) -> Pause {
        let pause = self.schedule(host, goal, fuel);
        self.platform.flush_console();
        pause
    }

    fn schedule(&mut self, host: &mut dyn Host, goal: Goal, fuel: &mut u64) -> Pause {
        let mut unflushed = 0;
        loop {
            if let Some(halt) = self.halted {
                return Pause::Halted(halt);
            }
            let is_reached = match goal {
                Goal::Thread(id) => !self.threads.get(id).is_some_and(|thread| thread.is_alive()),
                Goal::AllThreads => self.threads.alive == self.threads.daemons,
            };
            if is_reached {
                return Pause::Finished;
            }
            if *fuel == 0 {
                return Pause::OutOfFuel;
            }
            if (self.threads.current().state != State::Running || self.threads.slice == 0)
                && let ControlFlow::Break(pause) = self.next_turn(host)
            {
                return pause;
            }
            let granted = self.threads.slice.min(usize::try_from(*fuel).unwrap_or(usize::MAX)) as isize - 1;
            self.budget = granted;
            #[cfg(feature = "observe")]
            self.tell(|_| crate::observe::Event::TurnBegins);
            self.take_turn(host);
            #[cfg(feature = "observe")]
            self.tell(|machine| crate::observe::Event::TurnEnds(machine.activity()));
            let spent = granted.abs_diff(self.budget);
            self.threads.slice = self.threads.slice.saturating_sub(spent);
            let spent = (spent as u64).max(SWITCH_FUEL);
            (*fuel, unflushed) = (fuel.saturating_sub(spent), unflushed + spent);
            if unflushed > FUEL_BETWEEN_FLUSHES {
                unflushed = 0;
                self.platform.flush_console();
            }
        }
    }

    /// Makes the next ready thread the running one.
    fn next_turn(&mut self, host: &mut dyn Host) -> ControlFlow<Pause> {
        if host.poll(&mut self.context()).is_break() {
            return ControlFlow::Break(Pause::Interrupted);
        }
        if let Some(halt) = self.halted {
            return ControlFlow::Break(Pause::Halted(halt));
        }
        if let Some(chore) = self.chore {
            chore(&mut self.context());
        }
        self.fire_timers();
        if self.threads.current().state == State::Running {
            self.threads.set_state(self.threads.current, State::Ready);
        }
        if let Some(waiters) = self.reference_waiters {
            waiters.look_after(self);
        }
        let Some(next) = self.threads.ready.first() else {
            let deadline = self.threads.next_deadline().map(|(deadline, _)| deadline);
            let can_wake = deadline.is_some() || self.threads.parked > 0;
            return ControlFlow::Break(if can_wake { Pause::Idle(deadline) } else { Pause::Deadlock });
        };
        self.begin_turn(next);
        ControlFlow::Continue(())
    }

    #[inline]
    pub(crate) fn begin_turn(&mut self, thread: u32) {
        self.switch_to(thread);
        self.threads.set_state(thread, State::Running);
        self.threads.slice = SLICE_PER_PRIORITY * usize::from(self.threads.current().priority);
    }

    /// Runs the current thread until it has used its budget or can no longer run.
    fn take_turn(&mut self, host: &mut dyn Host) {
        let mut step = self.resume();
        loop {
            if step.is_err() && (self.carry_out_request().is_break() || self.budget < 0) {
                return;
            }
            step = match self.dispatch() {
                Exit::Budget => return,
                Exit::Native => self.call_native(host),
                Exit::Leave => self.leave(),
                // Straight code has no other check, and can hold thousands of large allocations.
                Exit::Slow if self.budget < 0 && self.can_pause() => return,
                exit => self.slow(exit),
            };
        }
    }

    /// An instruction that only throws may be inlined, and then its reference map does not serve for going on.
    fn can_pause(&self) -> bool {
        self.program.op_at(self.stack.top.ip).effect() == Effect::Collects
    }

    /// Does what a [`Stop`] stands for, and what follows from that. `Break` ends the turn.
    fn carry_out_request(&mut self) -> ControlFlow<()> {
        while self.halted.is_none() {
            let step = match core::mem::replace(&mut self.request, Request::None) {
                Request::Switch => break,
                Request::Throw => self.unwind(),
                Request::Initialize(class) => self.initialize(class),
                Request::TailCall(call) => self.start_tail_call(call),
                Request::Raise(exception) => self.raise(self.handles.get(exception)),
                Request::Wait(object, timeout) => self.wait(self.handles.get(object), timeout),
                Request::Sleep(time) => Err(self.suspend(State::Sleeping, Resume::Return, Some(time))),
                Request::Yield => Err(self.suspend(State::Ready, Resume::Return, None)),
                Request::Park(blocker, timeout) => {
                    let resume = if blocker == Blocker::Outside { Resume::Instruction } else { Resume::Return };
                    Err(self.suspend(State::Parked(blocker), resume, timeout))
                }
                Request::NextStep => Ok(()),
                Request::None => Err(self.throw_misuse("a native failed without a reason")),
            };
            self.handles.locals.clear();
            if step.is_ok() && self.halted.is_none() {
                return ControlFlow::Continue(());
            }
        }
        ControlFlow::Break(())
    }

    /// Why it will never run again, if that is so.
    #[inline]
    pub fn halted(&self) -> Option<Halt> {
        self.halted
    }

    /// Does `work`, unless earlier work has panicked. A panic halts the machine.
    #[inline]
    pub fn guarded<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> Option<R> {
        struct Guard<'a>(&'a mut Machine);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.halted = Some(Halt::Panicked);
            }
        }
        if self.halted == Some(Halt::Panicked) {
            return None;
        }
        let guard = Guard(self);
        let result = work(guard.0);
        core::mem::forget(guard);
        Some(result)
    }

    pub(crate) fn halt(&mut self, halt: Halt) -> Stop {
        self.halted = Some(halt);
        self.stop(Request::None)
    }
}
