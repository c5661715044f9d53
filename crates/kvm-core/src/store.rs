//! The one way in to a machine, for the host between runs and for natives alike.

use alloc::sync::Arc;

use kvm_interp::Machine;
use kvm_interp::native::{Context, Stop};

use crate::{Error, Exception, Result};

/// What handles are used with: a [`Vm`](crate::Vm), or the [`Env`](crate::Env) of one of its natives.
pub trait Store {
    #[doc(hidden)]
    fn machine(&mut self, _: Key) -> &mut Machine;
}

/// Other crates can neither name nor make it, which seals a trait and keeps its hidden methods from them.
pub struct Key(pub(crate) ());

/// Why work on a machine failed. It is cheaper than an [`Error`], which a native's own failure never needs to become.
pub enum Fault {
    /// The machine knows.
    Stop(Stop),
    ForeignHandle,
}

impl From<Stop> for Fault {
    #[inline]
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl Fault {
    #[cold]
    pub(crate) fn into_error(self, cx: &mut Context<'_>) -> Error {
        match (self, cx.halted()) {
            (Self::ForeignHandle, _) => Error::ForeignHandle,
            (Self::Stop(stop), halt) => match cx.take_exception(stop) {
                Ok(exception) => Exception::capture(cx, exception).map_or(Error::OutOfMemory, Error::from),
                Err(_) => halt.map_or(Error::OutOfMemory, Error::of_halt),
            },
        }
    }
}

/// Does `work` in a context of its own.
#[inline]
pub(crate) fn enter<R>(store: &mut impl Store, work: impl FnOnce(&mut Context<'_>) -> Result<R, Fault>) -> Result<R> {
    enter_machine(store.machine(Key(())), work)
}

#[inline]
pub(crate) fn enter_machine<R>(
    machine: &mut Machine,
    work: impl FnOnce(&mut Context<'_>) -> Result<R, Fault>,
) -> Result<R> {
    let result = machine.guarded(|machine| {
        let mut cx = Context::new(machine);
        work(&mut cx).map_err(|fault| fault.into_error(&mut cx))
    });
    result.unwrap_or_else(|| Err(Error::Poisoned))
}

/// The VM that a handle came from.
#[derive(Clone, Debug)]
pub(crate) struct Owner(Arc<()>);

impl Owner {
    pub fn of(machine: &mut Machine) -> Self {
        Self(machine.identity().clone())
    }

    #[inline]
    pub fn is(&self, machine: &mut Machine) -> bool {
        Arc::ptr_eq(&self.0, machine.identity())
    }

    #[inline]
    pub fn check(&self, cx: &mut Context<'_>) -> Result<(), Fault> {
        if self.is(cx.machine()) { Ok(()) } else { Err(Fault::ForeignHandle) }
    }
}
