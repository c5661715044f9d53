//! Looks inside a program on the kvm Java virtual machine.
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let jar = kvm_suite::root().join("examples/mandelbrot/mandelbrot.jar");
//! use kvm_inspect::Profiler;
//!
//! let mut vm = kvm_core::Vm::builder().class_path([jar]).build()?;
//! Profiler::attach(&mut vm)?;
//! vm.run_main("Mandelbrot", &[])?;
//! let profile = Profiler::detach(&mut vm).expect("it was attached");
//! assert!(profile.flame_graph().starts_with("<svg"));
//! # Ok(())
//! # }
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | See where the time goes | [`Profiler`] |
//! | Count instructions, calls, objects and cache misses | [`Stats`] |
//! | Follow calls, exceptions, threads and more, line by line | [`Tracer`] |
//! | See the bytecode of a method beside its register code | [`disassemble()`] |
//! | Learn what a JAR lacks, without running it | [`verify()`] |
//!
//! The first three are [observers](kvm_core::observe) of a running VM, and any of them can be attached at once. The other two
//! link classes as a VM would, and need none.

#![forbid(unsafe_code)]

mod classes;
mod disassemble;
mod error;
mod flame_graph;
mod names;
mod profile;
mod stats;
mod trace;
mod verify;

pub use disassemble::disassemble;
pub use error::Error;
pub use names::one_line;
pub use profile::{Profile, Profiler};
pub use stats::Stats;
pub use trace::{Topics, Tracer};
pub use verify::{Report, verify};
