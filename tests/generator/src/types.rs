//! The types that the generator tracks. What a verifier infers is always these or more specific.

use kvm_classfile::writer::Pool;
use kvm_classfile::{FieldType, ValueKind};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Type {
    /// Nothing usable, or the second slot of a local `long` or `double`.
    Top,
    Int,
    Long,
    Float,
    Double,
    /// An instance of this class or array class, or null.
    Class(&'static str),
    /// The result of the `new` at this offset.
    Uninitialized(u16),
}

pub const OBJECT: Type = Type::Class("java/lang/Object");
pub const STRING: Type = Type::Class("java/lang/String");
pub const THROWABLE: Type = Type::Class("java/lang/Throwable");
pub const CELL: Type = Type::Class("Cell");
pub const OBJECTS: Type = Type::Class("[Ljava/lang/Object;");
pub const GENERATED: &str = "Generated";
pub const NUMBERS: [Type; 4] = [Type::Int, Type::Long, Type::Float, Type::Double];

impl Type {
    pub fn of(field_type: FieldType<'static>) -> Self {
        match field_type {
            FieldType::Primitive(primitive) => NUMBERS[primitive.kind() as usize],
            FieldType::Reference(name) => Self::Class(str::from_utf8(name).expect("names here are ASCII")),
        }
    }

    pub fn kind(self) -> ValueKind {
        match self {
            Self::Int => ValueKind::Int,
            Self::Long => ValueKind::Long,
            Self::Float => ValueKind::Float,
            Self::Double => ValueKind::Double,
            _ => ValueKind::Reference,
        }
    }

    /// What an array of this type holds.
    pub fn element(self) -> Self {
        let Self::Class(array) = self else { unreachable!("it is an array") };
        Self::of(FieldType::new(&array.as_bytes()[1..]))
    }

    pub fn slots(self) -> usize {
        self.kind().slots()
    }

    pub fn fits(self, wanted: Self) -> bool {
        match (self, wanted) {
            (_, Self::Top) | (Self::Class(_), OBJECT) => true,
            (Self::Class(name), CELL) if name.starts_with(GENERATED) => true,
            _ => self == wanted,
        }
    }

    pub fn descriptor(self) -> String {
        match self {
            Self::Class(array) if array.starts_with('[') => array.into(),
            Self::Class(name) => format!("L{name};"),
            number => ["I", "J", "F", "D"][number.kind() as usize].into(),
        }
    }

    fn encode(self, pool: &mut Pool, out: &mut Vec<u8>) {
        let (tag, operand) = match self {
            Self::Top => (0, None),
            Self::Int => (1, None),
            Self::Float => (2, None),
            Self::Double => (3, None),
            Self::Long => (4, None),
            Self::Class(name) => (7, Some(pool.class(name.as_bytes()))),
            Self::Uninitialized(offset) => (8, Some(offset)),
        };
        out.push(tag);
        out.extend(operand.into_iter().flat_map(u16::to_be_bytes));
    }
}

/// A type for each slot of the locals. Those past the end are `Top`.
#[derive(Clone, Default)]
pub struct Locals(Vec<Type>);

impl Locals {
    pub fn get(&self, slot: u16) -> Type {
        self.0.get(usize::from(slot)).copied().unwrap_or(Type::Top)
    }

    /// Each slot at which a value starts.
    pub fn values(&self) -> impl Iterator<Item = (u16, Type)> + use<> {
        (0..).zip(self.0.clone()).filter(|&(_, held)| held != Type::Top)
    }

    pub fn set(&mut self, slot: u16, value: Type) {
        let slot = usize::from(slot);
        self.0.resize(self.0.len().max(slot + value.slots()), Type::Top);
        if slot > 0 && self.0[slot - 1].slots() == 2 {
            self.0[slot - 1] = Type::Top;
        }
        self.0[slot..slot + value.slots()].fill(Type::Top);
        self.0[slot] = value;
    }

    pub fn fit(&self, wanted: &Self) -> bool {
        (0..).zip(&wanted.0).all(|(slot, &wanted)| self.get(slot).fits(wanted))
    }
}

#[derive(Clone, Default)]
pub struct Frame {
    pub locals: Locals,
    /// One entry for each value, whatever its width.
    pub stack: Vec<Type>,
}

impl Frame {
    /// The locals and the stack, as a full frame of either kind of stack map has them.
    pub fn encode(&self, pool: &mut Pool, out: &mut Vec<u8>) {
        let (mut locals, mut next) = (Vec::new(), 0);
        for (slot, value) in self.locals.values() {
            locals.extend((next..slot).map(|_| Type::Top).chain([value]));
            next = slot + value.slots() as u16;
        }
        for types in [&locals, &self.stack] {
            out.extend((types.len() as u16).to_be_bytes());
            types.iter().for_each(|each| each.encode(pool, out));
        }
    }
}
