//! How the ROMizer tells the linker what to leave out of an image.

/// How much of a member to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    /// Nothing. An instance field still takes its place in objects.
    Nothing,
    /// A method's record and vtable slot, which calls need to reach its overriders, but not its code.
    Declaration,
    /// All of it.
    Everything,
}

/// Chooses what is kept of classes that are found by name.
pub trait Filter: Send {
    /// How much to keep of a field or method of `class`.
    fn member(&self, class: &[u8], name: &[u8], descriptor: &[u8]) -> Keep;

    /// Whether to keep the names of source files, and line numbers.
    fn keeps_lines(&self) -> bool;
}
