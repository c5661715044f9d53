//! Taking whole quarter turns out of an angle.

use core::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::{high, power_of_two};

/// π/2 in pieces of 33 bits, each with all that remains after it.
const QUARTER_TURN: [[u64; 2]; 3] = [
    [0x3ff9_21fb_5440_0000, 0x3dd0_b461_1a62_6331],
    [0x3dd0_b461_1a60_0000, 0x3ba3_198a_2e03_7073],
    [0x3ba3_198a_2e00_0000, 0x397b_839a_2520_49c1],
];

const DIGIT_BITS: i32 = 24;
const DIGIT_MASK: i64 = (1 << DIGIT_BITS) - 1;

/// The digits of 2/π after the point.
const QUARTERS_PER_RADIAN: [i32; 56] = [
    0xa2_f983, 0x6e_4e44, 0x15_29fc, 0x27_57d1, 0xf5_34dd, 0xc0_db62, 0x95_993c, 0x43_9041, 0xfe_5163, 0xab_debb,
    0xc5_61b7, 0x24_6e3a, 0x42_4dd2, 0xe0_0649, 0x2e_ea09, 0xd1_921c, 0xfe_1deb, 0x1c_b129, 0xa7_3ee8, 0x82_35f5,
    0x2e_bb44, 0x84_e99c, 0x70_26b4, 0x5f_7e41, 0x39_91d6, 0x39_8353, 0x39_f49c, 0x84_5f8b, 0xbd_f928, 0x3b_1ff8,
    0x97_ffde, 0x05_980f, 0xef_2f11, 0x8b_5a0a, 0x6d_1f6d, 0x36_7ecf, 0x27_cb09, 0xb7_4f46, 0x3f_669e, 0x5f_ea2d,
    0x75_27ba, 0xc7_ebe5, 0xf1_7b3d, 0x07_39f7, 0x8a_5292, 0xea_6bfb, 0x5f_b11f, 0x8d_5d08, 0x56_0330, 0x46_fc7b,
    0x6b_abf0, 0xcf_bc20, 0x9a_f436, 0x1d_a9e3, 0x91_615e, 0xe6_1b08,
];

/// The digits of π/2 × 2^23, which has one before the point.
const QUARTER_TURN_DIGITS: [i32; 5] = [0xc9_0fda, 0xa2_2168, 0xc2_34c4, 0xc6_628b, 0x80_dc1c];

/// The product of an angle and 2/π is extended until its fraction has more digits than this, after any zeros.
const SIGNIFICANT_DIGITS: usize = 4;

/// No `f64` is within 2^-62 of a multiple of π/2, so few digits can be zeros.
const MAX_DIGITS: usize = 14;

/// An angle of `quarters` × π/2 + `major` + `minor`, where `major` is within about π/4 of zero.
pub(super) struct Reduced {
    /// Right but for a multiple of 4.
    pub quarters: u32,
    pub major: f64,
    pub minor: f64,
}

impl Reduced {
    /// For a finite angle that is not negative.
    pub fn of(angle: f64) -> Self {
        match high(angle) {
            ..=0x3fe9_21fb => Self { quarters: 0, major: angle, minor: 0.0 },
            0x3ff9_21fb => {
                let [[first, _], [second, rest], _] = QUARTER_TURN.map(|pair| pair.map(f64::from_bits));
                Self::difference(1, angle - first - second, rest)
            }
            0x3fe9_21fc..0x4002_d97c => Self::by_subtraction(angle, 1),
            0x4002_d97c..=0x4139_21fb => Self::by_subtraction(angle, (angle * FRAC_2_PI + 0.5) as u32),
            _ => Self::by_multiplication(angle),
        }
    }

    fn difference(quarters: u32, from: f64, taken: f64) -> Self {
        let major = from - taken;
        Self { quarters, major, minor: from - major - taken }
    }

