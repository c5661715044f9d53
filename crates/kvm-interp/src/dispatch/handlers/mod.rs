//! What each operation does. The drivers name every one, so a forgotten handler does not compile.

#![expect(non_snake_case, reason = "handlers are named after their operations")]

/// Defines handlers from `Op(registers, operand, ..) => flow;`.
macro_rules! handlers {
    ($($op:ident($r:ident $(, $operand:ident)*) => $body:expr;)*) => {$(
        #[inline(always)]
        pub(in crate::dispatch) fn $op($r: &mut Registers<'_>, operands: crate::dispatch::operands::of::$op) -> Flow {
            let crate::dispatch::operands::of::$op { $($operand,)* .. } = operands;
            $body
        }
    )*};
}

mod arithmetic;
mod branches;
mod calls;
mod memory;
mod objects;

pub(super) use arithmetic::*;
pub(super) use branches::*;
pub(super) use calls::*;
pub(super) use memory::*;
pub(super) use objects::*;

#[inline(always)]
fn float(word: i32) -> f32 {
    f32::from_bits(word as u32)
}
