//! Bytecode verification (JVMS 4.9 and 4.10). This crate is internal to kvm.
//!
//! [`verify`] judges one method, and gives its [`Flow`]: the basic blocks and what each slot holds on entry to them.
//! One worklist serves all three ways to verify. They differ only in what happens where control enters a block:
//!
//! | Method | The state on entry to a block |
//! | --- | --- |
//! | version 50 and up | must fit the `StackMapTable`; version 50 falls back on inference |
//! | older, with CLDC's `StackMap` | must fit that |
//! | older, with neither | is inferred, by merging all that reach it |
//!
//! As in every JVM, any object passes for an interface type, so `invokeinterface` must check its receiver when it runs.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod blocks;
mod coverage;
mod error;
mod flow;
mod frame;
mod hierarchy;
mod instructions;
mod members;
mod nesting;
mod solver;
mod stack_map;
mod subroutine_rules;
mod subroutines;
mod types;

use kvm_classfile::ClassFile;

pub use error::{Error, Reason, Rejection};
pub use flow::{Block, BlockId, Flow, Kind};
pub use hierarchy::{Aborted, ClassHandle, Hierarchy};
use solver::{Mode, Verifier};

/// The most steps that verifying one method may take. A step is about one instruction, or one slot of a frame; each
/// byte of frames kept is a step too, so this also bounds memory.
pub const WORK_LIMIT: usize = 1 << 25;

/// Verifies a method. One without code has no blocks. Panics if the class has no method at `method_index`.
pub fn verify(class: &ClassFile, method_index: usize, hierarchy: &mut dyn Hierarchy) -> Result<Flow, Error> {
    let method = class.method(method_index);
    let Some(code) = method.code() else { return Ok(Flow::default()) };
    let mode = match class.major_version() {
        50.. => Mode::StackMapTable,
        _ if code.stack_map().is_some() => Mode::StackMap,
        _ => Mode::Inference,
    };
    let mut attempt = |mode| Verifier::new(class, method, code, mode, hierarchy).run();
    match attempt(mode) {
        Err(Error::Rejected(_)) if class.major_version() == 50 => attempt(Mode::Inference),
        result => result,
    }
}
