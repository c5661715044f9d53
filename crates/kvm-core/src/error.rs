//! What can go wrong.

use alloc::string::String;

use kvm_interp::Halt;

use crate::Exception;

/// A result whose error is this crate's.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Why a VM could not do what it was asked.
///
/// A native that returns [`Exception`](Self::Exception) throws it, and one that returns [`Exit`](Self::Exit) ends the
/// program. Any other error becomes an `IllegalStateException`.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A choice of the [`Builder`](crate::Builder)'s cannot be met.
    #[error("{0}")]
    Settings(String),
    /// The main class cannot be loaded or run.
    #[error("cannot run {class}: {reason}")]
    Launch {
        /// Its name.
        class: String,
        /// Why not.
        reason: String,
    },
    /// A method or field is missing, has other types, or is not for the host to use.
    #[error("{0}")]
    Member(String),
    /// Java code threw, or the VM did: for a class that cannot be loaded, a value of the wrong class, or a full heap.
    #[error(transparent)]
    Exception(#[from] Exception),
    /// A handle was used with a VM other than its own.
    #[error("the handle belongs to another VM")]
    ForeignHandle,
    /// A [`Call`](crate::Call) was resumed after it had given its result.
    #[error("the call has already ended")]
    CallEnded,
    /// The [fuel](crate::Vm::set_fuel) ran out.
    #[error("the VM is out of fuel")]
    OutOfFuel,
    /// The run was [interrupted](crate::Remote::interrupt).
    #[error("the VM was interrupted")]
    Interrupted,
    /// No thread can ever run again. The text has a line for each thread, as far as there was memory for it.
    #[error("deadlock: no thread can ever run again{0}")]
    Deadlock(String),
    /// The program called `System.exit` with this status. The VM runs no more code.
    #[error("the program has exited with status {0}")]
    Exit(i32),
    /// The host refused memory that the VM cannot do without.
    #[error("the host has no more memory")]
    OutOfMemory,
    /// A native, the platform or a class source panicked. The VM can only be dropped.
    #[error("the VM cannot be used after a panic")]
    Poisoned,
}

impl Error {
    /// An exception for a native to throw: short for [`Exception::new`].
    pub fn throw(class: impl Into<String>, message: impl Into<String>) -> Self {
        Exception::new(class, message).into()
    }

    pub(crate) fn of_halt(halt: Halt) -> Self {
        match halt {
            Halt::Exit(status) => Self::Exit(status),
            Halt::OutOfMemory => Self::OutOfMemory,
            Halt::Panicked => Self::Poisoned,
        }
    }
}
