//! `java.kvm.Encoding` and its helpers: text to bytes and back, a bounded piece at a time.
//!
//! A charset goes by a number, its kind. The [`Standard`] ones come first, and then those of the feature `charsets`.

mod coders;
#[cfg_attr(not(feature = "charsets"), path = "absent.rs")]
mod extended;
pub mod names;
mod standard;

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Primitive, Stop};

use self::standard::Standard;
use crate::properties::with_properties;
use crate::ranges::span;
use crate::text::Sink;

pub const NATIVES: &[Native] = &[
    native!("java/kvm/Encoder.encodePiece(IZ[CII[BI)I", encode_piece),
    native!("java/kvm/Decoder.decodePiece(IIZ[BII[CI)I", decode_piece),
    native!("java/kvm/nio/Coders.decode(II[BII[CII)J", coders::decode),
    native!("java/kvm/nio/Coders.encode(II[CII[BII)J", coders::encode),
    native!("java/kvm/nio/Coders.family(I)I", |cx: &mut Context<'_>, kind| coders::family(cx, kind)
        .map(|it| it as i32)),
    native!("java/kvm/Encoding.kindFor(I)I", kind_for),
    native!("java/kvm/Encoding.kindOf(Ljava/lang/String;)I", |cx: &mut Context<'_>, name| {
        ask_about(cx, name, |name| names::loose_kind(name).map_or(-1, |kind| kind as i32))
    }),
    native!("java/kvm/Encoding.needsFeature(Ljava/lang/String;)Z", |cx: &mut Context<'_>, name| {
        ask_about(cx, name, |name| cfg!(not(feature = "charsets")) && names::resembles_extended(name))
    }),
    native!("java/kvm/Encoding.names(I)Ljava/lang/String;", |cx: &mut Context<'_>, kind: i32| {
        names::all().nth(kind as usize).map(|names| cx.new_string(names)).transpose()
    }),
    native!("java/kvm/BuiltInCharset.kindOf(Ljava/lang/String;)I", |cx: &mut Context<'_>, name| {
        ask_about(cx, name, |name| names::exact_kind(name).map_or(-1, |kind| kind as i32))
    }),
];

/// The most chars or bytes that one call converts.
const PIECE: usize = 4096;
/// The width of a count in the result of a call. A char gives at most four bytes, so that of the output has one bit more.
const COUNT_BITS: u32 = 14;

/// What a decoder knows of its text's byte order, which a mark at the start can settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Unsettled,
    Big,
    Little,
}

fn ask_about<T>(cx: &mut Context<'_>, name: Local, question: impl FnOnce(&[u8]) -> T) -> Result<T, Stop> {
    // Every charset's name is shorter, so what is cut off makes no difference.
    let mut bytes = [0; 64];
    let length = bytes.iter_mut().zip(cx.characters(name)?).map(|(byte, &unit)| *byte = unit.min(0xFF) as u8).count();
    cx.charge(length);
    Ok(question(&bytes[..length]))
}

fn kind_for(cx: &mut Context<'_>, purpose: i32) -> Result<i32, Stop> {
    with_properties(cx, |cx, properties| Ok(properties.charset_kind(cx.platform(), purpose as usize) as i32))
}

/// The arrays of a conversion: `count` elements of `source` from `start`, into `target` from `at`. With no target, the
/// result is only measured.
struct Arrays {
    source: Local,
    start: i32,
    count: i32,
    target: Option<Local>,
    at: i32,
}

impl Arrays {
    /// Gives `conversion` the first piece, and whether that is all. It says how much it took.
    fn convert<S: Primitive, T: Primitive>(
        self,
        cx: &mut Context<'_>,
        conversion: impl FnOnce(&[S], bool, &mut Sink<'_, T>) -> usize,
    ) -> Result<i32, Stop> {
        let range = span(cx, self.source, self.start, self.count)?;
        let length = range.len().min(PIECE);
        cx.charge(length / 8);
        let (source, target) = match self.target {
            Some(target) => cx.source_and_target(self.source, target)?,
            None => (cx.elements(self.source)?, &mut [][..]),
        };
        let mut out = Sink::new(target.get_mut(self.at as usize..).unwrap_or_default());
        let taken = conversion(&source[range.start..][..length], length == range.len(), &mut out);
        Ok((out.len() << COUNT_BITS | taken) as i32)
    }
}

/// Leaves a high surrogate for the next piece, which may have its other half.
fn whole_characters(units: &[u16], is_all: bool) -> &[u16] {
    match units {
        [whole @ .., 0xD800..=0xDBFF] if !is_all => whole,
        _ => units,
    }
}

fn no_such_kind(cx: &mut Context<'_>) -> Stop {
    cx.throw_bare(Known::IllegalArgumentException)
}

#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
fn encode_piece(
    cx: &mut Context<'_>,
    kind: i32,
    is_start: bool,
    source: Local,
    start: i32,
    count: i32,
    target: Option<Local>,
    at: i32,
) -> Result<i32, Stop> {
    let arrays = Arrays { source, start, count, target, at };
    let Some(charset) = Standard::ALL.get(kind as usize) else {
        return extended::encode(cx, kind as usize - Standard::ALL.len(), is_start, arrays);
    };
    arrays.convert(cx, |units, is_all, out| {
        let units = whole_characters(units, is_all);
        charset.encode(units, is_start, out);
        units.len()
    })
}

#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
fn decode_piece(
    cx: &mut Context<'_>,
    kind: i32,
    order: i32,
    is_last: bool,
    source: Local,
    start: i32,
    count: i32,
    target: Option<Local>,
    at: i32,
) -> Result<i32, Stop> {
    let arrays = Arrays { source, start, count, target, at };
    let mut order = *[Order::Unsettled, Order::Big].get(order as usize).unwrap_or(&Order::Little);
    let counts = match Standard::ALL.get(kind as usize) {
        Some(charset) => arrays.convert(cx, |bytes, is_all, out| {
            finish(bytes, charset.decode(bytes, &mut order, out), is_last && is_all, out)
        }),
        None => extended::decode(cx, kind as usize - Standard::ALL.len(), &mut order, is_last, arrays),
    };
    Ok((order as i32) << (2 * COUNT_BITS + 1) | counts?)
}

/// How many of `bytes` a decoder has taken, if it left the `rest` as an unfinished character. At the end of the text,
/// that is one error.
fn finish(bytes: &[u8], rest: &[u8], is_end: bool, out: &mut Sink<'_, u16>) -> usize {
    if is_end && !rest.is_empty() {
        out.push(standard::REPLACEMENT);
        return bytes.len();
    }
    bytes.len() - rest.len()
}
