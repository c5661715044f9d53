//! What running code reads and writes. A handler gets a [`VmContext`] and the current stack's slots, and nothing else.
//!
//! ```text
//! budget        counts down at each call and backward branch; it is both the time slice and the fuel
//! stack         the host's addresses of the current stack, for the check at each call
//! exit          why the driver last stopped, and where
//! classes       by class id: where its statics are, whether it is usable, and where its record is
//! constants     by constant id: its String, once it has been used
//! code          the program, where its two segments are, and the cache of look-ups in it
//! heap          the objects, the allocation window and the barrier's threshold
//! ```
//!
//! It must not know of frames, threads, the loader or natives. Nothing here collects, throws or blocks: what cannot be done
//! on the spot is an [`Exit`], which the runtime serves.

mod cache;
mod class_table;
mod code;
mod exit;
mod lock_tag;
mod objects;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use cache::subtype_question;
pub(crate) use class_table::{ClassTable, Status};
pub(crate) use code::{Code, Segments};
pub(crate) use exit::Exit;
use kvm_heap::{Heap, Ref};
use kvm_image::Program;
pub(crate) use lock_tag::{INFLATED, LockTag, THIN_REENTRIES};
pub(crate) use objects::{characters, write_string};

/// The bytes that one unit of fuel pays for zeroing, copying or tracing.
pub(crate) const BYTES_PER_FUEL: usize = 64;

/// The fields are in the order of their use, within reach of short instructions.
#[repr(C)]
pub(crate) struct VmContext {
    pub budget: isize,
    /// Set as a driver starts.
    pub stack: Range<usize>,
    pub exit: Exit,
    /// The host's addresses of the instruction and the frame at which a driver has stopped.
    pub stopped_at: (usize, usize),
    pub lock_tag: LockTag,
    pub classes: ClassTable,
    /// Null for one that has not been used.
    pub constants: Vec<Ref>,
    pub code: Code,
    pub heap: Heap,
}

impl VmContext {
    pub fn new(program: Program, heap: Heap) -> Self {
        Self {
            budget: 0,
            stack: 0..0,
            exit: Exit::Budget,
            stopped_at: (0, 0),
            lock_tag: LockTag::of_thread(0),
            classes: ClassTable::default(),
            constants: Vec::new(),
            code: Code::new(program, heap.limit()),
            heap,
        }
    }

    /// Counts work other than calls and backward branches against the time slice and the fuel.
    #[inline]
    pub fn charge(&mut self, units: usize) {
        self.budget = self.budget.saturating_sub_unsigned(units).max(isize::MIN / 2);
    }
}
