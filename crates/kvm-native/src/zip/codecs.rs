//! Inflating and deflating, by zlib-rs. The numbers are those of `Codec.java`.
//!
//! Each native takes the `Codec` object, which keeps the handle's entry in the table while it runs.

use kvm_interp::native::{Context, Local, Stop};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Inflate, InflateFlush, Status, Strategy};

use super::table::{self, Codec, DEFLATE_BYTES, INFLATE_BYTES, with_codec};
use crate::ranges::span;

const WINDOW_BITS: u8 = 15;
/// The most bytes that one call takes. It is also the most of a dictionary that counts.
const INPUT_PIECE: i32 = 1 << WINDOW_BITS;

const INFLATED_BYTES_PER_FUEL: usize = 8;
const DEFLATED_BYTES_PER_FUEL: usize = 1;
/// Setting a deflater up clears its hash table.
const DEFLATE_SETUP_BYTES: usize = 128 << 10;
const CALL_FUEL: usize = 20;

const GOES_ON: i64 = 0;
const ENDED: i64 = 1;
const FAILED: i64 = 2;
/// The width of each count in the result of [`convert_piece`].
const COUNT_BITS: u32 = 24;

/// Opens a deflater for a level from 0 to 9, and otherwise an inflater.
pub(super) fn open(cx: &mut Context<'_>, owner: Local, level: i32, strategy: i32) -> Result<i32, Stop> {
    cx.charge(CALL_FUEL);
    if !(0..=9).contains(&level) {
        return table::insert(cx, owner, INFLATE_BYTES, || Codec::Inflate(Inflate::new(false, WINDOW_BITS)));
    }
    let strategy = match strategy {
        1 => Strategy::Filtered,
        2 => Strategy::HuffmanOnly,
        _ => Strategy::Default,
    };
    // A negative size of window asks for no header.
    let config = DeflateConfig { level, strategy, window_bits: -i32::from(WINDOW_BITS), ..DeflateConfig::default() };
    cx.charge_bytes(DEFLATE_SETUP_BYTES);
    table::insert(cx, owner, DEFLATE_BYTES, || Codec::Deflate(Deflate::new_with_config(config)))
}

pub(super) fn close(cx: &mut Context<'_>, _: Local, handle: i32) -> Result<(), Stop> {
    table::remove(cx, handle)
}

pub(super) fn reset(cx: &mut Context<'_>, _: Local, handle: i32) -> Result<(), Stop> {
    with_codec(cx, handle, |cx, codec, _| {
        match codec {
            Codec::Inflate(inflate) => inflate.reset(false),
            Codec::Deflate(deflate) => {
                cx.charge_bytes(DEFLATE_SETUP_BYTES);
                deflate.reset();
            }
        }
        Ok(())
    })
}

/// Fills the window from a dictionary, and tells whether the stream is at a point where it can be.
pub(super) fn prime(
    cx: &mut Context<'_>,
    _: Local,
    handle: i32,
    array: Local,
    offset: i32,
    length: i32,
) -> Result<bool, Stop> {
    let range = span(cx, array, offset, length.min(INPUT_PIECE))?;
    cx.charge(range.len() / INFLATED_BYTES_PER_FUEL);
    with_codec(cx, handle, |cx, codec, _| {
        let dictionary = &cx.elements(array)?[range];
        Ok(match codec {
            Codec::Inflate(inflate) => inflate.set_dictionary(dictionary).is_ok(),
            Codec::Deflate(deflate) => deflate.set_dictionary(dictionary).is_ok(),
        })
    })
}

/// Gives the outcome, the bytes given and the bytes taken, packed from high to low. `flush` applies only if the piece
/// holds all of the input.
#[expect(clippy::too_many_arguments, reason = "they are the native's")]
pub(super) fn convert_piece(
    cx: &mut Context<'_>,
    _: Local,
    handle: i32,
    source: Local,
    from: i32,
    available: i32,
    target: Local,
    to: i32,
    room: i32,
    flush: i32,
) -> Result<i64, Stop> {
    let (input, output) = (span(cx, source, from, available.min(INPUT_PIECE))?, span(cx, target, to, room)?);
    let flush = match flush {
        _ if available > INPUT_PIECE => DeflateFlush::NoFlush,
        2 => DeflateFlush::SyncFlush,
        3 => DeflateFlush::FullFlush,
        4 => DeflateFlush::Finish,
        _ => DeflateFlush::NoFlush,
    };
    cx.charge(CALL_FUEL);
    with_codec(cx, handle, |cx, codec, buffer| {
        let room = output.len().min(buffer.len());
        let (input, buffer) = (&cx.elements(source)?[input], &mut buffer[..room]);
        let (taken_before, given_before) = totals(codec);
        let (status, bytes_per_fuel) = match codec {
            Codec::Inflate(inflate) => {
                (inflate.decompress(input, buffer, InflateFlush::SyncFlush).ok(), INFLATED_BYTES_PER_FUEL)
            }
            Codec::Deflate(deflate) => (deflate.compress(input, buffer, flush).ok(), DEFLATED_BYTES_PER_FUEL),
        };
        let (taken, given) = totals(codec);
        let (taken, given) = ((taken - taken_before) as usize, (given - given_before) as usize);
        // Only now is it known how much of the piece was used, and a program that reads single bytes uses little.
        cx.charge((taken + given) / bytes_per_fuel);
        cx.elements_mut(target)?[output][..given].copy_from_slice(&buffer[..given]);
        let outcome = status.map_or(FAILED, |status| if status == Status::StreamEnd { ENDED } else { GOES_ON });
        Ok((outcome << COUNT_BITS | given as i64) << COUNT_BITS | taken as i64)
    })
}

fn totals(codec: &Codec) -> (u64, u64) {
    match codec {
        Codec::Inflate(inflate) => (inflate.total_in(), inflate.total_out()),
        Codec::Deflate(deflate) => (deflate.total_in(), deflate.total_out()),
    }
}

/// Why the last piece failed.
pub(super) fn failure(cx: &mut Context<'_>, _: Local, handle: i32) -> Result<Option<Local>, Stop> {
    let message = with_codec(cx, handle, |_, codec, _| {
        Ok(match codec {
            Codec::Inflate(inflate) => inflate.error_message(),
            Codec::Deflate(deflate) => deflate.error_message(),
        })
    })?;
    message.map(|message| cx.new_string(message)).transpose()
}
