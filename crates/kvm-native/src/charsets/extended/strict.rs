//! The extended charsets, for [coders](crate::charsets::coders).

use kvm_interp::native::{Context, Stop};

use super::Charset;
use super::catalogue::CATALOGUE;
use super::code_page::{CodePage, Shape, code_of, with_bytes};
use super::inverse::Inverses;
use super::utf32::Utf32;
use crate::charsets::coders::{AGAIN, Code, Family, Halt, Piece, next_marked_utf16};
use crate::charsets::standard::{BYTE_ORDER_MARK, Standard};
use crate::charsets::{Order, no_such_kind};

fn charset(cx: &mut Context<'_>, index: usize) -> Result<&'static Charset, Stop> {
    CATALOGUE.get(index).map(|(_, charset)| charset).ok_or_else(|| no_such_kind(cx))
}

pub(in crate::charsets) fn family(cx: &mut Context<'_>, index: usize) -> Result<Family, Stop> {
    Ok(match charset(cx, index)? {
        Charset::Utf32(form) if form.writes_mark => Family::MarkedUtf32,
        Charset::Utf32(_) => Family::Utf32,
        Charset::MarkedUtf16Le => Family::MarkedUtf16,
        Charset::CodePage(page) => match page.shape {
            Shape::Single => Family::SingleByte,
            Shape::Double { .. } => Family::DoubleByte,
            Shape::EucJp => Family::EucJp,
            Shape::Gb18030 => Family::Gb18030,
        },
    })
}

pub(in crate::charsets) fn decode_strictly(cx: &mut Context<'_>, index: usize, piece: &Piece) -> Result<i64, Stop> {
    let charset = charset(cx, index)?;
    piece.decode(cx, |bytes, order| match charset {
        Charset::Utf32(form) => next_utf32(form, bytes, order),
        Charset::MarkedUtf16Le => next_marked_utf16(bytes, order, Order::Little),
        Charset::CodePage(page) => next_of_page(page, bytes),
    })
}

fn next_utf32(form: &Utf32, bytes: &[u8], order: &mut Order) -> Code {
    let Some(&word) = bytes.first_chunk() else { return Code::Bad(Halt::Underflow) };
    let is_first = *order == Order::Unsettled;
    match form.read(word, order) {
        value if is_first && value == BYTE_ORDER_MARK.into() => Code::Mark(4),
        value @ ..=0x10FFFF => Code::Of(value, 4),
        _ => Code::Bad(Halt::Malformed(4)),
    }
}

fn next_of_page(page: &CodePage, bytes: &[u8]) -> Code {
    let Some(code) = page.code_length(bytes).and_then(|length| bytes.get(..length)) else {
        return Code::Bad(Halt::Underflow);
    };
    if let Some(character) = page.character(code_of(code)) {
        return Code::Of(character.into(), code.len());
    }
    Code::Bad(match (&page.shape, page.error_length(code)) {
        (Shape::Double { .. }, length @ 1) | (Shape::Gb18030, length) => Halt::Malformed(length),
        (_, length) => Halt::Unmappable(length),
    })
}

pub(in crate::charsets) fn encode_strictly(cx: &mut Context<'_>, index: usize, piece: &Piece) -> Result<i64, Stop> {
    match charset(cx, index)? {
        Charset::Utf32(form) => piece.encode(cx, |it, out| form.encode(it.encode_utf16(&mut [0; 2]), false, out)),
        Charset::MarkedUtf16Le => {
            piece.encode(cx, |it, out| Standard::Utf16Le.encode(it.encode_utf16(&mut [0; 2]), false, out))
        }
        Charset::CodePage(page) => {
            let mut inverses: Inverses = core::mem::take(cx.state()?);
            let result = inverses.advance(cx, index, page).and_then(|inverse| {
                let Some(inverse) = inverse else { return Ok(AGAIN) };
                piece.encode(cx, |character, out| {
                    if let Some(code) = inverse.code(page, character) {
                        with_bytes(code, |bytes| out.extend(bytes));
                    }
                })
            });
            *cx.state()? = inverses;
            result
        }
    }
}
