//! Integers as text.

/// Room for 64 binary digits, or a sign and any decimal number.
pub type Buffer = [u16; 64];

/// The digits of `number` in `radix`, which is from 2 to 36. They end where the buffer ends.
#[inline]
pub fn unsigned(buffer: &mut Buffer, mut number: u64, radix: u32) -> &[u16] {
    let mut start = buffer.len();
    loop {
        // A 32-bit core divides 64-bit numbers in software.
        let (rest, digit) = match u32::try_from(number) {
            Ok(small) => (u64::from(small / radix), (small % radix) as u8),
            Err(_) => (number / u64::from(radix), (number % u64::from(radix)) as u8),
        };
        start -= 1;
        buffer[start] = u16::from(if digit < 10 { b'0' + digit } else { b'a' - 10 + digit });
        if rest == 0 {
            return &buffer[start..];
        }
        number = rest;
    }
}

/// `number` in decimal.
pub fn decimal(buffer: &mut Buffer, number: i64) -> &[u16] {
    let sign = buffer.len() - unsigned(buffer, number.unsigned_abs(), 10).len() - 1;
    buffer[sign] = b'-'.into();
    &buffer[sign + usize::from(number >= 0)..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::utf16;

    #[test]
    fn extremes_fit() {
        let buffer = &mut [0; 64];
        assert_eq!(decimal(buffer, i64::MIN), utf16("-9223372036854775808"));
        assert_eq!(decimal(buffer, 0), utf16("0"));
        assert_eq!(unsigned(buffer, u64::MAX, 2), utf16(&"1".repeat(64)));
        assert_eq!(unsigned(buffer, u64::MAX, 36), utf16("3w5e11264sgsf"));
    }
}
