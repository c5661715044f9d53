//! The class-file parser and the bytecode decoder.

use std::hint::black_box;

use kvm_classfile::{ClassFile, Code, Dotted, decode};

/// Parses a class file, and reads all that it holds.
pub fn parser(input: &[u8]) {
    match ClassFile::parse(input.to_vec().into()) {
        Ok(class) => read_class(&class),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn read_class(class: &ClassFile) {
    let listed =
        class.interfaces().chain(class.nest_members()).chain(class.permitted_subclasses().into_iter().flatten());
    let inner = class.inner_classes().map(|inner| inner.name);
    for name in listed.chain(inner).chain(class.super_name()).chain(class.nest_host()).chain([class.name()]) {
        assert!(!Dotted(name).to_string().is_empty());
    }
    black_box((class.source_file(), class.record_components().map(Iterator::count)));
    for index in 0..class.constant_count() {
        black_box(class.constant(index));
        let arguments = class.bootstrap_method(index).into_iter().flat_map(|method| method.arguments());
        arguments.for_each(|argument| assert!(class.constant(argument).is_some()));
    }
    for field in class.fields() {
        black_box((field.constant_value(), field.field_type().to_string()));
    }
    for method in class.methods() {
        black_box(method.method_type().return_type());
        if let Some(code) = method.code() {
            assert!(method.argument_slots() <= code.max_locals().into());
            read_code(code);
        }
    }
}

fn read_code(code: Code<'_>) {
    let length = u16::try_from(code.bytes().len()).expect("offsets fit 16 bits");
    assert!(code.handlers().all(|entry| entry.start < entry.end && entry.end <= length && entry.handler < length));
    assert!(code.line_numbers().all(|line| line.start < length));
    let mut pc = 0;
    while let Ok((instruction, next)) = decode(code.bytes(), pc) {
        assert!(pc < next && next <= length && instruction.targets().all(|target| target < length));
        black_box(instruction.to_string());
        pc = next;
    }
}
