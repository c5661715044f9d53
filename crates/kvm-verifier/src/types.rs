//! Verification types and their lattice. Classes are compared by name, and loaded only when names do not settle it.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use kvm_classfile::{Dotted, FieldType, Primitive, TextKey, ValueKind, descriptor};

use crate::error::{Checked, require};
use crate::{ClassHandle, Error, Hierarchy, Kind, Reason, WORK_LIMIT};

/// What a slot holds. A `Long` or `Double` is always followed by its tail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    Top,
    Int,
    Float,
    Long,
    LongTail,
    Double,
    DoubleTail,
    Null,
    UninitializedThis,
    /// The result of the `new` at this offset.
    Uninitialized(u16),
    /// The offset after a `jsr`.
    ReturnAddress(u16),
    /// The number of array dimensions, and the element or class.
    Object(u8, Element),
}

/// A primitive, by its `newarray` code, or a class: `OBJECT`, or above it a position in the table of names.
pub(crate) type Element = u16;

const OBJECT: Element = Primitive::Long as Element + 1;
const FIRST_NAME: Element = OBJECT + 1;
const OBJECT_NAME: &[u8] = b"java/lang/Object";

impl Type {
    pub const OBJECT: Self = Self::Object(0, OBJECT);

    /// The type of a primitive kind; `Object` for a reference.
    pub fn of_kind(kind: ValueKind) -> Self {
        [Self::Int, Self::Long, Self::Float, Self::Double, Self::OBJECT][kind as usize]
    }

    pub const fn array_of(primitive: Primitive) -> Self {
        Self::Object(1, primitive as Element)
    }

    /// The type of the second slot, if there is one.
    pub fn tail(self) -> Option<Self> {
        match self {
            Self::Long => Some(Self::LongTail),
            Self::Double => Some(Self::DoubleTail),
            _ => None,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Top => Kind::Unusable,
            Self::Int | Self::Float | Self::ReturnAddress(_) => Kind::Single,
            Self::Long | Self::Double => Kind::Wide,
            Self::LongTail | Self::DoubleTail => Kind::WideTail,
            Self::Null | Self::UninitializedThis | Self::Uninitialized(_) | Self::Object(..) => Kind::Reference,
        }
    }

    pub fn is_array(self) -> bool {
        matches!(self, Self::Object(1.., _))
    }

    /// What `aaload` gives, if it accepts this.
    pub fn reference_component(self) -> Option<Self> {
        match self {
            Self::Null => Some(Self::Null),
            Self::Object(dimensions @ 1.., element) if dimensions > 1 || element >= OBJECT => {
                Some(Self::Object(dimensions - 1, element))
            }
            _ => None,
        }
    }
}

struct Name<'a> {
    text: Cow<'a, [u8]>,
    /// The answer of the hierarchy, once it has been asked.
    class: Option<Option<ClassHandle>>,
}

/// The classes that one method mentions, and the work that it has left.
pub(crate) struct Types<'a> {
    pub hierarchy: &'a mut dyn Hierarchy,
    names: Vec<Name<'a>>,
    index: HashTable<Element>,
    hasher: DefaultHashBuilder,
    work_left: usize,
}

impl<'a> Types<'a> {
    pub fn new(hierarchy: &'a mut dyn Hierarchy) -> Self {
        let (names, index, hasher) = Default::default();
        Self { hierarchy, names, index, hasher, work_left: WORK_LIMIT }
    }

    pub fn charge(&mut self, steps: usize) -> Checked {
        require!(steps <= self.work_left, Reason::WorkLimit);
        self.work_left -= steps;
        Ok(())
    }

    pub fn report_work(&mut self) {
        self.hierarchy.note_work(WORK_LIMIT - self.work_left);
    }

    /// Pays for scanning a name or descriptor.
    pub fn charge_text(&mut self, text: &[u8]) -> Checked {
        self.charge(text.len() / 4)
    }

    fn intern(&mut self, text: Cow<'a, [u8]>) -> Checked<Element> {
        if *text == *OBJECT_NAME {
            return Ok(OBJECT);
        }
        self.charge_text(&text)?;
        let text_of = |element: &Element| &*self.names[usize::from(element - FIRST_NAME)].text;
        let hash = self.hasher.hash_one(TextKey(&text));
        if let Some(&element) = self.index.find(hash, |element| *text_of(element) == *text) {
            return Ok(element);
        }
        let element = Element::try_from(self.names.len() + usize::from(FIRST_NAME)).map_err(|_| Reason::WorkLimit)?;
        self.index.insert_unique(hash, element, |element| self.hasher.hash_one(TextKey(text_of(element))));
        self.names.push(Name { text, class: None });
        Ok(element)
    }

    /// The type for the name in a `CONSTANT_Class`.
    pub fn named(&mut self, name: &'a [u8]) -> Checked<Type> {
        let (dimensions, element) = descriptor::split_dimensions(name);
        let element = match element {
            FieldType::Primitive(primitive) => primitive as Element,
            FieldType::Reference(name) => self.intern(name.into())?,
        };
        Ok(Type::Object(dimensions as u8, element))
    }

    pub fn of_field(&mut self, field_type: FieldType<'a>) -> Checked<Type> {
        match field_type {
            FieldType::Primitive(primitive) => Ok(Type::of_kind(primitive.kind())),
            FieldType::Reference(name) => self.named(name),
        }
    }

    fn text(&self, class: Element) -> &[u8] {
        class.checked_sub(FIRST_NAME).map_or(OBJECT_NAME, |position| &self.names[usize::from(position)].text)
    }

