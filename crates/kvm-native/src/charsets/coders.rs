//! `java.kvm.nio.Coders`: conversions that stop at an error or when their room is full, and say why.

use kvm_interp::native::{Context, Local, Primitive, Stop};

use super::standard::{BYTE_ORDER_MARK, Standard};
use super::{Order, extended};
use crate::ranges::span;
use crate::text::Sink;

/// As `Coders.java` has it.
const PIECE: i32 = 8192;

/// What a coder needs to know of a charset. The numbers are those of `Coders.java`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "charsets"), expect(dead_code, reason = "the others are extended charsets"))]
pub(super) enum Family {
    SingleByte,
    Utf8,
    Utf16,
    MarkedUtf16,
    Utf32,
    MarkedUtf32,
    DoubleByte,
    EucJp,
    Gb18030,
}

impl Family {
    fn extends_ascii(self) -> bool {
        !matches!(self, Self::Utf16 | Self::MarkedUtf16 | Self::Utf32 | Self::MarkedUtf32)
    }
}

/// What is at the start of some bytes.
pub(super) enum Code {
    /// A code point, and the length of its code.
    Of(u32, usize),
    /// A byte-order mark of this length.
    Mark(usize),
    Bad(Halt),
}

/// Why a conversion has stopped. An error has a length.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    Underflow,
    Overflow,
    Malformed(usize),
    Unmappable(usize),
}

/// The result that has Java call again, since the charset is still being prepared.
#[cfg(feature = "charsets")]
pub(super) const AGAIN: i64 = 4 << 32;

fn pack(taken: usize, made: usize, halt: Halt, state: i32) -> i64 {
    let (reason, length) = match halt {
        Halt::Underflow => (0, 0),
        Halt::Overflow => (1, 0),
        Halt::Malformed(length) => (2, length),
        Halt::Unmappable(length) => (3, length),
    };
    taken as i64 | (made as i64) << 16 | reason << 32 | (length as i64) << 40 | i64::from(state) << 48
}

/// The arguments of a conversion.
pub(super) struct Piece {
    family: Family,
    state: i32,
    source: (Local, i32, i32),
    target: (Local, i32, i32),
}

impl Piece {
    fn arrays<'a, S: Primitive, T: Primitive>(&self, cx: &'a mut Context<'_>) -> Result<(&'a [S], &'a mut [T]), Stop> {
        let ((source, start, length), (target, at, room)) = (self.source, self.target);
        let (input, output) = (span(cx, source, start, length.min(PIECE))?, span(cx, target, at, room.min(PIECE))?);
        let (source, target) = cx.source_and_target(source, target)?;
        Ok((&source[input], &mut target[output]))
    }

    /// `next` gets bytes that are not empty.
    pub fn decode(&self, cx: &mut Context<'_>, next: impl Fn(&[u8], &mut Order) -> Code) -> Result<i64, Stop> {
        let mut order = *[Order::Unsettled, Order::Big].get(self.state as usize).unwrap_or(&Order::Little);
        let (bytes, units) = self.arrays::<u8, u16>(cx)?;
        let (mut taken, mut made) = (0, 0);
        let halt = loop {
            if self.family.extends_ascii() {
                let pairs = bytes[taken..].iter().take_while(|byte| byte.is_ascii()).zip(&mut units[made..]);
                let run = pairs.map(|(&byte, unit)| *unit = byte.into()).count();
                (taken, made) = (taken + run, made + run);
            }
            if taken == bytes.len() {
                break Halt::Underflow;
            }
            // The order is settled only by what is taken.
            let mut new_order = order;
            taken += match next(&bytes[taken..], &mut new_order) {
                Code::Of(code_point, length) => {
                    let end = made + if code_point > 0xFFFF { 2 } else { 1 };
                    let Some(room) = units.get_mut(made..end) else { break Halt::Overflow };
                    Sink::new(room).push_code_point(code_point);
                    made = end;
                    length
                }
                Code::Mark(length) => length,
                Code::Bad(halt) => {
                    order = new_order;
                    break halt;
                }
            };
            order = new_order;
        };
        cx.charge(taken / 8);
        Ok(pack(taken, made, halt, order as i32))
    }

    /// `write` gives nothing for a character that has no code. The state is whether the text has begun.
    pub fn encode(&self, cx: &mut Context<'_>, write: impl Fn(char, &mut Sink<'_, u8>)) -> Result<i64, Stop> {
        let mut needs_mark = self.state == 0 && matches!(self.family, Family::MarkedUtf16 | Family::MarkedUtf32);
        let (units, bytes) = self.arrays::<u16, u8>(cx)?;
        let (mut taken, mut made) = (0, 0);
        let halt = loop {
            if self.family.extends_ascii() {
                let pairs = units[taken..].iter().take_while(|&&unit| unit < 0x80).zip(&mut bytes[made..]);
                let run = pairs.map(|(&unit, byte)| *byte = unit as u8).count();
                (taken, made) = (taken + run, made + run);
            }
            let (next, length) = match units[taken..] {
                [] => break Halt::Underflow,
                _ if needs_mark => (&[BYTE_ORDER_MARK][..], 0),
                [0xD800..=0xDBFF] => break Halt::Underflow,
                [0xD800..=0xDBFF, ..] => (&units[taken..], 2),
                _ => (&units[taken..], 1),
            };
            let Some(Ok(character)) = char::decode_utf16(next.iter().copied()).next() else { break Halt::Malformed(1) };
            let mut code = [0; 4];
            let mut out = Sink::new(&mut code);
            write(character, &mut out);
            let size = out.len();
            match bytes.get_mut(made..made + size) {
                Some([]) => break Halt::Unmappable(length),
                Some(room) => room.iter_mut().zip(code).for_each(|(place, byte)| *place = byte),
                None => break Halt::Overflow,
            }
            (taken, made, needs_mark) = (taken + length, made + size, false);
        };
        cx.charge(taken / 8);
        Ok(pack(taken, made, halt, (!needs_mark).into()))
    }
}

