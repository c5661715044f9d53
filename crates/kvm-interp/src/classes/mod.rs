//! The life of a class in a running VM: loading it, initialising it, its `Class` object and its interned strings.
//!
//! What handlers read of a class is in the context's [`ClassTable`](crate::context::ClassTable). This folder has the rules
//! that change it, and the state that handlers never see: the loader, the weak table of interned strings, and what keeps the
//! namespaces of a program's loaders alive.
//!
//! It must not know of frames or threads. It neither allocates objects nor throws, and it runs no Java: it says which step
//! is due, and the runtime takes it.

mod initialization;
mod interning;
mod loading;
mod mirrors;
mod namespaces;

use alloc::boxed::Box;

pub(crate) use initialization::{Step, next_step, prepare, status_after_failure};
pub(crate) use interning::Interned;
use kvm_image::{Loader, Reflective};
pub(crate) use loading::HAS_LOADER;
pub(crate) use mirrors::{adopt_mirror, mirrored_class};
pub(crate) use namespaces::Namespaces;

pub(crate) struct Classes {
    /// Without one, the machine runs only what its image holds.
    loader: Option<Box<dyn Loader>>,
    pub interned: Interned,
    pub namespaces: Reflective<Namespaces>,
}

impl Classes {
    pub fn new(loader: Option<Box<dyn Loader>>) -> Self {
        assert!(HAS_LOADER || loader.is_none());
        Self { loader, interned: Interned::default(), namespaces: Reflective::default() }
    }
}
