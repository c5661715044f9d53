//! Casts, boxing, unboxing and widening, as `LambdaMetafactory` specifies them.

use alloc::vec::Vec;

use kvm_classfile::opcode::{CHECKCAST, F2D, I2D, I2F, I2L, L2D, L2F};
use kvm_classfile::writer::Assembler;
use kvm_classfile::{FieldType, InvokeKind, Primitive, ValueKind};

use super::OBJECT;
use crate::common::primitives::{wrapped_by, wrapper};

pub(super) const NUMBER: &[u8] = b"java/lang/Number";

/// No conversion leads from the one type to the other.
pub(super) struct Inconvertible;

pub(super) fn field_descriptor(field_type: FieldType<'_>) -> Vec<u8> {
    match field_type {
        FieldType::Primitive(primitive) => [primitive.letter()].into(),
        FieldType::Reference(array @ [b'[', ..]) => array.into(),
        FieldType::Reference(class) => [b"L", class, b";"].concat(),
    }
}

pub(super) fn method_descriptor(parameters: &[FieldType<'_>], result: FieldType<'_>) -> Vec<u8> {
    let mut descriptor = Vec::from(b"(");
    parameters.iter().for_each(|&parameter| descriptor.append(&mut field_descriptor(parameter)));
    descriptor.push(b')');
    descriptor.append(&mut field_descriptor(result));
    descriptor
}

/// Casts the reference on the stack, unless its type makes that needless.
pub(super) fn cast(code: &mut Assembler<'_>, from: &[u8], to: &[u8]) {
    if to != from && to != OBJECT {
        code.class_op(CHECKCAST, to);
    }
}

/// Converts the value on the stack.
pub(super) fn convert(code: &mut Assembler<'_>, from: FieldType<'_>, to: FieldType<'_>) -> Result<(), Inconvertible> {
    match (from, to) {
        (FieldType::Primitive(from), FieldType::Primitive(to)) => widen(code, from, to)?,
        (FieldType::Reference(from), FieldType::Reference(to)) => cast(code, from, to),
        (FieldType::Primitive(from), FieldType::Reference(to)) => {
            let boxed = wrapped_by(to).unwrap_or(from);
            widen(code, from, boxed)?;
            let descriptor = method_descriptor(&[FieldType::Primitive(boxed)], FieldType::Reference(wrapper(boxed)));
            code.invoke(InvokeKind::Static, wrapper(boxed), b"valueOf", &descriptor);
        }
        (FieldType::Reference(from), FieldType::Primitive(to)) => match wrapped_by(from) {
            Some(held) => {
                unbox(code, from, held);
                widen(code, held, to)?;
            }
            None => {
                let class = if matches!(to, Primitive::Boolean | Primitive::Char) { wrapper(to) } else { NUMBER };
                cast(code, from, class);
                unbox(code, class, to);
            }
        },
    }
    Ok(())
}

pub(super) fn unbox(code: &mut Assembler<'_>, class: &[u8], primitive: Primitive) {
    let name = [primitive.name().as_bytes(), b"Value"].concat();
    code.invoke(InvokeKind::Virtual, class, &name, &[b'(', b')', primitive.letter()]);
}

fn widen(code: &mut Assembler<'_>, from: Primitive, to: Primitive) -> Result<(), Inconvertible> {
    let wider: &[u8] = match from {
        Primitive::Byte => b"SIJFD",
        Primitive::Short | Primitive::Char => b"IJFD",
        Primitive::Int => b"JFD",
        Primitive::Long => b"FD",
        Primitive::Float => b"D",
        Primitive::Double | Primitive::Boolean => b"",
    };
    if from != to && !wider.contains(&to.letter()) {
        return Err(Inconvertible);
    }
    code.raw(match (from.kind(), to.kind()) {
        (ValueKind::Int, ValueKind::Long) => &[I2L],
        (ValueKind::Int, ValueKind::Float) => &[I2F],
        (ValueKind::Int, ValueKind::Double) => &[I2D],
        (ValueKind::Long, ValueKind::Float) => &[L2F],
        (ValueKind::Long, ValueKind::Double) => &[L2D],
        (ValueKind::Float, ValueKind::Double) => &[F2D],
        _ => &[],
    });
    Ok(())
}
