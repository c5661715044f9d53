//! The driver that works everywhere. It ignores forwarding, so each handler is compiled once.

use kvm_image::Image;
use kvm_image::isa::{OP_BITS, Op};

use super::operands::Operands;
use super::{CHECKED, Flow, Registers, handlers};
use crate::context::Exit;

/// The operations that a loop has handlers for: those of an image, or else all.
pub(super) trait Operations {
    const IMAGE: Option<Image>;
}

const fn has<O: Operations>(op: Op) -> bool {
    match O::IMAGE {
        Some(image) => image.has_operation(op),
        None => true,
    }
}

/// Keeps unoptimised builds from giving the loop one huge frame with the locals of every handler.
#[cfg_attr(not(debug_assertions), inline(always))]
fn step<O: Operands>(r: &mut Registers<'_>, handler: impl FnOnce(&mut Registers<'_>, O) -> Flow) -> Flow {
    let operands = O::decode::<0>(r);
    handler(r, operands)
}

macro_rules! define_loop {
    ($($format:ident($($operand:ident: $kind:ident),*) { $($op:ident $effects:tt)* })*) => {
        /// An instruction that `admits` refuses is not run, as if the budget were used up.
        #[inline(never)]
        pub(super) fn run<O: Operations>(mut r: Registers<'_>, mut admits: impl FnMut(Op) -> bool) {
            loop {
                let number = r.code_u16(r.ip) % (1 << OP_BITS);
                assert!(!CHECKED || usize::from(number) < Op::ALL.len());
                // SAFETY: `ip` is at an instruction, and the low bits of its opcode are an `Op`.
                let op = unsafe { core::mem::transmute::<u16, Op>(number) };
                let flow = match op {
                    _ if !admits(op) => r.exit(Exit::Budget),
                    $($(Op::$op if const { has::<O>(Op::$op) } => step(&mut r, handlers::$op),)*)*
                    _ => unreachable!("the image has no such operation"),
                };
                if flow.is_err() {
                    return Registers::leave(r.ip, r.frame, r.context);
                }
                r.ip = r.next;
            }
        }
    };
}
kvm_image::for_each_op!(define_loop);
