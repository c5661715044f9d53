//! Inferring kinds in verified bytecode. The verifier's result has them only on entry to blocks, and only by size.

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::vec;
use alloc::vec::Vec;

use kvm_classfile::{
    ClassFile, Code, Constant, FieldType, Instruction, InvokeKind, Method, MethodDescriptor, MethodFlags, Operator,
};
use kvm_verifier::{BlockId, Flow};

use super::SlotKind::{self, Double, Float, Int, Long, Reference};
use crate::translate::decode;
use crate::translate::slots::Slots;

/// The slots of a frame up to the top of its stack. The second half of a `long` or `double` is `None`.
type Frame = Vec<Option<SlotKind>>;

/// A method's bytecode, and where its locals are in the frame.
pub(super) struct Source<'a> {
    pub file: &'a ClassFile,
    pub code: Code<'a>,
    pub flow: &'a Flow,
    pub slots: &'a Slots,
}

/// Keeps at `key` only what agrees with `frame`. Gives whether that changed anything.
fn merge<K: Ord>(frames: &mut BTreeMap<K, Frame>, key: K, frame: &[Option<SlotKind>]) -> bool {
    let known = match frames.entry(key) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(place) => {
            place.insert(frame.to_vec());
            return true;
        }
    };
    let common: Frame = known.iter().zip(frame).map(|(a, b)| a.filter(|_| a == b)).collect();
    core::mem::replace(known, common) != *known
}

fn push(frame: &mut Frame, kind: SlotKind) {
    frame.extend(&[Some(kind), None][..kind.slots()]);
}

impl<'a> Source<'a> {
    /// The frame before the instruction at each offset. That of an invoke instruction is without the arguments.
    pub fn infer(&self, method: Method<'_>) -> BTreeMap<u16, Frame> {
        let (mut frame, stack_base) = (Frame::new(), self.slots.stack_base as usize);
        let receiver = (!method.flags().contains(MethodFlags::STATIC)).then_some(Reference);
        let parameters = receiver.into_iter().chain(method.method_type().parameters().map(FieldType::kind));
        parameters.for_each(|kind| push(&mut frame, kind));
        frame.resize(stack_base, None);

        let (mut entries, mut queue, mut before) = (BTreeMap::from([(0, frame)]), vec![0], BTreeMap::new());
        while let Some(block) = queue.pop() {
            let (mut frame, mut offset) = (entries[&block].clone(), self.flow.blocks()[block].start);
            let mut enter =
                |block: BlockId, frame: &Frame| queue.extend(merge(&mut entries, block, frame).then_some(block));
            loop {
                for handler in self.flow.handlers(block) {
                    enter(handler, &[&frame[..stack_base], &[Some(Reference)]].concat());
                }
                let (instruction, next) = decode(self.code, offset);
                let arguments = self.callee(instruction).map_or(0, |(slots, _)| slots);
                merge(&mut before, offset, &frame[..frame.len() - arguments]);
                self.apply(instruction, &mut frame);
                offset = next;
                if next == self.flow.blocks()[block].end {
                    let offsets = instruction.targets().chain(instruction.falls_through().then_some(next));
                    let returns_to = matches!(instruction, Instruction::Ret(_)).then(|| self.flow.ret_target(block));
                    let successors = offsets.map(|offset| self.flow.target(block, offset)).chain(returns_to);
                    break successors.for_each(|successor| enter(successor, &frame));
                }
            }
        }
        before
    }

    /// The slots of what the invoke instruction at `offset` returns.
    pub fn result_slots(&self, offset: u16) -> u32 {
        self.callee(decode(self.code, offset).0).and_then(|(_, result)| result).map_or(0, |kind| kind.slots() as u32)
    }

