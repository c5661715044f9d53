//! Array classes and primitive types, which have no class files.

use alloc::vec::Vec;

use kvm_classfile::Primitive;
use kvm_classfile::descriptor::{MAX_DIMENSIONS, dimensions};
use kvm_image::{Access, ClassDefinition, ClassFlags, ClassId, Element, Implemented, Known};

use crate::errors::{Linked, error};
use crate::names::Outcome;
use crate::{Link, room};

const PRIMITIVES: [(Primitive, Known, Element); 8] = [
    (Primitive::Boolean, Known::Boolean, Element::Boolean),
    (Primitive::Char, Known::Char, Element::Char),
    (Primitive::Float, Known::Float, Element::Float),
    (Primitive::Double, Known::Double, Element::Double),
    (Primitive::Byte, Known::Byte, Element::Byte),
    (Primitive::Short, Known::Short, Element::Short),
    (Primitive::Int, Known::Int, Element::Int),
    (Primitive::Long, Known::Long, Element::Long),
];

/// The class that stands for `primitive`.
pub(crate) fn primitive_class(primitive: Primitive) -> Known {
    PRIMITIVES[primitive as usize - Primitive::Boolean as usize].1
}

impl Link<'_> {
    /// The class of arrays of `component`, which may be a primitive type.
    pub fn array_of(&mut self, component: ClassId) -> Linked<ClassId> {
        self.with_room(room::to_name(self.program.class(component).name()), |link| link.find_array(component))
    }

    fn find_array(&mut self, component: ClassId) -> Linked<ClassId> {
        let class = self.program.class(component);
        if component == Known::Void.id() {
            return Err(error!(IllegalArgumentException, "there are no arrays of void"));
        } else if dimensions(class.name()) >= MAX_DIMENSIONS {
            return Err(error!(IllegalArgumentException, "an array type has at most {MAX_DIMENSIONS} dimensions"));
        }
        let (name, element) = match PRIMITIVES.iter().find(|(_, known, _)| known.id() == component) {
            Some(&(primitive, _, element)) => (Vec::from([b'[', primitive.letter()]), element),
            None if class.flags().contains(ClassFlags::ARRAY) => ([b"[", class.name()].concat(), Element::Reference),
            None => ([b"[L", class.name(), b";"].concat(), Element::Reference),
        };
        match self.outcome(&name) {
            Some(Outcome::Defined(array)) => Ok(array),
            _ => self.define_array(&name, component, element),
        }
    }

    /// The class of arrays of `element`, for `newarray`.
    pub fn primitive_array(&mut self, element: Primitive) -> Linked<ClassId> {
        self.array_of(primitive_class(element).id())
    }

    fn define_array(&mut self, name: &[u8], component: ClassId, element: Element) -> Linked<ClassId> {
        let text = self.text(name)?;
        let (class, object) = (self.program.class(component), self.program.class(Known::Object));
        let closed = Access::FINAL | Access::ABSTRACT;
        let visibility = Access::PUBLIC | Access::PROTECTED | Access::PRIVATE;
        let implemented = |known: Known| Implemented { interface: known.id(), direct: true, slots: 0 };
        let definition = ClassDefinition {
            name: text,
            modifiers: class.modifiers() & visibility.bits() | closed.bits(),
            access: class.access() & Access::PUBLIC | closed,
            flags: class.flags() & (ClassFlags::LIBRARY | ClassFlags::HIDDEN) | ClassFlags::ARRAY,
            superclass: Some(object.id()),
            interfaces: &[Known::Cloneable, Known::Serializable].map(implemented),
            array: Some((component, element)),
            vtable: &(0..object.vtable_len()).map(|slot| object.vtable_entry(slot)).collect::<Vec<_>>(),
            ..ClassDefinition::default()
        };
        let id = self.id_for(name, definition.flags)?;
        self.program.add_class(id, &definition)?;
        self.state.names.set_outcome(self.program, name, Outcome::Defined(id))?;
        Ok(id)
    }
}
