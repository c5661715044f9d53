//! The scheduler. Threads take turns in order, and a priority sets the length of a turn, so none starves.

use core::ops::ControlFlow;
use core::time::Duration;

use super::{Machine, Next, Stop};
use crate::context::Exit;
use crate::dispatch;
use crate::threads::{State, ThreadId};

/// The calls and backward branches in a turn, for each level of priority.
const SLICE_PER_PRIORITY: usize = 2000;
/// The fuel that switching threads costs.
const SWITCH_FUEL: u64 = 1;
/// A few milliseconds of work on a PC.
const FUEL_BETWEEN_FLUSHES: u64 = 1 << 20;

/// The Rust code that a run calls out to.
pub(crate) trait Natives {
    /// Runs the native whose frame is at the top of the stack, and returns from it.
    fn call(&mut self, machine: &mut Machine) -> Result<(), Stop>;

    /// Is called between turns. `Break` ends the run with [`Pause::Interrupted`].
    fn poll(&mut self, machine: &mut Machine) -> ControlFlow<()>;
}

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
    /// The host asked for it.
    Interrupted,
    /// For good.
    Halted(Halt),
}

impl Machine {
    /// Runs threads until `goal` is reached or something else ends the run. It takes what it uses from `fuel`.
    #[inline]
    pub(crate) fn run(&mut self, natives: &mut impl Natives, goal: Goal, fuel: &mut u64) -> Pause {
        let pause = self.schedule(natives, goal, fuel);
        self.platform.flush_console();
        pause
    }

    fn schedule(&mut self, natives: &mut impl Natives, goal: Goal, fuel: &mut u64) -> Pause {
        let mut unflushed = 0;
        loop {
            if let Some(halt) = self.halted {
                return Pause::Halted(halt);
            }
            let is_reached = match goal {
                Goal::Thread(id) => self.threads.live_index(id).is_none(),
                Goal::AllThreads => self.threads.are_all_daemons(),
            };
            if is_reached {
                return Pause::Finished;
            }
            if *fuel == 0 {
                return Pause::OutOfFuel;
            }
            if (self.threads.current().state != State::Running || self.threads.slice == 0)
                && let ControlFlow::Break(pause) = self.next_turn(natives)
            {
                return pause;
            }
            let granted = self.threads.slice.min(usize::try_from(*fuel).unwrap_or(usize::MAX)) as isize - 1;
            self.context.budget = granted;
            #[cfg(feature = "observe")]
            self.tell(|_| super::observe::Event::TurnBegins);
            self.take_turn(natives);
            #[cfg(feature = "observe")]
            self.tell(|machine| super::observe::Event::TurnEnds(machine.activity()));
            let spent = granted.abs_diff(self.context.budget);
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
    fn next_turn(&mut self, natives: &mut impl Natives) -> ControlFlow<Pause> {
        if natives.poll(self).is_break() {
            return ControlFlow::Break(Pause::Interrupted);
        }
        if let Some(halt) = self.halted {
            return ControlFlow::Break(Pause::Halted(halt));
        }
        if let Some(poll_io) = self.hooks.poll_io {
            poll_io(self);
        }
        self.fire_timers();
        if self.threads.current().state == State::Running {
            self.threads.set_state(self.threads.current_index(), State::Ready);
        }
        self.look_after_reference_waiters();
        let Some(next) = self.threads.next_ready() else {
            let deadline = self.threads.next_deadline().map(|(deadline, _)| deadline);
            return ControlFlow::Break(if self.threads.can_be_woken() {
                Pause::Idle(deadline)
            } else {
                Pause::Deadlock
            });
        };
        self.begin_turn(next);
        ControlFlow::Continue(())
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, thread: u32) {
        self.switch_to(thread);
        self.threads.set_state(thread, State::Running);
        self.threads.slice = SLICE_PER_PRIORITY * usize::from(self.threads.current().priority);
    }

    /// Runs the current thread until it has used its budget or can no longer run.
    fn take_turn(&mut self, natives: &mut impl Natives) {
        let mut step = self.resume();
        loop {
            if let Err(stop) = step
                && (self.follow(stop).is_break() || self.context.budget < 0)
            {
                return;
            }
            self.dispatch();
            step = match self.context.exit {
                Exit::Budget => return,
                Exit::Native => natives.call(self),
                Exit::Leave => self.leave(),
                // Straight code has no other check, and can hold thousands of large allocations.
                Exit::Unhandled if self.context.budget < 0 && self.can_pause() => return,
                exit => self.serve(exit),
            };
        }
    }

    /// Runs the current thread until an instruction needs help.
    #[inline]
    fn dispatch(&mut self) {
        #[cfg(feature = "observe")]
        if self.hooks.observation.is_some() {
            return self.dispatch_observed();
        }
        dispatch::run(self.settings.driver, self.handlers, &mut self.context, &mut self.threads.stack);
    }

    /// An instruction that only throws may be inlined, and then its reference map does not serve for going on.
    fn can_pause(&self) -> bool {
        self.program().op_at(self.threads.stack.top.ip).may_collect()
    }

    /// Does what `stop` asks for, and what follows from that. `Break` ends the turn.
    fn follow(&mut self, stop: Stop) -> ControlFlow<()> {
        let mut next = stop.0;
        while self.halted.is_none() {
            self.handles.locals.clear();
            let step = match next {
                Next::EndTurn => break,
                Next::Continue => return ControlFlow::Continue(()),
                Next::Throw => self.unwind(),
                Next::Initialize(class) => self.initialize(class),
            };
            next = step.map_or_else(|stop| stop.0, |()| Next::Continue);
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
        Stop(Next::EndTurn)
    }
}
