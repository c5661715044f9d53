//! Names and descriptors (JVMS 4.2 and 4.3).
//!
//! Every version gets the name rules of Java 5. HotSpot holds older classes to Java's identifier syntax, but Sun's KVM
//! ran obfuscated programs that break it.

use core::fmt;

use crate::{Dotted, ValueKind};

/// The most dimensions that an array type can have.
pub const MAX_DIMENSIONS: usize = 255;

/// A primitive type. The values are the operands of `newarray`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "Java's own names")]
pub enum Primitive {
    Boolean = 4,
    Char,
    Float,
    Double,
    Byte,
    Short,
    Int,
    Long,
}

impl Primitive {
    /// All of them, in order of value.
    pub const ALL: [Self; 8] =
        [Self::Boolean, Self::Char, Self::Float, Self::Double, Self::Byte, Self::Short, Self::Int, Self::Long];

    /// The type that a descriptor letter stands for.
    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|primitive| primitive.letter() == letter)
    }

    /// Its descriptor letter.
    pub fn letter(self) -> u8 {
        b"ZCFDBSIJ"[self as usize - 4]
    }

    /// Its Java keyword.
    pub fn name(self) -> &'static str {
        ["boolean", "char", "float", "double", "byte", "short", "int", "long"][self as usize - 4]
    }

    /// How it is held on the operand stack.
    pub fn kind(self) -> ValueKind {
        match self {
            Self::Long => ValueKind::Long,
            Self::Float => ValueKind::Float,
            Self::Double => ValueKind::Double,
            _ => ValueKind::Int,
        }
    }
}

/// The type of a field, parameter or result. It displays as in Java source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldType<'a> {
    /// A primitive.
    Primitive(Primitive),
    /// A class or array, named as in a `CONSTANT_Class`: `java/lang/String`, `[I` or `[Ljava/lang/String;`.
    Reference(&'a [u8]),
}

impl<'a> FieldType<'a> {
    /// Reads a field descriptor, checking all of it.
    pub fn parse(descriptor: &'a [u8]) -> Option<Self> {
        Self::split(descriptor).filter(|(_, rest)| rest.is_empty() && has_legal_class(descriptor)).map(|(ty, _)| ty)
    }

    /// Reads the descriptor of a parsed class's field or field reference. Malformed input gives an arbitrary type.
    pub fn new(descriptor: &'a [u8]) -> Self {
        match descriptor {
            [b'L', name @ .., b';'] => Self::Reference(name),
            [letter] => Primitive::from_letter(*letter).map_or(Self::Reference(descriptor), Self::Primitive),
            _ => Self::Reference(descriptor),
        }
    }

    /// Splits off the first type, without checking class names.
    fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let dimensions = dimensions(bytes);
        let length = match *bytes.get(dimensions)? {
            b'L' => bytes.iter().position(|&byte| byte == b';')?,
            letter => Primitive::from_letter(letter).map(|_| dimensions)?,
        };
        let (first, rest) = bytes.split_at_checked(length + 1)?;
        (dimensions <= MAX_DIMENSIONS).then(|| (Self::new(first), rest))
    }

    /// How it is held on the operand stack.
    pub fn kind(self) -> ValueKind {
        match self {
            Self::Primitive(primitive) => primitive.kind(),
            Self::Reference(_) => ValueKind::Reference,
        }
    }

    /// The 32-bit slots that a value takes.
    pub fn slots(self) -> usize {
        self.kind().slots()
    }

    /// The component type, if this is an array.
    pub fn component(self) -> Option<Self> {
        match self {
            Self::Reference([b'[', component @ ..]) => Some(Self::new(component)),
            _ => None,
        }
    }
}

impl fmt::Display for FieldType<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut element, mut dimensions) = (*self, 0);
        while let Some(component) = element.component() {
            (element, dimensions) = (component, dimensions + 1);
        }
        match element {
            Self::Primitive(primitive) => f.write_str(primitive.name())?,
            Self::Reference(name) => Dotted(name).fmt(f)?,
        }
        (0..dimensions).try_for_each(|_| f.write_str("[]"))
    }
}

