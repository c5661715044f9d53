//! The traces of Sun's KVM: a line for each class, call, instruction, exception or other event that is asked for.

use std::collections::HashMap;
use std::fmt::Display;
use std::io;

use bitflags::bitflags;
use kvm_classfile::{Dotted, Text};
use kvm_core::Vm;
use kvm_core::observe::{Activity, Event, Observer, Stall, ThreadId, View};
use kvm_heap::{Ref, array_bytes};
use kvm_hosted::ClassPath;
use kvm_image::isa::{Instruction, Op, view};
use kvm_image::{Address, ClassFlags, ClassId, Known, Method, MethodId};

use crate::names::{method_name, one_line, place, register_instruction, signature};

/// Deeper calls are indented no further.
const MOST_INDENT: usize = 40;

bitflags! {
    /// What is traced. A line begins with the name of its topic.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Topics: u8 {
        /// Each class that is loaded.
        const CLASS = 1;
        /// Each method that is verified and translated.
        const VERIFIER = 1 << 1;
        /// Calls and returns.
        const METHOD = 1 << 2;
        /// Each instruction.
        const BYTECODE = 1 << 3;
        /// Throws and catches.
        const EXCEPTION = 1 << 4;
        /// Threads that start, run, wait and end.
        const THREAD = 1 << 5;
        /// Monitors that are entered, left, waited on and notified.
        const MONITOR = 1 << 6;
        /// Each new object.
        const ALLOCATION = 1 << 7;
    }
}

impl Topics {
    /// Whether they need to see every instruction.
    fn need_each_step(self) -> bool {
        self.intersects(Self::METHOD | Self::BYTECODE | Self::MONITOR | Self::ALLOCATION)
    }
}

/// Tells what a VM does, a line at a time.
pub struct Tracer {
    log: Log,
    /// To tell where a class came from.
    class_path: Option<ClassPath>,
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

type WriteLine = dyn FnMut(&str) -> io::Result<()> + Send;

struct Log {
    topics: Topics,
    write_line: Box<WriteLine>,
}

impl Log {
    fn line(&mut self, topic: Topics, text: impl Display) {
        if let Some((name, _)) = (self.topics & topic).iter_names().next()
            && (self.write_line)(&format!("[{}] {}", name.to_lowercase(), one_line(&text.to_string()))).is_err()
        {
            // Nobody reads any more.
            self.topics = Topics::empty();
        }
    }
}

impl Observer for Tracer {
    fn notice(&mut self, view: View<'_>, event: Event) {
        self.tell_of_linking(view);
        if matches!(event, Event::TurnBegins | Event::TurnEnds(_)) {
            self.tell_of_new_threads(view);
        }
        if event == Event::TurnBegins {
            let id = view.running_thread();
            let thread = self.threads.entry(id).or_default();
            thread.label = view.thread_label(id).to_string();
            if self.current.replace(id) != Some(id) {
                self.log.line(Topics::THREAD, format_args!("{} runs", thread.label));
            }
        }
        // Before the first turn, only the host is at work.
        if let Some(thread) = self.current.and_then(|id| self.threads.get_mut(&id)) {
            thread.notice(&mut self.log, view, event);
        }
        if let (Event::TurnEnds(Activity::Ended), Some(id)) = (event, self.current) {
            self.threads.remove(&id);
        }
    }

    fn stride(&self) -> u32 {
        if self.log.topics.need_each_step() { 1 } else { u32::MAX }
    }

    fn needs_each_call(&self) -> bool {
        self.log.topics.contains(Topics::METHOD)
    }
}

impl Tracer {
    /// `write_line` gets each line, without its line break. If it fails, the trace ends.
    pub fn new(topics: Topics, write_line: impl FnMut(&str) -> io::Result<()> + Send + 'static) -> Self {
        let log = Log { topics, write_line: Box::new(write_line) };
        Self { log, class_path: None, linked: (0, 0), threads: HashMap::new(), current: None }
    }

    /// Has the line of each class say where in `class_path` it is.
    pub fn class_path(self, class_path: ClassPath) -> Self {
        Self { class_path: Some(class_path), ..self }
    }

    /// Starts to trace.
    pub fn attach<T>(self, vm: &mut Vm<T>) {
        let program = vm.view().program();
        vm.add_observer(Self { linked: (program.class_count(), program.end()), ..self });
    }

    /// Stops tracing, after the lines of what has been linked since the VM last ran.
    pub fn detach<T>(vm: &mut Vm<T>) {
        if let Some(mut tracer) = vm.remove_observer::<Self>() {
            tracer.tell_of_linking(vm.view());
        }
    }

