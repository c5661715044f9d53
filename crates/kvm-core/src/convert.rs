//! Turning Rust values into Java's, and back.

use alloc::string::String;
use alloc::vec::Vec;

use kvm_classfile::Primitive;
use kvm_image::{ClassId, Element, Known};
use kvm_interp::native::{Argument, Callee, Context, Local, Stop, Value};

use crate::store::Fault;
use crate::types::Type;

/// A Rust value that can be given to Java.
///
/// | Rust | Java |
/// | --- | --- |
/// | `()` | `void` |
/// | `bool`, `i8`, `u16`, `i16`, `i32`, `i64`, `f32`, `f64` | `boolean`, `byte`, `char`, `short`, `int`, `long`, `float`, `double` |
/// | `u8`, `u32` | The bits of a `byte`, of an `int` |
/// | `String`, `&str` | A copy of a `String`. On the way to Rust, a lone surrogate becomes U+FFFD. |
/// | `Vec<T>`, `&[T]` | A copy of an array |
/// | [`Array<T>`](crate::Array) | An array of numbers, in place |
/// | [`Object`](crate::Object) | Any object or array |
/// | `Option<T>` | The same as `T`, or null |
/// | `&T` | The same as `T` |
///
/// Strings and arrays also fit where Java declares a supertype of theirs, as generic code does. A value of the wrong class
/// is a `ClassCastException`, and null outside an `Option` is a `NullPointerException`.
pub trait ToJava {
    #[doc(hidden)]
    const TYPE: Type;

