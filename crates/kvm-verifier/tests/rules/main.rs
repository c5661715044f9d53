//! Each rule of the verifier, with code that breaks it and code that only just keeps it, in all three dialects.

mod control;
mod flow;
mod objects;
mod properties;
mod stack_maps;
mod subroutines;
mod text;
mod values;
mod world;

use kvm_classfile::ClassFile;
use kvm_verifier::{Error, Flow};

use text::{Dialect, assemble};
use world::World;

const ALL: &[Dialect] = &[Dialect::StackMapTable, Dialect::Cldc, Dialect::Inferred];
const WITH_FRAMES: &[Dialect] = &[Dialect::StackMapTable, Dialect::Cldc];
const INFERRED: &[Dialect] = &[Dialect::Inferred];

fn verify_class(bytes: Vec<u8>) -> Result<Flow, Error> {
    kvm_verifier::verify(&ClassFile::parse(bytes.into()).unwrap(), 0, &mut World)
}

fn verify(dialect: Dialect, method: &str) -> Result<Flow, Error> {
    verify_class(assemble(dialect, method))
}

#[track_caller]
fn accepted(dialects: &[Dialect], methods: &[&str]) {
    for (&dialect, method) in dialects.iter().flat_map(|dialect| methods.iter().map(move |method| (dialect, method))) {
        assert_eq!(verify(dialect, method).err(), None, "{dialect:?}: {method}");
    }
}

/// `rule` is how the `Debug` form of the reason starts.
#[track_caller]
fn refused(dialects: &[Dialect], rule: &str, methods: &[&str]) {
    for (&dialect, method) in dialects.iter().flat_map(|dialect| methods.iter().map(move |method| (dialect, method))) {
        let found = match verify(dialect, method) {
            Err(Error::Rejected(rejection)) => format!("{:?}", rejection.reason),
            other => format!("{:?}", other.map(drop)),
        };
        assert!(found.starts_with(rule), "{dialect:?}: {method}: expected {rule}, found {found}");
    }
}

#[test]
fn the_message_gives_class_method_offset_and_reason() {
    let error = verify(Dialect::StackMapTable, "run(F)I, nop, fload 0, ireturn").err().unwrap();
    assert_eq!(error.to_string(), "Subject.run(F)I at offset 3: expected int on the operand stack, found float");
}