    fn load(&mut self, class: Element) -> Checked<Option<ClassHandle>> {
        let Some(position) = class.checked_sub(FIRST_NAME) else { return Ok(self.hierarchy.load(OBJECT_NAME)?) };
        let name = &mut self.names[usize::from(position)];
        if name.class.is_none() {
            name.class = Some(self.hierarchy.load(&name.text)?);
        }
        Ok(name.class.flatten())
    }

    fn superclass(&mut self, class: ClassHandle) -> Checked<Option<ClassHandle>> {
        self.charge(1)?;
        Ok(self.hierarchy.superclass(class))
    }

    fn is_subclass(&mut self, mut class: ClassHandle, ancestor: ClassHandle) -> Checked<bool> {
        while class != ancestor {
            let Some(superclass) = self.superclass(class)? else { return Ok(false) };
            class = superclass;
        }
        Ok(true)
    }

    /// The proper superclass of `class` that has this name. It loads nothing new.
    pub fn ancestor_named(&mut self, class: Type, name: &[u8]) -> Checked<Option<ClassHandle>> {
        let Type::Object(0, class) = class else { return Ok(None) };
        let mut next = self.load(class)?;
        while let Some(class) = next {
            next = self.superclass(class)?;
            if next.is_some_and(|ancestor| self.hierarchy.name(ancestor) == name) {
                break;
            }
        }
        Ok(next)
    }

    /// Whether a `from` can be used as a `to`.
    pub fn is_assignable(&mut self, from: Type, to: Type) -> Checked<bool> {
        match (from, to) {
            _ if from == to => Ok(true),
            (_, Type::Top) | (Type::Null, Type::Object(..)) => Ok(true),
            (Type::Object(from_depth, from), Type::Object(to_depth, to)) if from_depth >= to_depth && to >= OBJECT => {
                if from_depth > to_depth {
                    Ok(matches!(self.text(to), OBJECT_NAME | b"java/lang/Cloneable" | b"java/io/Serializable"))
                } else {
                    Ok(from >= OBJECT && (to == OBJECT || self.is_class_assignable(from, to)?))
                }
            }
            _ => Ok(false),
        }
    }

    /// A value whose class is missing is null, so it fits any class. To keep that true, nothing else fits a missing one.
    fn is_class_assignable(&mut self, from: Element, to: Element) -> Checked<bool> {
        let target = self.load(to)?;
        if target.is_some_and(|target| self.hierarchy.is_interface(target)) {
            return Ok(true);
        }
        match (self.load(from)?, target) {
            (None, _) => Ok(true),
            (Some(class), Some(target)) => self.is_subclass(class, target),
            (Some(_), None) => Err(Error::MissingClass(self.text(to).into()).into()),
        }
    }

    /// The most specific type that both can be used as.
    pub fn merge(&mut self, old: Type, new: Type) -> Checked<Type> {
        Ok(match (old, new) {
            _ if old == new => old,
            (Type::Object(..), Type::Null) => old,
            (Type::Null, Type::Object(..)) => new,
            (Type::Object(a_depth, a), Type::Object(b_depth, b)) => {
                if a_depth == b_depth && a > OBJECT && b > OBJECT {
                    Type::Object(a_depth, self.common_superclass(a, b)?)
                } else {
                    // An `int[]` is an `Object`, but not an `Object[]`.
                    Type::Object((a_depth - u8::from(a < OBJECT)).min(b_depth - u8::from(b < OBJECT)), OBJECT)
                }
            }
            _ => Type::Top,
        })
    }

    fn common_superclass(&mut self, a: Element, b: Element) -> Checked<Element> {
        let Some(second) = self.load(b)? else { return Ok(a) };
        let Some(first) = self.load(a)? else { return Ok(b) };
        // Each walker starts again from the other's class when it passes the root, so they meet at the first shared one.
        let (mut left, mut right) = (first, second);
        while left != right {
            left = self.superclass(left)?.unwrap_or(second);
            right = self.superclass(right)?.unwrap_or(first);
        }
        let text = self.hierarchy.name(left).to_vec().into();
        if self.hierarchy.is_known_by_name(left) { self.intern(text) } else { self.nameless(text, left) }
    }

    /// An element for `class` that no name in the method stands for, so that it is compared as a class.
    fn nameless(&mut self, text: Cow<'a, [u8]>, class: ClassHandle) -> Checked<Element> {
        self.charge(self.names.len())?;
        let known = self.names.iter().position(|name| name.class == Some(Some(class)));
        let position = known.unwrap_or(self.names.len());
        self.names.extend(known.is_none().then_some(Name { text, class: Some(Some(class)) }));
        Ok(Element::try_from(position + usize::from(FIRST_NAME)).map_err(|_| Reason::WorkLimit)?)
    }

    /// The type, for a message.
    pub fn describe(&self, described: Type) -> String {
        let words = match described {
            Type::Top => "an unusable value",
            Type::Int => "int",
            Type::Float => "float",
            Type::Long => "long",
            Type::Double => "double",
            Type::LongTail => "the end of a long",
            Type::DoubleTail => "the end of a double",
            Type::Null => "null",
            Type::UninitializedThis => "uninitialised this",
            Type::ReturnAddress(_) => "a return address",
            Type::Uninitialized(offset) => return format!("the uninitialised object from offset {offset}"),
            Type::Object(dimensions, element) => {
                let primitive = Primitive::ALL.into_iter().find(|&primitive| primitive as Element == element);
                let mut text = primitive.map_or_else(|| Dotted(self.text(element)).to_string(), |it| it.name().into());
                (0..dimensions).for_each(|_| text.push_str("[]"));
                return text;
            }
        };
        words.into()
    }
}
