//! Adding records to the growable segment.

use alloc::vec::Vec;

use crate::class::DIRECT_INTERFACE;
use crate::image::Table;
use crate::isa::{Instruction, Op};
use crate::member::{METHOD_WORDS, NO_SLOT, method_word};
use crate::memory::{self, reserve};
use crate::{Access, Address, ClassFlags, ClassId, ConstantId, Element, Full, Implemented, Known, MethodId, Program};
use crate::{NamespaceId, Text, code_header, varint};

/// A field to define. See [`Field`](crate::Field) for what the parts mean.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "described by the view")]
pub struct FieldDefinition {
    pub name: Text,
    pub descriptor: Text,
    pub access: Access,
    pub position: u16,
    pub initial_value: Option<u64>,
}

/// What a call of a method runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Body {
    /// Bytecode, once it is translated.
    Bytecode,
    /// A native.
    Native,
    /// Nothing: it throws this error, as for an abstract method or conflicting default methods.
    Error(Known),
}

/// A method to define. See [`Method`](crate::Method) for what the parts mean.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "described by the view")]
pub struct MethodDefinition {
    pub name: Text,
    pub descriptor: Text,
    pub access: Access,
    pub parameter_slots: u16,
    pub slot: Option<u32>,
    pub body: Body,
}

/// A class to define. See [`Class`](crate::Class) for what the parts mean.
#[derive(Default)]
#[expect(missing_docs, reason = "described by the view")]
pub struct ClassDefinition<'a> {
    pub name: Text,
    pub source_file: Option<Text>,
    pub simple_name_len: u16,
    pub modifiers: u16,
    pub access: Access,
    pub flags: ClassFlags,
    pub superclass: Option<ClassId>,
    pub interfaces: &'a [Implemented],
    /// The component and the element type of an array class.
    pub array: Option<(ClassId, Element)>,
    pub instance_words: u16,
    /// One bit for each word of an instance.
    pub references: &'a [u32],
    pub static_words: u16,
    pub static_references: u16,
    /// In the order of name and descriptor.
    pub fields: &'a [FieldDefinition],
    /// The first of the methods that it declares, from [`Program::add_methods`].
    pub methods: Option<MethodId>,
    /// The entry in each slot.
    pub vtable: &'a [Address],
}

impl Program {
    /// The address after the growable segment.
    pub fn end(&self) -> Address {
        4 * (self.image.words().len() + self.words.len()) as u32
    }

    /// The address that the next record will have, if it has been [kept together](Self::keep_together).
    #[inline]
    fn next(&mut self) -> Address {
        let end = self.end();
        self.window().map_or(end, |window| window.start)
    }

    /// Counts `bytes` that the loader keeps for itself toward the limit.
    pub fn charge(&mut self, bytes: usize) -> Result<(), Full> {
        self.limit = self.limit.checked_sub(bytes).filter(|&left| left >= self.grown_bytes()).ok_or(Full)?;
        self.note_charge(bytes as isize);
        Ok(())
    }

    /// The bytes that are left below the limit.
    pub fn room(&self) -> usize {
        self.limit.saturating_sub(self.grown_bytes())
    }

    /// Takes back a [`charge`](Self::charge).
    pub fn refund(&mut self, bytes: usize) {
        self.limit += bytes;
        self.note_charge(-(bytes as isize));
    }

    /// The bytes that must stay free in the host's allocator, for the loader's work in hand.
    pub fn headroom(&self) -> usize {
        self.headroom
    }

    /// Sets the [`headroom`](Self::headroom). The program fails to grow where that would leave less.
    pub fn set_headroom(&mut self, bytes: usize) {
        self.headroom = bytes;
    }

    /// Fails unless the [`headroom`](Self::headroom) is free.
    pub fn check_headroom(&self) -> Result<(), Full> {
        memory::require(self.headroom)
    }

    fn allocate(&mut self, words: usize) -> Result<(Address, &mut [u32]), Full> {
        self.keep_together(words)?;
        let address = match self.window() {
            Some(window) => {
                window.start += 4 * words as u32;
                window.start - 4 * words as u32
            }
            None => self.extend(words)?,
        };
        Ok((address, &mut self.words[address as usize / 4 - self.image.words().len()..]))
    }

    /// Lengthens the segment, and gives its old end.
    pub(crate) fn extend(&mut self, words: usize) -> Result<Address, Full> {
        let (address, start) = (self.end(), self.words.len());
        let room = self.room().min((i32::MAX as u32 - address) as usize);
        if words > room / 4 {
            return Err(Full);
        }
        reserve(&mut self.words, words, self.headroom)?;
        self.words.resize(start + words, 0);
        Ok(address)
    }

    pub(crate) fn add_words(&mut self, values: &[u32]) -> Result<Address, Full> {
        let (address, words) = self.allocate(values.len())?;
        words.iter_mut().zip(values).for_each(|(word, value)| *word = value.to_le());
        Ok(address)
    }

