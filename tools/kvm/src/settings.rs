//! What the options say about a run, and the VM that they make.

use std::io::{self, Write};
use std::num::{NonZeroU16, NonZeroU64, NonZeroUsize};

use kvm_core::{Builder, Collector, Driver, Vm};

use crate::application::Search;
use crate::heap_size::HeapSize;
use crate::options::Stream;

/// `None` leaves the VM's default.
#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    pub search: Search,
    pub properties: Vec<(String, String)>,
    pub sandbox: bool,
    pub is_dry_run: bool,

    pub heap: HeapSize,
    pub stack_limit: Option<usize>,
    pub class_memory: Option<usize>,
    pub thread_limit: Option<NonZeroUsize>,
    pub fuel: Option<NonZeroU64>,
    pub processors: Option<NonZeroU16>,
    pub exits_on_out_of_memory: bool,
    pub hides_what_was_null: bool,

    pub assertions: bool,
    pub library_assertions: bool,
    pub assertion_scopes: Vec<(String, bool)>,

    pub driver: Option<Driver>,
    pub collector: Option<Collector>,
    pub ignores_explicit_gc: bool,
    pub verbose_gc: bool,
    pub stress_gc: bool,

    pub keeps_file_limit: bool,
    pub leaves_signals: bool,
    pub ignores_unknown_options: bool,
    pub shows_version: Option<Stream>,
    /// Lines for standard error, before the program starts.
    pub notes: Vec<String>,
    #[cfg(feature = "midp")]
    pub midlet: kvm_desktop::Options,
}

impl Settings {
    pub fn note_no_effect(&mut self, option: &str, reason: &str) {
        self.notes.push(crate::one_line(&format!("kvm: {option} has no effect: {reason}")));
    }

    /// Makes a VM with what every kind of program has. `usual_heap` is the default, if that is not a share of the machine.
    pub fn build<T>(&self, builder: Builder<T>, usual_heap: Option<usize>) -> kvm_core::Result<Vm<T>> {
        self.notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
        if let Some(stream) = self.shows_version {
            _ = crate::print_version(stream);
        }
        let mut builder = builder
            .heap_limit(self.heap.limit(usual_heap).map_err(kvm_core::Error::Settings)?)
            .assertions(self.assertions)
            .library_assertions(self.library_assertions)
            .explicit_gc(!self.ignores_explicit_gc)
            .stress_gc(self.stress_gc);
        for (key, value) in &self.properties {
            builder = builder.property(key, value);
        }
        for (scope, enabled) in &self.assertion_scopes {
            builder = builder.assertions_in(scope, *enabled);
        }
        builder = with(builder, Builder::stack_limit, self.stack_limit);
        builder = with(builder, Builder::class_memory_limit, self.class_memory);
        builder = with(builder, Builder::thread_limit, self.thread_limit.map(NonZeroUsize::get));
        builder = with(builder, Builder::processor_count, self.processors);
        builder = with(builder, Builder::driver, self.driver);
        builder = with(builder, Builder::collector, self.collector);
        if self.exits_on_out_of_memory {
            builder = builder.exit_on_out_of_memory();
        }
        // Faulting in a huge page is a pause of its own.
        #[cfg(target_os = "linux")]
        if self.collector != Some(Collector::Incremental) {
            crate::huge_pages::enable();
        }
        let mut vm = builder.build()?;
        if let Some(fuel) = self.fuel {
            vm.set_fuel(fuel.get());
        }
        if self.hides_what_was_null {
            vm.set_null_messages(false)?;
        }
        if self.verbose_gc {
            vm.on_collection(|collection| _ = io::stderr().write_all(format!("[gc] {collection}\n").as_bytes()));
        }
        Ok(vm)
    }
}

fn with<T, V>(builder: Builder<T>, set: impl FnOnce(Builder<T>, V) -> Builder<T>, value: Option<V>) -> Builder<T> {
    if let Some(value) = value { set(builder, value) } else { builder }
}
