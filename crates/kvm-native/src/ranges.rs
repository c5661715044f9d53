//! Ranges of arrays, as Java passes them.

use core::ops::Range;

use kvm_interp::native::{Context, Known, Local, Stop};

/// The `count` elements of `array` from `start` on, if it has them.
#[inline]
pub fn span(cx: &mut Context<'_>, array: Local, start: i32, count: i32) -> Result<Range<usize>, Stop> {
    let length = cx.array_length(array)?;
    within(start, count, length).ok_or_else(|| {
        let message = format_args!("Range [{start}, {start} + {count}) out of bounds for length {length}");
        cx.throw(Known::ArrayIndexOutOfBoundsException, message)
    })
}

/// The `count` indices from `start` on, if they are all below `length`.
#[inline]
pub fn within(start: i32, count: i32, length: usize) -> Option<Range<usize>> {
    let start = usize::try_from(start).ok()?;
    let end = start + usize::try_from(count).ok()?;
    (end <= length).then_some(start..end)
}