/// The parameter and result types of a method.
#[derive(Clone, Copy)]
pub struct MethodDescriptor<'a>(&'a [u8]);

impl<'a> MethodDescriptor<'a> {
    /// Reads a method descriptor, checking all of it.
    pub fn parse(descriptor: &'a [u8]) -> Option<Self> {
        let mut rest = descriptor.strip_prefix(b"(")?;
        while let Some((_, after)) = FieldType::split(rest) {
            if !has_legal_class(&rest[..rest.len() - after.len()]) {
                return None;
            }
            rest = after;
        }
        let result = rest.strip_prefix(b")")?;
        (result == b"V" || FieldType::parse(result).is_some()).then_some(Self(descriptor))
    }

    /// Wraps a descriptor from a parsed class. Malformed input gives arbitrary types.
    pub fn new(descriptor: &'a [u8]) -> Self {
        Self(descriptor)
    }

    /// The parameters, in order, without the receiver.
    pub fn parameters(self) -> Parameters<'a> {
        Parameters(self.0.get(1..).unwrap_or_default())
    }

    /// The slots that the parameters take, without the receiver.
    pub fn parameter_slots(self) -> usize {
        self.parameters().map(FieldType::slots).sum()
    }

    /// The result, or `None` for `void`.
    pub fn return_type(self) -> Option<FieldType<'a>> {
        // A class name may hold a parenthesis, so the parameters have to be walked.
        let mut parameters = self.parameters();
        parameters.by_ref().for_each(drop);
        parameters.0.get(1..).filter(|result| result != b"V").map(FieldType::new)
    }

    /// The slots that the result takes: 0, 1 or 2.
    pub fn return_slots(self) -> usize {
        self.return_type().map_or(0, FieldType::slots)
    }
}

/// Iterates over a method's parameter types.
#[derive(Clone)]
pub struct Parameters<'a>(&'a [u8]);

impl<'a> Iterator for Parameters<'a> {
    type Item = FieldType<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        let (first, rest) = FieldType::split(self.0)?;
        self.0 = rest;
        Some(first)
    }
}

/// How many `[` start a class name or descriptor.
pub fn dimensions(name: &[u8]) -> usize {
    name.iter().take_while(|&&byte| byte == b'[').count()
}

/// The dimensions and the element type in a class name. A class that is no array has none, and is its own element.
pub fn split_dimensions(name: &[u8]) -> (usize, FieldType<'_>) {
    match dimensions(name) {
        0 => (0, FieldType::Reference(name)),
        dimensions => (dimensions, FieldType::new(&name[dimensions..])),
    }
}

fn has_legal_class(descriptor: &[u8]) -> bool {
    match &descriptor[dimensions(descriptor)..] {
        [b'L', name @ .., b';'] => is_binary_name(name),
        _ => true,
    }
}

/// Whether this can name a class or interface, such as `java/lang/String`. Arrays do not count.
pub fn is_binary_name(name: &[u8]) -> bool {
    name.split(|&byte| byte == b'/').all(is_field_name)
}

/// Whether this can name a class, interface or array.
pub fn is_class_name(name: &[u8]) -> bool {
    if name.starts_with(b"[") { FieldType::parse(name).is_some() } else { is_binary_name(name) }
}

pub(crate) fn is_field_name(name: &[u8]) -> bool {
    !name.is_empty() && !name.iter().any(|byte| matches!(byte, b'.' | b';' | b'[' | b'/'))
}

pub(crate) fn is_method_name(name: &[u8]) -> bool {
    matches!(name, b"<init>" | b"<clinit>")
        || is_field_name(name) && !name.iter().any(|byte| matches!(byte, b'<' | b'>'))
}
