//! Frames, dispatch, exceptions, threads, monitors and class initialisation. Internal to kvm: depend on `kvm-core`.
//!
//! A [`Machine`] runs the register code of a program. The drivers in `dispatch` do what is common and leave the rest to
//! safe code, which names code by address and frames by index. Natives and the host act through a [`native::Context`].
//!
//! Java never recurses on the Rust stack. Where the VM needs Java code to run, it pushes a frame and an *activation*
//! that says what to do when that frame returns.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod activation;
mod cache;
mod classes;
mod code;
mod collector;
mod deadlock;
#[allow(unsafe_code)]
mod dispatch;
mod exceptions;
mod initialization;
mod linking;
mod locks;
mod machine;
mod monitor;
mod monitor_table;
pub mod native;
mod objects;
#[cfg(feature = "observe")]
pub mod observe;
mod reference_waiters;
mod roots;
mod run;
mod slow;
mod snapshot;
mod spare;
mod stack;
mod stack_memory;
mod strings;
mod threads;
mod timers;
mod waiting;

pub use dispatch::Driver;
pub use machine::{Machine, Settings};
pub use run::{Goal, Halt, Host, Pause};
pub use spare::has_memory;
pub use threads::{ThreadId, ThreadState};

use native::Stop;
