//! The functions of `StrictMath` for which `libm` does not give the bits that the specification demands.
//!
//! The specification fixes the results as those of the algorithms of fdlibm 5.3. So the coefficients, the bounds between
//! methods and the order of every operation matter here, and no expression may be simplified. Most bounds look only at
//! the [`high`] word of a number.

mod exponentials;
mod logarithms;
mod quadrants;
mod roots;
mod trigonometry;

pub use exponentials::{cosh, exp, sinh, tanh};
pub use logarithms::{log, log1p, log10};
pub use roots::{cbrt, hypot};
pub use trigonometry::{atan2, cos, sin, tan};

/// ln 2 in two parts. The first is short enough that its product with any exponent is exact.
const LN_2: [f64; 2] = [f64::from_bits(0x3fe6_2e42_fee0_0000), f64::from_bits(0x3dea_39ef_3579_3c76)];

/// The exponent and the first 20 bits of the fraction.
fn high(x: f64) -> u32 {
    (x.abs().to_bits() >> 32) as u32
}

fn from_high(word: u32) -> f64 {
    f64::from_bits(u64::from(word) << 32)
}

/// The first 21 bits of `x`. The product of two such numbers is exact.
fn head(x: f64) -> f64 {
    f64::from_bits(x.to_bits() & !0xffff_ffff)
}

/// For an exponent of a normal number.
const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// Horner's rule. The coefficients are given as bits, from the constant term up.
fn polynomial(x: f64, coefficients: &[u64]) -> f64 {
    coefficients.iter().rev().fold(0.0, |sum, &bits| f64::from_bits(bits) + x * sum)
}
