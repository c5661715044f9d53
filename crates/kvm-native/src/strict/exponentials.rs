//! The exponential function, and the hyperbolic ones.

use core::f64::consts::LOG2_E;

use libm::{expm1, scalbn};

use super::{LN_2, high, polynomial, power_of_two};

/// A fit of (r (e^r + 1) / (e^r - 1) - 2) / r², in r².
const FIT: [u64; 5] =
    [0x3fc5_5555_5555_553e, 0xbf66_c16c_16be_bd93, 0x3f11_566a_af25_de2c, 0xbebb_bd41_c5d2_6bf1, 0x3e66_3769_72be_a4d0];

const HALF_LN_2: u32 = 0x3fd6_2e42;
const THREE_HALVES_LN_2: u32 = 0x3ff0_a2b2;
const LN_OF_MAX: u32 = 0x4086_2e42;

/// From here on, e^-x is too small to change e^x.
const ONE_SIDED: f64 = 22.0;

/// 2^k e^r, where x = k ln 2 + r.
pub fn exp(x: f64) -> f64 {
    if x.is_nan() || x.abs() < power_of_two(-28) {
        return 1.0 + x;
    }
    // Beyond these the result is zero or infinite.
    let x = x.clamp(-750.0, 750.0);
    let k = match high(x) {
        ..=HALF_LN_2 => 0,
        word if word < THREE_HALVES_LN_2 => 1f64.copysign(x) as i32,
        _ => (LOG2_E * x + 0.5f64.copysign(x)) as i32,
    };
    let (major, minor) = (x - f64::from(k) * LN_2[0], f64::from(k) * LN_2[1]);
    let r = major - minor;
    let c = r - r * r * polynomial(r * r, &FIT);
    scalbn(1.0 - ((minor - r * c / (2.0 - c)) - major), k)
}

/// e^x / 2, which is finite for a little longer than e^x is.
fn half_exp(x: f64) -> f64 {
    if high(x) < LN_OF_MAX {
        return 0.5 * exp(x);
    }
    let root = exp(0.5 * x);
    0.5 * root * root
}

pub fn sinh(x: f64) -> f64 {
    let size = x.abs();
    let result = if size < power_of_two(-28) {
        size
    } else if size < ONE_SIDED {
        let grown = expm1(size);
        0.5 * if size < 1.0 { 2.0 * grown - grown * grown / (grown + 1.0) } else { grown + grown / (grown + 1.0) }
    } else {
        half_exp(size)
    };
    result.copysign(x)
}

pub fn cosh(x: f64) -> f64 {
    let size = x.abs();
    if high(size) <= HALF_LN_2 {
        let grown = expm1(size);
        1.0 + grown * grown / (2.0 * (1.0 + grown))
    } else if size < ONE_SIDED {
        let power = exp(size);
        0.5 * power + 0.5 / power
    } else {
        half_exp(size)
    }
}

pub fn tanh(x: f64) -> f64 {
    let size = x.abs();
    let result = if size >= ONE_SIDED {
        1.0
    } else if size >= 1.0 {
        1.0 - 2.0 / (expm1(2.0 * size) + 2.0)
    } else if size >= power_of_two(-55) {
        let shrunk = expm1(-2.0 * size);
        -shrunk / (shrunk + 2.0)
    } else {
        size
    };
    result.copysign(x)
}
