//! What the linker refuses, so that no class can take unbounded time or memory.

/// The bytes of a class file, and of the names and descriptors of its members laid end to end.
pub const CLASS_BYTES: usize = kvm_image::MOST_CLASS_BYTES;
/// A class file up to this size is read even if loaded-class memory has no room for it, so that the error is the usual one.
pub const CLASS_BYTES_ALWAYS_READ: usize = 1 << 20;
/// The bytes of a resource.
pub const RESOURCE_BYTES: usize = 256 << 20;
/// The length of a chain of supertypes.
pub const HIERARCHY_DEPTH: usize = 1024;
/// The superinterfaces of a class, direct or not.
pub const INTERFACES: usize = 1024;
/// The virtual methods of a class, and also the methods of all its superinterfaces together.
pub const VIRTUAL_METHODS: usize = u16::MAX as usize;
/// The words of an instance, and also of the static fields of a class.
pub const FIELD_WORDS: usize = u16::MAX as usize;
/// The steps of verifying and resolving for one method, the callees that are translated with it included.
pub const LINKING_STEPS: usize = 1 << 27;
