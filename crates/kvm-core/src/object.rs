//! Handles to Java objects.

use alloc::string::{String, ToString};

use kvm_classfile::Dotted;
use kvm_image::ClassId;
use kvm_interp::native::{Context, Local, Shared, Stop, Value};

use crate::convert::{Room, from_java, non_null};
use crate::store::{Fault, enter};
use crate::types::Type;
use crate::{FromJava, Result, Store, ToJava, lookup};

/// A Java object or array, never null. It stays valid when the object moves, and keeps it alive until it is dropped.
///
/// Using it with a VM other than its own is [`Error::ForeignHandle`](crate::Error::ForeignHandle).
#[derive(Clone, Debug)]
pub struct Object(pub(crate) Shared);

impl Object {
    /// Copies a string or a slice into the VM. [`Vm::constructor`](crate::Vm::constructor) makes other objects.
    pub fn new<V: ToJava>(store: &mut impl Store, value: V) -> Result<Self> {
        const { assert!(V::TYPE.is_reference(), "a primitive value is not an object") };
        enter(store, |cx| {
            let value = value.to_java(cx, None)?;
            Ok(from_java(cx, value)?)
        })
    }

    /// The object as a `String`, a `Vec` or an [`Array`](crate::Array).
    pub fn to<V: FromJava>(&self, store: &mut impl Store) -> Result<V> {
        const { assert!(V::TYPE.is_reference(), "an object is not a primitive value") };
        enter(store, |cx| {
            let object = self.local(cx)?;
            Ok(from_java(cx, object.into())?)
        })
    }

    /// The name of its class, as `Class.getName` gives it.
    pub fn class_name(&self, store: &mut impl Store) -> Result<String> {
        enter(store, |cx| {
            self.local(cx).map(|object| Dotted(cx.program().class(cx.class_of(object)).name()).to_string())
        })
    }

    /// Whether it can be cast to the class with this name.
    pub fn is_instance(&self, store: &mut impl Store, class: &str) -> Result<bool> {
        enter(store, |cx| {
            let (object, class) = (self.local(cx)?, lookup::class(cx, class)?);
            Ok(cx.is_instance(object, class))
        })
    }

    /// Whether both handles name one object.
    pub fn is_same(&self, store: &mut impl Store, other: &Self) -> Result<bool> {
        enter(store, |cx| {
            let (this, other) = (self.local(cx)?, other.local(cx)?);
            Ok(cx.is_same(this, other))
        })
    }

    #[inline]
    pub(crate) fn local(&self, cx: &mut Context<'_>) -> Result<Local, Fault> {
        Ok(cx.shared_local(&self.0).ok_or(Fault::ForeignHandle)??)
    }
}

impl ToJava for Object {
    const TYPE: Type = Type::Object;

    #[inline]
    fn to_java(&self, cx: &mut Context<'_>, _: Option<ClassId>) -> Result<Value, Fault> {
        self.local(cx).map(Into::into)
    }
}

impl FromJava for Object {
    const TYPE: Type = Type::Object;

    #[inline]
    fn from_java(cx: &mut Context<'_>, value: Value, _: &mut Room) -> Result<Self, Stop> {
        let object = non_null(cx, value)?;
        cx.share(object).map(Self)
    }
}
