//! The interface through which natives and the host act on a machine.
//!
//! A native is a function of a [`Context`] and its arguments, the receiver first:
//!
//! ```
//! use kvm_interp::native;
//! use kvm_interp::native::{Context, Local, Native, Stop};
//!
//! fn length(cx: &mut Context<'_>, text: Local) -> Result<i32, Stop> {
//!     Ok(cx.characters(text)?.len() as i32)
//! }
//!
//! const NATIVES: &[Native] = &[
//!     native!("demo/Text.length(Ljava/lang/String;)I", length),
//!     native!("demo/Text.ones(I)I", |bits: i32| bits.count_ones() as i32),
//! ];
//! ```
//!
//! Objects are named by handles, so they may move, and every operation checks the classes of its objects. A mistake
//! gives a Java exception and never breaks the heap. Ids of classes, methods and fields must be this machine's.
//!
//! A native runs on the Rust stack with its Java frame on top, at its method's stub, and the arguments in that frame's first
//! slots. It never calls Java and waits: it returns a [`Stop`], after pushing the call or parking its thread. The only state
//! here is the [`Bindings`] of methods to functions.
//!
//! It must not know of handlers or the linker, and it shows natives nothing of frames, queues or the heap's layout.

mod argument;
mod array_copy;
mod arrays;
mod binding;
mod calls;
mod classes;
mod context;
mod declaration;
mod fields;
mod handles;
mod locks;
mod members;
mod namespaces;
mod objects;
mod selection;
mod steps;
mod text;
mod threads;
mod walking;
mod watching;

pub use argument::Argument;
pub use binding::{Bindings, Host};
pub use classes::TraceFrame;
pub use context::Context;
pub use declaration::{Function, Native};
pub use fields::FieldId;
pub use kvm_image::{ClassId, Image, Known, MethodId};
pub use members::Slot;
pub use selection::{Selection, entries};
pub use steps::{STEP, Step};
pub use walking::LiveFrame;
pub use watching::IoPoller;

pub use crate::dispatch::ConstantImage;
pub use crate::runtime::{Callee, Local, Primitive, Shared, Stop, Value};
