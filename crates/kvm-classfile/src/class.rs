//! A parsed class: its bytes, the offsets that make look-ups constant in time, and its class-level attributes.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::reader::{Reader, rows, tail, u16_at};
use crate::{ClassFlags, Field, FormatError, Method, MethodHandle};

/// The oldest major version that loads: Java 1.0.
pub const MIN_VERSION: u16 = 45;
/// The newest major version that loads: Java 25.
pub const MAX_VERSION: u16 = 69;

/// A class file that has passed the format checks.
#[derive(Default)]
pub struct ClassFile {
    pub(crate) bytes: Cow<'static, [u8]>,
    /// The offset of each constant's tag; zero for index 0 and for the index after a long or double.
    pub(crate) pool: Box<[u32]>,
    /// The offset of the access flags.
    pub(crate) header: u32,
    pub(crate) fields: Box<[u32]>,
    pub(crate) methods: Box<[u32]>,
    /// The offset of the count of class attributes.
    pub(crate) attributes: u32,
    pub(crate) bootstrap_methods: Box<[u32]>,
}

/// An entry of `BootstrapMethods`.
#[derive(Clone, Copy)]
pub struct BootstrapMethod<'a> {
    /// The method.
    pub handle: MethodHandle<'a>,
    arguments: &'a [u8],
}

impl<'a> BootstrapMethod<'a> {
    /// The pool indices of its static arguments.
    pub fn arguments(&self) -> impl ExactSizeIterator<Item = u16> + Clone + use<'a> {
        rows(self.arguments, 2).map(|row| u16_at(row, 0))
    }
}

/// An entry of `InnerClasses`.
#[derive(Clone, Copy)]
pub struct InnerClass<'a> {
    /// The nested class.
    pub name: &'a [u8],
    /// The class of which it is a member, unless it is local or anonymous.
    pub outer: Option<&'a [u8]>,
    /// Its name in the source, unless it is anonymous.
    pub simple_name: Option<&'a [u8]>,
    /// Its modifiers in the source.
    pub flags: ClassFlags,
}

/// An entry of `Record`.
#[derive(Clone, Copy)]
pub struct RecordComponent<'a> {
    /// The component's name.
    pub name: &'a [u8],
    /// Its field descriptor.
    pub descriptor: &'a [u8],
}

impl ClassFile {
    /// Checks the format of a class file, in time `n log n` of its size.
    pub fn parse(bytes: Cow<'static, [u8]>) -> Result<Self, FormatError> {
        crate::parse::parse(bytes)
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The heap memory that this holds, in bytes. Borrowed file contents do not count.
    pub fn heap_size(&self) -> usize {
        let owned = if let Cow::Owned(bytes) = &self.bytes { bytes.capacity() } else { 0 };
        owned + 4 * (self.pool.len() + self.fields.len() + self.methods.len() + self.bootstrap_methods.len())
    }

    pub(crate) fn at(&self, offset: u32) -> &[u8] {
        tail(&self.bytes, offset as usize)
    }

    /// The major version.
    pub fn major_version(&self) -> u16 {
        u16_at(&self.bytes, 6)
    }

    /// The minor version.
    pub fn minor_version(&self) -> u16 {
        u16_at(&self.bytes, 4)
    }

    /// The modifiers. An interface is always `ABSTRACT`.
    pub fn flags(&self) -> ClassFlags {
        ClassFlags::read(u16_at(self.at(self.header), 0), self.major_version())
            - (ClassFlags::PRIVATE | ClassFlags::PROTECTED | ClassFlags::STATIC)
    }

    /// Whether this is an interface.
    pub fn is_interface(&self) -> bool {
        self.flags().contains(ClassFlags::INTERFACE)
    }

    /// The name, such as `java/lang/String`.
    pub fn name(&self) -> &[u8] {
        self.class_name(u16_at(self.at(self.header), 2)).unwrap_or_default()
    }

    /// The bytes of a class that is the same but for its name. Descriptors that have the old name keep it. `None` if the
    /// constant pool or the name is too long.
    pub fn renamed(&self, name: &[u8]) -> Option<Vec<u8>> {
        let (index, length) = (u16::try_from(self.pool.len()).ok()?, u16::try_from(name.len()).ok()?);
        let (before, after) = self.bytes.split_at(self.header as usize);
        let mut bytes = [before, &[crate::pool::tag::UTF8], &length.to_be_bytes(), name, after].concat();
        bytes[8..10].copy_from_slice(&index.checked_add(1)?.to_be_bytes());
        let this_class = self.pool[usize::from(u16_at(after, 2))] as usize;
        bytes[this_class + 1..this_class + 3].copy_from_slice(&index.to_be_bytes());
        Some(bytes)
    }

    /// The superclass, which only `java/lang/Object` lacks.
    pub fn super_name(&self) -> Option<&[u8]> {
        self.class_name(u16_at(self.at(self.header), 4))
    }

    /// The direct superinterfaces.
    pub fn interfaces(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.class_list(tail(self.at(self.header), 6))
    }

    /// How many fields it declares.
    pub fn field_count(&self) -> usize {
        self.fields.len()
    }

    /// A field, by position. Panics if `index` is not below [`Self::field_count`].
    pub fn field(&self, index: usize) -> Field<'_> {
        Field::new(self, self.at(self.fields[index]))
    }

