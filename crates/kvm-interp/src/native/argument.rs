//! Converting Java values to the Rust types of natives.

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
    ($($type:ty: $variant:ident $read:ident, |$bits:ident| $decode:expr;)*) => {$(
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
    bool: Word next_word, |bits| bits & 1 != 0;
    i8: Word next_word, |bits| bits as i8;
    u16: Word next_word, |bits| bits as u16;
    i16: Word next_word, |bits| bits as i16;
    i32: Word next_word, |bits| bits as i32;
    f32: Word next_word, |bits| f32::from_bits(bits);
    i64: Wide next_wide, |bits| bits as i64;
    f64: Wide next_wide, |bits| f64::from_bits(bits);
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
