//! The slots of a stack, and the links between its frames.

use alloc::vec::Vec;

use kvm_image::isa::call;
use kvm_image::{Address, LEAVE, ValueKind, code_header, memory};

use super::{Activation, Unscanned};
use crate::context::Code;

pub(super) const LINK_SLOTS: usize = code_header::LINK_SLOTS as usize;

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
    pub unscanned: Unscanned,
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
    pub(super) fn link(&self, frame: u32) -> usize {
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
    fn caller(&self, frame: u32, code: &Code) -> (Position, u32) {
        let ip = code.segments.address(self.link(frame));
        let call::Return { dst, base } = call::Return::to(&code.program, ip);
        (Position { ip, frame: frame - base }, dst)
    }

    /// The call that made the frame at index `frame`, or [`LEAVE`].
    #[inline]
    pub fn call_of(&self, frame: u32, code: &Code) -> Position {
        let (mut caller, _) = self.caller(frame, code);
        if caller.ip != LEAVE {
            caller.ip -= call::SIZE;
        }
        caller
    }

    /// Returns from the top frame, with a result of `kind`.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn pop_frame(&mut self, kind: ValueKind, bits: u64, code: &Code) {
        let result;
        (self.top, result) = self.caller(self.top.frame, code);
        match kind {
            ValueKind::Void => {}
            ValueKind::Word | ValueKind::Reference => *self.slot(result) = bits as u32,
            ValueKind::Long | ValueKind::Double => self.set_wide(result, bits),
        }
    }

    /// Drops every frame, and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.activations.clear();
        (self.top, self.unscanned) = Default::default();
    }

    /// Gives back the slots above its frames and a `margin`, if they are most of it, and tells how many.
    pub fn trim(&mut self, margin: usize, code: &Code) -> usize {
        let (length, top) = (self.slots.len(), self.top.frame as usize + margin);
        if length <= 2 * top {
            return 0;
        }
        // A caller's frame can reach beyond its callee's.
        let ends = self.frames(code).map(|frame| frame.at.frame as usize + usize::from(frame.method.frame_slots()));
        let (used, mut trimmed) = (ends.fold(top, usize::max), Vec::new());
        if used >= length || memory::reserve_exact(&mut trimmed, used, 0).is_err() {
            return 0;
        }
        trimmed.extend_from_slice(&self.slots[..used]);
        self.slots = trimmed;
        length - used
    }
}
