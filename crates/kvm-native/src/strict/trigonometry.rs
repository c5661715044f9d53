//! Circular functions: polynomials near zero, to which [`Reduced`] brings every angle.

use core::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use super::quadrants::Reduced;
use super::{from_high, head, high, polynomial, power_of_two};

/// What [`PI`] lacks of π.
const PI_REST: f64 = f64::from_bits(0x3ca1_a626_3314_5c07);

/// A fit of (sin x - x) / x³, in x².
const SINE: [u64; 6] = [
    0xbfc5_5555_5555_5549,
    0x3f81_1111_1110_f8a6,
    0xbf2a_01a0_19c1_61d5,
    0x3ec7_1de3_57b1_fe7d,
    0xbe5a_e5e6_8a2b_9ceb,
    0x3de5_d93a_5acf_d57c,
];

/// A fit of (cos x - 1 + x²/2) / x⁴, in x².
const COSINE: [u64; 6] = [
    0x3fa5_5555_5555_554c,
    0xbf56_c16c_16c1_5177,
    0x3efa_01a0_19cb_1590,
    0xbe92_7e4f_809c_52ad,
    0x3e21_ee9e_bdb4_b1c4,
    0xbda8_fae9_be88_38d4,
];

/// A fit of (tan x - x) / x³: its constant term, then the terms in x², x⁶ and so on, then those in x⁴, x⁸ and so on.
const TANGENT: (u64, [u64; 6], [u64; 6]) = (
    0x3fd5_5555_5555_5563,
    [
        0x3fc1_1111_1110_fe7a,
        0x3f96_64f4_8406_d637,
        0x3f6d_6d22_c956_0328,
        0x3f43_44d8_f2f2_6501,
        0x3f14_7e88_a037_92a6,
        0xbef3_75cb_db60_5373,
    ],
    [
        0x3fab_a1ba_1bb3_41fe,
        0x3f82_26e3_e96e_8493,
        0x3f57_dbc8_fee0_8315,
        0x3f30_26f7_1a8d_1068,
        0x3f12_b80f_32f0_a7e9,
        0x3efb_2a70_74bf_7ad4,
    ],
);

pub fn sin(x: f64) -> f64 {
    if x.is_finite() { 1f64.copysign(x) * sine_turned_by(x.abs(), 0) } else { f64::NAN }
}

pub fn cos(x: f64) -> f64 {
    if x.is_finite() { sine_turned_by(x.abs(), 1) } else { f64::NAN }
}

fn sine_turned_by(angle: f64, extra_quarters: u32) -> f64 {
    let Reduced { quarters, major, minor } = Reduced::of(angle);
    let quarters = quarters.wrapping_add(extra_quarters);
    let size = if quarters & 1 == 0 { sine(major, (major != angle).then_some(minor)) } else { cosine(major, minor) };
    if quarters & 2 == 0 { size } else { -size }
}

fn sine(x: f64, minor: Option<f64>) -> f64 {
    let (square, cube) = (x * x, x * x * x);
    match minor {
        _ if x.abs() < power_of_two(-27) => x,
        None => x + cube * polynomial(square, &SINE),
        Some(minor) => {
            let later_terms = square * (0.5 * minor - cube * polynomial(square, &SINE[1..]));
            x - (later_terms - minor - cube * f64::from_bits(SINE[0]))
        }
    }
}

fn cosine(x: f64, minor: f64) -> f64 {
    // A short number near x²/2, which can be taken exactly from both that and 1.
    let offset = match high(x) {
        ..0x3fd3_3333 => 0.0,
        0x3fe9_0001.. => 0.28125,
        word => 0.25 * from_high(word),
    };
    let square = x * x;
    1.0 - offset - (0.5 * square - offset - (square * (square * polynomial(square, &COSINE)) - x * minor))
}

pub fn tan(angle: f64) -> f64 {
    if !angle.is_finite() {
        return f64::NAN;
    }
    let Reduced { quarters, major: x, minor } = Reduced::of(angle.abs());
    let is_inverted = quarters & 1 == 1;
    let result = if high(x) >= 0x3fe5_9428 {
        // The polynomial is poor near π/4, so this uses the distance from there.
        let sign = 1f64.copysign(x);
        let distance = (FRAC_PI_4 - sign * x) + (0.25 * PI_REST - sign * minor);
        let excess = tangent_excess(distance, 0.0);
        let (tangent, at_diagonal) = (distance + excess, if is_inverted { -1.0 } else { 1.0 });
        sign * (at_diagonal - 2.0 * (distance - (tangent * tangent / (tangent + at_diagonal) - excess)))
    } else {
        let excess = if x.abs() < power_of_two(-28) { minor } else { tangent_excess(x, minor) };
        if is_inverted { negative_reciprocal(x, excess) } else { x + excess }
    };
    1f64.copysign(angle) * result
}

/// tan(x + minor) - x.
fn tangent_excess(x: f64, minor: f64) -> f64 {
    let (square, cube) = (x * x, x * x * x);
    let fit = polynomial(square * square, &TANGENT.1) + square * polynomial(square * square, &TANGENT.2);
    minor + square * (cube * fit + minor) + f64::from_bits(TANGENT.0) * cube
}

/// -1 / (major + minor), with a step of Newton's method to undo the rounding of the sum.
fn negative_reciprocal(major: f64, minor: f64) -> f64 {
    let (top, quotient) = (head(major + minor), -1.0 / (major + minor));
    let guess = head(quotient);
    guess + quotient * (1.0 + guess * top + guess * (minor - (top - major)))
}

pub fn atan2(y: f64, x: f64) -> f64 {
    // `libm` takes a short cut for a point just left of the vertical, and so rounds otherwise.
    let is_steep = x < 0.0 && y.is_finite() && high(y) > high(x) + (60 << 20);
    if is_steep { (PI - (FRAC_PI_2 - PI_REST)).copysign(y) } else { libm::atan2(y, x) }
}