    /// Tells of the classes and the code that are new.
    fn tell_of_linking(&mut self, view: View<'_>) {
        let program = view.program();
        let (classes, end) = std::mem::replace(&mut self.linked, (program.class_count(), program.end()));
        let classes_from = |first| (first..program.class_count()).map(|id| program.class(ClassId(id)));
        if self.log.topics.contains(Topics::CLASS) {
            for class in
                classes_from(classes).filter(|class| !class.flags().intersects(ClassFlags::ARRAY | ClassFlags::LIBRARY))
            {
                let file = format!("{}.class", Text(class.name()));
                let source = match self.class_path.as_mut().and_then(|class_path| class_path.locate(&file)) {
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

    fn tell_of_new_threads(&mut self, view: View<'_>) {
        if self.log.topics.contains(Topics::THREAD) {
            for id in view.live_threads() {
                self.threads.entry(id).or_insert_with(|| {
                    self.log.line(Topics::THREAD, format_args!("{} is started", view.thread_label(id)));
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

    fn notice(&mut self, log: &mut Log, view: View<'_>, event: Event) {
        let (program, (address, _)) = (view.program(), view.position());
        match event {
            Event::Step if address != kvm_image::LEAVE => self.step(log, view),
            Event::Step | Event::TurnBegins | Event::Stalls(Stall::Served) => {}
            Event::Stalls(_) => self.retries.push(view.position()),
            Event::Allocates(class, bytes) => {
                self.pending.take_if(|(_, topic, _)| *topic == Topics::ALLOCATION);
                if log.topics.contains(Topics::ALLOCATION) {
                    self.tell(log, Topics::ALLOCATION, allocation(view, class, bytes));
                }
            }
            Event::Throws(exception) => {
                (self.is_unwinding, self.pending) = (true, None);
                self.retries.clear();
                if address != kvm_image::LEAVE {
                    let (exception, place) = (view.exception_label(exception), place(program, address));
                    self.tell(log, Topics::EXCEPTION, format_args!("throws {exception} at {place}"));
                }
            }
            Event::TurnEnds(activity) => self.end_turn(log, view, activity),
        }
    }

    fn step(&mut self, log: &mut Log, view: View<'_>) {
        let (program, position @ (address, frame)) = (view.program(), view.position());
        if let Some((_, topic, text)) = self.pending.take().filter(|(next, ..)| *next == position) {
            self.tell(log, topic, text);
        }
        let is_retry = self.retries.pop_if(|retry| *retry == position).is_some();
        if !self.is_unwinding && !log.topics.need_each_step() || program.op_at(address) == Op::Untranslated {
            return;
        }
        let (method, instruction) = (program.method_at(address), Instruction::decode(program.bytes_at(address)));
        if log.topics.contains(Topics::METHOD) {
            self.leave_calls(log, view, |call| call.0 < frame || call == (frame, method.id()));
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
        self.pending = effect(log.topics, view, method, instruction)
            .map(|(topic, text)| ((address + instruction.len() as u32, frame), topic, text));
        if instruction.op == Op::Native
            && method.class_id() == Known::Object.id()
            && method.name().starts_with(b"notify")
        {
            let object = view.object_label(Ref::from_bits(view.slot_value(0)));
            self.tell(log, Topics::MONITOR, format_args!("calls {} on {object}", Text(method.name())));
        }
    }

    /// Tells of the calls that have ended, down to one that `goes_on`.
    fn leave_calls(&mut self, log: &mut Log, view: View<'_>, goes_on: impl Fn((u32, MethodId)) -> bool) {
        while let Some((_, method)) = self.calls.pop_if(|call| !goes_on(*call)) {
            let how = if self.is_unwinding { " by an exception" } else { "" };
            self.tell_of_call(log, "<=", view.program().method(method), how);
        }
    }

    fn tell_of_call(&self, log: &mut Log, arrow: &str, method: Method<'_>, how: &str) {
        let indent = 2 * self.calls.len().min(MOST_INDENT);
        self.tell(log, Topics::METHOD, format_args!("{:indent$}{arrow} {}{how}", "", signature(method)));
    }

    fn end_turn(&mut self, log: &mut Log, view: View<'_>, activity: Activity) {
        let text = match activity {
            Activity::Ready => return,
            Activity::Blocked(object) => format!("is blocked on {}", view.object_label(object)),
            Activity::Waiting(object) => format!("waits on {}", view.object_label(object)),
            Activity::Sleeping => "sleeps".to_owned(),
            Activity::Parked => "waits for the host".to_owned(),
            Activity::AwaitsClass(class) => {
                format!("waits for {} to be initialised", Dotted(view.program().class(class).name()))
            }
            Activity::Ended => {
                self.leave_calls(log, view, |_| false);
                "ends".to_owned()
            }
        };
        let is_on_monitor = matches!(activity, Activity::Blocked(_) | Activity::Waiting(_));
        self.tell(log, if is_on_monitor { Topics::THREAD | Topics::MONITOR } else { Topics::THREAD }, text);
    }
}

/// What to tell of `instruction`, which is about to run, if it completes.
fn effect(topics: Topics, view: View<'_>, method: Method<'_>, instruction: Instruction) -> Option<(Topics, String)> {
    let allocation = |class, bytes| Some((Topics::ALLOCATION, allocation(view, class, bytes)));
    let locking = |verb: &str, slot| {
        let object = Some(Ref::from_bits(view.slot_value(slot))).filter(|object| !object.is_null())?;
        Some((Topics::MONITOR, format!("{verb} {} in {}", view.object_label(object), method_name(method))))
    };
    match instruction.op {
        Op::New if topics.contains(Topics::ALLOCATION) => {
            let view::Allocation { class, words, .. } = instruction.view();
            allocation(class, 4 * words)
        }
        Op::NewArray if topics.contains(Topics::ALLOCATION) => {
            let view::ArrayAllocation { length, class, shift, .. } = instruction.view();
            let length = i32::try_from(view.slot_value(length)).ok()?;
            allocation(class, array_bytes(length as u32, shift))
        }
        Op::MonitorEnter if topics.contains(Topics::MONITOR) => locking("enters", instruction.view::<view::Unary>().a),
        Op::MonitorExit if topics.contains(Topics::MONITOR) => locking("exits", instruction.view::<view::Use>().a),
        _ => None,
    }
}

fn allocation(view: View<'_>, class: ClassId, bytes: u32) -> String {
    let (program, (address, _)) = (view.program(), view.position());
    let what =
        format!("allocates {}, {} bytes", Dotted(program.class(class).name()), u64::from(bytes).next_multiple_of(4));
    if address == kvm_image::LEAVE { what } else { format!("{what}, at {}", place(program, address)) }
}
