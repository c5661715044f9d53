//! Choosing at compile time the natives that an image has, so that the others stay out of the program.

use kvm_image::Image;

use super::Native;

/// The [`Native`](crate::native::Native)s among `$tables`, a constant `&[&[Native]]`, that the constant `$image` has.
#[macro_export]
macro_rules! select_natives {
    ($image:expr, $tables:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const COUNT: usize = $crate::native::select::<0>($image, $tables).1;
        #[allow(long_running_const_eval)]
        const SELECTED: &[$crate::native::Native] = &$crate::native::select::<COUNT>($image, $tables).0;
        SELECTED
    }};
}

/// The first `N` natives among `tables` that `image` has, and how many there are in all.
#[doc(hidden)]
pub const fn select<const N: usize>(image: Image, mut tables: &[&[Native]]) -> ([Native; N], usize) {
    let (mut selected, mut count) = ([crate::native!("", || ()); N], 0);
    while let [table, later_tables @ ..] = tables {
        let mut rest = *table;
        while let [native, later @ ..] = rest {
            if image.has_native(native.signature) {
                if count < N {
                    selected[count] = *native;
                }
                count += 1;
            }
            rest = later;
        }
        tables = later_tables;
    }
    (selected, count)
}
