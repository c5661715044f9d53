//! Moves, constants, arithmetic and conversions. Rust's shifts mask and its casts saturate just as Java's do.

use core::cmp::Ordering;

use super::float;
use crate::context::Exit;
use crate::dispatch::{Flow, Registers};

/// Defines handlers that cannot fail from `Op(operand, ..) => value;`.
macro_rules! functions {
    ($($op:ident($($operand:ident),*) => $value:expr;)*) => {
        handlers! { $($op(r, dst $(, $operand)*) => dst.set(r, $value);)* }
    };
}

#[inline(always)]
fn word(value: f32) -> i32 {
    value.to_bits() as i32
}

#[inline(always)]
fn join(low: i32, high: i32) -> i64 {
    i64::from(high) << 32 | i64::from(low as u32)
}

#[inline(always)]
fn compare<T: PartialOrd>(a: T, b: T, unordered: Ordering) -> i32 {
    a.partial_cmp(&b).unwrap_or(unordered) as i32
}

functions! {
    Move(a) => a;
    MoveLong(a) => a;
    Const(value) => value;
    ConstLong(low, high) => join(low, high);
    ConstDouble(low, high) => f64::from_bits(join(low, high) as u64);

    INeg(a) => a.wrapping_neg();
    IAbs(a) => a.wrapping_abs();
    IAdd(a, b) => a.wrapping_add(b);
    ISub(a, b) => a.wrapping_sub(b);
    IMul(a, b) => a.wrapping_mul(b);
    IAnd(a, b) => a & b;
    IOr(a, b) => a | b;
    IXor(a, b) => a ^ b;
    IShl(a, b) => a.wrapping_shl(b as u32);
    IShr(a, b) => a.wrapping_shr(b as u32);
    IUshr(a, b) => (a as u32).wrapping_shr(b as u32) as i32;
    IMin(a, b) => a.min(b);
    IMax(a, b) => a.max(b);
    IAddImm(a, b) => a.wrapping_add(b);
    ISubFromImm(a, b) => b.wrapping_sub(a);
    IMulImm(a, b) => a.wrapping_mul(b);
    IAndImm(a, b) => a & b;
    IOrImm(a, b) => a | b;
    IXorImm(a, b) => a ^ b;
    IShlImm(a, b) => a.wrapping_shl(b as u32);
    IShrImm(a, b) => a.wrapping_shr(b as u32);
    IUshrImm(a, b) => (a as u32).wrapping_shr(b as u32) as i32;
    IDivImm(a, multiplier, shift) => quotient(a, multiplier, shift);
    IRemImm(a, multiplier, shift, b) => a.wrapping_sub(quotient(a, multiplier, shift).wrapping_mul(b));

    LNeg(a) => a.wrapping_neg();
    LAdd(a, b) => a.wrapping_add(b);
    LSub(a, b) => a.wrapping_sub(b);
    LMul(a, b) => a.wrapping_mul(b);
    LAnd(a, b) => a & b;
    LOr(a, b) => a | b;
    LXor(a, b) => a ^ b;
    LShl(a, b) => a.wrapping_shl(b as u32);
    LShr(a, b) => a.wrapping_shr(b as u32);
    LUshr(a, b) => (a as u64).wrapping_shr(b as u32) as i64;
    LAddImm(a, b) => a.wrapping_add(b.into());
    LMulImm(a, b) => a.wrapping_mul(b.into());
    LAndImm(a, b) => a & i64::from(b);
    LShlImm(a, b) => a.wrapping_shl(b as u32);
    LShrImm(a, b) => a.wrapping_shr(b as u32);
    LUshrImm(a, b) => (a as u64).wrapping_shr(b as u32) as i64;
    LCmp(a, b) => a.cmp(&b) as i32;

    FNeg(a) => word(-float(a));
    FAdd(a, b) => word(float(a) + float(b));
    FSub(a, b) => word(float(a) - float(b));
    FMul(a, b) => word(float(a) * float(b));
    FDiv(a, b) => word(float(a) / float(b));
    FRem(a, b) => word(libm::fmodf(float(a), float(b)));
    FCmpL(a, b) => compare(float(a), float(b), Ordering::Less);
    FCmpG(a, b) => compare(float(a), float(b), Ordering::Greater);

    DNeg(a) => -a;
    DAbs(a) => a.abs();
    DSqrt(a) => libm::sqrt(a);
    DAdd(a, b) => a + b;
    DSub(a, b) => a - b;
    DMul(a, b) => a * b;
    DDiv(a, b) => a / b;
    DRem(a, b) => libm::fmod(a, b);
    DCmpL(a, b) => compare(a, b, Ordering::Less);
    DCmpG(a, b) => compare(a, b, Ordering::Greater);

    IToB(a) => (a as i8).into();
    IToC(a) => (a as u16).into();
    IToS(a) => (a as i16).into();
    IToL(a) => a.into();
    IToF(a) => word(a as f32);
    IToD(a) => a.into();
    LToI(a) => a as i32;
    LToF(a) => word(a as f32);
    LToD(a) => a as f64;
    FToI(a) => float(a) as i32;
    FToL(a) => float(a) as i64;
    FToD(a) => float(a).into();
    DToI(a) => a as i32;
    DToL(a) => a as i64;
    DToF(a) => word(a as f32);
}

/// Divides by the constant that [`reciprocal`](kvm_image::isa::reciprocal) gave these for.
#[inline(always)]
fn quotient(a: i32, multiplier: i32, shift: u16) -> i32 {
    (i64::from(a) * i64::from(multiplier as u32)).wrapping_shr(shift.into()) as i32 + i32::from(a < 0)
}

handlers! {
    Move2(r, dst, a, second_dst, second) => {
        let other: i32 = r.slot(second);
        r.set_slot(second_dst, other);
        dst.set(r, a)
    };
    IDiv(r, dst, a, b) => if b == 0 { r.exit(Exit::DivideByZero) } else { dst.set(r, a.wrapping_div(b)) };
    IRem(r, dst, a, b) => if b == 0 { r.exit(Exit::DivideByZero) } else { dst.set(r, a.wrapping_rem(b)) };
    LDiv(r, dst, a, b) => if b == 0 { r.exit(Exit::DivideByZero) } else { dst.set(r, a.wrapping_div(b)) };
    LRem(r, dst, a, b) => if b == 0 { r.exit(Exit::DivideByZero) } else { dst.set(r, a.wrapping_rem(b)) };
}
