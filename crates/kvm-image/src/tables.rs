//! What follows a method's code, off the hot path: its exception handlers, which slots hold references at each
//! instruction, where each instruction came from, and the originals of inlined instructions that can throw.
//!
//! All are runs of variable-length integers. References and positions record changes only, so their size follows the length
//! of the code and not the size of its frame. Offsets count bytes from the entry.
//!
//! Before each run is twice its length, plus one if another follows. Empty runs at the end are left out.

use alloc::vec::Vec;

use crate::{Address, ClassId, varint};

// The order of the runs, with those first that most methods have.
const REFERENCES: usize = 0;
const HANDLERS: usize = 1;
const POSITIONS: usize = 2;
const ORIGINALS: usize = 3;

/// A change of reference has its slot in the low bits of its distance, so that most take one byte.
const SLOT_BITS: u32 = 3;
/// In those bits, tells that the slot follows.
const FAR_SLOT: u32 = (1 << SLOT_BITS) - 1;

/// A range of code and where its exceptions go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handler {
    /// The first instruction that it covers.
    pub start: u32,
    /// The first instruction after those that it covers.
    pub end: u32,
    /// Where to go on.
    pub target: u32,
    /// The slot that receives the exception.
    pub slot: u16,
    /// What it catches, or `None` for everything.
    pub class: Option<ClassId>,
}

/// Where an instruction came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The offset in the method's bytecode.
    pub bytecode: u16,
    /// The line in the source file, or zero if it is not known.
    pub line: u16,
}

/// Collects the tables of one method. Offsets never go back.
#[derive(Default)]
pub struct Builder {
    handlers: Vec<u8>,
    references: Vec<u8>,
    positions: Vec<u8>,
    originals: Vec<u8>,
    reference_offset: u32,
    position_offset: u32,
    position: Position,
}

impl Builder {
    /// Adds a handler. The first that matches wins.
    pub fn add_handler(&mut self, handler: Handler) {
        let class = handler.class.map_or(0, |class| class.0 + 1);
        for value in [handler.start / 2, handler.end / 2, handler.target / 2, handler.slot.into(), class] {
            varint::write(&mut self.handlers, value);
        }
    }

    /// Notes that from the instruction at `offset` on, `slot` holds a reference if it did not, or else no longer does.
    pub fn toggle_reference(&mut self, offset: u32, slot: u16) {
        let (distance, slot) = ((offset - self.reference_offset) / 2, u32::from(slot));
        varint::write(&mut self.references, distance << SLOT_BITS | slot.min(FAR_SLOT));
        if slot >= FAR_SLOT {
            varint::write(&mut self.references, slot);
        }
        self.reference_offset = offset;
    }

    /// Notes that the instructions from `offset` on came from `position`.
    pub fn set_position(&mut self, offset: u32, position: Position) {
        if position != self.position {
            varint::write(&mut self.positions, (offset - self.position_offset) / 2);
            varint::write_signed(&mut self.positions, i32::from(position.bytecode) - i32::from(self.position.bytecode));
            varint::write_signed(&mut self.positions, i32::from(position.line) - i32::from(self.position.line));
            (self.position_offset, self.position) = (offset, position);
        }
    }

    /// Notes that the instruction at `offset` is a copy of the one at `original`, in a callee.
    pub fn add_original(&mut self, offset: u32, original: Address) {
        varint::write(&mut self.originals, offset / 2);
        varint::write(&mut self.originals, original / 2);
    }

    /// The bytes to put after the code.
    pub fn finish(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let runs = [self.references, self.handlers, self.positions, self.originals];
        let last = runs.iter().rposition(|run| !run.is_empty()).unwrap_or(0);
        for (index, run) in runs[..=last].iter().enumerate() {
            varint::write(&mut bytes, 2 * run.len() as u32 + u32::from(index < last));
            bytes.extend_from_slice(run);
        }
        bytes
    }
}

/// A view of the tables of one method.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    bytes: &'a [u8],
}

impl<'a> Tables<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes }
    }

    #[inline]
    fn run(mut self, index: usize) -> &'a [u8] {
        let mut header = varint::read(&mut self.bytes) as usize;
        for _ in 0..index {
            if header.is_multiple_of(2) {
                return &[];
            }
            self.bytes = &self.bytes[header / 2..];
            header = varint::read(&mut self.bytes) as usize;
        }
        &self.bytes[..header / 2]
    }

    /// The exception handlers, in the order to try them.
    #[inline]
    pub fn handlers(self) -> impl Iterator<Item = Handler> + use<'a> {
        let mut run = self.run(HANDLERS);
        core::iter::from_fn(move || {
            (!run.is_empty()).then(|| Handler {
                start: 2 * varint::read(&mut run),
                end: 2 * varint::read(&mut run),
                target: 2 * varint::read(&mut run),
                slot: varint::read(&mut run) as u16,
                class: varint::read(&mut run).checked_sub(1).map(ClassId),
            })
        })
    }

    /// Slots that hold references before the instruction at `offset` are those that come an odd number of times.
    pub fn reference_toggles(self, offset: u32) -> impl Iterator<Item = u16> + use<'a> {
        let (mut run, mut reached) = (self.run(REFERENCES), 0);
        core::iter::from_fn(move || {
            let change = (!run.is_empty()).then(|| varint::read(&mut run))?;
            let slot = if change & FAR_SLOT == FAR_SLOT { varint::read(&mut run) } else { change & FAR_SLOT };
            reached += 2 * (change >> SLOT_BITS);
            (reached <= offset).then_some(slot as u16)
        })
    }

    /// The instruction of a callee that the one at `offset` is a copy of, if a stack trace should show that callee.
    pub fn original(self, offset: u32) -> Option<Address> {
        let mut run = self.run(ORIGINALS);
        while !run.is_empty() {
            let (copy, original) = (2 * varint::read(&mut run), 2 * varint::read(&mut run));
            if copy == offset {
                return Some(original);
            }
        }
        None
    }

    /// A copy for an image in which classes have other ids. It has no bytecode offsets or originals, and lines only if
    /// `keep_lines`.
    pub fn renumbered(self, new_id: &dyn Fn(ClassId) -> ClassId, keep_lines: bool) -> Vec<u8> {
        let mut copy = Builder { references: self.run(REFERENCES).to_vec(), ..Builder::default() };
        for handler in self.handlers() {
            copy.add_handler(Handler { class: handler.class.map(new_id), ..handler });
        }
        for (offset, position) in self.positions().filter(|_| keep_lines) {
            copy.set_position(offset, Position { bytecode: 0, ..position });
        }
        copy.finish()
    }

    /// Each offset at which the position changes, with the new position.
    pub fn positions(self) -> impl Iterator<Item = (u32, Position)> + use<'a> {
        let (mut run, mut reached, mut position) = (self.run(POSITIONS), 0, Position::default());
        core::iter::from_fn(move || {
            reached += 2 * (!run.is_empty()).then(|| varint::read(&mut run))?;
            position.bytecode = position.bytecode.wrapping_add(varint::read_signed(&mut run) as u16);
            position.line = position.line.wrapping_add(varint::read_signed(&mut run) as u16);
            Some((reached, position))
        })
    }

    /// Where the instruction at `offset` came from.
    pub fn position(self, offset: u32) -> Position {
        self.positions().take_while(|&(start, _)| start <= offset).last().unwrap_or_default().1
    }
}
