//! Loads and translates the classes of the program suite while the host's memory runs out at every point in turn.
//!
//! Each step starts with no memory to spare, and after each failure gets just enough for the allocation that was refused.
//! An allocation that the linker has not provided for aborts the test.

use std::alloc::{GlobalAlloc, Layout, System};
use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use kvm_image::isa::view::Failure;
use kvm_image::{ClassId, Known, LinkError, Loader, Program};
use kvm_link::Linker;
use kvm_platform::{ClassSource, SourceError};
use kvm_suite::{Compiler, files};

thread_local! {
    /// The bytes that this thread may still allocate, while that is limited.
    static SPARE: Cell<Option<usize>> = const { Cell::new(None) };
    /// How many bytes the first allocation that was refused lacked.
    static SHORTFALL: Cell<Option<usize>> = const { Cell::new(None) };
}

struct Limited;

// SAFETY: it passes on to the system's allocator all that it does not refuse.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if let Some(spare) = SPARE.get() {
            if spare < layout.size() {
                SHORTFALL.set(SHORTFALL.get().or(Some(layout.size() - spare)));
                return std::ptr::null_mut();
            }
            SPARE.set(Some(spare - layout.size()));
        }
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        SPARE.set(SPARE.get().map(|spare| spare + layout.size()));
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Limited = Limited;

/// Class files that are read without allocating.
#[derive(Clone)]
struct Flash(BTreeMap<String, &'static [u8]>);

impl Flash {
    fn of(folder: &Path) -> Self {
        let read = |file: &Path| (files::relative(file, folder), kvm_suite::for_good(files::read(file).unwrap()));
        Self(files::below(folder, "class").unwrap().iter().map(|file| read(file)).collect())
    }
}

impl ClassSource for Flash {
    fn read(&mut self, path: &str, _limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        Ok(self.0.get(path).map(|&bytes| bytes.into()))
    }
}

/// Takes `step` with more and more memory until that is enough. Gives the kind of its error, if any.
fn starved<T>(failures: &mut usize, mut step: impl FnMut() -> Result<T, LinkError>) -> Option<Known> {
    let mut spare = 0;
    loop {
        SPARE.set(Some(spare));
        let error = step().err().map(|error| error.kind);
        let left = SPARE.take().unwrap();
        match SHORTFALL.take() {
            Some(shortfall) if error == Some(Known::OutOfMemoryError) => spare = left.max(spare) + shortfall,
            _ => return error,
        }
        *failures += 1;
    }
}

type Step<'a> = &'a mut dyn FnMut() -> Result<(), LinkError>;

/// What comes of loading each class and translating each method.
fn link_all(classes: &Flash, mut take: impl FnMut(Step<'_>) -> Option<Known>) -> Vec<(String, Option<Known>)> {
    let (mut program, mut linker) =
        (Program::new(kvm_classlib::IMAGE, usize::MAX), Linker::new(Box::new(classes.clone())));
    let mut outcomes = Vec::new();
    for name in classes.0.keys().map(|path| path.trim_end_matches(".class")) {
        outcomes.push((name.to_owned(), take(&mut || linker.load(&mut program, name.as_bytes()).map(drop))));
    }
    let mut next = program.image().class_count();
    while next < program.class_count() {
        let methods = program.class(ClassId(next)).methods().filter(|it| it.awaits_translation() || it.has_code());
        let named = methods.map(|it| (it.id(), [it.class().name(), it.name()].join(&b'.').escape_ascii().to_string()));
        for (method, name) in named.collect::<Vec<_>>() {
            // A caller may have had it translated, if there was memory for that.
            let is_due = program.method(method).awaits_translation();
            outcomes.push((
                name,
                is_due.then(|| take(&mut || linker.translate(&mut program, method, &|_| false))).flatten(),
            ));
            let failures = program.method(method).instructions().filter(|(_, it)| it.op == kvm_image::isa::Op::Fail);
            outcomes.extend(
                failures
                    .map(|(_, it)| it.view::<Failure>().error)
                    .map(|error| ("a reference".into(), Some(Known::ALL[error.0 as usize]))),
            );
        }
        next += 1;
    }
    outcomes.sort_by_key(|(name, error)| (name.clone(), error.map(|kind| kind.id().0)));
    outcomes
}

#[test]
fn the_linker_reports_every_lack_of_memory_and_then_carries_on() {
    let compiler = Compiler::new(|| Command::new("kvm")).unwrap();
    let plain = compiler.programs().iter().filter(|it| it.release == 17 && !it.uses_kvm_api && it.libraries.is_empty());
    let areas: BTreeMap<_, _> = plain.map(|program| (&program.area, program)).collect();
    let (mut failures, mut steps) = (0, 0);
    for program in areas.into_values().filter(|program| program.area.starts_with(kvm_suite::root().join("tests"))) {
        let classes = Flash::of(&compiler.classes(program).unwrap());
        let expected = link_all(&classes, |step| step().err().map(|error| error.kind));
        assert_eq!(link_all(&classes, |step| starved(&mut failures, step)), expected);
        steps += expected.len();
    }
    assert!(steps > 1000 && failures > steps, "{failures} failures in {steps} steps");
}
