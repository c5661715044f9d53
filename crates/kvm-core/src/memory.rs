//! Choosing a garbage collector, giving it time, and reading its figures.

use alloc::boxed::Box;

pub use kvm_heap::{Cause as CollectionCause, Collection, Collector, Figures as HeapFigures, Kind as CollectionKind};
use kvm_interp::{Halt, Machine};
use kvm_platform::Console;

use crate::{Builder, Vm};

impl<T> Builder<T> {
    /// Which garbage collector runs. The default is the fastest that this build has.
    ///
    /// The generational and the incremental one each need the Cargo feature of that name, which is on by default.
    pub fn collector(mut self, collector: Collector) -> Self {
        self.settings.heap.collector = collector;
        self
    }

    /// Whether to take the whole [heap limit](Self::heap_limit) from the host at once. By default the heap starts small.
    ///
    /// Firmware wants this: growing can need room for two copies of the heap, and the time to make the second.
    pub fn preallocate_heap(mut self, enabled: bool) -> Self {
        self.settings.heap.preallocate = enabled;
        self
    }

    /// Whether `System.gc` collects. By default it does.
    pub fn explicit_gc(mut self, enabled: bool) -> Self {
        self.settings.explicit_gc = enabled;
        self
    }

    /// Ends the program when the heap or the memory for classes is full, in place of an `OutOfMemoryError` that it could
    /// catch. As with HotSpot's `-XX:+ExitOnOutOfMemoryError`, it prints a line and exits with status 3, and no hooks run.
    pub fn exit_on_out_of_memory(mut self) -> Self {
        self.settings.when_full = Some(|machine, cause| {
            for text in ["Terminating due to java.lang.OutOfMemoryError: ", cause, "\n"] {
                _ = machine.platform().write_console(Console::Out, text.as_bytes());
            }
            Halt::Exit(3)
        });
        self
    }
}

impl<T> Vm<T> {
    /// The sizes of the Java heap, and the counts and pauses of its collections so far.
    pub fn heap_figures(&self) -> HeapFigures {
        self.machine.heap().figures()
    }

    /// Has `observer` called at the end of each collection, in place of any earlier observer.
    pub fn on_collection(&mut self, observer: impl FnMut(&Collection) + Send + 'static) {
        self.machine.observe_collections(Box::new(observer));
    }

    /// Collects and compacts the whole heap now.
    pub fn collect_garbage(&mut self) {
        self.machine.guarded(Machine::collect_garbage);
    }

    /// Spends one pause on a collection that would soon be due, and tells whether more work remains.
    ///
    /// Call it while there is time to spare, so that the program is not stopped when there is none. The incremental
    /// collector takes one short step. The others do a whole collection, once half of the room before the next is used.
    pub fn use_idle_time(&mut self) -> bool {
        self.machine.guarded(Machine::use_idle_time).unwrap_or(false)
    }
}
