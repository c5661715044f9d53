//! The Java stack of a thread, and walking its frames.
//!
//! A frame is `[parameters][other locals][operand stack]`, and begins where its caller put the arguments. Just below it
//! is the link: the location to return to, just before which the call has its distance from the caller's frame. The
//! link's place does not depend on the callee, so a processor can return before it has finished finding that.

use alloc::vec::Vec;

use kvm_heap::{Ref, Visitor};
use kvm_image::isa::Instruction;
use kvm_image::{Address, LEAVE, Method, Program, code_header};

use crate::activation::Activation;
use crate::code::{Code, Segments};
use crate::snapshot::Owed;

pub(crate) const LINK_SLOTS: usize = code_header::LINK_SLOTS as usize;

/// An instruction in a frame. At [`LEAVE`] there is no frame, and the latest activation is due.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub ip: Address,
    /// The index of the frame's first slot.
    pub frame: u32,
}

impl Default for Position {
    fn default() -> Self {
        Self { ip: LEAVE, frame: 0 }
    }
}

#[derive(Default)]
pub(crate) struct Stack {
    pub slots: Vec<u32>,
    pub top: Position,
    /// The calls that the VM has made itself, each with the position that it interrupted.
    pub activations: Vec<(Activation, Position)>,
    pub owed: Owed,
}

impl Stack {
    /// A slot of the top frame.
    #[inline]
    pub fn slot(&mut self, slot: u32) -> &mut u32 {
        &mut self.slots[(self.top.frame + slot) as usize]
    }

    /// The two slots of the top frame from `slot` on, as one value.
    #[inline]
    pub fn wide(&self, slot: u32) -> u64 {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&self.slots[(self.top.frame + slot) as usize..][..2]))
    }

    #[inline]
    pub fn set_wide(&mut self, slot: u32, value: u64) {
        let place: &mut [u8] = bytemuck::cast_slice_mut(&mut self.slots[(self.top.frame + slot) as usize..][..2]);
        place.copy_from_slice(&value.to_ne_bytes());
    }

    #[inline]
    fn link(&self, frame: u32) -> usize {
        let place = &self.slots[frame as usize - LINK_SLOTS..][..LINK_SLOTS];
        bytemuck::pod_read_unaligned(&bytemuck::cast_slice(place)[..size_of::<usize>()])
    }

    #[inline]
    pub fn set_link(&mut self, frame: u32, location: usize) {
        let place: &mut [u8] = bytemuck::cast_slice_mut(&mut self.slots[frame as usize - LINK_SLOTS..][..LINK_SLOTS]);
        place[..size_of::<usize>()].copy_from_slice(&location.to_ne_bytes());
    }

    /// Where the frame at index `frame` returns to, and the caller's slot for its result.
    #[inline(always)]
    pub fn caller(&self, frame: u32, segments: Segments, program: &Program) -> (Position, u32) {
        let ip = segments.address(self.link(frame));
        let operands = u32::from_le_bytes(*program.bytes_at(ip - 4).first_chunk().expect("a call"));
        (Position { ip, frame: frame - (operands >> 16) }, operands & 0xffff)
    }

    /// The call that made the frame at index `frame`, or [`LEAVE`].
    #[inline]
    pub fn call_of(&self, frame: u32, segments: Segments, program: &Program) -> Position {
        let (mut caller, _) = self.caller(frame, segments, program);
        if caller.ip != LEAVE {
            caller.ip -= Instruction::CALL_SIZE;
        }
        caller
    }

    /// Starts a walk from the top frame down.
    #[inline]
    pub fn walk(&self) -> Walk {
        Walk { next: self.top, end: usize::MAX, activations: self.activations.len() }
    }

    /// Its frames, from the top down.
    #[inline]
    pub fn frames<'a>(&'a self, code: &'a Code, program: &'a Program) -> impl Iterator<Item = Frame<'a>> + Clone {
        let mut walk = self.walk();
        core::iter::from_fn(move || walk.next(self, code, program))
    }

    /// Rewrites the links, which are as `code` has the segments, for where the segments are now.
    pub fn relink(&mut self, code: &Code, moved: Segments, program: &Program) {
        let mut walk = self.walk();
        while let Some(frame) = walk.next(self, code, program) {
            self.set_link(frame.at.frame, moved.location(code.segments.address(self.link(frame.at.frame))));
        }
    }

    pub fn visit_roots(&mut self, code: &Code, program: &Program, visit: &mut Visitor<'_>) {
        let mut walk = self.walk();
        while let Some(frame) = walk.next(self, code, program) {
            frame.for_each_reference(|index| Ref::visit_bits(&mut self.slots[index], visit));
        }
        for (activation, _) in &mut self.activations {
            activation.visit_roots(visit);
        }
    }
}

/// A place in a stack. It does not borrow the stack, so frames that it has passed may be changed.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    pub next: Position,
    /// Where the last frame's link began.
    pub end: usize,
    /// How many activations it has not passed.
    pub activations: usize,
}

impl Walk {
    #[inline]
    pub fn next<'a>(&mut self, stack: &Stack, code: &Code, program: &'a Program) -> Option<Frame<'a>> {
        while self.next.ip == LEAVE {
            self.activations = self.activations.checked_sub(1)?;
            self.next = stack.activations[self.activations].1;
        }
        let frame = Frame { at: self.next, end: self.end, method: code.method_at(program, self.next.ip) };
        self.end = frame.at.frame as usize - LINK_SLOTS;
        self.next = stack.call_of(frame.at.frame, code.segments, program);
        Some(frame)
    }
}

/// A call in progress.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub method: Method<'a>,
    /// The instruction that it is about to run, or the call that it is in.
    pub at: Position,
    /// Slots from this index on are the callee's.
    pub end: usize,
}

impl Frame<'_> {
    /// Calls `each` with the index in the stack of every slot that holds a reference.
    pub fn for_each_reference(&self, mut each: impl FnMut(usize)) {
        const CHUNK: usize = 512;
        let start = self.at.frame as usize;
        let Some(tables) = self.method.tables().filter(|_| self.at.ip != self.method.id().stub()) else {
            return self.method.reference_parameters().for_each(|slot| each(start + usize::from(slot)));
        };
        let slots = usize::from(self.method.frame_slots()).min(self.end - start);
        for first in (0..slots).step_by(CHUNK) {
            let (mut map, count) = ([0u32; CHUNK / 32], CHUNK.min(slots - first));
            for slot in tables.reference_toggles(self.at.ip - self.method.entry()) {
                let bit = usize::from(slot).wrapping_sub(first);
                if bit < count {
                    map[bit / 32] ^= 1 << (bit % 32);
                }
            }
            for (word, mut bits) in map.into_iter().take(count.div_ceil(32)).enumerate() {
                while bits != 0 {
                    each(start + first + 32 * word + bits.trailing_zeros() as usize);
                    bits &= bits - 1;
                }
            }
        }
    }
}
