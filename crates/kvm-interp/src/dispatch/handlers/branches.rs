//! Jumps, conditional branches and switches.

use super::float;
use crate::context::Exit;
use crate::dispatch::{Flow, Registers};

/// Goes `distance` bytes from this instruction. Going back, or nowhere, costs one unit of the budget.
#[inline(always)]
fn jump(r: &mut Registers<'_>, distance: i32) -> Flow {
    r.next = r.ip.offset(distance as isize);
    if distance <= 0 { charge(r) } else { Ok(()) }
}

/// Takes one unit of the budget, for an instruction that is complete.
#[inline(always)]
pub(super) fn charge(r: &mut Registers<'_>) -> Flow {
    r.context.budget = r.context.budget.wrapping_sub(1);
    if r.context.budget < 0 {
        r.ip = r.next;
        return r.exit(Exit::Budget);
    }
    Ok(())
}

#[inline(always)]
fn jump_if(r: &mut Registers<'_>, taken: bool, distance: i32) -> Flow {
    if taken { jump(r, distance) } else { Ok(()) }
}

/// Defines branches from `Op(operand, ..) => condition;`.
macro_rules! branches {
    ($($op:ident($($operand:ident),*) => $condition:expr;)*) => {
        handlers! { $($op(r, target $(, $operand)*) => jump_if(r, $condition, target);)* }
    };
}

/// True for NaN too, unlike the opposite comparison.
#[inline(always)]
fn not(condition: bool) -> bool {
    !condition
}

branches! {
    Jump() => true;
    IfEq(a, b) => a == b;
    IfNe(a, b) => a != b;
    IfLt(a, b) => a < b;
    IfLe(a, b) => a <= b;
    IfEqImm(a, b) => a == b;
    IfNeImm(a, b) => a != b;
    IfLtImm(a, b) => a < b;
    IfLeImm(a, b) => a <= b;
    IfGtImm(a, b) => a > b;
    IfGeImm(a, b) => a >= b;
    IfLEq(a, b) => a == b;
    IfLNe(a, b) => a != b;
    IfLLt(a, b) => a < b;
    IfLLe(a, b) => a <= b;
    IfFEq(a, b) => float(a) == float(b);
    IfFNe(a, b) => float(a) != float(b);
    IfFLt(a, b) => float(a) < float(b);
    IfFLe(a, b) => float(a) <= float(b);
    IfFNotLt(a, b) => not(float(a) < float(b));
    IfFNotLe(a, b) => not(float(a) <= float(b));
    IfDEq(a, b) => a == b;
    IfDNe(a, b) => a != b;
    IfDLt(a, b) => a < b;
    IfDLe(a, b) => a <= b;
    IfDNotLt(a, b) => not(a < b);
    IfDNotLe(a, b) => not(a <= b);
}

handlers! {
    TableSwitch(r, a, low, count, default) => {
        let case = a.wrapping_sub(low) as u32;
        jump(r, if case < count as u32 { r.code_u32(r.next.offset(4 * case as isize)) as i32 } else { default })
    };
    LookupSwitch(r, a, count, default) => {
        let (mut cases, mut count) = (r.next, count as u32);
        while count > 0 {
            let middle = cases.offset(8 * (count / 2) as isize);
            let value = r.code_u32(middle) as i32;
            if value == a {
                return jump(r, r.code_u32(middle.offset(4)) as i32);
            }
            (cases, count) = if value < a { (middle.offset(8), (count - 1) / 2) } else { (cases, count / 2) };
        }
        jump(r, default)
    };
}
