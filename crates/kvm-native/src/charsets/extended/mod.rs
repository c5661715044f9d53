//! The charsets of the feature `charsets`.

mod catalogue;
mod code_page;
mod inverse;
mod rules;
mod strict;
mod utf32;

use kvm_interp::native::{Context, Stop};

use self::catalogue::CATALOGUE;
use self::code_page::CodePage;
use self::inverse::Inverses;
pub(super) use self::strict::{decode_strictly, encode_strictly, family};
use self::utf32::Utf32;
use super::standard::{self, Standard};
use super::{Arrays, Order, finish, no_such_kind, whole_characters};
use crate::text::Sink;

enum Charset {
    Utf32(Utf32),
    /// UTF-16 that is written little-endian after a mark, and is read so without one.
    MarkedUtf16Le,
    CodePage(CodePage),
}

pub fn names() -> impl Iterator<Item = &'static str> {
    CATALOGUE.iter().map(|&(names, _)| names)
}

pub(super) fn encode(cx: &mut Context<'_>, index: usize, is_start: bool, arrays: Arrays) -> Result<i32, Stop> {
    let (_, charset) = CATALOGUE.get(index).ok_or_else(|| no_such_kind(cx))?;
    let convert = |cx: &mut Context<'_>, encode: &dyn Fn(&[u16], &mut Sink<'_, u8>)| {
        arrays.convert(cx, |units, is_all, out| {
            let units = whole_characters(units, is_all);
            encode(units, out);
            units.len()
        })
    };
    match charset {
        Charset::Utf32(form) => convert(cx, &|units, out| form.encode(units, is_start, out)),
        Charset::MarkedUtf16Le => convert(cx, &|units, out| {
            if is_start && !units.is_empty() {
                out.extend(&standard::BYTE_ORDER_MARK.to_le_bytes());
            }
            Standard::Utf16Le.encode(units, is_start, out);
        }),
        Charset::CodePage(page) => {
            let mut inverses: Inverses = core::mem::take(cx.state()?);
            let counts = inverses.advance(cx, index, page).and_then(|inverse| match inverse {
                Some(inverse) => convert(cx, &|units, out| inverse.encode(page, units, out)),
                // Nothing is taken, so Java calls again.
                None => Ok(0),
            });
            *cx.state()? = inverses;
            counts
        }
    }
}

pub(super) fn decode(
    cx: &mut Context<'_>,
    index: usize,
    order: &mut Order,
    is_last: bool,
    arrays: Arrays,
) -> Result<i32, Stop> {
    let (_, charset) = CATALOGUE.get(index).ok_or_else(|| no_such_kind(cx))?;
    arrays.convert(cx, |bytes, is_all, out| {
        let rest = match charset {
            Charset::Utf32(form) => form.decode(bytes, order, out),
            Charset::MarkedUtf16Le => standard::decode_marked_utf16(bytes, order, Order::Little, out),
            Charset::CodePage(page) => page.decode(bytes, out),
        };
        finish(bytes, rest, is_last && is_all, out)
    })
}
