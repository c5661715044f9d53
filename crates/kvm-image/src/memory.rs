//! Meeting a refused allocation without an abort. The linker and the runtime keep to one rule.
//!
//! Whatever can grow without bound grows through [`reserve`], which fails. Small allocations that cannot fail come after a
//! [`require`] for all of them together. The *headroom* of a growth is what it must leave free, so that it does not take
//! what such a check has counted on. A test finds every path by refusing allocations in its global allocator.

use alloc::vec::Vec;

/// A limit has been reached, or the host has no more memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// More than the small allocations of any one native, or of reporting an error, take together.
pub const SMALL_ALLOCATIONS: usize = 640;

/// Takes a block from the host's allocator, to learn that it has one and to keep it from other uses.
fn hold(bytes: usize) -> Result<Vec<u8>, Full> {
    let mut block = Vec::new();
    block.try_reserve_exact(bytes).map_err(|_| Full)?;
    // The optimiser would take an unused allocation to succeed.
    Ok(core::hint::black_box(block))
}

/// Fails unless the host has `bytes` free.
pub fn require(bytes: usize) -> Result<(), Full> {
    hold(bytes).map(drop)
}

/// Makes room for `more` items, unless that leaves less than `headroom` bytes. It grows by at least a quarter, which
/// keeps the cost of an item constant and wastes little of a small device's memory.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize, headroom: usize) -> Result<(), Full> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    reserve_exact(items, more.saturating_add(items.len() / 4), headroom)
}

/// The same, with no room to spare.
pub fn reserve_exact<T>(items: &mut Vec<T>, more: usize, headroom: usize) -> Result<(), Full> {
    let _headroom = hold(headroom)?;
    items.try_reserve_exact(more).map_err(|_| Full)
}

/// Lengthens `items` to at least `length`, with default values.
#[inline]
pub fn extend_to<T: Default>(items: &mut Vec<T>, length: usize) -> Result<(), Full> {
    if let Some(more @ 1..) = length.checked_sub(items.len()) {
        reserve(items, more, 0)?;
        items.resize_with(length, T::default);
    }
    Ok(())
}
