//! References that the host holds for as long as it likes, and lets go by dropping them.
//!
//! A handle and its entry in the table share a counted token. The entry is a root while the count is above one, and the
//! token's address tells this machine's handles from another's. Tokens are used again, so most handles allocate nothing.

use alloc::sync::Arc;
use alloc::vec::Vec;

use kvm_heap::{ELEMENTS_OFFSET, Ref, Visitor};

use super::{Context, Local, Primitive, Stop};
use crate::Machine;

/// An object, never null, until the last clone of this is dropped.
#[derive(Clone, Debug)]
pub struct Shared(Arc<usize>);

#[derive(Default)]
pub(crate) struct SharedTable {
    entries: Vec<(Ref, Arc<usize>)>,
    /// Where the search for a free entry goes on.
    next: usize,
    /// How many entries the search has found in use since it last began at the start.
    in_use: usize,
    /// What handles to methods and fields know their machine by.
    identity: Option<Arc<()>>,
}

impl SharedTable {
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        for (object, token) in &mut self.entries {
            if Arc::strong_count(token) == 1 { *object = Ref::NULL } else { visit(object) }
        }
    }

    /// The search starts over only if half of the table was free, so it takes constant time on average.
    #[inline]
    fn insert(&mut self, object: Ref) -> Option<Shared> {
        loop {
            if self.next == self.entries.len() {
                if 2 * self.in_use < self.entries.len() {
                    (self.next, self.in_use) = (0, 0);
                } else {
                    self.entries.try_reserve(1).ok().filter(|()| crate::has_memory(0))?;
                    self.entries.push((Ref::NULL, Arc::new(self.next)));
                }
            }
            let (place, token) = &mut self.entries[self.next];
            self.next += 1;
            if Arc::strong_count(token) == 1 {
                *place = object;
                return Some(Shared(token.clone()));
            }
            self.in_use += 1;
        }
    }

    #[inline]
    fn get(&self, shared: &Shared) -> Option<Ref> {
        self.entries.get(*shared.0).filter(|(_, token)| Arc::ptr_eq(token, &shared.0)).map(|&(object, _)| object)
    }
}

impl Context<'_> {
    /// A handle that keeps `object` alive until it is dropped.
    #[inline]
    pub fn share(&mut self, object: Local) -> Result<Shared, Stop> {
        let object = self.object(object);
        self.machine.handles.shared.insert(object).ok_or_else(|| self.throw_no_memory())
    }

    /// A local for the object of `shared`, unless that is another machine's.
    #[inline]
    pub fn shared_local(&mut self, shared: &Shared) -> Option<Result<Local, Stop>> {
        self.machine.handles.shared.get(shared).map(|object| self.machine.hold(object))
    }
}

impl Machine {
    /// A token whose address no other machine has while a clone of it lasts.
    #[inline]
    pub fn identity(&mut self) -> &Arc<()> {
        self.handles.shared.identity.get_or_insert_default()
    }

    /// The elements of `array`, if it is this machine's and they are of type `T`.
    #[inline]
    pub fn shared_elements<T: Primitive>(&mut self, array: &Shared) -> Option<&mut [T]> {
        let array = self.handles.shared.get(array).filter(|&array| self.class_of(array) == T::ARRAY.id())?;
        let bytes = self.heap.array_length(array) * size_of::<T>() as u32;
        Some(bytemuck::cast_slice_mut(self.heap.bytes_mut(array, ELEMENTS_OFFSET, bytes)))
    }

    /// The elements of `target`, and those of `source` unless it is the same array.
    #[inline]
    pub fn shared_elements_with<T: Primitive>(
        &mut self,
        target: &Shared,
        source: &Shared,
    ) -> Option<(&mut [T], Option<&[T]>)> {
        let [target, source] = [target, source].map(|array| {
            let array = self.handles.shared.get(array).filter(|&array| self.class_of(array) == T::ARRAY.id())?;
            Some((array, self.heap.array_length(array) * size_of::<T>() as u32))
        });
        let (target, source) = target.zip(source)?;
        if target == source {
            return Some((bytemuck::cast_slice_mut(self.heap.bytes_mut(target.0, ELEMENTS_OFFSET, target.1)), None));
        }
        let (source, target) = self.heap.bytes_pair(source, target, ELEMENTS_OFFSET);
        Some((bytemuck::cast_slice_mut(target), Some(bytemuck::cast_slice(source))))
    }
}
