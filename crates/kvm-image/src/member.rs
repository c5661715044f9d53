//! The records of fields and methods.
//!
//! A method record ends with a stub: a [`code_header`] and one instruction. Calls go there while the method has no
//! code, and always if it is native or abstract, so a call never has to ask what kind of method it reaches.

use bitflags::bitflags;

use crate::isa::{Instruction, Op};
use crate::tables::Tables;
use crate::{Address, Body, Class, ClassId, ConstantId, Known, MethodDefinition, Program, Text};

pub(crate) const FIELD_WORDS: u32 = 4;
pub(crate) const METHOD_WORDS: u32 = 6;
pub(crate) const NO_SLOT: u16 = u16::MAX;
/// The stub is the last two bytes of a method record.
const STUB_OFFSET: u32 = 4 * METHOD_WORDS - 2;

pub(crate) mod method_word {
    pub const NAME: usize = 0;
    pub const DESCRIPTOR: usize = 1;
    /// The entry of its code, which is even. Without code it is odd, and above that bit is the index of a native, or the
    /// error of a method that cannot run.
    pub const BODY: usize = 2;
    /// The vtable slot in the low half, and the access flags in the high half.
    pub const SLOT: usize = 3;
    pub const CLASS: usize = 4;
    /// The slots of the stub's frame in the low half, and its instruction in the high half. That frame is the parameters
    /// and [`LEAST_SLOTS`](super::code_header::LEAST_SLOTS) more.
    pub const STUB: usize = 5;
}

/// What lies before every entry, as distances in bytes.
///
/// A frame is the parameters, the other locals and the operand stack. The link to the caller lies just below it.
///
/// Code has its length before all this, in 16 bits that count pairs of bytes. If those are zero, 32 bits before them have it.
pub mod code_header {
    /// The id of the method's class, in 32 bits. Only a static method is sure to have it.
    pub const CLASS: usize = 6;
    /// The slots of the whole frame, in 16 bits.
    pub const FRAME_SLOTS: usize = 2;
    /// The slots of the link.
    pub const LINK_SLOTS: u16 = 2;
    /// The slots that a call fills and a result may take, which every frame has.
    pub const LEAST_SLOTS: u16 = 2;
}

bitflags! {
    /// The access flags that matter after linking, with their values in class files.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Access: u16 {
        /// `ACC_PUBLIC`.
        const PUBLIC = 0x0001;
        /// `ACC_PRIVATE`.
        const PRIVATE = 0x0002;
        /// `ACC_PROTECTED`.
        const PROTECTED = 0x0004;
        /// `ACC_STATIC`.
        const STATIC = 0x0008;
        /// `ACC_FINAL`.
        const FINAL = 0x0010;
        /// `ACC_SYNCHRONIZED`.
        const SYNCHRONIZED = 0x0020;
        /// `ACC_VARARGS`.
        const VARARGS = 0x0080;
        /// `ACC_NATIVE`.
        const NATIVE = 0x0100;
        /// `ACC_INTERFACE`.
        const INTERFACE = 0x0200;
        /// `ACC_ABSTRACT`.
        const ABSTRACT = 0x0400;
        /// `ACC_SYNTHETIC`.
        const SYNTHETIC = 0x1000;
        /// `ACC_ENUM`.
        const ENUM = 0x4000;
    }
}

/// How a value lies in slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// No value.
    Void,
    /// An `int`, something smaller, or a `float`.
    Word,
    /// A reference.
    Reference,
    /// A `long`.
    Long,
    /// A `double`.
    Double,
}

impl ValueKind {
    /// The kind of the type that `descriptor` begins with.
    pub fn of(descriptor: &[u8]) -> Self {
        match descriptor.first() {
            Some(b'L' | b'[') => Self::Reference,
            Some(b'J') => Self::Long,
            Some(b'D') => Self::Double,
            Some(b'V') | None => Self::Void,
            Some(_) => Self::Word,
        }
    }

    /// How many slots it takes.
    pub fn slots(self) -> u16 {
        match self {
            Self::Void => 0,
            Self::Word | Self::Reference => 1,
            Self::Long | Self::Double => 2,
        }
    }
}

/// A view of a field record: name, descriptor, access flags with position, and initial value.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    program: &'a Program,
    address: Address,
}

