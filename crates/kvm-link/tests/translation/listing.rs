//! Register code as text, with names in place of the ids, addresses and vtable slots that the library would change.
//!
//! Operands are in the order of `isa/table.rs`. Slots are `rN`, a `*` marks an input that is forwarded, and a
//! target is the number of an instruction.

use kvm_image::isa::sequences::FIRST_SEQUENCE;
use kvm_image::isa::{Instruction, Op, Operand};
use kvm_image::{ClassId, ConstantId, Method, MethodId, Program, Text};
use kvm_link::FrameKinds;

use crate::support::{name_of, text};

/// What a listing shows besides instructions and handlers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Nothing,
    /// Which instructions begin a sequence.
    Sequences,
    Kinds,
}

fn operand(program: &Program, op: Op, name: &str, kind: Operand, value: u32) -> String {
    match kind {
        _ if kind.is_slot() => format!("r{value}"),
        Operand::Class => text(program.class(ClassId(value)).name()),
        Operand::String => format!("{:?}", text(program.constant(ConstantId(value)))),
        Operand::Text => format!("{:?}", text(program.text(Text(value)))),
        Operand::Method => name_of(program.method(MethodId(value))),
        Operand::Entry => name_of(program.method_at(value)),
        _ if matches!((op, name), (Op::CallVirtual, "callee") | (Op::IfCalls, "slot")) => "vtable[_]".into(),
        _ => (value as i32).to_string(),
    }
}

pub fn lines(program: &Program, method: Method<'_>, detail: Detail, kinds: &[FrameKinds]) -> Vec<String> {
    let code: Vec<(u32, Instruction)> = method.instructions().map(|(at, it)| (at - method.entry(), it)).collect();
    let number = |offset: u32| code.partition_point(|&(other, _)| other < offset);
    let (mut lines, tables) = (Vec::new(), method.tables().unwrap());
    for &(offset, instruction @ Instruction { op, operands, variant }) in &code {
        let (target, mut inputs) = (|distance: i32| format!("-> {}", number(offset.wrapping_add_signed(distance))), 0);
        let operands = op.operand_names().iter().zip(op.operands()).zip(operands).map(|((name, &kind), value)| {
            inputs += u8::from(kind.is_input());
            match kind {
                Operand::Target => target(value as i32),
                _ if kind.is_input() && inputs == instruction.forwarded() => format!("*r{value}"),
                _ => operand(program, op, name, kind, value),
            }
        });
        let cases =
            instruction.cases(&method.code()[offset as usize..]).map(|(value, by)| format!("{value} {}", target(by)));
        let mut line = format!("{:2} {op:?} {}", number(offset), Vec::from_iter(operands.chain(cases)).join(", "));
        if let Some(original) = tables.original(offset) {
            line += &format!("  (in {})", name_of(program.method_at(original)));
        }
        if detail == Detail::Sequences && usize::from(variant) >= FIRST_SEQUENCE {
            line += "  (begins a sequence)";
        }
        if let Some(point) = kinds.iter().find(|point| detail == Detail::Kinds && point.offset == offset) {
            let held = point.slots.iter().zip(0..).filter_map(|(kind, slot)| Some(format!("r{slot}: {:?}", (*kind)?)));
            lines.push(format!("   {{{}}}", Vec::from_iter(held).join(", ")));
        }
        lines.push(line);
    }
    lines.extend(tables.handlers().map(|it| {
        let class = it.class.map_or("any".into(), |class| text(program.class(class).name()));
        format!("   catch {class} in {}..{} -> {}, r{}", number(it.start), number(it.end), number(it.target), it.slot)
    }));
    lines
}
