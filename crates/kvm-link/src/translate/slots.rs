//! Which slot of the frame each local has: `[parameters][other locals][lock][operand stack]`.

use alloc::vec::Vec;

use kvm_classfile::{Code, Instruction};
use kvm_image::{Access, Full, Method};
use kvm_verifier::Flow;

use super::{decode, filled, reserved};

const UNUSED: u32 = u32::MAX;

pub(super) struct Slots {
    /// Locals that no instruction names have no slot, so any legal method fits in a frame.
    locals: Vec<u32>,
    /// The local of each slot. Blocks go through these, and not through as many as the method declares.
    used: Vec<u16>,
    /// Where a synchronized method keeps the object that it has locked.
    pub lock: Option<u32>,
    pub stack_base: u32,
    /// Local zero is the receiver from start to end.
    pub keeps_receiver: bool,
}

impl Slots {
    pub fn new(method: Method<'_>, bytecode: Code<'_>, flow: &Flow) -> Result<Self, Full> {
        let parameters = u32::from(method.parameter_slots());
        let mut locals = filled(bytecode.max_locals().into(), UNUSED)?;
        let mut keeps_receiver = !method.is_static();
        for block in flow.blocks() {
            let mut offset = block.start;
            while offset < block.end {
                let instruction;
                (instruction, offset) = decode(bytecode, offset);
                if let Instruction::Store(kind, local) = instruction {
                    locals[local.into()..][..kind.slots()].fill(0);
                    keeps_receiver &= local != 0;
                }
            }
        }
        let mut next = parameters;
        let mut take = |count: u32| {
            next += count;
            next - count
        };
        for (local, slot) in (0..).zip(&mut locals) {
            if local < parameters {
                *slot = local;
            } else if *slot != UNUSED {
                *slot = take(1);
            }
        }
        let mut used = reserved(take(0) as usize)?;
        used.extend((0..=u16::MAX).zip(&locals).filter(|(_, slot)| **slot != UNUSED).map(|(local, _)| local));
        let lock = method.access().contains(Access::SYNCHRONIZED).then(|| take(1));
        Ok(Self { locals, used, lock, stack_base: take(0), keeps_receiver })
    }

    /// The first slot of a local.
    pub fn local(&self, local: u16) -> u32 {
        self.locals[usize::from(local)]
    }

    /// Each local that has a slot, with that slot.
    pub fn all(&self) -> impl Iterator<Item = (usize, u32)> {
        self.used.iter().map(|&local| usize::from(local)).zip(0..)
    }
}
