//! Classes that are nearly well typed.

use fastrand::Rng;
use kvm_classfile::{ClassFile, decode, opcode};

use crate::Class;
use crate::class::Generator;
use crate::methods::Size;

/// `GeneratedSEED` with one method, in which one thing is changed: an opcode, an operand, a branch's target, a limit,
/// or a byte of its handlers or its stack map.
pub fn mutant(seed: u32) -> Class {
    let mut generator = Generator::new(seed);
    generator.method("mutant".into(), Size::Steps(25));
    let mut rng = generator.rng.fork();
    let mut class = generator.finish();
    let (place, bytes) = mutation(&ClassFile::parse(class.bytes.clone().into()).expect("it is well formed"), &mut rng);
    class.bytes[place..][..bytes.len()].copy_from_slice(&bytes);
    class
}

/// An offset in the file, and the bytes to put there.
fn mutation(class: &ClassFile, rng: &mut Rng) -> (usize, Vec<u8>) {
    let code = class.method(0).code().expect("the method has code");
    let offset_of = |part: &[u8]| part.as_ptr().addr() - class.bytes().as_ptr().addr();
    let (bytes, start) = (code.bytes(), offset_of(code.bytes()));
    let next = |&pc: &u16| decode(bytes, pc).ok().map(|(_, next)| next).filter(|&next| usize::from(next) < bytes.len());
    let instructions = std::iter::successors(Some(0), next).collect::<Vec<_>>();
    let pc = usize::from(instructions[rng.usize(..instructions.len())]);
    let is_branch = |&&pc: &&u16| (opcode::IFEQ..=opcode::JSR).contains(&bytes[usize::from(pc)]);
    let branches = instructions.iter().filter(is_branch).copied().collect::<Vec<_>>();
    let handler_bytes = 8 * code.handlers().len();

    let place = match (rng.u32(..13), code.stack_map_table()) {
        // The low bytes of `max_stack` and `max_locals`.
        (0, _) => start - if rng.bool() { 7 } else { 5 },
        (1, _) if handler_bytes > 0 => start + bytes.len() + 2 + (rng.usize(..handler_bytes) | 1),
        (2 | 3, Some(map)) => offset_of(map) + rng.usize(..map.len()),
        (4..7, _) => start + (pc + rng.usize(1..3)).min(bytes.len() - 1),
        (7..10, _) if !branches.is_empty() => {
            let [from, other] = [(); 2].map(|()| branches[rng.usize(..branches.len())]);
            let shared_target = decode(bytes, other).ok().and_then(|(branch, _)| branch.targets().next());
            let to = shared_target.filter(|_| rng.bool()).unwrap_or(pc as u16);
            return (start + usize::from(from) + 1, to.wrapping_sub(from).to_be_bytes().into());
        }
        _ => return (start + pc, vec![opcode_of_same_length(bytes, pc, rng)]),
    };
    let nearby = class.bytes()[place].wrapping_add_signed([-3, -2, -1, -1, 1, 1, 2, 3][rng.usize(..8)]);
    (place, vec![if rng.u32(..4) == 0 { rng.u8(..) } else { nearby }])
}

/// Any other length would mostly test the decoder.
fn opcode_of_same_length(code: &[u8], pc: usize, rng: &mut Rng) -> u8 {
    let mut changed = code.to_vec();
    let mut end_with = |opcode| {
        changed[pc] = opcode;
        decode(&changed, pc as u16).map(|(_, next)| next)
    };
    let end = end_with(code[pc]);
    let candidates = (0..=opcode::JSR_W).filter(|&opcode| opcode != code[pc] && end_with(opcode) == end);
    rng.choice(candidates.collect::<Vec<_>>()).unwrap_or(opcode::NOP)
}
