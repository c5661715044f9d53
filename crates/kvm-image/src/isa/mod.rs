//! The register instruction set: three-address instructions over frame slots.
//!
//! An instruction is a 16-bit opcode and operands of 16 or 32 bits, all little-endian. The opcode's low bits are an
//! [`Op`], and its high bits are a *variant*, which a driver may ignore. A variant names either one input that the
//! instruction before has just written, so that it can be taken from a register and not from its slot, or a
//! [sequence](sequences) that begins here.
//!
//! One table, [`for_each_op`](crate::for_each_op), defines it all. [`Op`], the [views](view) that name operands, the
//! [`Effects`] and the layout of a [`call`] are made from that, and so are the interpreter's decoders.

pub mod call;
mod effects;
mod sequence_list;
pub mod sequences;
mod table;
pub mod view;

use alloc::vec::Vec;

pub use effects::{Collects, Control, Effects, Memory, Throws};
pub use view::View;

/// How many low bits of an opcode are the [`Op`].
pub const OP_BITS: u32 = 8;
/// The most operands that an instruction has.
pub const MAX_OPERANDS: usize = 5;

/// What an operand means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// The slot that a word is read from.
    In,
    /// The first slot that a long is read from.
    InLong,
    /// The first slot that a double is read from.
    InDouble,
    /// The slot that a word is written to.
    Out,
    /// The first slot that a long is written to.
    OutLong,
    /// The first slot that a double is written to.
    OutDouble,
    /// The first slot that a call's result is written to, if there is one.
    Result,
    /// A second slot that a word is written to, which is never forwarded.
    AlsoOut,
    /// Any other slot.
    Slot,

    /// An unsigned 16-bit number.
    Index,
    /// A 32-bit number.
    Int,
    /// A distance in bytes from the start of the instruction.
    Target,
    /// A [`ClassId`](crate::ClassId).
    Class,
    /// A [`ConstantId`](crate::ConstantId).
    String,
    /// A [`Text`](crate::Text).
    Text,
    /// A [`MethodId`](crate::MethodId).
    Method,
    /// The entry of a method.
    Entry,
}

impl Operand {
    /// Its size in bytes.
    pub const fn size(self) -> usize {
        if self as u8 <= Self::Index as u8 { 2 } else { 4 }
    }

    /// Whether it is an input that can come from the instruction before.
    pub const fn is_input(self) -> bool {
        matches!(self, Self::In | Self::InLong | Self::InDouble)
    }

    /// Whether it is where the instruction's value goes.
    pub const fn is_output(self) -> bool {
        matches!(self, Self::Out | Self::OutLong | Self::OutDouble | Self::Result)
    }

    /// How many slots are written from the one that it names. For a call's result that is up to the callee.
    pub const fn slots_written(self) -> u32 {
        match self {
            Self::Out | Self::AlsoOut => 1,
            Self::OutLong | Self::OutDouble => 2,
            _ => 0,
        }
    }

    /// Whether it names a slot.
    pub const fn is_slot(self) -> bool {
        self as u8 <= Self::Slot as u8
    }
}

macro_rules! define_ops {
    ($($format:ident($($operand:ident: $kind:ident),*) { $($op:ident $effects:tt)* })*) => {
        pub(crate) const DEFINITION: &str = stringify!($($($kind)* { $($op)* })*);

        /// An operation. [`for_each_op`](crate::for_each_op) describes them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u16)]
        #[expect(missing_docs, reason = "described in the table")]
        pub enum Op { $($($op,)*)* }

        #[derive(Clone, Copy)]
        enum Format { $($format,)* }

        impl Op {
            /// All of them, in the order of their numbers.
            pub const ALL: &[Self] = &[$($(Self::$op,)*)*];

            const fn format(self) -> Format {
                const FORMATS: &[Format] = &[$($((Op::$op, Format::$format).1,)*)*];
                FORMATS[self as usize]
            }

            /// The names of its operands.
            pub const fn operand_names(self) -> &'static [&'static str] {
                const NAMES: &[&[&str]] = &[$(view::$format::NAMES,)*];
                NAMES[self.format() as usize]
            }

            /// The kinds of its operands.
            pub const fn operands(self) -> &'static [Operand] {
                const OPERANDS: &[&[Operand]] = &[$(&[$(Operand::$kind),*],)*];
                OPERANDS[self.format() as usize]
            }
        }
    };
}
crate::for_each_op!(define_ops);

const _: () = assert!(Op::ALL.len() <= 1 << OP_BITS);

impl Op {
    /// The operation of the instruction that `code` begins with.
    #[inline]
    pub fn of(code: &[u8]) -> Self {
        Self::ALL[usize::from(u16::from_le_bytes([code[0], code[1]])) % (1 << OP_BITS)]
    }

    /// The opcode of one of its variants.
    pub const fn opcode(self, variant: u8) -> u16 {
        self as u16 | (variant as u16) << OP_BITS
    }

    /// The bytes of its instructions, without a switch's table.
    pub const fn size(self) -> usize {
        let (mut size, mut rest) = (2, self.operands());
        while let [operand, tail @ ..] = rest {
            size += operand.size();
            rest = tail;
        }
        size
    }

