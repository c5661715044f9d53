//! The linker's one sort, since each instance of a generic one takes kilobytes of a device's flash.

use core::cmp::Ordering;

pub(crate) fn sort(items: &mut [u32], order: &dyn Fn(u32, u32) -> Ordering) {
    items.sort_unstable_by(|&a, &b| order(a, b));
}
