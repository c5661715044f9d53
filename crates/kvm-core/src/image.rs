//! Classes that were linked ahead of time.

use alloc::string::ToString;
use core::fmt;

use kvm_interp::native::{Native, Selection};

use crate::{Error, Result};

/// Classes that `kvm-rom` linked, verified and translated, to be used in place. Any number of VMs can share one.
///
/// [`include_image!`](crate::include_image) makes one.
#[derive(Clone, Copy)]
pub struct Image {
    pub(crate) classes: kvm_image::Image,
    /// The library's natives: either all of them, to be found by name, or those in the selection.
    pub(crate) natives: &'static [Native],
    pub(crate) selection: Selection,
}

impl Image {
    /// The whole class library, which is the default image.
    #[cfg(feature = "library")]
    pub fn library() -> Self {
        Self { classes: kvm_classlib::IMAGE, natives: kvm_native::NATIVES, selection: Selection::WHOLE }
    }

    /// Views an image where it lies, as in a flash partition of its own. This links every native of the library.
    ///
    /// # Safety
    /// `words` must be the bytes that some version of `kvm-rom` wrote, unchanged. Their code runs without further checks.
    pub unsafe fn from_words(words: &'static [u32]) -> Result<Self> {
        // SAFETY: the caller's promise.
        let classes = unsafe { kvm_image::Image::from_words(words) };
        let classes = classes.map_err(|error| Error::Settings(error.to_string()))?;
        Ok(Self { classes, natives: kvm_native::NATIVES, selection: Selection::WHOLE })
    }

    /// # Safety
    /// `selection` must be of the library's natives for `classes`, since a native can reach what only the VM may change.
    #[doc(hidden)]
    pub const unsafe fn __with_selection(classes: kvm_image::Image, selection: Selection) -> Self {
        Self { classes, natives: &[], selection }
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.classes.fmt(f)
    }
}

/// The [`Image`] that a build script wrote to a file in `OUT_DIR` with `kvm-rom`, as a constant.
///
/// ```text
/// const IMAGE: kvm_core::Image = kvm_core::include_image!("app.rom");
/// ```
///
/// Only the library's natives that the image has are linked into the program. An image from another version of kvm does
/// not compile, with a message to rebuild it.
#[macro_export]
macro_rules! include_image {
    ($file:literal) => {
        const {
            const CLASSES: $crate::__private::Image = $crate::__private::include_image!($file);
            let selection = $crate::__private::select!(CLASSES, $crate::__private::NATIVES);
            // SAFETY: it was selected from the library's natives, for these classes.
            unsafe { $crate::Image::__with_selection(CLASSES, selection) }
        }
    };
}
