//! `Double.parseDouble` and `Float.parseFloat`.

use core::ops::Neg;
use core::str::FromStr;

use super::natural::Natural;
use super::{Sink, integer};

/// The most decimal digits that a number halfway between two doubles can have.
const DIGITS: usize = 768;

/// Why a text is not a number. Java words each in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Malformed {
    Empty,
    MultiplePoints,
    Other,
}

/// An IEEE 754 binary format.
pub trait Format: FromStr + Neg<Output = Self> {
    const FRACTION_BITS: i64;
    const MAX_EXPONENT: i64;
    const INFINITY_BITS: u64 = (2 * Self::MAX_EXPONENT as u64 + 1) << Self::FRACTION_BITS;

    fn with_bits(bits: u64) -> Self;
}

impl Format for f64 {
    const FRACTION_BITS: i64 = 52;
    const MAX_EXPONENT: i64 = 1023;

    fn with_bits(bits: u64) -> Self {
        Self::from_bits(bits)
    }
}

impl Format for f32 {
    const FRACTION_BITS: i64 = 23;
    const MAX_EXPONENT: i64 = 127;

    fn with_bits(bits: u64) -> Self {
        Self::from_bits(bits as u32)
    }
}

/// As `String.trim`.
fn trim(text: &[u16]) -> &[u16] {
    let start = text.iter().take_while(|&&unit| unit <= 0x20).count();
    let trailing = text[start..].iter().rev().take_while(|&&unit| unit <= 0x20).count();
    &text[start..text.len() - trailing]
}

pub fn parse<F: Format>(text: &[u16]) -> Result<F, Malformed> {
    let mut scanner = Scanner(trim(text));
    if scanner.0.is_empty() {
        return Err(Malformed::Empty);
    }
    let is_negative = scanner.minus();
    let magnitude = if scanner.is("NaN") {
        return Ok(F::with_bits(F::INFINITY_BITS | 1 << (F::FRACTION_BITS - 1)));
    } else if scanner.is("Infinity") {
        F::with_bits(F::INFINITY_BITS)
    } else {
        let literal = scanner.literal()?;
        match literal.radix {
            16 => literal.hexadecimal(),
            // The standard library's parser takes 17 KB of flash.
            _ if cfg!(feature = "small") => literal.decimal_without_tables(),
            _ => literal.decimal()?,
        }
    };
    Ok(if is_negative { -magnitude } else { magnitude })
}

struct Scanner<'a>(&'a [u16]);

impl<'a> Scanner<'a> {
    fn is(&self, word: &str) -> bool {
        self.0.iter().copied().eq(word.bytes().map(u16::from))
    }

    fn skip(&mut self, any_of: &[u8]) -> bool {
        let found = self.0.first().is_some_and(|&unit| any_of.iter().any(|&byte| unit == byte.into()));
        self.0 = &self.0[usize::from(found)..];
        found
    }

    fn minus(&mut self) -> bool {
        !self.skip(b"+") && self.skip(b"-")
    }

    fn digits(&mut self, radix: u32) -> &'a [u16] {
        let count = self.0.iter().take_while(|&&unit| digit(unit, radix).is_some()).count();
        let digits;
        (digits, self.0) = self.0.split_at(count);
        digits
    }

    fn exponent(&mut self) -> Result<i64, Malformed> {
        // No string has enough digits to make up for an exponent this large.
        const HUGE: i64 = 1 << 40;
        let (is_negative, digits) = (self.minus(), self.digits(10));
        let values = digits.iter().map(|&unit| i64::from(unit) - i64::from(b'0'));
        let size = values.reduce(|size, digit| (size * 10 + digit).min(HUGE)).ok_or(Malformed::Other)?;
        Ok(if is_negative { -size } else { size })
    }

    fn literal(mut self) -> Result<Literal<'a>, Malformed> {
        let mut after_prefix = Self(self.0);
        let is_hex = after_prefix.skip(b"0") && after_prefix.skip(b"xX");
        if is_hex {
            self = after_prefix;
        }
        let radix = if is_hex { 16 } else { 10 };
        let whole = self.digits(radix);
        let fraction = if self.skip(b".") { self.digits(radix) } else { &[] };
        if self.skip(b".") {
            return Err(Malformed::MultiplePoints);
        }
        let has_exponent = self.skip(if is_hex { b"pP" } else { b"eE" });
        let exponent = if has_exponent { self.exponent()? } else { 0 };
        self.skip(b"fFdD");
        let is_complete = whole.len() + fraction.len() > 0 && (has_exponent || !is_hex) && self.0.is_empty();
        is_complete.then_some(Literal { radix, whole, fraction, exponent }).ok_or(Malformed::Other)
    }
}

