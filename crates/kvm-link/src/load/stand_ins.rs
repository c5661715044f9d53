//! Stand-ins for the classes of Java SE that the library leaves out.
//!
//! Libraries mention such classes in code that works well without them: a table of `Path.class` and its like, an empty
//! `Method[]`, a test for `CharBuffer`. Nothing else may define a class in `java.*`, so there can be no instance, and a
//! class that has none gives each of these its right result. Whatever needs a member still fails, naming the class.

use kvm_classfile::FieldType;
use kvm_classfile::descriptor::split_dimensions;
use kvm_image::{Access, ClassDefinition, ClassFlags, ClassId, Known, NamespaceId};

use super::find::PRIVATE_PACKAGE;
use super::{ClassLoader, Outcome, headroom};
use crate::common::errors::Linked;

impl ClassLoader<'_> {
    /// The stand-in for the class or array class `name`, which was not found, if it may have one.
    pub fn stand_in_for(&mut self, name: &[u8]) -> Option<Linked<ClassId>> {
        let (dimensions, FieldType::Reference(name)) = split_dimensions(name) else { return None };
        (self.tolerates_missing_classes() && name.starts_with(b"java/") && !name.starts_with(PRIVATE_PACKAGE)).then(
            || {
                let element = self.with_headroom(headroom::for_name(name), |loader| {
                    loader.within(NamespaceId::BASE, |loader| loader.stand_in(name))
                })?;
                (0..dimensions).try_fold(element, |component, _| self.array_of(component))
            },
        )
    }

    fn stand_in(&mut self, name: &[u8]) -> Linked<ClassId> {
        // No class has a name like this, so the real name stays missing for the verifier and `Class.forName`.
        let key = [name, b";"].concat();
        if let Some(Outcome::Defined(class)) = self.outcome(&key) {
            return Ok(class);
        }
        self.text(&key)?;
        let (text, object) = (self.text(name)?, self.program.class(Known::Object));
        let access = Access::PUBLIC | Access::FINAL | Access::ABSTRACT;
        let definition = ClassDefinition {
            name: text,
            simple_name_len: name.iter().rev().take_while(|byte| !b"/$".contains(byte)).count() as u16,
            modifiers: access.bits(),
            access,
            flags: ClassFlags::LIBRARY | ClassFlags::HIDDEN,
            superclass: Some(object.id()),
            instance_words: object.instance_words() as u16,
            vtable: &self.object_vtable(),
            ..ClassDefinition::default()
        };
        let id = self.program.id_for(None)?;
        self.program.add_class(id, &definition)?;
        self.set_outcome(&key, Outcome::Defined(id))?;
        Ok(id)
    }
}
