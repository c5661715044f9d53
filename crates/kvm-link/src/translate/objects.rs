//! Array elements, fields, allocation and type tests.

use kvm_classfile::{ElementKind, MemberRef};
use kvm_image::isa::{Op, view};
use kvm_image::{Access, ClassId, Known, ValueKind};

use super::deferred::type_test;
use super::stack::{Fact, Source, Value};
use super::{Translator, value_kind};
use crate::common::errors::Linked;
use crate::common::primitives::{primitive_class, wrapped_by};
use crate::resolve::ResolvedField;

/// The value of `Integer.TYPE` and its like. As constants they spare the boxes an initialiser, which would stand in
/// the way of every call of their static methods.
fn primitive_named_by(class: &[u8], field: &[u8]) -> Option<Known> {
    if field != b"TYPE" {
        return None;
    }
    if class == b"java/lang/Void" { Some(Known::Void) } else { wrapped_by(class).map(primitive_class) }
}

impl Translator<'_, '_> {
    pub(super) fn load_element(&mut self, element: ElementKind) {
        let (op, fact) = match element {
            ElementKind::Byte => (Op::LoadByte, Fact::Fits(b'B')),
            ElementKind::Char => (Op::LoadChar, Fact::Fits(b'C')),
            ElementKind::Short => (Op::LoadShort, Fact::Fits(b'S')),
            ElementKind::Long => (Op::LoadLong, Fact::Nothing),
            ElementKind::Double => (Op::LoadDouble, Fact::Nothing),
            _ => (Op::LoadWord, Fact::Nothing),
        };
        let (index, array) = (self.pop(), self.pop());
        let array = self.slot_of(array);
        let (op, index) = match index.immediate() {
            Some(index) if op == Op::LoadWord => (Op::LoadWordImm, index as u32),
            _ => (op, self.slot_of(index)),
        };
        self.produce(op, view::Binary { dst: self.stack.top, a: array, b: index }, value_kind(element.kind()), fact);
    }

    pub(super) fn store_element(&mut self, element: ElementKind) {
        let (mut value, index, array) = (self.pop(), self.pop(), self.pop());
        // A store narrows its value anyway.
        match element {
            ElementKind::Byte => self.undo_conversion(&mut value, Op::IToB),
            ElementKind::Char => self.undo_conversion(&mut value, Op::IToC),
            ElementKind::Short => self.undo_conversion(&mut value, Op::IToS),
            _ => {}
        }
        let (array, index) = (self.slot_of(array), self.slot_of(index));
        let (op, value) = match (element, value.immediate()) {
            (ElementKind::Byte, Some(constant @ (0 | 1))) => (Op::StoreByteImm, constant as u32),
            (ElementKind::Char | ElementKind::Short, Some(constant)) => (Op::StoreShortImm, constant as u32),
            (ElementKind::Int | ElementKind::Float, Some(constant)) => (Op::StoreWordImm, constant as u32),
            (ElementKind::Byte, _) => (Op::StoreByte, self.slot_of(value)),
            (ElementKind::Char | ElementKind::Short, _) => (Op::StoreShort, self.slot_of(value)),
            (ElementKind::Int | ElementKind::Float, _) => (Op::StoreWord, self.slot_of(value)),
            (ElementKind::Long, _) => (Op::StoreLong, self.slot_of(value)),
            (ElementKind::Double, _) => (Op::StoreDouble, self.slot_of(value)),
            (ElementKind::Reference, _) => (Op::StoreRef, self.slot_of(value)),
        };
        self.code.emit(op, view::Store { array, index, value });
    }

    /// Takes back the last instruction if it is `conversion` and made `value`, which has been popped.
    fn undo_conversion(&mut self, value: &mut Value, conversion: Op) {
        if let Some(last) = self.code.last()
            && last.instruction.op == conversion
            && (last.destination(), value.source) == (Some(value.home), Source::Slot(value.home))
        {
            value.source = Source::Slot(last.instruction.view::<view::Unary>().a);
            self.code.items.pop();
        }
    }

    #[inline]
    fn resolve_field(
        &mut self,
        member: MemberRef<'_>,
        is_static: bool,
        is_write: bool,
    ) -> Linked<(ResolvedField, bool)> {
        let field = self.resolver.resolve_field(self.method, member, is_static, is_write);
        let blank =
            ResolvedField { class: Known::Object.id(), position: 0, access: Access::empty(), initial_value: None };
        self.or_blank(field, blank)
    }

    pub(super) fn get_field(&mut self, index: u16, is_static: bool) -> Linked {
        let member = self.file.member_ref(index).expect("verified");
        let (kind, fact) = (ValueKind::of(member.descriptor), Fact::Fits(member.descriptor[0]));
        let object = (!is_static).then(|| self.pop());
        let (field, is_blank) = match self.resolve_field(member, is_static, false) {
            Ok(field) => field,
            Err(error) => return self.fail(error, kind),
        };
        let is_class = is_static && member.descriptor == b"Ljava/lang/Class;";
        if let Some(primitive) = primitive_named_by(member.class, member.name).filter(|_| is_class) {
            self.produce_object(Op::ConstClass, view::ClassConstant { dst: self.stack.top, class: primitive.id() });
            return Ok(());
        }
        let op = match (is_static, kind) {
            (true, ValueKind::Long | ValueKind::Double) => Op::GetStaticLong,
            (true, _) => Op::GetStatic,
            (false, ValueKind::Long) => Op::GetFieldLong,
            (false, ValueKind::Double) => Op::GetFieldDouble,
            (false, _) => Op::GetField,
        };
        let (dst, class, field) = (self.stack.top, field.class, field.position.into());
        match object.map(|object| self.slot_of(object)) {
            Some(object) => self.produce(op, view::FieldGet { dst, object, field }, kind, fact),
            None => self.produce(op, view::StaticGet { dst, class, field }, kind, fact),
        }
        self.resolve_first(is_blank);
        Ok(())
    }

