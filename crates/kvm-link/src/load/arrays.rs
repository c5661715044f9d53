//! Array classes, which have no class files.

use alloc::vec::Vec;

use kvm_classfile::descriptor::{MAX_DIMENSIONS, dimensions};
use kvm_image::{Access, ClassDefinition, ClassFlags, ClassId, Element, Implemented, Known, PrimitiveType};

use super::{ClassLoader, Outcome, headroom};
use crate::common::errors::{Linked, error};

impl ClassLoader<'_> {
    /// The class of arrays of `component`, which may be a primitive type.
    pub fn array_of(&mut self, component: ClassId) -> Linked<ClassId> {
        self.with_headroom(headroom::for_name(self.program.class(component).name()), |loader| {
            loader.within(loader.program.class(component).namespace(), |loader| loader.find_array(component))
        })
    }

    fn find_array(&mut self, component: ClassId) -> Linked<ClassId> {
        let class = self.program.class(component);
        if component == Known::Void.id() {
            return Err(error!(IllegalArgumentException, "there are no arrays of void"));
        } else if dimensions(class.name()) >= MAX_DIMENSIONS {
            return Err(error!(IllegalArgumentException, "an array type has at most {MAX_DIMENSIONS} dimensions"));
        }
        let (name, element) = match PrimitiveType::of(component) {
            Some(primitive) => (Vec::from([b'[', primitive.letter]), primitive.element),
            None if class.flags().contains(ClassFlags::ARRAY) => ([b"[", class.name()].concat(), Element::Reference),
            None => ([b"[L", class.name(), b";"].concat(), Element::Reference),
        };
        match self.outcome(&name) {
            Some(Outcome::Defined(array)) => Ok(array),
            _ => self.define_array(&name, component, element),
        }
    }

    fn define_array(&mut self, name: &[u8], component: ClassId, element: Element) -> Linked<ClassId> {
        let text = self.text(name)?;
        let class = self.program.class(component);
        let closed = Access::FINAL | Access::ABSTRACT;
        let visibility = Access::PUBLIC | Access::PROTECTED | Access::PRIVATE;
        let implemented = |known: Known| Implemented { interface: known.id(), direct: true, slots: 0 };
        let definition = ClassDefinition {
            name: text,
            modifiers: class.modifiers() & visibility.bits() | closed.bits(),
            access: class.access() & Access::PUBLIC | closed,
            flags: class.flags() & (ClassFlags::LIBRARY | ClassFlags::HIDDEN) | ClassFlags::ARRAY,
            superclass: Some(Known::Object.id()),
            interfaces: &[Known::Cloneable, Known::Serializable].map(implemented),
            array: Some((component, element)),
            vtable: &self.object_vtable(),
            ..ClassDefinition::default()
        };
        let id = self.id_for(name, definition.flags)?;
        self.program.add_class(id, &definition)?;
        self.set_outcome(name, Outcome::Defined(id))?;
        Ok(id)
    }
}
