//! Making strings: of characters, of formatted text, and for constants.

use kvm_classfile::mutf8;
use kvm_heap::{Cause, ELEMENTS_OFFSET, Ref};
use kvm_image::{ConstantId, Known, KnownField, Program, memory};

use super::{Machine, Stop};

pub(super) type Intern = fn(&mut Machine, Ref) -> Result<Ref, Stop>;

impl Machine {
    #[inline]
    pub(crate) fn new_characters(&mut self, length: usize) -> Result<Ref, Stop> {
        self.new_array(Known::CharArray.id(), 1, length)
    }

    /// A string that takes over `array`, a `char[]`.
    #[inline]
    pub(crate) fn wrap_characters(&mut self, array: Ref) -> Result<Ref, Stop> {
        self.handles.scratch = array;
        let string = self.new_instance(Known::String.id());
        let array = core::mem::take(&mut self.handles.scratch);
        string.inspect(|&string| self.context.heap.store_reference(string, KnownField::STRING_VALUE.offset(), array))
    }

    /// A string of the `length` characters that `fill` writes.
    #[inline]
    pub(crate) fn new_string(&mut self, length: usize, fill: impl FnOnce(&Program, &mut [u16])) -> Result<Ref, Stop> {
        let array = self.new_characters(length)?;
        fill(
            &self.context.code.program,
            bytemuck::cast_slice_mut(self.context.heap.bytes_mut(array, ELEMENTS_OFFSET, 2 * length as u32)),
        );
        self.wrap_characters(array)
    }

    /// The one string with the characters of `string`.
    pub(crate) fn intern(&mut self, string: Ref) -> Result<Ref, Stop> {
        if self.hooks.intern_constant.is_some() {
            return self.intern_in_table(string);
        }
        let string = self.hold(string)?;
        for index in 0..self.context.constants.len() {
            if !self.context.constants[index].is_null() {
                self.intern_in_table(self.context.constants[index])?;
            }
        }
        self.hooks.intern_constant = Some(Self::intern_in_table);
        self.intern_in_table(self.handles.get(string))
    }

    pub(super) fn intern_in_table(&mut self, string: Ref) -> Result<Ref, Stop> {
        self.classes.interned.intern(&mut self.context, string).or_else(|_| {
            // The table may be full of strings that are dead.
            self.handles.scratch = string;
            self.collect(Cause::LastResort);
            let string = core::mem::take(&mut self.handles.scratch);
            self.classes.interned.intern(&mut self.context, string).map_err(|_| self.throw_no_memory())
        })
    }

    /// The object of a string constant.
    pub(super) fn string_constant(&mut self, id: ConstantId) -> Result<Ref, Stop> {
        let index = id.0 as usize;
        memory::extend_to(&mut self.context.constants, index + 1).map_err(|_| self.throw_no_memory())?;
        if self.context.constants[index].is_null() {
            let string = self.string_of_text(&|program| program.constant(id), b'/')?;
            self.context.constants[index] =
                self.hooks.intern_constant.map_or(Ok(string), |intern| intern(self, string))?;
        }
        Ok(self.context.constants[index])
    }

    /// A string of the modified UTF-8 that `text` finds in the program. Slashes become `slash`.
    pub(crate) fn string_of_text(&mut self, text: &dyn Fn(&Program) -> &[u8], slash: u8) -> Result<Ref, Stop> {
        self.new_string(mutf8::to_utf16(text(self.program())).count(), |program, units| {
            for (place, unit) in units.iter_mut().zip(mutf8::to_utf16(text(program))) {
                *place = if unit == u16::from(b'/') { slash.into() } else { unit };
            }
        })
    }

    /// A string of what `write` writes of the machine, whose heap it may read.
    pub(crate) fn format_with(
        &mut self,
        write: &dyn Fn(&Self, &mut dyn core::fmt::Write) -> core::fmt::Result,
    ) -> Result<Ref, Stop> {
        let mut counter = Units { places: &mut [], count: 0 };
        let _never_fails = write(self, &mut counter);
        let mut units = self.reserve(counter.count)?;
        units.resize(counter.count, 0);
        let _never_fails = write(self, &mut Units { places: &mut units, count: 0 });
        self.context.charge(units.len() / 4);
        self.new_string(units.len(), |_, places| places.copy_from_slice(&units))
    }

    /// A string of what `write` writes. It is called twice, so that nothing but the Java heap is allocated.
    pub(crate) fn format_string(&mut self, write: &Writer<'_>) -> Result<Ref, Stop> {
        let mut counter = Units { places: &mut [], count: 0 };
        let _never_fails = write(self.program(), &mut counter);
        self.new_string(counter.count, |program, places| _ = write(program, &mut Units { places, count: 0 }))
    }
}

/// Writes text that may name parts of the program.
pub(crate) type Writer<'a> = dyn Fn(&Program, &mut dyn core::fmt::Write) -> core::fmt::Result + 'a;

/// Counts UTF-16 units, and keeps those that it has places for.
struct Units<'a> {
    places: &'a mut [u16],
    count: usize,
}

impl core::fmt::Write for Units<'_> {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        for unit in text.encode_utf16() {
            if let Some(place) = self.places.get_mut(self.count) {
                *place = unit;
            }
            self.count += 1;
        }
        Ok(())
    }
}
