//! What the linker refuses, and that it takes all that comes just short of that.

use kvm_classfile::InvokeKind;
use kvm_image::Known::*;
use kvm_link::limits::*;

use crate::support::*;

/// `C0`, and each of the others extending the one before.
fn chain(length: usize) -> impl Iterator<Item = Spec> {
    [class("C0")].into_iter().chain((1..length).map(|n| class(&format!("C{n}")).extends(&format!("C{}", n - 1))))
}

#[test]
fn the_depth_of_a_hierarchy_is_limited_in_whatever_order_it_is_loaded() {
    let [deepest, too_deep, far_too_deep] =
        [0, 1, 3 * HIERARCHY_DEPTH].map(|n| format!("C{}", HIERARCHY_DEPTH - 1 + n));
    let limit = format!("limit of {HIERARCHY_DEPTH} levels");
    for order in [[&far_too_deep, &too_deep, &deepest], [&deepest, &too_deep, &far_too_deep]] {
        let mut world = World::new(chain(4 * HIERARCHY_DEPTH));
        for name in order {
            match name == &deepest {
                true => assert_eq!(world.class(name).depth() as usize, HIERARCHY_DEPTH),
                false => assert_fails(world.load(name), LinkageError, &[&limit]),
            }
        }
    }
}

#[test]
fn the_superinterfaces_of_a_class_are_limited() {
    let names: Vec<_> = (0..=INTERFACES).map(|n| format!("I{n}")).collect();
    let full = names[1..].iter().fold(class("Full"), |class, name| class.implements(name));
    let classes = [full, class("Over").extends("Full").implements("I0")];
    let mut world = World::new(names.iter().map(|name| interface(name)).chain(classes));
    assert_eq!(world.class("Full").interfaces().len(), INTERFACES);
    assert_fails(world.load("Over"), LinkageError, &["Over", "superinterfaces"]);
}

#[test]
fn the_members_that_a_class_inherits_are_limited() {
    let many = |class: Spec, add: fn(Spec, &str) -> Spec| {
        let prefix = class.name.clone();
        (0..40_000).fold(class, |class, n| add(class, &format!("{prefix}{n}")))
    };
    let method = |class: Spec, name: &str| class.method(PUBLIC | ABSTRACT, name);
    let mut world = World::new([many(class("A"), method), many(class("B").extends("A"), method)]);
    world.load("A").unwrap();
    assert_fails(world.load("B"), LinkageError, &["B", "virtual methods"]);

    let mut world = World::new([
        many(interface("I"), method),
        many(interface("J"), method),
        class("A").implements("I").implements("J"),
    ]);
    assert_fails(world.load("A"), LinkageError, &["A", "interface methods"]);

    let field = |class: Spec, name: &str| class.field(PUBLIC, name, "I");
    let mut world = World::new([many(class("A"), field), many(class("B").extends("A"), field)]);
    world.load("A").unwrap();
    assert_fails(world.load("B"), LinkageError, &["B", "words of fields"]);
}

#[test]
fn searches_among_many_interfaces_are_limited() {
    let names: Vec<_> = (0..INTERFACES).map(|n| format!("I{n}")).collect();
    let wide = names.iter().fold(class("Wide").method(PUBLIC, "m"), |class, name| class.implements(name));
    let mut world = World::new(names.iter().map(|name| interface(name)).chain([wide]));
    let mut calls = (0..1000).map(|_| world.call("Wide", InvokeKind::Virtual, "Wide.m"));
    assert!(calls.by_ref().take(100).all(|call| call.is_ok()));
    assert_fails(calls.last().unwrap(), LinkageError, &[&format!("limit of {LINKING_STEPS} steps")]);
}

#[test]
fn members_cannot_multiply_a_long_name() {
    let name = "n".repeat(60_000);
    let heavy = (0..1000).fold(class("Heavy"), |class, n| class.field(PUBLIC, &name, &format!("LT{n};")));
    assert_fails(World::new([heavy]).load("Heavy"), LinkageError, &["Heavy", "names of members"]);
}

#[test]
fn at_any_limit_on_memory_a_class_loads_whole_or_not_at_all() {
    let classes = [
        interface("I").method(PUBLIC, "m").method(PUBLIC | ABSTRACT, "n"),
        class("Base").implements("I").field(STATIC, "s", "J").method(PUBLIC, "own"),
        class("A").extends("Base").field(PUBLIC, "f", "LA;").method(PUBLIC, "n"),
    ];
    let loads_within = |limit| {
        let mut world = World::with_limit(limit, classes.clone());
        let Err(error) = world.load("[LA;") else { return true };
        assert_eq!(error.kind, OutOfMemoryError);
        assert!(error.message.contains("loaded-class memory") && world.program.grown_bytes() <= limit);

        world.program.refund(1 << 20);
        world.load("[LA;").unwrap();
        let (wanted, own, id) = (world.method("I.n"), world.method("A.n"), world.load("A").unwrap());
        let (program, class) = (&world.program, world.program.class(id));
        assert_eq!(class.vtable_entry(class.slot_for(program.method(wanted)).unwrap()), own.stub());
        assert_eq!(program.class_count(), program.image().class_count() + 4);
        false
    };
    let least = (0..).step_by(4).find(|&limit| loads_within(limit)).unwrap();
    assert!((1000..8000).contains(&least), "{least}");
}

#[test]
fn probing_for_missing_classes_takes_no_memory() {
    let mut world = World::with_limit(4096, [class("A")]);
    for n in 0..10_000 {
        assert_fails(world.load(&format!("Missing{n}")), ClassNotFoundException, &[]);
    }
    world.load("A").unwrap();
}
