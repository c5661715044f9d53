//! The runtime and its interpreter. Internal to kvm: depend on `kvm-core`.
//!
//! A [`Machine`] runs the register code of a program. Each folder owns its state, and imports only those above it here:
//!
//! | Folder | Holds |
//! | --- | --- |
//! | `context` | All that running code reads and writes: the budget, the heap, the code, statics and caches |
//! | `frames` | A Java stack, the VM's own calls on it, and walking its frames |
//! | `threads` | The thread table, queues, timers, monitors, locks and deadlock |
//! | `classes` | The rules of initialisation, mirrors, interned strings and the way to the loader |
//! | `dispatch` | The handlers and the two drivers |
//! | `runtime` | The `Machine`, which joins them: it serves exits, throws, collects and gives out turns |
//! | `native` | What natives and the host see of a machine |
//!
//! Java never recurses on the Rust stack. Where the VM needs Java code to run, it pushes a frame and an *activation*
//! that says what to do when that frame returns.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod classes;
mod context;
#[allow(unsafe_code)]
mod dispatch;
mod frames;
pub mod native;
mod runtime;
mod threads;

pub use dispatch::{Driver, Handlers};
#[cfg(feature = "observe")]
pub use runtime::observe;
pub use runtime::{Goal, Halt, Machine, Pause, Settings};
pub use threads::{ThreadId, ThreadState};
