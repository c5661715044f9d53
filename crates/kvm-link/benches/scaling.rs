//! The time to load classes of each shape at a large size and at ten times that: `cargo bench -p kvm-link`.

#[path = "../tests/linking/support.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod support;

use std::time::{Duration, Instant};

use kvm_classfile::InvokeKind;
use kvm_classfile::opcode::GETFIELD;
use support::*;

const RUNS: usize = 5;

/// Makes classes of a size, and uses them.
type Shape = (&'static str, usize, fn(usize) -> Vec<Spec>, fn(&mut World, usize));

fn numbered(prefix: &'static str, count: usize) -> impl Iterator<Item = String> {
    (0..count).map(move |n| format!("{prefix}{n}"))
}

fn with_methods(class: Spec, flags: u16, count: usize) -> Spec {
    numbered("m", count).fold(class, |class, name| class.method(flags, &name))
}

fn load_main(world: &mut World, _: usize) {
    world.load("Main").unwrap();
}

fn call_each(world: &mut World, count: usize) {
    numbered("Main.m", count).for_each(|name| _ = world.call("Main", InvokeKind::Virtual, &name).unwrap());
}

const SHAPES: &[Shape] = &[
    (
        "classes",
        5000,
        |count| numbered("C", count).map(|name| with_methods(class(&name), PUBLIC, 10)).collect(),
        |world, count| numbered("C", count).for_each(|name| _ = world.load(&name).unwrap()),
    ),
    (
        "methods that override",
        3000,
        |count| [class("Base"), class("Main").extends("Base")].map(|it| with_methods(it, PUBLIC, count)).into(),
        call_each,
    ),
    (
        "default methods",
        3000,
        |count| vec![with_methods(interface("I"), PUBLIC, count), class("Main").implements("I")],
        call_each,
    ),
    (
        "fields",
        3000,
        |count| vec![numbered("f", count).fold(class("Main"), |class, name| class.field(PUBLIC, &name, "I"))],
        |world, count| {
            numbered("Main.f", count).for_each(|name| _ = world.field("Main.user", GETFIELD, &(name + ":I")).unwrap());
        },
    ),
    (
        "interfaces of a class",
        100,
        |count| {
            let main = numbered("I", count).fold(class("Main"), |class, name| class.implements(&name));
            numbered("I", count).map(|name| interface(&name).method(PUBLIC, &name)).chain([main]).collect()
        },
        load_main,
    ),
    (
        "members of a nest",
        1000,
        |count| {
            let names: Vec<_> = numbered("C", count).collect();
            let host = class("Main").naming("NestMembers", &names.iter().map(String::as_str).collect::<Vec<_>>());
            let members = names.iter().map(|name| class(name).naming("NestHost", &["Main"]));
            members.chain([host.method(PRIVATE, "m")]).collect()
        },
        |world, count| {
            numbered("C", count).for_each(|name| _ = world.call(&name, InvokeKind::Virtual, "Main.m").unwrap())
        },
    ),
    (
        "permitted subclasses",
        1000,
        |count| {
            let names: Vec<_> = numbered("C", count).collect();
            let permitted: Vec<_> = names.iter().map(String::as_str).collect();
            let sealed = class("Main").naming("PermittedSubclasses", &permitted);
            names.iter().map(|name| class(name).extends("Main")).chain([sealed]).collect()
        },
        |world, count| numbered("C", count).for_each(|name| _ = world.load(&name).unwrap()),
    ),
    (
        "levels of superclasses",
        100,
        |count| {
            let names: Vec<_> = numbered("C", count).chain(["Main".into()]).collect();
            let below = names.windows(2).map(|pair| with_methods(class(&pair[1]).extends(&pair[0]), PUBLIC, 10));
            below.chain([class("C0")]).collect()
        },
        load_main,
    ),
];

fn main() {
    for &(name, size, make, run) in SHAPES {
        let time = |size| -> Duration {
            let once = |_| {
                let (mut world, start) = (World::new(make(size)), Instant::now());
                run(&mut world, size);
                start.elapsed()
            };
            (0..RUNS).map(once).min().unwrap_or_default()
        };
        let (usual, tenfold) = (time(size), time(10 * size));
        println!(
            "{name:24}{size:6}: {usual:9.2?}; ten times as many take {:.1} times",
            tenfold.div_duration_f64(usual)
        );
    }
}
