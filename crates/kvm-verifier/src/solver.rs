//! The worklist: runs each node's instructions over its entry frame, and carries the result to its successors.

use alloc::borrow::ToOwned;
use alloc::boxed::Box;
use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;
use core::ops::Range;

use hashbrown::HashMap;
use kvm_classfile::{ClassFile, Code, Instruction, Method};

use crate::blocks::Span;
use crate::error::{Cause, Checked, Failure, require};
use crate::flow::Exit;
use crate::frame::Frame;
use crate::subroutines::Subroutines;
use crate::types::{Type, Types};
use crate::{Block, Error, Flow, Hierarchy, Reason, Rejection};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    StackMapTable,
    StackMap,
    Inference,
}

pub(crate) type NodeId = u32;

/// A span with an entry frame. Only in a subroutine has a span more than one.
pub(crate) struct Node {
    /// Where the frame starts in `Verifier::slots`: the locals, then the stack.
    first_slot: u32,
    local_count: u16,
    stack_depth: u16,
    this_is_uninitialized: bool,
    /// The frame comes from a stack map, so it is checked against and never changed.
    is_declared: bool,
    is_reached: bool,
    is_queued: bool,
    /// The next node of the same span.
    pub sibling: Option<NodeId>,
}

impl Node {
    pub fn locals(&self) -> Range<usize> {
        self.first_slot as usize..self.first_slot as usize + usize::from(self.local_count)
    }

    pub fn stack(&self) -> Range<usize> {
        self.locals().end..self.locals().end + usize::from(self.stack_depth)
    }
}

/// The state of one attempt to verify one method.
pub(crate) struct Verifier<'a> {
    pub class: &'a ClassFile,
    pub method: Method<'a>,
    pub code: Code<'a>,
    pub mode: Mode,
    pub types: Types<'a>,
    /// The type of the class.
    pub this: Type,
    pub spans: Vec<Span>,
    pub nodes: Vec<Node>,
    pub slots: Vec<Type>,
    pub subroutines: Subroutines,
    /// The type that each entry of the exception table catches, and its handler.
    pub catches: Vec<(Type, u16)>,
    /// The entries of the exception table that cover each span, in order.
    pub covering: Vec<u16>,
    /// Spans and their nodes, earliest first, since inference then seldom has to repeat itself.
    queue: BinaryHeap<Reverse<(u16, NodeId)>>,
    exits: HashMap<(NodeId, Exit), NodeId>,
    /// The node being run, and its part of `covering`.
    current: NodeId,
    pub active_handlers: Range<u32>,
    pub pc: u16,
    pub frame: Frame,
    /// The handlers have not seen the locals as they are now.
    pub locals_changed: bool,
}

impl<'a> Verifier<'a> {
    pub fn new(
        class: &'a ClassFile,
        method: Method<'a>,
        code: Code<'a>,
        mode: Mode,
        hierarchy: &'a mut dyn Hierarchy,
    ) -> Self {
        Self {
            class,
            method,
            code,
            mode,
            types: Types::new(hierarchy),
            this: Type::Top,
            spans: Vec::new(),
            nodes: Vec::new(),
            slots: Vec::new(),
            subroutines: Subroutines::default(),
            catches: Vec::new(),
            covering: Vec::new(),
            queue: BinaryHeap::new(),
            exits: HashMap::new(),
            current: NodeId::MAX,
            active_handlers: 0..0,
            pc: 0,
            frame: Frame::default(),
            locals_changed: false,
        }
    }

    pub fn run(mut self) -> Result<Flow, Error> {
        let solution = self.solve();
        self.types.report_work();
        solution.map_err(|failure| match *failure.0 {
            Cause::Other(error) => error,
            Cause::Rule(reason) => Error::Rejected(Box::new(Rejection {
                class: self.class.name().into(),
                method: self.method.name().into(),
                descriptor: self.method.descriptor().into(),
                offset: self.pc,
                reason,
            })),
        })
    }

    fn solve(&mut self) -> Checked<Flow> {
        self.this = self.types.named(self.class.name())?;
        self.find_spans()?;
        self.check_catch_types()?;
        self.find_covering_handlers()?;
        if self.subroutines.exist() {
            self.find_live_addresses()?;
        }
        self.pc = 0;
        self.frame = self.initial_frame()?;
        self.leave(Exit::To(0), 0, true)?;
        self.drain_queue()?;
        if self.subroutines.exist() {
            self.check_subroutine_rules()?;
        }
        let flow = self.flow()?;
        (0..self.spans.len()).try_for_each(|span| self.check_if_unreachable(span))?;
        Ok(Flow { covering: mem::take(&mut self.covering), ..flow })
    }

    fn find_spans(&mut self) -> Checked {
        let mut marks = self.mark_code()?;
        let declared = self.read_stack_map(&mut marks)?;
        if self.subroutines.exist() {
            self.split_at_address_stores(&mut marks)?;
        }
        self.spans = marks.into_spans();
        for (node, offset) in (0..).zip(declared) {
            let span = self.span_at(offset)?;
            require!(self.spans[span].node.replace(node).is_none(), Reason::MalformedStackMap);
            self.nodes[node as usize].is_declared = true;
        }
        Ok(())
    }

