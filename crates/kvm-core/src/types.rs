//! The Java types that Rust types stand for, and how well they fit a declaration.

use core::fmt;

use kvm_classfile::{Dotted, FieldType, Primitive, Text};
use kvm_image::Method;

/// What a Rust type stands for.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Void,
    Primitive(Primitive),
    String,
    /// Any reference, whose class is checked with each value.
    Object,
    Array(&'static Type),
}

impl Type {
    /// How far it is from `declared`, if it fits at all. Overloads go to the nearest.
    pub(crate) fn distance(self, declared: FieldType<'_>) -> Option<u32> {
        match (self, declared) {
            (Self::Primitive(ours), FieldType::Primitive(theirs)) => (ours == theirs).then_some(0),
            (Self::Void | Self::Primitive(_), _) | (_, FieldType::Primitive(_)) => None,
            (Self::Object, FieldType::Reference(name)) => Some((name != b"java/lang/Object").into()),
            (Self::String, FieldType::Reference(b"java/lang/String")) => Some(0),
            (Self::String, FieldType::Reference(b"java/lang/CharSequence" | b"java/lang/Comparable")) => Some(1),
            // It is what a type variable erases to.
            (_, FieldType::Reference(b"java/lang/Object" | b"java/io/Serializable")) => Some(2),
            (Self::String, _) => None,
            (Self::Array(element), _) => element.distance(declared.component()?),
        }
    }

    pub(crate) const fn is_reference(self) -> bool {
        !matches!(self, Self::Void | Self::Primitive(_))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Primitive(primitive) => f.write_str(primitive.name()),
            Self::String => f.write_str("String"),
            Self::Object => f.write_str("Object"),
            Self::Array(element) => write!(f, "{element}[]"),
        }
    }
}

/// The types of a Rust function, or of a call from Rust. A receiver is the first parameter.
#[derive(Clone, Copy)]
pub struct Signature {
    pub(crate) parameters: &'static [Type],
    pub(crate) result: Type,
}

impl Signature {
    /// How far its parameters are from those of `method`, if it fits at all. To its caller, a constructor has no receiver
    /// and returns its object.
    pub(crate) fn distance(self, method: Method<'_>) -> Option<u32> {
        let this = FieldType::Reference(method.class().name());
        let is_constructor = method.name() == b"<init>";
        match (self.result, method.result()) {
            (Type::Void, b"V") => 0,
            (result, _) if is_constructor => result.distance(this)?,
            (_, b"V") => return None,
            (result, declared) => result.distance(FieldType::new(declared))?,
        };
        let mut ours = self.parameters.iter();
        if !method.is_static() && !is_constructor {
            ours.next()?.distance(this)?;
        }
        let mut sum = 0;
        for declared in method.parameters() {
            sum += ours.next()?.distance(FieldType::new(declared))?;
        }
        ours.next().is_none().then_some(sum)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        for (index, parameter) in self.parameters.iter().enumerate() {
            write!(f, "{}{parameter}", if index == 0 { "" } else { ", " })?;
        }
        write!(f, ") -> {}", self.result)
    }
}

/// Displays a method as Java source declares it.
pub(crate) struct Declaration<'a>(pub Method<'a>);

impl fmt::Display for Declaration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (method, class) = (self.0, Dotted(self.0.class().name()));
        f.write_str(if method.is_static() { "static " } else { "" })?;
        match (method.name(), method.result()) {
            (b"<init>", _) => write!(f, "{class}("),
            (name, b"V") => write!(f, "void {class}.{}(", Text(name)),
            (name, result) => write!(f, "{} {class}.{}(", FieldType::new(result), Text(name)),
        }?;
        for (index, parameter) in method.parameters().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, FieldType::new(parameter))?;
        }
        f.write_str(")")
    }
}
