//! Why a method was not verified.

use alloc::boxed::Box;
use alloc::string::String;

use kvm_classfile::{DecodeError, Dotted, Text};

use crate::{Aborted, WORK_LIMIT};

/// The failure of [`verify`](crate::verify).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A `VerifyError`.
    #[error("{0}")]
    Rejected(Box<Rejection>),
    /// A `NoClassDefFoundError`: an instance of a class that exists is used as one of this class, which does not.
    #[error("{}", Text(.0))]
    MissingClass(Box<[u8]>),
    /// An `OutOfMemoryError`.
    #[error("no memory to verify a method")]
    OutOfMemory,
    /// The [`Hierarchy`](crate::Hierarchy) gave up.
    #[error("verification was aborted")]
    Aborted,
}

/// Where and why a method breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}.{}{} at offset {offset}: {reason}", Dotted(.class), Text(.method), Text(.descriptor))]
pub struct Rejection {
    /// The name of the class.
    pub class: Box<[u8]>,
    /// The name of the method.
    pub method: Box<[u8]>,
    /// Its descriptor.
    pub descriptor: Box<[u8]>,
    /// The offset of the instruction.
    pub offset: u16,
    /// The rule.
    pub reason: Reason,
}

/// A rule that bytecode breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum Reason {
    #[error("{0}")]
    Decode(DecodeError),
    #[error("offset {0} is not the start of an instruction")]
    InsideInstruction(u16),
    #[error("control runs off the end of the code")]
    FallsOffEnd,
    #[error("constant {0} does not suit the instruction")]
    Constant(u16),
    #[error("local {0} is beyond max_locals")]
    LocalIndex(u16),
    #[error("the argument count of invokeinterface does not match its descriptor")]
    ArgumentCount,
    #[error("illegal number of array dimensions")]
    Dimensions,
    #[error("only invokespecial can call a constructor, and nothing can call a class initialiser")]
    SpecialName,
    #[error("invokespecial must name this class, a superclass or a direct superinterface")]
    SpecialClass,
    #[error("operand stack underflow")]
    Underflow,
    #[error("the operand stack exceeds max_stack")]
    Overflow,
    #[error("expected {expected} on the operand stack, found {found}")]
    Operand { expected: String, found: String },
    #[error("expected {expected} in local {local}, found {found}")]
    Local { local: u16, expected: String, found: String },
    #[error("the instruction splits a long or double, or moves an unusable value")]
    SplitValue,
    #[error("the return instruction does not match the method's descriptor")]
    ReturnKind,
    #[error("the constructor returns without calling another constructor")]
    UninitializedReturn,
    #[error("the constructor belongs to the wrong class")]
    WrongConstructor,
    #[error("the object from an earlier run of this new is still uninitialised on the operand stack")]
    RepeatedNew,
    #[error("a protected member of another package is used on an object that may not be of this class")]
    Protected,
    #[error("the catch type {0} is not a Throwable")]
    CatchType(String),
    #[error("jsr and ret are not allowed with stack maps")]
    Subroutine,
    #[error("a subroutine calls itself")]
    RecursiveSubroutine,
    #[error("a ret can be reached from outside its subroutine")]
    RetOutsideSubroutine,
    #[error("the calls of a subroutine disagree on the types of the operand stack")]
    SubroutineStack,
    #[error("more than one ret returns to the same jsr")]
    SecondRet,
    #[error("the padding of a switch is not zero")]
    SwitchPadding,
    #[error("malformed stack map")]
    MalformedStackMap,
    #[error("no stack map frame at offset {0}")]
    MissingFrame(u16),
    #[error("the depth of the operand stack differs from that at offset {0}")]
    StackDepth(u16),
    #[error("offset {target} expects {expected} in {place} {slot}, found {found}")]
    Frame { target: u16, place: &'static str, slot: u16, expected: String, found: String },
    #[error("the frame at offset {0} needs this to be initialised")]
    UninitializedThis(u16),
    #[error("the method exceeds the verifier's work limit of {WORK_LIMIT} steps")]
    WorkLimit,
}

/// A failure that does not yet know its place. It is boxed so that results fit in registers.
pub(crate) struct Failure(pub Box<Cause>);

pub(crate) enum Cause {
    Rule(Reason),
    Other(Error),
}

pub(crate) type Checked<T = ()> = Result<T, Failure>;

impl From<Reason> for Failure {
    #[cold]
    #[inline(never)]
    fn from(reason: Reason) -> Self {
        Self(Box::new(Cause::Rule(reason)))
    }
}

impl From<Error> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self(Box::new(Cause::Other(error)))
    }
}

impl From<Aborted> for Failure {
    fn from(_: Aborted) -> Self {
        Error::Aborted.into()
    }
}

/// Fails with the reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $reason:expr) => {
        if !$condition {
            return Err($reason.into());
        }
    };
}
pub(crate) use require;
