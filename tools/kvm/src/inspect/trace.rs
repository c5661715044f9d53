//! Sun's trace flags, and `-verbose:class`. Lines go to the program's standard output, in order with what it prints.

use std::collections::HashMap;
use std::fmt::Display;

use bitflags::bitflags;
use kvm_classfile::{Dotted, Text};
use kvm_heap::{Ref, array_bytes};
use kvm_hosted::ClassPath;
use kvm_image::isa::{Instruction, Op};
use kvm_image::{Address, ClassFlags, ClassId, Known, Method, MethodId};
use kvm_interp::observe::{Activity, Event, Stall};
use kvm_interp::{Machine, ThreadId};

use super::names::{method_name, place, register_instruction, signature};
use super::output;
use crate::one_line;

/// Deeper calls are indented no further.
const MOST_INDENT: usize = 40;

bitflags! {
    /// What is traced. A line begins with the name of its topic.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Topics: u8 {
        const CLASS = 1;
        const VERIFIER = 1 << 1;
        const METHOD = 1 << 2;
        const BYTECODE = 1 << 3;
        const EXCEPTION = 1 << 4;
        const THREAD = 1 << 5;
        const MONITOR = 1 << 6;
        const ALLOCATION = 1 << 7;
    }
}

impl Topics {
    /// Whether they need to see every instruction.
    pub fn need_each_step(self) -> bool {
        self.intersects(Self::METHOD | Self::BYTECODE | Self::MONITOR | Self::ALLOCATION)
    }
}

pub struct Tracer {
    log: Log,
    /// To tell where a class came from.
    class_path: ClassPath,
    /// How many classes the program had, and where it ended, when last looked at.
    linked: (u32, Address),
    threads: HashMap<ThreadId, Thread>,
    /// The thread whose turn it is, or was last.
    current: Option<ThreadId>,
}

#[derive(Default)]
struct Thread {
    /// It is kept here, since a thread that has ended has none.
    label: String,
    /// The calls whose entry has been told, each with the number of its frame.
    calls: Vec<(u32, MethodId)>,
    /// What to tell if the next step is at this position, which means that the last one did its work.
    pending: Option<((Address, u32), Topics, String)>,
    /// Where the instructions are that have been told, and will run again.
    retries: Vec<(Address, u32)>,
    is_unwinding: bool,
}

struct Log {
    topics: Topics,
}

impl Log {
    fn line(&mut self, topic: Topics, text: impl Display) {
        if let Some((name, _)) = (self.topics & topic).iter_names().next()
            && output::write_trace(&format!("[{}] {}", name.to_lowercase(), one_line(&text.to_string()))).is_err()
        {
            // Nobody reads any more.
            self.topics = Topics::empty();
        }
    }
}

impl Tracer {
    pub fn new(topics: Topics, class_path: ClassPath, machine: &Machine) -> Self {
        let linked = (machine.program().class_count(), machine.program().end());
        Self { log: Log { topics }, class_path, linked, threads: HashMap::new(), current: None }
    }

    pub fn notice(&mut self, machine: &Machine, event: Event) {
        self.tell_of_linking(machine);
        if matches!(event, Event::TurnBegins | Event::TurnEnds(_)) {
            self.tell_of_new_threads(machine);
        }
        if event == Event::TurnBegins {
            let id = machine.running_thread();
            let thread = self.threads.entry(id).or_default();
            thread.label = machine.thread_label(id).to_string();
            if self.current.replace(id) != Some(id) {
                self.log.line(Topics::THREAD, format_args!("{} runs", thread.label));
            }
        }
        // Before the first turn, only the host is at work.
        if let Some(thread) = self.current.and_then(|id| self.threads.get_mut(&id)) {
            thread.notice(&mut self.log, machine, event);
        }
        if let (Event::TurnEnds(Activity::Ended), Some(id)) = (event, self.current) {
            self.threads.remove(&id);
        }
    }

