//! The record of a class, an interface, an array class or a primitive type.

use bitflags::bitflags;

use crate::member::{FIELD_WORDS, METHOD_WORDS};
use crate::{Access, Address, Field, HAS_REFLECTION, Known, Method, MethodId, NamespaceId, Program, Text};

/// The dense index of a class. Object headers hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassId(pub u32);

impl ClassId {
    /// How many classes an object header can tell apart.
    pub const LIMIT: u32 = 1 << 20;
}

/// Where things are in a class record, in words, for the code that reads it without a [`Class`].
///
/// Before word 0 lies the display, for subtype checks in constant time: word `-1 - d` is the id of the ancestor at
/// depth `d`, from `Object` down to the class itself. Before that, a class of over 32 words has the rest of
/// `REFERENCES`, backwards.
pub mod class_word {
    /// The [`ClassFlags`](super::ClassFlags) in the low half, and the access flags in the high half.
    pub const FLAGS: usize = 0;
    /// The words of an instance with its header, or the [`Element`](super::Element) of an array class, in the low half.
    /// The number of vtable slots is in the high half.
    pub(crate) const SIZE: usize = 1;
    /// Bit `i` tells whether word `i` of an instance is a reference.
    pub const REFERENCES: usize = 2;
    /// The number of superclasses.
    pub const DEPTH: usize = 3;
    /// For an array class, the id of its component.
    pub const COMPONENT: usize = 4;
    /// For any other class.
    pub(crate) const SOURCE_FILE: usize = COMPONENT;
    pub(crate) const NAME: usize = 5;
    /// A count, then pairs of an interface's id with a flag, and the address of its table of vtable slots.
    pub(crate) const INTERFACES: usize = 6;
    /// A count, then field records in the order of name and descriptor.
    pub(crate) const FIELDS: usize = 7;
    /// A count, then method records in the same order.
    pub(crate) const METHODS: usize = 8;
    /// The words of static fields in the low half, and how many of the first are references in the high half.
    pub(crate) const STATICS: usize = 9;
    /// What `getModifiers` gives in the low half, and the length of the simple name in the high half.
    pub(crate) const REFLECTION: usize = 10;
    /// The entry of each virtual method.
    pub const VTABLE: usize = 11;
}

pub(crate) const DIRECT_INTERFACE: u32 = 1 << 31;

bitflags! {
    /// What the linker found out about a class.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ClassFlags: u16 {
        /// An array class.
        const ARRAY = 1;
        /// A primitive type, or `void`.
        const PRIMITIVE = 1 << 1;
        /// A `Reference` whose referent the collector clears.
        const WEAK = 1 << 2;
        /// A `SoftReference`; it is `WEAK` too.
        const SOFT = 1 << 3;
        /// Part of the class library, and so in other run-time packages than an application's classes.
        const LIBRARY = 1 << 4;
        /// It cannot be found by name, and stack traces leave out its frames.
        const HIDDEN = 1 << 5;
        /// Initialising it runs Java code: its own `<clinit>` or a supertype's.
        const RUNS_INITIALIZER = 1 << 6;
        /// An interface with instance methods that are not abstract, so it is initialised with its implementers.
        const HAS_DEFAULTS = 1 << 7;
        /// It has a `PermittedSubclasses` attribute.
        const SEALED = 1 << 8;
        /// It is in a namespace other than the base.
        const UNLOADABLE = 1 << 9;
        /// A hidden class that the VM or the library wrote. It is verified, and may use any class and member.
        const STUB = 1 << 10;
        /// A running program gave its bytes, so no native is bound to it.
        const GIVEN = 1 << 11;
    }
}

/// The type of an array's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "Java's types")]
pub enum Element {
    // The low two bits are the logarithm of the size.
    Boolean = 0,
    Byte = 4,
    Char = 1,
    Short = 5,
    Int = 2,
    Float = 6,
    Reference = 10,
    Long = 3,
    Double = 7,
}

impl Element {
    /// The logarithm of the size in bytes.
    pub const fn shift(self) -> u32 {
        self as u32 & 3
    }
}

/// An interface that a class implements, or that an interface extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Implemented {
    /// The interface.
    pub interface: ClassId,
    /// Whether the class file names it.
    pub direct: bool,
    /// What [`Program::add_interface_slots`] gave for the class's vtable slot of each method of the interface, or zero
    /// in an interface. Subclasses can share it.
    pub slots: Address,
}

impl Implemented {
    /// The class's vtable slot for the interface's method whose [slot](Method::slot) is `index`.
    #[inline]
    pub fn slot(self, program: &Program, index: u32) -> u32 {
        let bytes = program.bytes_at(self.slots + 2 * index);
        u32::from(u16::from_le_bytes([bytes[0], bytes[1]]))
    }
}

/// A view of a class record.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    program: &'a Program,
    address: Address,
    words: &'a [u32; class_word::VTABLE],
}

impl<'a> Class<'a> {
    #[inline]
    pub(crate) fn at(program: &'a Program, address: Address) -> Self {
        Self { program, address, words: program.words_at(address).first_chunk().expect("a class record") }
    }

