//! Each rule of the class-file format, with a class that breaks it and, where the line is fine, one that does not.

mod attributes;
mod constants;
mod header;
mod members;
mod outline;
mod properties;

use kvm_classfile::writer::{Assembler, Attribute, ClassWriter};
use kvm_classfile::{ClassFile, ClassFlags, FormatError, Malformation, opcode};

const OBJECT: &[u8] = b"java/lang/Object";
const INTERFACE: ClassFlags = ClassFlags::INTERFACE.union(ClassFlags::ABSTRACT);

fn class_with(version: u16, flags: ClassFlags) -> ClassWriter {
    ClassWriter::new(version, flags, b"Subject", Some(OBJECT))
}

fn class(version: u16) -> ClassWriter {
    class_with(version, ClassFlags::PUBLIC)
}

/// A `Code` attribute of two instructions.
fn code(class: &mut ClassWriter, max_locals: u16, attributes: &[Attribute]) -> Attribute {
    let mut code = Assembler::new(&mut class.pool);
    attributes.iter().fold(code.op(opcode::NOP).op(opcode::RETURN), Assembler::attribute);
    code.finish(0, max_locals)
}

fn problem_in(bytes: Vec<u8>) -> Option<Malformation> {
    match ClassFile::parse(bytes.into()) {
        Ok(_) => None,
        Err(FormatError::Malformed { problem, .. }) => Some(problem),
        Err(other) => panic!("{other}"),
    }
}

/// The rule that a class breaks, if any.
fn problem(class: ClassWriter) -> Option<Malformation> {
    problem_in(class.finish().unwrap())
}

/// The rule that an empty class breaks once `change` has been made.
fn problem_after<T>(version: u16, change: impl FnOnce(&mut ClassWriter) -> T) -> Option<Malformation> {
    let mut class = class(version);
    change(&mut class);
    problem(class)
}
