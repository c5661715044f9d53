//! Copying the register code of a short method in place of a call.
//!
//! The copy has no frame, so it never calls, allocates, loops or waits. An instruction that can throw records its original,
//! from which a stack trace makes up the frame. Where space counts there are no such records, so only the library's code
//! may throw, whose frames nobody can rely on seeing.

use kvm_image::isa::{Collects, Control, Effects, Instruction, Op, Operand, Throws, view};
use kvm_image::{ClassFlags, ClassId, Method, MethodId, ValueKind};

use super::calls::Site;
use super::code::{Label, target_operand};
use super::stack::{Fact, Source, Value};
use super::{Translator, translate_within};
use crate::common::SMALL_BUILD;

/// The most instructions that are copied, and the most bytecode that is translated early in the hope of that.
const MOST_INSTRUCTIONS: usize = 16;
const MOST_BYTECODE: usize = 5 * MOST_INSTRUCTIONS;
/// The most instructions where space counts.
const FEW_INSTRUCTIONS: usize = 10;
/// How many methods may wait for a callee's translation, as in a chain of constructors.
const MOST_CALLERS: usize = 3;
/// The most slots of parameters.
const MOST_PARAMETERS: usize = 8;

/// The code of a callee that can be copied.
struct Body {
    /// Each with its offset.
    instructions: [(u32, Instruction); MOST_INSTRUCTIONS],
    count: usize,
    /// Bit `i` is set if slot `i` is written.
    written: u32,
}

impl Translator<'_, '_> {
    /// Whether the code is for a small build, or for the ROMizer, which also moves and drops the originals of copies.
    fn saves_space(&self) -> bool {
        SMALL_BUILD || self.resolver.names_virtual_callees()
    }

    fn body_of(&self, callee: Method<'_>) -> Option<Body> {
        if callee.tables()?.handlers().next().is_some() || usize::from(callee.parameter_slots()) > MOST_PARAMETERS {
            return None;
        }
        let unused = (0, Instruction::new(Op::Leave, view::Bare {}));
        let mut body = Body { instructions: [unused; MOST_INSTRUCTIONS], count: 0, written: 0 };
        let most = if self.saves_space() { FEW_INSTRUCTIONS } else { MOST_INSTRUCTIONS };
        let may_throw =
            !self.saves_space() || callee.class().flags().intersects(ClassFlags::LIBRARY | ClassFlags::HIDDEN);
        for (address, instruction) in callee.instructions() {
            let Instruction { op, operands, .. } = instruction;
            *body.instructions[..most].get_mut(body.count)? = (address - callee.entry(), instruction);
            body.count += 1;
            let is_on_receiver = !callee.is_static() && body.written & 1 == 0 && first_input(&instruction) == Some(0);
            let is_allowed = match op.effects() {
                Effects { control: Control::Switch | Control::Throw, .. } | Effects { collects: Collects::May, .. } => {
                    false
                }
                Effects { collects: Collects::ToInitialize, .. } => {
                    (self.options.initialized)(ClassId(instruction.operand(Operand::Class)?))
                }
                Effects { throws: Throws::Never, .. } => true,
                Effects { throws: Throws::OnNull, .. } => may_throw || is_on_receiver,
                Effects { throws: Throws::May, .. } => may_throw,
            };
            let loops = instruction.operand(Operand::Target).is_some_and(|distance| distance as i32 <= 0);
            if !is_allowed || loops {
                return None;
            }
            for (&kind, slot) in op.operands().iter().zip(operands) {
                let bits: u32 = (1 << kind.slots_written()) - 1;
                body.written |= bits.checked_shl(slot).unwrap_or(0);
            }
        }
        Some(body)
    }
}

fn first_input(instruction: &Instruction) -> Option<u32> {
    instruction.op.operands().iter().position(|kind| kind.is_input()).map(|input| instruction.operands[input])
}

impl Translator<'_, '_> {
    /// Gives a short callee its code now. If that fails, its first call will tell.
    fn translate_early(&mut self, callee: MethodId) {
        let is_short = |(file, index): (&kvm_classfile::ClassFile, usize)| {
            file.method(index)
                .code()
                .is_some_and(|code| code.bytes().len() <= MOST_BYTECODE && code.handlers().len() == 0)
        };
        let (mut callers, count) = ([self.method; MOST_CALLERS], self.callers.len());
        if count < MOST_CALLERS
            && self.resolver.can_afford_optional_work()
            && self.resolver.program().method(callee).awaits_translation()
        {
            callers[..count].copy_from_slice(self.callers);
            if !callers.contains(&callee) && self.resolver.loader.method_file(callee).is_ok_and(is_short) {
                _ = translate_within(self.resolver, callee, self.options, &callers[..=count]);
            }
        }
    }

    pub(super) fn try_inline(&mut self, site: Site, callee: MethodId) -> bool {
        // A device has better uses for the flash that this takes, and for the RAM that the copies would.
        if SMALL_BUILD || !self.options.inlines {
            return false;
        }
        self.translate_early(callee);
        self.copy_callee(site, callee, false).is_some()
    }

