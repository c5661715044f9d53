//! The machine as the heap sees it: the shapes of classes, and every reference outside the heap.

use core::time::Duration;

use kvm_heap::{Collection, Heap, Mutator, Ref, Shape, Strength, Visitor};
use kvm_image::{ClassFlags, ClassId, Element};
use kvm_platform::Platform;

use super::Machine;
use super::collection::CollectionObserver;
use super::exceptions::Exceptions;
use super::handles::Handles;
use crate::classes::Interned;
use crate::context::{ClassTable, Code, VmContext};
use crate::dispatch::shape_words;
use crate::threads::Threads;

pub(crate) struct Roots<'a> {
    code: &'a Code,
    classes: &'a mut ClassTable,
    constants: &'a mut [Ref],
    interned: &'a mut Interned,
    threads: &'a mut Threads,
    handles: &'a mut Handles,
    exceptions: &'a mut Exceptions,
    platform: &'a mut dyn Platform,
    observer: &'a mut Option<CollectionObserver>,
}

impl Machine {
    /// The heap, and all that it needs to collect.
    #[inline]
    pub(crate) fn heap_and_roots(&mut self) -> (&mut Heap, Roots<'_>) {
        let Self { context: VmContext { heap, code, classes, constants, .. }, threads, handles, exceptions, .. } = self;
        let (interned, platform, observer) =
            (&mut self.classes.interned, &mut *self.platform, &mut self.hooks.collections);
        (heap, Roots { code, classes, constants, interned, threads, handles, exceptions, platform, observer })
    }
}

impl Roots<'_> {
    fn visit_all_but_stacks(&mut self, visit: &mut Visitor<'_>) {
        self.threads.visit_roots(visit);
        self.classes.visit_roots(visit);
        self.handles.visit_roots(visit);
        self.constants.iter_mut().filter(|string| !string.is_null()).for_each(&mut *visit);
        visit(&mut self.exceptions.pending);
        visit(&mut self.exceptions.heap_full);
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
        self.code.program.class(ClassId(class)).references(chunk)
    }

    fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        self.threads.stacks().for_each(|stack| stack.visit_roots(self.code, visit));
        self.visit_all_but_stacks(visit);
    }

    fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.interned.visit_weak_roots(visit);
        self.threads.visit_weak_roots(visit);
        self.handles.visit_weak_roots(visit);
    }

    fn begin_snapshot(&mut self, visit: &mut Visitor<'_>) {
        self.threads.begin_scan(self.code, visit);
        self.visit_all_but_stacks(visit);
    }

    fn continue_snapshot(&mut self, visit: &mut Visitor<'_>) -> bool {
        self.threads.scan_some(self.code, visit)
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