fn digit(unit: u16, radix: u32) -> Option<u8> {
    Some(char::from_u32(unit.into())?.to_digit(radix)? as u8)
}

struct Literal<'a> {
    radix: u32,
    whole: &'a [u16],
    fraction: &'a [u16],
    exponent: i64,
}

impl Literal<'_> {
    /// Gives `keep` up to `limit` significant digits, then a 1 if any of the rest is not zero, which rounds as they
    /// would. Returns the power of the radix that the last of these stands for.
    fn significant_digits(&self, limit: usize, keep: &mut dyn FnMut(u8)) -> i64 {
        let all = self.whole.iter().chain(self.fraction).filter_map(|&unit| digit(unit, self.radix));
        let mut digits = all.skip_while(|&digit| digit == 0);
        digits.by_ref().take(limit).for_each(&mut *keep);
        let (dropped, sticky) = digits.fold((0, 0), |(count, sticky), digit| (count + 1, sticky | digit));
        keep(sticky.min(1));
        dropped - 1 - self.fraction.len() as i64
    }

    fn decimal<F: Format>(&self) -> Result<F, Malformed> {
        let mut buffer = [0; DIGITS + 8];
        let mut text = Sink::new(&mut buffer);
        let exponent = self.exponent + self.significant_digits(DIGITS, &mut |digit| text.push(b'0' + digit));
        text.push(b'e');
        integer::decimal(&mut [0; 64], exponent.clamp(-9999, 9999)).iter().for_each(|&unit| text.push(unit as u8));
        let len = text.len();
        str::from_utf8(&buffer[..len]).ok().and_then(|text| text.parse().ok()).ok_or(Malformed::Other)
    }

    fn decimal_without_tables<F: Format>(&self) -> F {
        let (mut number, mut count) = (Natural::default(), 0);
        let exponent = self.significant_digits(DIGITS, &mut |digit| {
            number.multiply_add(10, digit.into());
            count += 1;
        });
        // Any number is infinite or zero beyond these.
        let (bits, unit) = number.leading_bits((self.exponent + exponent).clamp(-330 - count, 330 - count));
        round(bits, unit)
    }

    fn hexadecimal<F: Format>(&self) -> F {
        let mut digits = 0u64;
        let unit =
            self.exponent + 4 * self.significant_digits(15, &mut |digit| digits = digits << 4 | u64::from(digit));
        round(digits, unit)
    }
}

