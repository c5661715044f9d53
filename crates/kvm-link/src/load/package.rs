//! Run-time packages (JVMS 5.3).

use kvm_image::{Class, ClassFlags, NamespaceId};

/// The part of a class's name before its last slash.
pub(super) fn package_of(name: &[u8]) -> &[u8] {
    &name[..name.iter().rposition(|&byte| byte == b'/').unwrap_or(0)]
}

/// A run-time package. The library's are not an application's, nor one loader's another's, even with the same name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Package<'a> {
    name: &'a [u8],
    in_library: bool,
    /// Empty where there is only the base.
    namespace: [NamespaceId; kvm_image::HAS_REFLECTION as usize],
}

impl<'a> Package<'a> {
    pub fn new(class: &'a [u8], in_library: bool, namespace: NamespaceId) -> Self {
        Self { name: package_of(class), in_library, namespace: [namespace; _] }
    }

    /// An array class is in the package of its elements.
    pub fn of(class: Class<'a>) -> Self {
        let element = core::iter::successors(Some(class), |class| class.component()).last().unwrap_or(class);
        Self::new(element.name(), element.flags().contains(ClassFlags::LIBRARY), element.namespace())
    }
}
