//! How work in the runtime or in a native ends, other than with a result.

use kvm_image::ClassId;

/// The current instruction or native cannot simply go on. Return this at once.
#[derive(Debug)]
#[must_use]
pub struct Stop(pub(crate) Next);

/// What the scheduler is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// Throw the pending exception. That is in the machine and not here, since the collector must see it.
    Throw,
    /// Initialise the class, and then try the instruction again.
    Initialize(ClassId),
    /// Go on at the top of the stack: with a call that was just pushed, or with the next step of a native.
    Continue,
    /// The thread has blocked or ended, or the machine has halted.
    EndTurn,
}
