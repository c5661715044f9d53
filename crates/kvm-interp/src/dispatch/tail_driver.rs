//! The driver in which each handler ends by jumping to the next, through a table indexed by opcode.
//!
//! The registers are the arguments. An operation is compiled once for each input that can be forwarded, once for none,
//! and once more for each [sequence](kvm_image::isa::sequences) that it is in.

use kvm_image::isa::sequences::{FIRST_SEQUENCE, VARIANTS, sequence_opcode};
use kvm_image::isa::{OP_BITS, Op};

use super::operands::Operands;
use super::registers::{CodePointer, FramePointer, HeapBase};
use super::{CHECKED, Exited, Registers, handlers};
use crate::context::VmContext;

/// The rest of what a handler does.
trait Steps {
    /// Whether there is no instruction left.
    const IS_END: bool = false;

    /// Goes on at `r.next`.
    fn run(r: Registers<'_>);
}

/// Jumps to the handler of the next instruction.
struct Dispatch;

impl Steps for Dispatch {
    const IS_END: bool = true;

    #[inline(always)]
    fn run(r: Registers<'_>) {
        handler_of(r.code_u16(r.next))(r.next, r.frame, r.word, r.heap, r.context, r.double)
    }
}

macro_rules! define_steps {
    ($($format:ident($($operand:ident: $kind:ident),*) { $($op:ident $effects:tt)* })*) => {
        $($(
            struct $op<const FORWARDED: i8, Rest = Dispatch>(Rest);

            impl<const FORWARDED: i8, Rest: Steps> Steps for $op<FORWARDED, Rest> {
                #[inline(always)]
                fn run(mut r: Registers<'_>) {
                    r.ip = r.next;
                    let operands = Operands::decode::<FORWARDED>(&mut r);
                    let following = r.next;
                    match handlers::$op(&mut r, operands) {
                        Ok(()) if Rest::IS_END || r.next == following => Rest::run(r),
                        Ok(()) => Dispatch::run(r),
                        Err(Exited) => leave(r.ip, r.frame, r.context),
                    }
                }
            }
        )*)*

        const fn add_operations(table: &mut Table) {
            $($(
                let variants: [Handler; FIRST_SEQUENCE] =
                    [handler::<$op<0>>, handler::<$op<1>>, handler::<$op<2>>, handler::<$op<3>>];
                let mut forwarded = 0;
                while forwarded <= Op::$op.input_count() {
                    table[Op::$op.opcode(forwarded as u8) as usize] = Some(variants[forwarded]);
                    forwarded += 1;
                }
            )*)*
        }
    };
}
kvm_image::for_each_op!(define_steps);

macro_rules! steps {
    () => { Dispatch };
    // Checked handlers are large and slow to compile, so there a sequence goes one instruction at a time.
    (checked $op:ident $forwarded:literal $($rest:tt)*) => { $op<$forwarded> };
    ($op:ident $forwarded:literal $($rest:tt)*) => { $op<$forwarded, steps!($($rest)*)> };
}

macro_rules! define_sequences {
    ($([$($op:ident $forwarded:literal),+])*) => {
        #[cfg(not(debug_assertions))]
        const SEQUENCES: &[Handler] = &[$(handler::<steps!($($op $forwarded)+)>,)*];
        #[cfg(debug_assertions)]
        const SEQUENCES: &[Handler] = &[$(handler::<steps!(checked $($op $forwarded)+)>,)*];
    };
}
kvm_image::for_each_sequence!(define_sequences);

/// Most entries are empty, and so need no relocating at start-up.
type Table = [Option<Handler>; VARIANTS << OP_BITS];

static HANDLERS: Table = {
    let (mut table, mut index): (Table, _) = ([None; _], 0);
    add_operations(&mut table);
    while index < SEQUENCES.len() {
        table[sequence_opcode(index) as usize] = Some(SEQUENCES[index]);
        index += 1;
    }
    table
};

macro_rules! define_handler {
    ($abi:literal) => {
        type Handler = extern $abi fn(
            CodePointer,
            FramePointer,
            u64,
            HeapBase,
            &mut VmContext,
            f64,
        );

        extern $abi fn handler<S: Steps>(
            ip: CodePointer,
            frame: FramePointer,
            word: u64,
            heap: HeapBase,
            context: &mut VmContext,
            double: f64,
        ) {
            S::run(Registers { ip, next: ip, frame, word, double, heap, context })
        }

        #[cold]
        #[inline(never)]
        extern $abi fn leave(ip: CodePointer, frame: FramePointer, context: &mut VmContext) {
            Registers::leave(ip, frame, context);
        }
    };
}

cfg_if::cfg_if! {
    if #[cfg(target_arch = "x86_64")] {
        // Windows' own convention has too few argument registers.
        define_handler!("sysv64");
    } else {
        define_handler!("C");
    }
}

#[inline(always)]
fn handler_of(opcode: u16) -> Handler {
    assert!(!CHECKED || matches!(HANDLERS.get(usize::from(opcode)), Some(Some(_))));
    // SAFETY: an opcode is an `Op` with the number of one of its inputs or sequences, which all have handlers.
    unsafe { HANDLERS.get_unchecked(usize::from(opcode)).unwrap_unchecked() }
}

/// Inlining this into another crate would export the table, and cost each handler a load to find it.
#[inline(never)]
pub(super) fn run(r: Registers<'_>) {
    // Nothing is forwarded to the first instruction.
    handler_of(r.code_u16(r.ip) % (1 << OP_BITS))(r.ip, r.frame, r.word, r.heap, r.context, r.double)
}
