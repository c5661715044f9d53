//! The constant pool. Indices from bytecode are unchecked, so every look-up answers `None` for a bad one.

use crate::reader::{tail, u16_at, u32_at};
use crate::{ClassFile, FieldType, MethodDescriptor};

pub(crate) mod tag {
    pub const UTF8: u8 = 1;
    pub const INTEGER: u8 = 3;
    pub const FLOAT: u8 = 4;
    pub const LONG: u8 = 5;
    pub const DOUBLE: u8 = 6;
    pub const CLASS: u8 = 7;
    pub const STRING: u8 = 8;
    pub const FIELD: u8 = 9;
    pub const METHOD: u8 = 10;
    pub const INTERFACE_METHOD: u8 = 11;
    pub const NAME_AND_TYPE: u8 = 12;
    pub const METHOD_HANDLE: u8 = 15;
    pub const METHOD_TYPE: u8 = 16;
    pub const DYNAMIC: u8 = 17;
    pub const INVOKE_DYNAMIC: u8 = 18;
}

/// A constant-pool entry, with its references to other entries followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant<'a> {
    /// Text that other entries use.
    Utf8(&'a [u8]),
    /// An `int`.
    Integer(i32),
    /// The bits of a `float`, which keep a NaN's payload on any host.
    Float(u32),
    /// A `long`.
    Long(i64),
    /// The bits of a `double`.
    Double(u64),
    /// A class name or an array descriptor.
    Class(&'a [u8]),
    /// A string literal.
    String(&'a [u8]),
    /// A field or method reference.
    Member(MemberRef<'a>),
    /// A name and a descriptor.
    NameAndType(&'a [u8], &'a [u8]),
    /// A method handle.
    MethodHandle(MethodHandle<'a>),
    /// A method descriptor.
    MethodType(&'a [u8]),
    /// A constant that a bootstrap method computes.
    Dynamic(DynamicRef<'a>),
    /// A call site that a bootstrap method links.
    InvokeDynamic(DynamicRef<'a>),
}

/// What a [`MemberRef`] refers to. The values are constant-pool tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKind {
    /// A field.
    Field = tag::FIELD as isize,
    /// A method of a class.
    Method,
    /// A method of an interface.
    InterfaceMethod,
}

/// A symbolic reference to a field or method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemberRef<'a> {
    /// The class in which the search starts; it can be an array.
    pub class: &'a [u8],
    /// The member's name.
    pub name: &'a [u8],
    /// Its descriptor.
    pub descriptor: &'a [u8],
    /// The kind of entry.
    pub kind: MemberKind,
}

impl<'a> MemberRef<'a> {
    /// The descriptor of a field reference.
    pub fn field_type(&self) -> FieldType<'a> {
        FieldType::new(self.descriptor)
    }

    /// The descriptor of a method reference.
    pub fn method_type(&self) -> MethodDescriptor<'a> {
        MethodDescriptor::new(self.descriptor)
    }
}

/// What a method handle does with its member (JVMS 5.4.3.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named after the instructions")]
pub enum HandleKind {
    GetField = 1,
    GetStatic,
    PutField,
    PutStatic,
    InvokeVirtual,
    InvokeStatic,
    InvokeSpecial,
    NewInvokeSpecial,
    InvokeInterface,
}

/// A `CONSTANT_MethodHandle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodHandle<'a> {
    /// What it does.
    pub kind: HandleKind,
    /// What it does that to.
    pub member: MemberRef<'a>,
}

/// A dynamic constant or call site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DynamicRef<'a> {
    /// The index for [`ClassFile::bootstrap_method`].
    pub bootstrap: u16,
    /// The name that the bootstrap method receives.
    pub name: &'a [u8],
    /// The constant's field descriptor, or the call site's method descriptor.
    pub descriptor: &'a [u8],
}

impl ClassFile {
    /// One more than the highest constant-pool index.
    pub fn constant_count(&self) -> u16 {
        self.pool.len() as u16
    }

    /// An entry's tag, and the file from there on.
    pub(crate) fn entry(&self, index: u16) -> Option<(u8, &[u8])> {
        let offset = *self.pool.get(usize::from(index)).filter(|&&offset| offset != 0)?;
        self.at(offset).split_first().map(|(&tag, body)| (tag, body))
    }

    pub(crate) fn entry_of(&self, index: u16, wanted: u8) -> Option<&[u8]> {
        self.entry(index).filter(|&(tag, _)| tag == wanted).map(|(_, body)| body)
    }

    /// Any entry.
    pub fn constant(&self, index: u16) -> Option<Constant<'_>> {
        let (tag, body) = self.entry(index)?;
        let wide = || u64::from(u32_at(body, 0)) << 32 | u64::from(u32_at(body, 4));
        let text = || self.utf8(u16_at(body, 0));
        let dynamic = || {
            let (name, descriptor) = self.name_and_type(u16_at(body, 2))?;
            Some(DynamicRef { bootstrap: u16_at(body, 0), name, descriptor })
        };
        Some(match tag {
            tag::UTF8 => Constant::Utf8(self.utf8(index)?),
            tag::INTEGER => Constant::Integer(u32_at(body, 0) as i32),
            tag::FLOAT => Constant::Float(u32_at(body, 0)),
            tag::LONG => Constant::Long(wide() as i64),
            tag::DOUBLE => Constant::Double(wide()),
            tag::CLASS => Constant::Class(text()?),
            tag::STRING => Constant::String(text()?),
            tag::NAME_AND_TYPE => Constant::NameAndType(text()?, self.utf8(u16_at(body, 2))?),
            tag::METHOD_HANDLE => Constant::MethodHandle(self.method_handle(index)?),
            tag::METHOD_TYPE => Constant::MethodType(text()?),
            tag::DYNAMIC => Constant::Dynamic(dynamic()?),
            tag::INVOKE_DYNAMIC => Constant::InvokeDynamic(dynamic()?),
            _ => Constant::Member(self.member_ref(index)?),
        })
    }

    /// The text of a `CONSTANT_Utf8`.
    pub fn utf8(&self, index: u16) -> Option<&[u8]> {
        let body = self.entry_of(index, tag::UTF8)?;
        tail(body, 2).get(..u16_at(body, 0).into())
    }

    /// The name in a `CONSTANT_Class`.
    pub fn class_name(&self, index: u16) -> Option<&[u8]> {
        self.utf8(u16_at(self.entry_of(index, tag::CLASS)?, 0))
    }

    /// A field, method or interface-method reference.
    pub fn member_ref(&self, index: u16) -> Option<MemberRef<'_>> {
        let (tag, body) = self.entry(index)?;
        let kind = match tag {
            tag::FIELD => MemberKind::Field,
            tag::METHOD => MemberKind::Method,
            tag::INTERFACE_METHOD => MemberKind::InterfaceMethod,
            _ => return None,
        };
        let (name, descriptor) = self.name_and_type(u16_at(body, 2))?;
        Some(MemberRef { class: self.class_name(u16_at(body, 0))?, name, descriptor, kind })
    }

    /// A `CONSTANT_MethodHandle`.
    pub fn method_handle(&self, index: u16) -> Option<MethodHandle<'_>> {
        use HandleKind::*;
        const KINDS: [HandleKind; 9] = [
            GetField,
            GetStatic,
            PutField,
            PutStatic,
            InvokeVirtual,
            InvokeStatic,
            InvokeSpecial,
            NewInvokeSpecial,
            InvokeInterface,
        ];
        let body = self.entry_of(index, tag::METHOD_HANDLE)?;
        let kind = *KINDS.get(usize::from(body.first()?.wrapping_sub(1)))?;
        Some(MethodHandle { kind, member: self.member_ref(u16_at(body, 1))? })
    }

    fn name_and_type(&self, index: u16) -> Option<(&[u8], &[u8])> {
        let body = self.entry_of(index, tag::NAME_AND_TYPE)?;
        Some((self.utf8(u16_at(body, 0))?, self.utf8(u16_at(body, 2))?))
    }

    /// The text whose checked index lies at `offset` in `bytes`.
    pub(crate) fn utf8_at(&self, bytes: &[u8], offset: usize) -> &[u8] {
        self.utf8(u16_at(bytes, offset)).unwrap_or_default()
    }
}