    /// Where the operand `name` is in its instructions.
    const fn offset_of(self, name: &str) -> usize {
        let (mut offset, mut index) = (2, 0);
        // This is the one comparison of strings that a constant can make.
        while !self.operand_names()[index].eq_ignore_ascii_case(name) {
            offset += self.operands()[index].size();
            index += 1;
        }
        offset
    }

    /// The words of `operands`, which must be a view that suits it.
    #[inline(always)]
    pub fn words<V: View>(self, operands: V) -> V::Words {
        debug_assert_eq!(self.operand_names(), V::NAMES);
        operands.into_words()
    }

    /// How many of its operands are inputs.
    pub const fn input_count(self) -> usize {
        let (mut count, mut rest) = (0, self.operands());
        while let [operand, tail @ ..] = rest {
            count += operand.is_input() as usize;
            rest = tail;
        }
        count
    }

    /// Whether it stands in for a method's code.
    #[inline]
    pub fn is_stub(self) -> bool {
        matches!(self, Self::Untranslated | Self::Native | Self::Unimplemented)
    }

    /// Whether it is a call that names its callee's entry.
    pub fn calls_entry(self) -> bool {
        matches!(self, Self::CallStatic | Self::CallStaticInit | Self::CallDirect)
    }
}

/// The multiplier and shift with which `(a * multiplier >> shift) + (a < 0)`, in 64 bits, is `a / divisor` for every `int`.
///
/// The divisor is at least two. The method is Granlund and Montgomery's, "Division by invariant integers", section 5.
pub fn reciprocal(divisor: i32) -> (u32, u16) {
    let shift = 31 + (divisor as u32).next_power_of_two().ilog2();
    (((1u64 << shift) / divisor as u64 + 1) as u32, shift as u16)
}

/// An instruction apart from its encoding, for code that is not the interpreter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// The operation.
    pub op: Op,
    /// Zero, the input that is [forwarded](Self::forwarded), or a sequence.
    pub variant: u8,
    /// The operands, in the order of [`Op::operands`], for a pass that treats them by kind. Others use a [view](Self::view).
    pub operands: [u32; MAX_OPERANDS],
}

impl Instruction {
    /// An instruction of `op`.
    #[inline(always)]
    pub fn new(op: Op, operands: impl View) -> Self {
        Self::from_words(op, op.words(operands).as_ref())
    }

    /// An instruction of `op`, from its [words](Op::words).
    pub fn from_words(op: Op, words: &[u32]) -> Self {
        let mut instruction = Self { op, variant: 0, operands: [0; MAX_OPERANDS] };
        instruction.operands[..words.len()].copy_from_slice(words);
        instruction
    }

    /// Its operands by name. The view must suit its operation.
    #[inline(always)]
    pub fn view<V: View>(&self) -> V {
        debug_assert_eq!(self.op.operand_names(), V::NAMES);
        V::from_words(self.operands)
    }

    /// Its first operand of `kind`, if it has one.
    #[inline]
    pub fn operand(&self, kind: Operand) -> Option<u32> {
        self.op.operands().iter().position(|&other| other == kind).map(|index| self.operands[index])
    }

    /// The instruction that `code` begins with.
    pub fn decode(code: &[u8]) -> Self {
        let variant = (u16::from_le_bytes([code[0], code[1]]) >> OP_BITS) as u8;
        let mut instruction = Self { op: Op::of(code), variant, operands: [0; MAX_OPERANDS] };
        let mut offset = 2;
        for (value, kind) in instruction.operands.iter_mut().zip(instruction.op.operands()) {
            *value =
                code[offset..offset + kind.size()].iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte));
            offset += kind.size();
        }
        instruction
    }

    /// Appends it to `code`. A switch's table is the caller's to add.
    pub fn encode(&self, code: &mut Vec<u8>) {
        code.extend_from_slice(&self.op.opcode(self.variant).to_le_bytes());
        for (value, kind) in self.operands.iter().zip(self.op.operands()) {
            code.extend_from_slice(&value.to_le_bytes()[..kind.size()]);
        }
    }

    /// The value and the distance of each case, if it is a switch. `code` begins with the instruction.
    pub fn cases<'a>(&self, code: &'a [u8]) -> impl Iterator<Item = (i32, i32)> + use<'a> {
        let mut words = code[self.op.size()..self.len()].as_chunks().0.iter().map(|&word| i32::from_le_bytes(word));
        let mut next = (self.op == Op::TableSwitch).then(|| self.view::<view::Switch>().low as i32);
        core::iter::from_fn(move || {
            let value = next.or_else(|| words.next())?;
            next = next.map(|value| value.wrapping_add(1));
            Some((value, words.next()?))
        })
    }

    /// The distance to each place that it can branch to. `code` begins with the instruction.
    pub fn targets<'a>(&self, code: &'a [u8]) -> impl Iterator<Item = i32> + use<'a> {
        let first = self.operand(Operand::Target).map(|distance| distance as i32);
        first.into_iter().chain(self.cases(code).map(|(_, distance)| distance))
    }

    /// Its bytes, with a switch's table.
    #[expect(clippy::len_without_is_empty, reason = "never empty")]
    pub fn len(&self) -> usize {
        let entry_size = match self.op {
            Op::TableSwitch => 4,
            Op::LookupSwitch => 8,
            _ => return self.op.size(),
        };
        self.op.size() + entry_size * self.view::<view::Switch>().count as usize
    }
}
