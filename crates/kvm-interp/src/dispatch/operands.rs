//! Decoding, made from the instruction set's table. Inputs arrive at a handler as values, and outputs as places.

use kvm_image::ClassId;
use kvm_image::isa::Operand;

use super::registers::CodePointer;
use super::{CHECKED, Flow, Registers};

/// Where a value of type `T` goes.
#[derive(Clone, Copy)]
pub(super) struct Output<T>(pub u16, core::marker::PhantomData<T>);

impl<T> Output<T> {
    #[inline(always)]
    pub fn new(slot: u16) -> Self {
        Self(slot, core::marker::PhantomData)
    }
}

impl Output<i32> {
    #[inline(always)]
    pub fn set(self, r: &mut Registers<'_>, value: i32) -> Flow {
        r.set_slot(self.0, value);
        r.word = u64::from(value as u32);
        Ok(())
    }
}

impl Output<i64> {
    #[inline(always)]
    pub fn set(self, r: &mut Registers<'_>, value: i64) -> Flow {
        r.set_slot(self.0, value);
        r.word = value as u64;
        Ok(())
    }
}

impl Output<f64> {
    #[inline(always)]
    pub fn set(self, r: &mut Registers<'_>, value: f64) -> Flow {
        r.set_slot(self.0, value);
        r.double = value;
        Ok(())
    }
}

/// Reads operands in order. All its state is constant once a handler is inlined.
struct Decoder<'r, 'a> {
    registers: &'r Registers<'a>,
    at: CodePointer,
    /// Counts down to the input that is forwarded.
    forwarded: i8,
}

impl Decoder<'_, '_> {
    #[inline(always)]
    fn short(&mut self) -> u16 {
        self.at = self.at.offset(2);
        u16::from_le(self.registers.read_code(self.at.offset(-2)))
    }

    #[inline(always)]
    fn word(&mut self) -> u32 {
        self.at = self.at.offset(4);
        u32::from_le(self.registers.read_code(self.at.offset(-4)))
    }

    #[inline(always)]
    fn input<T: bytemuck::Pod, Bits: bytemuck::Pod + Eq>(&mut self, forwarded: impl FnOnce(&Registers<'_>) -> T) -> T {
        let stored = self.short();
        self.forwarded -= 1;
        if self.forwarded != 0 {
            return self.registers.slot(stored);
        }
        let value = forwarded(self.registers);
        // Comparing bytes would borrow a local, and lose the sibling call.
        assert!(!CHECKED || bytemuck::cast::<T, Bits>(value) == self.registers.slot(stored));
        value
    }
}

/// The type that a handler gets for each kind of operand, and how to read it.
macro_rules! operand {
    (type In) => { i32 };
    (type InLong) => { i64 };
    (type InDouble) => { f64 };
    (type Out) => { Output<i32> };
    (type OutLong) => { Output<i64> };
    (type OutDouble) => { Output<f64> };
    (type Result) => { u16 };
    (type AlsoOut) => { u16 };
    (type Slot) => { u16 };
    (type Index) => { u16 };
    (type Int) => { i32 };
    (type Target) => { i32 };
    (type Class) => { ClassId };
    (type $address:ident) => { u32 };

    ($from:ident In) => { $from.input::<_, u32>(|r| r.word as i32) };
    ($from:ident InLong) => { $from.input::<_, u64>(|r| r.word as i64) };
    ($from:ident InDouble) => { $from.input::<_, u64>(|r| r.double) };
    ($from:ident Out) => { Output::new($from.short()) };
    ($from:ident OutLong) => { Output::new($from.short()) };
    ($from:ident OutDouble) => { Output::new($from.short()) };
    ($from:ident Result) => { $from.short() };
    ($from:ident AlsoOut) => { $from.short() };
    ($from:ident Slot) => { $from.short() };
    ($from:ident Index) => { $from.short() };
    ($from:ident Int) => { $from.word() as i32 };
    ($from:ident Target) => { $from.word() as i32 };
    ($from:ident Class) => { ClassId($from.word()) };
    ($from:ident $address:ident) => { $from.word() };
}

/// The operands of one format of instruction.
pub(super) trait Operands {
    /// Reads the instruction at `ip`, whose input number `FORWARDED` is in a register, and sets `next`.
    fn decode<const FORWARDED: i8>(r: &mut Registers<'_>) -> Self;
}

macro_rules! define_operands {
    ($($format:ident($($operand:ident: $kind:ident),*) { $($op:ident $effects:tt)* })*) => {
        $(
            #[allow(dead_code, reason = "some operands are for the runtime")]
            pub(super) struct $format { $(pub $operand: operand!(type $kind),)* }

            impl Operands for $format {
                #[inline(always)]
                fn decode<const FORWARDED: i8>(r: &mut Registers<'_>) -> Self {
                    r.check_code(r.ip, const { 2 $(+ Operand::$kind.size())* });
                    #[allow(unused_mut, reason = "one format has no operands")]
                    let mut decoder = Decoder { registers: r, at: r.ip.offset(2), forwarded: FORWARDED };
                    let operands = Self { $($operand: operand!(decoder $kind),)* };
                    r.next = decoder.at;
                    operands
                }
            }
        )*

        /// The format of each operation, under the operation's name.
        pub(super) mod of {
            $($(pub(in super::super) type $op = super::$format;)*)*
        }
    };
}
kvm_image::for_each_op!(define_operands);