pub(super) fn family(cx: &mut Context<'_>, kind: i32) -> Result<Family, Stop> {
    Ok(match Standard::ALL.get(kind as usize) {
        Some(Standard::Utf8) => Family::Utf8,
        Some(Standard::Latin1 | Standard::Ascii) => Family::SingleByte,
        Some(Standard::Utf16Be | Standard::Utf16Le) => Family::Utf16,
        Some(Standard::Utf16) => Family::MarkedUtf16,
        None => extended::family(cx, kind as usize - Standard::ALL.len())?,
    })
}

#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
pub(super) fn decode(
    cx: &mut Context<'_>,
    kind: i32,
    state: i32,
    bytes: Local,
    start: i32,
    length: i32,
    chars: Local,
    at: i32,
    room: i32,
) -> Result<i64, Stop> {
    let piece = Piece { family: family(cx, kind)?, state, source: (bytes, start, length), target: (chars, at, room) };
    let Some(charset) = Standard::ALL.get(kind as usize) else {
        return extended::decode_strictly(cx, kind as usize - Standard::ALL.len(), &piece);
    };
    piece.decode(cx, |bytes, order| match charset {
        Standard::Utf8 => next_utf8(bytes),
        Standard::Ascii if !bytes[0].is_ascii() => Code::Bad(Halt::Malformed(1)),
        Standard::Ascii | Standard::Latin1 => Code::Of(bytes[0].into(), 1),
        Standard::Utf16Be => next_utf16(bytes, Order::Big),
        Standard::Utf16Le => next_utf16(bytes, Order::Little),
        Standard::Utf16 => next_marked_utf16(bytes, order, Order::Big),
    })
}

#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
pub(super) fn encode(
    cx: &mut Context<'_>,
    kind: i32,
    state: i32,
    chars: Local,
    start: i32,
    length: i32,
    bytes: Local,
    at: i32,
    room: i32,
) -> Result<i64, Stop> {
    let piece = Piece { family: family(cx, kind)?, state, source: (chars, start, length), target: (bytes, at, room) };
    let Some(charset) = Standard::ALL.get(kind as usize) else {
        return extended::encode_strictly(cx, kind as usize - Standard::ALL.len(), &piece);
    };
    piece.encode(cx, |character, out| match (charset, character) {
        (Standard::Ascii, '\u{80}'..) | (Standard::Latin1, '\u{100}'..) => {}
        _ => charset.encode(character.encode_utf16(&mut [0; 2]), false, out),
    })
}

/// Errors have the lengths that [`Standard::decode`] replaces.
fn next_utf8(bytes: &[u8]) -> Code {
    let bytes = &bytes[..bytes.len().min(4)];
    let Some(chunk) = bytes.utf8_chunks().next() else { return Code::Bad(Halt::Underflow) };
    if let Some(character) = chunk.valid().chars().next() {
        return Code::Of(character.into(), character.len_utf8());
    }
    Code::Bad(match bytes {
        [0xED, 0xA0..=0xBF] => Halt::Underflow,
        [0xED, 0xA0..=0xBF, 0x80..=0xBF, ..] => Halt::Malformed(3),
        [0xED, 0xA0..=0xBF, ..] => Halt::Malformed(2),
        [0xC2..=0xF4, ..] if chunk.invalid().len() == bytes.len() => Halt::Underflow,
        _ => Halt::Malformed(chunk.invalid().len()),
    })
}

/// Reads in the order of a leading mark, or else in the `usual` one.
pub(super) fn next_marked_utf16(bytes: &[u8], order: &mut Order, usual: Order) -> Code {
    if *order == Order::Unsettled {
        let marked = match bytes {
            [_] => return Code::Bad(Halt::Underflow),
            [0xFE, 0xFF, ..] => Some(Order::Big),
            [0xFF, 0xFE, ..] => Some(Order::Little),
            _ => None,
        };
        *order = marked.unwrap_or(usual);
        if marked.is_some() {
            return Code::Mark(2);
        }
    }
    next_utf16(bytes, *order)
}

fn next_utf16(bytes: &[u8], order: Order) -> Code {
    let read = if order == Order::Little { u16::from_le_bytes } else { u16::from_be_bytes };
    let mut units = bytes.as_chunks().0.iter().map(|&pair| u32::from(read(pair)));
    match (units.next(), units.next()) {
        (None, _) | (Some(0xD800..=0xDBFF), None) => Code::Bad(Halt::Underflow),
        (Some(high @ 0xD800..=0xDBFF), Some(low @ 0xDC00..=0xDFFF)) => {
            Code::Of(0x10000 + ((high & 0x3FF) << 10 | low & 0x3FF), 4)
        }
        (Some(0xD800..=0xDBFF), _) => Code::Bad(Halt::Malformed(4)),
        (Some(0xDC00..=0xDFFF), _) => Code::Bad(Halt::Malformed(2)),
        (Some(unit), _) => Code::Of(unit, 2),
    }
}
