//! Samples the Java stack by the clock.
//!
//! A thread of the host's ticks, and the interpreter looks for ticks every few instructions and after each stall. So a
//! sample can fall anywhere, and not only at calls and backward branches, where the VM stops of its own accord.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use kvm_core::Vm;
use kvm_core::observe::{Event, Observer, View};
use kvm_image::isa::Op;
use kvm_image::{Address, ClassFlags, MethodId, Program};

use crate::error::{Error, Result};
use crate::flame_graph;
use crate::names::{method_name, one_line};

const TICK: Duration = Duration::from_millis(1);

/// A prime, so that it seldom keeps step with a loop.
const STRIDE: u32 = 127;

/// Of a deeper stack, a sample has the innermost frames.
const MOST_FRAMES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Frame {
    Method(MethodId),
    /// Work of the VM's own.
    Vm(&'static str),
}

/// Samples the Java stack of a VM each millisecond that it runs.
pub struct Profiler {
    /// Those that no sample has taken yet.
    ticks: Arc<AtomicU32>,
    /// The instruction that has left the driver, and what it is having done.
    stall: Option<(Address, Option<Frame>)>,
    /// The time that collections had taken at the last stall.
    pauses: Duration,
    /// Stacks, innermost frame first.
    samples: HashMap<Vec<Frame>, u64>,
}

/// Where a VM has spent its time. Frames in brackets, such as `[collector]`, are the VM's own work.
#[derive(Clone, Debug)]
pub struct Profile {
    /// Outermost frame first, each with its count of samples.
    stacks: BTreeMap<Vec<String>, u64>,
}

impl Profile {
    /// A flame graph, as SVG.
    pub fn flame_graph(&self) -> String {
        flame_graph::draw(&self.stacks)
    }

    /// A line for each stack, as other tools read them: `Main.main;Main.run 12`.
    pub fn folded_stacks(&self) -> String {
        self.stacks.iter().map(|(stack, count)| format!("{} {count}\n", stack.join(";"))).collect()
    }
}

impl Profiler {
    /// Starts to sample. This starts a thread for the clock, which ends with the profiler.
    pub fn attach<T>(vm: &mut Vm<T>) -> Result<()> {
        Self::start().map(|profiler| vm.add_observer(profiler))
    }

    /// Stops sampling. `None` if it was not attached.
    pub fn detach<T>(vm: &mut Vm<T>) -> Option<Profile> {
        Some(vm.remove_observer::<Self>()?.finish(vm.view().program()))
    }

    fn start() -> Result<Self> {
        let ticks = Arc::new(AtomicU32::new(0));
        let shared = Arc::downgrade(&ticks);
        let tick = move || {
            while shared.upgrade().map(|ticks| ticks.fetch_add(1, Ordering::Relaxed)).is_some() {
                thread::sleep(TICK);
            }
        };
        let clock = thread::Builder::new().spawn(tick);
        clock.map_err(|error| Error::new(format_args!("cannot start the profiler's clock: {error}")))?;
        Ok(Self { ticks, stall: None, pauses: Duration::ZERO, samples: HashMap::new() })
    }

    #[inline]
    fn sample_if_due(&mut self, view: View<'_>) {
        if self.ticks.load(Ordering::Relaxed) != 0 {
            self.sample(view);
        }
    }

    fn sample(&mut self, view: View<'_>) {
        let (program, ticks) = (view.program(), self.ticks.load(Ordering::Relaxed));
        let mut stack = Vec::new();
        let mut methods =
            view.active_methods().filter(|it| !it.class().flags().contains(ClassFlags::HIDDEN)).peekable();
        if let Some((address, work)) = self.stall {
            let pauses = view.heap_figures().total_pause();
            let op = program.op_at(address);
            let collecting =
                (std::mem::replace(&mut self.pauses, pauses) != pauses).then_some(Frame::Vm("[collector]"));
            stack.extend(collecting.or(work).or((op == Op::Untranslated).then_some(Frame::Vm("[linker]"))));
            // A native that has returned is no longer on the stack.
            let native = (op == Op::Native).then(|| MethodId::of_stub(address));
            stack.extend(native.filter(|&id| methods.peek().is_none_or(|top| top.id() != id)).map(Frame::Method));
        }
        stack.extend(methods.by_ref().take(MOST_FRAMES).map(|method| Frame::Method(method.id())));
        stack.extend(methods.next().map(|_| Frame::Vm("[more frames]")));
        if !stack.is_empty() {
            *self.samples.entry(stack).or_default() += u64::from(ticks);
        }
        // This also drops the ticks of the sampling itself.
        self.ticks.store(0, Ordering::Relaxed);
    }

    fn finish(self, program: &Program) -> Profile {
        let name = |frame: &Frame| match *frame {
            Frame::Method(id) => one_line(&method_name(program.method(id)).to_string()),
            Frame::Vm(work) => work.to_owned(),
        };
        let mut stacks = BTreeMap::<Vec<String>, u64>::new();
        for (stack, count) in &self.samples {
            *stacks.entry(stack.iter().rev().map(name).collect()).or_default() += count;
        }
        Profile { stacks }
    }
}

impl Observer for Profiler {
    fn notice(&mut self, view: View<'_>, event: Event) {
        match event {
            // The VM may have been idle.
            Event::TurnBegins => self.ticks.store(0, Ordering::Relaxed),
            Event::Step | Event::TurnEnds(_) => {
                self.sample_if_due(view);
                self.stall = None;
            }
            Event::Stalls(_) => {
                self.sample_if_due(view);
                self.stall = Some((view.position().0, None));
                self.pauses = view.heap_figures().total_pause();
            }
            Event::Throws(_) => {
                self.sample_if_due(view);
                self.stall = Some((view.position().0, Some(Frame::Vm("[exceptions]"))));
            }
            Event::Allocates(..) => self.sample_if_due(view),
        }
    }

    fn stride(&self) -> u32 {
        STRIDE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The clock can tick before any event, so here it ticks before each.
    struct AlwaysDue(Profiler);

    impl Observer for AlwaysDue {
        fn notice(&mut self, view: View<'_>, event: Event) {
            self.0.ticks.store(1, Ordering::Relaxed);
            self.0.notice(view, event);
        }

        fn stride(&self) -> u32 {
            STRIDE
        }
    }

    #[test]
    fn a_sample_can_fall_on_any_event() {
        let jar = kvm_suite::root().join("examples/mandelbrot/mandelbrot.jar");
        let mut vm = Vm::builder().class_path([jar]).console(|_, _| {}).build().unwrap();
        vm.add_observer(AlwaysDue(Profiler::start().unwrap()));
        assert_eq!(vm.run_main("Mandelbrot", &[]).unwrap(), 0);
        let parse = vm.static_method::<&str, i32>("java.lang.Integer", "parseInt").unwrap();
        parse.call(&mut vm, "no number").unwrap_err();

        let AlwaysDue(profiler) = vm.remove_observer().unwrap();
        let stacks = profiler.finish(vm.view().program()).folded_stacks();
        for leaf in ["[linker]", "[collector]", "[exceptions]", "java.lang.System.arraycopy"] {
            assert!(stacks.contains(&format!("{leaf} ")), "{leaf} is not in {stacks}");
        }
    }
}
