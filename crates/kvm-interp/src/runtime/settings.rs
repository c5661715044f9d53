//! The choices that a host makes for a machine.

use super::{Halt, Machine};
use crate::dispatch::Driver;
use crate::threads::Limits;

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
    /// How to halt, given the error's message, in place of throwing for a full heap or full class memory.
    pub when_full: Option<fn(&mut Machine, &str) -> Halt>,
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
        }
    }
}

impl Settings {
    pub(super) fn thread_limits(&self) -> Limits {
        let all_stacks = self.total_stack_limit.unwrap_or(self.heap.limit.saturating_add(self.stack_limit));
        Limits { threads: self.thread_limit, each_stack: self.stack_limit, all_stacks }
    }
}
