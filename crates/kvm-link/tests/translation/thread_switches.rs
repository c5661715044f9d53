//! No thread can switch in the spans of the library that rely on that. `Op::may_switch_threads` states the rule.
//!
//! A comment that begins `// No thread switch` marks a span: the line that it ends, or if it has a line of its own, the rest
//! of its block. A path that can only end in a throw has left the span.

use std::collections::BTreeSet;
use std::ops::Range;

use kvm_image::isa::{Collects, Control, Instruction, Operand};
use kvm_image::{Method, Program};
use kvm_suite::files;

use crate::support::{Classes, name_of};

const MARK: &str = "// No thread switch";

/// The numbers of the lines of each span.
fn spans(source: &str) -> Vec<Range<usize>> {
    let lines = Vec::from_iter(source.lines());
    let indent = |line: &str| line.len() - line.trim_start().len();
    let marked = (1..).zip(&lines).filter(|(_, line)| line.contains(MARK));
    let span = |(number, line): (usize, &&str)| {
        let rest = lines[number..].iter().take_while(|next| next.is_empty() || indent(next) >= indent(line));
        number..number + 1 + if line.trim_start().starts_with(MARK) { rest.count() } else { 0 }
    };
    marked.map(span).collect()
}

/// The instructions from which `method` can still return, with their offsets.
fn returning(method: Method<'_>) -> Vec<(u32, Instruction)> {
    let mut all = Vec::from_iter(method.instructions().map(|(address, it)| (address - method.entry(), it)));
    let (mut found, mut has_grown) = (BTreeSet::new(), true);
    while std::mem::take(&mut has_grown) {
        for (offset, it) in all.iter().rev() {
            let mut distances =
                it.targets(&method.code()[*offset as usize..]).chain(it.op.falls_through().then_some(it.len() as i32));
            if it.op.effects().control == Control::Return
                || distances.any(|by| found.contains(&offset.wrapping_add_signed(by)))
            {
                has_grown |= found.insert(*offset);
            }
        }
    }
    all.retain(|(offset, _)| found.contains(offset));
    all
}

fn may_switch(method: Method<'_>, offset: u32, instruction: Instruction) -> bool {
    // A thread that runs a method can use that method's class.
    let is_own_static = instruction.op.effects().collects == Collects::ToInitialize
        && instruction.operand(Operand::Class) == Some(method.class_id().0);
    let goes_backward = instruction.targets(&method.code()[offset as usize..]).any(|distance| distance <= 0);
    instruction.op.may_switch_threads(goes_backward) && !is_own_static
}

/// The points in the lines `span` of the class `outermost` at which threads can switch. Panics if it has no code there.
fn switches(program: &Program, outermost: &str, span: &Range<usize>) -> Vec<String> {
    let classes =
        program.classes().filter(|class| class.name().split(|&byte| byte == b'$').next() == Some(outermost.as_bytes()));
    let (mut switches, mut has_code) = (Vec::new(), false);
    for method in classes.flat_map(|class| class.methods()) {
        for (offset, instruction) in returning(method) {
            let line = method.tables().unwrap().position(offset).line;
            has_code |= span.contains(&line.into());
            if span.contains(&line.into()) && may_switch(method, offset, instruction) {
                switches.push(format!("{:?} in {}, line {line}", instruction.op, name_of(method)));
            }
        }
    }
    assert!(has_code, "{outermost} has no code in the lines {span:?}");
    switches
}

#[test]
fn the_marked_spans_have_no_switch_point_with_inlining_or_without() {
    let library = Classes::of_library();
    let mut plain = library.clone().into_builder();
    plain.stop_inlining();
    library.0.keys().for_each(|name| _ = plain.link().load_as(name.as_bytes(), true).unwrap());
    plain.translate_all().unwrap();

    let (inlined, mut marked) = (Program::new(kvm_classlib::IMAGE, 0), BTreeSet::new());
    let sources = kvm_suite::root().join("crates/kvm-classlib/java");
    for path in files::below(&sources, "java").unwrap() {
        let class = files::relative(&path, &sources).replace(".java", "");
        for span in spans(&std::fs::read_to_string(&path).unwrap()) {
            assert_eq!([plain.program(), &inlined].map(|program| switches(program, &class, &span)).concat(), [""; 0]);
            marked.insert(class.clone());
        }
    }
    // An accumulator calls a program's function, so it holds a monitor. A field updater's steps are natives.
    let atomics = library.0.keys().filter(|name| name.contains("/atomic/"));
    let atomics =
        atomics.filter(|name| !name.contains('$') && !name.ends_with("Accumulator") && !name.ends_with("Updater"));
    for class in atomics.map(String::as_str).chain(["java/lang/Thread", "java/util/Random", "java/util/Vector"]) {
        assert!(marked.contains(class), "{class} has no marked span");
    }
}

#[test]
fn calls_loops_and_allocations_are_found() {
    let found = switches(&Program::new(kvm_classlib::IMAGE, 0), "java/util/Vector", &(1..usize::MAX));
    for op in ["CallVirtual ", "If", "New ", "MonitorEnter "] {
        assert!(found.iter().any(|switch| switch.starts_with(op)), "no {op}");
    }
}

#[test]
fn a_mark_covers_its_line_or_the_rest_of_its_block() {
    let source = "{\n  a(); // No thread switch.\n  b();\n  // No thread switch.\n  c();\n\n  d();\n}\ne();";
    assert_eq!(spans(source), [2..3, 4..8]);
}
