//! A method under construction: its code, the types at its end, and the jumps that keep those types right.
//!
//! A jump's target has its frame before the jump is written. [`Body::coerce`] then writes whatever code turns the present
//! frame into that one, so any control flow is well typed.

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use kvm_classfile::opcode::{GOTO, GOTO_W, ILOAD_0, ISTORE_0};
use kvm_classfile::writer::{Assembler, Attribute, Label};

use crate::operations::Operation;
use crate::types::{Frame, Locals, OBJECT, Type};

/// How a class is verified. The values are class-file versions.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Cldc = 47,
    Inferred = 49,
    StackMapTable = 52,
}

#[derive(Clone)]
pub struct Target {
    pub label: Label,
    pub frame: Frame,
}

/// A subroutine, which takes and leaves the frame of its entry and touches only the locals in `free`.
#[derive(Clone)]
pub struct Subroutine {
    pub entry: Target,
    pub free: Range<u16>,
}

/// A loop, a protected range or a subroutine. Control may jump out of one, but enters only at the top.
#[derive(Default)]
pub struct Region {
    /// Targets of jumps, which must be placed before the region ends.
    pub ahead: Vec<Target>,
    pub behind: Vec<Target>,
    pub subroutines: Vec<Subroutine>,
    pub is_subroutine: bool,
    /// No jump leaves it. HotSpot takes a second call of a subroutine that was left by a jump for recursion.
    pub is_closed: bool,
    /// What the locals must fit at every instruction.
    pub invariant: Locals,
}

pub struct Body<'a> {
    pub code: Assembler<'a>,
    pub rng: &'a mut Rng,
    pub operations: &'a [Operation],
    pub dialect: Dialect,
    pub result: Option<Type>,
    pub frame: Frame,
    pub regions: Vec<Region>,
    /// The locals that any step may use. Those above are counters and return addresses.
    pub free: Range<u16>,
    /// The counter of backward jumps left. A method without one is short and has no loop.
    pub fuel: Option<u16>,
    /// Locals above those, which hold small numbers while they hold an `int`.
    pub indices: Vec<u16>,
    max_locals: u16,
    max_stack: usize,
    frames: BTreeMap<u16, Frame>,
    lines: Vec<u16>,
}

