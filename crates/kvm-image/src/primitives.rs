//! The one table of the primitive types.

use crate::{ClassId, Element, Known};

/// A primitive type other than `void`.
#[derive(Clone, Copy, Debug)]
pub struct PrimitiveType {
    /// Its descriptor.
    pub letter: u8,
    /// The class that stands for it.
    pub class: Known,
    /// How arrays hold it.
    pub element: Element,
}

/// In the order of their codes in `newarray`.
pub const PRIMITIVES: [PrimitiveType; 8] = [
    PrimitiveType { letter: b'Z', class: Known::Boolean, element: Element::Boolean },
    PrimitiveType { letter: b'C', class: Known::Char, element: Element::Char },
    PrimitiveType { letter: b'F', class: Known::Float, element: Element::Float },
    PrimitiveType { letter: b'D', class: Known::Double, element: Element::Double },
    PrimitiveType { letter: b'B', class: Known::Byte, element: Element::Byte },
    PrimitiveType { letter: b'S', class: Known::Short, element: Element::Short },
    PrimitiveType { letter: b'I', class: Known::Int, element: Element::Int },
    PrimitiveType { letter: b'J', class: Known::Long, element: Element::Long },
];

impl PrimitiveType {
    /// The type that `class` stands for, if it is one.
    pub fn of(class: ClassId) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.class.id() == class)
    }
}
