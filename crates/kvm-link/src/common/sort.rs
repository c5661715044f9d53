//! The linker's one sort, since each instance of a generic one takes kilobytes of a device's flash.

use core::cmp::Ordering;

pub(crate) fn sort(items: &mut [u32], order: &dyn Fn(u32, u32) -> Ordering) {
    if crate::common::SMALL_BUILD { heap_sort(items, order) } else { items.sort_unstable_by(|&a, &b| order(a, b)) }
}

/// Slower than the standard library's, and a tenth of its size.
fn heap_sort(items: &mut [u32], order: &dyn Fn(u32, u32) -> Ordering) {
    let (mut start, mut end) = (items.len() / 2, items.len());
    while end > 1 {
        if start > 0 {
            start -= 1;
        } else {
            end -= 1;
            items.swap(0, end);
        }
        let mut parent = start;
        while 2 * parent + 1 < end {
            let left = 2 * parent + 1;
            let child = left + usize::from(left + 1 < end && order(items[left], items[left + 1]).is_lt());
            if order(items[parent], items[child]).is_ge() {
                break;
            }
            items.swap(parent, child);
            parent = child;
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn the_heap_sort_sorts(mut items in proptest::collection::vec(0..50u32, 0..40)) {
        let mut expected = items.clone();
        expected.sort_unstable();
        heap_sort(&mut items, &|a, b| a.cmp(&b));
        assert_eq!(items, expected);
    }
}
