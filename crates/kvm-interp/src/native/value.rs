//! Java values in Rust, and checking them against the types that Java code relies on.

use alloc::vec::Vec;

use kvm_heap::Ref;
use kvm_image::{ClassId, Known, ValueKind};

use super::{Context, Local, Stop};
use crate::Machine;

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

/// A type that a Java value can be read as.
pub trait Argument: Sized {
    /// Converts `value`, or throws if it is of another kind.
    fn from_value(cx: &mut Context<'_>, value: Value) -> Result<Self, Stop>;

    /// Reads the running native's next argument.
    fn next(cx: &mut Context<'_>) -> Result<Self, Stop>;
}

macro_rules! primitives {
    ($($type:ty: $variant:ident $read:ident, |$value:ident| $encode:expr, |$bits:ident| $decode:expr;)*) => {$(
        impl From<$type> for Value {
            #[inline]
            fn from($value: $type) -> Self {
                Self::$variant($encode)
            }
        }

        impl Argument for $type {
            #[inline]
            fn from_value(cx: &mut Context<'_>, value: Value) -> Result<Self, Stop> {
                if let Value::$variant($bits) = value { Ok($decode) } else { Err(cx.machine.throw_wrong_kind()) }
            }

            #[inline]
            fn next(cx: &mut Context<'_>) -> Result<Self, Stop> {
                cx.$read().map(|$bits| $decode)
            }
        }
    )*};
}

primitives! {
    bool: Word next_word, |value| value.into(), |bits| bits & 1 != 0;
    i8: Word next_word, |value| value as u32, |bits| bits as i8;
    u16: Word next_word, |value| value.into(), |bits| bits as u16;
    i16: Word next_word, |value| value as u32, |bits| bits as i16;
    i32: Word next_word, |value| value as u32, |bits| bits as i32;
    f32: Word next_word, |value| value.to_bits(), |bits| f32::from_bits(bits);
    i64: Wide next_wide, |value| value as u64, |bits| bits as i64;
    f64: Wide next_wide, |value| value.to_bits(), |bits| f64::from_bits(bits);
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

impl Argument for Option<Local> {
    #[inline]
    fn from_value(cx: &mut Context<'_>, value: Value) -> Result<Self, Stop> {
        if let Value::Reference(object) = value { Ok(object) } else { Err(cx.machine.throw_wrong_kind()) }
    }

    #[inline]
    fn next(cx: &mut Context<'_>) -> Result<Self, Stop> {
        cx.next_reference()
    }
}

impl Argument for Local {
    #[inline]
    fn from_value(cx: &mut Context<'_>, value: Value) -> Result<Self, Stop> {
        Option::from_value(cx, value)?.ok_or_else(|| cx.machine.throw_bare(Known::NullPointerException))
    }

    #[inline]
    fn next(cx: &mut Context<'_>) -> Result<Self, Stop> {
        cx.next_reference()?.ok_or_else(|| cx.machine.throw_bare(Known::NullPointerException))
    }
}

/// The type of a parameter, a result or a field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expected {
    pub kind: ValueKind,
    /// For a reference, its class. If that cannot be loaded, only null fits.
    pub class: Option<ClassId>,
}

impl Expected {
    pub fn instance(class: ClassId) -> Self {
        Self { kind: ValueKind::Reference, class: Some(class) }
    }
}

impl Machine {
    /// The type whose descriptor `descriptor` finds in the program.
    pub(crate) fn expected(&mut self, descriptor: impl Fn(&kvm_image::Program) -> &[u8]) -> Result<Expected, Stop> {
        let descriptor = descriptor(&self.program);
        let kind = ValueKind::of(descriptor);
        let name = match descriptor {
            [b'L', name @ .., b';'] => name,
            [b'[', ..] => descriptor,
            _ => return Ok(Expected { kind, class: None }),
        };
        if let Some(class) = self.program.find_in_image(name) {
            return Ok(Expected::instance(class));
        }
        let mut copy = Vec::new();
        if copy.try_reserve_exact(name.len()).is_err() {
            return Err(self.throw_no_memory());
        }
        copy.extend_from_slice(name);
        match self.load(&copy)? {
            Err(error) if error.kind == Known::OutOfMemoryError => Err(self.throw_link_error(&error)),
            loaded => Ok(Expected { kind, class: loaded.ok() }),
        }
    }

    /// The bits of `value`, if it is of the type `expected`. Nothing is allocated unless it is not.
    #[inline]
    pub(crate) fn check(&mut self, value: Value, expected: Expected) -> Result<u64, Stop> {
        match (value, expected.kind) {
            (Value::Void, ValueKind::Void) | (Value::Reference(None), ValueKind::Reference) => Ok(0),
            (Value::Word(bits), ValueKind::Word) => Ok(bits.into()),
            (Value::Wide(bits), ValueKind::Long | ValueKind::Double) => Ok(bits),
            (Value::Reference(Some(local)), ValueKind::Reference) => {
                let object = self.handles.get(local);
                match expected.class {
                    Some(class) if self.is_instance(object, class) => Ok(object.bits().into()),
                    Some(class) => Err(self.throw_bad_cast(self.class_of(object), class)),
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
    fn throw_wrong_kind(&mut self) -> Stop {
        self.throw_misuse("a native used a value as another type")
    }

    /// Throws for a mistake in Rust code.
    #[cold]
    pub(crate) fn throw_misuse(&mut self, mistake: &str) -> Stop {
        self.throw_new(Known::IllegalStateException, format_args!("{mistake}"))
    }
}
