//! Branches, switches, backward jumps, handlers and subroutines.

use kvm_classfile::opcode::*;

use crate::body::{Body, Dialect, Region, Subroutine, Target};
use crate::operations::COMPARISONS;
use crate::types::{Frame, Locals, OBJECT, THROWABLE, Type};

const MAX_REGIONS: usize = 4;

const CAUGHT: [Option<&str>; 7] = [
    None,
    Some("java/lang/Throwable"),
    Some("java/lang/RuntimeException"),
    Some("java/lang/ArithmeticException"),
    Some("java/lang/NullPointerException"),
    Some("java/lang/IndexOutOfBoundsException"),
    Some("java/lang/LinkageError"),
];

impl Body<'_> {
    /// About `count` steps, and then the targets that the region still has ahead.
    pub fn steps(&mut self, mut count: u32) {
        while count > 0 {
            let nested = self.rng.u32(..count.min(16)) + 1;
            let may_nest = self.regions.len() < MAX_REGIONS;
            count -= 1;
            match self.rng.u32(..48) {
                _ if self.fuel.is_none() => self.straight_step(),
                0..4 => self.branch_ahead(),
                4 => self.switch(),
                5..10 => self.place_target(),
                10 => self.mark_loop_head(),
                11 | 12 => self.branch_back(),
                13 | 14 => self.call_subroutine(),
                kind @ 15..22 if may_nest => {
                    count -= nested / 2;
                    match kind {
                        15..18 => self.counted_loop(nested),
                        18 | 19 if self.dialect == Dialect::Inferred => self.subroutine(nested),
                        _ => self.protected(nested),
                    }
                }
                _ => self.straight_step(),
            }
        }
        while !self.region().ahead.is_empty() {
            self.place_target();
            self.straight_step();
        }
    }

    pub fn within(&mut self, region: Region, write: impl FnOnce(&mut Self)) {
        self.regions.push(region);
        write(self);
        self.regions.pop();
    }

    fn keeping(&mut self, locals: &Locals, write: impl FnOnce(&mut Self)) {
        self.within(Region { invariant: locals.clone(), ..Region::default() }, write);
    }

    /// What `list` gives of each region, out to the nearest subroutine.
    fn visible<T: Clone>(&self, list: fn(&Region) -> &Vec<T>) -> Vec<T> {
        let outermost = self.regions.iter().rposition(|region| region.is_subroutine).unwrap_or(0);
        self.regions[outermost..].iter().flat_map(list).cloned().collect()
    }

    fn reachable(&mut self, mut targets: Vec<Target>) -> Option<Target> {
        targets.retain(|target| self.can_coerce(&target.frame));
        self.rng.choice(targets)
    }

    /// Pushes the operands of a conditional branch, notes them as popped, and gives the opcode.
    pub fn condition(&mut self, depth: u32) -> u8 {
        let (relation, equality) = (self.rng.u8(..6), self.rng.u8(..2));
        let (comparison, number) = self.pick(&COMPARISONS);
        let (operand, count, opcode) = match self.rng.u32(..10) {
            0..2 => (Type::Int, 1, IFEQ + relation),
            2..5 => (Type::Int, 2, IF_ICMPEQ + relation),
            5..8 => (number, 2, IFEQ + relation),
            8 => (OBJECT, 1, IFNULL + equality),
            _ => (OBJECT, 2, IF_ACMPEQ + equality),
        };
        (0..count).for_each(|_| self.value(operand, depth));
        if operand == number {
            self.code.op(comparison);
        }
        self.pop(count);
        opcode
    }

    fn new_target_ahead(&mut self) -> Target {
        let target = self.target_like_here();
        self.region().ahead.push(target.clone());
        target
    }

    fn branch_ahead(&mut self) {
        let outermost = self.regions.iter().rposition(|region| region.is_closed).unwrap_or(0);
        let targets = self.regions[outermost..].iter().flat_map(|region| &region.ahead).cloned().collect();
        if let Some(target) = self.reachable(targets).filter(|_| self.one_in(3)) {
            self.coerce(&target.frame);
            return self.keeping(&target.frame.locals, |body| {
                let opcode = body.condition(1);
                body.code.branch(opcode, target.label);
            });
        }
        let opcode = if self.frame.stack.last() == Some(&Type::Int) && self.rng.bool() {
            self.pop(1);
            self.rng.u8(IFEQ..=IFLE)
        } else {
            self.condition(2)
        };
        let target = self.new_target_ahead();
        self.code.branch(opcode, target.label);
    }

    fn switch(&mut self) {
        let low = if self.one_in(4) { (self.any_long(32) as i32).min(i32::MAX - 4) } else { self.rng.i32(-2..2) };
        if self.rng.bool() {
            self.masked(IREM, 4, 1)
        } else {
            self.value(Type::Int, 1)
        }
        self.pop(1);
        let targets = (0..self.rng.u32(1..4)).map(|_| self.new_target_ahead().label).collect::<Vec<_>>();
        let cases = targets[1..].iter().cycle().take(self.rng.usize(targets.len() - 1..5)).copied().collect::<Vec<_>>();
        if !cases.is_empty() && self.rng.bool() {
            self.code.table_switch(low, &cases, targets[0]);
        } else {
            let stride = self.pick(&[1, 2, 1000]);
            let keys = (0..).map_while(|index: i32| low.checked_add(index * stride));
            let keys = keys.take(cases.len()).collect::<Vec<_>>();
            let keys = if keys.len() == cases.len() { keys } else { (0..cases.len() as i32).collect() };
            self.code.lookup_switch(&keys.into_iter().zip(cases).collect::<Vec<_>>(), targets[0]);
        }
        let next = self.take_target().expect("the switch has just made some");
        self.place(&next);
    }

    fn take_target(&mut self) -> Option<Target> {
        let count = self.region().ahead.len();
        let chosen = self.rng.choice(0..count)?;
        Some(self.region().ahead.swap_remove(chosen))
    }

    /// Ends the present path in some way, and goes on at a target.
    fn place_target(&mut self) {
        let Some(target) = self.take_target() else { return };
        match self.rng.u32(..16) {
            0 => self.leave_method(),
            1 if self.regions.len() > 1 => {
                self.value(THROWABLE, 1);
                self.new_line();
                self.code.op(ATHROW);
            }
            2..7 => {
                let others = self.visible(|region| &region.ahead);
                let other = self.reachable(others).filter(|_| self.rng.bool());
                let other = other.unwrap_or_else(|| self.new_target_ahead());
                self.jump(&other);
            }
            _ => self.coerce(&target.frame),
        }
        self.place(&target);
    }

    pub fn leave_method(&mut self) {
        // Sometimes values stay on the stack, and locals die unread.
        if self.fuel.is_some() && !self.one_in(8) {
            while !self.frame.stack.is_empty() {
                self.show();
            }
            for (slot, value) in self.frame.locals.values() {
                if self.is_free(slot, value) && !self.one_in(6) {
                    self.load(slot);
                    self.show();
                }
            }
        }
        if let Some(result) = self.result.filter(|&result| self.frame.stack.last() != Some(&result)) {
            self.value(result, 2);
        }
        self.code.return_value(self.result.map(Type::kind));
    }

    fn mark_loop_head(&mut self) {
        let head = self.target_like_here();
        self.place(&head);
        self.region().behind.push(head);
    }

    fn branch_back(&mut self) {
        let targets = self.visible(|region| &region.behind);
        let (Some(head), Some(fuel)) = (self.reachable(targets), self.fuel) else { return };
        self.coerce(&head.frame);
        self.add_to_local(fuel, -1);
        self.load(fuel);
        self.pop(1);
        if self.rng.bool() {
            self.code.branch(IFGT, head.label);
        } else {
            let exit = self.target_like_here();
            self.code.branch(IFLE, exit.label).branch(GOTO, head.label);
            self.place(&exit);
        }
    }

    /// A range with handlers, which become targets like any other.
    pub fn protected(&mut self, steps: u32) {
        let (start, end, locals) = (self.code.label(), self.code.label(), self.target_like_here().frame.locals);
        self.code.bind(start);
        self.keeping(&locals, |body| {
            body.simple_value(Type::Int);
            body.steps(steps);
        });
        self.code.bind(end);
        for _ in 0..self.rng.u32(1..3) {
            let (label, caught) = (self.code.label(), self.pick(&CAUGHT));
            self.code.handler(start, end, label, caught.map(str::as_bytes));
            self.region().ahead.push(Target { label, frame: Frame { locals: locals.clone(), stack: vec![THROWABLE] } });
        }
    }

    /// Writes a subroutine here, and calls it.
    fn subroutine(&mut self, steps: u32) {
        let free = self.free.start..self.rng.u16(self.free.start..self.free.end) + 1;
        let mut entry = self.target_like_here();
        // It neither reads nor writes the other locals, so each caller may have its own types there.
        for (slot, value) in entry.frame.locals.values() {
            if slot >= free.end && self.is_free(slot, value) && self.may_store(slot, Type::Top) {
                entry.frame.locals.set(slot, Type::Top);
            }
        }
        let subroutine = Subroutine { entry: entry.clone(), free: free.clone() };
        self.call(&subroutine);
        let after = self.target_like_here();
        self.jump(&after);

        let (address, outer_free) = (self.reserve(1), std::mem::replace(&mut self.free, free));
        self.place(&entry);
        self.code.local(ASTORE, address);
        let is_closed = !self.one_in(3);
        let region =
            Region { is_subroutine: true, is_closed, invariant: entry.frame.locals.clone(), ..Region::default() };
        self.within(region, |body| {
            body.steps(steps);
            body.coerce(&entry.frame);
        });
        self.code.local(RET, address);
        self.free = outer_free;
        self.place(&after);
        self.region().subroutines.extend(is_closed.then_some(subroutine));
    }

    /// The locals after a call.
    fn after_call(&self, Subroutine { entry, free }: &Subroutine) -> Locals {
        let mut locals = self.frame.locals.clone();
        free.clone().for_each(|slot| locals.set(slot, Type::Top));
        entry.frame.locals.values().for_each(|(slot, value)| locals.set(slot, value));
        locals
    }

    fn call(&mut self, subroutine: &Subroutine) {
        self.coerce(&subroutine.entry.frame);
        self.headroom(1);
        let opcode = if self.one_in(10) { JSR_W } else { JSR };
        self.code.branch(opcode, subroutine.entry.label);
        self.frame = Frame { locals: self.after_call(subroutine), stack: subroutine.entry.frame.stack.clone() };
    }

    fn call_subroutine(&mut self) {
        let mut callable = self.visible(|region| &region.subroutines);
        callable.retain(|it| self.can_coerce(&it.entry.frame) && self.keeps_invariants(&self.after_call(it)));
        if let Some(subroutine) = self.rng.choice(callable) {
            self.call(&subroutine);
        }
    }
}
