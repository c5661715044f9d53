//! The counters that Sun's KVM prints when it is built for profiling.

use std::fmt::Write;

use kvm_core::Vm;
use kvm_core::observe::{Event, Observer, Stall, ThreadId, View};
use kvm_image::ClassId;
use kvm_image::isa::{Control, Op, Operand};

const OPERATIONS_SHOWN: usize = 10;

/// Counts what a VM does. The figures of classes and of the heap are since the VM was made.
#[derive(Debug)]
pub struct Stats {
    /// How often each operation had run under other observers, when this one came.
    earlier_counts: Vec<u64>,
    thread: Option<ThreadId>,
    thread_switches: u64,
    exceptions: u64,
    call_misses: u64,
    type_test_misses: u64,
    objects_outside_handlers: u64,
    /// Instructions that left their allocation to the slow path, or threw.
    stalled_allocations: u64,
}

impl Observer for Stats {
    fn notice(&mut self, view: View<'_>, event: Event) {
        match event {
            Event::TurnBegins => {
                let thread = view.running_thread();
                self.thread_switches += u64::from(self.thread.replace(thread).is_some_and(|last| last != thread));
            }
            Event::Stalls(Stall::CallMiss) => self.call_misses += 1,
            Event::Stalls(Stall::TypeTestMiss) => self.type_test_misses += 1,
            Event::Stalls(Stall::Served) => {
                self.stalled_allocations += u64::from(allocates(view.program().op_at(view.position().0)));
            }
            Event::Allocates(..) => self.objects_outside_handlers += 1,
            Event::Throws(_) => self.exceptions += 1,
            _ => {}
        }
    }
}

impl Stats {
    /// Starts to count.
    pub fn attach<T>(vm: &mut Vm<T>) {
        vm.add_observer(Self {
            earlier_counts: vm.view().operation_counts().map(|(_, count)| count).collect(),
            thread: None,
            thread_switches: 0,
            exceptions: 0,
            call_misses: 0,
            type_test_misses: 0,
            objects_outside_handlers: 0,
            stalled_allocations: 0,
        });
    }

    /// Stops counting, and gives a table of the counts. `None` if it was not attached.
    pub fn detach<T>(vm: &mut Vm<T>) -> Option<String> {
        let mut counts = Vec::from_iter(vm.view().operation_counts());
        let stats = vm.remove_observer::<Self>()?;
        counts.iter_mut().zip(&stats.earlier_counts).for_each(|((_, count), earlier)| *count -= earlier);
        Some(stats.report(vm.view(), counts))
    }

    fn report(&self, view: View<'_>, mut counts: Vec<(Op, u64)>) -> String {
        let is_instruction = |op: Op| op.effects().control != Control::Runtime;
        let sum = |select: &dyn Fn(Op) -> bool| counts.iter().filter(|it| select(it.0)).map(|it| it.1).sum::<u64>();
        let with_operand = |kind| sum(&|op| op.operands().contains(&kind));
        let (program, heap) = (view.program(), view.heap_figures());
        let loaded = (program.image().class_count()..program.class_count()).map(|id| program.class(ClassId(id)));
        let instructions = sum(&is_instruction);
        let figures = [
            ("instructions", instructions),
            ("calls", with_operand(Operand::Result)),
            ("calls of natives", sum(&|op| op == Op::Native)),
            ("exceptions", self.exceptions),
            ("thread switches", self.thread_switches),
            ("classes in the image", program.image().class_count().into()),
            ("classes loaded", loaded.filter(|class| class.has_name() && class.element().is_none()).count() as u64),
            ("objects allocated", sum(&allocates) - self.stalled_allocations + self.objects_outside_handlers),
            ("bytes allocated", heap.allocated()),
            ("collections", heap.full_collections() + heap.minor_collections() + heap.incremental_collections()),
            ("bytes collected", heap.allocated().saturating_sub(view.heap_used() as u64)),
            ("microseconds collecting", heap.total_pause().as_micros() as u64),
            ("interface call cache hits", with_operand(Operand::Method).saturating_sub(self.call_misses)),
            ("interface call cache misses", self.call_misses),
            ("type test cache misses", self.type_test_misses),
        ];
        let mut text = String::new();
        figures.iter().for_each(|(name, count)| _ = writeln!(text, "{count:>14}  {name}"));
        counts.retain(|&(op, count)| count > 0 && is_instruction(op));
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        text.push_str("The commonest instructions:\n");
        for (op, count) in counts.iter().take(OPERATIONS_SHOWN) {
            _ = writeln!(text, "{count:>14}  {op:?} ({:.1}%)", *count as f64 * 100.0 / instructions as f64);
        }
        text
    }
}

/// Whether the handler of `op` makes an object.
fn allocates(op: Op) -> bool {
    matches!(op, Op::New | Op::NewArray)
}
