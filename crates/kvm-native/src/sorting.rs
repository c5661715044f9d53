//! Sorting arrays of numbers. The library sorts the other primitive types as one of these two.

use core::ops::Range;

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

use crate::ranges::span;

pub const NATIVES: &[Native] = &[
    native!("java/util/Arrays.sortRange([III)V", sort_ints),
    native!("java/util/Arrays.sortRange([JII)V", sort_longs),
];

/// The comparisons that one unit of fuel pays for.
const COMPARISONS_PER_FUEL: usize = 4;

fn checked_and_paid(cx: &mut Context<'_>, array: Local, start: i32, count: i32) -> Result<Range<usize>, Stop> {
    let range = span(cx, array, start, count)?;
    cx.charge((range.len() / COMPARISONS_PER_FUEL).saturating_mul((range.len() | 1).ilog2() as usize));
    Ok(range)
}

fn sort_ints(cx: &mut Context<'_>, array: Local, start: i32, count: i32) -> Result<(), Stop> {
    let range = checked_and_paid(cx, array, start, count)?;
    cx.elements_mut::<i32>(array)?[range].sort_unstable();
    Ok(())
}

fn sort_longs(cx: &mut Context<'_>, array: Local, start: i32, count: i32) -> Result<(), Stop> {
    let range = checked_and_paid(cx, array, start, count)?;
    // Longs are not aligned in the heap.
    let (longs, _) = cx.array_bytes(array)?.as_chunks_mut();
    longs[range].sort_unstable_by_key(|&bytes| i64::from_ne_bytes(bytes));
    Ok(())
}
