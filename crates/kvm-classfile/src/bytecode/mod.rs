//! Bytecode as values. The short, plain and `wide` forms of an instruction decode alike, and branch targets are absolute.

mod decode;
mod display;
pub mod opcode;

pub use decode::{DecodeError, decode};

use crate::Primitive;
use crate::reader::u32_at;

/// A computational type, in the order that opcodes list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "Java's own names")]
pub enum ValueKind {
    Int,
    Long,
    Float,
    Double,
    Reference,
}

impl ValueKind {
    /// The 32-bit slots that a value takes.
    pub fn slots(self) -> usize {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }
}

/// What an array instruction loads or stores. `Byte` serves `boolean[]` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "Java's own names")]
pub enum ElementKind {
    Int,
    Long,
    Float,
    Double,
    Reference,
    Byte,
    Char,
    Short,
}

impl ElementKind {
    /// How an element is held on the operand stack.
    pub fn kind(self) -> ValueKind {
        match self {
            Self::Long => ValueKind::Long,
            Self::Float => ValueKind::Float,
            Self::Double => ValueKind::Double,
            Self::Reference => ValueKind::Reference,
            _ => ValueKind::Int,
        }
    }
}

/// A binary operator. The right operand of a shift is always an `int`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named after the instructions")]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    Ushr,
    And,
    Or,
    Xor,
}

impl Operator {
    /// Whether this is one of the three shifts.
    pub fn is_shift(self) -> bool {
        matches!(self, Self::Shl | Self::Shr | Self::Ushr)
    }
}

/// The test of a conditional branch, in the order that opcodes list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named after the instructions")]
pub enum Condition {
    Eq,
    Ne,
    Lt,
    Ge,
    Gt,
    Le,
}

/// A three-way comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// `lcmp`.
    Long,
    /// `fcmpl`: NaN gives -1.
    FloatL,
    /// `fcmpg`: NaN gives 1.
    FloatG,
    /// `dcmpl`: NaN gives -1.
    DoubleL,
    /// `dcmpg`: NaN gives 1.
    DoubleG,
}

impl Comparison {
    /// The kind of both operands.
    pub fn kind(self) -> ValueKind {
        match self {
            Self::Long => ValueKind::Long,
            Self::FloatL | Self::FloatG => ValueKind::Float,
            Self::DoubleL | Self::DoubleG => ValueKind::Double,
        }
    }
}

/// How a method is selected, in the order that opcodes list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named after the instructions")]
pub enum InvokeKind {
    Virtual,
    Special,
    Static,
    Interface,
}

/// One instruction. A `u16` is a local slot, a constant-pool index or a target offset, as the instruction implies.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "named after the instructions of JVMS 6.5")]
pub enum Instruction<'a> {
    Nop,
    NullConst,
    /// `iconst_<n>`, `bipush` and `sipush`.
    IntConst(i32),
    LongConst(i64),
    FloatConst(f32),
    DoubleConst(f64),
    /// `ldc` and `ldc_w`: a one-slot constant.
    Ldc(u16),
    /// `ldc2_w`: a two-slot constant.
    Ldc2(u16),
    Load(ValueKind, u16),
    Store(ValueKind, u16),
    /// `iinc`: the local and the amount.
    Increment(u16, i16),
    ArrayLoad(ElementKind),
    ArrayStore(ElementKind),
    Pop,
    Pop2,
    Dup,
    DupX1,
    DupX2,
    Dup2,
    Dup2X1,
    Dup2X2,
    Swap,
    Arithmetic(Operator, ValueKind),
    Negate(ValueKind),
    /// From a kind to a type, which is `byte`, `char` or `short` only from `int`.
    Convert(ValueKind, Primitive),
    Compare(Comparison),
    /// Compares an `int` with zero.
    If(Condition, u16),
    /// Compares two `int`s.
    IfInts(Condition, u16),
    /// Compares two references, with `Eq` or `Ne`.
    IfReferences(Condition, u16),
    /// Compares a reference with null: `Eq` is `ifnull`, and `Ne` is `ifnonnull`.
    IfNull(Condition, u16),
    Goto(u16),
    Jsr(u16),
    Ret(u16),
    TableSwitch(TableSwitch<'a>),
    LookupSwitch(LookupSwitch<'a>),
    /// Returns a value, or nothing.
    Return(Option<ValueKind>),
    GetStatic(u16),
    PutStatic(u16),
    GetField(u16),
    PutField(u16),
    Invoke(InvokeKind, u16),
    InvokeDynamic(u16),
    New(u16),
    NewArray(Primitive),
    /// `anewarray`, with the component class.
    NewReferenceArray(u16),
    /// `multianewarray`, with the array class and the number of lengths.
    NewMultiArray(u16, u8),
    ArrayLength,
    Throw,
    CheckCast(u16),
    InstanceOf(u16),
    MonitorEnter,
    MonitorExit,
}

impl<'a> Instruction<'a> {
    /// Whether the next instruction can run straight after this one. After `jsr` it runs only by way of a `ret`.
    pub fn falls_through(&self) -> bool {
        use Instruction::*;
        !matches!(self, Goto(_) | Jsr(_) | Ret(_) | TableSwitch(_) | LookupSwitch(_) | Return(_) | Throw)
    }

    /// Every offset that it names as a target, a switch's default first.
    pub fn targets(&self) -> impl Iterator<Item = u16> + use<'a> {
        use Instruction::*;
        let (first, cases) = match *self {
            If(_, to) | IfInts(_, to) | IfReferences(_, to) | IfNull(_, to) | Goto(to) | Jsr(to) => (Some(to), None),
            TableSwitch(switch) => (Some(switch.default), Some((switch.pc, switch.rows, 4))),
            LookupSwitch(switch) => (Some(switch.default), Some((switch.pc, switch.rows, 8))),
            _ => (None, None),
        };
        let (pc, rows, width) = cases.unwrap_or((0, &[], 4));
        first.into_iter().chain(rows.chunks_exact(width).map(move |row| case_target(pc, row)))
    }
}

/// The target in the last four bytes of a switch's row, which decoding has checked.
fn case_target(pc: u16, row: &[u8]) -> u16 {
    pc.wrapping_add(u32_at(row, row.len() - 4) as u16)
}

/// The operands of `tableswitch`. There is at least one case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableSwitch<'a> {
    /// The target for keys out of range.
    pub default: u16,
    /// The first key.
    pub low: i32,
    /// The last key.
    pub high: i32,
    pc: u16,
    rows: &'a [u8],
}

impl<'a> TableSwitch<'a> {
    /// The target of each key from `low` to `high`.
    pub fn targets(&self) -> impl ExactSizeIterator<Item = u16> + Clone + use<'a> {
        let pc = self.pc;
        self.rows.chunks_exact(4).map(move |row| case_target(pc, row))
    }
}

/// The operands of `lookupswitch`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LookupSwitch<'a> {
    /// The target for other keys.
    pub default: u16,
    pc: u16,
    rows: &'a [u8],
}

impl<'a> LookupSwitch<'a> {
    /// Each key and its target, in increasing order of key.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = (i32, u16)> + Clone + use<'a> {
        let pc = self.pc;
        self.rows.chunks_exact(8).map(move |row| (u32_at(row, 0) as i32, case_target(pc, row)))
    }
}