    /// Cody and Waite's method, which takes another piece of π/2 when many bits have cancelled.
    fn by_subtraction(angle: f64, quarters: u32) -> Self {
        let count = f64::from(quarters);
        let [first, second, third] = QUARTER_TURN.map(|pair| pair.map(|bits| count * f64::from_bits(bits)));
        let (mut left, mut rest) = (angle - first[0], first[1]);
        if quarters >= 32 || high(angle) == high(count * FRAC_PI_2) {
            for (bits_to_spare, [piece, after]) in [(16, second), (49, third)] {
                if high(angle) >> 20 <= (high(left - rest) >> 20) + bits_to_spare {
                    break;
                }
                let less = left - piece;
                (left, rest) = (less, after - (left - less - piece));
            }
        }
        Self::difference(quarters, left, rest)
    }

    /// Payne and Hanek's method, which multiplies by only those digits of 2/π that bear on the fraction.
    fn by_multiplication(angle: f64) -> Self {
        let mut length = SIGNIFICANT_DIGITS + 2;
        let product = loop {
            let product = Product::of(angle, length);
            let significant = product.digits[..length].iter().skip_while(|&&digit| digit == 0).count();
            if significant > SIGNIFICANT_DIGITS || length == MAX_DIGITS {
                break product;
            }
            length = MAX_DIGITS.min(length + SIGNIFICANT_DIGITS + 1 - significant);
        };
        let radians = |column: usize| {
            let pairs = QUARTER_TURN_DIGITS.iter().zip(product.digits[..=column].iter().rev());
            let sum = pairs.fold(0.0, |sum, (&factor, &digit)| sum + f64::from(factor) * digit as f64);
            sum * power_of_two(product.exponent(column) - (DIGIT_BITS - 1))
        };
        let major = (0..length).rev().fold(0.0, |sum, column| sum + radians(column));
        let minor = (0..length).fold(-major, |sum, column| sum + radians(column));
        let sign = if product.is_negative { -1.0 } else { 1.0 };
        Self { quarters: product.whole, major: sign * major, minor: sign * minor }
    }
}

/// An angle in quarter turns, as the nearest whole number and the digits of the distance from it.
struct Product {
    whole: u32,
    is_negative: bool,
    digits: [i64; MAX_DIGITS],
    first_exponent: i32,
}

impl Product {
    fn of(angle: f64, length: usize) -> Self {
        // The angle is three digits, of which the first has the weight 2^exponent.
        let exponent = (high(angle) >> 20) as i32 - 1023 - (DIGIT_BITS - 1);
        let bits = (angle.to_bits() & ((1 << 52) - 1) | 1 << 52) as i64;
        let factors = [bits >> 29, bits >> 5 & DIGIT_MASK, bits << 19 & DIGIT_MASK];
        // Earlier digits of 2/π add only multiples of 8.
        let skipped = (exponent - 3).max(0) / DIGIT_BITS;
        let first_exponent = exponent - skipped * DIGIT_BITS;
        let mut product = Self { whole: 0, is_negative: false, digits: [0; MAX_DIGITS], first_exponent };
        for column in (1..length).rev() {
            let others = QUARTERS_PER_RADIAN[..skipped as usize + column].iter().rev();
            let terms = factors.iter().zip(others).map(|(factor, &other)| factor * i64::from(other));
            let sum = product.digits[column] + terms.sum::<i64>();
            (product.digits[column - 1], product.digits[column]) = (sum >> DIGIT_BITS, sum & DIGIT_MASK);
        }
        product.round(length);
        product
    }

    fn exponent(&self, column: usize) -> i32 {
        self.first_exponent - column as i32 * DIGIT_BITS
    }

    fn round(&mut self, length: usize) {
        let halves = (0..3).fold(0i64, |sum, column| {
            let (digit, shift) = (self.digits[column], self.exponent(column) + 1);
            sum + if shift >= 0 { digit << shift } else { digit >> -shift }
        });
        (self.whole, self.is_negative) = (((halves + 1) >> 1) as u32, halves & 1 == 1);
        let mut borrow = 0;
        for column in (0..length).rev() {
            let digit = if self.is_negative { borrow - self.digits[column] } else { self.digits[column] };
            borrow = digit >> DIGIT_BITS;
            self.digits[column] = digit & ((1 << (-self.exponent(column)).clamp(0, DIGIT_BITS)) - 1);
        }
    }
}