    /// Tells of the classes and the code that are new.
    pub fn tell_of_linking(&mut self, machine: &Machine) {
        let program = machine.program();
        let (classes, end) = std::mem::replace(&mut self.linked, (program.class_count(), program.end()));
        let classes_from = |first| (first..program.class_count()).map(|id| program.class(ClassId(id)));
        if self.log.topics.contains(Topics::CLASS) {
            for class in
                classes_from(classes).filter(|class| !class.flags().intersects(ClassFlags::ARRAY | ClassFlags::LIBRARY))
            {
                let source = match self.class_path.locate(&format!("{}.class", Text(class.name()))) {
                    _ if !class.has_name() => " made for a call site".to_owned(),
                    Some(entry) => format!(" from {}", entry.display()),
                    None => String::new(),
                };
                self.log.line(Topics::CLASS, format_args!("{}{source}", Dotted(class.name())));
            }
        }
        if self.log.topics.contains(Topics::VERIFIER) && end != program.end() {
            let methods = classes_from(program.image().class_count()).flat_map(|class| class.methods());
            for method in methods.filter(|method| method.has_code() && method.entry() >= end) {
                self.log.line(Topics::VERIFIER, format_args!("{} is verified and translated", signature(method)));
            }
        }
    }

    fn tell_of_new_threads(&mut self, machine: &Machine) {
        if self.log.topics.contains(Topics::THREAD) {
            for id in machine.live_threads() {
                self.threads.entry(id).or_insert_with(|| {
                    self.log.line(Topics::THREAD, format_args!("{} is started", machine.thread_label(id)));
                    Thread::default()
                });
            }
        }
    }
}

impl Thread {
    fn tell(&self, log: &mut Log, topic: Topics, text: impl Display) {
        log.line(topic, format_args!("{} {text}", self.label));
    }

    fn notice(&mut self, log: &mut Log, machine: &Machine, event: Event) {
        let (program, (address, _)) = (machine.program(), machine.position());
        match event {
            Event::Step if address != kvm_image::LEAVE => self.step(log, machine),
            Event::Step | Event::TurnBegins | Event::Stalls(Stall::Served) => {}
            Event::Stalls(_) => self.retries.push(machine.position()),
            Event::Allocates(class, bytes) => {
                self.pending.take_if(|(_, topic, _)| *topic == Topics::ALLOCATION);
                if log.topics.contains(Topics::ALLOCATION) {
                    self.tell(log, Topics::ALLOCATION, allocation(machine, class, bytes));
                }
            }
            Event::Throws(exception) => {
                (self.is_unwinding, self.pending) = (true, None);
                self.retries.clear();
                if address != kvm_image::LEAVE {
                    let (exception, place) = (machine.exception_label(exception), place(program, address));
                    self.tell(log, Topics::EXCEPTION, format_args!("throws {exception} at {place}"));
                }
            }
            Event::TurnEnds(activity) => self.end_turn(log, machine, activity),
        }
    }

    fn step(&mut self, log: &mut Log, machine: &Machine) {
        let (program, position @ (address, frame)) = (machine.program(), machine.position());
        if let Some((_, topic, text)) = self.pending.take().filter(|(next, ..)| *next == position) {
            self.tell(log, topic, text);
        }
        let is_retry = self.retries.pop_if(|retry| *retry == position).is_some();
        if !self.is_unwinding && !log.topics.need_each_step() || program.op_at(address) == Op::Untranslated {
            return;
        }
        let (method, instruction) = (program.method_at(address), Instruction::decode(program.bytes_at(address)));
        if log.topics.contains(Topics::METHOD) {
            self.leave_calls(log, machine, |call| call.0 < frame || call == (frame, method.id()));
            if self.calls.last() != Some(&(frame, method.id())) {
                self.tell_of_call(log, "=>", method, "");
                self.calls.push((frame, method.id()));
            }
        }
        let offset = address - method.entry();
        let is_handler = || method.tables().is_some_and(|it| it.handlers().any(|handler| handler.target == offset));
        if std::mem::take(&mut self.is_unwinding) && is_handler() {
            self.tell(log, Topics::EXCEPTION, format_args!("catches it at {}", place(program, address)));
        }
        if let (Some(tables), false, true) = (method.tables(), is_retry, log.topics.contains(Topics::BYTECODE)) {
            let (name, origin) = (method_name(method), tables.position(offset).bytecode);
            let text = register_instruction(program, method, address);
            self.tell(log, Topics::BYTECODE, format_args!("{name} @{origin} | {offset}: {text}"));
        }
        self.pending = effect(log.topics, machine, method, instruction)
            .map(|(topic, text)| ((address + instruction.len() as u32, frame), topic, text));
        if instruction.op == Op::Native
            && method.class_id() == Known::Object.id()
            && method.name().starts_with(b"notify")
        {
            let object = machine.object_label(Ref::from_bits(machine.slot_value(0)));
            self.tell(log, Topics::MONITOR, format_args!("calls {} on {object}", Text(method.name())));
        }
    }

