//! The kinds of slots agree with how the library's code uses them. The listing `reference_maps` shows some.

use kvm_classfile::{ClassFile, Instruction as Bytecode, decode};
use kvm_image::isa::{Instruction, Operand};
use kvm_image::{Method, Program};
use kvm_link::SlotKind::*;
use kvm_link::{FrameKinds, Linker};

use crate::support::{Classes, name_of};

/// Checks the inputs of the instruction at a point, and gives how many there were.
fn check_inputs(method: Method<'_>, bytecode: &[u8], FrameKinds { offset, slots }: &FrameKinds) -> usize {
    let instruction = Instruction::decode(&method.code()[*offset as usize..]);
    let (origin, _) = decode(bytecode, method.tables().unwrap().position(*offset).bytecode).unwrap();
    let inputs = instruction.op.operands().iter().zip(instruction.operands).filter(|(operand, _)| operand.is_input());
    let kinds = Vec::from_iter(inputs.map(|(&operand, slot)| (operand, slots[slot as usize])));
    // Arguments are the callee's.
    let kinds = if matches!(origin, Bytecode::Invoke(..) | Bytecode::InvokeDynamic(_)) { &[] } else { &kinds[..] };
    for kind in kinds {
        // `Double.longBitsToDouble` is no instruction, so a `long` local can be read as a `double`.
        let fits = matches!(
            kind,
            (Operand::In, Some(Int | Float | Reference)) | (Operand::InLong | Operand::InDouble, Some(Long | Double))
        );
        assert!(fits, "{} at {offset}: {instruction:?} in {slots:?}", name_of(method));
    }
    if let (Bytecode::ArrayStore(element), [array, index, (_, value)]) = (origin, kinds) {
        // A local that holds the bits of a number is stored as it is, since making the number is no instruction.
        let is_bits = matches!((*value, element.kind()), (Some(Long), Double) | (Some(Int), Float));
        let value = if is_bits { Some(element.kind()) } else { *value };
        assert_eq!([array.1, index.1, value], [Reference, Int, element.kind()].map(Some), "{}", name_of(method));
    }
    kinds.len()
}

#[test]
fn each_input_of_the_library_has_a_kind_that_suits_it() {
    let (mut program, mut linker) =
        (Program::new(kvm_classlib::IMAGE, usize::MAX), Linker::new(Box::new(Classes::default())));
    let mut inputs = 0;
    for bytes in Classes::of_library().0.into_values() {
        let file = ClassFile::parse(bytes.into()).unwrap();
        let class = program.find_in_image(file.name()).unwrap();
        for (declared, code) in file.methods().filter_map(|declared| Some((declared, declared.code()?))) {
            let method = program.class(class).method(declared.name(), declared.descriptor()).unwrap().id();
            let points = linker.link(&mut program).frame_kinds(method, &file).unwrap();
            inputs +=
                points.iter().map(|point| check_inputs(program.method(method), code.bytes(), point)).sum::<usize>();
        }
    }
    assert!(inputs > 5000, "{inputs}");
}
