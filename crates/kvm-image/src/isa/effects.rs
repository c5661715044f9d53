//! What each operation does besides making its value, from the columns of the table.

use super::Op;

/// A kind of memory that Java code can change. Two different kinds never overlap, `Anything` aside.
///
/// What never changes does not count: an object's class, an array's length and a string's characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// None.
    Nothing,
    /// A field of an instance.
    Field,
    /// An element of an array.
    Element,
    /// A static field.
    Static,
    /// The lock of an object.
    Lock,
    /// Whatever a callee does.
    Anything,
}

/// When an operation throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throws {
    /// It cannot.
    Never,
    /// If its first input is null, and otherwise not.
    OnNull,
    /// For other reasons, or for that too.
    May,
}

/// When an operation leaves the runtime to collect, run Java code or wait, and goes on afterwards. Other code may then
/// read and write any memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collects {
    /// It cannot, but in the course of throwing.
    Never,
    /// Only if the running thread cannot use its class yet.
    ToInitialize,
    /// At any time.
    May,
}

/// Where control goes after an operation that has no mishap. All but the first two end a basic block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// To the next instruction.
    Next,
    /// To a callee, and from there to the next instruction.
    Call,
    /// To its target or to the next instruction.
    Branch,
    /// To its target.
    Jump,
    /// To a target in its table, or to the default.
    Switch,
    /// To the caller.
    Return,
    /// To a handler.
    Throw,
    /// To the runtime. No method's code has such an operation.
    Runtime,
}

/// The columns of one operation in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    /// What it reads.
    pub reads: Memory,
    /// What it writes.
    pub writes: Memory,
    /// When it throws.
    pub throws: Throws,
    /// When it collects.
    pub collects: Collects,
    /// Where it goes.
    pub control: Control,
}

macro_rules! column {
    ($type:ident, $blank:ident, -) => {
        $type::$blank
    };
    ($type:ident, $blank:ident, $value:ident) => {
        $type::$value
    };
}

macro_rules! define_effects {
    ($($format:ident $operands:tt { $($op:ident [$reads:tt $writes:tt $throws:tt $collects:tt $control:tt])* })*) => {
        const EFFECTS: &[Effects] = &[$($(Effects {
            reads: column!(Memory, Nothing, $reads),
            writes: column!(Memory, Nothing, $writes),
            throws: column!(Throws, Never, $throws),
            collects: column!(Collects, Never, $collects),
            control: column!(Control, Next, $control),
        },)*)*];
    };
}
crate::for_each_op!(define_effects);

/// Whether the effects of `$op` match a pattern. It takes a bit for each operation, so firmware needs no [`EFFECTS`].
macro_rules! has_effects {
    ($op:expr, $pattern:pat) => {{
        const BITS: [u8; EFFECTS.len().div_ceil(8)] = {
            let (mut bits, mut index) = ([0; EFFECTS.len().div_ceil(8)], 0);
            while index < EFFECTS.len() {
                bits[index / 8] |= (matches!(EFFECTS[index], $pattern) as u8) << (index % 8);
                index += 1;
            }
            bits
        };
        BITS[$op as usize / 8] >> ($op as usize % 8) & 1 != 0
    }};
}

impl Op {
    /// Its columns in the table.
    #[inline]
    pub const fn effects(self) -> Effects {
        EFFECTS[self as usize]
    }

    /// Whether the runtime can find a frame stopped at it, so that it needs a reference map and exception handlers.
    #[inline]
    pub fn is_safepoint(self) -> bool {
        !has_effects!(self, Effects { throws: Throws::Never, collects: Collects::Never, .. })
    }

    /// Whether it may collect and go on afterwards.
    #[inline]
    pub fn may_collect(self) -> bool {
        !has_effects!(self, Effects { collects: Collects::Never, .. })
    }

    /// Whether a table of cases follows it.
    #[inline]
    pub fn is_switch(self) -> bool {
        has_effects!(self, Effects { control: Control::Switch, .. })
    }

    /// Whether the next instruction can follow it.
    pub fn falls_through(self) -> bool {
        matches!(self.effects().control, Control::Next | Control::Call | Control::Branch)
    }

    /// Whether another thread can run between the instruction before this one and the one after it.
    ///
    /// # Where threads switch
    ///
    /// Only here, which the class library relies on to be atomic without locks:
    ///
    /// - At an instruction that may collect: a call, an allocation, a string or class constant, locking or unlocking, and
    ///   the use of a static field whose class the thread cannot use yet.
    /// - After a backward branch.
    /// - While an exception is made and thrown.
    ///
    /// A return is none of these. A native's turn can end before it starts and where it waits or yields, but not between
    /// its end and its caller's next instruction. Inlining removes such points and never adds one, but not every build
    /// inlines, so any call counts, unless it is always one instruction, as `Math.min` is.
    ///
    /// The library marks each span that relies on this with `// No thread switch`, and a test of `kvm-link` checks them.
    pub fn may_switch_threads(self, goes_backward: bool) -> bool {
        goes_backward || self.may_collect()
    }
}