    /// Tells of the calls that have ended, down to one that `goes_on`.
    fn leave_calls(&mut self, log: &mut Log, machine: &Machine, goes_on: impl Fn((u32, MethodId)) -> bool) {
        while let Some((_, method)) = self.calls.pop_if(|call| !goes_on(*call)) {
            let how = if self.is_unwinding { " by an exception" } else { "" };
            self.tell_of_call(log, "<=", machine.program().method(method), how);
        }
    }

    fn tell_of_call(&self, log: &mut Log, arrow: &str, method: Method<'_>, how: &str) {
        let indent = 2 * self.calls.len().min(MOST_INDENT);
        self.tell(log, Topics::METHOD, format_args!("{:indent$}{arrow} {}{how}", "", signature(method)));
    }

    fn end_turn(&mut self, log: &mut Log, machine: &Machine, activity: Activity) {
        let text = match activity {
            Activity::Ready => return,
            Activity::Blocked(object) => format!("is blocked on {}", machine.object_label(object)),
            Activity::Waiting(object) => format!("waits on {}", machine.object_label(object)),
            Activity::Sleeping => "sleeps".to_owned(),
            Activity::Parked => "waits for the host".to_owned(),
            Activity::AwaitsClass(class) => {
                format!("waits for {} to be initialised", Dotted(machine.program().class(class).name()))
            }
            Activity::Ended => {
                self.leave_calls(log, machine, |_| false);
                "ends".to_owned()
            }
        };
        let is_on_monitor = matches!(activity, Activity::Blocked(_) | Activity::Waiting(_));
        self.tell(log, if is_on_monitor { Topics::THREAD | Topics::MONITOR } else { Topics::THREAD }, text);
    }
}

/// What to tell of `instruction`, which is about to run, if it completes.
fn effect(topics: Topics, machine: &Machine, method: Method<'_>, instruction: Instruction) -> Option<(Topics, String)> {
    let [a, b, c, d, ..] = instruction.operands;
    let allocation = |class, bytes| Some((Topics::ALLOCATION, allocation(machine, ClassId(class), bytes)));
    let locking = |verb: &str, slot| {
        let object = Some(Ref::from_bits(machine.slot_value(slot))).filter(|object| !object.is_null())?;
        Some((Topics::MONITOR, format!("{verb} {} in {}", machine.object_label(object), method_name(method))))
    };
    match instruction.op {
        Op::New if topics.contains(Topics::ALLOCATION) => allocation(b, 4 * c),
        Op::NewArray if topics.contains(Topics::ALLOCATION) => {
            let length = i32::try_from(machine.slot_value(b)).ok()?;
            allocation(c, array_bytes(length as u32, d))
        }
        Op::MonitorEnter if topics.contains(Topics::MONITOR) => locking("enters", b),
        Op::MonitorExit if topics.contains(Topics::MONITOR) => locking("exits", a),
        _ => None,
    }
}

fn allocation(machine: &Machine, class: ClassId, bytes: u32) -> String {
    let (program, (address, _)) = (machine.program(), machine.position());
    let what =
        format!("allocates {}, {} bytes", Dotted(program.class(class).name()), u64::from(bytes).next_multiple_of(4));
    if address == kvm_image::LEAVE { what } else { format!("{what}, at {}", place(program, address)) }
}
