//! Sequences: runs of instructions that a driver may carry out with one handler, to save dispatches.
//!
//! A sequence changes only the variant in the opcode of its first instruction. The others stay as they are, so a branch,
//! an exception or a pause can still find each one, and a driver that ignores variants needs to know nothing of this.

use super::{Instruction, OP_BITS, Op};

/// The variants below this one name a forwarded input, and the rest a sequence.
pub const FIRST_SEQUENCE: usize = 4;
/// One more than the highest variant. It bounds a driver's table of handlers.
pub const VARIANTS: usize = 48;
/// The most instructions in a sequence.
pub const LONGEST_SEQUENCE: usize = 6;

macro_rules! define_sequences {
    ($([$($op:ident $forwarded:literal),+])*) => {
        pub(crate) const DEFINITION: &str = stringify!($([$($op $forwarded)+])*);

        /// The opcodes in each sequence. Those that begin with one operation are together, the best first.
        const SEQUENCES: &[&[u16]] = &[$(&[$(Op::$op.opcode($forwarded)),+],)*];
    };
}
crate::for_each_sequence!(define_sequences);

/// All the members, which are quicker to start up than slices, whose pointers would need relocating.
static MEMBERS: [[u16; LONGEST_SEQUENCE]; SEQUENCES.len()] = {
    let (mut members, mut index) = ([[0; LONGEST_SEQUENCE]; SEQUENCES.len()], 0);
    while index < SEQUENCES.len() {
        members[index].split_at_mut(SEQUENCES[index].len()).0.copy_from_slice(SEQUENCES[index]);
        index += 1;
    }
    members
};

/// For each operation, the start and the end of the sequences that begin with it.
const RANGES: [(u16, u16); Op::ALL.len()] = {
    let (mut ranges, mut index) = ([(0, 0); Op::ALL.len()], 0);
    while index < SEQUENCES.len() as u16 {
        let (start, end) = &mut ranges[(SEQUENCES[index as usize][0] % (1 << OP_BITS)) as usize];
        if *end == 0 {
            (*start, *end) = (index, index);
        }
        assert!(*end == index && FIRST_SEQUENCE + ((*end - *start) as usize) < VARIANTS);
        index += 1;
        *end = index;
    }
    ranges
};

/// The opcode that stands for the sequence at `index` in [`for_each_sequence`](crate::for_each_sequence).
pub const fn sequence_opcode(index: usize) -> u16 {
    let op = (SEQUENCES[index][0] % (1 << OP_BITS)) as usize;
    Op::ALL[op].opcode((FIRST_SEQUENCE + index - RANGES[op].0 as usize) as u8)
}

fn beginning_with(op: Op) -> &'static [[u16; LONGEST_SEQUENCE]] {
    let (start, end) = RANGES[op as usize];
    &MEMBERS[start.into()..end.into()]
}

impl Instruction {
    /// Which input, counting from one, it takes from the instruction before; or zero.
    pub fn forwarded(&self) -> u8 {
        match usize::from(self.variant).checked_sub(FIRST_SEQUENCE) {
            Some(sequence) => (beginning_with(self.op)[sequence][0] >> OP_BITS) as u8,
            None => self.variant,
        }
    }
}

/// Whether the instruction with `opcode` can be run as `member`. Reading an input from its slot is always right.
pub fn fits_member(opcode: u16, member: u16) -> bool {
    member == opcode || member == opcode % (1 << OP_BITS)
}

/// Gives each instruction in the code of a method the best sequence that begins there.
pub fn mark_sequences(code: &mut [u8]) {
    // The offsets and opcodes of the instructions ahead. No sequence has the opcode zero, which fills the end.
    let (mut window, mut next) = ([(0, 0); LONGEST_SEQUENCE], 0);
    while next < code.len() || window.iter().any(|&(_, opcode)| opcode != 0) {
        window.copy_within(1.., 0);
        window[LONGEST_SEQUENCE - 1] = (next, 0);
        if next < code.len() {
            let instruction = Instruction::decode(&code[next..]);
            window[LONGEST_SEQUENCE - 1].1 = instruction.op.opcode(instruction.forwarded());
            next += instruction.len();
        }
        if let (offset, opcode @ 1..) = window[0] {
            let op = Op::of(&opcode.to_le_bytes());
            let fits = |members: &[u16; LONGEST_SEQUENCE]| {
                members.iter().zip(window).all(|(&member, (_, opcode))| member == 0 || fits_member(opcode, member))
            };
            let sequence = beginning_with(op).iter().position(fits);
            let opcode = sequence.map_or(opcode, |sequence| op.opcode((FIRST_SEQUENCE + sequence) as u8));
            code[offset..][..2].copy_from_slice(&opcode.to_le_bytes());
        }
    }
}
