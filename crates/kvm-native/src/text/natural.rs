//! Just enough arithmetic on large numbers to read a decimal literal exactly.

/// Room for 769 digits, and for the 2,630 bits that leave 64 after a division by the greatest power of five.
const LIMBS: usize = 172;

/// A number that is not negative. Its limbs have 16 bits, so that a 32-bit processor divides them in one instruction.
pub struct Natural {
    /// The least first.
    limbs: [u16; LIMBS],
    /// How many are in use. The last of those is not zero.
    len: usize,
}

impl Default for Natural {
    fn default() -> Self {
        Self { limbs: [0; LIMBS], len: 0 }
    }
}

impl Natural {
    pub fn multiply_add(&mut self, factor: u32, mut carry: u32) {
        for limb in &mut self.limbs[..self.len] {
            let sum = u32::from(*limb) * factor + carry;
            (*limb, carry) = (sum as u16, sum >> 16);
        }
        if carry != 0 {
            self.limbs[self.len] = carry as u16;
            self.len += 1;
        }
    }

    /// Divides by five, and tells whether that left a remainder.
    fn take_fifth(&mut self) -> bool {
        let mut remainder = 0;
        for limb in self.limbs[..self.len].iter_mut().rev() {
            let dividend = remainder << 16 | u32::from(*limb);
            (*limb, remainder) = ((dividend / 5) as u16, dividend % 5);
        }
        self.len -= usize::from(self.limbs[self.len - 1] == 0);
        remainder != 0
    }

    /// The first 64 bits of this number times ten to the power of `exponent`, and the power of two that the last stands
    /// for. That bit is set if any later one is.
    pub fn leading_bits(&mut self, exponent: i64) -> (u64, i64) {
        if self.len == 0 {
            return (0, 0);
        }
        (0..exponent).for_each(|_| self.multiply_add(5, 0));
        let (fifths, mut unit) = (exponent.min(0).unsigned_abs() as usize, exponent);
        // Each division by five takes 0.1452 of a limb.
        while self.len < 6 + fifths * 146 / 1000 {
            self.multiply_add(1 << 16, 0);
            unit -= 16;
        }
        let is_inexact = (0..fifths).fold(false, |is_inexact, _| self.take_fifth() | is_inexact);
        while self.limbs[self.len - 1] < 1 << 15 {
            self.multiply_add(2, 0);
            unit -= 1;
        }
        let (later, first) = self.limbs[..self.len].split_at(self.len - 4);
        let bits = first.iter().rev().fold(0, |bits, &limb| bits << 16 | u64::from(limb));
        (bits | u64::from(is_inexact || later.iter().any(|&limb| limb != 0)), unit + 16 * later.len() as i64)
    }
}