    fn check_catch_types(&mut self) -> Checked {
        for handler in self.code.handlers() {
            self.pc = handler.handler;
            let throwable = self.throwable()?;
            let caught = if handler.catch_type == 0 { throwable } else { self.class_constant(handler.catch_type)? };
            require!(self.types.is_assignable(caught, throwable)?, Reason::CatchType(self.types.describe(caught)));
            self.catches.push((caught, handler.handler));
        }
        Ok(())
    }

    pub fn add_node(&mut self, frame: &Frame) -> Checked<NodeId> {
        let local_count = frame.locals.iter().rposition(|&slot| slot != Type::Top).map_or(0, |last| last + 1);
        self.types.charge(size_of::<Node>() + size_of::<Type>() * (frame.locals.len() + frame.stack.len()))?;
        let capacity = self.slots.capacity() + self.nodes.capacity();
        let has_room = self.slots.try_reserve(local_count + frame.stack.len()).and(self.nodes.try_reserve(1)).is_ok();
        let has_grown = self.slots.capacity() + self.nodes.capacity() > capacity;
        require!(has_room && (!has_grown || self.types.hierarchy.has_room()), Error::OutOfMemory);
        self.nodes.push(Node {
            first_slot: self.slots.len() as u32,
            local_count: local_count as u16,
            stack_depth: frame.stack.len() as u16,
            this_is_uninitialized: frame.this_is_uninitialized,
            is_declared: false,
            is_reached: false,
            is_queued: false,
            sibling: None,
        });
        self.slots.extend_from_slice(&frame.locals[..local_count]);
        self.slots.extend_from_slice(&frame.stack);
        Ok(self.nodes.len() as NodeId - 1)
    }

    fn enqueue(&mut self, span: usize, id: NodeId) {
        let node = &mut self.nodes[id as usize];
        node.is_reached = true;
        if !mem::replace(&mut node.is_queued, true) {
            self.queue.push(Reverse((span as u16, id)));
        }
    }

    fn drain_queue(&mut self) -> Checked {
        while let Some(Reverse((span, node))) = self.queue.pop() {
            self.run_node(span.into(), node)?;
        }
        Ok(())
    }

    pub fn enter_frame_of(&mut self, id: NodeId) -> Checked {
        let node = &self.nodes[id as usize];
        self.slots[node.locals()].clone_into(&mut self.frame.locals);
        self.slots[node.stack()].clone_into(&mut self.frame.stack);
        self.frame.this_is_uninitialized = node.this_is_uninitialized;
        self.types.charge(self.frame.locals.len() + self.frame.stack.len())
    }

    fn run_node(&mut self, span: usize, id: NodeId) -> Checked {
        let Span { start, end, .. } = self.spans[span];
        self.nodes[id as usize].is_queued = false;
        (self.current, self.pc, self.locals_changed) = (id, start, true);
        self.enter_frame_of(id)?;
        self.active_handlers = self.spans[span].handlers.clone();
        self.each_instruction((start, end), &mut |this, instruction, next| {
            this.enter_handlers()?;
            this.execute(instruction, next)?;
            if next == end { this.leave_by(instruction, end) } else { Ok(()) }
        })
    }

    fn leave_by(&mut self, last: &Instruction<'_>, end: u16) -> Checked {
        if let Instruction::Ret(local) = *last {
            let offset = self.take_address(local)?;
            return self.leave(Exit::Ret, offset, false);
        }
        for target in last.targets() {
            self.leave(Exit::To(target), target, false)?;
        }
        if last.falls_through() { self.leave(Exit::To(end), end, true) } else { Ok(()) }
    }

    /// Carries the locals to each handler of the current node, unless it has seen them.
    pub fn enter_handlers(&mut self) -> Checked {
        if !mem::take(&mut self.locals_changed) || self.active_handlers.is_empty() {
            return Ok(());
        }
        let stack = mem::replace(&mut self.frame.stack, vec![Type::Top]);
        self.check_depth()?;
        for position in self.active_handlers.clone() {
            let index = self.covering[position as usize];
            let (caught, handler) = self.catches[usize::from(index)];
            self.frame.stack[0] = caught;
            self.leave(Exit::Handler(index), handler, false)?;
        }
        self.frame.stack = stack;
        Ok(())
    }

    /// Carries the frame to the span at `offset`.
    fn leave(&mut self, exit: Exit, offset: u16, falls_through: bool) -> Checked {
        let span = self.span_at(offset)?;
        let frame = mem::take(&mut self.frame);
        if self.subroutines.exist() {
            let frame = self.without_dead_addresses(&frame, span);
            let existing = self.node_with_addresses_of(&frame, span)?;
            let node = self.arrive(&frame, span, existing)?;
            self.types.charge(size_of::<(NodeId, Exit, NodeId)>())?;
            require!(self.exits.try_reserve(1).is_ok() && self.types.hierarchy.has_room(), Error::OutOfMemory);
            self.exits.insert((self.current, exit), node);
        } else {
            let existing = self.spans[span].node;
            let is_declared = existing.is_some_and(|node| self.nodes[node as usize].is_declared);
            require!(is_declared || falls_through || self.mode == Mode::Inference, Reason::MissingFrame(offset));
            self.arrive(&frame, span, existing)?;
        }
        self.frame = frame;
        Ok(())
    }

