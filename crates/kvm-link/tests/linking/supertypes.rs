//! What a class may extend and implement (JVMS 5.3.5).

use kvm_image::Known::*;

use crate::support::*;

#[test]
fn a_missing_supertype_harms_only_its_subtypes() {
    let mut world = World::new([
        class("Base"),
        class("Middle").extends("Base").implements("p/Gone"),
        class("Leaf").extends("Middle"),
        class("Sibling").extends("Base").field(PUBLIC, "leaf", "LLeaf;"),
    ]);
    for name in ["Leaf", "Middle", "[LLeaf;"] {
        assert_fails(world.load(name), NoClassDefFoundError, &["p/Gone"]);
    }
    world.load("Sibling").unwrap();
}

#[test]
fn a_class_cannot_be_its_own_supertype() {
    let mut world = World::new([
        class("Own").extends("Own"),
        class("Egg").extends("Hen"),
        class("Hen").extends("Egg"),
        class("Chick").extends("Hen"),
        interface("I").implements("J"),
        interface("J").implements("I"),
    ]);
    for name in ["Own", "Chick", "Egg", "Hen", "I", "J"] {
        assert_fails(world.load(name), ClassCircularityError, &[]);
    }
}

#[test]
fn a_diamond_is_no_circle() {
    let mut world = World::new([
        interface("Top"),
        interface("Left").implements("Top"),
        interface("Right").implements("Top"),
        class("A").implements("Left").implements("Right"),
    ]);
    let interfaces: Vec<_> = world.class("A").interfaces().collect();
    let interfaces = interfaces.iter().map(|it| (world.program.class(it.interface).name(), it.direct));
    assert_eq!(interfaces.collect::<Vec<_>>(), [(&b"Top"[..], false), (b"Left", true), (b"Right", true)]);
}

#[test]
fn a_supertype_must_be_of_the_right_kind() {
    let mut world = World::new([
        interface("I"),
        class("C"),
        class("ExtendsInterface").extends("I"),
        class("ImplementsClass").implements("C"),
        class("ExtendsFinal").extends("java/lang/String"),
    ]);
    assert_fails(world.load("ExtendsInterface"), IncompatibleClassChangeError, &["ExtendsInterface has interface I"]);
    assert_fails(world.load("ImplementsClass"), IncompatibleClassChangeError, &["ImplementsClass can not implement C"]);
    assert_fails(world.load("ExtendsFinal"), IncompatibleClassChangeError, &["final class java.lang.String"]);
}

#[test]
fn a_supertype_must_be_accessible() {
    let mut world = World::new([
        class("p/Base").flags(PACKAGE),
        interface("p/Face").flags(INTERFACE | ABSTRACT),
        class("p/Near").extends("p/Base").implements("p/Face"),
        class("p/q/Far").extends("p/Base"),
        class("q/Far").implements("p/Face"),
        class("q/Through").extends("p/Near"),
    ]);
    assert_fails(world.load("p/q/Far"), IllegalAccessError, &["p.q.Far", "superclass p.Base"]);
    assert_fails(world.load("q/Far"), IllegalAccessError, &["q.Far", "superinterface p.Face"]);
    world.load("q/Through").unwrap();
}

#[test]
fn a_sealed_supertype_must_permit_the_class() {
    let permitted = ["p/In", "q/Public", "q/Hidden"];
    let mut world = World::new([
        class("p/Sealed").naming("PermittedSubclasses", &permitted),
        interface("p/Face").naming("PermittedSubclasses", &permitted),
        class("p/Old").version(60).naming("PermittedSubclasses", &permitted),
        class("p/In").extends("p/Sealed").implements("p/Face"),
        class("q/Public").extends("p/Sealed"),
        class("q/Hidden").flags(PACKAGE).extends("p/Sealed"),
        class("p/Out").extends("p/Sealed"),
        class("p/OutOfFace").implements("p/Face"),
        class("p/Grandchild").extends("p/In"),
        class("p/OfOld").extends("p/Old"),
    ]);
    for name in ["p/In", "q/Public", "p/Grandchild", "p/OfOld"] {
        world.load(name).unwrap();
    }
    for name in ["q/Hidden", "p/Out", "p/OutOfFace"] {
        assert_fails(world.load(name), IncompatibleClassChangeError, &[&name.replace('/', "."), "sealed"]);
    }
}

#[test]
fn a_final_method_cannot_be_overridden() {
    let base = class("p/Base").method(PUBLIC | FINAL, "open").method(FINAL, "local").method(PRIVATE | FINAL, "own");
    let mut world = World::new([
        base,
        class("q/Overrides").extends("p/Base").method(PUBLIC, "open"),
        class("p/Overrides").extends("p/Base").method(PUBLIC, "local"),
        class("q/Unrelated").extends("p/Base").method(PUBLIC, "local").method(PUBLIC, "own").method(STATIC, "open"),
        class("Waits").method(PUBLIC, "notify"),
    ]);
    assert_fails(world.load("q/Overrides"), IncompatibleClassChangeError, &["q.Overrides", "p.Base.open()V"]);
    assert_fails(world.load("p/Overrides"), IncompatibleClassChangeError, &["p.Base.local()V"]);
    assert_fails(world.load("Waits"), IncompatibleClassChangeError, &["java.lang.Object.notify()V"]);
    world.load("q/Unrelated").unwrap();
}
