//! Fields, for natives.

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::Ref;
use kvm_image::{Access, ClassId, Known, KnownField, ValueKind};

use super::{Argument, Context, Local, Stop, Value};
use crate::frames::ValueType;

/// A field that has been looked up.
#[derive(Clone, Copy, Debug)]
pub struct FieldId {
    class: ClassId,
    position: u16,
    access: Access,
    expected: ValueType,
}

impl FieldId {
    /// The class that declares it.
    pub fn class(self) -> ClassId {
        self.class
    }

    /// The class of its values, if they are references.
    pub fn value_class(self) -> Option<ClassId> {
        self.expected.class
    }

    /// Its access flags.
    pub fn access(self) -> Access {
        self.access
    }
}

impl Context<'_> {
    /// The field that `class` declares or inherits. Access is not checked.
    pub fn field(&mut self, class: ClassId, name: &[u8], descriptor: &[u8]) -> Result<FieldId, Stop> {
        let (program, start) = (self.program(), self.program().class(class));
        let owners = start.lineage().chain(start.interfaces().map(|implemented| program.class(implemented.interface)));
        let found = { owners }.find_map(|owner| Some((owner.id(), owner.field(name, descriptor)?)));
        let Some((class, field)) = found else {
            return Err(self.machine.throw_about(Known::NoSuchFieldError, |program, f| {
                write!(f, "{}.{}:{}", Dotted(program.class(class).name()), Text(name), Text(descriptor))
            }));
        };
        let (position, access) = (field.position(), field.access());
        let expected = self.machine.value_type(&|program| {
            program.class(class).field(name, descriptor).map_or(&[], |field| field.descriptor())
        })?;
        Ok(FieldId { class, position, access, expected })
    }

    #[inline]
    fn holder(&mut self, object: Local, field: FieldId) -> Result<(Ref, u32), Stop> {
        if field.access.contains(Access::STATIC) {
            return Err(self.machine.throw_misuse("the field is static"));
        }
        Ok((self.instance(object, field.class)?, 4 * u32::from(field.position)))
    }

    /// Reads a field of `object`.
    #[inline]
    pub fn get<T: Argument>(&mut self, object: Local, field: FieldId) -> Result<T, Stop> {
        self.get_value(object, field).and_then(|value| T::from_value(self, value))
    }

    /// Reads a field of `object`, of whatever type.
    #[inline]
    pub fn get_value(&mut self, object: Local, field: FieldId) -> Result<Value, Stop> {
        let (object, offset) = self.holder(object, field)?;
        let bits = match field.expected.kind.slots() {
            2 => self.machine.context.heap.read_long(object, offset),
            _ => self.machine.context.heap.read_word(object, offset).into(),
        };
        self.machine.value(field.expected.kind, bits)
    }

    /// The object in a field that the VM knows, if `object` has that field and there is room for a handle.
    pub fn known_reference(&mut self, object: Local, field: KnownField) -> Option<Local> {
        let is_reference = ValueKind::of(field.descriptor.as_bytes()) == ValueKind::Reference;
        let object = (is_reference && self.is_instance(object, field.class.id())).then(|| self.object(object))?;
        self.machine.hold_nullable(self.machine.context.heap.read_reference(object, field.offset())).ok()?
    }

    /// Writes a field of `object`.
    #[inline]
    pub fn set(&mut self, object: Local, field: FieldId, value: impl Into<Value>) -> Result<(), Stop> {
        let bits = self.machine.check(value.into(), field.expected)?;
        let ((object, offset), heap) = (self.holder(object, field)?, &mut self.machine.context.heap);
        match field.expected.kind {
            ValueKind::Reference => heap.store_reference(object, offset, Ref::from_bits(bits as u32)),
            ValueKind::Long | ValueKind::Double => heap.write_long(object, offset, bits),
            _ => heap.write_word(object, offset, bits as u32),
        }
        Ok(())
    }

    fn static_words(&mut self, field: FieldId) -> Result<&mut [u32], Stop> {
        if !field.access.contains(Access::STATIC) {
            return Err(self.machine.throw_misuse("the field is not static"));
        }
        self.require_initialized(field.class)?;
        let place = self.machine.context.classes.place(field.class) + usize::from(field.position);
        Ok(&mut self.machine.context.classes.statics[place..][..field.expected.kind.slots().into()])
    }

    /// Reads a static field. Its class is [required to be initialised](Self::require_initialized).
    pub fn get_static<T: Argument>(&mut self, field: FieldId) -> Result<T, Stop> {
        self.get_static_value(field).and_then(|value| T::from_value(self, value))
    }

    /// Reads a static field, of whatever type.
    pub fn get_static_value(&mut self, field: FieldId) -> Result<Value, Stop> {
        let bits = match *self.static_words(field)? {
            [first, second] => bytemuck::cast([first, second]),
            ref word => word[0].into(),
        };
        self.machine.value(field.expected.kind, bits)
    }

    /// Writes a static field. Its class is [required to be initialised](Self::require_initialized).
    pub fn set_static(&mut self, field: FieldId, value: impl Into<Value>) -> Result<(), Stop> {
        let bits = self.machine.check(value.into(), field.expected)?;
        match self.static_words(field)? {
            [word] => *word = bits as u32,
            words => words.copy_from_slice(&bytemuck::cast::<u64, [u32; 2]>(bits)),
        }
        Ok(())
    }
}
