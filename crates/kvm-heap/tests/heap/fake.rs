//! A mutator with a few classes, a row of roots and nothing else.

use kvm_heap::{
    Cause, Collection, Collector, Config, ELEMENTS_OFFSET, Heap, Kind, LENGTH_OFFSET, Mutator, OutOfMemory, Ref, Shape,
    Strength, Visitor, array_bytes,
};

pub const COLLECTORS: [Collector; 3] = [Collector::Compact, Collector::Generational, Collector::Incremental];
pub const KB: usize = 1 << 10;
pub const MB: usize = 1 << 20;
/// What an empty heap uses: the empty array that null points to.
pub const EMPTY: usize = 8;

/// Byte offsets in a [`Class::Node`].
pub const LEFT: u32 = 4;
pub const RIGHT: u32 = 8;
pub const NUMBER: u32 = 12;
/// Byte offsets in a weak or soft reference.
pub const REFERENT: u32 = 4;
pub const QUEUE: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Empty,
    Node,
    /// Spans three chunks of reference map, and more than one block.
    Wide,
    Weak,
    Soft,
    Bytes,
    Array,
}

pub const CLASSES: [Class; 7] =
    [Class::Empty, Class::Node, Class::Wide, Class::Weak, Class::Soft, Class::Bytes, Class::Array];

impl Class {
    pub fn shape(self) -> Shape {
        let instance = |words, references, strength| Shape::Instance { words, references, strength };
        match self {
            Self::Empty => instance(1, 0, Strength::Strong),
            Self::Node => instance(4, 0b110, Strength::Strong),
            Self::Wide => instance(70, 1 << 1 | 1 << 31, Strength::Strong),
            Self::Weak => instance(4, 0b1110, Strength::Weak),
            Self::Soft => instance(4, 0b1110, Strength::Soft),
            Self::Bytes => Shape::Primitives { element_shift: 0 },
            Self::Array => Shape::References,
        }
    }

    pub fn bytes(self, length: u32) -> u32 {
        match self.shape() {
            Shape::Instance { words, .. } => words * 4,
            Shape::Primitives { element_shift } => array_bytes(length, element_shift),
            Shape::References => array_bytes(length, 2),
        }
    }

    /// The byte offsets of the references that a program may assign.
    pub fn slots(self, length: u32) -> Vec<u32> {
        match self {
            Self::Node => vec![LEFT, RIGHT],
            Self::Wide => [1, 31, 32, 37, 64, 69].map(|word| word * 4).into(),
            Self::Array => (0..length).map(element).collect(),
            _ => Vec::new(),
        }
    }
}

pub fn element(index: u32) -> u32 {
    ELEMENTS_OFFSET + 4 * index
}

#[derive(Default)]
pub struct Roots {
    pub strong: Vec<Ref>,
    pub weak: Vec<Ref>,
    /// The strong roots below this one are owed, as the deep frames of a stack would be.
    owed: usize,
    pub log: Vec<Collection>,
    /// How often the collectors have looked at an object.
    pub shapes_asked: std::cell::Cell<usize>,
}

impl Mutator for Roots {
    fn shape(&self, class: u32) -> Shape {
        self.shapes_asked.set(self.shapes_asked.get() + 1);
        CLASSES[class as usize].shape()
    }

    fn more_references(&self, class: u32, chunk: u32) -> u32 {
        assert!(class == Class::Wide as u32 && (1..=2).contains(&chunk));
        1 | 1 << 5
    }

    fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        self.strong.iter_mut().for_each(visit);
    }

    fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.weak.iter_mut().for_each(visit);
    }

    fn begin_snapshot(&mut self, _visit: &mut Visitor<'_>) {
        self.owed = self.strong.len();
    }

    fn continue_snapshot(&mut self, visit: &mut Visitor<'_>) -> bool {
        let rest = self.owed.saturating_sub(3);
        self.strong[rest..self.owed].iter_mut().for_each(visit);
        self.owed = rest;
        rest > 0
    }

    fn collected(&mut self, collection: &Collection) {
        // The tests of a host that has no memory must not abort here.
        if self.log.try_reserve(1).is_ok() {
            self.log.push(*collection);
        }
    }
}

