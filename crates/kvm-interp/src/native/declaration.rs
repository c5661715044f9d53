//! Declaring a Rust function as a native method.

use kvm_image::Method;

use super::{Argument, Context, Stop, Value};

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
    pub(super) fn implements(&self, method: Method<'_>) -> bool {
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
