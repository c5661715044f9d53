//! Verification (JVMS 5.4.1) and resolution (5.4.3): what the symbolic references of a method stand for, and whether it
//! may use them.
//!
//! An answer is a class id, a field's position or a way to call, and goes straight into register code. So there is no
//! resolved constant pool, and nothing is cached. The only state that changes is the count of [`steps`] for one method.
//!
//! It loads classes and never initialises them. It must not know of register code or of bootstrap methods.

mod access;
mod classes;
mod fields;
mod methods;
mod steps;
mod verify;

pub use fields::ResolvedField;
use kvm_image::Program;
pub use methods::{Call, ResolvedCall};

use crate::load::ClassLoader;

/// All that the resolver keeps between calls.
#[derive(Default)]
pub(crate) struct ResolverState {
    /// The steps taken for the method that is being linked.
    steps: usize,
    /// Whether [`Call::Virtual`] has the id of a method in place of a slot, for the ROMizer, which numbers slots anew.
    pub names_virtual_callees: bool,
}

impl ResolverState {
    pub fn join<'a>(&'a mut self, loader: ClassLoader<'a>) -> Resolver<'a> {
        Resolver { loader, state: self }
    }
}

/// The resolver at work on its loader.
pub(crate) struct Resolver<'a> {
    pub loader: ClassLoader<'a>,
    state: &'a mut ResolverState,
}

impl Resolver<'_> {
    pub fn program(&self) -> &Program {
        self.loader.program
    }

    /// See [`ResolverState::names_virtual_callees`].
    pub fn names_virtual_callees(&self) -> bool {
        self.state.names_virtual_callees
    }
}
