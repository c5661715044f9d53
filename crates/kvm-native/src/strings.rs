//! Bulk work on strings and arrays of characters.

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

use crate::ranges::{span, within};
use crate::text::dots::Dots;
use crate::text::{Sink, case};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Chars.slice([CII)Ljava/lang/String;", slice),
    native!("java/lang/Chars.hash([C)I", hash),
    native!("java/lang/Chars.equal([C[C)Z", equal),
    native!("java/lang/Chars.compare([C[C)I", compare),
    native!("java/lang/Chars.regionsEqual([CI[CII)Z", regions_equal),
    native!("java/lang/Chars.indexOf([CCII)I", index_of),
    native!("java/lang/Chars.changeCase(Ljava/lang/String;ZLjava/lang/String;)Ljava/lang/String;", change_case),
    native!("java/lang/String.compareFolded([CII[CII)I", compare_folded),
    native!("java/lang/String.intern()Ljava/lang/String;", |cx: &mut Context<'_>, string| cx.intern(string)),
];

/// The characters that one unit of fuel pays for, when each needs a look-up in Unicode's tables.
const LOOKUPS_PER_FUEL: usize = 2;

fn slice(cx: &mut Context<'_>, chars: Local, start: i32, end: i32) -> Result<Local, Stop> {
    let range = span(cx, chars, start, end.wrapping_sub(start))?;
    cx.charge_bytes(2 * range.len());
    let copy = cx.derive_array(chars, range.len(), |source: &[u16], copy| copy.copy_from_slice(&source[range]))?;
    cx.wrap_characters(copy)
}

fn hash(cx: &mut Context<'_>, chars: Local) -> Result<i32, Stop> {
    let units = cx.elements::<u16>(chars)?;
    let hash = units.iter().fold(0i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    let bytes = size_of_val(units);
    cx.charge_bytes(bytes);
    Ok(hash)
}

fn equal(cx: &mut Context<'_>, first: Local, second: Local) -> Result<bool, Stop> {
    let [first, second] = cx.elements_of::<u16, 2>([first, second])?;
    let (is_equal, bytes) = (first == second, size_of_val(first));
    cx.charge_bytes(bytes);
    Ok(is_equal)
}

fn compare(cx: &mut Context<'_>, first: Local, second: Local) -> Result<i32, Stop> {
    let [first, second] = cx.elements_of::<u16, 2>([first, second])?;
    let common = first.iter().zip(second).take_while(|(ours, theirs)| ours == theirs).count();
    let order = match (first.get(common), second.get(common)) {
        (Some(&ours), Some(&theirs)) => i32::from(ours) - i32::from(theirs),
        _ => first.len() as i32 - second.len() as i32,
    };
    cx.charge_bytes(2 * common);
    Ok(order)
}

fn regions_equal(
    cx: &mut Context<'_>,
    first: Local,
    first_start: i32,
    second: Local,
    second_start: i32,
    length: i32,
) -> Result<bool, Stop> {
    let [first, second] = cx.elements_of::<u16, 2>([first, second])?;
    let (Some(ours), Some(theirs)) =
        (within(first_start, length, first.len()), within(second_start, length, second.len()))
    else {
        return Ok(false);
    };
    let is_equal = first[ours] == second[theirs];
    cx.charge_bytes(2 * length as usize);
    Ok(is_equal)
}

fn index_of(cx: &mut Context<'_>, chars: Local, wanted: u16, start: i32, end: i32) -> Result<i32, Stop> {
    let units = cx.elements::<u16>(chars)?;
    let [start, end] = [start, end].map(|index| units.len().min(index.max(0) as usize));
    let region = units.get(start..end).unwrap_or_default();
    let found = region.iter().position(|&unit| unit == wanted);
    let searched = found.unwrap_or(region.len());
    cx.charge_bytes(2 * searched);
    Ok(found.map_or(-1, |offset| (start + offset) as i32))
}

fn change_case(cx: &mut Context<'_>, text: Local, to_upper: bool, language: Local) -> Result<Local, Stop> {
    let dots = Dots::of_language(cx.characters(language)?);
    let Some(chars) = cx.string_value(text)? else { return Ok(text) };
    let units = cx.elements::<u16>(chars)?;
    let length = units.len();
    let changed = if dots.is_none() && units.iter().all(|&unit| unit < 0x80) {
        let first = u16::from(if to_upper { b'a' } else { b'A' });
        let changes = |unit: u16| unit.wrapping_sub(first) < 26;
        let is_changed = units.iter().any(|&unit| changes(unit));
        cx.charge_bytes(2 * length);
        if !is_changed {
            return Ok(text);
        }
        cx.derive_array(chars, length, |source: &[u16], changed: &mut [u16]| {
            changed.iter_mut().zip(source).for_each(|(place, &unit)| *place = unit ^ (u16::from(changes(unit)) << 5));
        })?
    } else {
        let new_length = Sink::measure(|out| case::change(units, to_upper, dots, out));
        cx.charge(length / LOOKUPS_PER_FUEL);
        let changed = cx
            .derive_array(chars, new_length, |units, room| case::change(units, to_upper, dots, &mut Sink::new(room)))?;
        if equal(cx, chars, changed)? {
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
    cx.charge(ours.len().min(theirs.len()) / LOOKUPS_PER_FUEL);
    let [first, second] = cx.elements_of::<u16, 2>([first, second])?;
    Ok(case::compare_folded(&first[ours], &second[theirs]))
}
