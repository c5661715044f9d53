//! `Double.toString` and `Float.toString`, as specified since Java 19.

use super::{Sink, integer};

/// The length of the longest result, `-2.2250738585072014E-308`.
pub const LONGEST: usize = 24;

pub fn print_double(value: f64, out: &mut Sink<'_, u16>) {
    print(value, out, || {
        let shortest = Decimal::read(ryu::Buffer::new().format_finite(value.abs()));
        shortest.refined(value.abs().to_bits(), Decimal { digits: 49_406_564_584, exponent: -334 })
    });
}

pub fn print_float(value: f32, out: &mut Sink<'_, u16>) {
    print(value.into(), out, || {
        let shortest = Decimal::read(ryu::Buffer::new().format_finite(value.abs()));
        shortest.refined(value.abs().to_bits().into(), Decimal { digits: 14_012_984_643, exponent: -55 })
    });
}

fn print(value: f64, out: &mut Sink<'_, u16>, magnitude: impl FnOnce() -> Decimal) {
    if value < 0.0 || value.to_bits() == (-0f64).to_bits() {
        push_ascii(out, "-");
    }
    match value {
        _ if value.is_nan() => push_ascii(out, "NaN"),
        _ if value.is_infinite() => push_ascii(out, "Infinity"),
        0.0 => push_ascii(out, "0.0"),
        _ => magnitude().write(out),
    }
}

fn push_ascii(out: &mut Sink<'_, u16>, text: &str) {
    text.bytes().for_each(|byte| out.push(byte.into()));
}

/// `digits` times ten to the power of `exponent`. It is not zero.
#[derive(Clone, Copy)]
struct Decimal {
    digits: u64,
    exponent: i32,
}

impl Decimal {
    /// Reads ryu's notation: `123.0`, `0.00123` or `1.23e-7`.
    fn read(text: &str) -> Self {
        let (mut decimal, mut in_fraction) = (Self { digits: 0, exponent: 0 }, false);
        for (index, byte) in text.bytes().enumerate() {
            match byte {
                b'.' => in_fraction = true,
                b'e' => {
                    decimal.exponent += text.get(index + 1..).and_then(|rest| rest.parse().ok()).unwrap_or(0);
                    break;
                }
                _ => {
                    decimal.digits = decimal.digits * 10 + u64::from(byte - b'0');
                    decimal.exponent -= i32::from(in_fraction);
                }
            }
        }
        decimal.trimmed()
    }

    fn trimmed(mut self) -> Self {
        while self.digits.is_multiple_of(10) {
            self = Self { digits: self.digits / 10, exponent: self.exponent + 1 };
        }
        self
    }

    /// Java prints two digits even where one would do, and picks the closest two: `4.9E-324`, not `5.0E-324`. Only
    /// small multiples of the `least` positive number are coarse enough for that to matter.
    fn refined(self, multiple: u64, least: Self) -> Self {
        if self.digits >= 10 || multiple > 1000 {
            return self;
        }
        let exact = multiple * least.digits;
        let dropped = exact.ilog10() - 1;
        let unit = 10u64.pow(dropped);
        Self { digits: (exact + unit / 2) / unit, exponent: least.exponent + dropped as i32 }.trimmed()
    }

    fn write(self, out: &mut Sink<'_, u16>) {
        let buffer = &mut [0; 64];
        let digits = integer::unsigned(buffer, self.digits, 10);
        let magnitude = self.exponent + digits.len() as i32 - 1;
        let is_plain = (-3..7).contains(&magnitude);
        let whole_digits = if is_plain { magnitude + 1 } else { 1 };
        // There is at least one digit on each side of the point.
        for index in (whole_digits - 1).min(0)..(whole_digits + 1).max(digits.len() as i32) {
            if index == whole_digits {
                push_ascii(out, ".");
            }
            out.push(digits.get(index as usize).copied().unwrap_or(b'0'.into()));
        }
        if !is_plain {
            push_ascii(out, "E");
            out.extend(integer::decimal(buffer, magnitude.into()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{collect, utf16};

    #[test]
    fn doubles_print_as_they_are_written_here() {
        let all = "0.0 -0.0 NaN Infinity -Infinity 1.0 100.0 0.1 0.001 9.9E-4 0.00123 9999999.0 1.0E7 1.2345678E7 \
                   123.456 2.0E23 1.0E23 4.9E-324 9.9E-324 2.0E-323 4.9E-323 1.7976931348623157E308 \
                   -2.2250738585072014E-308 9.007199254740992E15";
        for text in all.split(' ') {
            assert_eq!(collect(|out| print_double(text.parse().unwrap(), out)), utf16(text), "{text}");
            assert!(text.len() <= LONGEST);
        }
    }

    #[test]
    fn floats_print_as_they_are_written_here() {
        for text in "-0.0 NaN 0.1 1.4E-45 2.8E-45 9.8E-45 3.4028235E38 1.1754944E-38 1.6777216E7 1.0E10".split(' ') {
            assert_eq!(collect(|out| print_float(text.parse().unwrap(), out)), utf16(text), "{text}");
        }
    }
}
