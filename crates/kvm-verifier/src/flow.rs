//! The result of verification, as the translator needs it.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use crate::coverage::part;

/// What a 32-bit slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing that the code can read. A stack map can put this on the operand stack too, where it is never popped.
    Unusable,
    /// An `int`, a `float`, or a return address, whose value is never needed.
    Single,
    /// The first slot of a `long` or `double`.
    Wide,
    /// The slot after a [`Kind::Wide`].
    WideTail,
    /// A reference, which may be null or to an uninitialised object.
    Reference,
}

/// A position in [`Flow::blocks`].
pub type BlockId = usize;

/// Instructions that are entered only at the first, and all have the same exception handlers.
#[derive(Clone, Debug)]
pub struct Block {
    /// The offset of the first instruction.
    pub start: u16,
    /// The offset after the last instruction.
    pub end: u16,
    pub(crate) locals: Range<u32>,
    pub(crate) stack: Range<u32>,
    pub(crate) handlers: Range<u32>,
}

/// A way to leave a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Exit {
    To(u16),
    Handler(u16),
    Ret,
}

/// The reachable blocks of a verified method.
///
/// A subroutine's blocks are repeated for each return address that they can have, so `jsr` and `ret` are plain jumps
/// and each slot has one kind. Successors must therefore be looked up, even that of a block which falls through.
///
/// The look-ups are for exits that the block has. For any other, they give an arbitrary block or panic.
#[derive(Default)]
pub struct Flow {
    pub(crate) blocks: Vec<Block>,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) handler_offsets: Vec<u16>,
    /// The entries of the exception table that cover each block.
    pub(crate) covering: Vec<u16>,
    /// The successors, as the solver numbered them. Empty without subroutines, when an offset identifies a block.
    pub(crate) exits: HashMap<(u32, Exit), u32>,
    /// The solver's number for each block, and the reverse. Empty without subroutines.
    pub(crate) node_of_block: Vec<u32>,
    pub(crate) block_of_node: Vec<u32>,
}

impl Flow {
    /// The blocks, in order of `start`. The method is entered at the first.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The locals on entry to a block. Those past the end of the slice are unusable.
    pub fn locals(&self, block: BlockId) -> &[Kind] {
        part(&self.kinds, &self.blocks[block].locals)
    }

    /// The operand stack on entry to a block, from the bottom up.
    pub fn stack(&self, block: BlockId) -> &[Kind] {
        part(&self.kinds, &self.blocks[block].stack)
    }

    /// Where `block` goes when its last instruction (a branch, switch or `jsr`) names `offset`, or when it falls
    /// through and `offset` is its `end`.
    pub fn target(&self, block: BlockId, offset: u16) -> BlockId {
        self.successor(block, Exit::To(offset), offset)
    }

    /// Where the `ret` that ends `block` goes.
    pub fn ret_target(&self, block: BlockId) -> BlockId {
        self.successor(block, Exit::Ret, 0)
    }

    /// Where entry `handler_index` of the exception table, which covers `block`, sends its exceptions.
    pub fn handler(&self, block: BlockId, handler_index: usize) -> BlockId {
        self.successor(block, Exit::Handler(handler_index as u16), self.handler_offsets[handler_index])
    }

    /// Every block that `block` can send an exception to.
    pub fn handlers(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        part(&self.covering, &self.blocks[block].handlers).iter().map(move |&index| self.handler(block, index.into()))
    }

    fn successor(&self, block: BlockId, exit: Exit, offset: u16) -> BlockId {
        match self.node_of_block.get(block) {
            Some(&node) => self.block_of_node[self.exits[&(node, exit)] as usize] as usize,
            None => self.blocks.partition_point(|block| block.start < offset),
        }
    }
}
