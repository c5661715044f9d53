//! The machine as the heap sees it: the shapes of classes, and every reference outside the heap.

use core::time::Duration;

use kvm_heap::{Collection, Heap, Mutator, Ref, Shape, Strength, Visitor};
use kvm_image::{ClassFlags, ClassId, Element, Reflective};
use kvm_platform::Platform;

use super::Machine;
use super::collection::CollectionObserver;
use super::exceptions::Exceptions;
use super::handles::Handles;
use crate::classes::{Interned, Namespaces};
use crate::context::{ClassTable, Code, VmContext};
use crate::dispatch::shape_words;
use crate::threads::Threads;

pub(crate) struct Roots<'a> {
    code: &'a Code,
    classes: &'a mut ClassTable,
    constants: &'a mut [Ref],
    interned: &'a mut Interned,
    namespaces: &'a mut Reflective<Namespaces>,
    /// An observer may keep the ids of classes and methods.
    may_unload: bool,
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
        let (interned, namespaces) = (&mut self.classes.interned, &mut self.classes.namespaces);
        let may_unload = cfg_select! {
            feature = "observe" => self.hooks.observation.is_none(),
            _ => true,
        };
        let (platform, observer) = (&mut *self.platform, &mut self.hooks.collections);
        let roots = Roots {
            code,
            classes,
            constants,
            interned,
            namespaces,
            may_unload,
            threads,
            handles,
            exceptions,
            platform,
            observer,
        };
        (heap, roots)
    }
}

impl Roots<'_> {
    fn visit_all_but_stacks(&mut self, visit: &mut Visitor<'_>) {
        self.threads.visit_roots(visit);
        self.classes.visit_roots(visit);
        self.handles.visit_roots(visit);
        if let Some(namespaces) = self.namespaces.get_mut() {
            namespaces.visit_roots(visit);
        }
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
        if let Some(namespaces) = self.namespaces.get_mut() {
            namespaces.visit_weak_roots(visit);
        }
    }

    fn begin_snapshot(&mut self, visit: &mut Visitor<'_>) {
        self.threads.begin_scan(self.code, visit);
        self.visit_all_but_stacks(visit);
    }

    fn continue_snapshot(&mut self, visit: &mut Visitor<'_>) -> bool {
        self.threads.scan_some(self.code, visit)
    }

    #[inline(always)]
    fn has_conditional_roots(&self) -> bool {
        self.namespaces.get().is_some_and(Namespaces::has_live) && self.may_unload
    }

    fn suspend_roots(&mut self) -> usize {
        let Some(namespaces) = self.namespaces.get_mut() else { return 0 };
        let work = namespaces.suspend(&self.code.program, self.classes);
        for stack in self.threads.stacks() {
            stack.frames(self.code).for_each(|frame| namespaces.need(frame.method.class().namespace()));
        }
        work
    }

    #[inline(always)]
    fn note_instance(&self, class: u32) {
        let [flags, ..] = shape_words(&self.classes.records, class);
        if ClassFlags::from_bits_retain(flags as u16).contains(ClassFlags::UNLOADABLE)
            && let Some(namespaces) = self.namespaces.get()
        {
            namespaces.need(self.code.program.class(ClassId(class)).namespace());
        }
    }

    fn note_survivors(&mut self, lives: &dyn Fn(Ref) -> bool) -> usize {
        self.namespaces.get().map_or(0, |namespaces| namespaces.need_survivors(lives))
    }

    fn resume_roots(&mut self, visit: &mut Visitor<'_>) -> bool {
        self.namespaces.get_mut().is_some_and(|namespaces| namespaces.resume(&self.code.program, self.classes, visit))
    }

    fn drop_suspended_roots(&mut self) {
        if let Some(namespaces) = self.namespaces.get_mut() {
            namespaces.bury(&self.code.program, self.classes);
        }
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
