//! Class loaders, and the library's parsers of annotations, signatures and serialised objects. The drivers are in `fuzz/java`.

use std::sync::LazyLock;

use kvm_classfile::{ClassFile, Text};
use kvm_core::Builder;

use crate::bundle::Bundle;
use crate::run::{Budget, builder, drive};

/// The library's Java code does this work, so it takes more than a plain run.
const BUDGET: Budget = Budget { slices: 40, fuel_for_a_slice: 25_000 };

/// The status with which `samples.Graph` tells of a field that holds an object of another type.
const FORGED: i32 = 0x6B766D;

const STREAM_MAGIC: &[u8] = b"\xac\xed";

static DRIVERS: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let named = |bytes: Vec<u8>| {
        let class = ClassFile::parse(bytes.clone().into()).expect("javac wrote it");
        (Text(class.name()).to_string(), bytes)
    };
    kvm_fuzz_seeds::drivers().expect("a JDK compiles the drivers").into_iter().map(named).collect()
});

/// Runs the driver `main` on the names of `guests`, and gives its status if it ends.
fn run_driver(mut builder: Builder, main: &str, guests: &Bundle, is_stressed: bool) -> Option<i32> {
    for (name, bytes) in DRIVERS.iter() {
        builder = builder.class(name, &bytes[..]);
    }
    for (index, bytes) in guests.files().enumerate() {
        builder = builder.resource(&format!("guests/{index}"), bytes.to_vec());
    }
    let names = Vec::from_iter(guests.names().iter().map(|name| name.replace('/', ".")));
    let builder = builder.heap_limit(2 << 20).stack_limit(64 << 10).class_memory_limit(2 << 20).stress_gc(is_stressed);
    let budget = if is_stressed { Budget { slices: 1, ..BUDGET } } else { BUDGET };
    drive(builder, main, &Vec::from_iter(names.iter().map(String::as_str)), budget)
}

/// Defines the classes of a bundle through loaders, and runs the first. The length of the input chooses among the ways: one
/// loader, two that share the classes, two that both define some, or a hidden class. Gives the runs that failed, if it ends.
pub fn loaders(input: &[u8]) -> Option<i32> {
    const HIDDEN: usize = 3;
    let (guests, way) = (Bundle::new(input), input.len() / 2 % 4);
    guests.files().next()?;
    let mut builder = builder(input).property("way", &way.to_string());
    if way == HIDDEN {
        builder = builder.class_source(Bundle::new(input));
    }
    run_driver(builder, "Loading", &guests, input.len().is_multiple_of(29))
}

/// Reads a stream of objects, or reflects on the classes of a bundle. Gives zero if nothing was refused.
pub fn metadata(input: &[u8]) -> Option<i32> {
    let guests = Bundle::new(if input.starts_with(STREAM_MAGIC) { &[] } else { input });
    let status = run_driver(builder(input).resource("stream", input.to_vec()), "Parsing", &guests, false);
    assert_ne!(status, Some(FORGED), "a stream has forged a reference");
    status
}