    fn arrive(&mut self, frame: &Frame, span: usize, existing: Option<NodeId>) -> Checked<NodeId> {
        let (id, changed) = match existing {
            Some(id) => (id, self.join(frame, id, self.spans[span].start)?),
            None => {
                let id = self.add_node(frame)?;
                // A span's first node stays first, since the method's entry must be the first block.
                let first = *self.spans[span].node.get_or_insert(id);
                if first != id {
                    self.nodes[id as usize].sibling = self.nodes[first as usize].sibling.replace(id);
                }
                (id, true)
            }
        };
        if changed || !self.nodes[id as usize].is_reached {
            self.enqueue(span, id);
        }
        Ok(id)
    }

    /// Checks a frame against a node's, or merges it in. Tells whether the node's has changed.
    fn join(&mut self, frame: &Frame, id: NodeId, target: u16) -> Checked<bool> {
        let node = &mut self.nodes[id as usize];
        let (locals, stack, is_declared) = (node.locals(), node.stack(), node.is_declared);
        require!(stack.len() == frame.stack.len(), Reason::StackDepth(target));
        let mut changed = frame.this_is_uninitialized && !node.this_is_uninitialized;
        require!(!(changed && is_declared), Reason::UninitializedThis(target));
        node.this_is_uninitialized |= changed;
        self.types.charge(1 + locals.len() + stack.len())?;
        for (range, incoming, is_stack) in [(locals, &frame.locals, false), (stack, &frame.stack, true)] {
            for (slot, held) in self.slots[range].iter_mut().enumerate() {
                let found = incoming.get(slot).copied().unwrap_or(Type::Top);
                if found == *held {
                    continue;
                }
                let merged = if is_declared { *held } else { self.types.merge(*held, found)? };
                let fits = if is_declared {
                    self.types.is_assignable(found, *held)?
                } else {
                    !is_stack || merged != Type::Top
                };
                require!(fits, {
                    let (expected, found) = (self.types.describe(*held), self.types.describe(found));
                    let place = if is_stack { "stack slot" } else { "local" };
                    Reason::Frame { target, place, slot: slot as u16, expected, found }
                });
                changed |= mem::replace(held, merged) != merged;
            }
        }
        Ok(changed)
    }

    /// With stack maps, unreachable code needs a frame and is checked in full. Without, only its operands are.
    fn check_if_unreachable(&mut self, span: usize) -> Checked {
        let Span { start, end, node, .. } = self.spans[span];
        self.pc = start;
        match node {
            Some(node) if self.nodes[node as usize].is_reached => Ok(()),
            Some(node) => {
                self.enqueue(span, node);
                self.drain_queue()
            }
            None if self.mode != Mode::Inference => Err(Reason::MissingFrame(start).into()),
            None => self.each_instruction((start, end), &mut |this, instruction, next| {
                this.frame = Frame::default();
                this.execute(instruction, next)
                    .or_else(|failure| if is_of_frame(&failure) { Ok(()) } else { Err(failure) })
            }),
        }
    }

    /// The nodes reached so far.
    fn flow(&mut self) -> Checked<Flow> {
        let mut flow = Flow::default();
        let has_room = flow.kinds.try_reserve(self.slots.len()).and(flow.blocks.try_reserve(self.nodes.len())).is_ok();
        require!(has_room && self.types.hierarchy.has_room(), Error::OutOfMemory);
        flow.kinds.extend(self.slots.iter().map(|slot| slot.kind()));
        flow.handler_offsets.extend(self.catches.iter().map(|&(_, handler)| handler));
        flow.exits = mem::take(&mut self.exits);
        if self.subroutines.exist() {
            flow.block_of_node = vec![0; self.nodes.len()];
        }
        let narrow = |range: Range<usize>| range.start as u32..range.end as u32;
        for &Span { start, end, node: mut next, ref handlers } in &self.spans {
            while let Some(id) = next.filter(|&id| self.nodes[id as usize].is_reached) {
                let node = &self.nodes[id as usize];
                if let Some(block) = flow.block_of_node.get_mut(id as usize) {
                    *block = flow.blocks.len() as u32;
                    flow.node_of_block.push(id);
                }
                let (locals, stack, handlers) = (narrow(node.locals()), narrow(node.stack()), handlers.clone());
                flow.blocks.push(Block { start, end, locals, stack, handlers });
                next = node.sibling;
            }
        }
        Ok(flow)
    }
}

/// Whether a failure can come of running an instruction on an empty frame.
fn is_of_frame(failure: &Failure) -> bool {
    matches!(*failure.0, Cause::Rule(Reason::Underflow | Reason::Overflow | Reason::Local { .. } | Reason::ReturnKind))
}
