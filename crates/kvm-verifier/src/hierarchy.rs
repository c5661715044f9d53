//! What the verifier asks of the linker.

use kvm_classfile::MemberRef;

/// The linker's number for a loaded class or interface.
pub type ClassHandle = u32;

/// Stops verification with [`Error::Aborted`](crate::Error::Aborted). The linker keeps the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aborted;

/// The classes around the one being verified. Arrays are never asked about.
pub trait Hierarchy {
    /// Loads a class with its supertypes, without initialising it. The name of the class being verified must give that
    /// class, even if it is hidden.
    ///
    /// `None` promises that **no instance of a class of this name will ever exist**: it, or a supertype, is absent or
    /// malformed, and the linker will not try again. The verifier then takes values of that type to be null, which lets
    /// the rest of the method run. So a class that exists but is inaccessible is not `None`, and a failure that may
    /// pass, such as lack of memory, is [`Aborted`].
    fn load(&mut self, name: &[u8]) -> Result<Option<ClassHandle>, Aborted>;

    /// Whether [`load`](Self::load) is known to give `class` for its name. Under another loader that may be another class.
    fn is_known_by_name(&self, _class: ClassHandle) -> bool {
        true
    }

    /// Asked after the verifier's frames have grown: whether the host still has memory for the rest of the work.
    fn has_room(&self) -> bool {
        true
    }

    /// Is told the steps of each attempt to verify, whatever came of it.
    fn note_work(&mut self, _steps: usize) {}

    /// The name of a class.
    fn name(&self, class: ClassHandle) -> &[u8];

    /// The superclass, which only `java/lang/Object` lacks.
    fn superclass(&self, class: ClassHandle) -> Option<ClassHandle>;

    /// Whether it is an interface.
    fn is_interface(&self, class: ClassHandle) -> bool;

    /// Whether looking up the member's name and descriptor from `class`, a superclass of the class being verified,
    /// finds one that is protected and declared in another run-time package. If there is none, the answer is no.
    fn is_protected_in_other_package(&mut self, class: ClassHandle, member: &MemberRef<'_>) -> bool;
}
