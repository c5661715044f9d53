//! A small, fast Java virtual machine to embed.
//!
//! ```
//! # fn main() -> Result<(), kvm_core::Error> {
//! let mut vm = kvm_core::Vm::builder().heap_limit(1 << 20).build()?;
//!
//! let parse = vm.static_method::<(&str, i32), i32>("java.lang.Integer", "parseInt")?;
//! assert_eq!(parse.call(&mut vm, ("ff", 16))?, 255);
//!
//! let Err(kvm_core::Error::Exception(thrown)) = parse.call(&mut vm, ("fg", 16)) else { panic!() };
//! assert_eq!(thrown.class(), "java.lang.NumberFormatException");
//! # Ok(())
//! # }
//! ```
//!
//! | To | Start at |
//! | --- | --- |
//! | Choose classes, limits and what a program may reach | [`Builder`] |
//! | Run a program | [`Vm::run_main`] |
//! | Call Java, and use its objects | [`Vm::static_method`], [`ToJava`], [`Object`], [`Vm::field`] |
//! | Let Java call Rust | [`Builder::native`], [`Env`], [`Reply`] |
//! | Run in slices, on a budget | [`Vm::set_fuel`], [`Call`] |
//! | Post events, or interrupt, from another thread | [`Remote`] |
//! | Choose, watch and feed the garbage collector | [`Builder::collector`], [`Vm::heap_figures`], [`Vm::use_idle_time`] |
//! | Run classes from ROM | [`include_image!`] |
//!
//! # Features
//!
//! All but `small`, `observe` and `checked` are on by default. With none, the crate is `no_std` and runs an [`Image`] on a
//! [`Platform`](platform::Platform) that it is given.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `host` | The port for the operating system being built, as the default platform |
//! | `library` | The whole class library, as the default image |
//! | `loader` | Loading classes at run time: the parser, the verifier and the translator |
//! | `invokedynamic` | Lambdas, records and the string concatenation of Java 9, in classes that are loaded at run time |
//! | `unicode` | Character properties beyond Latin-1 |
//! | `charsets` | The charsets beyond UTF-8, UTF-16, ISO-8859-1 and US-ASCII |
//! | `generational`, `incremental` | Those garbage collectors, beside the compacting one |
//! | `small` | Small code in place of fast code. Targets without an operating system always have it. |
//! | `observe` | The module `observe`, for watching a VM run. The profiler and the tracer of `kvm-inspect` stand on it. |
//! | `checked` | An assertion for each unchecked access in the interpreter |

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;
#[cfg(feature = "host")]
extern crate std;

mod adapter;
mod array;
mod builder;
mod call;
#[cfg(feature = "loader")]
mod classes;
mod convert;
mod error;
mod exception;
mod field;
#[allow(unsafe_code)]
mod image;
mod lookup;
mod main_method;
mod memory;
mod method;
mod native;
mod object;
#[cfg(feature = "observe")]
pub mod observe;
mod remote;
mod reply;
mod store;
mod text;
mod types;
mod vm;
mod waits;

pub use array::{Array, Element};
pub use builder::Builder;
pub use call::{Call, Progress};
pub use convert::{Arguments, FromJava, ToJava};
pub use error::{Error, Result};
pub use exception::{Exception, Frame};
pub use field::{Field, StaticField};
pub use image::Image;
pub use kvm_interp::Driver;
pub use kvm_native::Grant;
pub use kvm_platform as platform;
pub use memory::{Collection, CollectionCause, CollectionKind, Collector, HeapFigures};
pub use method::Method;
pub use native::{Env, Native, Outcome};
pub use object::Object;
pub use remote::Remote;
pub use reply::{Completion, Reply};
pub use store::Store;
pub use vm::Vm;

/// The class library as a JAR, to compile programs against.
#[cfg(feature = "library")]
pub fn library_jar() -> &'static [u8] {
    kvm_classlib::JAR
}

/// What [`include_image!`] expands to. It is no part of the API.
#[doc(hidden)]
pub mod __private {
    pub use kvm_image::{Image, include_image};
    pub use kvm_interp::select;
    pub use kvm_native::NATIVES;
}