    pub(super) fn put_field(&mut self, index: u16, is_static: bool) -> Linked {
        let member = self.file.member_ref(index).expect("verified");
        self.narrow(member.descriptor[0]);
        let (value, object) = (self.pop(), (!is_static).then(|| self.pop()));
        let (field, is_blank) = match self.resolve_field(member, is_static, true) {
            Ok(field) => field,
            Err(error) => return self.fail(error, ValueKind::Void),
        };
        let (kind, class, field) = (ValueKind::of(member.descriptor), field.class, field.position.into());
        let Some(object) = object.map(|object| self.slot_of(object)) else {
            let op = if kind.slots() == 2 { Op::PutStaticLong } else { Op::PutStatic };
            let value = self.slot_of(value);
            self.code.emit(op, view::StaticPut { value, class, field });
            self.resolve_first(is_blank);
            return Ok(());
        };
        let (op, value) = match (kind, value.immediate()) {
            (ValueKind::Word, Some(constant)) => (Op::PutFieldImm, constant as u32),
            (ValueKind::Reference, _) => (Op::PutFieldRef, self.slot_of(value)),
            (ValueKind::Long, _) => (Op::PutFieldLong, self.slot_of(value)),
            (ValueKind::Double, _) => (Op::PutFieldDouble, self.slot_of(value)),
            _ => (Op::PutField, self.slot_of(value)),
        };
        self.code.emit(op, view::FieldPut { object, value, field });
        self.resolve_first(is_blank);
        Ok(())
    }

    pub(super) fn new_object(&mut self, index: u16) -> Linked {
        let class = self.resolver.resolve_new(self.class, self.file.class_name(index).expect("verified"));
        match self.or_blank(class, Known::Object.id()) {
            Ok((class, is_blank)) => {
                let words = self.resolver.program().class(class).instance_words();
                self.produce_object(Op::New, view::Allocation { dst: self.stack.top, class, words });
                self.resolve_first(is_blank);
            }
            Err(error) => self.fail(error, ValueKind::Reference)?,
        }
        Ok(())
    }

    pub(super) fn new_array(&mut self, class: Linked<ClassId>) -> Linked {
        let length = self.pop();
        match self.or_blank(class, Known::ObjectArray.id()) {
            Ok((class, is_blank)) => {
                let shift = self.resolver.program().class(class).element().expect("an array class").shift();
                let length = self.slot_of(length);
                self.produce_object(Op::NewArray, view::ArrayAllocation { dst: self.stack.top, length, class, shift });
                self.resolve_first(is_blank);
            }
            Err(error) => self.fail(error, ValueKind::Reference)?,
        }
        Ok(())
    }

    pub(super) fn new_multi_array(&mut self, index: u16, dimensions: u8) -> Linked {
        self.settle_all();
        self.drop_slots(dimensions.into());
        match self.resolve_class_or_blank(index) {
            Ok((class, is_blank)) => {
                let (dst, dimensions) = (self.stack.top, dimensions.into());
                self.produce_object(Op::NewMultiArray, view::MultiAllocation { dst, lengths: dst, class, dimensions });
                self.resolve_first(is_blank);
            }
            Err(error) => self.fail(error, ValueKind::Reference)?,
        }
        Ok(())
    }

    /// `checkcast`, or else `instanceof`.
    pub(super) fn test_type(&mut self, index: u16, is_cast: bool) -> Linked {
        let value = self.pop();
        let (class, is_blank) = match self.resolve_class_or_blank(index) {
            Ok((class, false)) if is_cast && class == Known::Object.id() => {
                self.push(value.source, value.kind, value.fact);
                return Ok(());
            }
            Ok((class, is_blank)) => (self.resolver.program().class(class), is_blank),
            // The class is not resolved for null.
            Err(error) => {
                let (slot, null) = (self.slot_of(value), self.code.new_label());
                self.code.emit(Op::IfEqImm, view::BranchImm { a: slot, b: 0, target: null });
                self.fail(error, ValueKind::Void)?;
                self.code.bind(null);
                self.push_constant(if is_cast { ValueKind::Reference } else { ValueKind::Word }, 0);
                return Ok(());
            }
        };
        let op = type_test(class, is_cast);
        let (kind, fact) =
            if is_cast { (ValueKind::Reference, value.fact) } else { (ValueKind::Word, Fact::Fits(b'Z')) };
        let (class, depth, a) = (class.id(), class.depth(), self.slot_of(value));
        self.produce(op, view::TypeTest { dst: self.stack.top, a, class, depth }, kind, fact);
        self.resolve_first(is_blank);
        Ok(())
    }
}
