//! The bounded pieces of sorting an `int[]` or a `long[]`. `java.util.NumberSort` puts them together.

use core::ops::Range;

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};

use crate::ranges::span;

pub const NATIVES: &[Native] = &[
    native!("java/util/NumberSort.sortPiece(Ljava/lang/Object;II)V", sort_piece),
    native!("java/util/NumberSort.partition(Ljava/lang/Object;IIJ)I", partition),
];

/// The comparisons that one unit of fuel pays for.
const COMPARISONS_PER_FUEL: usize = 4;

/// Longs are not aligned in the heap.
type Long = [u8; 8];

enum Numbers<'a> {
    Ints(&'a mut [i32]),
    Longs(&'a mut [Long]),
}

fn numbers<'a>(cx: &'a mut Context<'_>, array: Local, range: Range<usize>) -> Result<Numbers<'a>, Stop> {
    Ok(match cx.class_of(array) == Known::LongArray.id() {
        true => Numbers::Longs(&mut cx.array_bytes(array)?.as_chunks_mut().0[range]),
        false => Numbers::Ints(&mut cx.elements_mut(array)?[range]),
    })
}

fn sort_piece(cx: &mut Context<'_>, array: Local, start: i32, count: i32) -> Result<(), Stop> {
    let range = span(cx, array, start, count)?;
    cx.charge((range.len() / COMPARISONS_PER_FUEL).saturating_mul((range.len() | 1).ilog2() as usize));
    match numbers(cx, array, range)? {
        Numbers::Ints(ints) => ints.sort_unstable(),
        Numbers::Longs(longs) => longs.sort_unstable_by_key(|&bytes| i64::from_ne_bytes(bytes)),
    }
    Ok(())
}

fn partition(cx: &mut Context<'_>, array: Local, start: i32, count: i32, pivot: i64) -> Result<i32, Stop> {
    let range = span(cx, array, start, count)?;
    let mut step = cx.step(range.len())?;
    let (front, piece) = (step.carried as usize, step.range.clone());
    cx.charge(piece.len() / COMPARISONS_PER_FUEL);
    step.carried = match numbers(cx, array, range)? {
        Numbers::Ints(ints) => move_to_front(ints, front, piece, |int| i64::from(int) < pivot),
        Numbers::Longs(longs) => move_to_front(longs, front, piece, |bytes| i64::from_ne_bytes(bytes) < pivot),
    } as i32;
    cx.end_step(&step).map(|()| step.carried)
}

/// Adds the small items of `piece` to the `front` ones that are known, and counts them all. It swaps every item, since a
/// branch could not be predicted.
fn move_to_front<T: Copy>(
    items: &mut [T],
    mut front: usize,
    piece: Range<usize>,
    is_small: impl Fn(T) -> bool,
) -> usize {
    for index in piece {
        let is_moved = is_small(items[index]);
        items.swap(front, index);
        front += usize::from(is_moved);
    }
    front
}
