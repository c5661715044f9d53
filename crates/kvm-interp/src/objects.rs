//! Making objects, outside the handlers. Each call may collect, so only roots survive it.

use kvm_heap::{ELEMENTS_OFFSET, LENGTH_OFFSET, Ref, array_bytes};
use kvm_image::{ClassId, Known};

use crate::{Machine, Stop};

/// The bytes that one unit of fuel pays for zeroing, copying or tracing.
pub(crate) const BYTES_PER_FUEL: usize = 64;

impl Machine {
    #[inline]
    pub(crate) fn class_of(&self, object: Ref) -> ClassId {
        ClassId(self.heap.class(object))
    }

    /// Whether `object`, which is not null, can be cast to `class`.
    #[inline]
    pub(crate) fn is_instance(&self, object: Ref, class: ClassId) -> bool {
        class == Known::Object.id() || self.code.is_subtype(&self.program, self.class_of(object), class)
    }

    /// Tells the handlers and the collector where the record of `class` is.
    #[inline]
    pub(crate) fn allow_instances(&mut self, class: ClassId) {
        let record = &mut self.classes.records[class.0 as usize];
        if *record == 0 {
            *record = self.code.segments.location(self.program.class(class).address());
        }
    }

    /// A zeroed object. An array still needs its length.
    #[inline]
    pub(crate) fn allocate(&mut self, class: ClassId, bytes: u32) -> Result<Ref, Stop> {
        self.allow_instances(class);
        let object = match self.heap.try_allocate(bytes) {
            Some(object) => object,
            None => self.allocate_slowly(bytes)?,
        };
        self.heap.set_header(object, class.0);
        #[cfg(feature = "observe")]
        self.tell(|_| crate::observe::Event::Allocates(class, bytes));
        Ok(object)
    }

    #[inline(never)]
    fn allocate_slowly(&mut self, bytes: u32) -> Result<Ref, Stop> {
        if let Some(end) = self.refusals.end.checked_sub(1) {
            let start = self.refusals.start.checked_sub(1);
            self.refusals = start.unwrap_or(0)..end;
            start.ok_or_else(|| self.throw_heap_full())?;
        }
        let object = self.with_collector(|heap, roots| heap.allocate(bytes, roots));
        self.charge(object.map_or(0, |_| bytes as usize / BYTES_PER_FUEL));
        object.map_err(|_| self.throw_heap_full())
    }

    /// An instance of a class that is not abstract. No constructor runs.
    #[inline]
    pub(crate) fn new_instance(&mut self, class: ClassId) -> Result<Ref, Stop> {
        self.allocate(class, 4 * self.program.class(class).instance_words())
    }

    /// An array whose elements take `1 << shift` bytes, as those of `class` do.
    #[inline]
    pub(crate) fn new_array(&mut self, class: ClassId, shift: u32, length: usize) -> Result<Ref, Stop> {
        let bytes = i32::try_from(length).map_or(u32::MAX, |length| array_bytes(length as u32, shift));
        let array = self.allocate(class, bytes)?;
        self.heap.write_word(array, LENGTH_OFFSET, length as u32);
        Ok(array)
    }

    pub(crate) fn check_length(&mut self, length: i32) -> Result<usize, Stop> {
        usize::try_from(length).map_err(|_| self.throw_new(Known::NegativeArraySizeException, format_args!("{length}")))
    }

    /// Nested arrays, whose lengths are in the top frame from slot `lengths` on.
    pub(crate) fn new_multi_array(&mut self, class: ClassId, lengths: u32, dimensions: u32) -> Result<Ref, Stop> {
        for slot in lengths..lengths + dimensions {
            let length = *self.stack.slot(slot) as i32;
            self.check_length(length)?;
        }
        // The arrays that are being filled are the last locals, outermost first.
        let outermost = self.handles.locals.len();
        let mut filled = [0; 256];
        loop {
            let depth = self.handles.locals.len() - outermost;
            let level = core::iter::successors(Some(self.program.class(class)), |class| class.component()).nth(depth);
            let (level, shift) =
                level.and_then(|level| Some((level.id(), level.element()?.shift()))).expect("verified");
            let mut length = *self.stack.slot(lengths + depth as u32);
            let mut array = self.new_array(level, shift, length as usize)?;
            self.charge(1 + depth);
            if depth + 1 < dimensions as usize && length > 0 {
                self.hold(array)?;
                filled[depth] = 0;
                continue;
            }
            for depth in (0..depth).rev() {
                let parent = self.handles.locals[outermost + depth];
                self.heap.store_reference(parent, ELEMENTS_OFFSET + 4 * filled[depth], array);
                filled[depth] += 1;
                (array, length) = (parent, self.heap.array_length(parent));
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
