//! What the heap needs from the program that uses it.

use core::time::Duration;

use crate::{Collection, Ref, Shape};

/// Takes root slots, null ones included, and may rewrite them. [`Ref::visit_bits`] adapts an untyped slot.
pub type Visitor<'a> = dyn FnMut(&mut Ref) + 'a;

impl Ref {
    /// Visits the reference that an untyped slot holds.
    #[inline(always)]
    pub fn visit_bits(slot: &mut u32, visit: &mut Visitor<'_>) {
        let mut reference = Self::from_bits(*slot);
        visit(&mut reference);
        *slot = reference.bits();
    }
}

/// The owner of the classes and the roots.
pub trait Mutator {
    /// The shape of the objects of `class`. It never changes.
    fn shape(&self, class: u32) -> Shape;

    /// The reference map of words `32 * chunk..` of an instance. `chunk` is at least 1, and starts within the instance.
    fn more_references(&self, class: u32, chunk: u32) -> u32;

    /// Visits each strong root exactly once. A collection calls this more than once.
    fn visit_roots(&mut self, visit: &mut Visitor<'_>);

    /// Visits each weak root exactly once. The visitor nulls those whose object is dead.
    fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>);

    /// Starts an incremental cycle by visiting the strong roots, or some of them.
    ///
    /// Roots that are left out, such as the deeper frames of a stack, are *owed*. The mutator hands an owed root over
    /// before it changes or drops it: in [`continue_snapshot`](Self::continue_snapshot), or by
    /// [`Heap::keep_alive`](crate::Heap::keep_alive) when it returns or unwinds into an owed frame. Roots made later
    /// are never owed. Handing a root over twice, or after the cycle has ended, is harmless. Nothing moves here.
    fn begin_snapshot(&mut self, visit: &mut Visitor<'_>) {
        self.visit_roots(visit);
    }

    /// Visits a few hundred of the owed roots at most, and tells whether any remain.
    fn continue_snapshot(&mut self, _visit: &mut Visitor<'_>) -> bool {
        false
    }

    /// Whether some roots are *conditional*: they are needed only while certain objects live, as the statics of a class are.
    ///
    /// Only a full collection tells, by the five methods below. To any other they are strong roots.
    #[inline(always)]
    fn has_conditional_roots(&self) -> bool {
        false
    }

    /// Leaves the conditional roots out of [`visit_roots`](Self::visit_roots) for now. Gives the work done.
    fn suspend_roots(&mut self) -> usize {
        0
    }

    /// An object of `class` lives.
    fn note_instance(&self, _class: u32) {}

    /// Asks whether the objects that suspended roots depend on have been found to live. Gives the work done.
    fn note_survivors(&mut self, _lives: &dyn Fn(Ref) -> bool) -> usize {
        0
    }

    /// Visits the suspended roots that have turned out to be needed since the last call, and tells whether there were any.
    fn resume_roots(&mut self, _visit: &mut Visitor<'_>) -> bool {
        false
    }

    /// Nulls those that are still suspended.
    fn drop_suspended_roots(&mut self) {}

    /// A monotonic clock. It times pauses for the figures, and affects nothing else.
    fn now(&mut self) -> Duration {
        Duration::ZERO
    }

    /// Takes the record of a collection that has just ended.
    fn collected(&mut self, _collection: &Collection) {}
}
