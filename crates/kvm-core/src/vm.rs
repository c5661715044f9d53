//! The VM itself.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

use kvm_interp::native::Bindings;
use kvm_interp::{Goal, Halt, Machine, Pause, ThreadId};

use crate::lookup::lookups;
use crate::native::Natives;
use crate::store::Key;
use crate::text::Growing;
use crate::{Builder, Call, Error, FromJava, Object, Progress, Remote, Result, Store, call, main_method};

/// A Java virtual machine, with the host's state `T` that its natives use.
///
/// Its Java threads take turns on the Rust thread that runs it, and only while one of its methods runs. It shares nothing
/// with other VMs but its [`Image`](crate::Image), and it is `Send` if `T` is.
pub struct Vm<T = ()> {
    pub(crate) machine: Box<Machine>,
    pub(crate) bindings: Bindings,
    pub(crate) host: Natives<T>,
    pub(crate) fuel: u64,
    /// The thread of each [`Call`], and a clone of its token.
    pub(crate) calls: Vec<(ThreadId, Arc<()>)>,
}

impl Vm {
    /// Starts to make one.
    pub fn builder() -> Builder {
        Builder::new(())
    }
}

impl<T> Vm<T> {
    /// Starts to make one whose natives have `state`.
    pub fn builder_with(state: T) -> Builder<T> {
        Builder::new(state)
    }

    /// The host's state.
    pub fn state(&self) -> &T {
        &self.host.state
    }

    /// The host's state, to change.
    pub fn state_mut(&mut self) -> &mut T {
        &mut self.host.state
    }

    /// Drops the VM, and gives back the host's state.
    pub fn into_state(self) -> T {
        self.host.state
    }

    /// The fuel that is left.
    pub fn fuel(&self) -> u64 {
        self.fuel
    }

    /// Sets how much work may be done from now on. A VM starts with `u64::MAX`, which lasts for centuries.
    ///
    /// A unit pays for a call or one round of a loop. Allocating, collecting, loading classes and the library's natives
    /// cost in proportion to their work, so a run overshoots by at most one such step.
    pub fn set_fuel(&mut self, fuel: u64) {
        self.fuel = fuel;
    }

    /// A handle through which other threads and interrupt handlers reach this VM.
    pub fn remote(&mut self) -> Remote {
        self.host.waits.remote(&mut self.machine).clone()
    }

    lookups!();

    /// Runs a program as the `java` command does, until its last thread ends or it exits, and gives its exit status.
    ///
    /// An exception that `main` does not catch is printed on the console, and the status is 1.
    pub fn run_main(&mut self, class: &str, arguments: &[&str]) -> Result<i32> {
        let thread = main_method::start(&mut self.machine, class, arguments)?;
        self.run_to(Goal::AllThreads, thread)?;
        main_method::status(&mut self.machine, thread, None)
    }

    /// Prepares to [run a program](Self::run_main) a slice at a time.
    pub fn start_main(&mut self, class: &str, arguments: &[&str]) -> Result<Call<i32>> {
        let thread = main_method::start(&mut self.machine, class, arguments)?;
        Ok(Call::new(self, thread, Goal::AllThreads, None, main_method::status))
    }

    /// Runs the threads that calls have left behind, until only daemons remain or something else stops it. It never rests.
    pub fn resume(&mut self) -> Result<Progress<()>> {
        match self.run_slice(Goal::AllThreads) {
            Pause::Finished => Ok(Progress::Done(())),
            Pause::Halted(halt) => Err(Error::of_halt(halt)),
            pause => Ok(self.unfinished(pause)),
        }
    }

    /// Rests until `timeout` has passed, or until an event, a completion, input or an interrupt arrives. It may return early.
    pub fn wait(&mut self, timeout: Option<Duration>) {
        let platform = self.machine.platform();
        let deadline = timeout.map(|timeout| platform.now().saturating_add(timeout));
        platform.idle(deadline);
    }

    #[inline]
    pub(crate) fn run_slice(&mut self, goal: Goal) -> Pause {
        if !self.calls.is_empty() {
            self.cancel_dropped_calls();
        }
        let pause = self.machine.guarded(|machine| self.bindings.run(machine, &mut self.host, goal, &mut self.fuel));
        pause.unwrap_or(Pause::Halted(Halt::Panicked))
    }

    pub(crate) fn cancel_dropped_calls(&mut self) {
        for (thread, _) in self.calls.extract_if(.., |(_, token)| Arc::strong_count(token) == 1) {
            self.machine.guarded(|machine| machine.cancel_call(thread));
        }
    }

    pub(crate) fn unfinished<R>(&mut self, pause: Pause) -> Progress<R> {
        match pause {
            Pause::OutOfFuel => Progress::OutOfFuel,
            Pause::Interrupted => Progress::Interrupted,
            Pause::Idle(deadline) => {
                Progress::Idle(deadline.map(|at| at.saturating_sub(self.machine.platform().now())))
            }
            Pause::Deadlock | Pause::Finished | Pause::Halted(_) => Progress::Blocked,
        }
    }

    /// Runs and rests until the VM reaches `goal` or halts. If it cannot, `thread` is cancelled.
    #[inline]
    pub(crate) fn run_to(&mut self, goal: Goal, thread: ThreadId) -> Result<()> {
        loop {
            match self.run_slice(goal) {
                Pause::Finished | Pause::Halted(_) => return Ok(()),
                Pause::Idle(deadline) => _ = self.machine.guarded(|machine| machine.rest(deadline)),
                pause => return Err(give_up(&mut self.machine, thread, pause)),
            }
        }
    }

    /// Waits for the result of a call.
    #[inline]
    pub(crate) fn finish<R: FromJava>(&mut self, thread: ThreadId, made: Option<Object>) -> Result<R> {
        self.run_to(Goal::Thread(thread), thread)?;
        call::take_result(&mut self.machine, thread, made)
    }
}

#[cold]
fn give_up(machine: &mut Machine, thread: ThreadId, pause: Pause) -> Error {
    let error = match pause {
        Pause::OutOfFuel => Error::OutOfFuel,
        Pause::Interrupted => Error::Interrupted,
        _ => {
            let mut threads = Growing::default();
            _ = machine.describe_threads(&mut threads);
            Error::Deadlock(threads.0)
        }
    };
    machine.cancel_call(thread);
    error
}

impl<T> Store for Vm<T> {
    #[inline]
    fn machine(&mut self, _: Key) -> &mut Machine {
        &mut self.machine
    }
}

impl<T: fmt::Debug> fmt::Debug for Vm<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Vm").field("state", self.state()).field("fuel", &self.fuel).finish_non_exhaustive()
    }
}
