//! What can go wrong.

use alloc::string::String;

/// Why a VM could not be made, or could not run a program to its end.
#[derive(Debug, thiserror::Error)]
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
    /// No thread can ever run again. The text has a line for each thread.
    #[error("deadlock: no thread can ever run again{0}")]
    Deadlock(String),
    /// The host refused memory that the VM cannot do without.
    #[error("the host has no more memory")]
    OutOfMemory,
}
