//! Converting between Java values and the Rust types of natives.

use kvm_image::Known;

use super::{Context, Local, Stop, Value};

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
