//! The ways out of running code.

use kvm_heap::Ref;
use kvm_image::{ClassId, MethodId};

/// Why a driver has stopped. Its instruction has not run. The references are not roots, so they last until the next
/// allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// The budget is used up.
    Budget,
    /// The frame is that of a native method.
    Native,
    /// A call that the VM made has returned.
    Leave,
    /// The instruction has no handler for this case, so the runtime is to run it.
    Unhandled,
    /// The callee's frame needs a stack of this length.
    StackFull {
        slots: u32,
    },
    /// The running thread cannot use the class yet.
    Uninitialized(ClassId),
    /// The cache lacks this interface call.
    UnknownCallee {
        receiver: ClassId,
        method: MethodId,
    },
    /// The cache lacks this subtype test.
    UnknownSubtype {
        class: ClassId,
        target: ClassId,
    },
    /// The store needs the part of the write barrier that makes calls.
    Barrier {
        object: Ref,
        offset: u32,
        value: Ref,
    },
    Throw(Ref),
    NullPointer,
    DivideByZero,
    /// The array is null, or the index is outside it.
    Bounds {
        array: Ref,
        index: i32,
    },
    BadCast {
        class: ClassId,
        target: ClassId,
    },
    /// The array cannot hold an object of this class.
    BadStore(ClassId),
}
