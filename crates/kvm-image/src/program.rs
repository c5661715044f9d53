//! The address space of linked classes, and look-ups in it.

use alloc::vec::Vec;

use crate::image::{Table, name_hash};
use crate::isa::Op;
use crate::namespace::Namespaces;
use crate::{Class, ClassId, Image, Method, MethodId, Reflective, varint};

/// A byte position in a [`Program`]. The image's header is at zero, so zero also stands for "none".
pub type Address = u32;

/// A string of modified UTF-8, stored after its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(pub Address);

/// The dense index of a string constant, by which a VM finds the object that it made for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstantId(pub u32);

/// Every class that one VM knows: an image, and what was linked on top of it.
pub struct Program {
    pub(crate) image: Image,
    pub(crate) words: Vec<u32>,
    /// The continuations of the image's tables, in the order of [`Table`].
    pub(crate) tables: [Vec<u32>; Table::GROWABLE],
    pub(crate) limit: usize,
    /// The bytes that must stay free in the host's allocator.
    pub(crate) headroom: usize,
    /// Where the last text or code ends, so that the next can share its last word.
    pub(crate) packed_end: Address,
    pub(crate) namespaces: Reflective<Namespaces>,
}

impl Program {
    /// A program of the classes in `image`, which may grow by `limit` bytes.
    pub fn new(image: Image, limit: usize) -> Self {
        let (words, tables, namespaces) = Default::default();
        Self { image, words, tables, limit, headroom: 0, packed_end: 0, namespaces }
    }

    /// The read-only segment.
    pub fn image(&self) -> Image {
        self.image
    }

    /// The growable segment, whose addresses follow the image's. It moves as it grows.
    pub fn growable_words(&self) -> &[u32] {
        &self.words
    }

    /// The bytes in use beyond the image.
    pub fn grown_bytes(&self) -> usize {
        let free = self.namespaces.get().map_or(0, |namespaces| namespaces.free_bytes);
        4 * (self.words.len() + self.tables.iter().map(Vec::len).sum::<usize>()) - free
    }

    /// The little-endian words from the one that holds `address` to the end of its segment.
    #[inline]
    pub fn words_at(&self, address: Address) -> &[u32] {
        let (index, fixed) = (address as usize / 4, self.image.words());
        if index < fixed.len() { &fixed[index..] } else { &self.words[index - fixed.len()..] }
    }

    /// The bytes from `address` to the end of its segment.
    #[inline]
    pub fn bytes_at(&self, address: Address) -> &[u8] {
        &bytemuck::cast_slice(self.words_at(address))[address as usize % 4..]
    }

    #[inline]
    pub(crate) fn word(&self, address: Address) -> u32 {
        u32::from_le(self.words_at(address)[0])
    }

    /// The bytes of `text`.
    #[inline]
    pub fn text(&self, text: Text) -> &[u8] {
        varint::read_run(&mut self.bytes_at(text.0))
    }

    /// The operation of the instruction at `address`.
    #[inline]
    pub fn op_at(&self, address: Address) -> Op {
        Op::of(self.bytes_at(address))
    }

    pub(crate) fn table_len(&self, table: Table) -> usize {
        self.image.table(table).len() + self.tables[table as usize].len()
    }

    #[inline]
    pub(crate) fn table_entry(&self, table: Table, index: usize) -> u32 {
        let fixed = self.image.table(table);
        fixed.get(index).map_or_else(|| self.tables[table as usize][index - fixed.len()], |&entry| u32::from_le(entry))
    }

    /// One more than the highest class id.
    pub fn class_count(&self) -> u32 {
        self.table_len(Table::Classes) as u32
    }

    /// The class `id`.
    #[inline]
    pub fn class(&self, id: impl Into<ClassId>) -> Class<'_> {
        Class::at(self, self.table_entry(Table::Classes, id.into().0 as usize))
    }

    /// Every class that is defined, in the order of their ids.
    pub fn classes(&self) -> impl Iterator<Item = Class<'_>> {
        (0..self.class_count()).map(ClassId).filter(|&id| self.is_defined(id)).map(|id| self.class(id))
    }

    /// Whether `id` has its record. Those set aside for [`Known`](crate::Known) classes can lack one, and those of unloaded classes do.
    pub fn is_defined(&self, id: ClassId) -> bool {
        self.table_entry(Table::Classes, id.0 as usize) != 0
    }

    /// Whether the class `id` is in the image.
    #[inline]
    pub fn is_in_image(&self, id: ClassId) -> bool {
        id.0 < self.image.class_count()
    }

    /// The class of the image that has `name`, such as `java/lang/String` or `[I`. The loader knows the others.
    pub fn find_in_image(&self, name: &[u8]) -> Option<ClassId> {
        let (sorted, hash) = (self.image.table(Table::ClassesByName), name_hash(name));
        let rest = &sorted[sorted.partition_point(|&entry| u32::from_le(entry) < hash)..];
        let candidates = rest.iter().map(|&entry| u32::from_le(entry) - hash).take_while(|&id| id < ClassId::LIMIT);
        candidates.map(ClassId).find(|&id| self.class(id).name() == name)
    }

    /// The resource of the image at `path`.
    pub fn resource(&self, path: &[u8]) -> Option<&[u8]> {
        let (sorted, _) = self.image.table(Table::Resources).as_chunks::<2>();
        let found = sorted.binary_search_by(|&[name, _]| self.text(Text(u32::from_le(name))).cmp(path));
        found.ok().map(|index| self.text(Text(u32::from_le(sorted[index][1]))))
    }

    /// The method `id`.
    #[inline]
    pub fn method(&self, id: MethodId) -> Method<'_> {
        Method::at(self, id)
    }

    /// The method that has an instruction at `address`, which may be its stub.
    pub fn method_at(&self, address: Address) -> Method<'_> {
        if self.op_at(address).is_stub() {
            return self.method(MethodId::of_stub(address));
        }
        let in_image = (address as usize) < self.image.words().len() * 4;
        let index = if in_image { self.image.table(Table::Code) } else { &self.tables[Table::Code as usize] };
        let method = |&id: &u32| self.method(MethodId(if in_image { u32::from_le(id) } else { id }));
        method(&index[index.partition_point(|id| method(id).entry() <= address) - 1])
    }

    /// The native methods, in the order of [`Method::native_index`].
    pub fn natives(&self) -> impl ExactSizeIterator<Item = Method<'_>> {
        (0..self.table_len(Table::Natives)).map(|index| self.method(MethodId(self.table_entry(Table::Natives, index))))
    }

    /// The text of a string constant.
    pub fn constant(&self, id: ConstantId) -> &[u8] {
        self.text(Text(self.table_entry(Table::Constants, id.0 as usize)))
    }
}
