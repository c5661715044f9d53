//! `--profile`: samples the Java stack by the clock.
//!
//! A thread of the host's ticks, and the interpreter looks for ticks every few instructions and after each stall. So a
//! sample can fall anywhere, and not only at calls and backward branches, where the VM stops of its own accord.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use kvm_image::isa::Op;
use kvm_image::{Address, ClassFlags, MethodId, Program};
use kvm_interp::Machine;
use kvm_interp::observe::Event;

use super::flame_graph;
use super::names::method_name;
use crate::one_line;

const TICK: Duration = Duration::from_millis(1);

/// A prime, so that it seldom keeps step with a loop.
pub const STRIDE: u32 = 127;

/// Of a deeper stack, a sample has the innermost frames.
const MOST_FRAMES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Frame {
    Method(MethodId),
    /// Work of the VM's own.
    Vm(&'static str),
}

pub struct Profiler {
    file: PathBuf,
    /// Those that no sample has taken yet.
    ticks: Arc<AtomicU32>,
    /// The instruction that has left the driver, and what it is having done.
    stall: Option<(Address, Option<Frame>)>,
    /// The time that collections had taken at the last stall.
    pauses: Duration,
    /// Stacks, innermost frame first.
    samples: HashMap<Vec<Frame>, u64>,
}

impl Profiler {
    /// Fails now, and not after a long run, if `file` cannot be written.
    pub fn start(file: PathBuf) -> Result<Self> {
        let opened = File::options().append(true).create(true).open(&file);
        opened.with_context(|| format!("cannot write {}", file.display()))?;
        let ticks = Arc::new(AtomicU32::new(0));
        let shared = Arc::downgrade(&ticks);
        let tick = move || {
            while shared.upgrade().map(|ticks| ticks.fetch_add(1, Ordering::Relaxed)).is_some() {
                thread::sleep(TICK);
            }
        };
        thread::Builder::new().spawn(tick).context("cannot start the profiler's clock")?;
        Ok(Self { file, ticks, stall: None, pauses: Duration::ZERO, samples: HashMap::new() })
    }

    pub fn notice(&mut self, machine: &Machine, event: Event) {
        match event {
            // The VM may have been idle.
            Event::TurnBegins => self.ticks.store(0, Ordering::Relaxed),
            Event::Step | Event::TurnEnds(_) => {
                self.sample_if_due(machine);
                self.stall = None;
            }
            Event::Stalls(_) => {
                self.sample_if_due(machine);
                self.stall = Some((machine.position().0, None));
                self.pauses = machine.heap().figures().total_pause();
            }
            Event::Throws(_) => {
                self.sample_if_due(machine);
                self.stall = Some((machine.position().0, Some(Frame::Vm("[exceptions]"))));
            }
            Event::Allocates(..) => self.sample_if_due(machine),
        }
    }

    #[inline]
    fn sample_if_due(&mut self, machine: &Machine) {
        if self.ticks.load(Ordering::Relaxed) != 0 {
            self.sample(machine);
        }
    }

    fn sample(&mut self, machine: &Machine) {
        let (program, ticks) = (machine.program(), self.ticks.load(Ordering::Relaxed));
        let mut stack = Vec::new();
        let mut methods =
            machine.active_methods().filter(|it| !it.class().flags().contains(ClassFlags::HIDDEN)).peekable();
        if let Some((address, work)) = self.stall {
            let pauses = machine.heap().figures().total_pause();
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

    /// Writes a flame graph if the file's name ends in `.svg`, and otherwise folded stacks.
    pub fn write(self, program: &Program) -> Result<()> {
        let name = |frame: &Frame| match *frame {
            Frame::Method(id) => one_line(&method_name(program.method(id)).to_string()),
            Frame::Vm(work) => work.to_owned(),
        };
        let mut stacks = BTreeMap::<Vec<String>, u64>::new();
        for (stack, count) in &self.samples {
            *stacks.entry(stack.iter().rev().map(name).collect()).or_default() += count;
        }
        let text = if self.file.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")) {
            flame_graph::draw(&stacks)
        } else {
            stacks.iter().map(|(stack, count)| format!("{} {count}\n", stack.join(";"))).collect()
        };
        fs::write(&self.file, text).with_context(|| format!("cannot write {}", self.file.display()))
    }
}

#[cfg(test)]
mod tests {
    use kvm_core::Vm;
    use kvm_interp::observe::Observer;

    use super::*;

    /// The clock can tick before any event, so here it ticks before each.
    struct AlwaysDue(Profiler);

    impl Observer for AlwaysDue {
        fn notice(&mut self, machine: &Machine, event: Event) {
            self.0.ticks.store(1, Ordering::Relaxed);
            self.0.notice(machine, event);
        }

        fn stride(&mut self) -> u32 {
            STRIDE
        }
    }

    #[test]
    fn a_sample_can_fall_on_any_event() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let jar = kvm_suite::root().join("examples/mandelbrot/mandelbrot.jar");
        let mut vm = Vm::builder().class_path([jar]).console(|_, _| {}).build().unwrap();
        let profiler = Profiler::start(file.path().into()).unwrap();
        kvm_core::__private::machine(&mut vm).observe(Box::new(AlwaysDue(profiler)));
        assert_eq!(vm.run_main("Mandelbrot", &[]).unwrap(), 0);
        let parse = vm.static_method::<&str, i32>("java.lang.Integer", "parseInt").unwrap();
        parse.call(&mut vm, "no number").unwrap_err();

        let machine = kvm_core::__private::machine(&mut vm);
        let (observer, _) = machine.end_observation::<AlwaysDue>().unwrap();
        observer.0.write(machine.program()).unwrap();
        let stacks = fs::read_to_string(file.path()).unwrap();
        for leaf in ["[linker]", "[collector]", "[exceptions]", "java.lang.System.arraycopy"] {
            assert!(stacks.contains(&format!("{leaf} ")), "{leaf} is not in {stacks}");
        }
    }
}
