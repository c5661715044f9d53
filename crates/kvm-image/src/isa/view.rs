//! The operands of each format as a struct with named fields, made from the table.
//!
//! ```
//! # use kvm_image::isa::{Instruction, Op, view};
//! let instruction = Instruction::new(Op::LAdd, view::Binary { dst: 4, a: 0, b: 2 });
//! let view::Binary { dst, .. } = instruction.view();
//! assert_eq!(dst, 4);
//! ```
//!
//! A view suits every operation whose operands have the same names, as here, where the format is `LongBinary`. A debug
//! build checks that, and in any other a view costs nothing.

use super::MAX_OPERANDS;
use crate::{ClassId, ConstantId, MethodId, Text};

/// The operands of one format.
pub trait View: Copy {
    /// The names of its fields.
    const NAMES: &[&str];
    /// An array with a word for each field.
    type Words: AsRef<[u32]>;

    /// Its fields, in order.
    fn into_words(self) -> Self::Words;
    /// The reverse.
    fn from_words(words: [u32; MAX_OPERANDS]) -> Self;
}

/// The type of an operand of each kind, and how to get it from a word and back.
macro_rules! field {
    (type Class) => {
        ClassId
    };
    (type String) => {
        ConstantId
    };
    (type Text) => {
        Text
    };
    (type Method) => {
        MethodId
    };
    (type $plain:ident) => {
        u32
    };

    (from Class $word:ident) => {
        ClassId($word)
    };
    (from String $word:ident) => {
        ConstantId($word)
    };
    (from Text $word:ident) => {
        Text($word)
    };
    (from Method $word:ident) => {
        MethodId($word)
    };
    (from $plain:ident $word:ident) => {
        $word
    };
}

macro_rules! define_views {
    ($($format:ident($($operand:ident: $kind:ident),*) $ops:tt)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(missing_docs, reason = "described in the table")]
        pub struct $format { $(pub $operand: field!(type $kind),)* }

        impl View for $format {
            const NAMES: &[&str] = &[$(stringify!($operand)),*];
            type Words = [u32; Self::NAMES.len()];

            #[inline(always)]
            fn into_words(self) -> Self::Words {
                let Self { $($operand: field!(from $kind $operand),)* } = self;
                [$($operand),*]
            }

            #[inline(always)]
            fn from_words([$($operand,)* ..]: [u32; MAX_OPERANDS]) -> Self {
                Self { $($operand: field!(from $kind $operand),)* }
            }
        }
    )*};
}
crate::for_each_op!(define_views);

/// Any call. Its operation says what `callee` is: an entry, a slot of the vtable or a method.
pub type Call = DirectCall;
