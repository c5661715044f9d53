//! The Java stack of a thread: its frames, the calls that the VM has made on it, and walking both.
//!
//! A stack is a vector of untagged 32-bit slots. A frame begins where its caller put the arguments:
//!
//! ```text
//! ... caller's locals, operands ][ link ][ parameters | other locals | operands ]
//!                                        ^ frame
//! ```
//!
//! The *link* is the host's address of the instruction to return to. Just before that instruction, the call has the distance
//! between the two frames and the slot for the result. The link's place does not depend on the callee, so a processor can
//! return before it has finished finding that. Which slots hold references is in each method's *reference map*.
//!
//! Where the VM itself calls Java, the link leads to the one instruction at [`LEAVE`](kvm_image::LEAVE), and an
//! [`Activation`] on a second stack says what is to follow.
//!
//! It must not know of threads, handlers or the loader, and it neither allocates objects nor throws.

mod activation;
mod backtrace;
mod fence;
mod stack;
mod walk;

pub(crate) use activation::{Activation, ValueType};
pub(crate) use fence::{Fence, Unscanned};
pub(crate) use stack::{Position, Stack};
