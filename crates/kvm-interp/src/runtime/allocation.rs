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

    /// Nested arrays, whose lengths are in the top frame from slot `lengths` on.
    pub(super) fn new_multi_array(&mut self, class: ClassId, lengths: u32, dimensions: u32) -> Result<Ref, Stop> {
        for slot in lengths..lengths + dimensions {
            let length = *self.threads.stack.slot(slot) as i32;
            self.check_length(length)?;
        }
        // The arrays that are being filled are the last locals, outermost first.
        let outermost = self.handles.locals.len();
        let mut filled = [0; 256];
        loop {
            let depth = self.handles.locals.len() - outermost;
            let level = core::iter::successors(Some(self.program().class(class)), |class| class.component()).nth(depth);
            let (level, shift) =
                level.and_then(|level| Some((level.id(), level.element()?.shift()))).expect("verified");
            let mut length = *self.threads.stack.slot(lengths + depth as u32);
            let mut array = self.new_array(level, shift, length as usize)?;
            self.context.charge(1 + depth);
            if depth + 1 < dimensions as usize && length > 0 {
                self.hold(array)?;
                filled[depth] = 0;
                continue;
            }
            for depth in (0..depth).rev() {
                let parent = self.handles.locals[outermost + depth];
                self.context.heap.store_reference(parent, ELEMENTS_OFFSET + 4 * filled[depth], array);
                filled[depth] += 1;
                (array, length) = (parent, self.context.heap.array_length(parent));
                if filled[depth] < length {
                    break;
                }
                self.handles.locals.pop();
            }
            if self.handles.locals.len() == outermost {
                return Ok(array);
            }
        }
    }
}
