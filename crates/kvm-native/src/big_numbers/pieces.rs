//! The pieces of work that `num-bigint` does.

use alloc::vec::Vec;

use kvm_interp::native::{Context, Local, Stop};
use num_bigint::BigUint;
use num_integer::Integer;

use crate::ranges::within;

/// The most work in one call. A step is the multiplying of one word by another.
const MOST_STEPS: u64 = 1 << 22;
const STEPS_PER_FUEL: u64 = 16;
/// What it costs to copy a word in and out.
const STEPS_PER_WORD: u64 = 32;
/// Generous for the copies, scratch space and tables of powers that any operation makes.
const BYTES_PER_WORD: usize = 160;

type Answer = Result<Option<Local>, Stop>;

/// Charges for work on so many words, unless it is too much.
fn accept(cx: &mut Context<'_>, words: u64, steps: u64) -> Result<bool, Stop> {
    let steps = steps.saturating_add(words.saturating_mul(STEPS_PER_WORD));
    if steps > MOST_STEPS {
        return Ok(false);
    }
    cx.charge((steps / STEPS_PER_FUEL) as usize);
    cx.require_memory(words as usize * BYTES_PER_WORD)?;
    Ok(true)
}

/// The numbers, unless the `steps` that their lengths call for are too many.
fn operands<const N: usize>(
    cx: &mut Context<'_>,
    arrays: [Local; N],
    steps: impl FnOnce([u64; N]) -> u64,
) -> Result<Option<[BigUint; N]>, Stop> {
    let lengths = cx.elements_of::<i32, N>(arrays)?.map(|words| words.len() as u64);
    let words = lengths.iter().sum();
    // The first test keeps `steps` from overflowing.
    if words > MOST_STEPS / STEPS_PER_WORD || !accept(cx, words, steps(lengths))? {
        return Ok(None);
    }
    Ok(Some(cx.elements_of::<i32, N>(arrays)?.map(|words| BigUint::from_slice(bytemuck::cast_slice(words)))))
}

fn store(number: &BigUint, words: &mut [i32]) {
    words.iter_mut().zip(number.iter_u32_digits()).for_each(|(word, digit)| *word = digit as i32);
}

fn answer(cx: &mut Context<'_>, number: Option<BigUint>) -> Answer {
    let Some(number) = number else { return Ok(None) };
    let array = cx.new_array_of::<i32>(number.iter_u32_digits().len())?;
    store(&number, cx.elements_mut(array)?);
    Ok(Some(array))
}

pub(super) fn add(cx: &mut Context<'_>, a: Local, b: Local) -> Answer {
    let sum = operands(cx, [a, b], |_| 0)?.map(|[a, b]| a + b);
    answer(cx, sum)
}

pub(super) fn subtract(cx: &mut Context<'_>, a: Local, b: Local) -> Answer {
    let difference = operands(cx, [a, b], |_| 0)?.filter(|[a, b]| a >= b).map(|[a, b]| a - b);
    answer(cx, difference)
}

/// To the left, or to the right if the distance is negative.
pub(super) fn shift(cx: &mut Context<'_>, a: Local, distance: i32) -> Answer {
    if !accept(cx, distance.max(0) as u64 / 32, 0)? {
        return Ok(None);
    }
    let bits = distance.unsigned_abs();
    let shifted = operands(cx, [a], |_| 0)?.map(|[a]| if distance < 0 { a >> bits } else { a << bits });
    answer(cx, shifted)
}

pub(super) fn multiply(cx: &mut Context<'_>, a: Local, b: Local) -> Answer {
    let product = operands(cx, [a, b], |[a, b]| a * b)?.map(|[a, b]| a * b);
    answer(cx, product)
}

/// Gives the quotient. The remainder goes in `rest`, which is as long as the divisor and all zeros.
pub(super) fn divide(cx: &mut Context<'_>, a: Local, b: Local, rest: Local) -> Answer {
    let operands = operands(cx, [a, b], |[a, b]| (a.saturating_sub(b) + 1) * (b + 8))?;
    let Some([a, b]) = operands.filter(|[_, b]| b.bits() != 0) else { return Ok(None) };
    let (quotient, remainder) = a.div_rem(&b);
    store(&remainder, cx.elements_mut(rest)?);
    answer(cx, Some(quotient))
}

pub(super) fn gcd(cx: &mut Context<'_>, a: Local, b: Local) -> Answer {
    let divisor = operands(cx, [a, b], |[a, b]| 128 * a.max(b) * (a.max(b) + 16))?.map(|[a, b]| a.gcd(&b));
    answer(cx, divisor)
}

/// Also gives null if there is no inverse.
pub(super) fn mod_inverse(cx: &mut Context<'_>, a: Local, modulus: Local) -> Answer {
    let operands = operands(cx, [a, modulus], |[a, modulus]| 512 * a.max(modulus) * (modulus + 64))?;
    answer(cx, operands.filter(|[_, modulus]| modulus.bits() != 0).and_then(|[a, modulus]| a.modinv(&modulus)))
}

pub(super) fn mod_pow(cx: &mut Context<'_>, base: Local, exponent: Local, modulus: Local) -> Answer {
    let steps = |[base, exponent, modulus]: [u64; 3]| base * modulus + 64 * (exponent + 1) * (modulus + 8).pow(2);
    let operands = operands(cx, [base, exponent, modulus], steps)?.filter(|[_, _, modulus]| modulus.bits() != 0);
    answer(cx, operands.map(|[base, exponent, modulus]| base.modpow(&exponent, &modulus)))
}

pub(super) fn print(cx: &mut Context<'_>, a: Local, radix: i32) -> Answer {
    let steps = |[a]: [u64; 1]| a * if radix.count_ones() == 1 { 512 } else { 4 * a + 512 };
    let Some([a]) = operands(cx, [a], steps)?.filter(|_| (2..=36).contains(&radix)) else { return Ok(None) };
    cx.new_string(&a.to_str_radix(radix as u32)).map(Some)
}

/// Also gives null unless each character is an ASCII digit in that radix.
pub(super) fn parse(cx: &mut Context<'_>, text: Local, start: i32, count: i32, radix: i32) -> Answer {
    let Some(range) = within(start, count, cx.characters(text)?.len()) else { return Ok(None) };
    let words = range.len() as u64 / 6 + 1;
    if !(2..=36).contains(&radix) || !accept(cx, words, words * (words / 2 + 64))? {
        return Ok(None);
    }
    let value = |&unit: &u16| Some(char::from_u32(unit.into())?.to_digit(radix as u32)? as u8);
    let digits: Option<Vec<u8>> = cx.characters(text)?[range].iter().map(value).collect();
    answer(cx, digits.and_then(|digits| BigUint::from_radix_be(&digits, radix as u32)))
}
