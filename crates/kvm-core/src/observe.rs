//! Watching a VM run. The crate `kvm-inspect` has a profiler, a tracer and counters that are built on this.
//!
//! ```
//! use kvm_core::observe::{Event, Observer, View};
//!
//! struct Thrown(Vec<String>);
//!
//! impl Observer for Thrown {
//!     fn notice(&mut self, view: View<'_>, event: Event) {
//!         if let Event::Throws(exception) = event {
//!             self.0.push(view.exception_label(exception).to_string());
//!         }
//!     }
//! }
//!
//! # fn main() -> Result<(), kvm_core::Error> {
//! let mut vm = kvm_core::Vm::builder().build()?;
//! vm.add_observer(Thrown(Vec::new()));
//! let parse = vm.static_method::<&str, i32>("java.lang.Integer", "parseInt")?;
//! assert!(parse.call(&mut vm, "x").is_err());
//!
//! let Thrown(thrown) = vm.remove_observer().expect("it was added");
//! assert_eq!(thrown, [r#"java.lang.NumberFormatException: For input string: "x""#]);
//! # Ok(())
//! # }
//! ```
//!
//! An observed VM runs a slower driver, which counts instructions. Nothing that the program can see changes, not even when threads
//! switch. A VM with no observer runs at full speed.
//!
//! A [`View`] shows classes and register code as the VM has them, with the types of [`image`]. Those can change in any release.

use alloc::boxed::Box;

pub use kvm_heap::Ref;
pub use kvm_image as image;
pub use kvm_interp::ThreadId;
pub use kvm_interp::observe::{Activity, Event, Observer, Stall, View};

use crate::{Image, Vm};

impl<T> Vm<T> {
    /// Tells `observer` of all that happens from now on, after any earlier observers.
    pub fn add_observer(&mut self, observer: impl Observer) {
        self.machine.add_observer(Box::new(observer));
    }

    /// Gives back the earliest observer of type `O`, if there is one.
    pub fn remove_observer<O: Observer>(&mut self) -> Option<O> {
        self.machine.remove_observer()
    }

    /// What an observer can see of it, for use between runs.
    pub fn view(&self) -> View<'_> {
        self.machine.view()
    }
}

impl Image {
    /// Its classes, for a tool that reads them without a VM.
    pub fn classes(self) -> image::Image {
        self.classes
    }
}
