//! Stand-ins for the classes of Java SE that the library leaves out.
//!
//! Libraries mention such classes in code that works well without them: a table of `URL.class` and its like, an empty
//! `Method[]`, a test for `CharBuffer`. Nothing else may define a class in `java.*`, so there can be no instance, and a
//! class that has none gives each of these its right result. Whatever needs a member still fails, naming the class.

use alloc::vec::Vec;

use kvm_classfile::FieldType;
use kvm_classfile::descriptor::split_dimensions;
use kvm_image::{Access, ClassDefinition, ClassFlags, ClassId, Known};

use crate::errors::Linked;
use crate::load::PRIVATE_PACKAGE;
use crate::names::Outcome;
use crate::{Link, room};

impl Link<'_> {
    /// [`resolve_class`](Self::resolve_class), for an instruction that uses no member of the class.
    pub(crate) fn resolve_mention(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let error = match self.resolve_class(from, name) {
            Err(error) if error.kind == Known::ClassNotFoundException && self.state.excuses_absence => error,
            resolved => return resolved,
        };
        let (dimensions, element) = split_dimensions(name);
        match element {
            FieldType::Reference(name) if name.starts_with(b"java/") && !name.starts_with(PRIVATE_PACKAGE) => {
                let element = self.with_room(room::to_name(name), |link| link.stand_in(name))?;
                (0..dimensions).try_fold(element, |component, _| self.array_of(component))
            }
            _ => Err(error),
        }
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
            vtable: &(0..object.vtable_len()).map(|slot| object.vtable_entry(slot)).collect::<Vec<_>>(),
            ..ClassDefinition::default()
        };
        let id = self.program.id_for(None)?;
        self.program.add_class(id, &definition)?;
        self.state.names.set_outcome(self.program, &key, Outcome::Defined(id))?;
        Ok(id)
    }
}
