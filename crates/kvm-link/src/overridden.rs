//! Which methods some class overrides. It is only a hint, of which virtual calls are worth inlining behind a test.

use alloc::vec::Vec;

use kvm_image::{Access, Known, MethodId};

use crate::{IS_FIRMWARE, Link};

/// The records of methods are at least this many bytes apart.
const SPACING: usize = 32;

/// A bit for each place where a method could be.
#[derive(Default)]
pub(crate) struct Overridden(Vec<u64>);

fn place(method: MethodId) -> (usize, u64) {
    let index = method.0 as usize / SPACING;
    (index / 64, 1 << (index % 64))
}

impl Overridden {
    pub fn insert(&mut self, method: MethodId) {
        let (word, bit) = place(method);
        let more = (word + 1).saturating_sub(self.0.len());
        if !IS_FIRMWARE && self.0.try_reserve(more).is_ok() {
            self.0.resize(self.0.len() + more, 0);
            self.0[word] |= bit;
        }
    }
}

impl Link<'_> {
    pub(crate) fn is_overridden(&self, method: MethodId) -> bool {
        let ((word, bit), class) = (place(method), self.program.method(method).class());
        // An image does not say what its own classes override.
        let is_likely = self.file_index(class.id()).is_none()
            && (class.id() == Known::Object.id() || class.access().contains(Access::ABSTRACT));
        is_likely || self.state.overridden.0.get(word).is_some_and(|bits| bits & bit != 0)
    }
}
