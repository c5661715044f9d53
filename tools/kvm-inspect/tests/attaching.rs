//! The tools as an embedder uses them. The launcher's tests check what they say.

use std::sync::mpsc;

use kvm_core::Vm;
use kvm_inspect::{Profiler, Stats, Topics, Tracer};

fn parse(vm: &mut Vm, text: &str) {
    _ = vm.static_method::<&str, i32>("java.lang.Integer", "parseInt").unwrap().call(vm, text);
}

fn figure(report: &str, name: &str) -> u64 {
    report.lines().find_map(|line| line.strip_suffix(name)?.trim().parse().ok()).unwrap()
}

#[test]
fn tools_come_and_go_without_disturbing_each_other() {
    let mut vm = Vm::builder().build().unwrap();
    let (sender, lines) = mpsc::channel();
    Tracer::new(Topics::EXCEPTION, move |line| sender.send(line.to_owned()).map_err(std::io::Error::other))
        .attach(&mut vm);
    parse(&mut vm, "first");
    assert!(Profiler::detach(&mut vm).is_none());

    Stats::attach(&mut vm);
    assert_eq!(figure(&Stats::detach(&mut vm).unwrap(), "instructions"), 0);
    Stats::attach(&mut vm);
    parse(&mut vm, "second");
    Tracer::detach(&mut vm);
    parse(&mut vm, "third");
    assert_eq!(figure(&Stats::detach(&mut vm).unwrap(), "exceptions"), 2);

    let trace = String::from_iter(lines);
    assert!(trace.contains("\"first\"") && trace.contains("\"second\"") && !trace.contains("\"third\""), "{trace}");
    assert_eq!(vm.view().operation_counts().count(), 0, "it is still observed");
}
