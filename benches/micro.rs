//! Times the programs in `micro/`, each from building a VM to dropping it. `cargo xtask bench-gate` counts the
//! instructions of the same programs.

use std::path::Path;
use std::sync::mpsc;

use criterion::Criterion;
use kvm_core::Vm;
use kvm_suite::{Compiler, Program};

/// Gives the output, so that it can be checked and no terminal is timed.
fn run(program: &Program, classes: &Path) -> Vec<u8> {
    let (output, printed) = mpsc::channel();
    let builder = Vm::builder().class_path([classes]).console(move |_, bytes| output.send(bytes.to_vec()).unwrap());
    let arguments = Vec::from_iter(program.arguments.iter().map(String::as_str));
    assert_eq!(builder.build().unwrap().run_main(&program.name, &arguments).unwrap(), 0);
    printed.try_iter().flatten().collect()
}

fn main() {
    let compiler = Compiler::new(kvm_suite::launcher).unwrap();
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    for (program, classes) in compiler.micro_workloads().unwrap() {
        program.check_output(&run(program, &classes)).unwrap();
        criterion.bench_function(&program.name, |bencher| bencher.iter(|| run(program, &classes)));
    }
    criterion.final_summary();
}
