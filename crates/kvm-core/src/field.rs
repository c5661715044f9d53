//! Fields that have been looked up.

use alloc::borrow::Borrow;
use core::marker::PhantomData;

use kvm_image::Access;
use kvm_interp::native::{Context, FieldId, Value};

use crate::convert::from_java;
use crate::store::{Fault, Owner, enter};
use crate::types::Type;
use crate::{Error, FromJava, Object, Result, Store, ToJava, Vm, lookup};

#[derive(Clone, Debug)]
struct Found {
    owner: Owner,
    id: FieldId,
}

impl Found {
    fn new(store: &mut impl Store, class: &str, name: &str, is_static: bool, ours: Type) -> Result<Self> {
        enter(store, |cx| {
            let class = lookup::class(cx, class)?;
            Ok(lookup::field(cx, class, name, is_static, ours)?.map(|id| Self { owner: Owner::of(cx.machine()), id }))
        })?
    }

    #[inline]
    fn write(
        &self,
        store: &mut impl Store,
        value: &(impl ToJava + ?Sized),
        write: impl FnOnce(&mut Context<'_>, Value) -> Result<(), Fault>,
    ) -> Result<()> {
        if self.id.access().contains(Access::FINAL) {
            return Err(Error::Member("the field is final".into()));
        }
        enter(store, |cx| {
            self.owner.check(cx)?;
            let value = value.to_java(cx, self.id.value_class())?;
            write(cx, value)
        })
    }
}

/// An instance field whose values Rust sees as `V`. [`Vm::field`] finds one.
#[derive(Clone, Debug)]
pub struct Field<V>(Found, PhantomData<fn() -> V>);

impl<V: FromJava> Field<V> {
    pub(crate) fn find(store: &mut impl Store, class: &str, name: &str) -> Result<Self> {
        Found::new(store, class, name, false, V::TYPE).map(|found| Self(found, PhantomData))
    }

    /// Reads the field of `object`.
    pub fn get(&self, store: &mut impl Store, object: &Object) -> Result<V> {
        enter(store, |cx| {
            self.0.owner.check(cx)?;
            let object = object.local(cx)?;
            let value = cx.get_value(object, self.0.id)?;
            Ok(from_java(cx, value)?)
        })
    }

    /// Writes the field of `object`, unless it is final.
    pub fn set(&self, store: &mut impl Store, object: &Object, value: impl Borrow<V>) -> Result<()>
    where
        V: ToJava,
    {
        self.0.write(store, value.borrow(), |cx, value| {
            let object = object.local(cx)?;
            Ok(cx.set(object, self.0.id, value)?)
        })
    }
}

/// A static field whose values Rust sees as `V`. [`Vm::static_field`] finds one.
#[derive(Clone, Debug)]
pub struct StaticField<V>(Found, PhantomData<fn() -> V>);

impl<V: FromJava> StaticField<V> {
    /// Reads it.
    pub fn get(&self, store: &mut impl Store) -> Result<V> {
        enter(store, |cx| {
            self.0.owner.check(cx)?;
            let value = cx.get_static_value(self.0.id)?;
            Ok(from_java(cx, value)?)
        })
    }

    /// Writes it, unless it is final.
    pub fn set(&self, store: &mut impl Store, value: impl Borrow<V>) -> Result<()>
    where
        V: ToJava,
    {
        self.0.write(store, value.borrow(), |cx, value| Ok(cx.set_static(self.0.id, value)?))
    }
}

impl<T> Vm<T> {
    /// Finds a static field whose type fits `V`. Its class is initialised, which runs Java code as a
    /// [call](crate::Method::call) does.
    pub fn static_field<V: FromJava>(&mut self, class: &str, name: &str) -> Result<StaticField<V>> {
        let found = Found::new(self, class, name, true, <V as FromJava>::TYPE)?;
        let class = found.id.class();
        if !enter(self, |cx| Ok(cx.is_initialized_for_all(class)))? {
            let thread = enter(self, |cx| Ok(cx.start_initialization(class)?))?;
            self.finish::<()>(thread, None)?;
        }
        Ok(StaticField(found, PhantomData))
    }
}
