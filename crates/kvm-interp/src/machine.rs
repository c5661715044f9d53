//! The state of one VM.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::ops::Range;

use kvm_heap::{ConfigError, Heap, Ref};
use kvm_image::{Known, Loader, Program};
use kvm_platform::Platform;

use crate::classes::Classes;
use crate::code::Code;
use crate::collector::Observer;
use crate::linking::Loading;
use crate::monitor::LockTag;
use crate::monitor_table::Monitors;
use crate::native::{Bindings, Context, Handles, Native, Request, Selection};
use crate::reference_waiters::ReferenceWaiters;
use crate::stack::Stack;
use crate::strings::Strings;
use crate::threads::Threads;
use crate::{Driver, Halt};

/// The choices that are made when a [`Machine`] is created.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The heap's limit and collector.
    pub heap: kvm_heap::Config,
    /// The most bytes in the stack of a thread that asks for no more.
    pub stack_limit: usize,
    /// The most bytes in all stacks together. The default is the heap's limit and one full stack.
    pub total_stack_limit: Option<usize>,
    /// The most threads at a time.
    pub thread_limit: usize,
    /// One that [is available](Driver::is_available).
    pub driver: Driver,
    /// Whether the application's `assert` statements run.
    pub assertions: bool,
    /// Whether `System.gc` collects.
    pub explicit_gc: bool,
    /// What `Runtime.availableProcessors` gives.
    pub processors: u16,
    /// What is done, with the error's message, in place of throwing for a full heap or full class memory.
    pub when_full: Option<fn(&mut Context<'_>, &str) -> crate::Stop>,
    /// The natives that are found by name, before the [`Host`](crate::Host) is asked.
    pub natives: Vec<&'static [Native]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            heap: kvm_heap::Config::default(),
            stack_limit: 1 << 20,
            total_stack_limit: None,
            thread_limit: 1 << 16,
            driver: Driver::default(),
            assertions: false,
            explicit_gc: true,
            processors: 1,
            when_full: None,
            natives: Vec::new(),
        }
    }
}

/// A Java virtual machine. What handlers use comes first, within reach of short instructions.
#[repr(C)]
pub struct Machine {
    /// The calls and backward branches that may run before the driver stops.
    pub(crate) budget: isize,
    /// The host's address for the end of `stack`, while a driver runs.
    pub(crate) stack_end: usize,
    /// The details of an [`Exit`](crate::dispatch::Exit).
    pub(crate) fault: [u32; 3],
    pub(crate) lock_tag: LockTag,
    pub(crate) code: Code,
    pub(crate) classes: Classes,
    /// The stack of the current thread.
    pub(crate) stack: Stack,
    pub(crate) heap: Heap,
    pub(crate) strings: Strings,
    pub(crate) threads: Threads,
    pub(crate) monitors: Monitors,
    pub(crate) locks: Monitors,
    pub(crate) handles: Handles,
    pub(crate) bindings: Bindings,
    /// What the latest [`Stop`](crate::Stop) stands for.
    pub(crate) request: Request,
    /// The exception that is being made or thrown.
    pub(crate) exception: Ref,
    /// The error to throw when there is no room to make one.
    pub(crate) out_of_memory: Ref,
    pub(crate) is_making_error: bool,
    pub(crate) halted: Option<Halt>,
    pub(crate) program: Program,
    pub(crate) loading: Option<Loading>,
    pub(crate) platform: Box<dyn Platform>,
    pub(crate) extensions: Vec<Box<dyn Any + Send>>,
    /// What natives want done between turns.
    pub(crate) chore: Option<fn(&mut Context<'_>)>,
    pub(crate) reference_waiters: Option<ReferenceWaiters>,
    pub(crate) observer: Option<Observer>,
    /// Which of the coming allocations to refuse.
    pub(crate) refusals: Range<u32>,
    pub(crate) settings: Settings,
    #[cfg(feature = "observe")]
    pub(crate) observation: Option<Box<crate::observe::Observation>>,
    pub(crate) selection: Selection,
}

impl Machine {
    /// A machine for `program`. Without a loader it runs only what the image holds.
    pub fn new(
        program: Program,
        loader: Option<Box<dyn Loader>>,
        platform: Box<dyn Platform>,
        settings: Settings,
    ) -> Result<Box<Self>, ConfigError> {
        Self::with_selection(program, loader, platform, settings, Selection::WHOLE)
    }

    /// The same, with what was [selected](crate::select) for the program's image. Inlining shows the optimiser
    /// whether there is a loader.
    #[inline(always)]
    pub fn with_selection(
        program: Program,
        loader: Option<Box<dyn Loader>>,
        platform: Box<dyn Platform>,
        settings: Settings,
        selection: Selection,
    ) -> Result<Box<Self>, ConfigError> {
        let no_memory = |_| ConfigError::OutOfMemory;
        let mut machine = Box::new(Self {
            budget: 0,
            stack_end: 0,
            fault: [0; 3],
            lock_tag: LockTag::of_thread(0),
            code: Code::new(&program, settings.heap.limit),
            classes: Classes::default(),
            stack: Stack::default(),
            heap: Heap::new(settings.heap)?,
            strings: Strings::default(),
            threads: Threads::new(),
            monitors: Monitors::default(),
            locks: Monitors::default(),
            handles: Handles::default(),
            bindings: Bindings::default(),
            request: Request::None,
            exception: Ref::NULL,
            out_of_memory: Ref::NULL,
            is_making_error: false,
            halted: None,
            program,
            loading: loader.map(Loading::new),
            platform,
            extensions: Vec::new(),
            chore: None,
            reference_waiters: None,
            observer: None,
            refusals: 0..0,
            settings,
            #[cfg(feature = "observe")]
            observation: None,
            selection,
        });
        machine.classes.make_room(machine.program.class_count()).map_err(no_memory)?;
        machine.handles.locals.try_reserve_exact(8).map_err(no_memory)?;
        let made = machine.make_throwable(Known::OutOfMemoryError.id(), Some(&|_, f| f.write_str("Java heap space")));
        made.map_err(|_| ConfigError::OutOfMemory)?;
        machine.out_of_memory = core::mem::take(&mut machine.exception);
        Ok(machine)
    }

    /// Its classes.
    #[inline]
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Its heap, for sizes and figures.
    pub fn heap(&self) -> &Heap {
        &self.heap
    }

    /// Its board or operating system.
    pub fn platform(&mut self) -> &mut dyn Platform {
        &mut *self.platform
    }

    /// The choices that it was made with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// For tests under stress: has these of the coming allocations fail as if the heap were full. Gives what is left of the
    /// earlier range, which counts down.
    pub fn refuse_allocations(&mut self, coming: Range<u32>) -> Range<u32> {
        core::mem::replace(&mut self.refusals, coming)
    }

    /// Counts work other than calls and backward branches against the time slice and the fuel.
    #[inline]
    pub(crate) fn charge(&mut self, units: usize) {
        self.budget = self.budget.saturating_sub_unsigned(units).max(isize::MIN / 2);
    }
}