    /// The fields, in file order.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = Field<'_>> + Clone {
        self.fields.iter().map(|&offset| Field::new(self, self.at(offset)))
    }

    /// How many methods it declares.
    pub fn method_count(&self) -> usize {
        self.methods.len()
    }

    /// A method, by position. Panics if `index` is not below [`Self::method_count`].
    pub fn method(&self, index: usize) -> Method<'_> {
        Method::new(self, self.at(self.methods[index]))
    }

    /// The methods, in file order.
    pub fn methods(&self) -> impl ExactSizeIterator<Item = Method<'_>> + Clone {
        self.methods.iter().map(|&offset| Method::new(self, self.at(offset)))
    }

    /// The contents of the first class attribute of that name.
    pub fn attribute(&self, name: &str) -> Option<&[u8]> {
        self.attributes_named(self.at(self.attributes), name).next()
    }

    /// An attribute that older versions do not know, and so have not had checked.
    fn attribute_since(&self, version: u16, name: &str) -> Option<&[u8]> {
        if self.major_version() >= version { self.attribute(name) } else { None }
    }

    /// The name of the source file.
    pub fn source_file(&self) -> Option<&[u8]> {
        self.utf8(u16_at(self.attribute("SourceFile")?, 0))
    }

    /// The class that this one claims as the host of its nest.
    pub fn nest_host(&self) -> Option<&[u8]> {
        self.class_name(u16_at(self.attribute_since(55, "NestHost")?, 0))
    }

    /// The classes that this one admits to its nest.
    pub fn nest_members(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.class_list(self.attribute_since(55, "NestMembers").unwrap_or_default())
    }

    /// The only classes that may extend or implement this one, if it is sealed.
    pub fn permitted_subclasses(&self) -> Option<impl ExactSizeIterator<Item = &[u8]> + Clone> {
        self.attribute_since(61, "PermittedSubclasses").map(|table| self.class_list(table))
    }

    /// The components, if it has a `Record` attribute.
    pub fn record_components(&self) -> Option<impl Iterator<Item = RecordComponent<'_>>> {
        let mut reader = Reader::new(self.attribute_since(60, "Record")?);
        Some((0..reader.u16().ok()?).map_while(move |_| {
            let row = reader.take(4).ok()?;
            for _ in 0..reader.u16().ok()? {
                reader.attribute().ok()?;
            }
            Some(RecordComponent { name: self.utf8_at(row, 0), descriptor: self.utf8_at(row, 2) })
        }))
    }

    /// The nested classes that this class mentions, itself included if it is one.
    pub fn inner_classes(&self) -> impl ExactSizeIterator<Item = InnerClass<'_>> {
        rows(self.attribute("InnerClasses").unwrap_or_default(), 8).map(|row| InnerClass {
            name: self.class_name(u16_at(row, 0)).unwrap_or_default(),
            outer: self.class_name(u16_at(row, 2)),
            simple_name: self.utf8(u16_at(row, 4)),
            flags: ClassFlags::read(u16_at(row, 6), self.major_version()),
        })
    }

    /// The bootstrap method of a [`DynamicRef`](crate::DynamicRef). The parser has checked that each one's exists.
    pub fn bootstrap_method(&self, index: u16) -> Option<BootstrapMethod<'_>> {
        let entry = self.at(*self.bootstrap_methods.get(usize::from(index))?);
        Some(BootstrapMethod { handle: self.method_handle(u16_at(entry, 0))?, arguments: tail(entry, 2) })
    }

    fn class_list<'a>(&'a self, table: &'a [u8]) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
        rows(table, 2).map(|row| self.class_name(u16_at(row, 0)).unwrap_or_default())
    }

    /// The contents of each attribute called `name` in the counted list that starts `list`.
    pub(crate) fn attributes_named<'a, 'n>(
        &'a self,
        list: &'a [u8],
        name: &'n str,
    ) -> impl Iterator<Item = &'a [u8]> + use<'a, 'n> {
        let mut reader = Reader::new(tail(list, 2));
        (0..u16_at(list, 0))
            .map_while(move |_| reader.attribute().ok())
            .filter(move |&(index, _)| self.utf8(index) == Some(name.as_bytes()))
            .map(|(_, contents)| contents)
    }
}
