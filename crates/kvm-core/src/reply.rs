//! The ways in which a native can end other than with a value at hand.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use kvm_image::MethodId;
use kvm_interp::native::{Context, Stop, Value};
use spin::Once;

use crate::native::{fail, result_value, throw};
use crate::store::{Fault, Owner};
use crate::types::Type;
use crate::waits::{Awaited, Waits};
use crate::{Error, Object, Outcome, Remote, Result, ToJava};

/// A native's result of type `R`, which may be still to come.
///
/// Besides [`now`](Self::now), these make one: [`Env::reply_later`](crate::Env::reply_later),
/// [`Env::next_event`](crate::Env::next_event) and [`Method::tail_call`](crate::Method::tail_call).
///
/// `Thread.interrupt` does not end the wait for a reply. The thread finds its flag set afterwards.
#[must_use = "return it from the native"]
pub struct Reply<R>(Form<R>);

enum Form<R> {
    Now(R),
    Later(Box<dyn Awaited>),
    TailCall(Box<TailCall>),
}

struct TailCall {
    owner: Owner,
    method: MethodId,
    /// With a handle for each reference, since the native may allocate before it returns.
    arguments: Vec<(Value, Option<Object>)>,
    is_constructor: bool,
}

impl<R> Reply<R> {
    /// A result that needs no wait.
    pub fn now(result: R) -> Self {
        Self(Form::Now(result))
    }

    pub(crate) fn awaiting(awaited: impl Awaited + 'static) -> Self {
        Self(Form::Later(Box::new(awaited)))
    }

    pub(crate) fn later(remote: Remote) -> (Self, Completion<R>)
    where
        R: ToJava + Send + Sync + 'static,
    {
        let result = Arc::new(Once::new());
        (Self::awaiting(result.clone()), Completion { result, remote })
    }

    pub(crate) fn tail_call(
        cx: &mut Context<'_>,
        method: MethodId,
        values: &[Value],
        is_constructor: bool,
    ) -> Result<Self, Stop> {
        let arguments = values.iter().map(|&value| match value {
            Value::Reference(Some(object)) => Ok((Value::Void, Some(Object(cx.share(object)?)))),
            value => Ok((value, None)),
        });
        let arguments = arguments.collect::<Result<_, Stop>>()?;
        Ok(Self(Form::TailCall(Box::new(TailCall {
            owner: Owner::of(cx.machine()),
            method,
            arguments,
            is_constructor,
        }))))
    }
}

impl TailCall {
    fn request(&self, cx: &mut Context<'_>) -> Result<Stop, Fault> {
        self.owner.check(cx)?;
        let values =
            self.arguments.iter().map(|(value, object)| object.as_ref().map_or(Ok(*value), |it| it.to_java(cx, None)));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let made = match values[..] {
            [Value::Reference(object), ..] if self.is_constructor => object,
            _ => None,
        };
        Ok(cx.tail_call(self.method, &values, made))
    }
}

impl<R: ToJava> Outcome for Reply<R> {
    const TYPE: Type = R::TYPE;
    const CAN_WAIT: bool = true;

    fn deliver(self, cx: &mut Context<'_>, waits: &mut Waits) -> Result<Value, Stop> {
        match self.0 {
            Form::Now(result) => result_value(cx, &result),
            Form::Later(awaited) => waits.wait(cx, awaited),
            Form::TailCall(call) => Err(call.request(cx).unwrap_or_else(|fault| fail(cx, fault))),
        }
    }
}

impl<R> fmt::Debug for Reply<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reply").finish_non_exhaustive()
    }
}

/// What a completion leaves: nothing, if it was dropped.
type Left<R> = Once<Option<Result<R>>>;

/// Ends a call of a native that [replies later](crate::Env::reply_later). It can be sent to any thread.
///
/// If it is dropped unused, the native throws an `IllegalStateException`.
pub struct Completion<R> {
    result: Arc<Left<R>>,
    remote: Remote,
}

impl<R> Completion<R> {
    /// Has the native return `result`, and wakes the VM.
    pub fn complete(self, result: R) {
        self.result.call_once(|| Some(Ok(result)));
    }

    /// Has the native throw `error`, and wakes the VM.
    pub fn fail(self, error: Error) {
        self.result.call_once(|| Some(Err(error)));
    }
}

impl<R> Drop for Completion<R> {
    fn drop(&mut self) {
        self.result.call_once(|| None);
        self.remote.ring();
    }
}

impl<R> fmt::Debug for Completion<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Completion").finish_non_exhaustive()
    }
}

impl<R: ToJava + Send + Sync> Awaited for Arc<Left<R>> {
    fn is_ready(&self) -> bool {
        self.is_completed()
    }

    fn take(&self, cx: &mut Context<'_>) -> Option<Result<Value, Stop>> {
        Some(match self.get()? {
            Some(Ok(result)) => result_value(cx, result),
            Some(Err(error)) => Err(throw(cx, error)),
            None => Err(cx.throw(kvm_image::Known::IllegalStateException, format_args!("the host dropped the call"))),
        })
    }
}
