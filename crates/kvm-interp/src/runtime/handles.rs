//! References that Rust code holds. They are roots, so they stay right when objects move.
//!
//! A [`Shared`] handle and its entry in the table share a counted token. The entry is a root while the count is above one,
//! and the token's address tells this machine's handles from another's. Tokens are used again, so most handles allocate
//! nothing.

use alloc::sync::Arc;
use alloc::vec::Vec;

use kvm_heap::{ELEMENTS_OFFSET, Ref, Visitor};
use kvm_image::memory::{self, Full, SMALL_ALLOCATIONS};

use super::values::Primitive;
use super::{Machine, Stop};

/// An object, never null, for as long as the context or the scope that it came from lasts.
///
/// As a parameter of a native it turns null into a `NullPointerException`. `Option<Local>` takes null too.
#[derive(Clone, Copy, Debug)]
pub struct Local(u32);

/// An object, never null, until the last clone of this is dropped.
#[derive(Clone, Debug)]
pub struct Shared(Arc<usize>);

#[derive(Default)]
pub(crate) struct Handles {
    pub locals: Vec<Ref>,
    /// What the runtime keeps across one allocation.
    pub(super) scratch: Ref,
    shared: Vec<(Ref, Arc<usize>)>,
    /// Where the search for a free entry among those goes on.
    next: usize,
    /// How many entries the search has found in use since it last began at the start.
    in_use: usize,
    /// Objects whose death a native wants to hear of, by numbers of its own choice. They are weak.
    pub watched: Vec<Ref>,
    pub has_lost_watched: bool,
    /// What handles to methods and fields know their machine by.
    identity: Option<Arc<()>>,
}

impl Handles {
    #[inline]
    pub fn get(&self, local: Local) -> Ref {
        self.locals[local.0 as usize]
    }

    /// The search starts over only if half of the table was free, so it takes constant time on average.
    #[inline]
    pub fn share(&mut self, object: Ref) -> Result<Shared, Full> {
        loop {
            if self.next == self.shared.len() {
                if 2 * self.in_use < self.shared.len() {
                    (self.next, self.in_use) = (0, 0);
                } else {
                    memory::reserve(&mut self.shared, 1, 0)?;
                    memory::require(SMALL_ALLOCATIONS)?;
                    self.shared.push((Ref::NULL, Arc::new(self.next)));
                }
            }
            let (place, token) = &mut self.shared[self.next];
            self.next += 1;
            if Arc::strong_count(token) == 1 {
                *place = object;
                return Ok(Shared(token.clone()));
            }
            self.in_use += 1;
        }
    }

    /// The object of `shared`, unless that is another machine's.
    #[inline]
    pub fn get_shared(&self, shared: &Shared) -> Option<Ref> {
        self.shared.get(*shared.0).filter(|(_, token)| Arc::ptr_eq(token, &shared.0)).map(|&(object, _)| object)
    }

    pub(super) fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        for (object, token) in &mut self.shared {
            if Arc::strong_count(token) == 1 { *object = Ref::NULL } else { visit(object) }
        }
        visit(&mut self.scratch);
        self.locals.iter_mut().for_each(visit);
    }

    pub(super) fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        for object in self.watched.iter_mut().filter(|object| !object.is_null()) {
            visit(object);
            self.has_lost_watched |= object.is_null();
        }
    }
}

impl Machine {
    /// A handle for `object`, which is not null.
    #[inline]
    pub(crate) fn hold(&mut self, object: Ref) -> Result<Local, Stop> {
        let locals = &mut self.handles.locals;
        if locals.len() == locals.capacity() {
            return self.grow_and_hold(object);
        }
        locals.push(object);
        Ok(Local(locals.len() as u32 - 1))
    }

    #[cold]
    #[inline(never)]
    fn grow_and_hold(&mut self, object: Ref) -> Result<Local, Stop> {
        memory::reserve(&mut self.handles.locals, 1, 0).map_err(|_| self.throw_no_memory())?;
        self.hold(object)
    }

    #[inline]
    pub(crate) fn hold_nullable(&mut self, object: Ref) -> Result<Option<Local>, Stop> {
        if object.is_null() { Ok(None) } else { self.hold(object).map(Some) }
    }

    /// A token whose address no other machine has while a clone of it lasts.
    #[inline]
    pub fn identity(&mut self) -> &Arc<()> {
        self.handles.identity.get_or_insert_default()
    }

    /// The array and the bytes of its elements, if it is this machine's and they are of type `T`.
    #[inline]
    fn shared_array<T: Primitive>(&self, array: &Shared) -> Option<(Ref, u32)> {
        let array = self.handles.get_shared(array).filter(|&array| self.context.class_of(array) == T::ARRAY.id())?;
        Some((array, self.heap().array_length(array) * size_of::<T>() as u32))
    }

    /// The elements of `array`, if it is this machine's and they are of type `T`.
    #[inline]
    pub fn shared_elements<T: Primitive>(&mut self, array: &Shared) -> Option<&mut [T]> {
        let (array, bytes) = self.shared_array::<T>(array)?;
        Some(bytemuck::cast_slice_mut(self.context.heap.bytes_mut(array, ELEMENTS_OFFSET, bytes)))
    }

    /// The elements of `target`, and those of `source` unless it is the same array.
    #[inline]
    pub fn shared_elements_with<T: Primitive>(
        &mut self,
        target: &Shared,
        source: &Shared,
    ) -> Option<(&mut [T], Option<&[T]>)> {
        let (written, read) = (self.shared_array::<T>(target)?, self.shared_array::<T>(source)?);
        if written == read {
            return Some((self.shared_elements(target)?, None));
        }
        let (source, target) = self.context.heap.bytes_pair(read, written, ELEMENTS_OFFSET);
        Some((bytemuck::cast_slice_mut(target), Some(bytemuck::cast_slice(source))))
    }
}
