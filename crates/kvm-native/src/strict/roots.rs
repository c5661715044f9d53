//! The cube root and the hypotenuse.

use libm::sqrt;

use super::{from_high, head, high, power_of_two};

/// A guess from the bits, a rational step to 23 bits, and a step of Halley's method.
pub fn cbrt(x: f64) -> f64 {
    /// Restores the bias of an exponent that was divided by 3, less a little to centre the error.
    const BIAS: u32 = 715_094_163;
    if x == 0.0 || !x.is_finite() {
        return x;
    }
    let size = x.abs();
    let guess = if size.is_normal() {
        from_high(high(size) / 3 + BIAS)
    } else {
        let scaled = size * power_of_two(54);
        let word = high(scaled) / 3 + BIAS - (18 << 20);
        f64::from_bits(from_high(word).to_bits() | scaled.to_bits() & 0xffff_ffff)
    };
    let s = 19.0 / 35.0 + guess * guess / size * guess;
    let better = guess * (5.0 / 14.0 + 45.0 / 28.0 / (s + 99.0 / 70.0 - 864.0 / 1225.0 / s));
    // Short, so that its square is exact, and above the root.
    let above = from_high(high(better) + 1);
    let below = size / (above * above);
    (above + above * ((below - above) / (above + above + below))).copysign(x)
}

pub fn hypot(x: f64, y: f64) -> f64 {
    if x.is_infinite() || y.is_infinite() {
        return f64::INFINITY;
    }
    let (long, short) = if y.abs() > x.abs() { (y.abs(), x.abs()) } else { (x.abs(), y.abs()) };
    if x.is_nan() || y.is_nan() || short == 0.0 || high(long) - high(short) > 60 << 20 {
        return long + short;
    }
    let shift = if high(long) > high(power_of_two(500)) {
        -600
    } else if !short.is_normal() {
        1022
    } else if short < power_of_two(-500) {
        600
    } else {
        0
    };
    // With a subnormal side, fdlibm's split comes to nothing.
    let split = if short.is_normal() { head } else { |_| 0.0 };
    sqrt(sum_of_squares(long * power_of_two(shift), short * power_of_two(shift), split)) * power_of_two(-shift)
}

/// Splits the factors of the largest product, so that most of it is exact.
fn sum_of_squares(long: f64, short: f64, split: fn(f64) -> f64) -> f64 {
    let gap = long - short;
    if gap > short {
        let top = split(long);
        top * top + (short * short + (long - top) * (long + top))
    } else {
        let (twice, top, short_top) = (2.0 * long, split(2.0 * long), split(short));
        top * short_top + (gap * gap + (top * (short - short_top) + (twice - top) * short))
    }
}
