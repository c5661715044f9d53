//! References, and the layout of objects.

use core::ops::Range;

use crate::Mutator;

/// The bits of a header that hold the class.
pub const CLASS_MASK: u32 = (1 << 20) - 1;
/// Header bits from this one up belong to the monitor code. The heap preserves them.
pub const MONITOR_SHIFT: u32 = 23;
/// The byte offset of an instance's first field.
pub const FIELDS_OFFSET: u32 = 4;
/// The byte offset of an array's length.
pub const LENGTH_OFFSET: u32 = 4;
/// The byte offset of an array's first element.
pub const ELEMENTS_OFFSET: u32 = 8;

/// Bytes in a word, the unit in which the collectors count.
pub(crate) const WORD: usize = 4;
/// Words before an array's first element.
pub(crate) const ARRAY_HEADER: usize = ELEMENTS_OFFSET as usize / WORD;
/// The word at which the lowest object may start. The words below stay zero, so null looks like an empty array and one
/// bounds check in the interpreter is also its null check.
pub(crate) const FIRST_WORD: usize = ARRAY_HEADER;

/// The byte offset of an object in the heap, or null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Ref(u32);

impl Ref {
    /// The reference to no object.
    pub const NULL: Self = Self(0);

    /// The reference that a slot holding `bits` means.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The byte offset, as a slot holds it.
    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether this is [`Ref::NULL`].
    #[inline(always)]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) const fn at(index: usize) -> Self {
        Self((index * WORD) as u32)
    }

    /// The index of the header among the words of the heap.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize / WORD
    }
}

/// How an instance holds the object in its word 1.
///
/// In a weak or soft instance, word 1 is the referent, word 2 the heap's `pending` link and word 3 a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// An ordinary instance.
    Strong,
    /// The referent is cleared once nothing stronger reaches it.
    Weak,
    /// The referent is cleared only to avoid running out of memory.
    Soft,
}

/// All that the heap knows of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// An object with fields.
    Instance {
        /// The size, header included.
        words: u32,
        /// Bit `i` is set if word `i` is a reference. [`Mutator::more_references`] covers words from 32 on.
        references: u32,
        /// Whether this is a `java.lang.ref.Reference`, and which.
        strength: Strength,
    },
    /// An array of numbers or booleans.
    Primitives {
        /// An element takes `1 << element_shift` bytes.
        element_shift: u32,
    },
    /// An array of references.
    References,
}

/// The size of an array, or `u32::MAX`, which no heap can supply, if it is greater.
#[inline(always)]
pub fn array_bytes(length: u32, element_shift: u32) -> u32 {
    u32::try_from(u64::from(ELEMENTS_OFFSET) + (u64::from(length) << element_shift)).unwrap_or(u32::MAX)
}

/// The shape and extent of one object.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub start: usize,
    pub end: usize,
    pub class: u32,
    pub shape: Shape,
}

impl Layout {
    #[inline(always)]
    pub fn of(start: usize, words: &[u32], mutator: &impl Mutator) -> Self {
        Self::with_header(words[start], start, words, mutator)
    }

    #[inline(always)]
    pub fn with_header(header: u32, start: usize, words: &[u32], mutator: &impl Mutator) -> Self {
        let class = header & CLASS_MASK;
        let shape = mutator.shape(class);
        let size = match shape {
            Shape::Instance { words, .. } => words as usize,
            Shape::Primitives { element_shift } => {
                ARRAY_HEADER + ((words[start + 1] as usize) << element_shift).div_ceil(WORD)
            }
            Shape::References => ARRAY_HEADER + words[start + 1] as usize,
        };
        Self { start, end: start + size, class, shape }
    }

    /// The words that hold the elements of an array.
    #[inline(always)]
    pub fn elements(&self) -> Range<usize> {
        self.start + ARRAY_HEADER..self.end
    }

    /// Calls `visit` with the index of each word that holds a reference.
    #[inline(always)]
    pub fn for_each_slot(&self, mutator: &impl Mutator, visit: impl FnMut(usize)) {
        match self.shape {
            Shape::Instance { references, .. } => self.for_each_field(references, mutator, visit),
            Shape::References => self.elements().for_each(visit),
            Shape::Primitives { .. } => {}
        }
    }

    /// Visits the reference fields of an instance, taking `references` for its first 32 words.
    ///
    /// Later fields come first, so a mark stack yields them in the order in which programs tend to allocate them.
    #[inline(always)]
    pub fn for_each_field(&self, mut references: u32, mutator: &impl Mutator, mut visit: impl FnMut(usize)) {
        let mut first = self.start;
        loop {
            while let Some(bit) = references.checked_ilog2() {
                references ^= 1 << bit;
                visit(first + bit as usize);
            }
            first += 32;
            if first >= self.end {
                return;
            }
            references = mutator.more_references(self.class, ((first - self.start) / 32) as u32);
        }
    }
}
