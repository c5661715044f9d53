//! What a `ByteBuffer` does in bulk: comparing, and copying to and from an array of wider numbers.

use kvm_image::ClassFlags;
use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};

use crate::ranges::span;

pub const NATIVES: &[Native] = &[
    native!("java/nio/ByteBuffer.convert([BIILjava/lang/Object;IIZZ)V", convert),
    native!("java/nio/ByteBuffer.countEqual([BI[BII)I", count_equal),
];

/// The most bytes that one call takes, as `ByteBuffer.java` has it.
const PIECE: usize = 64 << 10;
/// The heap lends one array of an unknown type at a time, so the bytes pass through this many on the stack.
const RELAY: usize = 1024;

/// How many bytes of two spans are equal before any differ.
fn count_equal(
    cx: &mut Context<'_>,
    first: Local,
    start: i32,
    second: Local,
    at: i32,
    length: i32,
) -> Result<i32, Stop> {
    let length = length.min(PIECE as i32);
    let (own, theirs) = (span(cx, first, start, length)?, span(cx, second, at, length)?);
    cx.charge_bytes(own.len());
    let [first, second] = cx.elements_of::<u8, 2>([first, second])?;
    let (first, second) = (&first[own], &second[theirs]);
    Ok(if first == second { length } else { first.iter().zip(second).take_while(|(a, b)| a == b).count() as i32 })
}

#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
fn convert(
    cx: &mut Context<'_>,
    bytes: Local,
    at: i32,
    length: i32,
    numbers: Local,
    start: i32,
    width: i32,
    is_little_endian: bool,
    is_store: bool,
) -> Result<(), Stop> {
    let range = span(cx, bytes, at, length)?;
    if !matches!(width, 2 | 4 | 8) || range.len() > PIECE {
        return Err(cx.throw_bare(Known::IllegalArgumentException));
    }
    let width = width as usize;
    let component = cx.program().class(cx.class_of(numbers)).component();
    let is_sound = component.is_some_and(|it| it.flags().contains(ClassFlags::PRIMITIVE)) && range.len() % width == 0;
    if !is_sound || cx.array_bytes(numbers)?.len() / width != cx.array_length(numbers)? {
        return Err(cx.throw_bare(Known::IllegalArgumentException));
    }
    let first = span(cx, numbers, start, length / width as i32)?.start;
    cx.charge_bytes(range.len());
    let ends = [(bytes, range.start), (numbers, first * width)];
    let [(source, from), (target, to)] = if is_store { [ends[1], ends[0]] } else { ends };
    let mut relay = [0; RELAY];
    for done in (0..range.len()).step_by(RELAY) {
        let relay = &mut relay[..RELAY.min(range.len() - done)];
        relay.copy_from_slice(&cx.array_bytes(source)?[from + done..][..relay.len()]);
        if is_little_endian != cfg!(target_endian = "little") {
            relay.chunks_exact_mut(width).for_each(<[u8]>::reverse);
        }
        cx.array_bytes(target)?[to + done..][..relay.len()].copy_from_slice(relay);
    }
    Ok(())
}
