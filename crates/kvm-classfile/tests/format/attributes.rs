//! Attributes of classes, fields, methods and code.

use kvm_classfile::{Constant, FieldFlags, HandleKind, MemberKind, MemberRef, MethodFlags, MethodHandle};

use super::*;

/// Constants that every class here has.
const TEXT: u16 = 1;
const THIS: u16 = 2;
const SUPER: u16 = 4;

fn with_class_attributes(mut class: ClassWriter, attributes: &[(&str, &[u16])]) -> Option<Malformation> {
    for (name, words) in attributes {
        let attribute = class.pool.attribute_of_words(name, words);
        class.attribute(&attribute);
    }
    problem(class)
}

fn with_method_attribute(mut class: ClassWriter, attribute: Attribute) -> Option<Malformation> {
    class.method(MethodFlags::STATIC, b"a", b"()V", &[attribute]);
    problem(class)
}

fn with_code_attribute(mut class: ClassWriter, name: &str, words: &[u16]) -> Option<Malformation> {
    let attribute = class.pool.attribute_of_words(name, words);
    let code = code(&mut class, 2, &[attribute]);
    with_method_attribute(class, code)
}

/// Each class attribute, its first version, legal contents, and contents with a constant of the wrong kind.
const OF_CLASSES: [(&str, u16, &[u16], &[u16]); 9] = [
    ("SourceFile", 45, &[TEXT], &[THIS]),
    ("InnerClasses", 45, &[1, THIS, SUPER, TEXT, 0], &[1, TEXT, SUPER, TEXT, 0]),
    ("Signature", 49, &[TEXT], &[THIS]),
    ("EnclosingMethod", 49, &[SUPER, 0], &[SUPER, TEXT]),
    ("BootstrapMethods", 51, &[0], &[1, THIS, 0]),
    ("NestHost", 55, &[SUPER], &[TEXT]),
    ("NestMembers", 55, &[1, SUPER], &[1, TEXT]),
    ("Record", 60, &[0], &[1, THIS, TEXT, 0]),
    ("PermittedSubclasses", 61, &[1, SUPER], &[1, TEXT]),
];

#[test]
fn class_attributes_are_checked_from_their_version_on() {
    for (name, since, legal, illegal) in OF_CLASSES {
        assert_eq!(with_class_attributes(class(since), &[(name, legal)]), None, "{name}");
        let problem = with_class_attributes(class(since), &[(name, illegal)]);
        assert!(matches!(problem, Some(Malformation::Index(_))), "{name}");
        if since > 45 {
            assert_eq!(with_class_attributes(class(since - 1), &[(name, illegal)]), None, "{name}");
        }
    }
}

#[test]
fn class_attributes_come_once_and_have_their_exact_length() {
    for (name, _, legal, _) in OF_CLASSES {
        let twice = with_class_attributes(class(69), &[(name, legal), (name, legal)]);
        assert_eq!(twice, Some(Malformation::DuplicateAttribute(name)));
        for words in [&legal[..legal.len() - 1], &[legal, &[0]].concat()] {
            assert_eq!(with_class_attributes(class(69), &[(name, words)]), Some(Malformation::AttributeLength(name)));
        }
    }
}

#[test]
fn unknown_and_misplaced_attributes_are_skipped() {
    assert_eq!(with_class_attributes(class(69), &[("Other", &[9]), ("Other", &[]), ("Code", &[9])]), None);
    let unnamed = Attribute { name: THIS, contents: Vec::new() };
    assert_eq!(problem_after(52, |class| class.attribute(&unnamed)), Some(Malformation::Index(THIS)));
}

#[test]
fn class_attributes_agree_with_each_other() {
    let both = with_class_attributes(class(55), &[("NestHost", &[SUPER]), ("NestMembers", &[0])]);
    assert_eq!(both, Some(Malformation::Attribute("NestHost")));
    let sealed = with_class_attributes(class_with(61, ClassFlags::FINAL), &[("PermittedSubclasses", &[0])]);
    assert_eq!(sealed, Some(Malformation::Attribute("PermittedSubclasses")));
    for row in [[1, THIS, THIS, 0, 0], [1, THIS, 0, 0, (ClassFlags::FINAL | ClassFlags::ABSTRACT).bits()]] {
        let problem = with_class_attributes(class(52), &[("InnerClasses", &row)]);
        assert_eq!(problem, Some(Malformation::Attribute("InnerClasses")));
    }
}

