//! Java values in Rust, and checking them against the types that Java code relies on.

use alloc::vec::Vec;

use kvm_heap::Ref;
use kvm_image::{Known, Program, ValueKind, memory};

use super::{Local, Machine, Stop};
use crate::classes::HAS_LOADER;
use crate::frames::ValueType;

/// A value, as slots hold it.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// No value.
    Void,
    /// An `int`, something smaller, or the bits of a `float`.
    Word(u32),
    /// A `long`, or the bits of a `double`.
    Wide(u64),
    /// An object or null.
    Reference(Option<Local>),
}

macro_rules! from_primitives {
    ($($type:ty: $variant:ident, |$value:ident| $encode:expr;)*) => {$(
        impl From<$type> for Value {
            #[inline]
            fn from($value: $type) -> Self {
                Self::$variant($encode)
            }
        }
    )*};
}

from_primitives! {
    bool: Word, |value| value.into();
    i8: Word, |value| value as u32;
    u16: Word, |value| value.into();
    i16: Word, |value| value as u32;
    i32: Word, |value| value as u32;
    f32: Word, |value| value.to_bits();
    i64: Wide, |value| value as u64;
    f64: Wide, |value| value.to_bits();
}

impl From<()> for Value {
    #[inline]
    fn from((): ()) -> Self {
        Self::Void
    }
}

impl From<Local> for Value {
    #[inline]
    fn from(object: Local) -> Self {
        Self::Reference(Some(object))
    }
}

impl From<Option<Local>> for Value {
    #[inline]
    fn from(object: Option<Local>) -> Self {
        Self::Reference(object)
    }
}

/// A type of element that is aligned in the heap. Longs and doubles are not.
pub trait Primitive: bytemuck::Pod {
    /// The class of its arrays.
    const ARRAY: Known;
}

macro_rules! primitives {
    ($($type:ty: $array:ident),*) => { $(impl Primitive for $type { const ARRAY: Known = Known::$array; })* };
}
primitives!(i8: ByteArray, u8: ByteArray, u16: CharArray, i16: ShortArray, i32: IntArray, u32: IntArray, f32: FloatArray);

impl Machine {
    /// The type whose descriptor `descriptor` finds in the program.
    pub(crate) fn value_type(&mut self, descriptor: &dyn Fn(&Program) -> &[u8]) -> Result<ValueType, Stop> {
        let descriptor = descriptor(self.program());
        let kind = ValueKind::of(descriptor);
        let name = match descriptor {
            [b'L', name @ .., b';'] => name,
            [b'[', ..] => descriptor,
            _ => return Ok(ValueType { kind, class: None }),
        };
        if let Some(class) = self.program().find_in_image(name) {
            return Ok(ValueType::instance(class));
        } else if !HAS_LOADER {
            return Ok(ValueType { kind, class: None });
        }
        let mut copy = Vec::new();
        if memory::reserve_exact(&mut copy, name.len(), 0).is_err() {
            return Err(self.throw_no_memory());
        }
        copy.extend_from_slice(name);
        match self.load(&copy)? {
            Err(error) if error.kind == Known::OutOfMemoryError => Err(self.throw_link_error(&error)),
            loaded => Ok(ValueType { kind, class: loaded.ok() }),
        }
    }

    /// The bits of `value`, if it is of the type `expected`. Nothing is allocated unless it is not.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn check(&mut self, value: Value, expected: ValueType) -> Result<u64, Stop> {
        match (value, expected.kind) {
            (Value::Void, ValueKind::Void) | (Value::Reference(None), ValueKind::Reference) => Ok(0),
            (Value::Word(bits), ValueKind::Word) => Ok(bits.into()),
            (Value::Wide(bits), ValueKind::Long | ValueKind::Double) => Ok(bits),
            (Value::Reference(Some(local)), ValueKind::Reference) => {
                let object = self.handles.get(local);
                match expected.class {
                    Some(class) if self.context.is_instance(object, class) => Ok(object.bits().into()),
                    Some(class) => Err(self.throw_bad_cast(self.context.class_of(object), class)),
                    None => Err(self.throw_misuse("only null has a type whose class is missing")),
                }
            }
            _ => Err(self.throw_wrong_kind()),
        }
    }

    /// The value that has `bits`.
    #[inline]
    pub(crate) fn value(&mut self, kind: ValueKind, bits: u64) -> Result<Value, Stop> {
        Ok(match kind {
            ValueKind::Void => Value::Void,
            ValueKind::Word => Value::Word(bits as u32),
            ValueKind::Long | ValueKind::Double => Value::Wide(bits),
            ValueKind::Reference => Value::Reference(self.hold_nullable(Ref::from_bits(bits as u32))?),
        })
    }

    #[cold]
    pub(crate) fn throw_wrong_kind(&mut self) -> Stop {
        self.throw_misuse("a native used a value as another type")
    }

    /// Throws for a mistake in Rust code.
    #[cold]
    pub(crate) fn throw_misuse(&mut self, mistake: &str) -> Stop {
        self.throw_text(Known::IllegalStateException, mistake)
    }
}