    /// Adds `parts` at a multiple of `alignment`, which is 1, 2 or 4.
    fn add_bytes(&mut self, parts: &[&[u8]], alignment: u32) -> Result<Address, Full> {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        self.keep_together(length.div_ceil(4))?;
        let next = self.next();
        let follows_bytes = self.packed_end.next_multiple_of(4) == next;
        let start = if follows_bytes { self.packed_end.next_multiple_of(alignment) } else { next };
        self.allocate(length.saturating_sub((next - start) as usize).div_ceil(4))?;
        let offset = start as usize - 4 * self.image.words().len();
        let mut rest: &mut [u8] = &mut bytemuck::cast_slice_mut(&mut self.words)[offset..];
        for part in parts {
            let (place, after) = rest.split_at_mut(part.len());
            place.copy_from_slice(part);
            rest = after;
        }
        self.packed_end = start + length as u32;
        Ok(start)
    }

    /// Adds a count and then the records, of `size` words each, that `words` holds. No records take no room.
    fn add_list(&mut self, words: &[u32], size: usize) -> Result<Address, Full> {
        if words.is_empty() {
            return Ok(0);
        }
        self.keep_together(1 + words.len())?;
        let address = self.add_words(&[(words.len() / size) as u32])?;
        self.add_words(words)?;
        Ok(address)
    }

    fn add_entry(&mut self, table: Table, entry: u32) -> Result<u32, Full> {
        reserve(&mut self.tables[table as usize], 1, self.headroom)?;
        self.tables[table as usize].push(entry);
        Ok(self.table_len(table) as u32 - 1)
    }