pub struct Fake {
    pub heap: Heap,
    pub roots: Roots,
}

impl Fake {
    pub const ROOTS: usize = 8;

    pub fn new(collector: Collector, limit: usize) -> Self {
        Self::with(Config { limit, collector, ..Config::default() })
    }

    pub fn with(config: Config) -> Self {
        let none = vec![Ref::NULL; Self::ROOTS];
        Self { heap: Heap::new(config).unwrap(), roots: Roots { strong: none.clone(), weak: none, ..Roots::default() } }
    }

    pub fn root(&self, index: usize) -> Ref {
        self.roots.strong[index]
    }

    pub fn set_root(&mut self, index: usize, object: Ref) {
        if index < self.roots.owed {
            self.heap.keep_alive(self.roots.strong[index]);
        }
        self.roots.strong[index] = object;
    }

    pub fn make(&mut self, class: Class, length: u32) -> Result<Ref, OutOfMemory> {
        let object = self.heap.allocate(class.bytes(length), &mut self.roots)?;
        self.heap.set_header(object, class as u32);
        if matches!(class, Class::Bytes | Class::Array) {
            self.heap.write_word(object, LENGTH_OFFSET, length);
        }
        Ok(object)
    }

    pub fn make_in(&mut self, root: usize, class: Class, length: u32) {
        let object = self.make(class, length).unwrap();
        self.set_root(root, object);
    }

    /// Stores as the interpreter does.
    pub fn store(&mut self, object: Ref, offset: u32, value: Ref) {
        let base = self.heap.base();
        // SAFETY: the tests pass live objects and the offsets of their reference slots.
        if !unsafe { self.heap.try_store_reference(base, object, offset, value) } {
            self.heap.store_reference(object, offset, value);
        }
    }

    /// Makes a weak or soft reference to the object in root `referent`.
    pub fn make_reference(&mut self, class: Class, referent: usize) -> Result<Ref, OutOfMemory> {
        let reference = self.make(class, 0)?;
        self.store(reference, REFERENT, self.root(referent));
        if class == Class::Weak {
            self.heap.note_weak_referent(self.root(referent));
        }
        Ok(reference)
    }

    /// Puts a node at the head of the list in `root`.
    pub fn push(&mut self, root: usize, number: u32) -> Result<(), OutOfMemory> {
        let node = self.make(Class::Node, 0)?;
        self.heap.write_word(node, NUMBER, number);
        self.store(node, LEFT, self.root(root));
        self.set_root(root, node);
        Ok(())
    }

    /// Makes a list of `bytes` in `root`, numbered downwards to zero, and returns its length.
    pub fn make_list(&mut self, root: usize, bytes: usize) -> u32 {
        let length = bytes as u32 / Class::Node.bytes(0);
        (0..length).for_each(|number| self.push(root, number).unwrap());
        length
    }

    pub fn nodes(&self, root: usize) -> impl Iterator<Item = Ref> {
        let next = |node: &Ref| (!node.is_null()).then(|| self.heap.read_reference(*node, LEFT));
        std::iter::successors(Some(self.root(root)), next).take_while(|node| !node.is_null())
    }

    pub fn assert_list(&self, root: usize, length: u32) {
        assert!(self.nodes(root).map(|node| self.heap.read_word(node, NUMBER)).eq((0..length).rev()));
    }

    /// Allocates `bytes` of garbage.
    pub fn churn(&mut self, bytes: usize) -> Result<(), OutOfMemory> {
        (0..bytes / 48).try_for_each(|_| self.make(Class::Bytes, 40).map(drop))
    }

    pub fn collect(&mut self, cause: Cause) {
        self.heap.collect(cause, &mut self.roots);
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.roots.log.iter().filter(|collection| collection.kind() == kind).count()
    }

    /// How many objects the collectors look at during `action`. Unlike time, it is the same in every run.
    pub fn cost(&mut self, action: impl FnOnce(&mut Self)) -> usize {
        self.roots.shapes_asked.set(0);
        action(self);
        self.roots.shapes_asked.get()
    }
}
