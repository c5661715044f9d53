//! Numbers as text and as bits.

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};

use crate::ranges::within;
use crate::text::float_parse::{self, Format, Malformed};
use crate::text::{Sink, float_print, integer};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Chars.decimal(J)Ljava/lang/String;", decimal),
    native!("java/lang/Chars.putDecimal([CIJ)I", put_decimal),
    native!("java/lang/IntegerText.unsigned(JI)Ljava/lang/String;", unsigned),
    native!("java/lang/Double.toString(D)Ljava/lang/String;", |cx: &mut Context<'_>, value: f64| {
        print(cx, &|out| float_print::print_double(value, out))
    }),
    native!("java/lang/Float.toString(F)Ljava/lang/String;", |cx: &mut Context<'_>, value: f32| {
        print(cx, &|out| float_print::print_float(value, out))
    }),
    native!("java/lang/Double.parseShort(Ljava/lang/String;)D", parse::<f64>),
    native!("java/lang/Float.parseShort(Ljava/lang/String;)F", parse::<f32>),
    native!("java/lang/Double.doubleToRawLongBits(D)J", |value: f64| value.to_bits() as i64),
    native!("java/lang/Double.longBitsToDouble(J)D", |bits: i64| f64::from_bits(bits as u64)),
    native!("java/lang/Float.floatToRawIntBits(F)I", |value: f32| value.to_bits() as i32),
    native!("java/lang/Float.intBitsToFloat(I)F", |bits: i32| f32::from_bits(bits as u32)),
    native!("java/lang/Integer.bitCount(I)I", |value: i32| value.count_ones() as i32),
    native!("java/lang/Integer.numberOfLeadingZeros(I)I", |value: i32| value.leading_zeros() as i32),
    native!("java/lang/Integer.numberOfTrailingZeros(I)I", |value: i32| value.trailing_zeros() as i32),
    native!("java/lang/Integer.reverse(I)I", i32::reverse_bits),
    native!("java/lang/Integer.reverseBytes(I)I", i32::swap_bytes),
    native!("java/lang/Long.bitCount(J)I", |value: i64| value.count_ones() as i32),
    native!("java/lang/Long.numberOfLeadingZeros(J)I", |value: i64| value.leading_zeros() as i32),
    native!("java/lang/Long.numberOfTrailingZeros(J)I", |value: i64| value.trailing_zeros() as i32),
    native!("java/lang/Long.reverse(J)J", i64::reverse_bits),
    native!("java/lang/Long.reverseBytes(J)J", i64::swap_bytes),
    native!("java/lang/Long.divideUnsigned(JJ)J", divide_unsigned),
];

#[inline]
fn string_of(cx: &mut Context<'_>, units: &[u16]) -> Result<Local, Stop> {
    cx.new_string_with(units.len(), |room| room.copy_from_slice(units))
}

fn decimal(cx: &mut Context<'_>, number: i64) -> Result<Local, Stop> {
    string_of(cx, integer::decimal(&mut [0; _], number))
}

fn put_decimal(cx: &mut Context<'_>, chars: Local, start: i32, number: i64) -> Result<i32, Stop> {
    let buffer = &mut [0; _];
    let (digits, room) = (integer::decimal(buffer, number), cx.elements_mut::<u16>(chars)?);
    if let Some(range) = within(start, digits.len() as i32, room.len()) {
        room[range].copy_from_slice(digits);
    }
    Ok(start.saturating_add(digits.len() as i32))
}

fn unsigned(cx: &mut Context<'_>, number: i64, radix: i32) -> Result<Local, Stop> {
    let radix = if (2..=36).contains(&radix) { radix as u32 } else { 10 };
    string_of(cx, integer::unsigned(&mut [0; _], number as u64, radix))
}

fn print(cx: &mut Context<'_>, write: &dyn Fn(&mut Sink<'_, u16>)) -> Result<Local, Stop> {
    let mut buffer = [0; float_print::LONGEST];
    let mut out = Sink::new(&mut buffer);
    write(&mut out);
    let length = out.len();
    string_of(cx, &buffer[..length])
}

fn parse<F: Format>(cx: &mut Context<'_>, text: Local) -> Result<F, Stop> {
    const REFUSAL: &str = "java/lang/NumberFormatException";
    let units = cx.characters(text)?;
    let (parsed, length) = (float_parse::parse(units), units.len());
    cx.charge(length);
    match parsed {
        Ok(number) => Ok(number),
        Err(Malformed::Empty) => Err(cx.throw_named(REFUSAL, format_args!("empty String"))),
        Err(Malformed::MultiplePoints) => Err(cx.throw_named(REFUSAL, format_args!("multiple points"))),
        Err(Malformed::Other) => {
            let text = cx.to_string(text)?;
            Err(cx.throw_named(REFUSAL, format_args!("For input string: \"{text}\"")))
        }
    }
}

fn divide_unsigned(cx: &mut Context<'_>, dividend: i64, divisor: i64) -> Result<i64, Stop> {
    let quotient = (dividend as u64).checked_div(divisor as u64);
    quotient.map(|it| it as i64).ok_or_else(|| cx.throw(Known::ArithmeticException, format_args!("/ by zero")))
}
