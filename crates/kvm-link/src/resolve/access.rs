//! Access control (JVMS 5.4.4).

use kvm_image::{Access, ClassId};

use super::Resolver;
use crate::common::errors::Linked;
use crate::load::Package;

/// A member's visibility, as a word of a message with the space after it.
pub(super) fn visibility(access: Access) -> &'static str {
    if access.contains(Access::PRIVATE) {
        "private "
    } else if access.contains(Access::PROTECTED) {
        "protected "
    } else {
        ""
    }
}

impl Resolver<'_> {
    /// Makes two classes, which pass each other values of the types in `descriptor`, agree on what those are.
    pub(super) fn constrain(&mut self, descriptor: &[u8], user: ClassId, owner: ClassId) -> Linked {
        let [first, second] = [user, owner].map(|class| self.program().class(class).namespace());
        self.loader.constrain(descriptor, first, second)
    }

    /// Whether `from` may use a member of `owner` that has `access`, having named it through the class `named`.
    pub(super) fn can_access(&mut self, from: ClassId, named: ClassId, owner: ClassId, access: Access) -> Linked<bool> {
        if access.contains(Access::PUBLIC) || from == owner || self.program().class(from).is_stub() {
            return Ok(true);
        } else if access.contains(Access::PRIVATE) {
            return Ok(self.loader.nest_host(from)? == self.loader.nest_host(owner)?);
        }
        let [from, named, owner] = [from, named, owner].map(|id| self.program().class(id));
        let is_related = || access.contains(Access::STATIC) || from.is_subtype_of(named) || named.is_subtype_of(from);
        Ok(Package::of(from) == Package::of(owner)
            || access.contains(Access::PROTECTED) && from.is_subtype_of(owner) && is_related())
    }
}
