//! The embedding API, used as a host uses it. The Java side is in `java/`.

mod allocator;
mod calls;
mod cutting;
mod exhaustion;
mod images;
mod limits;
mod loaders;
mod natives;
mod objects;
mod runs;
mod surroundings;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use kvm_core::{Builder, Error, Exception, Result, Vm};
use kvm_suite::{Jdk, files};

static CLASSES: LazyLock<PathBuf> = LazyLock::new(|| {
    let sources = files::below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/embedding/java"), "java").unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("embedding");
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/../kvm-classlib/classlib.jar");
    let compile = || Jdk::baseline()?.compile(&["--release", "17", "-cp", library], &sources, &folder);
    files::cached(&folder, &files::digest(b"", &sources).unwrap(), compile).unwrap();
    folder
});

fn builder_with<T>(state: T) -> Builder<T> {
    Vm::builder_with(state).class_path([&*CLASSES])
}

fn builder() -> Builder {
    builder_with(())
}

/// A VM that moves its objects at every allocation.
fn stressed() -> Vm {
    builder().stress_gc(true).build().unwrap()
}

/// Calls a static method once.
fn call<P: kvm_core::Arguments, R: kvm_core::FromJava, T>(vm: &mut Vm<T>, method: &str, arguments: P) -> Result<R> {
    let (class, name) = method.rsplit_once('.').unwrap();
    vm.static_method(class, name)?.call(vm, arguments)
}

#[track_caller]
fn thrown<T>(result: Result<T>) -> Exception {
    match result.err() {
        Some(Error::Exception(exception)) => exception,
        other => panic!("expected an exception, and got {other:?}"),
    }
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("an error").to_string()
}

/// The builder with its console captured, and a function that gives what has been printed.
fn captured<T>(builder: Builder<T>) -> (Builder<T>, impl Fn() -> String) {
    let printed = Arc::new(Mutex::new(Vec::new()));
    let sink = printed.clone();
    let builder = builder.console(move |_, bytes| sink.lock().unwrap().extend_from_slice(bytes));
    (builder, move || String::from_utf8(printed.lock().unwrap().clone()).unwrap().replace("\r\n", "\n"))
}
