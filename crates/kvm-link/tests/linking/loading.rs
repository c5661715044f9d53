//! Finding classes by name, and laying them out.

use kvm_classfile::opcode::{GETFIELD, GETSTATIC};
use kvm_image::Known::*;
use kvm_image::{ClassFlags, Element, Loader};

use crate::support::*;

#[test]
fn versions_45_to_69_load() {
    for version in 45..=69 {
        World::new([class("A").version(version)]).load("A").unwrap();
    }
    for version in [44, 70] {
        let loaded = World::new([class("A").version(version)]).load("A");
        assert_fails(loaded, UnsupportedClassVersionError, &["A", &version.to_string()]);
    }
}

#[test]
fn a_bad_file_is_an_error_that_names_its_class() {
    let whole = class("p/Cut").bytes();
    let mut world = World::of_files([
        ("p/Cut.class", whole[..whole.len() - 1].to_vec()),
        ("p/Moved.class", class("q/Moved").bytes()),
        ("p/Locked.class", UNREADABLE.to_vec()),
    ]);
    assert_fails(world.load("p/Cut"), ClassFormatError, &["p/Cut"]);
    assert_fails(world.load("p/Moved"), NoClassDefFoundError, &["p/Moved (wrong name: q/Moved)"]);
    assert_fails(world.load("p/Locked"), NoClassDefFoundError, &["p/Locked", "on fire"]);
    assert_fails(world.load("p/Absent"), ClassNotFoundException, &["p/Absent"]);
    assert_fails(world.load("q/Moved"), ClassNotFoundException, &["q/Moved"]);
}

#[test]
fn a_name_gives_the_same_class_or_error_every_time() {
    let mut world = World::new([class("A"), class("Orphan").extends("Gone")]);
    for name in ["A", "[[LA;", "Orphan", "Gone", "java/lang/String", "[I"] {
        assert_eq!(world.load(name), world.load(name));
    }
    assert_eq!(world.load("java/lang/String"), Ok(String.id()));
}

#[test]
fn what_is_not_a_class_name_never_reaches_the_class_path() {
    let mut world = World::new([class("A")]);
    for name in ["", "/A", "A/", "p//A", "../A", "p.A", "LA;", "[", "[V", "[LA", "[L;", "[A", "int", "void"] {
        assert_fails(world.load(name), ClassNotFoundException, &[]);
    }
    for path in ["", "/A.class", "../A.class", "./A.class", "p//A.class"] {
        assert_eq!(world.linker.resource(path, usize::MAX), Ok(None));
    }
    assert!(world.linker.resource("A.class", usize::MAX).unwrap().is_some());
}

#[test]
fn names_match_byte_for_byte() {
    let mut world = World::new([class("a"), class("A").field(PUBLIC, "x", "I").field(PUBLIC, "x", "J"), class("é")]);
    assert_ne!(world.load("a").unwrap(), world.load("A").unwrap());
    let positions = ["A.x:I", "A.x:J"].map(|field| world.field("A.user", GETFIELD, field).unwrap().position);
    assert_eq!(positions, [1, 2]);
    assert_fails(world.field("A.user", GETFIELD, "A.x:S"), NoSuchFieldError, &["short x"]);
    assert_fails(world.field("A.user", GETFIELD, "A.X:I"), NoSuchFieldError, &["int X"]);
    world.load("é").unwrap();
    assert_fails(world.load("e\u{301}"), ClassNotFoundException, &[]);
}

#[test]
fn an_application_cannot_define_classes_in_java() {
    let names = ["java/lang/Mine", "java/Mine", "java/lang/String", "java/kvm/Mine", "javax/Mine", "javanese/Mine"];
    let mut world = World::new(names.map(class));
    assert_fails(world.load("java/lang/Mine"), SecurityException, &["Prohibited package name: java.lang"]);
    assert_fails(world.load("java/Mine"), SecurityException, &["Prohibited package name: java"]);
    assert_fails(world.load("java/kvm/Mine"), ClassNotFoundException, &[]);
    assert_eq!(world.load("java/lang/String"), Ok(String.id()));
    world.load("javax/Mine").unwrap();
    world.load("javanese/Mine").unwrap();
}

