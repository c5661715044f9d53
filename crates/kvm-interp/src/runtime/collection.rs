//! Calling on the collector, paying for its work, and hearing from it.

use alloc::boxed::Box;
use core::time::Duration;

use kvm_heap::{Cause, Collection, Collector, Heap};

use super::Machine;
use super::roots::Roots;

/// The collector's work that one unit of fuel pays for. Reaching an object is about 6.
const WORK_PER_FUEL: usize = 4;

/// Takes the record of each collection.
pub(crate) type CollectionObserver = Box<dyn FnMut(&Collection) + Send>;

impl Machine {
    /// Runs `action`, which may collect. A program near the heap's limit collects often, and must not do so for free.
    #[inline]
    pub(crate) fn with_collector<T>(&mut self, action: impl FnOnce(&mut Heap, &mut Roots<'_>) -> T) -> T {
        let (heap, mut roots) = self.heap_and_roots();
        let result = action(heap, &mut roots);
        let work = heap.take_work();
        // The stress mode should not change how threads interleave.
        if !self.settings.heap.stress {
            self.context.charge(work / WORK_PER_FUEL);
        }
        result
    }

    pub(crate) fn collect(&mut self, cause: Cause) {
        self.with_collector(|heap, roots| heap.collect(cause, roots));
    }

    /// Collects the whole heap, between runs.
    pub fn collect_garbage(&mut self) {
        self.collect(Cause::Host);
        self.unload();
    }

    /// Does one pause's worth of a collection that would soon be due, between runs. Tells whether more remains.
    pub fn use_idle_time(&mut self) -> bool {
        self.with_collector(|heap, roots| heap.use_idle_time(roots))
    }

    /// Idles until `deadline` at the latest. The incremental collector takes a step instead if it has one to take, which
    /// spares a game that sleeps between frames its pauses.
    pub fn rest(&mut self, deadline: Option<Duration>) {
        let is_incremental =
            Collector::Incremental.is_built() && self.settings.heap.collector == Collector::Incremental;
        let has_more_work = is_incremental && self.use_idle_time();
        self.platform.idle(if has_more_work { Some(Duration::ZERO) } else { deadline });
    }

    /// Has `observer` called at the end of each collection, in place of any other.
    pub fn observe_collections(&mut self, observer: CollectionObserver) {
        self.hooks.collections = Some(observer);
    }
}