    /// `declared` is the class that Java expects, which decides the class of a new array.
    #[doc(hidden)]
    fn to_java(&self, cx: &mut Context<'_>, declared: Option<ClassId>) -> Result<Value, Fault>;

    #[doc(hidden)]
    fn to_array(elements: &[Self], cx: &mut Context<'_>, declared: Option<ClassId>) -> Result<Local, Fault>
    where
        Self: Sized,
    {
        let declared = declared.filter(|&class| cx.program().class(class).element() == Some(Element::Reference));
        let class = match (declared.filter(|&class| class != Known::ObjectArray.id()), Self::TYPE) {
            (Some(class), _) => class,
            (None, Type::String) => Known::StringArray.id(),
            (None, _) => Known::ObjectArray.id(),
        };
        let component = cx.program().class(class).component().map(|component| component.id());
        let array = cx.new_array(class, java_length(elements))?;
        for (index, element) in (0..).zip(elements) {
            cx.scope_with(|cx| {
                let value = element.to_java(cx, component)?;
                let value = Option::from_value(cx, value)?;
                Ok::<_, Fault>(cx.set_element(array, index, value)?)
            })?;
        }
        Ok(array)
    }
}

/// A Rust value that Java can give. [`ToJava`] lists them.
pub trait FromJava: Sized {
    #[doc(hidden)]
    const TYPE: Type;

    #[doc(hidden)]
    fn from_java(cx: &mut Context<'_>, value: Value, room: &mut Room) -> Result<Self, Stop>;

    #[doc(hidden)]
    fn from_array(cx: &mut Context<'_>, array: Local, room: &mut Room) -> Result<Vec<Self>, Stop> {
        let length = cx.array_length(array)?;
        let mut elements = room.vec(cx, length)?;
        cx.charge(length);
        for index in 0..length as i32 {
            elements.push(cx.scope(|cx| {
                let element = cx.element(array, index)?;
                Self::from_java(cx, element.into(), room)
            })?);
        }
        Ok(elements)
    }
}

/// Converts one value.
#[inline]
pub(crate) fn from_java<V: FromJava>(cx: &mut Context<'_>, value: Value) -> Result<V, Stop> {
    V::from_java(cx, value, &mut Room::default())
}

/// Counts the bytes that one value's copy takes. An array can name one string any number of times, so without a limit a
/// small heap could fill the host's memory.
#[derive(Default)]
pub struct Room {
    taken: usize,
}

impl Room {
    /// A copy may be as large as the heap's limit, or this many times what the heap holds. So any value without sharing
    /// fits, since no Rust type is this much larger than Java's.
    const TIMES_THE_HEAP: usize = 8;

    fn take(&mut self, cx: &mut Context<'_>, bytes: usize) -> Result<(), Stop> {
        self.taken = self.taken.saturating_add(bytes);
        cx.charge_bytes(bytes);
        if self.taken / Self::TIMES_THE_HEAP > cx.heap().used() && self.taken > cx.heap().limit() {
            return Err(cx.throw(Known::OutOfMemoryError, format_args!("the value is too large to copy to the host")));
        }
        Ok(())
    }

    fn vec<T>(&mut self, cx: &mut Context<'_>, length: usize) -> Result<Vec<T>, Stop> {
        self.take(cx, length.saturating_mul(size_of::<T>()))?;
        let mut elements = Vec::new();
        elements.try_reserve_exact(length).map_err(|_| cx.throw_no_memory())?;
        Ok(elements)
    }
}

/// No heap has room for the longest, so a slice that is longer still fails as that does.
fn java_length<T>(elements: &[T]) -> i32 {
    elements.len().try_into().unwrap_or(i32::MAX)
}

#[inline]
pub(crate) fn non_null(cx: &mut Context<'_>, value: Value) -> Result<Local, Stop> {
    let refusal = format_args!("Rust takes null only as an Option");
    Option::from_value(cx, value)?.ok_or_else(|| cx.throw(Known::NullPointerException, refusal))
}

macro_rules! primitives {
    ($($type:ty as $java:ty, $stored:ty: $primitive:ident $array:ident, $from_stored:expr;)*) => {$(
        impl ToJava for $type {
            const TYPE: Type = Type::Primitive(Primitive::$primitive);

            #[inline]
            fn to_java(&self, _: &mut Context<'_>, _: Option<ClassId>) -> Result<Value, Fault> {
                Ok((*self as $java).into())
            }

            fn to_array(elements: &[Self], cx: &mut Context<'_>, _: Option<ClassId>) -> Result<Local, Fault> {
                let array = cx.new_array(Known::$array.id(), java_length(elements))?;
                let bytes = bytemuck::cast_slice(elements);
                cx.array_bytes(array)?.iter_mut().zip(bytes).for_each(|(place, byte)| *place = *byte);
                Ok(array)
            }
        }

        impl FromJava for $type {
            const TYPE: Type = Type::Primitive(Primitive::$primitive);

            #[inline]
            fn from_java(cx: &mut Context<'_>, value: Value, _: &mut Room) -> Result<Self, Stop> {
                <$java>::from_value(cx, value).map(|value| value as Self)
            }

            fn from_array(cx: &mut Context<'_>, array: Local, room: &mut Room) -> Result<Vec<Self>, Stop> {
                cx.cast(array, Known::$array.id())?;
                let length = cx.array_length(array)?;
                let mut elements = room.vec(cx, length)?;
                let stored = cx.array_bytes(array)?.as_chunks().0.iter().copied().map(<$stored>::from_ne_bytes);
                elements.extend(stored.map($from_stored));
                Ok(elements)
            }
        }
    )*};
}

primitives! {
    bool as bool, u8: Boolean BooleanArray, |byte| byte & 1 != 0;
    i8 as i8, i8: Byte ByteArray, core::convert::identity;
    u8 as i8, u8: Byte ByteArray, core::convert::identity;
    u16 as u16, u16: Char CharArray, core::convert::identity;
    i16 as i16, i16: Short ShortArray, core::convert::identity;
    i32 as i32, i32: Int IntArray, core::convert::identity;
    u32 as i32, u32: Int IntArray, core::convert::identity;
    i64 as i64, i64: Long LongArray, core::convert::identity;
    f32 as f32, f32: Float FloatArray, core::convert::identity;
    f64 as f64, f64: Double DoubleArray, core::convert::identity;
}

impl ToJava for () {
    const TYPE: Type = Type::Void;

    #[inline]
    fn to_java(&self, _: &mut Context<'_>, _: Option<ClassId>) -> Result<Value, Fault> {
        Ok(Value::Void)
    }
}

impl FromJava for () {
    const TYPE: Type = Type::Void;

    #[inline]
    fn from_java(_: &mut Context<'_>, _: Value, _: &mut Room) -> Result<Self, Stop> {
        Ok(())
    }
}

impl ToJava for str {
    const TYPE: Type = Type::String;

    fn to_java(&self, cx: &mut Context<'_>, _: Option<ClassId>) -> Result<Value, Fault> {
        Ok(cx.new_string(self)?.into())
    }
}

impl FromJava for String {
    const TYPE: Type = Type::String;

    fn from_java(cx: &mut Context<'_>, value: Value, room: &mut Room) -> Result<Self, Stop> {
        let string = non_null(cx, value)?;
        let text = cx.to_string(string)?;
        room.take(cx, text.len()).map(|()| text)
    }
}

impl<T: ToJava> ToJava for [T] {
    const TYPE: Type = Type::Array(&T::TYPE);

    fn to_java(&self, cx: &mut Context<'_>, declared: Option<ClassId>) -> Result<Value, Fault> {
        T::to_array(self, cx, declared).map(Into::into)
    }
}

impl<T: FromJava> FromJava for Vec<T> {
    const TYPE: Type = Type::Array(&T::TYPE);

    fn from_java(cx: &mut Context<'_>, value: Value, room: &mut Room) -> Result<Self, Stop> {
        let array = non_null(cx, value)?;
        T::from_array(cx, array, room)
    }
}

macro_rules! like {
    ($([$($generics:tt)*] $type:ty => $target:ty;)*) => {$(
        impl<$($generics)*> ToJava for $type {
            const TYPE: Type = <$target>::TYPE;

            #[inline]
            fn to_java(&self, cx: &mut Context<'_>, declared: Option<ClassId>) -> Result<Value, Fault> {
                <$target>::to_java(self, cx, declared)
            }
        }
    )*};
}

like! {
    [] String => str;
    [T: ToJava] Vec<T> => [T];
    [T: ToJava + ?Sized] &T => T;
}

const fn nullable(of: Type) -> Type {
    assert!(of.is_reference(), "a primitive type has no null, so it cannot be in an Option");
    of
}

impl<T: ToJava> ToJava for Option<T> {
    const TYPE: Type = nullable(T::TYPE);

    #[inline]
    fn to_java(&self, cx: &mut Context<'_>, declared: Option<ClassId>) -> Result<Value, Fault> {
        self.as_ref().map_or(Ok(Value::Reference(None)), |value| value.to_java(cx, declared))
    }
}

impl<T: FromJava> FromJava for Option<T> {
    const TYPE: Type = nullable(T::TYPE);

    #[inline]
    fn from_java(cx: &mut Context<'_>, value: Value, room: &mut Room) -> Result<Self, Stop> {
        if let Value::Reference(None) = value { Ok(None) } else { T::from_java(cx, value, room).map(Some) }
    }
}

/// The arguments of a call: `()`, one [`ToJava`] value, or a tuple of up to 16.
pub trait Arguments {
    #[doc(hidden)]
    const TYPES: &'static [Type];

    /// Gives `then` the values after a spare place, which is for the receiver of a constructor.
    #[doc(hidden)]
    fn with_values<R>(
        &self,
        cx: &mut Context<'_>,
        callee: &Callee,
        then: impl FnOnce(&mut Context<'_>, &mut [Value]) -> Result<R, Fault>,
    ) -> Result<R, Fault>;
}

#[inline]
fn argument<T: ToJava>(value: &T, cx: &mut Context<'_>, callee: &Callee, index: usize) -> Result<Value, Fault> {
    value.to_java(cx, callee.parameter_class(index + usize::from(callee.constructs().is_some())))
}

impl<T: ToJava> Arguments for T {
    const TYPES: &'static [Type] = if matches!(T::TYPE, Type::Void) { &[] } else { &[T::TYPE] };

    #[inline]
    fn with_values<R>(
        &self,
        cx: &mut Context<'_>,
        callee: &Callee,
        then: impl FnOnce(&mut Context<'_>, &mut [Value]) -> Result<R, Fault>,
    ) -> Result<R, Fault> {
        let mut values = [Value::Void, argument(self, cx, callee, 0)?];
        then(cx, &mut values[..=Self::TYPES.len()])
    }
}

macro_rules! tuple {
    ($($type:ident $index:tt)*) => {
        impl<$($type: ToJava),*> Arguments for ($($type,)*) {
            const TYPES: &'static [Type] = &[$($type::TYPE),*];

            #[inline]
            fn with_values<R>(
                &self,
                cx: &mut Context<'_>,
                callee: &Callee,
                then: impl FnOnce(&mut Context<'_>, &mut [Value]) -> Result<R, Fault>,
            ) -> Result<R, Fault> {
                let mut values = [Value::Void, $(argument(&self.$index, cx, callee, $index)?),*];
                then(cx, &mut values)
            }
        }
    };
}

/// Calls `$macro` with the names and places of one parameter, of two, and so on.
macro_rules! for_each_arity {
    ($macro:ident) => {
        for_each_arity!($macro [] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);
    };
    ($macro:ident [$($done:tt)*]) => {};
    ($macro:ident [$($done:tt)*] $type:ident $index:tt $($rest:tt)*) => {
        $macro!($($done)* $type $index);
        for_each_arity!($macro [$($done)* $type $index] $($rest)*);
    };
}
pub(crate) use for_each_arity;

for_each_arity!(tuple);