    #[inline]
    fn word(self, index: usize) -> u32 {
        u32::from_le(self.words[index])
    }

    /// The addresses of the records of `size` words in the list that word `index` points to.
    fn list(self, index: usize, size: u32) -> impl ExactSizeIterator<Item = Address> + Clone + use<'a> {
        let list = self.word(index);
        let count = if list == 0 { 0 } else { self.program.word(list) };
        (0..count).map(move |item| list + 4 + 4 * size * item)
    }

    /// Where the record is.
    pub fn address(self) -> Address {
        self.address
    }

    /// Its id.
    pub fn id(self) -> ClassId {
        self.ancestor(self.depth())
    }

    /// Its name as class files spell it: `java/lang/String`, `[I`; or `int` for a primitive type.
    pub fn name(self) -> &'a [u8] {
        self.program.text(Text(self.word(class_word::NAME)))
    }

    /// Whether a look-up by name can find it.
    pub fn has_name(self) -> bool {
        !self.flags().intersects(ClassFlags::HIDDEN | ClassFlags::PRIMITIVE)
    }

    /// The namespace that it was defined in.
    #[inline]
    pub fn namespace(self) -> NamespaceId {
        let is_unloadable = HAS_REFLECTION && self.flags().contains(ClassFlags::UNLOADABLE);
        if is_unloadable { self.program.namespace_of(self.id()) } else { NamespaceId::BASE }
    }

    /// Whether it is a [stub](ClassFlags::STUB).
    #[inline]
    pub fn is_stub(self) -> bool {
        HAS_REFLECTION && self.flags().contains(ClassFlags::STUB)
    }

    /// Its name in source code, which is empty for an anonymous class. Not for array classes.
    pub fn simple_name(self) -> &'a [u8] {
        let name = self.name();
        &name[name.len().saturating_sub(self.word(class_word::REFLECTION) as usize >> 16)..]
    }

    /// Its modifiers in source code.
    pub fn modifiers(self) -> u16 {
        self.word(class_word::REFLECTION) as u16
    }

    /// The file that it was compiled from.
    pub fn source_file(self) -> Option<&'a [u8]> {
        let text = self.word(class_word::SOURCE_FILE);
        (text != 0 && !self.flags().contains(ClassFlags::ARRAY)).then(|| self.program.text(Text(text)))
    }

    /// What the linker found out about it.
    #[inline]
    pub fn flags(self) -> ClassFlags {
        ClassFlags::from_bits_retain(self.word(class_word::FLAGS) as u16)
    }

    /// Its access flags.
    #[inline]
    pub fn access(self) -> Access {
        Access::from_bits_retain((self.word(class_word::FLAGS) >> 16) as u16)
    }

    /// Whether it is an interface.
    pub fn is_interface(self) -> bool {
        self.access().contains(Access::INTERFACE)
    }

    /// The number of its superclasses. An interface or an array class has one, `Object`.
    #[inline]
    pub fn depth(self) -> u32 {
        self.word(class_word::DEPTH)
    }

    /// Its ancestor at `depth`, which is at most its own.
    #[inline]
    pub fn ancestor(self, depth: u32) -> ClassId {
        ClassId(self.program.word(self.address - 4 - 4 * depth))
    }

    /// Its superclass.
    pub fn superclass(self) -> Option<Self> {
        self.depth().checked_sub(1).map(|depth| self.program.class(self.ancestor(depth)))
    }

    /// The class itself, then its superclasses.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(self), |class| class.superclass())
    }

    /// The type of its elements, if it is an array class.
    #[inline]
    pub fn element(self) -> Option<Element> {
        use Element::*;
        let mut all = [Reference, Char, Byte, Int, Boolean, Short, Float, Long, Double].into_iter();
        let is_array = self.flags().contains(ClassFlags::ARRAY);
        is_array.then(|| all.find(|&element| element as u16 == self.word(class_word::SIZE) as u16))?
    }

    /// The class of its elements, which may be a primitive type, if it is an array class.
    pub fn component(self) -> Option<Self> {
        self.flags().contains(ClassFlags::ARRAY).then(|| self.program.class(ClassId(self.word(class_word::COMPONENT))))
    }

    /// The words of an instance, header included. Not for array classes.
    #[inline]
    pub fn instance_words(self) -> u32 {
        self.word(class_word::SIZE) & 0xffff
    }

    /// Bit `i` tells whether word `32 * chunk + i` of an instance is a reference.
    pub fn references(self, chunk: u32) -> u32 {
        match chunk {
            0 => self.word(class_word::REFERENCES),
            _ => self.program.word(self.address - 4 * (self.depth() + 1 + chunk)),
        }
    }

    /// The words that its static fields take.
    pub fn static_words(self) -> usize {
        usize::from(self.word(class_word::STATICS) as u16)
    }

    /// How many of the static words are references. They come first.
    pub fn static_references(self) -> usize {
        self.word(class_word::STATICS) as usize >> 16
    }

    /// All its superinterfaces, each after its own and in the order of the class file, as initialisation wants them.
    pub fn interfaces(self) -> impl ExactSizeIterator<Item = Implemented> + Clone + use<'a> {
        self.list(class_word::INTERFACES, 2).map(move |entry| {
            let (id, slots) = (self.program.word(entry), self.program.word(entry + 4));
            Implemented { interface: ClassId(id & !DIRECT_INTERFACE), direct: id & DIRECT_INTERFACE != 0, slots }
        })
    }

    /// The fields that it declares.
    pub fn fields(self) -> impl ExactSizeIterator<Item = Field<'a>> + Clone + use<'a> {
        self.list(class_word::FIELDS, FIELD_WORDS).map(move |address| Field::at(self.program, address))
    }

    /// One of its [fields](Self::fields), in constant time.
    pub fn field_at(self, index: usize) -> Option<Field<'a>> {
        let first = self.word(class_word::FIELDS) + 4;
        (index < self.fields().len()).then(|| Field::at(self.program, first + 4 * FIELD_WORDS * index as u32))
    }

    /// The methods that it declares.
    pub fn methods(self) -> impl ExactSizeIterator<Item = Method<'a>> + Clone + use<'a> {
        self.list(class_word::METHODS, METHOD_WORDS).map(move |address| self.program.method(MethodId(address)))
    }

    /// One of its [methods](Self::methods), in constant time.
    #[inline]
    pub fn method_at(self, index: usize) -> Option<Method<'a>> {
        let first = MethodId(self.word(class_word::METHODS) + 4);
        (index < self.methods().len()).then(|| self.program.method(first.nth(index)))
    }

    /// The index among its fields of the one with this name and descriptor.
    pub fn field_index(self, name: &[u8], descriptor: &[u8]) -> Option<usize> {
        let record = self.member(class_word::FIELDS, FIELD_WORDS, name, descriptor)?;
        Some(((record - self.word(class_word::FIELDS) - 4) / (4 * FIELD_WORDS)) as usize)
    }

    /// The same for a method.
    pub fn method_index(self, name: &[u8], descriptor: &[u8]) -> Option<usize> {
        Some(self.method(name, descriptor)?.id().places_after(self.method_at(0)?.id()))
    }

    /// The field that it declares with this name and descriptor.
    pub fn field(self, name: &[u8], descriptor: &[u8]) -> Option<Field<'a>> {
        self.member(class_word::FIELDS, FIELD_WORDS, name, descriptor).map(|address| Field::at(self.program, address))
    }

    /// The method that it declares with this name and descriptor.
    pub fn method(self, name: &[u8], descriptor: &[u8]) -> Option<Method<'a>> {
        let address = self.member(class_word::METHODS, METHOD_WORDS, name, descriptor)?;
        Some(self.program.method(MethodId(address)))
    }

    /// Searches a sorted list of records that begin with a name and a descriptor.
    fn member(self, list: usize, size: u32, name: &[u8], descriptor: &[u8]) -> Option<Address> {
        let text = |address| self.program.text(Text(self.program.word(address)));
        let (mut low, mut high) = (0, self.list(list, size).len() as u32);
        while low < high {
            let middle = low.midpoint(high);
            let record = self.word(list) + 4 + 4 * size * middle;
            match text(record).cmp(name).then_with(|| text(record + 4).cmp(descriptor)) {
                core::cmp::Ordering::Less => low = middle + 1,
                core::cmp::Ordering::Greater => high = middle,
                core::cmp::Ordering::Equal => return Some(record),
            }
        }
        None
    }

    /// The number of its vtable slots.
    pub fn vtable_len(self) -> u32 {
        self.word(class_word::SIZE) >> 16
    }

    /// The entry in a vtable slot. [`Program::method_at`] tells whose it is.
    pub fn vtable_entry(self, slot: u32) -> Address {
        self.program.word(self.vtable_place(slot))
    }

    /// Where a vtable slot is.
    pub fn vtable_place(self, slot: u32) -> Address {
        self.address + 4 * (class_word::VTABLE as u32 + slot)
    }

    /// The vtable slot that a call of `method` on an instance of this class goes through, or `None` if `method` belongs
    /// to an interface that this class does not implement. The method must have a [slot](Method::slot).
    pub fn slot_for(self, method: Method<'_>) -> Option<u32> {
        let (slot, owner) = (method.slot()?, method.class());
        if !owner.is_interface() {
            return Some(slot);
        }
        let owner = method.class_id();
        let implemented = self.interfaces().find(|implemented| implemented.interface == owner)?;
        Some(implemented.slot(self.program, slot))
    }

    /// Whether a value of this class can be cast to `target`.
    pub fn is_subtype_of(self, target: Class<'_>) -> bool {
        let (mut class, mut target) = (self, target);
        while let (Some(component), Some(wanted)) = (class.component(), target.component()) {
            (class, target) = (component, wanted);
        }
        let wanted = target.id();
        if class.id() == wanted {
            true
        } else if target.is_interface() {
            class.interfaces().any(|implemented| implemented.interface == wanted)
        } else {
            target.depth() < class.depth() && class.ancestor(target.depth()) == wanted
        }
    }

    /// Whether a value of this class can be cast to `target`.
    pub fn is_a(self, target: Known) -> bool {
        self.is_subtype_of(self.program.class(target))
    }
}
