//! Checks of field and method declarations.

use super::attributes::{Known, Place};
use super::{Checked, Checker, require, with_capacity};
use crate::reader::{Reader, tail, u16_at};
use crate::{Field, FieldFlags, FormatError, Malformation, Method, MethodFlags};

impl<'a> Checker<'a> {
    pub(super) fn members(&mut self) -> Result<(), FormatError> {
        self.member_list(&self.class.fields, Self::field)?;
        self.member_list(&self.class.methods, Self::method)
    }

    fn member_list(&mut self, offsets: &[u32], check: fn(&mut Self, &'a [u8]) -> Checked) -> Result<(), FormatError> {
        let class = self.class;
        let within = |name, problem| {
            let copy = |name: &[u8]| {
                with_capacity(name.len()).ok().map(|mut copy| {
                    copy.extend_from_slice(name);
                    copy.into()
                })
            };
            FormatError::Malformed { problem, member: class.utf8(name).and_then(copy) }
        };
        let mut signatures = with_capacity(offsets.len())?;
        for &offset in offsets {
            let info = class.at(offset);
            check(self, info).map_err(|problem| within(u16_at(info, 2), problem))?;
            signatures.push((u16_at(info, 2), u16_at(info, 4)));
        }
        self.find_duplicate(&signatures)?.map_or(Ok(()), |name| Err(within(name, Malformation::DuplicateMember)))
    }

    fn field(&mut self, info: &'a [u8]) -> Checked {
        self.field_signature(u16_at(info, 2), u16_at(info, 4))?;
        let field = Field::new(self.class, info);
        require(field.flags().is_legal(self.class.is_interface(), self.version), Malformation::Flags(u16_at(info, 0)))?;
        let place = if field.flags().contains(FieldFlags::STATIC) {
            Place::StaticField(field.field_type())
        } else {
            Place::Variable
        };
        self.attributes(&mut Reader::new(tail(info, 6)), place).map(drop)
    }

    fn method(&mut self, info: &'a [u8]) -> Checked {
        let (bits, descriptor) = (u16_at(info, 0), u16_at(info, 4));
        self.method_signature(u16_at(info, 2), descriptor)?;
        let method = Method::new(self.class, info);
        let (flags, in_interface) = (method.flags(), self.class.is_interface());
        let legal = match method.name() {
            b"<clinit>" => self.version < 51 || bits & MethodFlags::STATIC.bits() != 0,
            b"<init>" if in_interface => return Err(Malformation::InterfaceConstructor),
            name => flags.is_legal(name == b"<init>", in_interface, self.version),
        };
        require(legal, Malformation::Flags(bits))?;
        let receiver = u16::from(!flags.contains(MethodFlags::STATIC));
        let argument_slots = self.texts[usize::from(descriptor)].parameter_slots.saturating_add(receiver);
        require(argument_slots <= 255, Malformation::TooManyArguments)?;
        let seen = self.attributes(&mut Reader::new(tail(info, 6)), Place::Method { argument_slots })?;
        if flags.intersects(MethodFlags::NATIVE | MethodFlags::ABSTRACT) {
            require(!seen.has(Known::Code), Malformation::UnexpectedCode)
        } else {
            require(seen.has(Known::Code), Malformation::MissingCode)
        }
    }
}