impl<'a> Field<'a> {
    pub(crate) fn at(program: &'a Program, address: Address) -> Self {
        Self { program, address }
    }

    fn word(self, index: u32) -> u32 {
        self.program.word(self.address + 4 * index)
    }

    /// Its name.
    pub fn name(self) -> &'a [u8] {
        self.program.text(Text(self.word(0)))
    }

    /// Its descriptor.
    pub fn descriptor(self) -> &'a [u8] {
        self.program.text(Text(self.word(1)))
    }

    /// Its access flags.
    pub fn access(self) -> Access {
        Access::from_bits_retain((self.word(2) >> 16) as u16)
    }

    /// Its first word in an instance, or among the statics of its class. Small types take a whole word.
    pub fn position(self) -> u16 {
        self.word(2) as u16
    }

    /// The bits of its `ConstantValue`, which for a string are a [`ConstantId`].
    pub fn initial_value(self) -> Option<u64> {
        let value = self.word(3);
        (value != 0).then(|| u64::from(self.program.word(value)) | u64::from(self.program.word(value + 4)) << 32)
    }

    /// Its `ConstantValue`, if that is a string.
    pub fn initial_string(self) -> Option<ConstantId> {
        let value = self.initial_value().filter(|_| ValueKind::of(self.descriptor()) == ValueKind::Reference)?;
        Some(ConstantId(value as u32))
    }
}

/// The address of a method record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MethodId(pub Address);

impl MethodId {
    /// The size of a record, and so the least distance between two ids.
    pub const RECORD_BYTES: u32 = 4 * METHOD_WORDS;

    /// The method whose stub is at `address`.
    pub fn of_stub(address: Address) -> Self {
        Self(address - STUB_OFFSET)
    }

    /// The address of its stub.
    pub fn stub(self) -> Address {
        self.0 + STUB_OFFSET
    }

    /// The method `index` places after this one in its class's list.
    pub fn nth(self, index: usize) -> Self {
        Self(self.0 + 4 * METHOD_WORDS * index as u32)
    }

    /// The inverse of [`nth`](Self::nth).
    pub fn places_after(self, first: Self) -> usize {
        (self.0.wrapping_sub(first.0) / (4 * METHOD_WORDS)) as usize
    }
}

/// A view of a method record.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    program: &'a Program,
    id: MethodId,
    words: &'a [u32; METHOD_WORDS as usize],
}

impl<'a> Method<'a> {
    #[inline]
    pub(crate) fn at(program: &'a Program, id: MethodId) -> Self {
        Self { program, id, words: program.words_at(id.0).first_chunk().expect("a method record") }
    }

    #[inline]
    fn word(self, index: usize) -> u32 {
        u32::from_le(self.words[index])
    }

    /// Its id.
    pub fn id(self) -> MethodId {
        self.id
    }

