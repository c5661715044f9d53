//! Objects, barriers and garbage collectors. **Internal to kvm**: the interface may change in any release.
//!
//! The heap is one movable allocation, and a [`Ref`] is a byte offset into it. Of classes it knows only the [`Shape`]s
//! that its [`Mutator`] reports.
//!
//! ```text
//! instance   [header][fields ...]
//! array      [header][length][elements ...]
//! header     bits 0..20 class, 20..23 reserved for the heap, 23..32 the monitor code's
//! ```
//!
//! # What the mutator must do
//!
//! - Write the header of a new object, and the length of an array, before it next lends itself to the heap.
//! - After any call that takes the mutator, reload [`Heap::base`] and every reference that is not a root.
//! - Visit each root slot exactly once in [`Mutator::visit_roots`]. Where frames overlap, one of them owns the slot.
//! - Store references into objects only by [`Heap::try_store_reference`], [`Heap::store_reference`],
//!   [`Heap::copy_references`] and [`Heap::copy_object`]. Stores into roots need no barrier.
//! - Read a referent only by [`Heap::referent`], and leave the `pending` link of a reference object alone.
//! - Tell [`Heap::note_weak_referent`] of each weak reference that it makes.
//! - Pass whatever it takes out of a weak root to [`Heap::keep_alive`].
//!
//! Those rules serve every collector. To keep pauses short with deep stacks, the mutator also implements
//! [`Mutator::begin_snapshot`] and [`Mutator::continue_snapshot`].

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod access;
mod barrier;
mod bitmap;
mod check;
mod collect;
mod compact;
mod config;
mod figures;
mod generational;
mod hashes;
mod heap;
mod holes;
mod incremental;
mod large;
mod mark;
#[allow(unsafe_code)]
mod memory;
mod mutator;
mod object;
mod references;
mod request;
mod space;

pub use check::STRESS_PROBE_BYTES;
pub use config::{Collector, Config, ConfigError, MAX_LIMIT, MIN_LIMIT};
pub use figures::{Cause, Collection, Figures, Kind};
pub use heap::{Heap, OutOfMemory};
pub use large::ZEROING_STEP;
pub use mutator::{Mutator, Visitor};
pub use object::{
    CLASS_MASK, ELEMENTS_OFFSET, FIELDS_OFFSET, LENGTH_OFFSET, MONITOR_SHIFT, Ref, Shape, Strength, array_bytes,
};
