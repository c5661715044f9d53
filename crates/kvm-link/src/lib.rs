//! Loading, linking and translating classes. Internal to kvm: depend on `kvm-core` or `kvm-rom`.
//!
//! A [`Linker`] adds classes to a [`Program`](kvm_image::Program), whether under a running VM or to make an image. It runs
//! no Java and knows no heap. Each folder owns its state, and imports only those above it here:
//!
//! | Folder | Holds |
//! | --- | --- |
//! | `common` | Errors, limits and the few routines that all share |
//! | `load` | Finding and parsing class files, and making records of them: layout, vtables and array classes |
//! | `resolve` | Turning symbolic references into classes, fields and callees, access control, and running the verifier |
//! | `bootstrap` | The classes that do the work of `invokedynamic` call sites |
//! | `translate` | Turning verified bytecode into register code |
//! | `linker` | The `Linker`, which holds the state of all these, and the making of images |

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bootstrap;
mod common;
mod linker;
mod load;
mod resolve;
mod translate;

pub use common::limits;
pub use linker::{ImageBuilder, Link, Linker};
pub use load::stand_ins::{JAVA_SE_FILE, JAVA_SE_RESOURCE};
pub use resolve::{Call, ResolvedCall, ResolvedField};
pub use translate::kinds::{FrameKinds, SlotKind};
