//! `SwitchBootstraps`: a chain of tests, entered at the restart index, that gives the position of the first label to
//! match, the number of labels if none does, and -1 for null.

use alloc::vec::Vec;

use kvm_classfile::opcode::{ALOAD_0, CHECKCAST, GOTO, IF_ICMPEQ, IF_ICMPNE, IFEQ, IFNULL, INSTANCEOF, IRETURN};
use kvm_classfile::writer::{Assembler, ClassWriter, Label};
use kvm_classfile::{Constant, DynamicRef, FieldType, InvokeKind, Primitive, ValueKind};

use super::convert::{NUMBER, unbox, wrapper};
use super::{INFERRED_VERSION, OBJECTS, STRING, Site, add_entry_point, new_class};
use crate::errors::Linked;

const RESTART: u16 = 1;

enum Case<'a> {
    Class(&'a [u8]),
    String(&'a [u8]),
    Integer(i32),
    /// An enum class, and the name of a constant.
    Enum(Vec<u8>, &'a [u8]),
}

/// `typeSwitch`, or `enumSwitch` if `is_on_enum`.
pub(super) fn class(site: &mut Site<'_>, name: &[u8], is_on_enum: bool) -> Linked<ClassWriter> {
    const INT: FieldType<'_> = FieldType::Primitive(Primitive::Int);
    let selector = match site.parameters()[..] {
        [FieldType::Reference(selector), INT] if site.method_type().return_type() == Some(INT) => Some(selector),
        _ => None,
    };
    site.require_type(selector.is_some())?;
    let selector = selector.unwrap_or_default();
    let mut cases = Vec::new();
    while site.has_arguments() {
        let case = match site.argument()? {
            Constant::Class(class) => Case::Class(class),
            Constant::String(constant) if is_on_enum => Case::Enum(selector.into(), constant),
            Constant::String(text) => Case::String(text),
            Constant::Integer(value) if !is_on_enum => Case::Integer(value),
            Constant::Dynamic(descriptor) if !is_on_enum => enum_constant(site, descriptor)?,
            _ => return Err(site.wrong_argument()),
        };
        if let Case::Enum(class, constant) = &case {
            site.charge(class.len() + constant.len())?;
        }
        cases.push(case);
    }

    let mut class = new_class(INFERRED_VERSION, name);
    let mut code = Assembler::new(&mut class.pool);
    let count = cases.len() as i32;
    let starts = (0..=count).map(|_| code.label()).collect::<Vec<_>>();
    let (null, out_of_range) = (code.label(), code.label());
    code.op(ALOAD_0).branch(IFNULL, null).load(ValueKind::Int, RESTART).table_switch(0, &starts, out_of_range);
    code.bind(null).int(-1).op(IRETURN);
    code.bind(out_of_range).load(ValueKind::Int, RESTART).int(count + 1);
    code.invoke(InvokeKind::Static, OBJECTS, b"checkIndex", b"(II)I").op(IRETURN);
    for (index, case) in cases.iter().enumerate() {
        test(code.bind(starts[index]), selector, case, starts[index + 1]);
        code.int(index as i32).op(IRETURN);
    }
    code.bind(starts[cases.len()]).int(count).op(IRETURN);
    let code = code.finish(2, 2);
    add_entry_point(&mut class, site, code);
    Ok(class)
}

/// Falls through if the selector, which is not null, matches `case`.
fn test(code: &mut Assembler<'_>, selector: &[u8], case: &Case<'_>, next: Label) {
    let require_class = |code: &mut Assembler<'_>, class: &[u8], otherwise| {
        if class != selector {
            code.op(ALOAD_0).class_op(INSTANCEOF, class).branch(IFEQ, otherwise);
        }
    };
    let push_as = |code: &mut Assembler<'_>, class: &[u8]| {
        code.op(ALOAD_0);
        if class != selector {
            code.class_op(CHECKCAST, class);
        }
    };
    let require_equal = |code: &mut Assembler<'_>| {
        code.invoke(InvokeKind::Virtual, STRING, b"equals", b"(Ljava/lang/Object;)Z").branch(IFEQ, next);
    };
    match *case {
        Case::Class(class) => require_class(code, class, next),
        Case::String(text) => require_equal(code.constant(Constant::String(text)).op(ALOAD_0)),
        // By name, since a constant may have been removed since the switch was compiled.
        Case::Enum(ref class, constant) => {
            require_class(code, class, next);
            push_as(code.constant(Constant::String(constant)), class);
            require_equal(code.invoke(InvokeKind::Virtual, b"java/lang/Enum", b"name", b"()Ljava/lang/String;"));
        }
        Case::Integer(value) => {
            let (character, not_number, matched) = (wrapper(Primitive::Char), code.label(), code.label());
            require_class(code, NUMBER, not_number);
            push_as(code, NUMBER);
            unbox(code, NUMBER, Primitive::Int);
            code.int(value).branch(IF_ICMPEQ, matched).branch(GOTO, next).bind(not_number);
            require_class(code, character, next);
            push_as(code, character);
            unbox(code, character, Primitive::Char);
            code.int(value).branch(IF_ICMPNE, next).bind(matched);
        }
    }
}

/// Reads javac's label for a qualified enum constant: `EnumDesc.of(ClassDesc.of("a.B"), "NAME")`.
fn enum_constant<'a>(site: &Site<'a>, constant: DynamicRef<'a>) -> Linked<Case<'a>> {
    let mut enum_arguments = factory_arguments(site, constant, b"java/lang/Enum$EnumDesc")?;
    let mut class_arguments = factory_arguments(site, enum_arguments.dynamic()?, b"java/lang/constant/ClassDesc")?;
    let class = class_arguments.string()?.iter().map(|&byte| if byte == b'.' { b'/' } else { byte }).collect();
    Ok(Case::Enum(class, enum_arguments.string()?))
}

/// The arguments of a dynamic constant that calls the method `of` in `class`.
fn factory_arguments<'a>(site: &Site<'a>, constant: DynamicRef<'a>, class: &[u8]) -> Linked<Site<'a>> {
    let mut call = Site::new(site.host, constant)?;
    let is_invoke = matches!(call.bootstrap(), Some((b"java/lang/invoke/ConstantBootstraps", b"invoke")));
    call.require(is_invoke, "is not supported")?;
    let method = call.handle()?.member;
    let takes_two_at_most = call.argument_count() <= 2;
    call.require(
        method.class == class && method.name == b"of" && takes_two_at_most,
        "is supported only for enum labels",
    )?;
    Ok(call)
}
