//! `ObjectMethods`: a record's `toString`, `hashCode` and `equals`.

use alloc::vec::Vec;

use kvm_classfile::opcode::{
    ALOAD_0, CHECKCAST, GETFIELD, IADD, IF_ACMPEQ, IF_ICMPNE, IFEQ, IFNE, IMUL, INSTANCEOF, IRETURN, LCMP,
};
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{FieldType, HandleKind, InvokeKind, MemberRef, Primitive, ValueKind};

use super::concat::{self, Part};
use super::convert::method_descriptor;
use super::{INFERRED_VERSION, OBJECT, OBJECTS, STRING, Site, add_entry_point, new_class};
use crate::common::errors::Linked;
use crate::common::primitives::wrapper;

const INT: FieldType<'_> = FieldType::Primitive(Primitive::Int);

pub(super) fn class(site: &mut Site<'_>, name: &[u8]) -> Linked<ClassWriter> {
    let (record, names) = (site.class()?, site.string()?);
    site.require(record == site.host.name(), "is given a class other than its caller")?;
    let mut fields = Vec::new();
    while site.has_arguments() {
        let getter = site.handle()?;
        site.require(getter.kind == HandleKind::GetField, "has a getter that is not a field")?;
        fields.push(getter.member);
    }

    let mut class = new_class(INFERRED_VERSION, name);
    let mut code = Assembler::new(&mut class.pool);
    let this = FieldType::Reference(record);
    let descriptor = match site.name {
        b"toString" => {
            let names = names.split(|&byte| byte == b';').filter(|_| !names.is_empty()).collect::<Vec<_>>();
            site.require(names.len() == fields.len(), "has unequal numbers of names and getters")?;
            to_string(&mut code, simple_name(site), &names, &fields);
            method_descriptor(&[this], FieldType::Reference(STRING))
        }
        b"hashCode" => {
            hash_code(&mut code, &fields);
            method_descriptor(&[this], INT)
        }
        b"equals" => {
            equals(&mut code, record, &fields);
            method_descriptor(&[this, FieldType::Reference(OBJECT)], FieldType::Primitive(Primitive::Boolean))
        }
        _ => return Err(site.refuse("is asked for a method that it does not make")),
    };
    site.require_type(site.descriptor == descriptor)?;
    // `equals` compares two `long`s.
    let code = code.finish(concat::MAX_STACK.max(4), site.parameter_slots());
    add_entry_point(&mut class, site, code);
    Ok(class)
}

fn simple_name<'a>(site: &Site<'a>) -> &'a [u8] {
    let name = site.host.name();
    match site.host.inner_classes().find(|inner| inner.name == name) {
        Some(inner) => inner.simple_name.unwrap_or_default(),
        None => name.rsplit(|&byte| byte == b'/').next().unwrap_or(name),
    }
}

fn get(code: &mut Assembler<'_>, local: u16, field: &MemberRef<'_>) {
    code.load(ValueKind::Reference, local).field(GETFIELD, field.class, field.name, field.descriptor);
}

fn to_string(code: &mut Assembler<'_>, simple_name: &[u8], names: &[&[u8]], fields: &[MemberRef<'_>]) {
    let opening = [simple_name, b"["].concat();
    let label = |(index, name): (usize, &&[u8])| [if index == 0 { &opening[..] } else { b", " }, name, b"="].concat();
    let labels = names.iter().enumerate().map(label).collect::<Vec<_>>();
    let mut parts = Vec::from_iter(fields.is_empty().then_some(Part::Text(&opening)));
    for (label, field) in labels.iter().zip(fields) {
        parts.extend([Part::Text(label), Part::Value(field.field_type())]);
    }
    parts.push(Part::Text(b"]"));
    let mut fields = fields.iter();
    concat::return_joined(code, &parts, &mut |code, _| fields.next().into_iter().for_each(|field| get(code, 0, field)));
}

fn hash_code(code: &mut Assembler<'_>, fields: &[MemberRef<'_>]) {
    if fields.is_empty() {
        code.int(0);
    }
    for (index, field) in fields.iter().enumerate() {
        if index > 0 {
            code.int(31).op(IMUL);
        }
        get(code, 0, field);
        match field.field_type() {
            FieldType::Primitive(Primitive::Byte | Primitive::Short | Primitive::Char | Primitive::Int) => {}
            value @ FieldType::Primitive(primitive) => {
                code.invoke(InvokeKind::Static, wrapper(primitive), b"hashCode", &method_descriptor(&[value], INT));
            }
            FieldType::Reference(_) => {
                code.invoke(InvokeKind::Static, OBJECTS, b"hashCode", b"(Ljava/lang/Object;)I");
            }
        }
        if index > 0 {
            code.op(IADD);
        }
    }
    code.op(IRETURN);
}

fn equals(code: &mut Assembler<'_>, record: &[u8], fields: &[MemberRef<'_>]) {
    let (same, different) = (code.label(), code.label());
    code.op(ALOAD_0).load(ValueKind::Reference, 1).branch(IF_ACMPEQ, same);
    code.load(ValueKind::Reference, 1).class_op(INSTANCEOF, record).branch(IFEQ, different);
    code.load(ValueKind::Reference, 1).class_op(CHECKCAST, record).store(ValueKind::Reference, 1);
    for field in fields {
        get(code, 0, field);
        get(code, 1, field);
        match field.field_type() {
            FieldType::Primitive(Primitive::Long) => code.op(LCMP).branch(IFNE, different),
            value @ FieldType::Primitive(primitive @ (Primitive::Float | Primitive::Double)) => {
                let descriptor = method_descriptor(&[value, value], INT);
                code.invoke(InvokeKind::Static, wrapper(primitive), b"compare", &descriptor).branch(IFNE, different)
            }
            FieldType::Primitive(_) => code.branch(IF_ICMPNE, different),
            FieldType::Reference(_) => {
                let descriptor = b"(Ljava/lang/Object;Ljava/lang/Object;)Z";
                code.invoke(InvokeKind::Static, OBJECTS, b"equals", descriptor).branch(IFEQ, different)
            }
        };
    }
    code.bind(same).int(1).op(IRETURN).bind(different).int(0).op(IRETURN);
}
