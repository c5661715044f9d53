//! Joining and filtering tables of natives at compile time, so that only the code of those that remain is linked.

use kvm_interp::native::Native;

use crate::NATIVES;

/// A constant table of the library's natives whose signatures are in a constant `&[&str]`. Other names are skipped,
/// since the list of an image has the application's natives too.
///
/// ```
/// let natives = kvm_native::select!(&["java/lang/Math.sin(D)D", "demo/Motor.stop()V"]);
/// assert_eq!(natives.len(), 1);
/// assert_eq!(natives[0].signature, "java/lang/Math.sin(D)D");
/// ```
#[macro_export]
macro_rules! select {
    ($signatures:expr) => {{
        const SIGNATURES: &[&str] = $signatures;
        const { &$crate::select::<{ $crate::count_selected(SIGNATURES) }>(SIGNATURES) }.as_slice()
    }};
}

/// How many of the library's natives are among `signatures`.
pub const fn count_selected(signatures: &[&str]) -> usize {
    let (mut count, mut rest) = (0, NATIVES);
    while let [native, later @ ..] = rest {
        count += contains(signatures, native.signature) as usize;
        rest = later;
    }
    count
}

/// The library's natives that are among `signatures`. `N` is what [`count_selected`] gives.
pub const fn select<const N: usize>(signatures: &[&str]) -> [Native; N] {
    let (mut selected, mut count, mut rest) = ([NATIVES[0]; N], 0, NATIVES);
    while let [native, later @ ..] = rest {
        if contains(signatures, native.signature) {
            selected[count] = *native;
            count += 1;
        }
        rest = later;
    }
    assert!(count == N);
    selected
}

const fn contains(mut signatures: &[&str], wanted: &str) -> bool {
    while let [signature, later @ ..] = signatures {
        if signature.len() == wanted.len() && are_equal(signature.as_bytes(), wanted.as_bytes()) {
            return true;
        }
        signatures = later;
    }
    false
}

const fn are_equal(mut first: &[u8], mut second: &[u8]) -> bool {
    while let ([ours, our_rest @ ..], [theirs, their_rest @ ..]) = (first, second)
        && *ours == *theirs
    {
        (first, second) = (our_rest, their_rest);
    }
    first.is_empty() && second.is_empty()
}

pub const fn total(tables: &[&[Native]]) -> usize {
    match tables {
        [] => 0,
        [table, later @ ..] => table.len() + total(later),
    }
}

pub const fn join<const N: usize>(mut tables: &[&[Native]]) -> [Native; N] {
    let mut joined = [tables[0][0]; N];
    let mut room = joined.as_mut_slice();
    while let [table, later @ ..] = tables {
        let (places, rest) = room.split_at_mut(table.len());
        places.copy_from_slice(table);
        (room, tables) = (rest, later);
    }
    joined
}
