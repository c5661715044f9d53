//! The one place that joins the other parts: a [`Machine`] serves exits, throws, collects and gives out turns.
//!
//! | File | Job |
//! | --- | --- |
//! | `scheduler` | The outer loop: chooses a thread, runs the driver, and follows each [`Stop`] |
//! | `exits` | Does what a handler has left undone |
//! | `activations`, `calls` | Makes the VM's own calls, and goes on when they return or throw |
//! | `exceptions` | Makes the VM's exceptions, and unwinds to a handler |
//! | `initialization`, `linking` | Takes a class from loaded to usable, and a method from its stub to code |
//! | `loaders` | Takes the linker's requests to a program's loaders, and unloads their classes |
//! | `lifecycle`, `waiting`, `reference_queues` | Starts, switches, ends and resumes threads |
//! | `allocation`, `large_arrays`, `strings` | Makes objects |
//! | `collection`, `roots`, `handles` | Calls the collector, and shows it every reference outside the heap |
//! | `observe` | Tells a tracer or a profiler what happens |
//!
//! Any method here that takes `&mut self` may collect. A bare `Ref` is then stale, unless it is read again from a root.
//!
//! It must not know how natives are found or called, which [`Natives`] hides, or of the linker, but for its `Loader`.

mod activations;
mod allocation;
mod calls;
mod collection;
mod exceptions;
mod exits;
mod handles;
mod initialization;
mod large_arrays;
mod lifecycle;
mod linking;
mod loaders;
#[cfg(feature = "observe")]
pub mod observe;
mod reference_queues;
mod roots;
mod scheduler;
mod settings;
mod stop;
mod strings;
mod values;
mod waiting;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

pub use calls::Callee;
pub use handles::{Local, Shared};
use kvm_heap::{ConfigError, Heap};
use kvm_image::{Known, Loader, Program, memory};
use kvm_platform::Platform;
pub(crate) use loaders::NAMESPACE_CLASS;
pub(crate) use scheduler::Natives;
pub use scheduler::{Goal, Halt, Pause};
pub use settings::Settings;
pub(crate) use stop::Next;
pub use stop::Stop;
pub(crate) use strings::Writer;
pub use values::{Primitive, Value};

use self::collection::CollectionObserver;
use self::exceptions::Exceptions;
use self::handles::Handles;
use crate::classes::Classes;
use crate::context::VmContext;
use crate::dispatch::Handlers;
use crate::threads::Threads;

/// A Java virtual machine.
#[repr(C)]
pub struct Machine {
    pub(crate) context: VmContext,
    pub(crate) threads: Threads,
    pub(crate) handles: Handles,
    pub(crate) classes: Classes,
    pub(crate) exceptions: Exceptions,
    pub(crate) platform: Box<dyn Platform>,
    pub(crate) settings: Settings,
    pub(crate) hooks: Hooks,
    handlers: Handlers,
    halted: Option<Halt>,
}

/// What natives and the host have attached to a machine. Firmware links the code behind a hook only if something sets it.
#[derive(Default)]
pub(crate) struct Hooks {
    /// The state of natives, one value of each type.
    pub states: Vec<Box<dyn Any + Send>>,
    /// Wakes the threads whose input or output is ready. It is called before each turn, and before the machine idles.
    pub poll_io: Option<fn(&mut Machine)>,
    /// Interns a string constant. Those of an image are distinct, so they need it only once other strings are interned.
    intern_constant: Option<strings::Intern>,
    reference_waiters: Option<reference_queues::ReferenceWaiters>,
    collections: Option<CollectionObserver>,
    #[cfg(feature = "observe")]
    observation: Option<Box<observe::Observation>>,
}

impl Machine {
    /// A machine for `program`, with `handlers` for all its instructions. Without a loader it runs only what the image holds.
    pub fn new(
        program: Program,
        loader: Option<Box<dyn Loader>>,
        platform: Box<dyn Platform>,
        settings: Settings,
        handlers: Handlers,
    ) -> Result<Box<Self>, ConfigError> {
        let mut machine = Box::new(Self {
            context: VmContext::new(program, Heap::new(settings.heap)?),
            threads: Threads::new(settings.thread_limits()),
            handles: Handles::default(),
            classes: Classes::new(loader),
            exceptions: Exceptions::default(),
            platform,
            settings,
            hooks: Hooks::default(),
            handlers,
            halted: None,
        });
        machine.prepare_to_run().ok_or(ConfigError::OutOfMemory)?;
        Ok(machine)
    }

    fn prepare_to_run(&mut self) -> Option<()> {
        self.context.classes.cover(self.program().class_count()).ok()?;
        memory::reserve_exact(&mut self.handles.locals, 8, 0).ok()?;
        if self.classes.loader().is_some() {
            self.hooks.intern_constant = Some(Self::intern_in_table);
        }
        self.make_throwable(Known::OutOfMemoryError.id(), Some(&|_, f| f.write_str("Java heap space"))).ok()?;
        self.exceptions.heap_full = core::mem::take(&mut self.exceptions.pending);
        Some(())
    }

    /// Its classes.
    #[inline]
    pub fn program(&self) -> &Program {
        &self.context.code.program
    }

    /// Its heap, for sizes and figures.
    #[inline]
    pub fn heap(&self) -> &Heap {
        &self.context.heap
    }

    /// Its board or operating system.
    #[inline]
    pub fn platform(&mut self) -> &mut dyn Platform {
        &mut *self.platform
    }

    /// Gives the natives their state of type `T`, before any of them has run.
    pub fn keep<T: Any + Send>(&mut self, state: T) {
        self.hooks.states.push(Box::new(state));
    }
}
