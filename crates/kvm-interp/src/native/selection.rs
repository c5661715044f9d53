//! Choosing at compile time the natives and handlers that an image needs, so that the others stay out of the program.

use kvm_image::Image;

use super::Native;
use super::declaration::Entry;
use crate::dispatch::{ConstantImage, Handlers};

/// The [`Selection`](crate::native::Selection) for the constant `$image`, from the constant `&[Native]` `$natives`.
#[macro_export]
macro_rules! select {
    ($image:expr, $natives:expr $(,)?) => {{
        struct Chosen;
        impl $crate::native::ConstantImage for Chosen {
            const IMAGE: $crate::native::Image = $image;
        }
        #[allow(long_running_const_eval)]
        const SELECTION: $crate::native::Selection = $crate::native::Selection::of::<Chosen>(
            &$crate::native::entries::<{ $image.native_count() }>($image, $natives),
        );
        SELECTION
    }};
}

/// What a machine has of the VM's optional code.
#[derive(Clone, Copy)]
pub struct Selection {
    /// By the index of the image's natives. Those that are not here are found by name.
    pub(super) natives: &'static [Option<Entry>],
    /// What to make the machine with.
    pub handlers: Handlers,
}

impl Selection {
    /// Suits any image.
    pub const WHOLE: Self = Self { natives: &[], handlers: Handlers::ALL };

    #[doc(hidden)]
    pub const fn of<I: ConstantImage>(natives: &'static [Option<Entry>]) -> Self {
        Self { natives, handlers: Handlers::of::<I>() }
    }
}

/// For each of the `N` natives of `image`, its function among `natives`.
#[doc(hidden)]
pub const fn entries<const N: usize>(image: Image, mut natives: &[Native]) -> [Option<Entry>; N] {
    let mut entries = [None; N];
    while let [native, later @ ..] = natives {
        if let Some(index) = image.native_index(native.signature) {
            entries[index] = Some(native.entry);
        }
        natives = later;
    }
    entries
}
