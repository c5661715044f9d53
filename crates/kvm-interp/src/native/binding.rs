//! Finding the function for a native method, calling it, and returning its result to Java code.

use alloc::vec::Vec;

use kvm_image::{Access, Known, Method, MethodId, ValueKind};

use super::value::Expected;
use super::{Argument, Context, Request, Stop, Value};
use crate::{Host, Machine};

pub(super) type Entry = fn(&mut Context<'_>) -> Result<Value, Stop>;

/// The implementation of a native method. [`native!`](crate::native!) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Native {
    /// The class, a dot, the name and the descriptor: `java/lang/Math.sin(D)D`.
    pub signature: &'static str,
    /// Reads the arguments and does the work.
    pub entry: Entry,
}

impl Native {
    fn implements(&self, method: Method<'_>) -> bool {
        let rest = self.signature.as_bytes().strip_suffix(method.descriptor());
        let rest = rest.and_then(|rest| rest.strip_suffix(method.name())?.strip_suffix(b"."));
        rest.is_some_and(|class| class == method.class().name())
    }
}

/// A constant [`Native`](crate::native::Native), from a signature and a [`Function`](crate::native::Function).
#[macro_export]
macro_rules! native {
    ($signature:expr, $function:expr $(,)?) => {
        $crate::native::Native { signature: $signature, entry: |cx| $crate::native::Function::invoke(&$function, cx) }
    };
}

/// A function that can be a native: `Fn(&mut Context, A, ..) -> Result<R, Stop>`, or `Fn(A, ..) -> R`.
///
/// Each `A` is an [`Argument`], and `R` converts into a [`Value`]. `Shape` only tells the forms apart.
pub trait Function<Shape> {
    /// Calls it with the arguments that `cx` has.
    fn invoke(&self, cx: &mut Context<'_>) -> Result<Value, Stop>;
}

macro_rules! functions {
    () => { functions!(@one); };
    ($first:ident $($rest:ident)*) => { functions!(@one $first $($rest)*); functions!($($rest)*); };
    (@one $($parameter:ident)*) => {
        impl<Z, R: Into<Value>, $($parameter: Argument),*> Function<(Stop, fn($($parameter),*) -> R)> for Z
        where
            Z: Fn(&mut Context<'_>, $($parameter),*) -> Result<R, Stop>,
        {
            #[inline]
            #[allow(non_snake_case, reason = "each value is named after its type")]
            fn invoke(&self, cx: &mut Context<'_>) -> Result<Value, Stop> {
                $(let $parameter = cx.argument()?;)*
                self(cx, $($parameter),*).map(Into::into)
            }
        }

        impl<Z: Fn($($parameter),*) -> R, R: Into<Value>, $($parameter: Argument),*> Function<fn($($parameter),*) -> R> for Z {
            #[inline]
            fn invoke(&self, _cx: &mut Context<'_>) -> Result<Value, Stop> {
                Ok(self($(_cx.argument::<$parameter>()?),*).into())
            }
        }
    };
}
functions!(A B C D E F G H I J K L);

#[derive(Clone, Copy)]
enum Target {
    Table(Entry),
    Host(u32),
}

#[derive(Clone, Copy)]
struct Binding {
    target: Target,
    result: Expected,
    /// Which of the first 32 slots hold references.
    references: u32,
    is_synchronized: bool,
}

/// The natives that have been called.
#[derive(Default)]
pub(crate) struct Bindings {
    /// For each native of the program, one more than its place in `bound`, or zero.
    places: Vec<u32>,
    bound: Vec<Binding>,
}

impl Bindings {
    #[inline]
    fn get(&self, method: Method<'_>) -> Option<Binding> {
        self.bound.get((*self.places.get(method.native_index())? as usize).wrapping_sub(1)).copied()
    }
}

impl Context<'_> {
    /// The class of the running native's result, if that is a reference.
    pub fn result_class(&self) -> Option<kvm_image::ClassId> {
        let method = self.program().method(MethodId::of_stub(self.machine.stack.top.ip));
        self.machine.bindings.get(method)?.result.class
    }
}

impl Machine {
    /// Runs the native whose frame is at the top of the stack.
    #[inline]
    pub(crate) fn call_native(&mut self, host: &mut dyn Host) -> Result<(), Stop> {
        let method = self.program.method(MethodId::of_stub(self.stack.top.ip));
        if !self.classes.is_usable(method.class_id()) && method.is_static() {
            return self.initialize(method.class_id());
        }
        let Some(binding) = self.bindings.get(method) else { return self.bind(host, method.id()) };
        let slots = method.parameter_slots();
        if binding.is_synchronized {
            self.pass_monitor(method.id())?;
        }
        let mut cx = Context::for_native(self, slots, binding.references);
        let result = match binding.target {
            Target::Table(entry) => entry(&mut cx),
            Target::Host(native) => host.call(native, &mut cx),
        };
        // The result and the request may name its locals.
        core::mem::forget(cx);
        let value = result?;
        if self.halted.is_some() {
            return Err(self.stop(Request::None));
        }
        self.request = Request::None;
        self.return_from_native(value, binding.result)
    }

