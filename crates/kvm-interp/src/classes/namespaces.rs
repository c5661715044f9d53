//! What keeps the namespace of a program's loader alive, and unloading one that nothing does.
//!
//! Each has an object, a `java.kvm.Namespace`, which its loader, its `Class` objects and the namespaces that use its classes
//! refer to. It lives if that object does, or an instance of one of its classes, a frame of one of its methods, or a backtrace
//! with such a frame. Only then are its statics roots.
//!
//! A full collection finds which have died. They are unloaded later, at a point where no id or address is in hand.

use alloc::vec::Vec;
use core::cell::Cell;

use kvm_heap::{Ref, Visitor};
use kvm_image::memory::{self, Full};
use kvm_image::{NamespaceId, Program};

use super::Classes;
use crate::context::{ClassTable, Segments, VmContext};

/// The class memory that may fill between two collections, at least.
const LEAST_GROWTH: usize = 1 << 20;
/// It may be this fraction of the heap too, so that a large heap is not traced for a few classes.
const HEAP_SHARE: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Life {
    #[default]
    Unused,
    Live,
    /// The collection has not found a use for it yet.
    Suspended,
    /// It has, and is still to visit its roots, and then those of this other one.
    Needed(NamespaceId),
    Dead,
}

#[derive(Clone, Default)]
struct Entry {
    object: Ref,
    life: Cell<Life>,
}

#[derive(Default)]
pub(crate) struct Namespaces {
    entries: Vec<Entry>,
    /// The first that is [needed](Life::Needed), or the base for none.
    needed: Cell<NamespaceId>,
    /// Each backtrace, weakly, with each namespace that it has a frame of.
    backtraces: Vec<(Ref, NamespaceId)>,
    live: usize,
    dead: usize,
    /// A collection is due once the program has less room than this.
    due_below: Option<usize>,
}

impl Namespaces {
    /// Adds a namespace for `object`.
    pub fn add(&mut self, context: &mut VmContext, object: Ref) -> Result<NamespaceId, Full> {
        memory::reserve(&mut self.entries, 1, 0)?;
        let id = context.code.program.add_namespace()?;
        memory::extend_to(&mut self.entries, id.index() + 1)?;
        self.entries[id.index()] = Entry { object, life: Life::Live.into() };
        self.live += 1;
        if self.due_below.is_none() {
            self.schedule(context);
        }
        Ok(id)
    }

    /// Null for the base, and for an id that is not in use.
    pub fn object(&self, id: NamespaceId) -> Ref {
        self.entries.get((id.0 as usize).wrapping_sub(1)).map_or(Ref::NULL, |entry| entry.object)
    }

    pub fn has_live(&self) -> bool {
        self.live > 0
    }

    /// Whether so many classes have been defined that it is time to look for those that have died.
    pub fn is_collection_due(&self, program: &Program) -> bool {
        self.due_below.is_some_and(|least| program.room() < least)
    }

    /// Lets the namespaces take twice what they do now before that is so again.
    pub fn schedule(&mut self, context: &VmContext) {
        let program = &context.code.program;
        let taken: usize = self.ids(Life::Live).map(|id| program.bytes_of(id)).sum();
        let growth = taken.max(LEAST_GROWTH).max(context.heap.used() / HEAP_SHARE);
        self.due_below = Some(program.room().saturating_sub(growth));
    }

    fn ids(&self, life: Life) -> impl Iterator<Item = NamespaceId> {
        (1..).zip(&self.entries).filter(move |(_, entry)| entry.life.get() == life).map(|(id, _)| NamespaceId(id))
    }