    /// Its name.
    #[inline]
    pub fn name(self) -> &'a [u8] {
        self.program.text(Text(self.word(method_word::NAME)))
    }

    /// Its descriptor.
    pub fn descriptor(self) -> &'a [u8] {
        self.program.text(Text(self.word(method_word::DESCRIPTOR)))
    }

    /// The descriptor of each parameter, without the receiver.
    pub fn parameters(self) -> impl Iterator<Item = &'a [u8]> + Clone + use<'a> {
        let mut rest = &self.descriptor()[1..];
        core::iter::from_fn(move || {
            let start = rest.iter().position(|&byte| byte != b'[')?;
            let end = match rest[start] {
                b')' => return None,
                b'L' => rest.iter().position(|&byte| byte == b';')?,
                _ => start,
            };
            rest.split_off(..=end)
        })
    }

    /// The slots of its parameters that hold references, receiver included.
    pub fn reference_parameters(self) -> impl Iterator<Item = u16> + use<'a> {
        let receiver = (!self.is_static()).then_some(ValueKind::Reference);
        let mut next = 0;
        receiver.into_iter().chain(self.parameters().map(ValueKind::of)).filter_map(move |kind| {
            next += kind.slots();
            (kind == ValueKind::Reference).then(|| next - 1)
        })
    }

    /// The descriptor of its result.
    pub fn result(self) -> &'a [u8] {
        &self.descriptor()[2 + self.parameters().map(<[u8]>::len).sum::<usize>()..]
    }

    /// The id of the class that declares it.
    #[inline]
    pub fn class_id(self) -> ClassId {
        ClassId(self.word(method_word::CLASS))
    }

    /// The class that declares it.
    #[inline]
    pub fn class(self) -> Class<'a> {
        self.program.class(self.class_id())
    }

    /// Its access flags.
    #[inline]
    pub fn access(self) -> Access {
        Access::from_bits_retain((self.word(method_word::SLOT) >> 16) as u16)
    }

    /// Whether it is the library's and no part of its API. Java SE may have no such method, so it must not hide another
    /// from an application's class.
    pub fn is_internal(self) -> bool {
        !self.access().intersects(Access::PUBLIC | Access::PROTECTED)
            && self.class().flags().contains(crate::ClassFlags::LIBRARY)
    }

    /// Whether it has no receiver.
    #[inline]
    pub fn is_static(self) -> bool {
        self.access().contains(Access::STATIC)
    }

    /// Its vtable slot, or in an interface its place in the tables of [`Implemented`](crate::Implemented).
    /// A method without one is called directly.
    pub fn slot(self) -> Option<u32> {
        Some(self.word(method_word::SLOT) as u16).filter(|&slot| slot != NO_SLOT).map(u32::from)
    }

    /// Where a call goes: its code, or else its stub.
    #[inline]
    pub fn entry(self) -> Address {
        if self.has_code() { self.word(method_word::BODY) } else { self.id.stub() }
    }

    /// Whether it has register code.
    #[inline]
    pub fn has_code(self) -> bool {
        self.word(method_word::BODY).is_multiple_of(2)
    }

    /// Whether it has bytecode that is still to be translated.
    pub fn awaits_translation(self) -> bool {
        !self.has_code() && self.program.op_at(self.id.stub()) == Op::Untranslated
    }

    /// The slots of its parameters, receiver included.
    #[inline]
    pub fn parameter_slots(self) -> u16 {
        self.word(method_word::STUB) as u16 - code_header::LEAST_SLOTS
    }

    /// The slots of a frame at its entry.
    pub fn frame_slots(self) -> u16 {
        self.header(code_header::FRAME_SLOTS) as u16
    }

    /// The 16 bits at `distance` before its entry.
    fn header(self, distance: usize) -> u32 {
        let place = self.entry() - distance as u32;
        self.program.word(place) >> (8 * (place % 4)) & 0xffff
    }

    fn code_len(self) -> u32 {
        let distance = 2 + if self.is_static() { code_header::CLASS } else { code_header::FRAME_SLOTS };
        match self.header(distance) {
            0 => self.header(distance + 4) | self.header(distance + 2) << 16,
            pairs => 2 * pairs,
        }
    }

    /// A public method without a slot that has this one's name and descriptor.
    pub fn like(self, body: Body) -> MethodDefinition {
        let [name, descriptor] = [method_word::NAME, method_word::DESCRIPTOR].map(|index| Text(self.word(index)));
        let parameter_slots = self.parameter_slots();
        MethodDefinition { name, descriptor, access: Access::PUBLIC, parameter_slots, slot: None, body }
    }

    /// For a native method, its dense index among them.
    #[inline]
    pub fn native_index(self) -> usize {
        self.word(method_word::BODY) as usize / 2
    }

    /// For a method of [`Body::Error`](crate::Body::Error), the error.
    pub fn error(self) -> Known {
        Known::ALL[self.word(method_word::BODY) as usize / 2]
    }

    /// The handlers, reference maps and positions of its code, if it has any.
    #[inline]
    pub fn tables(self) -> Option<Tables<'a>> {
        self.has_code().then(|| Tables::new(self.program.bytes_at(self.entry() + self.code_len())))
    }

    /// Its register code, which is empty if it has none.
    pub fn code(self) -> &'a [u8] {
        let length = if self.has_code() { self.code_len() } else { 0 };
        &self.program.bytes_at(self.entry())[..length as usize]
    }

    /// Its instructions and their addresses.
    pub fn instructions(self) -> impl Iterator<Item = (Address, Instruction)> + use<'a> {
        let (code, mut offset) = (self.code(), 0);
        core::iter::from_fn(move || {
            let instruction = (offset < code.len()).then(|| Instruction::decode(&code[offset..]))?;
            let address = self.entry() + offset as u32;
            offset += instruction.len();
            Some((address, instruction))
        })
    }
}
