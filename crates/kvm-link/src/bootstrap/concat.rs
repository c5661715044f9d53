//! `StringConcatFactory`: one `StringBuilder`, made large enough that it seldom grows.
//!
//! A long string at the start stays out of the builder, so that `text += more` copies the text once.

use alloc::vec::Vec;

use kvm_classfile::opcode::{ACONST_NULL, ALOAD, ARETURN, ASTORE, DUP, IF_ICMPLT, IFNULL, NEW, SWAP};
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{Constant, FieldType, InvokeKind, Primitive, mutf8};
use kvm_image::HAS_REFLECTION;

use super::convert::method_descriptor;
use super::{INFERRED_VERSION, OBJECT, STRING, Site, add_entry_point, new_class};
use crate::common::errors::Linked;

const BUILDER: &[u8] = b"java/lang/StringBuilder";
const ARGUMENT_TAG: u8 = 1;
const CONSTANT_TAG: u8 = 2;
/// From this length on, a string costs more to copy twice than one more string costs to make.
const LONG_TEXT: i32 = 256;

/// A builder and its copy, or a builder and a `long`.
pub(super) const MAX_STACK: u16 = 3;

/// A piece of the result.
pub(super) enum Part<'a> {
    Text(&'a [u8]),
    /// A value of this type, which the caller pushes.
    Value(FieldType<'a>),
}

impl Part<'_> {
    fn likely_length(&self) -> usize {
        match self {
            Part::Text(text) => text.len(),
            Part::Value(FieldType::Primitive(Primitive::Char)) => 1,
            Part::Value(FieldType::Primitive(Primitive::Boolean | Primitive::Byte | Primitive::Short)) => 6,
            Part::Value(FieldType::Primitive(Primitive::Int | Primitive::Float)) => 11,
            Part::Value(_) => 20,
        }
    }
}

/// `makeConcat`: the arguments alone.
pub(super) fn plain(site: &mut Site<'_>, name: &[u8]) -> Linked<ClassWriter> {
    let parts = site.method_type().parameters().map(Part::Value).collect::<Vec<_>>();
    class(site, name, &parts)
}

/// `makeConcatWithConstants`: text, in which tags stand for the next argument or the next constant.
pub(super) fn recipe(site: &mut Site<'_>, name: &[u8]) -> Linked<ClassWriter> {
    let mut parameters = site.method_type().parameters();
    let mut parts = Vec::new();
    for piece in site.string()?.split_inclusive(|byte| matches!(*byte, ARGUMENT_TAG | CONSTANT_TAG)) {
        match piece {
            [text @ .., ARGUMENT_TAG] => {
                let parameter = parameters.next().ok_or_else(|| site.refuse("has more tags than arguments"))?;
                parts.extend([Part::Text(text), Part::Value(parameter)]);
            }
            [text @ .., CONSTANT_TAG] => parts.extend([Part::Text(text), Part::Text(site.string()?)]),
            text => parts.push(Part::Text(text)),
        }
    }
    site.require(parameters.next().is_none(), "has fewer tags than arguments")?;
    parts.retain(|part| !matches!(part, Part::Text([])));
    class(site, name, &parts)
}

fn class(site: &Site<'_>, name: &[u8], parts: &[Part<'_>]) -> Linked<ClassWriter> {
    site.require_type(matches!(site.method_type().return_type(), Some(FieldType::Reference(_))))?;
    let mut class = new_class(INFERRED_VERSION, name);
    let mut code = Assembler::new(&mut class.pool);
    let mut local = 0u16;
    let mut push = |code: &mut Assembler<'_>, value: FieldType<'_>| {
        code.load(value.kind(), local);
        local = local.saturating_add(value.slots() as u16);
    };
    let head = site.parameter_slots();
    // Firmware that leaves out reflection has no room for long strings, nor for this.
    let may_grow = HAS_REFLECTION && matches!(parts, [Part::Value(FieldType::Reference(STRING)), _, ..]);
    if may_grow {
        set_long_head_aside(&mut code, head);
        join(&mut code, parts, &mut push);
        return_after_head(&mut code, head);
    } else {
        return_joined(&mut code, parts, &mut push);
    }
    let code = code.finish(MAX_STACK, head + u16::from(may_grow));
    add_entry_point(&mut class, site, code);
    Ok(class)
}