    /// Has `backtrace` keep `namespace` alive. The calls for one backtrace follow each other.
    pub fn note_backtrace(&mut self, backtrace: Ref, namespace: NamespaceId) -> Result<(), Full> {
        let mut earlier = self.backtraces.iter().rev().take_while(|(array, _)| *array == backtrace);
        if namespace != NamespaceId::BASE && !earlier.any(|&(_, noted)| noted == namespace) {
            memory::reserve(&mut self.backtraces, 1, 0)?;
            self.backtraces.push((backtrace, namespace));
        }
        Ok(())
    }

    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        self.entries
            .iter_mut()
            .filter(|entry| entry.life.get() == Life::Live)
            .for_each(|entry| visit(&mut entry.object));
    }

    pub fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.backtraces.retain_mut(|(array, _)| {
            visit(array);
            !array.is_null()
        });
    }

    /// Takes every namespace to be dead until something [needs](Self::need) it. Gives the work done.
    pub fn suspend(&mut self, program: &Program, table: &mut ClassTable) -> usize {
        let mut work = self.entries.len();
        for id in self.ids(Life::Live) {
            self.entries[id.index()].life.set(Life::Suspended);
            program.classes_of(id).iter().for_each(|&class| table.suspend(class));
            work += program.classes_of(id).len();
        }
        work
    }

    pub fn need(&self, id: NamespaceId) {
        if id != NamespaceId::BASE && self.entries[id.index()].life.get() == Life::Suspended {
            self.entries[id.index()].life.set(Life::Needed(self.needed.replace(id)));
        }
    }

    /// Needs those whose object or backtraces live. Gives the work done.
    pub fn need_survivors(&self, lives: &dyn Fn(Ref) -> bool) -> usize {
        self.ids(Life::Suspended).filter(|&id| lives(self.object(id))).for_each(|id| self.need(id));
        self.backtraces.iter().filter(|(array, _)| lives(*array)).for_each(|&(_, id)| self.need(id));
        self.entries.len() + self.backtraces.len()
    }

    /// Visits the roots of those that have been needed since the last call, and tells whether there were any.
    pub fn resume(&mut self, program: &Program, table: &mut ClassTable, visit: &mut Visitor<'_>) -> bool {
        let mut id = self.needed.take();
        let has_any = id != NamespaceId::BASE;
        while id != NamespaceId::BASE {
            let entry = &mut self.entries[id.index()];
            visit(&mut entry.object);
            program.classes_of(id).iter().for_each(|&class| table.resume(class, visit));
            let Life::Needed(next) = entry.life.replace(Life::Live) else { unreachable!("it is on the list") };
            id = next;
        }
        has_any
    }

    /// Nulls the roots of those that nothing has needed.
    pub fn bury(&mut self, program: &Program, table: &mut ClassTable) {
        for (id, entry) in (1..).zip(&mut self.entries).filter(|(_, entry)| entry.life.get() == Life::Suspended) {
            *entry = Entry { object: Ref::NULL, life: Life::Dead.into() };
            for &class in program.classes_of(NamespaceId(id)) {
                table.resume(class, &mut |root| *root = Ref::NULL);
            }
            (self.live, self.dead) = (self.live - 1, self.dead + 1);
        }
    }
}

impl Classes {
    /// Unloads the namespaces that have died, and tells whether there were any. Statics move.
    pub fn unload(&mut self, context: &mut VmContext) -> Result<bool, Full> {
        let Some(namespaces) = self.namespaces.get_mut().filter(|namespaces| namespaces.dead > 0) else {
            return Ok(false);
        };
        let (program, mut dead, mut order) = (&mut context.code.program, Vec::new(), Vec::new());
        memory::reserve_exact(&mut dead, namespaces.dead, 0)?;
        memory::reserve_exact(&mut order, context.classes.places.len(), 0)?;
        dead.extend(namespaces.ids(Life::Dead));
        program.prepare_to_unload(&dead)?;

        dead.iter().for_each(|id| namespaces.entries[id.index()] = Entry::default());
        namespaces.dead = 0;
        context.classes.remove(dead.iter().flat_map(|&id| program.classes_of(id)).copied(), order);
        for constant in dead.iter().flat_map(|&id| program.constants_of(id)) {
            context.constants.get_mut(constant.0 as usize).map(core::mem::take);
        }
        if let Some(definer) = self.loader.as_deref_mut().and_then(|loader| loader.definer()) {
            definer.unload(program, &dead);
        }
        program.unload(&dead);
        context.code.segments = Segments::of(program);
        context.code.cache.clear();
        context.charge(context.classes.places.len());
        Ok(true)
    }
}
