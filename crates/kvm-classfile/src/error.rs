//! Why a class file was refused.

use alloc::boxed::Box;
use core::fmt;

use crate::{MAX_VERSION, MIN_VERSION, Text};

/// A class file that cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    /// An `UnsupportedClassVersionError`: too old, too new, or dependent on preview features.
    UnsupportedVersion {
        /// The major version.
        major: u16,
        /// The minor version.
        minor: u16,
    },
    /// The host has no memory for the checks.
    OutOfMemory,
    /// A `ClassFormatError`.
    Malformed {
        /// The rule that was broken.
        problem: Malformation,
        /// The field or method in which it was broken, if any.
        member: Option<Box<[u8]>>,
    },
}

impl From<Malformation> for FormatError {
    fn from(problem: Malformation) -> Self {
        if problem == Malformation::OutOfMemory { Self::OutOfMemory } else { Self::Malformed { problem, member: None } }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnsupportedVersion { major: major @ MIN_VERSION..=MAX_VERSION, minor: minor @ u16::MAX } => {
                write!(f, "class file version {major}.{minor} needs preview features, which are not enabled")
            }
            Self::UnsupportedVersion { major, minor } => {
                write!(
                    f,
                    "class file version {major}.{minor} is not supported, only {MIN_VERSION}.0 to {MAX_VERSION}.0"
                )
            }
            Self::OutOfMemory => Malformation::OutOfMemory.fmt(f),
            Self::Malformed { problem, member: None } => problem.fmt(f),
            Self::Malformed { problem, member: Some(member) } => write!(f, "{problem} (in member {})", Text(member)),
        }
    }
}

impl core::error::Error for FormatError {}

/// A format rule that a class file breaks. The numbers are constant-pool indices unless stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum Malformation {
    #[error("not a class file: the magic number is wrong")]
    Magic,
    /// No fault of the class. It leaves the parser as [`FormatError::OutOfMemory`].
    #[error("the host has no memory to check the class file")]
    OutOfMemory,
    #[error("truncated class file")]
    Truncated,
    #[error("extra bytes at the end of the class file")]
    TrailingBytes,
    #[error("class file of 4 GB or more")]
    TooLarge,
    #[error("the constant pool's size does not fit its entries")]
    PoolSize,
    #[error("constant tag {0} is unknown in this class file version")]
    Tag(u8),
    #[error("constant {0} is not modified UTF-8")]
    Utf8(u16),
    #[error("constant pool index {0} is out of range or of the wrong kind")]
    Index(u16),
    #[error("constant {0} is an illegal name")]
    Name(u16),
    #[error("constant {0} is an illegal descriptor")]
    Descriptor(u16),
    #[error("constant {0} is an illegal method handle")]
    MethodHandle(u16),
    #[error("constant {0} names a bootstrap method that does not exist")]
    BootstrapIndex(u16),
    #[error("illegal modifiers {0:#06x}")]
    Flags(u16),
    #[error("a module descriptor is not a class")]
    Module,
    #[error("an array type is named as the class or as a supertype")]
    ArrayType,
    #[error("illegal superclass")]
    Superclass,
    #[error("duplicate interface")]
    DuplicateInterface,
    #[error("duplicate name and descriptor")]
    DuplicateMember,
    #[error("an interface cannot have a constructor")]
    InterfaceConstructor,
    #[error("more than 255 slots of arguments")]
    TooManyArguments,
    #[error("the arguments do not fit in max_locals")]
    ArgumentsExceedLocals,
    #[error("no Code attribute in a method that is neither native nor abstract")]
    MissingCode,
    #[error("Code attribute in a native or abstract method")]
    UnexpectedCode,
    #[error("the code's length is not between 1 and 65535")]
    CodeLength,
    #[error("an exception table entry has an illegal range or handler")]
    ExceptionTable,
    #[error("more than one {0} attribute")]
    DuplicateAttribute(&'static str),
    #[error("the {0} attribute has the wrong length")]
    AttributeLength(&'static str),
    #[error("illegal {0} attribute")]
    Attribute(&'static str),
}
