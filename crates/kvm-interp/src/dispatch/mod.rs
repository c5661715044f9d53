//! The inner interpreter: one handler for each operation, and two drivers that run them.
//!
//! A handler does the common case of its instruction and makes no calls. For anything else it changes nothing and
//! returns an [`Exit`], and the safe code in [`slow`](crate::slow) takes over.
//!
//! # Soundness
//!
//! Handlers check nothing that the verifier has proved. [`Registers`] is the only way to memory. It cannot be made or
//! named outside this module, and it is used only to run the translation of verified code, with these invariants:
//!
//! - `ip` is at an instruction in the program, whose segments do not move while a driver runs.
//! - Every slot that an instruction names is in its frame, and the whole frame is in the stack.
//! - A slot that is read as a reference holds null or a live object of the type that the instruction needs.
//! - The class of every object, and every class that is usable, has its record in the table of classes.
//!
//! A [checked](CHECKED) build asserts that each access is within the code, the stack or the heap.

mod handlers;
mod loop_driver;
mod operands;
mod registers;
#[cfg(sibling_calls)]
mod tail_driver;

use kvm_image::Image;
use loop_driver::Operations;
use registers::Registers;
pub(crate) use registers::shape_words;

use crate::Machine;

const CHECKED: bool = cfg!(any(debug_assertions, feature = "checked"));

/// How the interpreter gets from one instruction to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Driver {
    /// A loop around a `match`. Every build has it.
    Loop,
    /// Each handler jumps to the next. Only optimised builds for x86-64 and AArch64 have it.
    Tail,
}

impl Driver {
    /// Whether this build has the driver.
    pub const fn is_available(self) -> bool {
        matches!(self, Self::Loop) || cfg!(sibling_calls)
    }
}

impl Default for Driver {
    /// The fastest that this build has.
    fn default() -> Self {
        if Self::Tail.is_available() { Self::Tail } else { Self::Loop }
    }
}

/// Why a driver stopped. The instruction has not run, and the lists name what is in [`Machine::fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
pub(crate) enum Exit {
    /// The budget is used up.
    Budget,
    /// The frame is that of a native method.
    Native,
    /// A call that the VM made has returned.
    Leave,
    /// The instruction has no fast path, or cannot take it.
    Slow,
    /// `[slots]`: the callee's frame needs a stack that long.
    StackFull,
    /// `[class]`: the running thread cannot use the class yet.
    Uninitialized,
    /// `[class, method]`: the cache does not have this interface call.
    UnknownCallee,
    /// `[class, target]`: the cache does not have this subtype test.
    UnknownSubtype,
    /// `[object, offset, value]`: the store needs the barrier's slow path.
    Barrier,
    /// `[object]`: throw it.
    Throw,
    NullPointer,
    DivideByZero,
    /// `[array, index]`: the array is null or the index is outside it.
    Bounds,
    /// `[class, target]`.
    BadCast,
    /// `[class]`: an array cannot hold an object of this class.
    BadStore,
}

/// What a handler gives: `Ok` to go on with the next instruction.
type Flow<T = ()> = Result<T, Exit>;

impl Machine {
    /// Runs the current thread until an instruction needs help.
    #[inline]
    pub(crate) fn dispatch(&mut self) -> Exit {
        #[cfg(sibling_calls)]
        if self.settings.driver == Driver::Tail {
            return tail_driver::run(Registers::enter(self));
        }
        #[cfg(feature = "observe")]
        if self.observation.is_some() {
            return self.dispatch_observed();
        }
        (self.selection.run_loop)(self)
    }

    /// The same, counting each operation in `counts`. It gives `None` if `stride` instructions have run without help.
    #[cfg(feature = "observe")]
    pub(crate) fn dispatch_counted(&mut self, stride: u32, counts: &mut [u64]) -> Option<Exit> {
        let mut left = i64::from(stride);
        let exit = loop_driver::run::<All>(Registers::enter(self), |op| {
            left -= 1;
            counts[op as usize] += u64::from(left >= 0);
            left >= 0
        });
        (left >= 0).then_some(exit)
    }
}

/// The loop driver, with some or all of the handlers.
pub(crate) type Loop = fn(&mut Machine) -> Exit;

struct All;

impl Operations for All {
    const IMAGE: Option<Image> = None;
}

pub(crate) fn whole_loop(machine: &mut Machine) -> Exit {
    loop_driver::run::<All>(Registers::enter(machine), |_| true)
}

/// A loop that panics at an operation which the image does not have.
#[cfg(target_os = "none")]
pub(crate) fn loop_for<I: crate::native::ConstantImage>(machine: &mut Machine) -> Exit {
    struct Of<I>(I);
    impl<I: crate::native::ConstantImage> Operations for Of<I> {
        const IMAGE: Option<Image> = Some(I::IMAGE);
    }
    loop_driver::run::<Of<I>>(Registers::enter(machine), |_| true)
}
