//! The inner interpreter: one handler for each operation, and two drivers that run them.
//!
//! A handler does the common case of its instruction and makes no calls. For anything else it changes nothing and
//! leaves an [`Exit`](crate::context::Exit) in the context, and the safe code of the runtime takes over. While a driver runs,
//! the instruction pointer, the frame pointer, the heap's base and the last result are in machine registers.
//!
//! It must not know of threads, the loader or natives. It has no state of its own, and touches only the context and the
//! slots of one stack.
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

use crate::context::VmContext;
use crate::frames::{Position, Stack};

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

/// The driver is to stop, and the context has the exit.
struct Exited;

/// What a handler gives: `Ok` to go on with the next instruction.
type Flow<T = ()> = Result<T, Exited>;

/// An image as a type, for code to be generic over.
pub trait ConstantImage {
    /// The image.
    const IMAGE: Image;
}

/// The loop driver, with some or all of the handlers.
#[derive(Clone, Copy)]
pub struct Handlers(fn(&mut VmContext, &mut Stack));

struct All;

impl Operations for All {
    const IMAGE: Option<Image> = None;
}

struct Of<I>(I);

impl<I: ConstantImage> Operations for Of<I> {
    const IMAGE: Option<Image> = Some(I::IMAGE);
}

fn run_loop<O: Operations>(context: &mut VmContext, stack: &mut Stack) {
    loop_driver::run::<O>(Registers::enter(context, stack), |_| true);
}

impl Handlers {
    /// Suits any image.
    pub const ALL: Self = Self(run_loop::<All>);

    /// Those that an image needs. The loop is compiled anew only in a small build, since it saves little and takes time.
    pub(crate) const fn of<I: ConstantImage>() -> Self {
        if cfg!(feature = "small") && I::IMAGE.is_closed() { Self(run_loop::<Of<I>>) } else { Self::ALL }
    }
}

/// Runs the thread whose stack this is until an instruction needs help.
#[inline]
pub(crate) fn run(driver: Driver, handlers: Handlers, context: &mut VmContext, stack: &mut Stack) {
    match driver {
        #[cfg(sibling_calls)]
        Driver::Tail => tail_driver::run(Registers::enter(context, stack)),
        _ => handlers.0(context, stack),
    }
    stack.top = stopping_place(context);
}

/// The same, counting each operation in `counts`. It gives `false` if `stride` instructions have run without help.
#[cfg(feature = "observe")]
pub(crate) fn run_counted(context: &mut VmContext, stack: &mut Stack, stride: u32, counts: &mut [u64]) -> bool {
    let mut left = i64::from(stride);
    loop_driver::run::<All>(Registers::enter(context, stack), |op| {
        left -= 1;
        counts[op as usize] += u64::from(left >= 0);
        left >= 0
    });
    stack.top = stopping_place(context);
    left >= 0
}

#[inline(always)]
fn stopping_place(context: &VmContext) -> Position {
    let (ip, frame) = context.stopped_at;
    Position { ip: context.code.segments.address(ip), frame: ((frame - context.stack.start) / 4) as u32 }
}
