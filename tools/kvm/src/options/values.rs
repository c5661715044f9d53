//! The numbers in options.

use std::str::FromStr;

use anyhow::{Context, Result};

/// A decimal or hexadecimal number, with `k`, `m`, `g` or `t` for a power of 1024.
pub fn quantity(option: &str, text: &str) -> Result<u64> {
    let (radix, number) = text.strip_prefix("0x").or(text.strip_prefix("0X")).map_or((10, text), |rest| (16, rest));
    let (digits, unit) = number.split_at(number.find(|c: char| !c.is_digit(radix)).unwrap_or(number.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|it| it.eq_ignore_ascii_case(unit));
    let count = u64::from_str_radix(digits, radix).ok();
    count
        .zip(power)
        .and_then(|(count, power)| count.checked_mul(1 << (10 * power)))
        .with_context(|| bad_size(option, text))
}

/// A number of bytes. It is only a limit, so one beyond the address space is as good as the largest.
pub fn size(option: &str, text: &str) -> Result<usize> {
    size_or_default(option, text, 1)?.with_context(|| bad_size(option, text))
}

/// The same in `unit`s, where 0 asks for the default.
pub fn size_or_default(option: &str, text: &str, unit: u64) -> Result<Option<usize>> {
    let bytes = quantity(option, text)?.saturating_mul(unit);
    Ok((bytes > 0).then(|| usize::try_from(bytes).unwrap_or(usize::MAX)))
}

fn bad_size(option: &str, text: &str) -> String {
    format!("bad size in {option}{text}; write it as 65536, 64k, 16m or 1g")
}

/// `T` is one of the integer types that have no zero.
pub fn count<T: FromStr>(option: &str, text: &str) -> Result<T> {
    text.parse().ok().with_context(|| format!("bad number in {option}{text}; write a whole number from 1 up"))
}

pub fn percentage(option: &str, text: &str) -> Result<f64> {
    let percent = text.parse().ok().filter(|percent| (0.0..=100.0).contains(percent));
    percent.with_context(|| format!("bad percentage in {option}{text}; write a number from 0 to 100"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_a_unit_in_either_case() {
        let sizes = ["65536", "016k", "16K", "3m", "0x3M", "1g", "2G"].map(|text| size("", text).unwrap());
        assert_eq!(sizes, [65536, 16 << 10, 16 << 10, 3 << 20, 3 << 20, 1 << 30, 2 << 30]);
        for text in ["", "k", "0", "0m", "-1", "+1", "1.5g", "16mb", "16 m", "1é", "99999999999999999999", "16777216t"]
        {
            assert!(size("", text).is_err(), "{text}");
        }
    }
}
