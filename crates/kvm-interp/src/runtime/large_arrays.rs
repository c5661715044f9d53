//! Zeroing a large array in steps, between which other threads run.
//!
//! Until it is ready it is the thread's *blank*: an `int[]` of the same size, so that no collector reads it. It is zeroed from its
//! end, and its first element counts the bytes that are left.

use kvm_heap::{ELEMENTS_OFFSET, LENGTH_OFFSET, Ref, ZEROING_STEP, array_bytes};
use kvm_image::{ClassId, Known};

use super::{Machine, Stop};
use crate::context::BYTES_PER_FUEL;

const LARGE: u32 = 4 * ZEROING_STEP;

impl Machine {
    /// As [`new_array`](Self::new_array), for an instruction or a native that can start again. Once the budget is used up it
    /// gives `None`, and goes on when it is called again.
    #[inline]
    pub(crate) fn new_array_in_steps(
        &mut self,
        class: ClassId,
        shift: u32,
        length: usize,
    ) -> Result<Option<Ref>, Stop> {
        if cfg!(feature = "small") || length <= (LARGE >> shift) as usize {
            return self.new_array(class, shift, length).map(Some);
        }
        self.new_large_array(class, length as u32, array_bytes(length as u32, shift))
    }

    #[cold]
    fn new_large_array(&mut self, class: ClassId, length: u32, bytes: u32) -> Result<Option<Ref>, Stop> {
        let mut blank = core::mem::take(&mut self.threads.current_mut().blank);
        loop {
            self.context.charge(ZEROING_STEP as usize / BYTES_PER_FUEL);
            if blank.is_null() {
                blank = self.new_blank(bytes)?;
            } else if self.zero_a_step(blank) {
                break;
            }
            if self.context.budget < 0 {
                self.threads.current_mut().blank = blank;
                return Ok(None);
            }
        }
        assert_eq!(self.heap().array_length(blank), ints_in(bytes), "it is the same call again");
        self.context.allow_instances(class);
        self.context.heap.set_header(blank, class.0);
        self.context.heap.write_word(blank, LENGTH_OFFSET, length);
        #[cfg(feature = "observe")]
        self.tell(|_| super::observe::Event::Allocates(class, bytes));
        Ok(Some(blank))
    }

    /// Null while the heap makes room.
    fn new_blank(&mut self, bytes: u32) -> Result<Ref, Stop> {
        let memory = self.with_collector(|heap, roots| heap.allocate_unzeroed(bytes, roots));
        let Some(blank) = memory.map_err(|_| self.throw_heap_full())? else { return Ok(Ref::NULL) };
        self.context.allow_instances(Known::IntArray.id());
        let heap = &mut self.context.heap;
        heap.set_header(blank, Known::IntArray.id().0);
        heap.write_word(blank, LENGTH_OFFSET, ints_in(bytes));
        heap.write_word(blank, ELEMENTS_OFFSET, 4 * ints_in(bytes));
        Ok(blank)
    }

    /// Tells whether that was the last.
    fn zero_a_step(&mut self, blank: Ref) -> bool {
        let heap = &mut self.context.heap;
        let end = heap.read_word(blank, ELEMENTS_OFFSET);
        let start = end.saturating_sub(ZEROING_STEP);
        heap.bytes_mut(blank, ELEMENTS_OFFSET + start, end - start).fill(0);
        heap.write_word(blank, ELEMENTS_OFFSET, start);
        start == 0
    }
}

fn ints_in(array_bytes: u32) -> u32 {
    (array_bytes - ELEMENTS_OFFSET).div_ceil(4)
}
