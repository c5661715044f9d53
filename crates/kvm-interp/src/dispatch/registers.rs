//! The interpreter's registers, and all unchecked access to code, frames, objects and class records.
//!
//! Every `unsafe` block here rests on the invariants that [the parent module](super) lists.

use core::ptr;

use kvm_heap::{CLASS_MASK, ELEMENTS_OFFSET, LENGTH_OFFSET, Ref};
use kvm_image::{Address, ClassId, code_header};

use super::{CHECKED, Exited, Flow};
use crate::context::{Exit, VmContext};
use crate::frames::Stack;

const LINK: i32 = -(code_header::LINK_SLOTS as i32);

/// A position in the program.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(super) struct CodePointer(*const u8);

impl CodePointer {
    #[inline(always)]
    pub fn offset(self, bytes: isize) -> Self {
        Self(self.0.wrapping_offset(bytes))
    }
}

/// The first slot of a frame.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct FramePointer(*mut u32);

impl FramePointer {
    #[inline(always)]
    pub fn offset(self, slots: isize) -> Self {
        Self(self.0.wrapping_offset(slots))
    }
}

/// What references are offsets from.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct HeapBase(*mut u8);

/// A type for which any bits are a value.
pub(super) trait Plain: bytemuck::Pod {}
impl<T: bytemuck::Pod> Plain for T {}

/// A value at any address. With debug assertions, `read_unaligned` takes the address of a local, which loses the sibling
/// call.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Unaligned<T>(T);

/// The state that drivers keep in machine registers.
pub(super) struct Registers<'a> {
    /// The instruction that is running.
    pub ip: CodePointer,
    /// The instruction to run after it.
    pub next: CodePointer,
    pub frame: FramePointer,
    /// The word or long that the last instruction produced, if any. An input is marked as forwarded only if the one way to
    /// it is from an instruction that produces a value of its kind, and a driver ignores the mark where it starts.
    pub word: u64,
    /// The double that the last instruction produced, if any.
    pub double: f64,
    pub heap: HeapBase,
    pub context: &'a mut VmContext,
}

impl<'a> Registers<'a> {
    /// Takes up the thread whose stack this is where it stands. Nothing else may use the stack until the driver has stopped.
    #[inline(always)]
    pub fn enter(context: &'a mut VmContext, stack: &'a mut Stack) -> Self {
        let slots = stack.slots.as_mut_ptr_range();
        context.stack = slots.start.addr()..slots.end.addr();
        let frame = FramePointer(slots.start.wrapping_add(stack.top.frame as usize));
        let ip = CodePointer(ptr::with_exposed_provenance(context.code.segments.location(stack.top.ip)));
        Self { ip, next: ip, frame, word: 0, double: 0.0, heap: HeapBase(context.heap.base()), context }
    }

    /// Records where the running thread stands.
    #[inline(always)]
    pub fn leave(ip: CodePointer, frame: FramePointer, context: &mut VmContext) {
        context.stopped_at = (ip.0.addr(), frame.0.addr());
    }

    /// Stops the driver.
    #[inline(always)]
    pub fn exit<T>(&mut self, exit: Exit) -> Flow<T> {
        core::hint::cold_path();
        self.context.exit = exit;
        Err(Exited)
    }

    #[inline(always)]
    pub fn code_at(&self, address: Address) -> CodePointer {
        CodePointer(ptr::with_exposed_provenance(self.context.code.segments.location(address)))
    }

    #[inline(always)]
    pub fn check_code(&self, at: CodePointer, length: usize) {
        assert!(!CHECKED || self.context.code.segments.contains(at.0.addr(), length));
    }

    /// Reads from code that has been [checked](Self::check_code).
    #[inline(always)]
    pub fn read_code<T: Plain>(&self, at: CodePointer) -> T {
        // SAFETY: handlers read only their own instruction, the header of a callee, the end of the call that they
        // return to, and class records.
        unsafe { (*at.0.cast::<Unaligned<T>>()).0 }
    }

    #[inline(always)]
    pub fn code_u16(&self, at: CodePointer) -> u16 {
        self.check_code(at, 2);
        u16::from_le(self.read_code(at))
    }

    #[inline(always)]
    pub fn code_u32(&self, at: CodePointer) -> u32 {
        self.check_code(at, 4);
        u32::from_le(self.read_code(at))
    }

    #[inline(always)]
    fn slot_pointer<T>(&self, slot: i32) -> *mut Unaligned<T> {
        let place = self.frame.0.wrapping_offset(slot as isize);
        let stack = &self.context.stack;
        assert!(!CHECKED || stack.start <= place.addr() && place.addr() + size_of::<T>() <= stack.end);
        place.cast()
    }

    #[inline(always)]
    pub fn slot<T: Plain>(&self, slot: impl Into<i32>) -> T {
        // SAFETY: the slot is in the frame or its link, and all of a stack is initialised.
        unsafe { (*self.slot_pointer::<T>(slot.into())).0 }
    }

    #[inline(always)]
    pub fn set_slot<T: Plain>(&mut self, slot: impl Into<i32>, value: T) {
        // SAFETY: the slot is in the frame or its link, and no reference to the stack's contents exists while a driver runs.
        unsafe { *self.slot_pointer::<T>(slot.into()) = Unaligned(value) }
    }

    /// Where the frame returns to.
    #[inline(always)]
    pub fn link(&self) -> CodePointer {
        CodePointer(ptr::with_exposed_provenance(self.slot(LINK)))
    }

    #[inline(always)]
    pub fn set_link(&mut self, link: CodePointer) {
        self.set_slot(LINK, link.0.addr());
    }

