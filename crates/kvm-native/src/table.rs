//! Joining tables of natives at compile time.

use kvm_interp::native::Native;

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
