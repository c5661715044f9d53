//! The layout that all calls share, so that a return can read its call without knowing which operation that is.

use super::{Control, Op};
use crate::{Address, Program};

const ANY: Op = Op::CallStatic;

/// The bytes of a call.
pub const SIZE: u32 = ANY.size() as u32;
/// The offset of the 32 bits that name its callee.
pub const CALLEE: u32 = ANY.offset_of("callee") as u32;
/// How many bytes before the return address its slot for the result is, in 16 bits.
pub const RESULT_BEFORE_RETURN: u32 = SIZE - ANY.offset_of("dst") as u32;
/// How many bytes before the return address the distance between the two frames is, in 16 bits.
pub const BASE_BEFORE_RETURN: u32 = SIZE - ANY.offset_of("base") as u32;

/// What a return needs of its call.
pub struct Return {
    /// The caller's slot for the result.
    pub dst: u32,
    /// The slots from the caller's frame to the callee's.
    pub base: u32,
}

impl Return {
    /// Reads it from the call that ends at `address`.
    #[inline(always)]
    pub fn to(program: &Program, address: Address) -> Self {
        let tail: &[u8; RESULT_BEFORE_RETURN as usize] =
            program.bytes_at(address - RESULT_BEFORE_RETURN).first_chunk().expect("a call");
        let slot = |before: u32| {
            let at = (RESULT_BEFORE_RETURN - before) as usize;
            u16::from_le_bytes([tail[at], tail[at + 1]]).into()
        };
        Self { dst: slot(RESULT_BEFORE_RETURN), base: slot(BASE_BEFORE_RETURN) }
    }
}

const _: () = {
    let mut rest = Op::ALL;
    while let [op, tail @ ..] = rest {
        if matches!(op.effects().control, Control::Call) {
            assert!(op.size() == ANY.size() && op.offset_of("callee") == ANY.offset_of("callee"));
            assert!(op.offset_of("dst") == ANY.offset_of("dst") && op.offset_of("base") == ANY.offset_of("base"));
        }
        rest = tail;
    }
};
