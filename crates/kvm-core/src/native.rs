//! The host's natives: Rust functions that Java code calls.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use kvm_classfile::{Primitive, mutf8};
use kvm_image::Known;
use kvm_interp::Machine;
use kvm_interp::native::{Context, Host, Stop, Value};

use crate::convert::{for_each_arity, from_java};
use crate::lookup::lookups;
use crate::store::{Fault, Key};
use crate::types::{Declaration, Signature, Type};
use crate::waits::Waits;
use crate::{Array, Completion, Element, Error, FromJava, Reply, Result, Store, ToJava};

/// What a native has of its VM. Handles are used with it as they are with a [`Vm`](crate::Vm).
pub struct Env<'a, T = ()> {
    machine: &'a mut Machine,
    state: &'a mut T,
    waits: &'a mut Waits,
}

impl<T> Env<'_, T> {
    /// The host's state.
    pub fn state(&self) -> &T {
        self.state
    }

    /// The host's state, to change.
    pub fn state_mut(&mut self) -> &mut T {
        self.state
    }

    /// The host's state together with the elements of `array`.
    pub fn state_and_elements<E: Element>(&mut self, array: &Array<E>) -> Result<(&mut T, &mut [E])> {
        Ok((self.state, array.elements_in(self.machine)?))
    }

    /// Takes [fuel](crate::Vm::set_fuel) for the native's own work. The call and its copies are already paid for.
    pub fn charge(&mut self, fuel: u64) {
        Context::new(self.machine).charge(fuel.try_into().unwrap_or(usize::MAX));
    }

    /// A reply that parks the calling thread, and the completion that gives it its result. Other threads run meanwhile.
    pub fn reply_later<R: ToJava + Send + Sync + 'static>(&mut self) -> (Reply<R>, Completion<R>) {
        Reply::later(self.waits.remote(self.machine).clone())
    }

    /// A reply with the oldest event that was [posted](crate::Remote::post). It parks the calling thread until there is one.
    pub fn next_event(&mut self) -> Reply<i32> {
        Reply::awaiting(self.waits.remote(self.machine).clone())
    }

    lookups!();
}

impl<T> Store for Env<'_, T> {
    #[inline]
    fn machine(&mut self, _: Key) -> &mut Machine {
        self.machine
    }
}

impl<T: fmt::Debug> fmt::Debug for Env<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Env").field("state", self.state).finish_non_exhaustive()
    }
}

/// What a native can return: a [`ToJava`] value, a [`Reply`], or a [`Result`] of either.
pub trait Outcome {
    #[doc(hidden)]
    const TYPE: Type;

    /// Whether it can park its thread, which then calls the native again.
    #[doc(hidden)]
    const CAN_WAIT: bool = false;

    #[doc(hidden)]
    fn deliver(self, cx: &mut Context<'_>, waits: &mut Waits) -> Result<Value, Stop>;
}

impl<R: ToJava> Outcome for R {
    const TYPE: Type = R::TYPE;

    #[inline]
    fn deliver(self, cx: &mut Context<'_>, _: &mut Waits) -> Result<Value, Stop> {
        result_value(cx, &self)
    }
}

impl<R: Outcome> Outcome for Result<R> {
    const TYPE: Type = R::TYPE;
    const CAN_WAIT: bool = R::CAN_WAIT;

    #[inline]
    fn deliver(self, cx: &mut Context<'_>, waits: &mut Waits) -> Result<Value, Stop> {
        self.map_err(|error| throw(cx, &error))?.deliver(cx, waits)
    }
}

/// The result of the running native.
#[inline]
pub(crate) fn result_value<R: ToJava>(cx: &mut Context<'_>, result: &R) -> Result<Value, Stop> {
    let declared = if matches!(R::TYPE, Type::Array(_)) { cx.result_class() } else { None };
    result.to_java(cx, declared).map_err(|fault| fail(cx, fault))
}

#[cold]
pub(crate) fn fail(cx: &mut Context<'_>, fault: Fault) -> Stop {
    match fault {
        Fault::Stop(stop) => stop,
        Fault::ForeignHandle => {
            cx.throw(Known::IllegalStateException, format_args!("the handle belongs to another VM"))
        }
    }
}

#[cold]
pub(crate) fn throw(cx: &mut Context<'_>, error: &Error) -> Stop {
    match error {
        Error::Exception(exception) => exception.throw(cx),
        Error::Exit(status) => cx.exit(*status),
        Error::OutOfMemory => cx.throw_no_memory(),
        error => cx.throw(Known::IllegalStateException, format_args!("{error}")),
    }
}

/// A function that can be a native: `FnMut(A, B, ..) -> R`, or `FnMut(&mut Env<T>, A, B, ..) -> R`.
///
/// It has up to 16 [`FromJava`] parameters, and `R` is an [`Outcome`]. `Shape` only tells the forms apart.
pub trait Native<T, Shape>: Send + 'static {
    #[doc(hidden)]
    const SIGNATURE: Signature;

