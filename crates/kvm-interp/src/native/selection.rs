//! Choosing at compile time the natives and handlers that an image needs, so that the others stay out of the program.

use kvm_image::Image;

use super::Native;
use super::binding::Entry;
use crate::dispatch::{Loop, whole_loop};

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

/// An image as a type, for code to be generic over.
pub trait ConstantImage {
    /// The image.
    const IMAGE: Image;
}

/// What a machine has of the VM's optional code.
#[derive(Clone, Copy)]
pub struct Selection {
    /// By the index of the image's natives. Those that are not here are found by name.
    pub(crate) natives: &'static [Option<Entry>],
    pub(crate) run_loop: Loop,
}

impl Selection {
    /// Suits any image.
    pub const WHOLE: Self = Self { natives: &[], run_loop: whole_loop };

    /// The loop is compiled anew for the image only on bare metal. Elsewhere that would save little and cost time.
    #[doc(hidden)]
    pub const fn of<I: ConstantImage>(natives: &'static [Option<Entry>]) -> Self {
        #[cfg(target_os = "none")]
        if I::IMAGE.is_closed() {
            return Self { natives, run_loop: crate::dispatch::loop_for::<I> };
        }
        Self { natives, ..Self::WHOLE }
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
