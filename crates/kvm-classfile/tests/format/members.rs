//! Declarations of fields and methods.

use kvm_classfile::{FieldFlags, MethodFlags};

use super::*;

fn with_method(mut class: ClassWriter, flags: MethodFlags, name: &str, descriptor: &str) -> Option<Malformation> {
    let has_code = !flags.intersects(MethodFlags::ABSTRACT | MethodFlags::NATIVE);
    let attributes = Vec::from_iter(has_code.then(|| code(&mut class, 300, &[])));
    class.method(flags, name.as_bytes(), descriptor.as_bytes(), &attributes);
    problem(class)
}

#[test]
fn field_modifiers() {
    use FieldFlags as F;
    let constant = F::PUBLIC | F::STATIC | F::FINAL;
    for (owner, flags, is_legal) in [
        (ClassFlags::PUBLIC, F::PUBLIC | F::PRIVATE, false),
        (ClassFlags::PUBLIC, F::PROTECTED | F::PRIVATE, false),
        (ClassFlags::PUBLIC, F::FINAL | F::VOLATILE, false),
        (ClassFlags::PUBLIC, F::PRIVATE | F::VOLATILE | F::TRANSIENT, true),
        (INTERFACE, constant | F::SYNTHETIC, true),
        (INTERFACE, constant - F::FINAL, false),
        (INTERFACE, constant - F::STATIC, false),
        (INTERFACE, constant - F::PUBLIC, false),
        (INTERFACE, constant | F::TRANSIENT, false),
    ] {
        let mut class = class_with(52, owner);
        class.field(flags, b"a", b"I", &[]);
        assert_eq!(problem(class), (!is_legal).then_some(Malformation::Flags(flags.bits())), "{flags:?}");
    }
}

#[test]
fn method_modifiers() {
    use MethodFlags as M;
    let (plain, all, none) = (ClassFlags::ABSTRACT, 45..=69, 0..=0);
    for (owner, name, flags, legal_versions) in [
        (plain, "a", M::PUBLIC | M::PROTECTED, &none),
        (plain, "a", M::ABSTRACT | M::PRIVATE, &none),
        (plain, "a", M::ABSTRACT | M::STATIC, &none),
        (plain, "a", M::ABSTRACT | M::FINAL, &none),
        (plain, "a", M::ABSTRACT | M::NATIVE, &none),
        (plain, "a", M::ABSTRACT | M::SYNCHRONIZED, &(45..=48)),
        (plain, "a", M::NATIVE | M::SYNCHRONIZED | M::FINAL, &all),
        (plain, "<init>", M::STATIC, &none),
        (plain, "<init>", M::FINAL, &none),
        (plain, "<init>", M::SYNCHRONIZED, &none),
        (plain, "<init>", M::NATIVE, &none),
        (plain, "<init>", M::BRIDGE, &(45..=48)),
        (plain, "<clinit>", M::empty(), &(45..=50)),
        (plain, "<clinit>", M::STATIC | M::PUBLIC | M::PRIVATE, &all),
        (INTERFACE, "a", M::PUBLIC | M::ABSTRACT, &all),
        (INTERFACE, "a", M::ABSTRACT, &none),
        (INTERFACE, "a", M::PUBLIC, &(52..=69)),
        (INTERFACE, "a", M::PRIVATE | M::STATIC, &(52..=69)),
        (INTERFACE, "a", M::PROTECTED, &none),
        (INTERFACE, "a", M::PUBLIC | M::FINAL, &none),
        (INTERFACE, "a", M::PUBLIC | M::SYNCHRONIZED, &none),
        (INTERFACE, "a", M::PUBLIC | M::NATIVE, &none),
    ] {
        for version in all.clone() {
            let expected = (!legal_versions.contains(&version)).then_some(Malformation::Flags(flags.bits()));
            assert_eq!(with_method(class_with(version, owner), flags, name, "()V"), expected, "{flags:?} in {version}");
        }
    }
}

#[test]
fn initialisers() {
    let constructor = with_method(class_with(52, INTERFACE), MethodFlags::PUBLIC, "<init>", "()V");
    assert_eq!(constructor, Some(Malformation::InterfaceConstructor));
    let declare = |version, descriptor| with_method(class(version), MethodFlags::STATIC, "<clinit>", descriptor);
    assert_eq!(declare(50, "(I)V"), None);
    assert!(matches!(declare(51, "(I)V"), Some(Malformation::Descriptor(_))));
    assert!(matches!(declare(50, "()I"), Some(Malformation::Descriptor(_))));
}

#[test]
fn arguments_take_255_slots_at_most() {
    let descriptor = format!("({}I)V", "J".repeat(127));
    assert_eq!(with_method(class(52), MethodFlags::STATIC, "a", &descriptor), None);
    assert_eq!(with_method(class(52), MethodFlags::PUBLIC, "a", &descriptor), Some(Malformation::TooManyArguments));
}

#[test]
fn arguments_fit_in_the_locals() {
    for (max_locals, expected) in [(2, Some(Malformation::ArgumentsExceedLocals)), (3, None)] {
        let mut class = class(52);
        let code = code(&mut class, max_locals, &[]);
        class.method(MethodFlags::PUBLIC, b"a", b"(D)V", &[code]);
        assert_eq!(problem(class), expected);
    }
}

#[test]
fn exactly_the_concrete_methods_have_code_and_have_it_once() {
    for (flags, copies, expected) in [
        (MethodFlags::PUBLIC, 0, Malformation::MissingCode),
        (MethodFlags::PUBLIC, 2, Malformation::DuplicateAttribute("Code")),
        (MethodFlags::NATIVE, 1, Malformation::UnexpectedCode),
        (MethodFlags::ABSTRACT, 1, Malformation::UnexpectedCode),
    ] {
        let mut class = class(52);
        let code = code(&mut class, 1, &[]);
        class.method(flags, b"a", b"()V", &vec![code; copies]);
        assert_eq!(problem(class), Some(expected));
    }
}

#[test]
fn members_differ_in_name_or_descriptor() {
    let fields = |types: [&[u8]; 2]| {
        problem_after(52, |class| types.map(|descriptor| class.field(FieldFlags::PUBLIC, b"a", descriptor, &[])))
    };
    assert_eq!(fields([b"I", b"J"]), None);
    assert_eq!(fields([b"I", b"I"]), Some(Malformation::DuplicateMember));

    // Two constants with the same text are the same name.
    let mut class = class(52);
    [b"one", b"two"].iter().for_each(|name| class.method(MethodFlags::NATIVE, *name, b"()V", &[]));
    let mut bytes = class.finish().unwrap();
    let second = bytes.windows(3).position(|text| text == b"two").unwrap();
    bytes[second..][..3].copy_from_slice(b"one");
    let message = ClassFile::parse(bytes.into()).err().unwrap().to_string();
    assert_eq!(message, "duplicate name and descriptor (in member one)");
}
