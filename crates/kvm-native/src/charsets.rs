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
];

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
