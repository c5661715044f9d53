//! Strings: reading and making them, the intern table, and the objects of constants.

use alloc::vec::Vec;

use hashbrown::HashTable;
use kvm_classfile::mutf8;
use kvm_heap::{ELEMENTS_OFFSET, Heap, Ref, Visitor};
use kvm_image::{ConstantId, Known, KnownField};

use crate::objects::BYTES_PER_FUEL;
use crate::{Machine, Stop};

#[derive(Default)]
pub(crate) struct Strings {
    /// The object of each constant that has been used, or null.
    pub constants: Vec<Ref>,
    /// Weak, with the hash of each string's characters.
    interned: HashTable<(u32, Ref)>,
    /// The characters of a string that is being made, or a string that is being interned.
    building: Ref,
}

impl Strings {
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        self.constants.iter_mut().chain([&mut self.building]).filter(|string| !string.is_null()).for_each(visit);
    }

    pub fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.interned.retain(|(_, string)| {
            visit(string);
            !string.is_null()
        });
    }
}

/// The table takes bits from both ends, of 32 or of 64.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The characters of a string. One that is half built has none.
#[inline]
pub(crate) fn characters(heap: &Heap, string: Ref) -> &[u16] {
    match heap.read_reference(string, KnownField::STRING_VALUE.offset()) {
        Ref::NULL => &[],
        array => bytemuck::cast_slice(heap.bytes(array, ELEMENTS_OFFSET, 2 * heap.array_length(array))),
    }
}

/// Writes a string. A lone surrogate becomes U+FFFD.
pub(crate) fn write_string(heap: &Heap, string: Ref, f: &mut dyn core::fmt::Write) -> core::fmt::Result {
    char::decode_utf16(characters(heap, string).iter().copied())
        .try_for_each(|character| f.write_char(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
}

impl Machine {
    #[inline]
    pub(crate) fn new_characters(&mut self, length: usize) -> Result<Ref, Stop> {
        self.new_array(Known::CharArray.id(), 1, length)
    }

    /// A string that takes over `array`, a `char[]`.
    #[inline]
    pub(crate) fn wrap_characters(&mut self, array: Ref) -> Result<Ref, Stop> {
        self.strings.building = array;
        let string = self.new_instance(Known::String.id());
        let array = core::mem::take(&mut self.strings.building);
        string.inspect(|&string| self.heap.store_reference(string, KnownField::STRING_VALUE.offset(), array))
    }

    /// A string of the `length` characters that `fill` writes.
    #[inline]
    pub(crate) fn new_string(
        &mut self,
        length: usize,
        fill: impl FnOnce(&kvm_image::Program, &mut [u16]),
    ) -> Result<Ref, Stop> {
        let array = self.new_characters(length)?;
        fill(&self.program, bytemuck::cast_slice_mut(self.heap.bytes_mut(array, ELEMENTS_OFFSET, 2 * length as u32)));
        self.wrap_characters(array)
    }

    /// The one string with the characters of `string`.
    pub(crate) fn intern(&mut self, mut string: Ref) -> Result<Ref, Stop> {
        let (heap, table) = (&self.heap, &mut self.strings.interned);
        let text = characters(heap, string);
        let mix = |hash: u32, &unit: &u16| (hash ^ u32::from(unit)).wrapping_mul(0x9e37_79b1).rotate_left(13);
        let (hash, mut comparisons) = (text.iter().fold(0, mix).wrapping_mul(0x85eb_ca6b).rotate_left(15), 1);
        let found = table.find(spread(hash), |&(other_hash, other)| {
            comparisons += 1;
            other_hash == hash && characters(heap, other) == text
        });
        let (found, work) = (found.map(|&(_, found)| found), 1 + size_of_val(text) / BYTES_PER_FUEL);
        self.charge(work.saturating_mul(comparisons));
        if let Some(found) = found {
            self.heap.keep_alive(found);
            return Ok(found);
        }
        let rehash = |&(hash, _): &(u32, Ref)| spread(hash);
        if self.strings.interned.try_reserve(1, rehash).is_err() {
            // The table may be full of strings that are dead.
            self.strings.building = string;
            self.collect(kvm_heap::Cause::LastResort);
            string = core::mem::take(&mut self.strings.building);
            self.strings.interned.try_reserve(1, rehash).map_err(|_| self.throw_no_memory())?;
        }
        self.strings.interned.insert_unique(spread(hash), (hash, string), rehash);
        Ok(string)
    }

    /// The object of a string constant.
    pub(crate) fn string_constant(&mut self, id: ConstantId) -> Result<Ref, Stop> {
        let (index, constants) = (id.0 as usize, &mut self.strings.constants);
        if let Some(more) = (index + 1).checked_sub(constants.len()) {
            if constants.try_reserve(more).is_err() {
                return Err(self.throw_no_memory());
            }
            constants.resize(index + 1, Ref::NULL);
        }
        if constants[index].is_null() {
            let length = mutf8::to_utf16(self.program.constant(id)).count();
            let string = self.new_string(length, |program, units| {
                units.iter_mut().zip(mutf8::to_utf16(program.constant(id))).for_each(|(place, unit)| *place = unit);
            })?;
            self.strings.constants[index] = self.intern(string)?;
        }
        Ok(self.strings.constants[index])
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
        self.charge(units.len() / 4);
        self.new_string(units.len(), |_, places| places.copy_from_slice(&units))
    }

    /// A string of what `write` writes. It is called twice, so that nothing but the Java heap is allocated.
    pub(crate) fn format_string(&mut self, write: &Writer<'_>) -> Result<Ref, Stop> {
        let mut counter = Units { places: &mut [], count: 0 };
        let _never_fails = write(&self.program, &mut counter);
        self.new_string(counter.count, |program, places| _ = write(program, &mut Units { places, count: 0 }))
    }
}

/// Writes text that may name parts of the program.
pub(crate) type Writer<'a> = dyn Fn(&kvm_image::Program, &mut dyn core::fmt::Write) -> core::fmt::Result + 'a;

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
