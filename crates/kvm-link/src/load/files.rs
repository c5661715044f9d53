//! The class files of loaded classes, in a table that grows while its entries are borrowed.
//!
//! Translating a method holds its class file and loads other classes meanwhile. Entries never move, so that needs no
//! reference counts, which some targets could not share between threads.

use alloc::boxed::Box;
use core::cell::OnceCell;

use kvm_classfile::ClassFile;
use kvm_image::ClassId;

use super::names::NameSet;

/// What the linker keeps of a class besides its record.
pub(super) struct Loaded {
    pub file: ClassFile,
    /// The index in the file of each method of the record.
    pub methods: Box<[u32]>,
    pub nest_members: NameSet,
    pub permitted_subclasses: NameSet,
    /// The host of its nest, once that is known.
    pub nest_host: OnceCell<ClassId>,
}

type Place = OnceCell<Box<Loaded>>;

/// Chunk `n` has `2^n` places.
#[derive(Default)]
pub(super) struct Files {
    chunks: [OnceCell<Box<[Place]>>; ClassId::LIMIT.ilog2() as usize + 1],
}

impl Files {
    /// The bytes that an entry takes besides what it points to.
    pub const ENTRY_BYTES: usize = size_of::<Loaded>() + 2 * size_of::<Place>();

    fn locate(index: u32) -> (usize, usize) {
        let chunk = (index + 1).ilog2();
        (chunk as usize, (index + 1 - (1 << chunk)) as usize)
    }

    pub fn get(&self, index: u32) -> Option<&Loaded> {
        let (chunk, offset) = Self::locate(index);
        Some(self.chunks[chunk].get()?[offset].get()?)
    }

    /// The bytes that inserting at `index` allocates.
    pub fn bytes_to_insert(&self, index: u32) -> usize {
        let (chunk, _) = Self::locate(index);
        size_of::<Loaded>() + if self.chunks[chunk].get().is_none() { size_of::<Place>() << chunk } else { 0 }
    }

    pub fn remove(&mut self, index: u32) {
        let (chunk, offset) = Self::locate(index);
        self.chunks[chunk].get_mut().map(|places| places[offset].take());
    }

    pub fn insert(&self, index: u32, loaded: Loaded) {
        let (chunk, offset) = Self::locate(index);
        let places = self.chunks[chunk].get_or_init(|| (0..1 << chunk).map(|_| Place::new()).collect());
        places[offset].get_or_init(|| Box::new(loaded));
    }
}
