//! Which member a reference means, and which instructions may use it (JVMS 5.4.3 and 6.5).

use kvm_classfile::InvokeKind::{Interface, Special, Static, Virtual};
use kvm_classfile::opcode::{GETFIELD, GETSTATIC, PUTFIELD, PUTSTATIC};
use kvm_classfile::{MemberKind, MemberRef};
use kvm_image::Known::*;
use kvm_link::Call;

use crate::support::*;

const CONSTANT: u16 = PUBLIC | STATIC | FINAL;

#[test]
fn a_field_is_sought_in_the_class_then_its_interfaces_then_its_superclass() {
    let mut world = World::new([
        interface("Deep").field(CONSTANT, "a", "I").field(CONSTANT, "b", "I").field(CONSTANT, "c", "I"),
        interface("First").implements("Deep").field(CONSTANT, "b", "I"),
        interface("Second").field(CONSTANT, "c", "I").field(CONSTANT, "d", "I"),
        interface("OfBase").field(CONSTANT, "e", "I").field(CONSTANT, "f", "I"),
        class("Base").implements("OfBase").field(CONSTANT, "d", "I").field(CONSTANT, "e", "I"),
        class("A").extends("Base").implements("First").implements("Second").field(CONSTANT, "a", "I"),
    ]);
    for (name, owner) in [("a", "A"), ("b", "First"), ("c", "Deep"), ("d", "Second"), ("e", "Base"), ("f", "OfBase")] {
        let field = world.field("A.user", GETSTATIC, &format!("A.{name}:I")).unwrap();
        assert_eq!(field.class, world.load(owner).unwrap(), "{name}");
    }
    assert_fails(world.field("A.user", GETSTATIC, "A.g:I"), NoSuchFieldError, &["Class A", "int g"]);
    assert_fails(world.field("A.user", GETSTATIC, "Gone.a:I"), ClassNotFoundException, &["Gone"]);
}

#[test]
fn a_field_must_be_as_static_as_its_instruction() {
    let mut world = World::new([class("A").field(STATIC, "shared", "I").field(PACKAGE, "own", "I")]);
    for (op, field) in [(GETFIELD, "A.shared"), (PUTFIELD, "A.shared"), (GETSTATIC, "A.own"), (PUTSTATIC, "A.own")] {
        assert_fails(world.field("A.user", op, &format!("{field}:I")), IncompatibleClassChangeError, &[field]);
    }
}

#[test]
fn only_its_own_class_writes_a_final_field_and_since_java_9_only_in_an_initialiser() {
    for version in [52, 53] {
        let owner = class("A").version(version).field(PUBLIC | FINAL, "own", "I").field(CONSTANT, "shared", "I");
        let other = class("B").version(version).extends("A").method(PUBLIC, "<init>");
        let mut world = World::new([owner.method(PUBLIC, "<init>").method(STATIC, "<clinit>"), other]);
        world.field("A.<init>", PUTFIELD, "A.own:I").unwrap();
        world.field("A.<clinit>", PUTSTATIC, "A.shared:I").unwrap();
        assert_fails(world.field("B.<init>", PUTFIELD, "B.own:I"), IllegalAccessError, &["final field B.own"]);
        for (from, op, field) in [("A.user", PUTFIELD, "A.own:I"), ("A.<init>", PUTSTATIC, "A.shared:I")] {
            let error = world.field(from, op, field).err().map(|error| error.kind);
            assert_eq!(error, (version == 53).then_some(IllegalAccessError));
        }
    }
}

#[test]
fn a_method_is_sought_in_superclasses_and_then_in_the_most_specific_interface() {
    let mut world = World::new([
        interface("Top").method(PUBLIC, "a").method(PUBLIC, "b").method(PUBLIC | ABSTRACT, "c"),
        interface("Low").implements("Top").method(PUBLIC, "b").method(PUBLIC | STATIC, "s").method(PRIVATE, "p"),
        class("Base").method(PUBLIC, "a").method(PUBLIC, "<init>"),
        class("A").extends("Base").implements("Top").implements("Low"),
    ]);
    for (name, owner) in [("a", "Base"), ("b", "Low"), ("c", "Top"), ("notify", "java/lang/Object")] {
        let resolved = world.call("A", Virtual, &format!("A.{name}")).unwrap().resolved;
        assert_eq!(world.owner(resolved), owner);
    }
    assert_fails(world.call("A", Static, "A.s"), NoSuchMethodError, &["'void A.s()'"]);
    assert_fails(world.call("A", Virtual, "A.p"), NoSuchMethodError, &["'void A.p()'"]);
    assert_fails(world.call("A", Special, "A.<init>"), NoSuchMethodError, &["'void A.<init>()'"]);
}

