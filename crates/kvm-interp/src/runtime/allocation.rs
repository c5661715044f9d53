//! Making objects, outside the handlers, and taking memory from the host. Each call may collect, so only roots survive it.

use alloc::vec::Vec;

use kvm_heap::{ELEMENTS_OFFSET, LENGTH_OFFSET, Ref, array_bytes};
use kvm_image::memory::{self, SMALL_ALLOCATIONS};
use kvm_image::{ClassId, Known};

use super::{Machine, Stop};
use crate::context::BYTES_PER_FUEL;

impl Machine {
    /// A zeroed object. An array still needs its length.
    #[inline]
    pub(crate) fn allocate(&mut self, class: ClassId, bytes: u32) -> Result<Ref, Stop> {
        self.context.allow_instances(class);
        let object = match self.context.heap.try_allocate(bytes) {
            Some(object) => object,
            None => self.allocate_slowly(bytes)?,
        };
        self.context.heap.set_header(object, class.0);
        #[cfg(feature = "observe")]
        self.tell(|_| super::observe::Event::Allocates(class, bytes));
        Ok(object)
    }

    #[inline(never)]
    fn allocate_slowly(&mut self, bytes: u32) -> Result<Ref, Stop> {
        let object = self.with_collector(|heap, roots| heap.allocate(bytes, roots));
        self.context.charge(object.map_or(0, |_| bytes as usize / BYTES_PER_FUEL));
        object.map_err(|_| self.throw_heap_full())
    }

    /// An instance of a class that is not abstract. No constructor runs.
    #[inline]
    pub(crate) fn new_instance(&mut self, class: ClassId) -> Result<Ref, Stop> {
        self.allocate(class, 4 * self.program().class(class).instance_words())
    }

    /// An array whose elements take `1 << shift` bytes, as those of `class` do.
    #[inline]
    pub(crate) fn new_array(&mut self, class: ClassId, shift: u32, length: usize) -> Result<Ref, Stop> {
        let bytes = i32::try_from(length).map_or(u32::MAX, |length| array_bytes(length as u32, shift));
        let array = self.allocate(class, bytes)?;
        self.context.heap.write_word(array, LENGTH_OFFSET, length as u32);
        Ok(array)
    }

    /// An empty vector with room for `capacity` items.
    pub(crate) fn reserve<T>(&mut self, capacity: usize) -> Result<Vec<T>, Stop> {
        let mut items = Vec::new();
        memory::reserve_exact(&mut items, capacity, 0).map_err(|_| self.throw_no_memory())?;
        Ok(items)
    }

    /// Throws unless the host has room for a few small allocations, and for `bytes` more.
    pub(crate) fn require_memory(&mut self, bytes: usize) -> Result<(), Stop> {
        memory::require(SMALL_ALLOCATIONS.saturating_add(bytes)).map_err(|_| self.throw_no_memory())
    }

    pub(crate) fn check_length(&mut self, length: i32) -> Result<usize, Stop> {
        usize::try_from(length).map_err(|_| self.throw_new(Known::NegativeArraySizeException, format_args!("{length}")))
    }

    /// Nested arrays, whose lengths are in the top frame from slot `lengths` on. There can be millions, so once the budget is
    /// used up it gives `None`, and goes on when the instruction runs again.
    pub(super) fn new_multi_array(
        &mut self,
        class: ClassId,
        lengths: u32,
        dimensions: u32,
    ) -> Result<Option<Ref>, Stop> {
        for slot in lengths..lengths + dimensions {
            let length = *self.threads.stack.slot(slot) as i32;
            self.check_length(length)?;
        }
        self.handles.locals.clear();
        let outermost = match core::mem::take(&mut self.threads.current_mut().progress.partial) {
            Ref::NULL => self.new_level(class, lengths)?,
            partial => Some(partial),
        };
        let Some(outermost) = outermost else { return Ok(None) };
        // The locals are the arrays that are being filled, outermost first. Each is filled in order, so a search finds the
        // place to go on from.
        let (outermost, mut filled) = (self.hold(outermost)?, [0; 256]);
        let element =
            |machine: &Self, array, index: u32| machine.heap().read_reference(array, ELEMENTS_OFFSET + 4 * index);
        for (depth, filled) in filled.iter_mut().enumerate().take(dimensions as usize - 1) {
            let array = self.handles.locals[depth];
            let mut end = self.heap().array_length(array);
            while *filled < end {
                let middle = filled.midpoint(end);
                if element(self, array, middle).is_null() { end = middle } else { *filled = middle + 1 }
            }
            let Some(last) = filled.checked_sub(1) else { break };
            self.hold(element(self, array, last))?;
        }
        loop {
            let depth = self.handles.locals.len() - 1;
            let array = self.handles.locals[depth];
            if depth + 1 == dimensions as usize || filled[depth] == self.heap().array_length(array) {
                if depth == 0 {
                    return Ok(Some(array));
                }
                self.handles.locals.pop();
                continue;
            }
            let class = self.program().class(self.context.class_of(array)).component().expect("verified").id();
            if let Some(inner) = self.new_level(class, lengths + depth as u32 + 1)? {
                self.context.heap.store_reference(
                    self.handles.locals[depth],
                    ELEMENTS_OFFSET + 4 * filled[depth],
                    inner,
                );
                (filled[depth], filled[depth + 1]) = (filled[depth] + 1, 0);
                self.hold(inner)?;
            }
            if self.context.budget < 0 {
                self.threads.current_mut().progress.partial = self.handles.get(outermost);
                return Ok(None);
            }
        }
    }

    /// One of those arrays, whose length is in `slot`.
    fn new_level(&mut self, class: ClassId, slot: u32) -> Result<Option<Ref>, Stop> {
        let (shift, length) =
            (self.program().class(class).element().expect("verified").shift(), *self.threads.stack.slot(slot));
        self.context.charge(1);
        self.new_array_in_steps(class, shift, length as usize)
    }
}