    #[doc(hidden)]
    fn invoke(&mut self, cx: &mut Context<'_>, state: &mut T, waits: &mut Waits) -> Result<Value, Stop>;
}

#[inline]
fn next_argument<V: FromJava>(cx: &mut Context<'_>) -> Result<V, Stop> {
    let value = match V::TYPE {
        Type::Primitive(Primitive::Long | Primitive::Double) => cx.argument::<i64>()?.into(),
        Type::Primitive(_) => cx.argument::<i32>()?.into(),
        _ => Value::Reference(cx.argument()?),
    };
    from_java(cx, value)
}

macro_rules! native {
    ($($type:ident $index:tt)*) => {
        impl<T, Z, R: Outcome, $($type: FromJava),*> Native<T, fn($($type),*) -> R> for Z
        where
            Z: FnMut($($type),*) -> R + Send + 'static,
        {
            const SIGNATURE: Signature = Signature { parameters: &[$($type::TYPE),*], result: R::TYPE };

            #[inline]
            fn invoke(&mut self, cx: &mut Context<'_>, _: &mut T, waits: &mut Waits) -> Result<Value, Stop> {
                if R::CAN_WAIT && let Some(resumed) = waits.resume(cx) {
                    return resumed;
                }
                self($(next_argument::<$type>(cx)?),*).deliver(cx, waits)
            }
        }

        impl<T, Z, R: Outcome, $($type: FromJava),*> Native<T, (T, fn($($type),*) -> R)> for Z
        where
            Z: FnMut(&mut Env<'_, T>, $($type),*) -> R + Send + 'static,
        {
            const SIGNATURE: Signature = Signature { parameters: &[$($type::TYPE),*], result: R::TYPE };

            #[inline]
            fn invoke(&mut self, cx: &mut Context<'_>, state: &mut T, waits: &mut Waits) -> Result<Value, Stop> {
                if R::CAN_WAIT && let Some(resumed) = waits.resume(cx) {
                    return resumed;
                }
                let _arguments = ($(next_argument::<$type>(cx)?,)*);
                let outcome = self(&mut Env { machine: cx.machine(), state, waits }, $(_arguments.$index),*);
                cx.require_running()?;
                outcome.deliver(cx, waits)
            }
        }
    };
}

native!();
for_each_arity!(native);

type Entry<T> = dyn FnMut(&mut Context<'_>, &mut T, &mut Waits) -> Result<Value, Stop> + Send;

pub(crate) struct Registered<T> {
    pub class: Cow<'static, str>,
    pub name: Cow<'static, str>,
    pub signature: Signature,
    pub entry: Box<Entry<T>>,
}

impl<T> Registered<T> {
    fn is_named_as(&self, method: kvm_image::Method<'_>) -> bool {
        let class = self.class.encode_utf16().map(|unit| if unit == u16::from(b'.') { b'/'.into() } else { unit });
        self.name.encode_utf16().eq(mutf8::to_utf16(method.name())) && class.eq(mutf8::to_utf16(method.class().name()))
    }
}

/// Finds the native for a method. A VM without natives links none of it.
pub(crate) type Bind<T> = fn(&[Registered<T>], kvm_image::Method<'_>) -> Result<Option<u32>, String>;

/// The nearest fit is taken, and of equals the last.
pub(crate) fn bind<T>(natives: &[Registered<T>], method: kvm_image::Method<'_>) -> Result<Option<u32>, String> {
    let mut named = natives.iter().enumerate().rev().filter(|(_, native)| native.is_named_as(method));
    let fitting = named.clone().filter_map(|(index, native)| Some((native.signature.distance(method)?, index as u32)));
    match (fitting.min_by_key(|&(distance, _)| distance), named.next()) {
        (None, Some((_, native))) => {
            let hint = if method.is_static() { "" } else { ", which gets its receiver first" };
            Err(format!("Java declares {}{hint}, but the Rust function is {}", Declaration(method), native.signature))
        }
        (best, _) => Ok(best.map(|(_, index)| index)),
    }
}

/// The host's side of a VM.
pub(crate) struct Natives<T> {
    pub state: T,
    pub registered: Vec<Registered<T>>,
    pub bind: Bind<T>,
    pub waits: Waits,
}

impl<T> Host for Natives<T> {
    fn bind(&mut self, method: kvm_image::Method<'_>) -> Result<Option<u32>, String> {
        (self.bind)(&self.registered, method)
    }

    fn call(&mut self, native: u32, cx: &mut Context<'_>) -> Result<Value, Stop> {
        (self.registered[native as usize].entry)(cx, &mut self.state, &mut self.waits)
    }

    fn poll(&mut self, cx: &mut Context<'_>) -> ControlFlow<()> {
        self.waits.poll(cx)
    }
}
