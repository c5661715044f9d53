//! Checks of attributes. One that is unknown in its place, or in the class's version, is skipped.

use super::constants::Role;
use super::{Checked, Checker, bounded_count, position, require, with_capacity};
use crate::pool::tag;
use crate::reader::{Reader, u16_at};
use crate::{ClassFlags, FieldType, Handler, Malformation, ValueKind};

/// What a list of attributes belongs to. The nesting is at most two deep: code in a method, a component in a record.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Class,
    StaticField(FieldType<'a>),
    /// An instance field or a record component.
    Variable,
    Method {
        argument_slots: u16,
    },
    Code {
        length: u16,
        max_locals: u16,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Code,
    LineNumberTable,
    LocalVariableTable,
    StackMapTable,
    ConstantValue,
    Exceptions,
    Signature,
    Synthetic,
    Deprecated,
    SourceFile,
    InnerClasses,
    EnclosingMethod,
    BootstrapMethods,
    NestHost,
    NestMembers,
    Record,
    PermittedSubclasses,
}

/// Each known attribute, with the version that introduced it.
const KNOWN: [(&str, Known, u8); 17] = [
    ("Code", Known::Code, 45),
    ("LineNumberTable", Known::LineNumberTable, 45),
    ("LocalVariableTable", Known::LocalVariableTable, 45),
    ("StackMapTable", Known::StackMapTable, 50),
    ("ConstantValue", Known::ConstantValue, 45),
    ("Exceptions", Known::Exceptions, 45),
    ("Signature", Known::Signature, 49),
    ("Synthetic", Known::Synthetic, 45),
    ("Deprecated", Known::Deprecated, 45),
    ("SourceFile", Known::SourceFile, 45),
    ("InnerClasses", Known::InnerClasses, 45),
    ("EnclosingMethod", Known::EnclosingMethod, 49),
    ("BootstrapMethods", Known::BootstrapMethods, 51),
    ("NestHost", Known::NestHost, 55),
    ("NestMembers", Known::NestMembers, 55),
    ("Record", Known::Record, 60),
    ("PermittedSubclasses", Known::PermittedSubclasses, 61),
];

impl Known {
    fn belongs_in(self, place: Place<'_>) -> bool {
        use Known::*;
        match self {
            Code | Exceptions => matches!(place, Place::Method { .. }),
            LineNumberTable | LocalVariableTable | StackMapTable => matches!(place, Place::Code { .. }),
            ConstantValue => matches!(place, Place::StaticField(_)),
            Signature | Synthetic | Deprecated => !matches!(place, Place::Code { .. }),
            _ => matches!(place, Place::Class),
        }
    }

    fn may_repeat(self) -> bool {
        use Known::*;
        matches!(self, LineNumberTable | LocalVariableTable | Exceptions | Synthetic | Deprecated)
    }
}

/// The known attributes that a list holds.
#[derive(Clone, Copy)]
pub(super) struct Seen(u32);

impl Seen {
    pub(super) fn has(self, attribute: Known) -> bool {
        self.0 & 1 << attribute as u32 != 0
    }
}

impl<'a> Checker<'a> {
    pub(super) fn class_attributes(&mut self) -> Checked {
        let seen = self.attributes(&mut Reader::new(self.class.at(self.class.attributes)), Place::Class)?;
        require(!(seen.has(Known::NestHost) && seen.has(Known::NestMembers)), Malformation::Attribute("NestHost"))?;
        let is_final = self.class.flags().contains(ClassFlags::FINAL);
        require(!(is_final && seen.has(Known::PermittedSubclasses)), Malformation::Attribute("PermittedSubclasses"))
    }

    pub(super) fn attributes(&mut self, reader: &mut Reader<'a>, place: Place<'_>) -> Checked<Seen> {
        let mut seen = Seen(0);
        for _ in 0..reader.u16()? {
            let (name, contents) = reader.attribute()?;
            let name = self.text(name)?;
            let Some(&(name, known, since)) = KNOWN.iter().find(|known| known.0.as_bytes() == name) else { continue };
            if self.version < since.into() || !known.belongs_in(place) {
                continue;
            }
            require(known.may_repeat() || !seen.has(known), Malformation::DuplicateAttribute(name))?;
            seen.0 |= 1 << known as u32;
            let mut contents = Reader::new(contents);
            let is_legal = match self.attribute(known, &mut contents, place) {
                Err(Malformation::Truncated) => return Err(Malformation::AttributeLength(name)),
                result => result?,
            };
            require(is_legal, Malformation::Attribute(name))?;
            // Some compilers before Java 5 padded `InnerClasses`.
            let may_be_padded = known == Known::StackMapTable || known == Known::InnerClasses && self.version < 49;
            require(may_be_padded || contents.rest().is_empty(), Malformation::AttributeLength(name))?;
        }
        Ok(seen)
    }

    /// Reads one attribute, and tells whether it keeps the rules that have no message of their own.
    fn attribute(&mut self, known: Known, reader: &mut Reader<'a>, place: Place<'_>) -> Checked<bool> {
        match (known, place) {
            (Known::Code, Place::Method { argument_slots }) => self.code(reader, argument_slots)?,
            (Known::LineNumberTable, Place::Code { length, .. }) => {
                return Ok(reader.table(4)?.all(|row| u16_at(row, 0) < length));
            }
            (Known::LocalVariableTable, Place::Code { length, max_locals }) => {
                return self.local_variables(reader, length, max_locals);
            }
            (Known::ConstantValue, Place::StaticField(field_type)) => {
                let wanted = match field_type.kind() {
                    ValueKind::Int => tag::INTEGER,
                    ValueKind::Long => tag::LONG,
                    ValueKind::Float => tag::FLOAT,
                    ValueKind::Double => tag::DOUBLE,
                    ValueKind::Reference if field_type == FieldType::Reference(b"java/lang/String") => tag::STRING,
                    ValueKind::Reference => return Ok(false),
                };
                return Ok(self.entry(reader.u16()?, wanted).is_ok());
            }
            (Known::Exceptions | Known::NestMembers | Known::PermittedSubclasses, _) => {
                reader.table(2)?.try_for_each(|row| self.entry(u16_at(row, 0), tag::CLASS).map(drop))?;
            }
            (Known::Signature | Known::SourceFile, _) => _ = self.text(reader.u16()?)?,
            (Known::NestHost, _) => _ = self.entry(reader.u16()?, tag::CLASS)?,
            (Known::EnclosingMethod, _) => {
                self.entry(reader.u16()?, tag::CLASS)?;
                self.optional_entry(reader.u16()?, tag::NAME_AND_TYPE)?;
            }
            (Known::InnerClasses, _) => return self.inner_classes(reader),
            (Known::BootstrapMethods, _) => self.bootstrap_methods(reader)?,
            (Known::Record, _) => {
                for _ in 0..reader.u16()? {
                    self.field_signature(reader.u16()?, reader.u16()?)?;
                    self.attributes(reader, Place::Variable)?;
                }
            }
            _ => {}
        }
        Ok(true)
    }

    fn code(&mut self, reader: &mut Reader<'a>, argument_slots: u16) -> Checked {
        let (_max_stack, max_locals) = (reader.u16()?, reader.u16()?);
        require(argument_slots <= max_locals, Malformation::ArgumentsExceedLocals)?;
        let length = u16::try_from(reader.u32()?).ok().filter(|&length| length > 0).ok_or(Malformation::CodeLength)?;
        reader.take(length.into())?;
        for entry in reader.table(8)?.map(Handler::read) {
            let within_code = entry.start < entry.end && entry.end <= length && entry.handler < length;
            require(within_code, Malformation::ExceptionTable)?;
            self.optional_entry(entry.catch_type, tag::CLASS)?;
        }
        self.attributes(reader, Place::Code { length, max_locals }).map(drop)
    }

    fn local_variables(&mut self, reader: &mut Reader<'a>, code_length: u16, max_locals: u16) -> Checked<bool> {
        for row in reader.table(10)? {
            let (start, length, slot) = (u16_at(row, 0), u16_at(row, 2), u16_at(row, 8));
            self.text_as(u16_at(row, 4), Role::FieldName)?;
            let slots = FieldType::new(self.text_as(u16_at(row, 6), Role::FieldDescriptor)?).slots();
            if start >= code_length || length > code_length - start || usize::from(slot) + slots > max_locals.into() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn inner_classes(&self, reader: &mut Reader<'a>) -> Checked<bool> {
        for row in reader.table(8)? {
            let (inner, outer, bits) = (u16_at(row, 0), u16_at(row, 2), u16_at(row, 6));
            self.entry(inner, tag::CLASS)?;
            if outer != 0 {
                self.declared_class(outer)?;
            }
            self.optional_entry(u16_at(row, 4), tag::UTF8)?;
            if inner == outer || !ClassFlags::read(bits, self.version).is_legal(self.version) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn bootstrap_methods(&mut self, reader: &mut Reader<'a>) -> Checked {
        let count = bounded_count(reader, 4)?;
        self.bootstraps = with_capacity(count.into())?;
        for _ in 0..count {
            self.bootstraps.push(position(&self.class.bytes, *reader));
            self.entry(reader.u16()?, tag::METHOD_HANDLE)?;
            for index in reader.table(2)?.map(|row| u16_at(row, 0)) {
                let is_loadable = matches!(
                    self.class.entry(index),
                    Some((tag::INTEGER..=tag::STRING | tag::METHOD_HANDLE..=tag::DYNAMIC, _))
                );
                require(is_loadable, Malformation::Index(index))?;
            }
        }
        Ok(())
    }
}
