//! Bulk work on strings and arrays of characters.

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, STEP, Stop};

use crate::ranges::{span, within};
use crate::text::dots::Dots;
use crate::text::{Sink, case, ends_in_half_a_pair};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Chars.slice([CII)Ljava/lang/String;", slice),
    native!("java/lang/Chars.hash([C)I", hash),
    native!("java/lang/Chars.equal([C[C)Z", equal),
    native!("java/lang/Chars.compare([C[C)I", compare),
    native!("java/lang/Chars.regionsEqual([CI[CII)Z", regions_equal),
    native!("java/lang/Chars.indexOf([CCII)I", index_of),
    native!("java/lang/Chars.changePiece(Ljava/lang/String;IIZLjava/lang/String;)Ljava/lang/String;", change_case),
    native!("java/lang/String.compareFolded([CII[CII)I", compare_folded),
    native!("java/lang/String.internShort()Ljava/lang/String;", |cx: &mut Context<'_>, string| cx.intern(string)),
    native!("java/util/regex/Engine.charsOf(Ljava/lang/String;)[C", |cx: &mut Context<'_>, text| cx.string_value(text)),
    native!("java/util/regex/Engine.charsOf(Ljava/lang/Appendable;)[C", builder_chars),
];

/// The characters that one unit of fuel pays for, when each needs a look-up in Unicode's tables.
const LOOKUPS_PER_FUEL: usize = 2;

fn slice(cx: &mut Context<'_>, chars: Local, start: i32, end: i32) -> Result<Local, Stop> {
    let range = span(cx, chars, start, end.wrapping_sub(start))?;
    let copy = if range.len() > STEP {
        cx.copy_of_range(chars, range)?
    } else {
        cx.charge_bytes(2 * range.len());
        cx.derive_array(chars, range.len(), |source: &[u16], copy| copy.copy_from_slice(&source[range]))?
    };
    cx.wrap_characters(copy)
}

fn builder_chars(cx: &mut Context<'_>, builder: Local) -> Result<Option<Local>, Stop> {
    let class = cx.class_named("java/lang/AbstractStringBuilder")?;
    let field = cx.field(class, b"value", b"[C")?;
    cx.get(builder, field)
}

fn hash(cx: &mut Context<'_>, chars: Local) -> Result<i32, Stop> {
    let length = cx.elements::<u16>(chars)?.len();
    let mut step = cx.step(length)?;
    let units = &cx.elements::<u16>(chars)?[step.range.clone()];
    step.carried = units.iter().fold(step.carried, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    cx.charge_bytes(2 * step.range.len());
    cx.end_step(&step).map(|()| step.carried)
}

fn equal(cx: &mut Context<'_>, first: Local, second: Local) -> Result<bool, Stop> {
    let [ours, theirs] = cx.elements_of::<u16, 2>([first, second])?;
    let length = ours.len();
    if length > STEP && length == theirs.len() {
        return regions_equal(cx, first, 0, second, 0, length as i32);
    }
    let is_equal = ours == theirs;
    cx.charge_bytes(2 * length);
    Ok(is_equal)
}

fn compare(cx: &mut Context<'_>, first: Local, second: Local) -> Result<i32, Stop> {
    let lengths = cx.elements_of::<u16, 2>([first, second])?.map(<[u16]>::len);
    let step = cx.step(lengths[0].min(lengths[1]))?;
    let [ours, theirs] = cx.elements_of::<u16, 2>([first, second])?.map(|units| &units[step.range.clone()]);
    let common = ours.iter().zip(theirs).take_while(|(ours, theirs)| ours == theirs).count();
    let order = ours.get(common).map(|&ours| i32::from(ours) - i32::from(theirs[common]));
    cx.charge_bytes(2 * common);
    order.map_or_else(|| cx.end_step(&step).map(|()| lengths[0] as i32 - lengths[1] as i32), Ok)
}

fn regions_equal(
    cx: &mut Context<'_>,
    first: Local,
    first_start: i32,
    second: Local,
    second_start: i32,
    length: i32,
) -> Result<bool, Stop> {
    let step = cx.step(length.max(0) as usize)?;
    let [first, second] = cx.elements_of::<u16, 2>([first, second])?;
    let (Some(ours), Some(theirs)) =
        (within(first_start, length, first.len()), within(second_start, length, second.len()))
    else {
        return Ok(false);
    };
    let is_equal = first[ours][step.range.clone()] == second[theirs][step.range.clone()];
    cx.charge_bytes(2 * step.range.len());
    if is_equal { cx.end_step(&step).map(|()| true) } else { Ok(false) }
}

fn index_of(cx: &mut Context<'_>, chars: Local, wanted: u16, start: i32, end: i32) -> Result<i32, Stop> {
    let [start, end] = [start, end].map(|index| index.max(0) as usize);
    let end = end.min(cx.elements::<u16>(chars)?.len());
    let step = cx.step(end.saturating_sub(start))?;
    let first = start + step.range.start;
    let region = cx.elements::<u16>(chars)?.get(first..start + step.range.end).unwrap_or_default();
    let found = region.iter().position(|&unit| unit == wanted);
    let searched = found.unwrap_or(region.len());
    cx.charge_bytes(2 * searched);
    match found {
        Some(offset) => Ok((first + offset) as i32),
        None => cx.end_step(&step).map(|()| -1),
    }
}

fn change_case(
    cx: &mut Context<'_>,
    text: Local,
    start: i32,
    end: i32,
    to_upper: bool,
    language: Local,
) -> Result<Local, Stop> {
    let dots = Dots::of_language(cx.characters(language)?);
    let Some(chars) = cx.string_value(text)? else { return Ok(text) };
    let piece = span(cx, chars, start, end.wrapping_sub(start))?;
    let whole = cx.elements::<u16>(chars)?;
    let (units, length, is_whole) = (&whole[piece.clone()], piece.len(), piece.len() == whole.len());
    let changed = if dots.is_none() && units.iter().all(|&unit| unit < 0x80) {
        let first = u16::from(if to_upper { b'a' } else { b'A' });
        let changes = |unit: u16| unit.wrapping_sub(first) < 26;
        let is_changed = units.iter().any(|&unit| changes(unit));
        cx.charge_bytes(2 * length);
        if !is_changed && is_whole {
            return Ok(text);
        }
        cx.derive_array(chars, length, |source: &[u16], changed: &mut [u16]| {
            changed
                .iter_mut()
                .zip(&source[piece])
                .for_each(|(place, &unit)| *place = unit ^ (u16::from(changes(unit)) << 5));
        })?
    } else {
        let new_length = Sink::measure(|out| case::change(whole, piece.clone(), to_upper, dots, out));
        cx.charge(length / LOOKUPS_PER_FUEL);
        let changed = cx.derive_array(chars, new_length, |units, room| {
            case::change(units, piece, to_upper, dots, &mut Sink::new(room))
        })?;
        let [before, after] = cx.elements_of::<u16, 2>([chars, changed])?;
        if is_whole && before == after {
            return Ok(text);
        }
        changed
    };
    cx.wrap_characters(changed)
}

fn compare_folded(
    cx: &mut Context<'_>,
    first: Local,
    first_start: i32,
    first_end: i32,
    second: Local,
    second_start: i32,
    second_end: i32,
) -> Result<i32, Stop> {
    let ours = span(cx, first, first_start, first_end.wrapping_sub(first_start))?;
    let theirs = span(cx, second, second_start, second_end.wrapping_sub(second_start))?;
    let common = ours.len().min(theirs.len());
    let mut step = cx.step(common)?;
    cx.charge(step.range.len() / LOOKUPS_PER_FUEL);
    let [first, second] = cx.elements_of::<u16, 2>([first, second])?;
    let (ours, theirs) = (&first[ours], &second[theirs]);
    if step.range.end == common {
        return Ok(case::compare_folded(&ours[step.range.start..], &theirs[step.range.start..]));
    }
    step.range.end -= usize::from([ours, theirs].iter().any(|units| ends_in_half_a_pair(&units[..step.range.end])));
    match case::compare_folded(&ours[step.range.clone()], &theirs[step.range.clone()]) {
        0 => cx.end_step(&step).map(|()| 0),
        order => Ok(order),
    }
}