#[test]
fn bootstrap_arguments_are_loadable() {
    for (argument, expected) in [(THIS, None), (TEXT, Some(Malformation::Index(TEXT)))] {
        let mut class = class(52);
        let member = MemberRef { class: OBJECT, name: b"a", descriptor: b"()V", kind: MemberKind::Method };
        let handle =
            class.pool.constant(Constant::MethodHandle(MethodHandle { kind: HandleKind::InvokeStatic, member }));
        assert_eq!(with_class_attributes(class, &[("BootstrapMethods", &[1, handle, 1, argument])]), expected);
    }
}

#[test]
fn a_constant_value_has_the_type_of_its_static_field() {
    let declare = |flags, descriptor: &str, value| {
        problem_after(52, |class| {
            let index = class.pool.constant(value);
            let attribute = class.pool.attribute_of_words("ConstantValue", &[index]);
            class.field(flags, b"a", descriptor.as_bytes(), &[attribute]);
        })
    };
    let values = [
        ("Z", Constant::Integer(1)),
        ("J", Constant::Long(1)),
        ("F", Constant::Float(1)),
        ("D", Constant::Double(1)),
        ("Ljava/lang/String;", Constant::String(b"a")),
    ];
    let refused = Some(Malformation::Attribute("ConstantValue"));
    for (descriptor, own) in values {
        for (_, value) in values {
            assert_eq!(declare(FieldFlags::STATIC, descriptor, value), refused.filter(|_| value != own));
            assert_eq!(declare(FieldFlags::FINAL, descriptor, value), None);
        }
        assert_eq!(declare(FieldFlags::STATIC, "Ljava/lang/Object;", own), refused);
    }
}

#[test]
fn code_has_from_1_to_65535_bytes() {
    for length in [0, 1, 65535, 65536u32] {
        let mut class = class(52);
        let contents = [&[0; 4][..], &length.to_be_bytes(), &vec![0; length as usize + 4]].concat();
        let code = class.pool.attribute("Code", &contents);
        assert_eq!(with_method_attribute(class, code), (length % 65536 == 0).then_some(Malformation::CodeLength));
    }
}

#[test]
fn handlers_lie_within_the_code() {
    let refused = Some(Malformation::ExceptionTable);
    for (row, expected) in [
        ([0, 2, 1, SUPER], None),
        ([1, 1, 0, 0], refused),
        ([1, 0, 0, 0], refused),
        ([0, 3, 0, 0], refused),
        ([0, 1, 2, 0], refused),
        ([0, 1, 0, TEXT], Some(Malformation::Index(TEXT))),
    ] {
        let mut class = class(52);
        let code = class.pool.attribute_of_words("Code", &[&[0, 0, 0, 2, 0, 1][..], &row, &[0]].concat());
        assert_eq!(with_method_attribute(class, code), expected, "{row:?}");
    }
}

#[test]
fn debugging_tables_lie_within_the_code_and_the_locals() {
    let lines = |start| with_code_attribute(class(52), "LineNumberTable", &[1, start, 7]);
    assert_eq!([1, 2].map(lines), [None, Some(Malformation::Attribute("LineNumberTable"))]);
    let variable = |[start, length, slot]: [u16; 3]| {
        let mut class = class(52);
        let long = class.pool.utf8(b"J");
        with_code_attribute(class, "LocalVariableTable", &[1, start, length, TEXT, long, slot])
    };
    assert_eq!(variable([0, 2, 0]), None);
    for row in [[2, 0, 0], [1, 2, 0], [0, 2, 1]] {
        assert_eq!(variable(row), Some(Malformation::Attribute("LocalVariableTable")), "{row:?}");
    }
}