    /// Overwrites 32 bits of the growable segment. In the image nothing changes.
    fn patch(&mut self, place: Address, value: u32) {
        if let Some(offset) = (place as usize).checked_sub(4 * self.image.words().len()) {
            bytemuck::cast_slice_mut(&mut self.words)[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
        }
    }

    /// Adds a text.
    pub fn add_text(&mut self, text: &[u8]) -> Result<Text, Full> {
        let (digits, count) = varint::encode(u32::try_from(text.len()).map_err(|_| Full)?);
        self.add_bytes(&[&digits[..count], text], 1).map(Text)
    }

    /// Adds a string constant.
    pub fn add_constant(&mut self, text: Text) -> Result<ConstantId, Full> {
        let next = ConstantId(self.table_len(Table::Constants) as u32);
        let id = self.adopt_constant(next)?;
        if id == next {
            return self.add_entry(Table::Constants, text.0).map(ConstantId);
        }
        self.tables[Table::Constants as usize][id.0 as usize - self.image.table(Table::Constants).len()] = text.0;
        Ok(id)
    }

    /// Adds the vtable slots that a class has for the methods of an interface.
    pub fn add_interface_slots(&mut self, slots: &[u16]) -> Result<Address, Full> {
        self.add_bytes(&[&slots.iter().flat_map(|slot| slot.to_le_bytes()).collect::<Vec<u8>>()], 2)
    }

    /// Adds a list of methods of `class`, and gives the first; [`MethodId::nth`] gives the others. The list that a class
    /// declares is in the order of name and descriptor.
    pub fn add_methods(&mut self, class: ClassId, methods: &[MethodDefinition]) -> Result<MethodId, Full> {
        self.keep_together(1 + METHOD_WORDS as usize * methods.len())?;
        self.add_words(&[methods.len() as u32])?;
        self.add_unlisted_methods(class, methods)
    }

    /// The same for methods that cannot be found by name, and so need no count before them.
    pub fn add_unlisted_methods(&mut self, class: ClassId, methods: &[MethodDefinition]) -> Result<MethodId, Full> {
        self.keep_together(METHOD_WORDS as usize * methods.len())?;
        let first = MethodId(self.next());
        for (index, method) in methods.iter().enumerate() {
            let id = first.nth(index);
            let (stub, detail) = match method.body {
                Body::Bytecode => (Op::Untranslated, 0),
                Body::Native => (Op::Native, self.table_len(Table::Natives) as u32),
                Body::Error(error) => (Op::Unimplemented, error as u32),
            };
            self.add_words(&[
                method.name.0,
                method.descriptor.0,
                2 * detail + 1,
                halves(method.slot.map_or(NO_SLOT, |slot| slot as u16), method.access.bits()),
                class.0,
                halves(method.parameter_slots + code_header::LEAST_SLOTS, stub as u16),
            ])?;
            if method.body == Body::Native {
                self.add_entry(Table::Natives, id.0)?;
            }
        }
        Ok(first)
    }

    /// The id for a class that is about to be defined: the one set aside for it, or one that is free.
    pub fn id_for(&self, known: Option<Known>) -> Result<ClassId, Full> {
        let unloaded = self.namespaces.get().and_then(|namespaces| namespaces.free_classes.last().copied());
        let free = unloaded.unwrap_or(ClassId(self.class_count()));
        Some(known.map_or(free, ClassId::from)).filter(|id| id.0 < ClassId::LIMIT).ok_or(Full)
    }

    /// Defines the class `id`, which came from [`id_for`](Self::id_for) with no other class defined since.
    pub fn add_class(&mut self, id: ClassId, class: &ClassDefinition<'_>) -> Result<(), Full> {
        let interfaces = self.add_interfaces(class.interfaces)?;
        self.add_class_sharing(id, class, interfaces)
    }

    /// Adds a list of interfaces, for classes to [share](Self::add_class_sharing).
    pub fn add_interfaces(&mut self, interfaces: &[Implemented]) -> Result<Address, Full> {
        let mut words = Vec::new();
        for implemented in interfaces {
            let flag = if implemented.direct { DIRECT_INTERFACE } else { 0 };
            words.extend([implemented.interface.0 | flag, implemented.slots]);
        }
        self.add_list(&words, 2)
    }

    /// The same as [`add_class`](Self::add_class), for a class whose list of interfaces is already at `interfaces`.
    pub fn add_class_sharing(
        &mut self,
        id: ClassId,
        class: &ClassDefinition<'_>,
        interfaces: Address,
    ) -> Result<(), Full> {
        let mut words = Vec::new();
        for field in class.fields {
            let value = field.initial_value.map_or(Ok(0), |bits| self.add_bytes(&[&bits.to_le_bytes()], 4))?;
            words.extend([field.name.0, field.descriptor.0, halves(field.position, field.access.bits()), value]);
        }
        let fields = self.add_list(&words, 4)?;

        let (size, component_or_file) = match class.array {
            Some((component, element)) => (element as u16, component.0),
            None => (class.instance_words, class.source_file.map_or(0, |text| text.0)),
        };
        words.clear();
        words.extend(class.references.iter().skip(1).rev());
        let more_references = words.len();
        words.push(id.0);
        if let Some(superclass) = class.superclass.map(|id| self.class(id)) {
            words.extend((0..=superclass.depth()).rev().map(|depth| superclass.ancestor(depth).0));
        }
        let mut flags = class.flags;
        if self.entered() != NamespaceId::BASE {
            flags |= ClassFlags::UNLOADABLE;
        }
        self.keep_together(words.len() + crate::class_word::VTABLE + class.vtable.len())?;
        self.add_words(&words)?;
        let record = self.add_words(&[
            halves(flags.bits(), class.access.bits()),
            halves(size, class.vtable.len() as u16),
            class.references.first().copied().unwrap_or(0),
            (words.len() - more_references) as u32 - 1,
            component_or_file,
            class.name.0,
            interfaces,
            fields,
            class.methods.map_or(0, |first| first.0 - 4),
            halves(class.static_words, class.static_references),
            halves(class.modifiers, class.simple_name_len),
        ])?;
        self.add_words(class.vtable)?;
        self.adopt_class(id)?;

        let in_image = self.image.table(Table::Classes).len();
        match self.tables[Table::Classes as usize].get_mut(id.0 as usize - in_image) {
            Some(set_aside) => *set_aside = record,
            None => drop(self.add_entry(Table::Classes, record)?),
        }
        Ok(())
    }

    /// Gives `method` its register code, and the tables that a [`Builder`](crate::tables::Builder) made for it.
    pub fn add_code(&mut self, method: MethodId, frame_slots: u16, code: &[u8], tables: &[u8]) -> Result<(), Full> {
        let view = self.method(method);
        let class = view.class_id().0.to_le_bytes();
        let class = if view.is_static() { &class[..] } else { &[] };
        let pairs = u16::try_from(code.len() / 2).unwrap_or(0);
        let long_length = if pairs == 0 { &(code.len() as u32).to_le_bytes()[..] } else { &[] };
        self.add_bytes(&[long_length, &pairs.to_le_bytes(), class, &frame_slots.to_le_bytes(), code, tables], 2)?;
        let entry = self.packed_end - (code.len() + tables.len()) as u32;
        self.add_entry(Table::Code, method.0)?;
        self.patch(method.0 + 4 * method_word::BODY as u32, entry);
        if self.namespaces.get().is_some() {
            self.sort_in_last_code(entry);
        }
        Ok(())
    }

    /// Code in a namespace's chunk can lie before earlier code.
    fn sort_in_last_code(&mut self, entry: Address) {
        let code = &self.tables[Table::Code as usize];
        let place = code[..code.len() - 1].partition_point(|&id| self.method(MethodId(id)).entry() < entry);
        self.tables[Table::Code as usize][place..].rotate_right(1);
    }

    /// Overwrites the instruction at `address`, in the growable segment, with one of the same size.
    pub fn replace(&mut self, address: Address, instruction: Instruction) {
        assert_eq!(self.op_at(address).size(), instruction.len());
        let (mut bytes, offset) = (Vec::new(), address as usize - 4 * self.image.words().len());
        instruction.encode(&mut bytes);
        bytemuck::cast_slice_mut(&mut self.words)[offset..offset + bytes.len()].copy_from_slice(&bytes);
    }

    /// Points `place`, a vtable slot or the target of a call, past a stub to the code that its method now has.
    pub fn bind(&mut self, place: Address) {
        let entry = u32::from_le_bytes(*self.bytes_at(place).first_chunk().expect("an entry"));
        if self.op_at(entry) == Op::Untranslated {
            self.patch(place, self.method(MethodId::of_stub(entry)).entry());
        }
    }
}

fn halves(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}
