//! `Math` and `StrictMath`, in software on every port so that they all agree.
//!
//! Where `libm` gives the bits that `StrictMath` demands, that class calls `Math`.

use kvm_interp::native;
use kvm_interp::native::Native;

use crate::strict;

pub const NATIVES: &[Native] = &[
    native!("java/lang/Math.sin(D)D", libm::sin),
    native!("java/lang/Math.cos(D)D", libm::cos),
    native!("java/lang/Math.tan(D)D", libm::tan),
    native!("java/lang/Math.asin(D)D", libm::asin),
    native!("java/lang/Math.acos(D)D", libm::acos),
    native!("java/lang/Math.atan(D)D", libm::atan),
    native!("java/lang/Math.sinh(D)D", strict::sinh),
    native!("java/lang/Math.cosh(D)D", strict::cosh),
    native!("java/lang/Math.tanh(D)D", strict::tanh),
    native!("java/lang/Math.exp(D)D", libm::exp),
    native!("java/lang/Math.expm1(D)D", libm::expm1),
    native!("java/lang/Math.log(D)D", libm::log),
    native!("java/lang/Math.log10(D)D", libm::log10),
    native!("java/lang/Math.log1p(D)D", strict::log1p),
    native!("java/lang/Math.sqrt(D)D", libm::sqrt),
    native!("java/lang/Math.cbrt(D)D", libm::cbrt),
    native!("java/lang/Math.ceil(D)D", libm::ceil),
    native!("java/lang/Math.floor(D)D", libm::floor),
    native!("java/lang/Math.rint(D)D", libm::rint),
    native!("java/lang/Math.atan2(DD)D", strict::atan2),
    native!("java/lang/Math.hypot(DD)D", strict::hypot),
    native!("java/lang/Math.pow(DD)D", pow),
    native!("java/lang/Math.IEEEremainder(DD)D", libm::remainder),
    native!("java/lang/Math.fma(DDD)D", libm::fma),
    native!("java/lang/Math.fma(FFF)F", libm::fmaf),
    native!("java/lang/Math.scalb(DI)D", libm::scalbn),
    native!("java/lang/Math.multiplyHigh(JJ)J", |x: i64, y: i64| ((i128::from(x) * i128::from(y)) >> 64) as i64),
    native!("java/lang/StrictMath.sin(D)D", strict::sin),
    native!("java/lang/StrictMath.cos(D)D", strict::cos),
    native!("java/lang/StrictMath.tan(D)D", strict::tan),
    native!("java/lang/StrictMath.exp(D)D", strict::exp),
    native!("java/lang/StrictMath.log(D)D", strict::log),
    native!("java/lang/StrictMath.log10(D)D", strict::log10),
    native!("java/lang/StrictMath.cbrt(D)D", strict::cbrt),
];

/// C gives 1 for these powers of 1 and -1.
fn pow(base: f64, exponent: f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { libm::pow(base, exponent) }
}