impl<'a> Body<'a> {
    pub fn new(code: Assembler<'a>, rng: &'a mut Rng, operations: &'a [Operation], dialect: Dialect) -> Self {
        let (result, frame, free, fuel, indices, max_locals, max_stack, frames, lines) = Default::default();
        let regions = vec![Region::default()];
        Self {
            code,
            rng,
            operations,
            dialect,
            result,
            frame,
            regions,
            free,
            fuel,
            indices,
            max_locals,
            max_stack,
            frames,
            lines,
        }
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    pub fn region(&mut self) -> &mut Region {
        self.regions.last_mut().expect("the method itself is a region")
    }

    /// Locals that nothing else uses.
    pub fn reserve(&mut self, slots: u16) -> u16 {
        self.max_locals += slots;
        self.max_locals - slots
    }

    /// Notes that the stack briefly has `extra` slots more than the frame says.
    pub fn headroom(&mut self, extra: usize) {
        self.max_stack = self.max_stack.max(extra + self.frame.stack.iter().map(|value| value.slots()).sum::<usize>());
    }

    pub fn push(&mut self, value: Type) {
        self.frame.stack.push(value);
        self.headroom(0);
    }

    pub fn pop(&mut self, count: usize) -> Vec<Type> {
        self.frame.stack.split_off(self.frame.stack.len() - count)
    }

    pub fn load(&mut self, slot: u16) {
        let value = self.frame.locals.get(slot);
        match slot {
            0..4 if self.rng.bool() => self.code.op(ILOAD_0 + 4 * value.kind() as u8 + slot as u8),
            _ => self.code.load(value.kind(), slot),
        };
        self.push(value);
    }

    pub fn store(&mut self, slot: u16) {
        let value = self.pop(1)[0];
        match slot {
            0..4 if self.rng.bool() => self.code.op(ISTORE_0 + 4 * value.kind() as u8 + slot as u8),
            _ => self.code.store(value.kind(), slot),
        };
        self.frame.locals.set(slot, value);
    }

    pub fn is_free(&self, slot: u16, value: Type) -> bool {
        self.free.start <= slot && slot + value.slots() as u16 <= self.free.end
    }

    pub fn keeps_invariants(&self, locals: &Locals) -> bool {
        self.regions.iter().all(|region| locals.fit(&region.invariant))
    }

    pub fn may_store(&self, slot: u16, value: Type) -> bool {
        let mut locals = self.frame.locals.clone();
        locals.set(slot, value);
        self.is_free(slot, value) && self.keeps_invariants(&locals)
    }

    /// A new target whose frame is the present one, but for some locals that it forgets or takes for plain objects.
    pub fn target_like_here(&mut self) -> Target {
        let mut frame = self.frame.clone();
        for (slot, value) in self.frame.locals.values() {
            let vaguer = if value.fits(OBJECT) && self.rng.bool() { OBJECT } else { Type::Top };
            if self.one_in(8) && self.is_free(slot, value) && self.may_store(slot, vaguer) {
                frame.locals.set(slot, vaguer);
            }
        }
        Target { label: self.code.label(), frame }
    }

    pub fn can_coerce(&self, to: &Frame) -> bool {
        to.locals
            .values()
            .all(|(slot, wanted)| self.frame.locals.get(slot).fits(wanted) || self.may_store(slot, wanted))
    }

    pub fn coerce(&mut self, to: &Frame) {
        let kept = self.frame.stack.iter().zip(&to.stack).take_while(|(held, wanted)| held.fits(**wanted)).count();
        while self.frame.stack.len() > kept {
            self.show();
        }
        to.stack[kept..].iter().for_each(|&wanted| self.simple_value(wanted));
        for (slot, wanted) in to.locals.values() {
            if !self.frame.locals.get(slot).fits(wanted) {
                self.simple_value(wanted);
                self.store(slot);
            }
        }
    }

    /// Jumps for good. The next instruction must be a target.
    pub fn jump(&mut self, to: &Target) {
        self.coerce(&to.frame);
        let opcode = if self.one_in(20) { GOTO_W } else { GOTO };
        self.code.branch(opcode, to.label);
    }

    /// Places a target where the frame fits it already, or where control cannot fall through.
    pub fn place(&mut self, target: &Target) {
        self.code.bind(target.label);
        self.frame = target.frame.clone();
        self.headroom(0);
        self.frames.insert(self.code.offset() as u16, target.frame.clone());
    }

    pub fn fall_into(&mut self, target: &Target) {
        self.coerce(&target.frame);
        self.place(target);
    }

    /// Starts a source line, so that stack traces tell instructions apart.
    pub fn new_line(&mut self) {
        let offset = self.code.offset() as u16;
        if self.lines.last() != Some(&offset) {
            self.lines.push(offset);
        }
    }

    pub fn finish(mut self) -> Attribute {
        const FULL_FRAME: u8 = 255;
        let mut map = Vec::from((self.frames.len() as u16).to_be_bytes());
        let mut origin = 0;
        for (offset, frame) in &self.frames {
            if self.dialect == Dialect::StackMapTable {
                map.push(FULL_FRAME);
                map.extend((offset - std::mem::replace(&mut origin, offset + 1)).to_be_bytes());
            } else {
                map.extend(offset.to_be_bytes());
            }
            frame.encode(self.code.pool, &mut map);
        }
        if self.dialect != Dialect::Inferred {
            let name = if self.dialect == Dialect::Cldc { "StackMap" } else { "StackMapTable" };
            let map = self.code.pool.attribute(name, &map);
            self.code.attribute(&map);
        }
        // A line's number is its offset, as in a disassembly.
        let rows = self.lines.iter().flat_map(|&offset| [offset; 2]);
        let lines = Vec::from_iter([self.lines.len() as u16].into_iter().chain(rows));
        let lines = self.code.pool.attribute_of_words("LineNumberTable", &lines);
        self.code.attribute(&lines);
        self.code.finish(self.max_stack as u16, self.max_locals)
    }
}
