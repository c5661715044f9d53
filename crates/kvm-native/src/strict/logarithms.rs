//! Logarithms. Each writes its argument as 2^k (1 + f), with 1 + f between √½ and √2, and uses
//! ln(1 + f) = 2 artanh(s), where s = f / (2 + f).

use core::f64::consts::LOG10_E;

use super::{LN_2, high, polynomial};

/// A fit of (2 artanh(s) - 2s) / s³, in s².
const FIT: [u64; 7] = [
    0x3fe5_5555_5555_5593,
    0x3fd9_9999_9997_fa04,
    0x3fd2_4924_9422_9359,
    0x3fcc_71c5_1d8e_78af,
    0x3fc7_4664_96cb_03de,
    0x3fc3_9a09_d078_c69f,
    0x3fc2_f112_df3e_5244,
];

/// log10(2) in two parts, like [`LN_2`].
const LOG10_2: [f64; 2] = [f64::from_bits(0x3fd3_4413_509f_6000), f64::from_bits(0x3d59_fef3_11f1_2b36)];

/// A positive finite number as 2^`exponent` × `significand`, which is from 1 up to 2.
struct Parts {
    exponent: i32,
    significand: f64,
}

impl Parts {
    fn of(x: f64) -> Self {
        let (half, exponent) = libm::frexp(x);
        Self { exponent: exponent - 1, significand: 2.0 * half }
    }

    /// The first 20 bits after the point.
    fn fraction(&self) -> u32 {
        high(self.significand) & 0xf_ffff
    }

    /// k and f, given the fraction that counts as that of √2.
    fn around_one(&self, root_two: u32) -> (f64, f64) {
        if self.fraction() < root_two {
            (self.exponent.into(), self.significand - 1.0)
        } else {
            ((self.exponent + 1).into(), 0.5 * self.significand - 1.0)
        }
    }
}

/// The logarithm, in any base, of what is not both positive and finite.
fn special(x: f64) -> Option<f64> {
    match x {
        0.0 => Some(f64::NEG_INFINITY),
        ..0.0 => Some(f64::NAN),
        _ => (!x.is_finite()).then_some(x),
    }
}

pub fn log(x: f64) -> f64 {
    if let Some(result) = special(x) {
        return result;
    }
    let parts = Parts::of(x);
    let (k, f) = parts.around_one(0x6_a09c);
    let (s, minor) = (f / (2.0 + f), k * LN_2[1]);
    let (s2, s4) = (s * s, s * s * (s * s));
    let rest = s2 * polynomial(s4, &[FIT[0], FIT[2], FIT[4], FIT[6]]) + s4 * polynomial(s4, &[FIT[1], FIT[3], FIT[5]]);
    // How far the logarithm falls short of k LN_2[0] + f.
    let shortfall = match parts.fraction() {
        0 | 0xf_fffe.. => f * f * (0.5 - 1.0 / 3.0 * f) - minor,
        0x6_147a..=0x6_b851 => 0.5 * f * f - (s * (0.5 * f * f + rest) + minor),
        _ => s * (f - rest) - minor,
    };
    k * LN_2[0] - (shortfall - f)
}

pub fn log10(x: f64) -> f64 {
    if let Some(result) = special(x) {
        return result;
    }
    // The two terms get the same sign, so that nothing cancels.
    let Parts { exponent, significand } = Parts::of(x);
    let (k, rest) = if exponent < 0 { (exponent + 1, 0.5 * significand) } else { (exponent, significand) };
    f64::from(k) * LOG10_2[1] + LOG10_E * log(rest) + f64::from(k) * LOG10_2[0]
}

pub fn log1p(x: f64) -> f64 {
    let sum = 1.0 + x;
    if let Some(result) = special(sum) {
        return result;
    }
    if high(x) < 0x3e20_0000 {
        return x - x * x * 0.5;
    }
    // Between about √½ - 1 and √2 - 1, x is f already.
    if high(x) < if x > 0.0 { 0x3fda_827a } else { 0x3fd2_bec4 } {
        return x - shortfall_of_log1p(x, 0.0);
    }
    let is_huge = high(x) >= 0x4340_0000;
    let parts = Parts::of(if is_huge { x } else { sum });
    let lost_in_sum = if parts.exponent > 0 { 1.0 - (sum - x) } else { x - (sum - 1.0) };
    let (k, f) = parts.around_one(0x6_a09e);
    let minor = k * LN_2[1] + if is_huge { 0.0 } else { lost_in_sum / sum };
    let shortfall = match parts.fraction() {
        0 | 0xf_fffd.. => 0.5 * f * f * (1.0 - 2.0 / 3.0 * f) - minor,
        _ => shortfall_of_log1p(f, minor),
    };
    k * LN_2[0] - (shortfall - f)
}

/// f - ln(1 + f) - `minor`.
fn shortfall_of_log1p(f: f64, minor: f64) -> f64 {
    let (s, half_square) = (f / (2.0 + f), 0.5 * f * f);
    half_square - (s * (half_square + s * s * polynomial(s * s, &FIT)) + minor)
}
