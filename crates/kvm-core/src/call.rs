//! Calls that run a slice at a time.

use alloc::sync::Arc;
use core::fmt;
use core::time::Duration;

use kvm_interp::{Goal, Machine, Pause, ThreadId};

use crate::convert::from_java;
use crate::store::{Owner, enter_machine};
use crate::{Error, FromJava, Object, Result, Vm};

/// Why a run has returned. After all but [`Done`](Self::Done) it can be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub enum Progress<R> {
    /// It has ended, with this result.
    Done(R),
    /// The [fuel](Vm::set_fuel) is used up.
    OutOfFuel,
    /// It was [interrupted](crate::Remote::interrupt).
    Interrupted,
    /// Every thread waits: for at most this long, or until an event, a [`Completion`](crate::Completion) or input wakes
    /// one. [`Vm::wait`] rests until then.
    Idle(Option<Duration>),
    /// Every thread waits for another. Only a further call from the host can wake one.
    Blocked,
}

/// Takes the result of a run that has reached its goal or halted.
pub(crate) type TakeResult<R> = fn(&mut Machine, ThreadId, Option<Object>) -> Result<R>;

/// A call that has been started, and runs when it is [resumed](Self::resume). Any number can be under way, each on a
/// Java thread of its own, and all of them go on whenever the VM runs.
///
/// Dropping it ends its thread where it stands, with no `finally` block run. Its monitors and locks are released, and a class of
/// the application's that it was initialising fails. Threads that it started live on.
#[must_use = "a call ends when it is dropped"]
pub struct Call<R> {
    owner: Owner,
    thread: ThreadId,
    goal: Goal,
    /// The object that a constructor is making.
    made: Option<Object>,
    take_result: TakeResult<R>,
    /// The VM has a clone, by whose count it learns of the drop. It is gone once the result is taken.
    token: Option<Arc<()>>,
}

impl<R> Call<R> {
    pub(crate) fn new<T>(
        vm: &mut Vm<T>,
        thread: ThreadId,
        goal: Goal,
        made: Option<Object>,
        take_result: TakeResult<R>,
    ) -> Self {
        let token = Arc::new(());
        vm.cancel_dropped_calls();
        vm.calls.push((thread, token.clone()));
        Self { owner: Owner::of(&mut vm.machine), thread, goal, made, take_result, token: Some(token) }
    }

    /// Runs the VM until the call ends or something else stops it. It never rests.
    pub fn resume<T>(&mut self, vm: &mut Vm<T>) -> Result<Progress<R>> {
        self.check(vm)?;
        match vm.run_slice(self.goal) {
            Pause::Finished | Pause::Halted(_) => {
                self.token = None;
                (self.take_result)(&mut vm.machine, self.thread, self.made.take()).map(Progress::Done)
            }
            pause => Ok(vm.unfinished(pause)),
        }
    }

    /// Waits for the result, as [`Method::call`](crate::Method::call) does.
    pub fn finish<T>(mut self, vm: &mut Vm<T>) -> Result<R> {
        self.check(vm)?;
        vm.run_to(self.goal, self.thread)?;
        (self.take_result)(&mut vm.machine, self.thread, self.made.take())
    }

    fn check<T>(&self, vm: &mut Vm<T>) -> Result<()> {
        match self.token {
            _ if !self.owner.is(&mut vm.machine) => Err(Error::ForeignHandle),
            Some(_) => Ok(()),
            None => Err(Error::CallEnded),
        }
    }
}

impl<R> fmt::Debug for Call<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call").field("has_ended", &self.token.is_none()).finish_non_exhaustive()
    }
}

#[inline]
pub(crate) fn take_result<R: FromJava>(machine: &mut Machine, thread: ThreadId, made: Option<Object>) -> Result<R> {
    let result = enter_machine(machine, |cx| {
        let Some(value) = cx.finish_call(thread).transpose()? else { return Ok(None) };
        let value = made.map_or(Ok(value), |object| object.local(cx).map(Into::into))?;
        Ok(Some(from_java(cx, value)?))
    });
    result?.ok_or_else(|| machine.halted().map_or(Error::CallEnded, Error::of_halt))
}