    /// No other thread runs during a native, so a synchronized one need only wait until it could have the monitor.
    #[cold]
    fn pass_monitor(&mut self, method: MethodId) -> Result<(), Stop> {
        let method = self.program.method(method);
        let object = match method.is_static() {
            true => self.mirror(method.class_id())?,
            false => kvm_heap::Ref::from_bits(*self.stack.slot(0)),
        };
        self.enter_monitor(object, 1)?;
        self.exit_monitor(object)
    }

    #[inline]
    fn return_from_native(&mut self, value: Value, expected: Expected) -> Result<(), Stop> {
        let bits = self.check(value, expected)?;
        self.handles.locals.clear();
        self.pop_frame(expected.kind, bits);
        Ok(())
    }

    /// Returns from the top frame, with a result of `kind`.
    #[inline]
    pub(crate) fn pop_frame(&mut self, kind: ValueKind, bits: u64) {
        let result;
        (self.stack.top, result) = self.stack.caller(self.stack.top.frame, self.code.segments, &self.program);
        match kind {
            ValueKind::Void => {}
            ValueKind::Word | ValueKind::Reference => *self.stack.slot(result) = bits as u32,
            ValueKind::Long | ValueKind::Double => self.stack.set_wide(result, bits),
        }
    }

    /// Returns from the native at the top of the stack, which stopped and did not.
    pub(crate) fn finish_native(&mut self, kind: ValueKind, bits: u64) -> Result<(), Stop> {
        let value = self.value(kind, bits)?;
        let method = self.program.method(MethodId::of_stub(self.stack.top.ip));
        let binding = self.bindings.get(method).expect("it has run");
        self.return_from_native(value, binding.result)
    }

    #[cold]
    fn bind(&mut self, host: &mut dyn Host, id: MethodId) -> Result<(), Stop> {
        let method = self.program.method(id);
        let selected = self.selection.natives.get(method.native_index()).copied().flatten();
        let named = || self.settings.natives.iter().copied().flatten().find(|native| native.implements(method));
        let target = match selected.or_else(|| Some(named()?.entry)) {
            Some(entry) => Ok(Some(Target::Table(entry))),
            None => host.bind(method).map(|native| native.map(Target::Host)),
        };
        let target = match target {
            Ok(Some(target)) => target,
            Ok(None) => return Err(self.throw_about_method(Known::UnsatisfiedLinkError, id)),
            Err(mismatch) => return Err(self.throw_new(Known::UnsatisfiedLinkError, format_args!("{mismatch}"))),
        };
        let references =
            method.reference_parameters().fold(0, |bits, slot| bits | 1u32.checked_shl(slot.into()).unwrap_or(0));
        let (index, is_synchronized) = (method.native_index(), method.access().contains(Access::SYNCHRONIZED));
        let result = self.expected(|program| program.method(id).result())?;

        let Bindings { places, bound } = &mut self.bindings;
        let more = (index + 1).saturating_sub(places.len());
        if places.try_reserve(more).is_err() || bound.try_reserve(1).is_err() {
            return Err(self.throw_no_memory());
        }
        places.resize(places.len() + more, 0);
        bound.push(Binding { target, result, references, is_synchronized });
        places[index] = bound.len() as u32;
        Ok(())
    }
}
