//! Views of fields, methods and code.

use crate::reader::{rows, tail, u16_at, u32_at};
use crate::{ClassFile, Constant, FieldFlags, FieldType, MethodDescriptor, MethodFlags};

/// Where the attributes start in a `field_info` or `method_info`.
const ATTRIBUTES: usize = 6;

/// A field declaration.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    class: &'a ClassFile,
    info: &'a [u8],
}

impl<'a> Field<'a> {
    pub(crate) fn new(class: &'a ClassFile, info: &'a [u8]) -> Self {
        Self { class, info }
    }

    /// The modifiers.
    pub fn flags(&self) -> FieldFlags {
        FieldFlags::from_bits_truncate(u16_at(self.info, 0))
    }

    /// The name.
    pub fn name(&self) -> &'a [u8] {
        self.class.utf8_at(self.info, 2)
    }

    /// The descriptor.
    pub fn descriptor(&self) -> &'a [u8] {
        self.class.utf8_at(self.info, 4)
    }

    /// The descriptor, decoded.
    pub fn field_type(&self) -> FieldType<'a> {
        FieldType::new(self.descriptor())
    }

    /// The initial value of a static field: a number of the field's kind, or a string.
    pub fn constant_value(&self) -> Option<Constant<'a>> {
        let attribute = self.class.attributes_named(tail(self.info, ATTRIBUTES), "ConstantValue").next()?;
        self.class.constant(u16_at(attribute, 0)).filter(|_| self.flags().contains(FieldFlags::STATIC))
    }
}

/// A method declaration.
#[derive(Clone, Copy)]
pub struct Method<'a> {
    class: &'a ClassFile,
    info: &'a [u8],
}

impl<'a> Method<'a> {
    pub(crate) fn new(class: &'a ClassFile, info: &'a [u8]) -> Self {
        Self { class, info }
    }

    /// The modifiers. Those of `<clinit>` are `STATIC` alone, whatever the file says.
    pub fn flags(&self) -> MethodFlags {
        match self.name() {
            b"<clinit>" => MethodFlags::STATIC,
            _ => MethodFlags::from_bits_truncate(u16_at(self.info, 0)),
        }
    }

    /// The name.
    pub fn name(&self) -> &'a [u8] {
        self.class.utf8_at(self.info, 2)
    }

    /// The descriptor.
    pub fn descriptor(&self) -> &'a [u8] {
        self.class.utf8_at(self.info, 4)
    }

    /// The descriptor, decoded.
    pub fn method_type(&self) -> MethodDescriptor<'a> {
        MethodDescriptor::new(self.descriptor())
    }

    /// The slots that the arguments take, the receiver included. At most 255, and at most `max_locals`.
    pub fn argument_slots(&self) -> usize {
        self.method_type().parameter_slots() + usize::from(!self.flags().contains(MethodFlags::STATIC))
    }

    /// The contents of its first attribute of this name.
    pub fn attribute(&self, name: &str) -> Option<&'a [u8]> {
        self.class.attributes_named(tail(self.info, ATTRIBUTES), name).next()
    }

    /// The classes in its `throws` clause.
    pub fn exceptions(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let (class, table) = (self.class, self.attribute("Exceptions"));
        rows(table.unwrap_or_default(), 2).filter_map(move |row| class.class_name(u16_at(row, 0)))
    }

    /// The code, which exactly the methods that are neither native nor abstract have.
    pub fn code(&self) -> Option<Code<'a>> {
        let contents = self.class.attributes_named(tail(self.info, ATTRIBUTES), "Code").next()?;
        let (bytes, rest) = tail(contents, 8).split_at_checked(u32_at(contents, 4) as usize)?;
        Some(Code { class: self.class, max_stack: u16_at(contents, 0), max_locals: u16_at(contents, 2), bytes, rest })
    }
}

/// A `Code` attribute.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    class: &'a ClassFile,
    max_stack: u16,
    max_locals: u16,
    bytes: &'a [u8],
    /// The exception table and the attributes.
    rest: &'a [u8],
}

/// An exception table entry, with `start < end <= length` and `handler < length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handler {
    /// The first offset covered.
    pub start: u16,
    /// The first offset past those covered.
    pub end: u16,
    /// Where control goes.
    pub handler: u16,
    /// The pool index of the class caught, or 0 for any.
    pub catch_type: u16,
}

impl Handler {
    pub(crate) fn read(row: &[u8]) -> Self {
        Self { start: u16_at(row, 0), end: u16_at(row, 2), handler: u16_at(row, 4), catch_type: u16_at(row, 6) }
    }
}

/// The start of a source line's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineNumber {
    /// An offset within the code.
    pub start: u16,
    /// The line.
    pub line: u16,
}

impl<'a> Code<'a> {
    /// The declared depth of the operand stack, in slots.
    pub fn max_stack(&self) -> u16 {
        self.max_stack
    }

    /// The declared number of local slots.
    pub fn max_locals(&self) -> u16 {
        self.max_locals
    }

    /// The bytecode: 1 to 65535 bytes, so every offset fits a `u16`.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The exception table, in order of precedence.
    pub fn handlers(&self) -> impl ExactSizeIterator<Item = Handler> + Clone + use<'a> {
        rows(self.rest, 8).map(Handler::read)
    }

    /// One entry of the exception table.
    pub fn handler(&self, index: usize) -> Option<Handler> {
        rows(self.rest, 8).nth(index).map(Handler::read)
    }

    /// The entries of every `LineNumberTable`, which need not be sorted.
    pub fn line_numbers(&self) -> impl Iterator<Item = LineNumber> + use<'a> {
        self.attributes("LineNumberTable")
            .flat_map(|table| rows(table, 4))
            .map(|row| LineNumber { start: u16_at(row, 0), line: u16_at(row, 2) })
    }

    /// The unchecked contents of `StackMapTable`, which means nothing before version 50.
    pub fn stack_map_table(&self) -> Option<&'a [u8]> {
        self.attributes("StackMapTable").next().filter(|_| self.class.major_version() >= 50)
    }

    /// The unchecked contents of CLDC's `StackMap`.
    pub fn stack_map(&self) -> Option<&'a [u8]> {
        self.attributes("StackMap").next()
    }

    fn attributes(&self, name: &'static str) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        self.class.attributes_named(tail(self.rest, 2 + 8 * usize::from(u16_at(self.rest, 0))), name)
    }
}
