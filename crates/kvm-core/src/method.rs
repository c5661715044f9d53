//! Methods that have been looked up.

use core::fmt;
use core::marker::PhantomData;

use kvm_interp::native::{Callee, Context, Local, Value};
use kvm_interp::{Goal, ThreadId};

use crate::lookup::{self, Kind};
use crate::store::{Fault, Owner, enter};
use crate::types::Signature;
use crate::{Arguments, Call, Env, FromJava, Object, Reply, Result, Store, Vm, call};

/// A method or a constructor that takes `P` and returns `R`. [`Vm::static_method`], [`Vm::method`] and
/// [`Vm::constructor`] find one.
///
/// `P` may borrow, as `(&Object, &str)` does. A struct keeps such a method with `'static` lifetimes, and it still takes
/// shorter ones.
pub struct Method<P, R> {
    owner: Owner,
    callee: Callee,
    types: PhantomData<fn() -> (P, R)>,
}

impl<P: Arguments, R: FromJava> Method<P, R> {
    pub(crate) fn find(store: &mut impl Store, class: &str, kind: Kind, name: &str) -> Result<Self> {
        let signature = Signature { parameters: P::TYPES, result: R::TYPE };
        let found = enter(store, |cx| find(cx, class, kind, name, signature))?;
        found.map(|(owner, callee)| Self { owner, callee, types: PhantomData })
    }

    /// Calls it on a Java thread of its own, and waits for the result. Other threads run meanwhile.
    ///
    /// If the fuel runs out, the VM is interrupted or its threads deadlock, the call is dropped as a [`Call`] is.
    /// Sleeping takes no fuel, so [`start`](Self::start) code that you do not trust.
    #[inline]
    pub fn call<T>(&self, vm: &mut Vm<T>, arguments: P) -> Result<R> {
        let (thread, made) = self.start_thread(vm, &arguments)?;
        vm.finish(thread, made)
    }

    /// Prepares a call that runs a slice at a time.
    pub fn start<T>(&self, vm: &mut Vm<T>, arguments: P) -> Result<Call<R>> {
        let (thread, made) = self.start_thread(vm, &arguments)?;
        Ok(Call::new(vm, thread, Goal::Thread(thread), made, call::take_result))
    }

    /// A reply that ends a native with this call. The native returns what it returns, and throws what it throws.
    ///
    /// This is how a native calls Java: the VM never runs on top of a native, so Java cannot overflow Rust's stack.
    pub fn tail_call<T>(&self, env: &mut Env<'_, T>, arguments: P) -> Result<Reply<R>> {
        self.with_values(env, &arguments, |cx, values, made| {
            Ok(Reply::tail_call(cx, self.callee.method(), values, made.is_some())?)
        })
    }

    #[inline]
    fn start_thread(&self, store: &mut impl Store, arguments: &P) -> Result<(ThreadId, Option<Object>)> {
        self.with_values(store, arguments, |cx, values, made| {
            let made = made.map(|object| cx.share(object)).transpose()?;
            Ok((cx.start_call(&self.callee, values)?, made.map(Object)))
        })
    }

    /// Gives `then` the arguments. A constructor's begin with a new object, which it is also given apart.
    #[inline]
    fn with_values<V>(
        &self,
        store: &mut impl Store,
        arguments: &P,
        then: impl FnOnce(&mut Context<'_>, &[Value], Option<Local>) -> Result<V, Fault>,
    ) -> Result<V> {
        enter(store, |cx| {
            self.owner.check(cx)?;
            arguments.with_values(cx, &self.callee, |cx, values| {
                let made = self.callee.constructs().map(|class| cx.new_object(class)).transpose()?;
                values[0] = made.into();
                then(cx, &values[usize::from(made.is_none())..], made)
            })
        })
    }
}

fn find(
    cx: &mut Context<'_>,
    class: &str,
    kind: Kind,
    name: &str,
    signature: Signature,
) -> Result<Result<(Owner, Callee)>, Fault> {
    let class = lookup::class(cx, class)?;
    Ok(match lookup::method(cx.program(), class, kind, name, signature) {
        Ok(method) => Ok((Owner::of(cx.machine()), cx.callee(method)?)),
        Err(refusal) => Err(refusal),
    })
}

impl<P, R> Clone for Method<P, R> {
    fn clone(&self) -> Self {
        Self { owner: self.owner.clone(), callee: self.callee.clone(), types: PhantomData }
    }
}

impl<P: Arguments, R: FromJava> fmt::Debug for Method<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Method{}", Signature { parameters: P::TYPES, result: R::TYPE })
    }
}
