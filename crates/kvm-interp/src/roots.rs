//! The machine as the heap sees it: the shapes of classes, and every reference outside the heap.

use core::time::Duration;

use kvm_heap::{Collection, Heap, Mutator, Ref, Shape, Strength, Visitor};
use kvm_image::{ClassFlags, ClassId, Element, Program};
use kvm_platform::Platform;

use crate::Machine;
use crate::classes::Classes;
use crate::code::Code;
use crate::collector::Observer;
use crate::dispatch::shape_words;
use crate::monitor_table::Monitors;
use crate::native::Handles;
use crate::snapshot::Owed;
use crate::stack::Stack;
use crate::strings::Strings;
use crate::threads::Threads;

pub(crate) struct Roots<'a> {
    program: &'a Program,
    code: &'a Code,
    platform: &'a mut dyn Platform,
    classes: &'a mut Classes,
    stack: &'a mut Stack,
    threads: &'a mut Threads,
    monitors: &'a mut Monitors,
    locks: &'a mut Monitors,
    strings: &'a mut Strings,
    handles: &'a mut Handles,
    exceptions: [&'a mut Ref; 2],
    observer: &'a mut Option<Observer>,
}

impl Machine {
    /// The heap, and all that it needs to collect.
    #[inline]
    pub(crate) fn split(&mut self) -> (&mut Heap, Roots<'_>) {
        let roots = Roots {
            program: &self.program,
            code: &self.code,
            platform: &mut *self.platform,
            classes: &mut self.classes,
            stack: &mut self.stack,
            threads: &mut self.threads,
            monitors: &mut self.monitors,
            locks: &mut self.locks,
            strings: &mut self.strings,
            handles: &mut self.handles,
            exceptions: [&mut self.exception, &mut self.out_of_memory],
            observer: &mut self.observer,
        };
        (&mut self.heap, roots)
    }
}

impl Roots<'_> {
    fn visit_all_but_stacks(&mut self, visit: &mut Visitor<'_>) {
        self.threads.visit_roots(visit);
        self.classes.visit_roots(visit);
        self.monitors.visit_roots(visit);
        self.handles.visit_roots(visit);
        self.strings.visit_roots(visit);
        self.exceptions.iter_mut().for_each(|exception| visit(exception));
    }
}

impl Mutator for Roots<'_> {
    #[inline(always)]
    fn shape(&self, class: u32) -> Shape {
        let [flags, size, references] = shape_words(&self.classes.records, class);
        let flags = ClassFlags::from_bits_retain(flags as u16);
        if !flags.intersects(ClassFlags::ARRAY | ClassFlags::WEAK) {
            Shape::Instance { words: size, references, strength: Strength::Strong }
        } else if flags.contains(ClassFlags::WEAK) {
            let strength = if flags.contains(ClassFlags::SOFT) { Strength::Soft } else { Strength::Weak };
            Shape::Instance { words: size, references, strength }
        } else if size == Element::Reference as u32 {
            Shape::References
        } else {
            Shape::Primitives { element_shift: size & 3 }
        }
    }

    fn more_references(&self, class: u32, chunk: u32) -> u32 {
        self.program.class(ClassId(class)).references(chunk)
    }

    fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        for stack in self.threads.stacks().chain([&mut *self.stack]) {
            stack.visit_roots(self.code, self.program, visit);
        }
        self.visit_all_but_stacks(visit);
    }

    fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.strings.visit_weak_roots(visit);
        self.locks.visit_roots(visit);
        self.handles.watched.visit_weak_roots(visit);
    }

    fn begin_snapshot(&mut self, visit: &mut Visitor<'_>) {
        self.threads.stacks().chain([&mut *self.stack]).for_each(|stack| stack.owe_everything(self.code));
        self.threads.owing = self.threads.all.len();
        self.stack.pay(self.code, self.program, visit);
        self.visit_all_but_stacks(visit);
    }

    fn continue_snapshot(&mut self, visit: &mut Visitor<'_>) -> bool {
        // The current stack goes first. Otherwise it could be put back, still owing, among those that are done with.
        if self.stack.owed != Owed::Nothing {
            self.stack.pay(self.code, self.program, visit);
            return true;
        }
        self.threads.pay(self.code, self.program, visit)
    }

    fn now(&mut self) -> Duration {
        self.platform.now()
    }

    fn collected(&mut self, collection: &Collection) {
        if let Some(observer) = self.observer {
            observer(collection);
        }
    }
}