    /// Copies `usual` for the receivers that have it in `slot`, and calls for the others.
    pub(super) fn try_inline_virtual(&mut self, site: Site, slot: u32, usual: MethodId) -> bool {
        let Source::Slot(receiver) = self.stack.values[site.first].source else { return false };
        // The call stays as well. The ROMizer knows which calls need no test.
        if !self.options.inlines || self.saves_space() || self.resolver.loader.may_be_overridden(usual) {
            return false;
        }
        self.translate_early(usual);
        let method = self.resolver.program().method(usual);
        if self.body_of(method).is_none() || slot > u16::MAX.into() {
            return false;
        }
        let (copy, end) = (self.code.new_label(), self.code.new_label());
        self.code.emit(Op::IfCalls, view::CallTest { a: receiver, slot, entry: method.entry(), target: copy });

        let mut arguments = [None; MOST_PARAMETERS];
        arguments.iter_mut().zip(&self.stack.values[site.first..]).for_each(|(kept, &value)| *kept = Some(value));
        self.emit_call(site, Op::CallVirtual, slot);
        self.code.emit(Op::Jump, view::Goto { target: end });
        self.drop_slots(site.result.slots().into());
        self.release_popped();
        arguments.into_iter().flatten().for_each(|argument| self.push_again(argument));
        self.stack.values[site.first].fact = Fact::NotNull;

        // Without memory the labels may not exist, and the code is dropped anyway.
        if !self.code.is_incomplete {
            self.code.bind(copy);
            self.copy_callee(site, usual, true);
            self.code.bind(end);
        }
        true
    }

    /// With `joins`, other code arrives at the end of the copy, so the result must go to its home.
    #[inline(never)]
    fn copy_callee(&mut self, site: Site, callee: MethodId, joins: bool) -> Option<()> {
        let callee = self.resolver.program().method(callee);
        let (body, entry) = (self.body_of(callee)?, callee.entry());
        let (has_receiver, frame_slots) = (!callee.is_static(), callee.frame_slots());
        let instructions = &body.instructions[..body.count];
        let may_be_null = has_receiver && self.stack.values[site.first].fact != Fact::NotNull;

        // A parameter that the callee leaves alone is read where the argument is.
        let mut places: [u32; MOST_PARAMETERS] = core::array::from_fn(|slot| site.base + slot as u32);
        let writes_parameters = body.written & ((1 << (self.stack.top - site.base)) - 1) != 0;
        while self.stack.values.len() > site.first {
            let argument = self.pop();
            let own = &mut places[(argument.home - site.base) as usize..][..argument.kind.slots().into()];
            match argument.source {
                Source::Slot(source) if !writes_parameters => {
                    own.iter_mut().zip(source..).for_each(|(place, slot)| *place = slot)
                }
                _ => self.copy(argument, argument.home),
            }
        }
        // Only a throw can collect from here on, and then the operand stack is lost anyway.
        self.release_popped();
        self.code.use_slots(site.base + u32::from(frame_slots));
        let first = &instructions[0].1;
        let checks_receiver =
            has_receiver && first.op.effects().throws == Throws::OnNull && first_input(first) == Some(0);
        if may_be_null && !checks_receiver {
            self.code.emit(Op::NullCheck, view::Use { a: places[0] });
        }

        let has_branches = instructions.iter().any(|(_, instruction)| target_operand(instruction.op).is_some());
        let first_label = self.code.labels.len() as Label;
        let mut targets = 0u32;
        for _ in (0..=body.count).filter(|_| has_branches) {
            self.code.new_label();
        }
        if self.code.is_incomplete {
            return Some(());
        }
        let end = first_label + body.count as Label;
        for (index, &(offset, mut instruction)) in instructions.iter().enumerate() {
            if targets >> index & 1 != 0 {
                self.code.bind(first_label + index as Label);
            }
            let mut result = ValueKind::Void;
            for (&kind, operand) in instruction.op.operands().iter().zip(&mut instruction.operands) {
                if kind.is_slot() {
                    *operand = places.get(*operand as usize).copied().unwrap_or(site.base + *operand);
                } else if kind == Operand::Target {
                    let target = instructions.partition_point(|&(other, _)| other < offset + *operand);
                    (targets, *operand) = (targets | 1 << target, first_label + target as Label);
                }
                result = match kind {
                    Operand::Out => ValueKind::Word,
                    Operand::OutLong | Operand::OutDouble => ValueKind::Long,
                    _ => result,
                };
            }
            instruction.variant = 0;
            let source = match instruction.op {
                Op::Return | Op::ReturnLong => Source::Slot(instruction.view::<view::WordReturn>().a),
                Op::ReturnImm => Source::Constant(instruction.view::<view::ReturnConstant>().value.into()),
                Op::ReturnVoid => Source::Constant(0),
                _ => {
                    self.code.append(instruction, result);
                    // A null receiver is the caller's fault.
                    let can_throw = instruction.op.is_safepoint() && !instruction.op.may_collect();
                    if can_throw
                        && !(index == 0 && checks_receiver)
                        && !self.saves_space()
                        && let Some(copy) = self.code.last()
                    {
                        copy.original = entry + offset;
                    }
                    continue;
                }
            };
            let returned = Value { source, kind: site.result, fact: site.fact, home: site.base };
            let is_elsewhere = !matches!(source, Source::Slot(slot) if slot >= site.base);
            if site.result != ValueKind::Void && !has_branches && !joins && is_elsewhere {
                self.push(source, site.result, site.fact);
                return Some(());
            }
            if site.result != ValueKind::Void {
                self.transfer(returned, site.base);
                self.code.set_reference(site.base, false);
            }
            // Without branches, what follows the first return is never reached.
            if !has_branches {
                break;
            } else if index + 1 < body.count {
                self.code.emit(Op::Jump, view::Goto { target: end });
            }
        }
        if has_branches {
            self.code.bind(end);
        }
        if site.result != ValueKind::Void {
            // The copied code does not say which words are references.
            if let Some(last) = self.code.last().filter(|last| last.destination() == Some(site.base)) {
                last.result = site.result;
            }
            self.code.note_write(site.base, site.result);
            self.push(Source::Slot(site.base), site.result, site.fact);
        }
        Some(())
    }
}
