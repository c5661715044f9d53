//! Objects of any class, and the collector, for natives.

use kvm_heap::{Cause, Ref};
use kvm_image::{ClassFlags, ClassId, Known};

use super::{Context, Local, STEP, Stop};

impl Context<'_> {
    /// The class of `object`.
    #[inline]
    pub fn class_of(&self, object: Local) -> ClassId {
        self.machine.context.class_of(self.object(object))
    }

    /// Whether `object` can be cast to `class`.
    #[inline]
    pub fn is_instance(&self, object: Local, class: ClassId) -> bool {
        self.machine.context.is_instance(self.object(object), class)
    }

    /// The object, if it can be cast to `class`.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(super) fn instance(&mut self, object: Local, class: ClassId) -> Result<Ref, Stop> {
        // Natives mostly take strings and arrays of primitives, which have no subtypes.
        if cfg!(not(feature = "small")) && self.class_of(object) == class {
            return Ok(self.object(object));
        }
        self.instance_of_any_subtype(object, class)
    }

    #[inline(never)]
    fn instance_of_any_subtype(&mut self, object: Local, class: ClassId) -> Result<Ref, Stop> {
        if self.is_instance(object, class) {
            return Ok(self.object(object));
        }
        Err(self.machine.throw_bad_cast(self.class_of(object), class))
    }

    /// Throws unless `object` can be cast to `class`.
    #[inline]
    pub fn cast(&mut self, object: Local, class: ClassId) -> Result<(), Stop> {
        self.instance(object, class).map(drop)
    }

    /// A zeroed instance of `class`. No constructor or initialiser runs.
    #[inline]
    pub fn new_object(&mut self, class: ClassId) -> Result<Local, Stop> {
        self.check_concrete(class)?;
        let object = self.machine.new_instance(class)?;
        self.machine.hold(object)
    }

    /// A shallow copy of an array, or of an instance that is not a `Reference`.
    pub fn clone_object(&mut self, original: Local) -> Result<Local, Stop> {
        let (class, object) = (self.class_of(original), self.object(original));
        if self.program().class(class).flags().contains(ClassFlags::WEAK) {
            return Err(self.throw_bare(Known::CloneNotSupportedException));
        }
        let (heap, roots) = self.machine.heap_and_roots();
        let bytes = heap.size_of(object, &roots);
        if bytes as usize > STEP && self.program().class(class).element().is_some() {
            return self.copy_of_range(original, 0..self.machine.context.heap.array_length(object) as usize);
        }
        self.charge_bytes(bytes as usize);
        let copy = self.machine.allocate(class, bytes)?;
        self.machine.context.heap.copy_object(self.machine.handles.get(original), copy, bytes);
        self.machine.hold(copy)
    }

    /// The hash that `object` keeps for life.
    #[inline]
    pub fn identity_hash(&mut self, object: Local) -> Result<i32, Stop> {
        let hash = self.machine.context.heap.identity_hash(self.machine.handles.get(object)).or_else(|_| {
            self.machine.collect(Cause::LastResort);
            self.machine.context.heap.identity_hash(self.machine.handles.get(object))
        });
        hash.map(|hash| hash as i32).map_err(|_| self.machine.throw_heap_full())
    }

    /// `System.gc()`.
    pub fn collect(&mut self) {
        self.machine.collect(Cause::Requested);
        self.machine.unload();
    }

    #[inline]
    fn reference(&mut self, reference: Local) -> Result<Ref, Stop> {
        if !self.program().class(self.class_of(reference)).flags().contains(ClassFlags::WEAK) {
            return Err(self.machine.throw_misuse("not a weak or soft reference"));
        }
        Ok(self.object(reference))
    }

    /// The object that a weak or soft reference refers to.
    #[inline]
    pub fn referent(&mut self, reference: Local) -> Result<Option<Local>, Stop> {
        let reference = self.reference(reference)?;
        let referent = self.machine.context.heap.referent(reference);
        self.machine.hold_nullable(referent)
    }

    /// Whether a weak or soft reference refers to `object`. Asking does not keep its referent alive.
    #[inline]
    pub fn refers_to(&mut self, reference: Local, object: Option<Local>) -> Result<bool, Stop> {
        let reference = self.reference(reference)?;
        Ok(self.machine.context.heap.peek_referent(reference) == self.nullable(object))
    }

    /// Tells the collector that a weak reference to `referent` has been made.
    pub fn note_weak_referent(&mut self, referent: Option<Local>) {
        self.machine.context.heap.note_weak_referent(self.nullable(referent));
    }

    /// While [`take_cleared`](Self::take_cleared) has something to give, has threads woken that wait on a `lock`.
    pub fn wake_when_cleared(&mut self, lock: ClassId) {
        self.machine.wake_when_cleared(lock);
    }

    /// Takes a reference object that the collector has cleared, and that waits to join its queue.
    pub fn take_cleared(&mut self) -> Result<Option<Local>, Stop> {
        let reference = self.machine.context.heap.take_pending().unwrap_or_default();
        self.machine.hold_nullable(reference)
    }
}
