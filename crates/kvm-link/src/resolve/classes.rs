//! Resolving references to classes (JVMS 5.4.3.1).

use kvm_classfile::Dotted;
use kvm_image::{Access, ClassId};

use super::Resolver;
use crate::common::errors::{Linked, error};
use crate::load::Package;

impl Resolver<'_> {
    /// The class or array class that `from` means by `name`, if it may use it.
    pub fn resolve_class(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        if let Some(error) = self.loader.earlier_failure(from, name) {
            return Err(error);
        }
        let found = self.loader.load_from(from, name);
        if let Some(request) = self.loader.request_of(&found) {
            request.user = Some(from);
        }
        let id = found?;
        let (class, from) = (self.program().class(id), self.program().class(from));
        if !class.access().contains(Access::PUBLIC) && Package::of(class) != Package::of(from) && !from.is_stub() {
            let from = Dotted(from.name());
            return Err(error!(IllegalAccessError, "failed to access class {} from class {from}", Dotted(name)));
        }
        Ok(id)
    }

    /// The class of a `new` instruction, which is neither abstract, an interface nor an array class.
    pub fn resolve_new(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let class = self.resolve_class(from, name)?;
        if self.program().class(class).access().intersects(Access::ABSTRACT | Access::INTERFACE) {
            return Err(error!(InstantiationError, "{}", Dotted(name)));
        }
        Ok(class)
    }

    /// [`resolve_class`](Self::resolve_class) for an instruction that uses no member of the class, so a stand-in will do.
    pub fn resolve_mention(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let found = self.resolve_class(from, name);
        self.loader.or_stand_in(name, found)
    }
}
