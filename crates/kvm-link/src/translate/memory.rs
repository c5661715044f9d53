//! Array elements, fields, allocation and type tests.

use kvm_classfile::ElementKind;
use kvm_image::isa::Op;
use kvm_image::{ClassId, Known, ValueKind};

use super::stack::{Fact, Source, Value};
use super::{Translator, value_kind};
use crate::errors::Linked;

/// The value of `Integer.TYPE` and its like. As constants they spare the boxes an initialiser, which would stand in
/// the way of every call of their static methods.
fn primitive_named_by(class: &[u8], field: &[u8]) -> Option<Known> {
    Some(match class.strip_prefix(b"java/lang/").filter(|_| field == b"TYPE")? {
        b"Boolean" => Known::Boolean,
        b"Byte" => Known::Byte,
        b"Character" => Known::Char,
        b"Double" => Known::Double,
        b"Float" => Known::Float,
        b"Integer" => Known::Int,
        b"Long" => Known::Long,
        b"Short" => Known::Short,
        b"Void" => Known::Void,
        _ => return None,
    })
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
        self.produce(op, &[array, index], value_kind(element.kind()), fact);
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
        self.code.emit(op, &[array, index, value]);
    }

    /// Takes back the last instruction if it is `conversion` and made `value`, which has been popped.
    fn undo_conversion(&mut self, value: &mut Value, conversion: Op) {
        if let Some(last) = self.code.last()
            && last.instruction.op == conversion
            && (last.destination(), value.source) == (Some(value.home), Source::Slot(value.home))
        {
            value.source = Source::Slot(last.instruction.operands[1]);
            self.code.items.pop();
        }
    }

    pub(super) fn get_field(&mut self, index: u16, is_static: bool) -> Linked {
        let member = self.file.member_ref(index).expect("verified");
        let (kind, fact) = (ValueKind::of(member.descriptor), Fact::Fits(member.descriptor[0]));
        let object = (!is_static).then(|| self.pop());
        let field = match self.link.resolve_field(self.method, member, is_static, false) {
            Ok(field) => field,
            Err(error) => return self.fail(error, kind),
        };
        if let Some(primitive) = primitive_named_by(self.link.program.class(field.class).name(), member.name) {
            self.produce_object(Op::ConstClass, &[primitive.id().0]);
            return Ok(());
        }
        let op = match (is_static, kind) {
            (true, ValueKind::Long | ValueKind::Double) => Op::GetStaticLong,
            (true, _) => Op::GetStatic,
            (false, ValueKind::Long) => Op::GetFieldLong,
            (false, ValueKind::Double) => Op::GetFieldDouble,
            (false, _) => Op::GetField,
        };
        let holder = object.map_or(field.class.0, |object| self.slot_of(object));
        self.produce(op, &[holder, field.position.into()], kind, fact);
        Ok(())
    }

    pub(super) fn put_field(&mut self, index: u16, is_static: bool) -> Linked {
        let member = self.file.member_ref(index).expect("verified");
        self.narrow(member.descriptor[0]);
        let (value, object) = (self.pop(), (!is_static).then(|| self.pop()));
        let field = match self.link.resolve_field(self.method, member, is_static, true) {
            Ok(field) => field,
            Err(error) => return self.fail(error, ValueKind::Void),
        };
        let (kind, position) = (ValueKind::of(member.descriptor), field.position.into());
        let Some(object) = object.map(|object| self.slot_of(object)) else {
            let op = if kind.slots() == 2 { Op::PutStaticLong } else { Op::PutStatic };
            let value = self.slot_of(value);
            self.code.emit(op, &[value, field.class.0, position]);
            return Ok(());
        };
        let (op, value) = match (kind, value.immediate()) {
            (ValueKind::Word, Some(constant)) => (Op::PutFieldImm, constant as u32),
            (ValueKind::Reference, _) => (Op::PutFieldRef, self.slot_of(value)),
            (ValueKind::Long, _) => (Op::PutFieldLong, self.slot_of(value)),
            (ValueKind::Double, _) => (Op::PutFieldDouble, self.slot_of(value)),
            _ => (Op::PutField, self.slot_of(value)),
        };
        self.code.emit(op, &[object, value, position]);
        Ok(())
    }

    pub(super) fn new_object(&mut self, index: u16) -> Linked {
        match self.link.resolve_new(self.class, self.file.class_name(index).expect("verified")) {
            Ok(class) => self.produce_object(Op::New, &[class.0, self.link.program.class(class).instance_words()]),
            Err(error) => self.fail(error, ValueKind::Reference)?,
        }
        Ok(())
    }

    pub(super) fn new_array(&mut self, class: Linked<ClassId>) -> Linked {
        let length = self.pop();
        match class {
            Ok(class) => {
                let shift = self.link.program.class(class).element().expect("an array class").shift();
                let length = self.slot_of(length);
                self.produce_object(Op::NewArray, &[length, class.0, shift]);
            }
            Err(error) => self.fail(error, ValueKind::Reference)?,
        }
        Ok(())
    }

    pub(super) fn new_multi_array(&mut self, index: u16, dimensions: u8) -> Linked {
        self.settle_all();
        self.drop_slots(dimensions.into());
        match self.resolve_class(index) {
            Ok(class) => self.produce_object(Op::NewMultiArray, &[self.stack.top, class.0, dimensions.into()]),
            Err(error) => self.fail(error, ValueKind::Reference)?,
        }
        Ok(())
    }

    /// `checkcast`, or else `instanceof`.
    pub(super) fn test_type(&mut self, index: u16, is_cast: bool) -> Linked {
        let value = self.pop();
        let class = match self.resolve_class(index) {
            Ok(class) if is_cast && class == Known::Object.id() => {
                self.push(value.source, value.kind, value.fact);
                return Ok(());
            }
            Ok(class) => self.link.program.class(class),
            // The class is not resolved for null.
            Err(error) => {
                let (slot, null) = (self.slot_of(value), self.code.new_label());
                self.code.emit(Op::IfEqImm, &[slot, 0, null]);
                self.fail(error, ValueKind::Void)?;
                self.code.bind(null);
                self.push_constant(if is_cast { ValueKind::Reference } else { ValueKind::Word }, 0);
                return Ok(());
            }
        };
        let (id, depth, has_depth) =
            (class.id().0, class.depth(), !class.is_interface() && class.component().is_none());
        let inputs = [self.slot_of(value), id, depth];
        match (is_cast, has_depth) {
            (true, true) => self.produce(Op::Cast, &inputs, ValueKind::Reference, value.fact),
            (true, false) => self.produce(Op::CastOther, &inputs, ValueKind::Reference, value.fact),
            (false, true) => self.produce(Op::InstanceOf, &inputs, ValueKind::Word, Fact::Fits(b'Z')),
            (false, false) => self.produce(Op::InstanceOfOther, &inputs, ValueKind::Word, Fact::Fits(b'Z')),
        }
        Ok(())
    }
}
