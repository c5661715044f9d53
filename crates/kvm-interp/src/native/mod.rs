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

mod array_copy;
mod arrays;
mod binding;
mod calls;
mod classes;
mod context;
mod fields;
mod handles;
mod locks;
mod objects;
mod outside;
mod selection;
mod shared;
mod steps;
mod text;
mod threads;
mod value;

pub use arrays::Primitive;
pub(crate) use binding::Bindings;
pub use binding::{Function, Native};
pub use calls::{Callee, Ending};
pub use classes::TraceFrame;
pub(crate) use context::Request;
pub use context::{Context, Stop};
pub use fields::FieldId;
pub(crate) use handles::Handles;
pub use handles::{Global, Local};
pub use kvm_image::{ClassId, Image, Known, MethodId};
pub use selection::{ConstantImage, Selection, entries};
pub use shared::Shared;
pub(crate) use steps::Progress;
pub use steps::{STEP, Step};
pub use value::{Argument, Value};
