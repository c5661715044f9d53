//! `java.kvm.Encoding`: whole texts to bytes, and back.

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Primitive, Stop};

use crate::ranges::span;
use crate::text::Sink;
use crate::text::encoding::Encoding;

pub const NATIVES: &[Native] = &[
    native!("java/kvm/Encoding.encode(I[CII)[B", |cx: &mut Context<'_>, kind, chars, start, count| {
        convert(cx, kind, chars, start, count, Encoding::encode)
    }),
    native!("java/kvm/Encoding.decode(I[BII)[C", |cx: &mut Context<'_>, kind, bytes, start, count| {
        convert(cx, kind, bytes, start, count, Encoding::decode)
    }),
    native!("java/kvm/Encoding.kindOf(Ljava/lang/String;)I", kind_of),
];

/// By kind, in lower case and without hyphens and underscores.
const NAMES: [&[u8]; Encoding::ALL.len()] = [
    b"utf8 unicode11utf8",
    b"iso88591 88591 latin1 l1 cp819",
    b"usascii ascii iso646us",
    b"utf16be unicodebigunmarked",
    b"utf16le unicodelittleunmarked",
    b"utf16 unicode unicodebig",
];

fn kind_of(cx: &mut Context<'_>, name: Local) -> Result<i32, Stop> {
    let units = cx.characters(name)?;
    let letters = units.iter().map(|&unit| (unit.min(0xFF) as u8).to_ascii_lowercase());
    let letters = letters.filter(|letter| !matches!(letter, b'-' | b'_'));
    let is_named = |names: &&[u8]| names.split(|&byte| byte == b' ').any(|it| letters.clone().eq(it.iter().copied()));
    let (kind, length) = (NAMES.iter().position(is_named), units.len());
    cx.charge(length);
    Ok(kind.map_or(-1, |kind| kind as i32))
}

fn convert<S: Primitive, T: Primitive>(
    cx: &mut Context<'_>,
    kind: i32,
    array: Local,
    start: i32,
    count: i32,
    conversion: impl Fn(Encoding, &[S], &mut Sink<'_, T>),
) -> Result<Local, Stop> {
    let &encoding = Encoding::ALL.get(kind as usize).ok_or_else(|| cx.throw_bare(Known::IllegalArgumentException))?;
    let range = span(cx, array, start, count)?;
    cx.charge(range.len() / 4);
    let source = &cx.elements(array)?[range.clone()];
    let length = Sink::measure(|out| conversion(encoding, source, out));
    cx.derive_array(array, length, |source, room| conversion(encoding, &source[range], &mut Sink::new(room)))
}
