//! Arrays, for natives.

use kvm_heap::{ELEMENTS_OFFSET, Ref};
use kvm_image::{ClassId, Element, Known};

use super::{Context, Local, Primitive, Stop};
use crate::runtime::Next;

impl Context<'_> {
    #[inline]
    pub(super) fn element_type(&mut self, class: ClassId) -> Result<Element, Stop> {
        self.program().class(class).element().ok_or_else(|| self.machine.throw_misuse("not an array"))
    }

    /// A zeroed array of `class`, an array class.
    #[inline]
    pub fn new_array(&mut self, class: ClassId, length: i32) -> Result<Local, Stop> {
        let (shift, length) = (self.element_type(class)?.shift(), self.machine.check_length(length)?);
        let array = self.machine.new_array(class, shift, length)?;
        self.machine.hold(array)
    }

    /// The same for a native that can start again from its beginning, which it does until a large array is ready.
    #[inline]
    pub fn new_array_in_steps(&mut self, class: ClassId, length: i32) -> Result<Local, Stop> {
        let (shift, length) = (self.element_type(class)?.shift(), self.machine.check_length(length)?);
        let array = self.machine.new_array_in_steps(class, shift, length)?.ok_or(Stop(Next::Continue))?;
        self.machine.hold(array)
    }

    /// A zeroed array of `T`.
    #[inline]
    pub fn new_array_of<T: Primitive>(&mut self, length: usize) -> Result<Local, Stop> {
        let array = self.machine.new_array(T::ARRAY.id(), size_of::<T>().ilog2(), length)?;
        self.machine.hold(array)
    }

    /// An array with a copy of `elements`.
    pub fn new_array_from<T: Primitive>(&mut self, elements: &[T]) -> Result<Local, Stop> {
        let array = self.new_array_of::<T>(elements.len())?;
        self.elements_mut(array)?.copy_from_slice(elements);
        Ok(array)
    }

    /// An array of `length` elements, which `fill` writes while it reads those of `source`.
    #[inline]
    pub fn derive_array<S: Primitive, T: Primitive>(
        &mut self,
        source: Local,
        length: usize,
        fill: impl FnOnce(&[S], &mut [T]),
    ) -> Result<Local, Stop> {
        let array = self.new_array_of::<T>(length)?;
        let (source, target) = (self.primitive_array::<S>(source)?, (self.object(array), length * size_of::<T>()));
        let (source, target) =
            self.machine.context.heap.bytes_pair(source, (target.0, target.1 as u32), ELEMENTS_OFFSET);
        fill(bytemuck::cast_slice(source), bytemuck::cast_slice_mut(target));
        Ok(array)
    }

    /// The length of any array.
    #[inline]
    pub fn array_length(&mut self, array: Local) -> Result<usize, Stop> {
        self.element_type(self.class_of(array))?;
        Ok(self.machine.context.heap.array_length(self.object(array)) as usize)
    }

    /// The array and the bytes of its elements, if they are of type `T`.
    #[inline]
    fn primitive_array<T: Primitive>(&mut self, array: Local) -> Result<(Ref, u32), Stop> {
        let array = self.instance(array, T::ARRAY.id())?;
        Ok((array, self.machine.context.heap.array_length(array) * size_of::<T>() as u32))
    }

    /// The elements of an array.
    #[inline]
    pub fn elements<T: Primitive>(&mut self, array: Local) -> Result<&[T], Stop> {
        self.elements_of([array]).map(|[elements]| elements)
    }

    /// The elements of several arrays at once.
    #[inline]
    pub fn elements_of<T: Primitive, const N: usize>(&mut self, arrays: [Local; N]) -> Result<[&[T]; N], Stop> {
        let mut places = [(Ref::NULL, 0); N];
        for (place, array) in places.iter_mut().zip(arrays) {
            *place = self.primitive_array::<T>(array)?;
        }
        Ok(places
            .map(|(array, bytes)| bytemuck::cast_slice(self.machine.context.heap.bytes(array, ELEMENTS_OFFSET, bytes))))
    }

    /// The elements of an array, to change.
    #[inline]
    pub fn elements_mut<T: Primitive>(&mut self, array: Local) -> Result<&mut [T], Stop> {
        let (array, bytes) = self.primitive_array::<T>(array)?;
        Ok(bytemuck::cast_slice_mut(self.machine.context.heap.bytes_mut(array, ELEMENTS_OFFSET, bytes)))
    }

    /// The elements of one array to read, and of another to change.
    #[inline]
    pub fn source_and_target<S: Primitive, T: Primitive>(
        &mut self,
        source: Local,
        target: Local,
    ) -> Result<(&[S], &mut [T]), Stop> {
        let (source, target) = (self.primitive_array::<S>(source)?, self.primitive_array::<T>(target)?);
        if source.0 == target.0 {
            return Err(self.machine.throw_misuse("one array as source and target"));
        }
        let (source, target) = self.machine.context.heap.bytes_pair(source, target, ELEMENTS_OFFSET);
        Ok((bytemuck::cast_slice(source), bytemuck::cast_slice_mut(target)))
    }

    /// The elements of a `byte[]` together with the platform, for output that needs no copy.
    pub fn bytes_and_platform(&mut self, array: Local) -> Result<(&[u8], &mut dyn kvm_platform::Platform), Stop> {
        let (array, bytes) = self.primitive_array::<u8>(array)?;
        Ok((self.machine.context.heap.bytes(array, ELEMENTS_OFFSET, bytes), &mut *self.machine.platform))
    }

    /// The elements of an array of any primitive type, in the host's byte order.
    pub fn array_bytes(&mut self, array: Local) -> Result<&mut [u8], Stop> {
        let (element, array) = (self.element_type(self.class_of(array))?, self.object(array));
        if element == Element::Reference {
            return Err(self.machine.throw_misuse("not an array of a primitive type"));
        }
        let bytes = self.machine.context.heap.array_length(array) << element.shift();
        Ok(self.machine.context.heap.bytes_mut(array, ELEMENTS_OFFSET, bytes))
    }

    /// The array and the offset of an element, if it is an array of references and has that element.
    #[inline]
    fn reference_element(&mut self, array: Local, index: i32) -> Result<(Ref, u32), Stop> {
        let array = self.instance(array, Known::ObjectArray.id())?;
        let length = self.machine.context.heap.array_length(array);
        if index as u32 >= length {
            return Err(self.machine.throw_bad_index(Known::ArrayIndexOutOfBoundsException, index, length as usize));
        }
        Ok((array, ELEMENTS_OFFSET + 4 * index as u32))
    }

    /// Reads an element of an array of references.
    pub fn element(&mut self, array: Local, index: i32) -> Result<Option<Local>, Stop> {
        let (array, offset) = self.reference_element(array, index)?;
        self.machine.hold_nullable(self.machine.context.heap.read_reference(array, offset))
    }

    /// Writes an element of an array of references.
    pub fn set_element(&mut self, array: Local, index: i32, value: Option<Local>) -> Result<(), Stop> {
        let ((array, offset), value) = (self.reference_element(array, index)?, self.nullable(value));
        if !self.fits(value, self.machine.context.class_of(array)) {
            return Err(self.machine.throw_bad_store(self.machine.context.class_of(value)));
        }
        self.machine.context.heap.store_reference(array, offset, value);
        Ok(())
    }

    pub(super) fn fits(&self, value: Ref, array_class: ClassId) -> bool {
        let component = self.program().class(array_class).component();
        value.is_null() || component.is_some_and(|component| self.machine.context.is_instance(value, component.id()))
    }
}
