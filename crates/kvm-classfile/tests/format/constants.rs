//! The constant pool: tags, references, text, names and descriptors.

use kvm_classfile::{Constant, DynamicRef, HandleKind, MemberKind, MemberRef, MethodHandle};

use super::*;

fn with_constant(version: u16, constant: Constant<'_>) -> Option<Malformation> {
    problem_after(version, |class| class.pool.constant(constant))
}

fn member<'a>(kind: MemberKind, name: &'a str, descriptor: &'a str) -> MemberRef<'a> {
    MemberRef { class: OBJECT, name: name.as_bytes(), descriptor: descriptor.as_bytes(), kind }
}

fn with_member(kind: MemberKind, name: &str, descriptor: &str) -> Option<Malformation> {
    with_constant(52, Constant::Member(member(kind, name, descriptor)))
}

#[test]
fn tags_exist_from_their_version_on() {
    for (tag, version) in [(0, 69), (2, 69), (13, 69), (14, 69), (21, 69), (15, 50), (16, 50), (18, 50), (17, 54)] {
        assert_eq!(problem_after(version, |class| class.pool.raw(tag, &[0; 4])), Some(Malformation::Tag(tag)));
    }
    assert_eq!(with_constant(51, Constant::MethodType(b"()V")), None);
}

#[test]
fn the_pool_has_room_for_both_halves_of_a_long() {
    let mut class = class(52);
    class.pool.constant(Constant::Long(1));
    let mut bytes = class.finish().unwrap();
    bytes[9] -= 1;
    assert_eq!(problem_in(bytes.clone()), Some(Malformation::PoolSize));
    bytes[9] = 0;
    assert_eq!(problem_in(bytes), Some(Malformation::PoolSize));
}

#[test]
fn references_name_an_entry_of_the_right_kind() {
    // An empty class has text at 1 and 3, and classes at 2 and 4.
    for (tag, contents, bad) in [
        (7, &[0, 0][..], 0),
        (7, &[0, 2], 2),
        (7, &[0, 99], 99),
        (8, &[0, 2], 2),
        (9, &[0, 1, 0, 2], 1),
        (10, &[0, 2, 0, 4], 4),
        (11, &[0, 2, 0, 1], 1),
        (12, &[0, 1, 0, 2], 2),
        (16, &[0, 2], 2),
        (18, &[0, 0, 0, 2], 2),
    ] {
        assert_eq!(problem_after(52, |class| class.pool.raw(tag, contents)), Some(Malformation::Index(bad)), "{tag}");
    }
    let second_half = problem_after(52, |class| (class.pool.constant(Constant::Double(0)), class.pool.raw(8, &[0, 6])));
    assert_eq!(second_half, Some(Malformation::Index(6)));
}

#[test]
fn text_is_modified_utf8() {
    for text in [&b"\0"[..], b"\x80", b"\xc2", b"\xe2\x82", b"\xc2a", b"\xf0\x9f\x98\x80", b"\xff"] {
        assert_eq!(with_constant(45, Constant::Utf8(text)), Some(Malformation::Utf8(5)), "{text:?}");
    }
    for text in [&b""[..], b"\xc0\x80", b"\xc3\xa9", b"\xed\xa0\xbd"] {
        assert_eq!(with_constant(69, Constant::Utf8(text)), None, "{text:?}");
    }
    let overlong = Constant::Utf8(b"\xc1\x81");
    assert_eq!([47, 48].map(|version| with_constant(version, overlong)), [None, Some(Malformation::Utf8(5))]);
}

#[test]
fn class_names() {
    let array = |dimensions| "[".repeat(dimensions) + "I";
    for name in ["", "a.b", "a;", "a[", "/a", "a/", "a//b", "[", "[V", "[La", "[L;", "[La.b;", "[II", &array(256)] {
        assert_eq!(with_constant(52, Constant::Class(name.as_bytes())), Some(Malformation::Name(5)), "{name}");
    }
    for name in ["a/b", "1", "a b", "<a>", "if", "a)", "[[La/b;", &array(255)] {
        assert_eq!(with_constant(52, Constant::Class(name.as_bytes())), None, "{name}");
    }
}

#[test]
fn member_names() {
    for name in ["", "a.b", "a;", "a[", "a/b"] {
        assert!(matches!(with_member(MemberKind::Field, name, "I"), Some(Malformation::Name(_))), "{name}");
    }
    for name in ["", "a.b", "<a>", "a>", "<clinit>"] {
        assert!(matches!(with_member(MemberKind::Method, name, "()V"), Some(Malformation::Name(_))), "{name}");
    }
    assert_eq!(with_member(MemberKind::Field, "<a>", "I"), None);
    assert_eq!(with_member(MemberKind::Method, "<init>", "(I)V"), None);
}

#[test]
fn descriptors() {
    let is_bad = |kind, name, text| matches!(with_member(kind, name, text), Some(Malformation::Descriptor(_)));
    for descriptor in ["", "V", "X", "II", "La", "L;", "La.b;", "[", "[V", "()V"] {
        assert!(is_bad(MemberKind::Field, "a", descriptor), "{descriptor}");
    }
    for descriptor in ["I", "(", "()", "(V)V", "(I", "()II", "()[V", "(La)V", "(L;)V"] {
        assert!(is_bad(MemberKind::Method, "a", descriptor), "{descriptor}");
    }
    assert!(is_bad(MemberKind::Method, "<init>", "()I"));
    assert_eq!(with_member(MemberKind::Method, "a", "(La)b;[[JZ)La)V;"), None);
}

#[test]
fn a_method_handle_suits_its_member() {
    use HandleKind::*;
    use MemberKind::{Field, InterfaceMethod, Method};
    for (version, kind, member_kind, name, is_legal) in [
        (52, GetField, Field, "a", true),
        (52, PutStatic, Method, "a", false),
        (52, InvokeVirtual, Field, "a", false),
        (52, InvokeVirtual, InterfaceMethod, "a", false),
        (52, InvokeInterface, Method, "a", false),
        (52, InvokeStatic, InterfaceMethod, "a", true),
        (51, InvokeStatic, InterfaceMethod, "a", false),
        (52, InvokeSpecial, Method, "<init>", false),
        (52, NewInvokeSpecial, Method, "<init>", true),
        (52, NewInvokeSpecial, Method, "a", false),
    ] {
        let member = member(member_kind, name, if member_kind == Field { "I" } else { "()V" });
        let problem = with_constant(version, Constant::MethodHandle(MethodHandle { kind, member }));
        assert_eq!(problem, (!is_legal).then_some(Malformation::MethodHandle(9)), "{kind:?} of {member_kind:?} {name}");
    }
    assert_eq!(problem_after(52, |class| class.pool.raw(15, &[10, 0, 2])), Some(Malformation::MethodHandle(5)));
}

#[test]
fn dynamic_entries_have_a_bootstrap_method_and_their_kind_of_descriptor() {
    let site = |descriptor| DynamicRef { bootstrap: 0, name: b"a", descriptor };
    assert_eq!(with_constant(55, Constant::InvokeDynamic(site(b"()V"))), Some(Malformation::BootstrapIndex(8)));
    assert_eq!(with_constant(55, Constant::Dynamic(site(b"I"))), Some(Malformation::BootstrapIndex(8)));
    assert_eq!(with_constant(55, Constant::InvokeDynamic(site(b"I"))), Some(Malformation::Descriptor(6)));
    assert_eq!(with_constant(55, Constant::Dynamic(site(b"()V"))), Some(Malformation::Descriptor(6)));
}
