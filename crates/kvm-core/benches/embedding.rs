//! What it costs to make a VM, and to cross between Rust and Java.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use criterion::{Criterion, criterion_group, criterion_main};
use kvm_core::{Env, Object, Vm};
use kvm_suite::Jdk;

fn crossing_vm() -> Vm {
    let (source, classes) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/Crossing.java"), tempfile::tempdir().unwrap());
    Jdk::baseline().unwrap().compile(&["--release", "17"], &[source], classes.path()).unwrap();
    Vm::builder()
        .class("Crossing", std::fs::read(classes.path().join("Crossing.class")).unwrap())
        .native("Crossing", "hostAdd", |first: i32, second: i32| first.wrapping_add(second))
        .native("Crossing", "hostMethod", |_: &mut Env, _this: Object| 1)
        .build()
        .unwrap()
}

fn create(criterion: &mut Criterion) {
    criterion.bench_function("create and drop a VM", |bencher| bencher.iter(|| Vm::builder().build().unwrap()));
}

fn rust_to_java(criterion: &mut Criterion) {
    let (vm, mut group) = (&mut crossing_vm(), criterion.benchmark_group("Rust calls Java"));
    let add = vm.static_method::<(i32, i32), i32>("Crossing", "add").unwrap();
    group.bench_function("two ints", |bencher| bencher.iter(|| add.call(vm, black_box((1, 2))).unwrap()));

    let object = vm.constructor::<()>("Crossing").unwrap().call(vm, ()).unwrap();
    let value = vm.method::<&Object, i32>("Crossing", "value").unwrap();
    group.bench_function("a receiver", |bencher| bencher.iter(|| value.call(vm, &object).unwrap()));

    let length = vm.static_method::<&str, i32>("Crossing", "length").unwrap();
    group
        .bench_function("a string", |bencher| bencher.iter(|| length.call(vm, black_box("sixteen letters!")).unwrap()));
}

fn java_to_rust(criterion: &mut Criterion) {
    let (vm, mut group) = (&mut crossing_vm(), criterion.benchmark_group("Java calls Rust"));
    for (name, method) in [("two ints", "callHost"), ("a receiver", "callHostMethod")] {
        let repeat = vm.static_method::<i64, i32>("Crossing", method).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|times| {
                let start = Instant::now();
                assert_eq!(repeat.call(vm, times as i64).unwrap(), times as i32);
                start.elapsed()
            })
        });
    }
}

criterion_group!(benches, create, rust_to_java, java_to_rust);
criterion_main!(benches);
