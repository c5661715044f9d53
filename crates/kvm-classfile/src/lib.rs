//! Java class files: bytes in, a format-checked view out. This crate is internal to kvm.
//!
//! [`ClassFile::parse`] applies the format rules of JVMS 4.1 to 4.8, so the accessors cannot fail. It does not look
//! inside bytecode: [`decode`] reads one instruction, and the verifier judges it. Names are modified UTF-8, handed out
//! as bytes and compared as bytes; [`mutf8`] turns them into text. [`writer`] makes class files.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bytecode;
mod class;
pub mod descriptor;
mod editing;
mod error;
mod flags;
mod member;
pub mod mutf8;
mod outline;
mod parse;
mod pool;
mod reader;
mod text_key;
pub mod writer;

pub use bytecode::{
    Comparison, Condition, DecodeError, ElementKind, Instruction, InvokeKind, LookupSwitch, Operator, TableSwitch,
    ValueKind, decode, opcode,
};
pub use class::{BootstrapMethod, ClassFile, InnerClass, MAX_VERSION, MIN_VERSION, RecordComponent};
pub use descriptor::{FieldType, MethodDescriptor, Primitive};
pub use error::{FormatError, Malformation};
pub use flags::{ClassFlags, FieldFlags, MethodFlags};
pub use member::{Code, Field, Handler, LineNumber, Method};
pub use mutf8::{Dotted, Text};
pub use outline::{Mention, Outline};
pub use pool::{Constant, DynamicRef, HandleKind, MemberKind, MemberRef, MethodHandle};
pub use reader::Reader;
pub use text_key::TextKey;