#[test]
fn the_librarys_private_classes_are_unseen_and_take_no_name_that_an_application_can_use() {
    let mut world = World::new([class("Spy").extends("java/kvm/ConsoleStream")]);
    world.link().load_as(b"java/kvm/ConsoleStream", true).unwrap();
    assert_fails(world.load("java/kvm/ConsoleStream"), ClassNotFoundException, &[]);
    assert_fails(world.load("[Ljava/kvm/ConsoleStream;"), ClassNotFoundException, &[]);
    assert_fails(world.load("Spy"), NoClassDefFoundError, &["java/kvm/ConsoleStream"]);

    let named = world.program.classes().filter(|class| class.has_name() && class.component().is_none());
    // On HotSpot too, the class path can add nothing to a package of Java SE.
    let reserved = ["java/", "javax/crypto/", "javax/net/", "javax/security/auth/", "javax/xml/", "org/xml/sax/"];
    for class in named.filter(|class| !reserved.iter().any(|package| class.name().starts_with(package.as_bytes()))) {
        assert!(class.modifiers() & PUBLIC != 0, "{} is not public", class.name().escape_ascii());
    }
}

#[test]
fn array_classes_are_made_on_demand() {
    let mut world = World::new([class("A"), class("B").extends("A")]);
    let [a, b, bb, ints, objects] =
        ["[LA;", "[LB;", "[[LB;", "[[I", "[Ljava/lang/Object;"].map(|it| world.load(it).unwrap());
    let [a, b, bb, ints, objects] = [a, b, bb, ints, objects].map(|id| world.program.class(id));
    assert_eq!((bb.component().unwrap().id(), bb.element()), (b.id(), Some(Element::Reference)));
    assert!(b.is_subtype_of(a) && !a.is_subtype_of(b) && !bb.is_subtype_of(a));
    assert!(ints.is_subtype_of(objects) && !ints.component().unwrap().is_subtype_of(objects));
    assert!(a.is_a(Cloneable) && a.is_a(Serializable) && a.is_a(Object));

    assert_fails(world.load("[LGone;"), ClassNotFoundException, &["Gone"]);
    let deepest = world.load(&format!("{}I", "[".repeat(255))).unwrap();
    assert_fails(world.link().array_of(deepest), IllegalArgumentException, &["255"]);
    assert_fails(world.load(&format!("{}I", "[".repeat(256))), ClassNotFoundException, &[]);
}

#[test]
fn the_reference_map_has_every_reference_field_and_no_other() {
    let types = ["I", "Ljava/lang/Object;", "J", "[B", "Z", "D"];
    let with_fields = |class: Spec| (0..40).fold(class, |class, n| class.field(PUBLIC, &format!("f{n}"), types[n % 6]));
    let mut world = World::new([with_fields(class("A")), with_fields(class("B").extends("A"))]);
    let mut is_reference = vec![false];
    for (owner, n) in ["A", "B"].into_iter().flat_map(|owner| (0..40).map(move |n| (owner, n))) {
        let field = world.field("B.user", GETFIELD, &format!("{owner}.f{n}:{}", types[n % 6])).unwrap();
        assert_eq!(usize::from(field.position), is_reference.len());
        is_reference.extend([&[false][..], &[true], &[false; 2], &[true], &[false], &[false; 2]][n % 6]);
    }
    let class = world.class("B");
    let map = (0..class.instance_words()).map(|word| class.references(word / 32) >> (word % 32) & 1 != 0);
    assert_eq!(map.collect::<Vec<_>>(), is_reference);
}

#[test]
fn static_references_come_first() {
    let fields = [("a", "J"), ("b", "[I"), ("c", "I"), ("d", "LA;")];
    let mut world = World::new([fields.iter().fold(class("A"), |class, (name, of)| class.field(STATIC, name, of))]);
    let positions =
        fields.map(|(name, of)| world.field("A.user", GETSTATIC, &format!("A.{name}:{of}")).unwrap().position);
    assert_eq!(positions, [2, 0, 4, 1]);
    let class = world.class("A");
    assert_eq!((class.static_words(), class.static_references(), class.instance_words()), (5, 2, 1));
}

#[test]
fn initialisation_runs_code_for_superclasses_and_for_interfaces_with_defaults() {
    let mut world = World::new([
        class("Plain"),
        class("Own").method(STATIC, "<clinit>"),
        class("Inherits").extends("Own"),
        interface("Constants").method(STATIC, "<clinit>").method(PUBLIC | ABSTRACT, "m"),
        interface("Defaults").method(STATIC, "<clinit>").method(PUBLIC, "m"),
        interface("Below").implements("Defaults"),
        class("OfConstants").implements("Constants"),
        class("OfBelow").implements("Below"),
    ]);
    let names = ["Plain", "Own", "Inherits", "Constants", "Defaults", "Below", "OfConstants", "OfBelow"];
    let runs = names.into_iter().filter(|name| world.class(name).flags().contains(ClassFlags::RUNS_INITIALIZER));
    assert_eq!(runs.collect::<Vec<_>>(), ["Own", "Inherits", "Constants", "Defaults", "OfBelow"]);
}
