//! The primitive types: their classes, their wrappers and their ranges.

use kvm_classfile::Primitive;
use kvm_image::{Known, PRIMITIVES};

/// The class that stands for `primitive`.
pub(crate) fn primitive_class(primitive: Primitive) -> Known {
    PRIMITIVES[primitive as usize - Primitive::Boolean as usize].class
}

pub(crate) fn wrapper(primitive: Primitive) -> &'static [u8] {
    match primitive {
        Primitive::Boolean => b"java/lang/Boolean",
        Primitive::Char => b"java/lang/Character",
        Primitive::Float => b"java/lang/Float",
        Primitive::Double => b"java/lang/Double",
        Primitive::Byte => b"java/lang/Byte",
        Primitive::Short => b"java/lang/Short",
        Primitive::Int => b"java/lang/Integer",
        Primitive::Long => b"java/lang/Long",
    }
}

pub(crate) fn wrapped_by(class: &[u8]) -> Option<Primitive> {
    Primitive::ALL.into_iter().find(|&primitive| wrapper(primitive) == class)
}

/// What a variable holds once `value` is stored in it, if its descriptor begins with `letter`.
pub(crate) fn narrowed(value: i32, letter: u8) -> i32 {
    match letter {
        b'Z' => value & 1,
        b'B' => (value as i8).into(),
        b'C' => (value as u16).into(),
        b'S' => (value as i16).into(),
        _ => value,
    }
}

#[test]
fn the_image_lists_the_types_in_the_order_of_class_files() {
    assert_eq!(Primitive::ALL.map(Primitive::letter), PRIMITIVES.map(|primitive| primitive.letter));
}
