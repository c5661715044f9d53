//! The driver in which each handler ends by jumping to the next, through a table indexed by opcode.
//!
//! A handler is compiled once for each input that can be forwarded, and once for none. The registers are the arguments.

use core::mem::MaybeUninit;

use kvm_image::isa::{OP_BITS, Op};

use super::operands::Operands;
use super::registers::{CodePointer, FramePointer, HeapBase};
use super::{CHECKED, Exit, Registers, handlers};
use crate::Machine;

const VARIANTS: usize = 4;

macro_rules! define_driver {
    ($abi:literal $($format:ident($($operand:ident: $kind:ident),*) { $($op:ident)* })*) => {
        type Handler =
            extern $abi fn(CodePointer, FramePointer, MaybeUninit<u64>, HeapBase, &mut Machine, MaybeUninit<f64>) -> Exit;

        #[cold]
        #[inline(never)]
        extern $abi fn leave(ip: CodePointer, frame: FramePointer, exit: Exit, machine: &mut Machine) -> Exit {
            Registers::leave(ip, frame, machine);
            // A known result would let the compiler call this and then return, which costs handlers a frame.
            core::hint::black_box(exit)
        }

        $($(
            #[allow(non_snake_case, reason = "named after the operation, for profilers")]
            extern $abi fn $op<const FORWARDED: i8>(
                ip: CodePointer,
                frame: FramePointer,
                word: MaybeUninit<u64>,
                heap: HeapBase,
                machine: &mut Machine,
                double: MaybeUninit<f64>,
            ) -> Exit {
                let mut r = Registers { ip, next: ip, frame, word, double, heap, machine };
                let operands = Operands::decode::<FORWARDED>(&mut r);
                match handlers::$op(&mut r, operands) {
                    Ok(()) => handler(r.code_u16(r.next))(r.next, r.frame, r.word, r.heap, r.machine, r.double),
                    Err(exit) => leave(r.ip, r.frame, exit, r.machine),
                }
            }
        )*)*

        static HANDLERS: [Handler; VARIANTS << OP_BITS] = {
            let mut table = [Leave::<0> as Handler; VARIANTS << OP_BITS];
            $($(
                let variants: [Handler; VARIANTS] = [$op::<0>, $op::<1>, $op::<2>, $op::<3>];
                let mut forwarded = 0;
                while forwarded <= Op::$op.input_count() {
                    table[forwarded << OP_BITS | Op::$op as usize] = variants[forwarded];
                    forwarded += 1;
                }
            )*)*
            table
        };
    };
}

cfg_if::cfg_if! {
    if #[cfg(target_arch = "x86_64")] {
        // Windows' own convention has too few argument registers.
        macro_rules! with_abi { ($($table:tt)*) => { define_driver!("sysv64" $($table)*); }; }
    } else {
        macro_rules! with_abi { ($($table:tt)*) => { define_driver!("C" $($table)*); }; }
    }
}
kvm_image::for_each_op!(with_abi);

#[inline(always)]
fn handler(opcode: u16) -> Handler {
    assert!(!CHECKED || usize::from(opcode) < HANDLERS.len());
    // SAFETY: an opcode is an `Op` and the number of one of its inputs.
    unsafe { *HANDLERS.get_unchecked(usize::from(opcode)) }
}

#[inline(always)]
pub(super) fn run(r: Registers<'_>) -> Exit {
    // Nothing is forwarded to the first instruction.
    handler(r.code_u16(r.ip) % (1 << OP_BITS))(r.ip, r.frame, r.word, r.heap, r.machine, r.double)
}
