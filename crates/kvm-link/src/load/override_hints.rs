//! Which methods some class overrides. It is only a hint, of which virtual calls are worth inlining behind a test.

use alloc::vec::Vec;

use kvm_image::{Access, Known, MethodId, memory};

use super::ClassLoader;
use crate::common::SMALL_BUILD;

/// A bit for each place where a method could be.
#[derive(Default)]
pub(super) struct OverrideHints(Vec<u64>);

fn place(method: MethodId) -> (usize, u64) {
    let index = (method.0 / MethodId::RECORD_BYTES) as usize;
    (index / 64, 1 << (index % 64))
}

impl OverrideHints {
    /// Forgoes the hint if it would take from the `headroom` of the class that is being defined.
    pub fn insert(&mut self, method: MethodId, headroom: usize) {
        let (word, bit) = place(method);
        let more = (word + 1).saturating_sub(self.0.len());
        if !SMALL_BUILD && memory::reserve(&mut self.0, more, headroom).is_ok() {
            self.0.resize(self.0.len() + more, 0);
            self.0[word] |= bit;
        }
    }
}

impl ClassLoader<'_> {
    pub fn may_be_overridden(&self, method: MethodId) -> bool {
        let ((word, bit), class) = (place(method), self.program.method(method).class());
        // An image does not say what its own classes override.
        let is_likely = self.file_index(class.id()).is_none()
            && (class.id() == Known::Object.id() || class.access().contains(Access::ABSTRACT));
        is_likely || self.state.overridden.0.get(word).is_some_and(|bits| bits & bit != 0)
    }
}