#[test]
fn an_interface_has_only_the_public_methods_of_object() {
    let mut world = World::new([interface("I")]);
    let notify = world.method("java/lang/Object.notify");
    assert_eq!(world.call("I", Interface, "I.notify").unwrap().call, Call::Direct(notify));
    let (descriptor, kind) = (b"()Ljava/lang/Object;", MemberKind::InterfaceMethod);
    let (from, clone) = (world.load("I").unwrap(), MemberRef { class: b"I", name: b"clone", descriptor, kind });
    assert_fails(world.link().resolve_call(from, Interface, clone), NoSuchMethodError, &["I.clone()"]);
}

#[test]
fn a_method_must_be_of_the_kind_that_its_instruction_wants() {
    let mut world = World::new([interface("I").method(PUBLIC, "m"), class("A").method(PUBLIC, "m")]);
    assert_fails(world.call("A", Virtual, "I.m"), IncompatibleClassChangeError, &["Found interface I"]);
    assert_fails(world.call("A", Interface, "A.m"), IncompatibleClassChangeError, &["Found class A"]);
    assert_fails(world.call("A", Static, "A.m"), IncompatibleClassChangeError, &["static method 'void A.m()'"]);
    for (kind, callee) in [(Virtual, "A.user"), (Special, "A.user"), (Interface, "I.user")] {
        assert_fails(world.call("A", kind, callee), IncompatibleClassChangeError, &["non-static", callee]);
    }
    let from = world.load("A").unwrap();
    let as_class = MemberRef { class: b"I", name: b"user", descriptor: b"()V", kind: MemberKind::Method };
    assert_fails(world.link().resolve_call(from, Static, as_class), IncompatibleClassChangeError, &["interface I"]);
}

#[test]
fn a_super_call_starts_at_the_direct_superclass() {
    let mut world = World::new([
        class("Top").method(PUBLIC, "m").method(PUBLIC, "<init>"),
        class("Middle").extends("Top").method(PUBLIC, "m").method(PUBLIC, "<init>"),
        class("A").extends("Middle").method(PUBLIC, "m"),
    ]);
    for (named, selected) in [("Top.m", "Middle.m"), ("A.m", "A.m"), ("Top.<init>", "Top.<init>")] {
        assert_eq!(world.call("A", Special, named).unwrap().call, Call::Direct(world.method(selected)));
    }
    assert_fails(world.call("Top", Special, "A.m"), IncompatibleClassChangeError, &["A.m()"]);
}

#[test]
fn a_super_call_of_an_interface_needs_one_default_in_a_direct_supertype() {
    let mut world = World::new([
        interface("Left").method(PUBLIC, "m").method(PUBLIC, "only"),
        interface("Right").method(PUBLIC, "m"),
        interface("Both").implements("Left").implements("Right"),
        class("A").implements("Both"),
    ]);
    assert_eq!(world.call("A", Special, "Both.only").unwrap().call, Call::Direct(world.method("Left.only")));
    assert_fails(world.call("A", Special, "Both.m"), IncompatibleClassChangeError, &["Conflicting default methods"]);
    assert_fails(world.call("A", Special, "Left.m"), IncompatibleClassChangeError, &["direct supertype of A"]);
}

#[test]
fn a_direct_call_of_an_interfaces_method_checks_its_receiver() {
    let mut world = World::new([interface("I").method(PRIVATE, "own")]);
    for kind in [Interface, Special] {
        let resolved = world.call("I", kind, "I.own").unwrap();
        assert_eq!(
            (resolved.call, resolved.receiver_check),
            (Call::Direct(world.method("I.own")), world.load("I").ok())
        );
    }
}

#[test]
fn only_a_concrete_class_can_be_instantiated() {
    let mut world = World::new([class("A"), class("p/Abstract").flags(PUBLIC | ABSTRACT), interface("I")]);
    let from = world.load("A").unwrap();
    assert_eq!(world.link().resolve_new(from, b"A"), Ok(from));
    for name in ["p/Abstract", "I", "[I"] {
        assert_fails(world.link().resolve_new(from, name.as_bytes()), InstantiationError, &[&name.replace('/', ".")]);
    }
}
