//! Checks of the constant pool: references between entries, names and descriptors.

use super::{Checked, Checker, require};
use crate::pool::tag;
use crate::reader::u16_at;
use crate::{FieldType, HandleKind, Malformation, MemberKind, MethodDescriptor, descriptor};

/// A use to which a `CONSTANT_Utf8` is put.
#[derive(Clone, Copy)]
pub(super) enum Role {
    ClassName,
    FieldName,
    MethodName,
    FieldDescriptor,
    MethodDescriptor,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TextFacts {
    /// A bit for each [`Role`] that the text has been found to fit.
    roles: u8,
    /// Of a method descriptor: whether it returns `void`.
    pub returns_void: bool,
    /// Of a method descriptor: the slots of its parameters, saturated.
    pub parameter_slots: u16,
    /// While duplicates are sought: the one index that stands for all with this text.
    pub canonical: u16,
}

impl<'a> Checker<'a> {
    pub(super) fn entry(&self, index: u16, tag: u8) -> Checked<&'a [u8]> {
        self.class.entry_of(index, tag).ok_or(Malformation::Index(index))
    }

    /// Checks an index for which zero means none.
    pub(super) fn optional_entry(&self, index: u16, tag: u8) -> Checked {
        if index == 0 { Ok(()) } else { self.entry(index, tag).map(drop) }
    }

    pub(super) fn text(&self, index: u16) -> Checked<&'a [u8]> {
        self.class.utf8(index).ok_or(Malformation::Index(index))
    }

    pub(super) fn text_as(&mut self, index: u16, role: Role) -> Checked<&'a [u8]> {
        let text = self.text(index)?;
        let facts = &mut self.texts[usize::from(index)];
        if facts.roles & 1 << role as u8 == 0 {
            let (bad_name, bad_descriptor) = (Malformation::Name(index), Malformation::Descriptor(index));
            match role {
                Role::ClassName => require(descriptor::is_class_name(text), bad_name)?,
                Role::FieldName => require(descriptor::is_field_name(text), bad_name)?,
                Role::MethodName => require(descriptor::is_method_name(text), bad_name)?,
                Role::FieldDescriptor => require(FieldType::parse(text).is_some(), bad_descriptor)?,
                Role::MethodDescriptor => {
                    let method = MethodDescriptor::parse(text).ok_or(bad_descriptor)?;
                    facts.returns_void = text.ends_with(b"V");
                    facts.parameter_slots = method.parameter_slots().try_into().unwrap_or(u16::MAX);
                }
            }
            facts.roles |= 1 << role as u8;
        }
        Ok(text)
    }

    pub(super) fn field_signature(&mut self, name: u16, descriptor: u16) -> Checked {
        self.text_as(name, Role::FieldName)?;
        self.text_as(descriptor, Role::FieldDescriptor).map(drop)
    }

    pub(super) fn method_signature(&mut self, name: u16, descriptor: u16) -> Checked {
        let name = self.text_as(name, Role::MethodName)?;
        let text = self.text_as(descriptor, Role::MethodDescriptor)?;
        let legal = match name {
            b"<clinit>" if self.version >= 51 => text == b"()V",
            b"<clinit>" | b"<init>" => self.texts[usize::from(descriptor)].returns_void,
            _ => true,
        };
        require(legal, Malformation::Descriptor(descriptor))
    }

    pub(super) fn constants(&mut self) -> Checked {
        for index in 1..self.class.constant_count() {
            let Some((tag, body)) = self.class.entry(index) else { continue };
            let (first, second) = (u16_at(body, 0), u16_at(body, 2));
            match tag {
                tag::CLASS => _ = self.text_as(first, Role::ClassName)?,
                tag::STRING => _ = self.text(first)?,
                tag::METHOD_TYPE => _ = self.text_as(first, Role::MethodDescriptor)?,
                tag::NAME_AND_TYPE if self.text(second)?.starts_with(b"(") => self.method_signature(first, second)?,
                tag::NAME_AND_TYPE => self.field_signature(first, second)?,
                tag::FIELD | tag::METHOD | tag::INTERFACE_METHOD => {
                    self.entry(first, tag::CLASS)?;
                    self.use_of_name_and_type(tag, second)?;
                }
                tag::DYNAMIC | tag::INVOKE_DYNAMIC => self.use_of_name_and_type(tag, second)?,
                tag::METHOD_HANDLE => require(self.is_legal_handle(index), Malformation::MethodHandle(index))?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Checks that a `CONSTANT_NameAndType`, which is checked in its own right, suits an entry with this tag.
    fn use_of_name_and_type(&self, tag: u8, index: u16) -> Checked {
        let body = self.entry(index, tag::NAME_AND_TYPE)?;
        let (name, descriptor) = (u16_at(body, 0), u16_at(body, 2));
        let wants_method = !matches!(tag, tag::FIELD | tag::DYNAMIC);
        require(self.text(descriptor)?.starts_with(b"(") == wants_method, Malformation::Descriptor(descriptor))?;
        require(tag != tag::METHOD || self.text(name)? != b"<clinit>", Malformation::Name(name))
    }

    fn is_legal_handle(&self, index: u16) -> bool {
        use HandleKind::*;
        let Some(handle) = self.class.method_handle(index) else { return false };
        let kind_fits = match (handle.kind, handle.member.kind) {
            (GetField | GetStatic | PutField | PutStatic, kind) => return kind == MemberKind::Field,
            (InvokeStatic | InvokeSpecial, MemberKind::InterfaceMethod) => self.version >= 52,
            (InvokeInterface, kind) => kind == MemberKind::InterfaceMethod,
            (_, kind) => kind == MemberKind::Method,
        };
        kind_fits && (handle.member.name == b"<init>") == (handle.kind == NewInvokeSpecial)
    }

    pub(super) fn bootstrap_indices(&self) -> Checked {
        for index in 1..self.class.constant_count() {
            if let Some((tag::DYNAMIC | tag::INVOKE_DYNAMIC, body)) = self.class.entry(index) {
                require(usize::from(u16_at(body, 0)) < self.bootstraps.len(), Malformation::BootstrapIndex(index))?;
            }
        }
        Ok(())
    }
}