    /// Fails unless the stack has room for `slots` from `frame` on.
    #[inline(always)]
    pub fn reserve(&mut self, frame: FramePointer, slots: u16) -> Flow {
        let end = frame.offset(slots as isize).0.addr();
        if end > self.context.stack.end {
            return self.exit(Exit::StackFull { slots: ((end - self.context.stack.start) / 4) as u32 });
        }
        Ok(())
    }

    /// Fails if `reference` is null.
    #[inline(always)]
    pub fn object(&mut self, reference: i32) -> Flow<u32> {
        if reference == 0 { self.exit(Exit::NullPointer) } else { Ok(reference as u32) }
    }

    #[inline(always)]
    fn heap_pointer<T>(&self, object: u32, offset: usize) -> *mut Unaligned<T> {
        let offset = object as usize + offset;
        assert!(!CHECKED || offset + size_of::<T>() <= self.context.heap.capacity());
        self.heap.0.wrapping_add(offset).cast()
    }

    /// Reads `offset` bytes into an object.
    #[inline(always)]
    pub fn load<T: Plain>(&self, object: u32, offset: usize) -> T {
        // SAFETY: the object is live, and has a field or a bounds-checked element there. Null has a length of zero.
        unsafe { (*self.heap_pointer::<T>(object, offset)).0 }
    }

    /// Writes what is not a reference, `offset` bytes into an object.
    #[inline(always)]
    pub fn store<T: Plain>(&mut self, object: u32, offset: usize, value: T) {
        assert!(!CHECKED || object != 0);
        // SAFETY: as for `load`, and no reference to the heap's contents exists while a driver runs.
        unsafe { *self.heap_pointer::<T>(object, offset) = Unaligned(value) }
    }

    #[inline(always)]
    pub fn store_reference(&mut self, object: u32, offset: usize, value: i32) -> Flow {
        let _within_heap = self.heap_pointer::<u32>(object, offset);
        let (holder, stored) = (Ref::from_bits(object), Ref::from_bits(value as u32));
        // SAFETY: the base is current, and the object is live with a reference at `offset`.
        if unsafe { self.context.heap.try_store_reference(self.heap.0, holder, offset as u32, stored) } {
            return Ok(());
        }
        self.exit(Exit::Barrier { object: holder, offset: offset as u32, value: stored })
    }

    /// The offset of an element of type `T`. It fails if the array is null or has no such element.
    #[inline(always)]
    pub fn element<T>(&mut self, array: i32, index: i32) -> Flow<usize> {
        if index as u32 >= self.load(array as u32, LENGTH_OFFSET as usize) {
            return self.exit(Exit::Bounds { array: Ref::from_bits(array as u32), index });
        }
        Ok(ELEMENTS_OFFSET as usize + size_of::<T>() * index as u32 as usize)
    }

    #[inline(always)]
    pub fn class_of(&self, object: u32) -> ClassId {
        ClassId(self.load::<u32>(object, 0) & CLASS_MASK)
    }

    /// Word `index` of the record of an object's class. Negative indices reach its display.
    #[inline(always)]
    pub fn class_word(&self, class: ClassId, index: isize) -> u32 {
        let record = *item(&self.context.classes.records, class.0 as usize);
        self.code_u32(CodePointer(ptr::with_exposed_provenance(record)).offset(4 * index))
    }

    /// Where the statics of `class` begin. It fails unless the running thread can use the class.
    #[inline(always)]
    pub fn usable(&mut self, class: ClassId) -> Flow<usize> {
        match *item(&self.context.classes.places, class.0 as usize) {
            place @ 1.. => Ok(place as usize),
            _ => self.exit(Exit::Uninitialized(class)),
        }
    }

    /// A static field of a class, which must be usable.
    #[inline(always)]
    fn static_pointer<T>(&mut self, class: ClassId, field: u16) -> Flow<*mut Unaligned<T>> {
        let index = self.usable(class)? + usize::from(field);
        let statics = &mut self.context.classes.statics;
        assert!(!CHECKED || index + size_of::<T>() / 4 <= statics.len());
        Ok(statics.as_mut_ptr().wrapping_add(index).cast())
    }

    #[inline(always)]
    pub fn load_static<T: Plain>(&mut self, class: ClassId, field: u16) -> Flow<T> {
        // SAFETY: a usable class has all its statics, and the linker found this field among them.
        Ok(unsafe { (*self.static_pointer::<T>(class, field)?).0 })
    }

    #[inline(always)]
    pub fn store_static<T: Plain>(&mut self, class: ClassId, field: u16, value: T) -> Flow {
        // SAFETY: as for `load_static`.
        unsafe { *self.static_pointer::<T>(class, field)? = Unaligned(value) };
        Ok(())
    }

    /// The answer that the cache has to a question about `class`.
    #[inline(always)]
    pub fn cached(&self, class: ClassId, question: u32) -> Option<u32> {
        let cache = &self.context.code.cache;
        item(&cache.sets, cache.set_index(class.0, question)).get(class.0, question).map(|answer| answer as u32)
    }
}

/// An item of a table that is indexed by class id, or of the cache.
#[inline(always)]
fn item<T>(table: &[T], index: usize) -> &T {
    assert!(!CHECKED || index < table.len());
    // SAFETY: the tables of classes grow before any code that names a new class runs, and cache indices are masked.
    unsafe { table.get_unchecked(index) }
}

/// The flags, size and references in the record of an object's class, which are all that the collector needs.
#[inline(always)]
pub(crate) fn shape_words(records: &[usize], class: u32) -> [u32; 3] {
    let record = records[class as usize];
    assert!(record != 0);
    // SAFETY: a location in this table is that of a class record, and is kept up when the program moves.
    let [first, second, third] = unsafe { ptr::with_exposed_provenance::<[u32; 3]>(record).read() };
    [u32::from_le(first), u32::from_le(second) & 0xffff, u32::from_le(third)]
}