/// Moves the first argument to the local `head` if it is long, and leaves the empty string in its place.
fn set_long_head_aside(code: &mut Assembler<'_>, head: u16) {
    let done = code.label();
    code.op(ACONST_NULL).local(ASTORE, head).local(ALOAD, 0).branch(IFNULL, done);
    code.local(ALOAD, 0).invoke(InvokeKind::Virtual, STRING, b"length", b"()I").int(LONG_TEXT).branch(IF_ICMPLT, done);
    code.local(ALOAD, 0).local(ASTORE, head).constant(Constant::String(b"")).local(ASTORE, 0);
    code.bind(done);
}

/// Returns the string on the stack, after `head` unless that is null.
fn return_after_head(code: &mut Assembler<'_>, head: u16) {
    let done = code.label();
    code.local(ALOAD, head).branch(IFNULL, done).local(ALOAD, head).op(SWAP);
    code.invoke(InvokeKind::Virtual, STRING, b"concat", b"(Ljava/lang/String;)Ljava/lang/String;");
    code.bind(done).op(ARETURN);
}

/// Returns the text of `parts`. `push` is called for each value in turn.
pub(super) fn return_joined(
    code: &mut Assembler<'_>,
    parts: &[Part<'_>],
    push: &mut dyn FnMut(&mut Assembler<'_>, FieldType<'_>),
) {
    // `"" + number` is a common idiom, and needs no builder.
    if let [Part::Value(value @ FieldType::Primitive(primitive))] = *parts
        && primitive != Primitive::Boolean
    {
        push(code, value);
        code.invoke(InvokeKind::Static, STRING, b"valueOf", &overload(value, STRING)).op(ARETURN);
        return;
    }
    join(code, parts, push);
    code.op(ARETURN);
}

/// Pushes the text of `parts`.
fn join(code: &mut Assembler<'_>, parts: &[Part<'_>], push: &mut dyn FnMut(&mut Assembler<'_>, FieldType<'_>)) {
    let capacity = parts.iter().map(Part::likely_length).sum::<usize>();
    code.class_op(NEW, BUILDER).op(DUP).int(capacity as i32).invoke(InvokeKind::Special, BUILDER, b"<init>", b"(I)V");
    for part in parts {
        let appended = match *part {
            Part::Value(value) => {
                push(code, value);
                value
            }
            Part::Text(text) => push_text(code, text),
        };
        code.invoke(InvokeKind::Virtual, BUILDER, b"append", &overload(appended, BUILDER));
    }
    code.invoke(InvokeKind::Virtual, BUILDER, b"toString", b"()Ljava/lang/String;");
}

/// Pushes a single character as a `char`, which is cheaper to append, and other text as a string.
fn push_text(code: &mut Assembler<'_>, text: &[u8]) -> FieldType<'static> {
    let mut units = mutf8::to_utf16(text);
    if let (Some(unit), None) = (units.next(), units.next()) {
        code.int(unit.into());
        FieldType::Primitive(Primitive::Char)
    } else {
        code.constant(Constant::String(text));
        FieldType::Reference(STRING)
    }
}

/// The descriptor of the `append` or `valueOf` that converts a value as `+` does.
fn overload(value: FieldType<'_>, result: &[u8]) -> Vec<u8> {
    let parameter = match value {
        FieldType::Primitive(Primitive::Byte | Primitive::Short) => FieldType::Primitive(Primitive::Int),
        FieldType::Primitive(_) | FieldType::Reference(STRING) => value,
        FieldType::Reference(_) => FieldType::Reference(OBJECT),
    };
    method_descriptor(&[parameter], FieldType::Reference(result))
}