/// The nearest number to `digits` times two to the power of `unit`.
fn round<F: Format>(digits: u64, unit: i64) -> F {
    let Some(top_bit) = digits.checked_ilog2() else { return F::with_bits(0) };
    let leading = unit + i64::from(top_bit);
    if leading > F::MAX_EXPONENT {
        return F::with_bits(F::INFINITY_BITS);
    }
    let exponent = leading.max(1 - F::MAX_EXPONENT);
    let dropped = (63 - F::FRACTION_BITS + exponent - leading).min(65) as u32;
    let aligned = u128::from(digits << digits.leading_zeros());
    let half_to_even = (1 << (dropped - 1)) - 1 + (aligned >> dropped & 1);
    let significand = ((aligned + half_to_even) >> dropped) as u64;
    // The leading bit, and a carry out of it, add to the exponent field.
    F::with_bits((((exponent + F::MAX_EXPONENT - 1) as u64) << F::FRACTION_BITS) + significand)
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;
    use crate::text::utf16;

    fn double(text: &str) -> Result<f64, Malformed> {
        parse(&utf16(text))
    }

    #[test]
    fn javas_grammar_is_accepted() {
        for (text, value) in [(" +1.5e1f\n", 15.0), (".5", 0.5), ("5.D", 5.0), ("0", 0.0), ("0x.8P1d", 1.0)] {
            assert_eq!(double(text), Ok(value), "{text}");
        }
        assert_eq!(double("-Infinity"), Ok(f64::NEG_INFINITY));
        assert_eq!(double("-NaN").map(f64::to_bits), Ok(0x7FF8 << 48));
        assert_eq!(double("-0e99999999999999999999999").map(f64::to_bits), Ok(1 << 63));
    }

    #[test]
    fn nothing_else_is() {
        for text in ["-", ".", "e1", "1e", "1e+", "inf", "nan", "NaNd", "0x1", "0xp1", "1_0", "1ff", "+-1", "\u{661}"] {
            assert_eq!(double(text), Err(Malformed::Other), "{text}");
        }
        assert_eq!(double(" \t"), Err(Malformed::Empty));
        assert_eq!(double("1.2.3"), Err(Malformed::MultiplePoints));
    }

    #[test]
    fn hexadecimal_rounds_half_to_even() {
        for (text, bits) in [
            ("0x1p-1074", 1),
            ("0x1p-1075", 0),
            ("0x1.00000000000000000001p-1075", 1),
            ("0x3p-1075", 2),
            ("0x1p-99999", 0),
            ("0x0.fffffffffffff8p-1022", 1 << 52),
            ("0x1.00000000000008p0", 1f64.to_bits()),
            ("0x1.00000000000008000001p0", 1f64.to_bits() + 1),
            ("0x1.fffffffffffff7p1023", f64::MAX.to_bits()),
            ("0x1.fffffffffffff8p1023", f64::INFINITY.to_bits()),
        ] {
            assert_eq!(double(text).map(f64::to_bits), Ok(bits), "{text}");
        }
        assert_eq!(parse(&utf16("0x1.fffffep127")), Ok(f32::MAX));
    }

    #[test]
    fn both_ways_to_convert_decimals_agree() {
        let mut texts = ["0", "0e9999", "1e9999", "1e-9999", "2.4703282292062327e-324", "2.4703282292062328e-324"]
            .into_iter()
            .chain(["1.7976931348623158e308", "1.7976931348623159e308", "9007199254740993", "16777217", "7.1e-46"])
            .map(alloc::string::String::from)
            .collect::<alloc::vec::Vec<_>>();
        let mut bits = 1u64;
        for _ in 0..2000 {
            bits = bits.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let (double, float) =
                (f64::from_bits((bits >> 1) % (0x7FF << 52)), f32::from_bits((bits >> 35) as u32 * 3));
            let halfway = (f64::from(float) + f64::from(float.next_up())) / 2.0;
            texts.extend([format!("{double:e}"), format!("{double:.900e}"), format!("{halfway:.200e}")]);
            texts.push(format!("{halfway:.200e}").replace('e', "1e"));
        }
        for text in texts {
            let units = utf16(&text);
            let literal = Scanner(&units).literal().unwrap();
            assert_eq!(Ok(literal.decimal_without_tables::<f64>()), literal.decimal(), "{text}");
            assert_eq!(Ok(literal.decimal_without_tables::<f32>()), literal.decimal(), "{text}");
        }
    }

    #[test]
    fn the_last_of_very_many_digits_counts() {
        let zeros = "0".repeat(100_000);
        assert_eq!(double(&format!("0.{zeros}1e100001")), Ok(1.0));
        assert_eq!(double(&format!("9007199254740993.{zeros}")), Ok(9007199254740992.0));
        assert_eq!(double(&format!("9007199254740993.{zeros}1")), Ok(9007199254740994.0));
    }
}
