//! Reading the objects that the VM itself understands.

use core::fmt;

use kvm_classfile::mutf8::Dotted;
use kvm_heap::{ELEMENTS_OFFSET, Heap, Ref};
use kvm_image::{ClassId, Known, KnownField};

use super::VmContext;

impl VmContext {
    #[inline]
    pub fn class_of(&self, object: Ref) -> ClassId {
        ClassId(self.heap.class(object))
    }

    /// Whether `object`, which is not null, can be cast to `class`.
    #[inline]
    pub fn is_instance(&self, object: Ref, class: ClassId) -> bool {
        class == Known::Object.id() || self.code.is_subtype(self.class_of(object), class)
    }

    /// Tells the handlers and the collector where the record of `class` is.
    #[inline]
    pub fn allow_instances(&mut self, class: ClassId) {
        let record = &mut self.classes.records[class.0 as usize];
        if *record == 0 {
            *record = self.code.segments.location(self.code.program.class(class).address());
        }
    }

    /// The class and the present place of an object that is not null.
    pub fn object_label(&self, object: Ref) -> impl fmt::Display {
        let class = Dotted(self.code.program.class(self.class_of(object)).name());
        fmt::from_fn(move |f| write!(f, "{class}@{:x}", object.bits()))
    }

    /// The class and the message of a throwable.
    pub fn exception_label(&self, exception: Ref) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{}", Dotted(self.code.program.class(self.class_of(exception)).name()))?;
            match self.heap.read_reference(exception, KnownField::MESSAGE.offset()) {
                Ref::NULL => Ok(()),
                message => f.write_str(": ").and_then(|()| write_string(&self.heap, message, f)),
            }
        })
    }
}

/// The characters of a string. One that is half built has none.
#[inline]
pub(crate) fn characters(heap: &Heap, string: Ref) -> &[u16] {
    match heap.read_reference(string, KnownField::STRING_VALUE.offset()) {
        Ref::NULL => &[],
        array => bytemuck::cast_slice(heap.bytes(array, ELEMENTS_OFFSET, 2 * heap.array_length(array))),
    }
}

/// Writes a string. A lone surrogate becomes U+FFFD.
pub(crate) fn write_string(heap: &Heap, string: Ref, f: &mut dyn fmt::Write) -> fmt::Result {
    char::decode_utf16(characters(heap, string).iter().copied())
        .try_for_each(|character| f.write_char(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
}