    /// For an invoke instruction, the slots of its arguments and the kind of its result.
    fn callee(&self, instruction: Instruction<'_>) -> Option<(usize, Option<SlotKind>)> {
        let (has_receiver, descriptor) = match instruction {
            Instruction::Invoke(kind, index) => (kind != InvokeKind::Static, self.file.member_ref(index)?.descriptor),
            Instruction::InvokeDynamic(index) if let Constant::InvokeDynamic(site) = self.file.constant(index)? => {
                (false, site.descriptor)
            }
            _ => return None,
        };
        let descriptor = MethodDescriptor::new(descriptor);
        Some((usize::from(has_receiver) + descriptor.parameter_slots(), descriptor.return_type().map(FieldType::kind)))
    }

    fn constant(&self, index: u16) -> SlotKind {
        match self.file.constant(index) {
            Some(Constant::Integer(_)) => Int,
            Some(Constant::Long(_)) => Long,
            Some(Constant::Float(_)) => Float,
            Some(Constant::Double(_)) => Double,
            Some(Constant::Dynamic(constant)) => FieldType::new(constant.descriptor).kind(),
            _ => Reference,
        }
    }

    fn apply(&self, instruction: Instruction<'_>, frame: &mut Frame) {
        use Instruction::*;
        let (top, field) = (frame.len(), |index| self.file.member_ref(index).expect("verified").field_type().kind());
        let mut duplicate = |count: usize, under: usize| {
            frame.extend_from_within(top - count..);
            frame[top - count - under..].rotate_right(count);
            (0, None)
        };
        let (popped, pushed) = match instruction {
            Nop | Increment(..) | Negate(_) | CheckCast(_) | Goto(_) | Ret(_) | Return(_) | Throw => (0, None),
            NullConst | New(_) => (0, Some(Reference)),
            // A return address is a zero that nothing reads.
            IntConst(_) | Jsr(_) => (0, Some(Int)),
            LongConst(_) => (0, Some(Long)),
            FloatConst(_) => (0, Some(Float)),
            DoubleConst(_) => (0, Some(Double)),
            Ldc(index) | Ldc2(index) => (0, Some(self.constant(index))),
            Load(kind, _) => (0, Some(kind)),
            Store(kind, local) => {
                let slot = self.slots.local(local) as usize;
                frame.copy_within(top - kind.slots().., slot);
                // It may have spoilt the second half of the local before.
                if let Some(previous) = frame[..slot].last_mut() {
                    *previous = previous.filter(|kind| kind.slots() == 1);
                }
                (kind.slots(), None)
            }
            Pop | If(..) | IfNull(..) | TableSwitch(_) | LookupSwitch(_) | MonitorEnter | MonitorExit => (1, None),
            Pop2 | IfInts(..) | IfReferences(..) => (2, None),
            Dup => duplicate(1, 0),
            DupX1 => duplicate(1, 1),
            DupX2 => duplicate(1, 2),
            Dup2 => duplicate(2, 0),
            Dup2X1 => duplicate(2, 1),
            Dup2X2 => duplicate(2, 2),
            Swap => {
                frame.swap(top - 1, top - 2);
                (0, None)
            }
            Arithmetic(Operator::Shl | Operator::Shr | Operator::Ushr, _) => (1, None),
            Arithmetic(_, kind) => (kind.slots(), None),
            Convert(from, to) => (from.slots(), Some(to.kind())),
            Compare(_) => (if frame[top - 1].is_some() { 2 } else { 4 }, Some(Int)),
            ArrayLoad(element) => (2, Some(element.kind())),
            ArrayStore(element) => (2 + element.kind().slots(), None),
            ArrayLength | InstanceOf(_) => (1, Some(Int)),
            GetStatic(index) => (0, Some(field(index))),
            GetField(index) => (1, Some(field(index))),
            PutStatic(index) => (field(index).slots(), None),
            PutField(index) => (1 + field(index).slots(), None),
            Invoke(..) | InvokeDynamic(_) => self.callee(instruction).expect("verified"),
            NewArray(_) | NewReferenceArray(_) => (1, Some(Reference)),
            NewMultiArray(_, dimensions) => (dimensions.into(), Some(Reference)),
        };
        frame.truncate(frame.len() - popped);
        pushed.into_iter().for_each(|kind| push(frame, kind));
    }
}
