//! Arrays of numbers, read and written in place.

use core::marker::PhantomData;

use kvm_image::ClassId;
use kvm_interp::native::{Context, Primitive, Stop, Value};
use kvm_interp::{Halt, Machine};

use crate::convert::{Room, non_null};
use crate::store::{Fault, Key, enter};
use crate::types::Type;
use crate::{Error, FromJava, Object, Result, Store, ToJava};

/// What an [`Array`] can hold: `i8`, `u8`, `u16`, `i16`, `i32`, `u32` or `f32`.
///
/// The heap aligns a `long` or a `double` to only four bytes, so their arrays are copied, as a `Vec`.
pub trait Element: ToJava + Primitive {}

impl<E: ToJava + Primitive> Element for E {}

/// A handle to a Java array of numbers, whose elements Rust can use without a copy.
#[derive(Clone, Debug)]
pub struct Array<E> {
    object: Object,
    element: PhantomData<E>,
}

impl<E: Element> Array<E> {
    /// An array of zeros.
    pub fn new(store: &mut impl Store, length: usize) -> Result<Self> {
        enter(store, |cx| {
            let array = cx.new_array_of::<E>(length)?;
            Ok(Self { object: Object(cx.share(array)?), element: PhantomData })
        })
    }

    /// Its elements.
    pub fn elements<'a>(&self, store: &'a mut impl Store) -> Result<&'a mut [E]> {
        self.elements_in(store.machine(Key(())))
    }

    /// Its elements, together with those of `source` to read. They are `None` if that is this same array.
    pub fn elements_with<'a>(
        &self,
        store: &'a mut impl Store,
        source: &Self,
    ) -> Result<(&'a mut [E], Option<&'a [E]>)> {
        let machine = store.machine(Key(()));
        if machine.halted() == Some(Halt::Panicked) {
            return Err(Error::Poisoned);
        }
        machine.shared_elements_with(&self.object.0, &source.object.0).ok_or(Error::ForeignHandle)
    }

    pub(crate) fn elements_in<'a>(&self, machine: &'a mut Machine) -> Result<&'a mut [E]> {
        if machine.halted() == Some(Halt::Panicked) {
            return Err(Error::Poisoned);
        }
        machine.shared_elements(&self.object.0).ok_or(Error::ForeignHandle)
    }
}

impl<E> From<Array<E>> for Object {
    fn from(array: Array<E>) -> Self {
        array.object
    }
}

impl<E: Element> ToJava for Array<E> {
    const TYPE: Type = Type::Array(&E::TYPE);

    #[inline]
    fn to_java(&self, cx: &mut Context<'_>, declared: Option<ClassId>) -> Result<Value, Fault> {
        self.object.to_java(cx, declared)
    }
}

impl<E: Element> FromJava for Array<E> {
    const TYPE: Type = Type::Array(&E::TYPE);

    #[inline]
    fn from_java(cx: &mut Context<'_>, value: Value, _: &mut Room) -> Result<Self, Stop> {
        let array = non_null(cx, value)?;
        cx.cast(array, E::ARRAY.id())?;
        Ok(Self { object: Object(cx.share(array)?), element: PhantomData })
    }
}
