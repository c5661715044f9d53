//! Headroom: the memory that a step of linking needs free before it starts, so that running out is never an abort.
//!
//! Tables that outlive a step of linking grow through [`kvm_image::memory`], which can fail. The many small
//! allocations within a step cannot. Instead, the step first makes sure that the allocator has a block as large as all
//! of them together, and each table that grows meanwhile checks again. `tests/exhaustion.rs` holds the estimates against
//! what the steps really take.

use kvm_image::{Class, Program};

use super::ClassLoader;
use super::find::Pending;
use crate::common::errors::Linked;

/// Much of the working memory is slices and views.
pub(crate) const WORD: usize = size_of::<usize>();

/// To resolve the reference of one instruction, which may compare the methods of all superinterfaces.
pub(crate) const TO_RESOLVE: usize = 16 * WORD * crate::common::limits::INTERFACES;

impl ClassLoader<'_> {
    /// Takes a `step` that allocates at most `bytes` at a time besides the tables, or fails for lack of memory.
    pub(crate) fn with_headroom<T>(&mut self, bytes: usize, step: impl FnOnce(&mut Self) -> Linked<T>) -> Linked<T> {
        let (before, is_free) = self.raise_headroom(bytes);
        let result = is_free.and_then(|()| step(self));
        self.program.set_headroom(before);
        result
    }

    /// Adds `bytes` to the headroom. Gives the headroom to restore afterwards, and whether the host has that much free.
    pub(crate) fn raise_headroom(&mut self, bytes: usize) -> (usize, Linked) {
        let before = self.program.headroom();
        self.program.set_headroom(before.saturating_add(bytes));
        (before, self.program.check_headroom().map_err(Into::into))
    }
}

/// To spell the path or the array class of a name.
pub(crate) fn for_name(name: &[u8]) -> usize {
    32 * WORD + 8 * name.len()
}

/// To lay out `class` and build its vtable.
pub(super) fn for_definition(program: &Program, class: &Pending) -> usize {
    let supertypes = || class.supertypes.iter().map(|&id| program.class(id));
    let of_interface = |interface: Class<'_>| 24 + 20 * interface.methods().len();
    let inherited =
        |class: Class<'_>| class.interfaces().map(|it| of_interface(program.class(it.interface))).sum::<usize>();
    let interfaces =
        supertypes().map(inherited).chain(supertypes().skip(1).map(of_interface)).fold(0, usize::saturating_add);
    let superclass =
        supertypes().next().map_or(0, |class| 6 * class.vtable_len() + 3 * class.depth() + class.instance_words() / 8);
    let members = 24 * class.file.method_count() + 20 * class.file.field_count();
    (128 + superclass as usize + members).saturating_add(interfaces).saturating_mul(WORD)
}
