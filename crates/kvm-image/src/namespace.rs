//! Namespaces: the classes of one loader, which own chunks of the growable segment and are unloaded together.
//!
//! The *base* namespace has the library and the class path, grows at the end of the segment, and stays. Each other one fills
//! chunks, which it takes from those that unloaded namespaces have left, or else from the end. Whatever is added or charged
//! belongs to the namespace that has been [entered](Program::enter), and so do its class ids and constant ids.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use crate::image::Table;
use crate::memory::{self, reserve};
use crate::{Address, ClassId, ConstantId, Full, MethodId, Program};

/// Whether programs can define classes. Without that there is only the base namespace.
pub const HAS_REFLECTION: bool = cfg!(feature = "reflection");

/// A namespace's first chunk, in bytes. Each is as large as all before it, up to the most.
const LEAST_CHUNK: u32 = 512;
const MOST_CHUNK: u32 = 32 << 10;

/// The dense index of a namespace. It is used again once that is unloaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NamespaceId(pub u32);

impl NamespaceId {
    /// That of the library and the class path.
    pub const BASE: Self = Self(0);

    /// Its place in a table of the others.
    pub fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// State that is made on first use, and that takes neither room nor code in a build without [`HAS_REFLECTION`].
pub struct Reflective<T>([Option<Box<T>>; HAS_REFLECTION as usize]);

impl<T> Default for Reflective<T> {
    fn default() -> Self {
        Self([const { None }; HAS_REFLECTION as usize])
    }
}

impl<T: Default> Reflective<T> {
    /// The state, if it has been made.
    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.0.first()?.as_deref()
    }

    /// The same, to change.
    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.first_mut()?.as_deref_mut()
    }

    /// The state, which is made if need be.
    pub fn make(&mut self) -> Result<&mut T, Full> {
        let place = self.0.first_mut().ok_or(Full)?;
        if place.is_none() {
            memory::require(size_of::<T>())?;
        }
        Ok(place.get_or_insert_default())
    }
}

#[derive(Default)]
struct Namespace {
    chunks: Vec<Range<Address>>,
    /// What is left of the last chunk.
    window: Range<Address>,
    chunk_bytes: u32,
    charged: usize,
    classes: Vec<ClassId>,
    constants: Vec<ConstantId>,
}

#[derive(Default)]
pub(crate) struct Namespaces {
    entered: NamespaceId,
    all: Vec<Namespace>,
    /// For each class beyond the image.
    owners: Vec<NamespaceId>,
    /// In order, and apart from each other.
    free_chunks: Vec<Range<Address>>,
    pub free_bytes: usize,
    free_ids: Vec<NamespaceId>,
    pub free_classes: Vec<ClassId>,
    pub free_constants: Vec<ConstantId>,
}

impl Namespaces {
    fn entered(&mut self) -> Option<&mut Namespace> {
        self.all.get_mut((self.entered.0 as usize).checked_sub(1)?)
    }

    /// Takes `least` bytes, or up to `wanted`, from the first free chunk that has them.
    fn reuse(&mut self, least: u32, wanted: u32) -> Option<Range<Address>> {
        let index = self.free_chunks.iter().position(|free| free.len() >= least as usize)?;
        let free = &mut self.free_chunks[index];
        let chunk = free.start..free.end.min(free.start.saturating_add(wanted));
        free.start = chunk.end;
        if free.start == free.end {
            self.free_chunks.remove(index);
        }
        self.free_bytes -= chunk.len();
        Some(chunk)
    }
}

impl Program {
    /// Adds an empty namespace.
    pub fn add_namespace(&mut self) -> Result<NamespaceId, Full> {
        let namespaces = self.namespaces.make()?;
        if let Some(id) = namespaces.free_ids.pop() {
            return Ok(id);
        }
        reserve(&mut namespaces.all, 1, 0)?;
        namespaces.all.push(Namespace::default());
        Ok(NamespaceId(namespaces.all.len() as u32))
    }

    /// Whether there has been any namespace but the base.
    #[inline(always)]
    pub fn has_namespaces(&self) -> bool {
        self.namespaces.get().is_some()
    }

    /// The namespace that additions go to.
    #[inline]
    pub fn entered(&self) -> NamespaceId {
        self.namespaces.get().map_or(NamespaceId::BASE, |namespaces| namespaces.entered)
    }

    /// Has additions go to `namespace`, and gives the one to go back to.
    #[inline]
    pub fn enter(&mut self, namespace: NamespaceId) -> NamespaceId {
        let Some(namespaces) = self.namespaces.get_mut() else { return NamespaceId::BASE };
        if namespaces.entered != namespace {
            self.packed_end = 0;
        }
        core::mem::replace(&mut namespaces.entered, namespace)
    }

    pub(crate) fn namespace_of(&self, class: ClassId) -> NamespaceId {
        let index = class.0.wrapping_sub(self.image.class_count()) as usize;
        self.namespaces.get().and_then(|namespaces| namespaces.owners.get(index)).copied().unwrap_or_default()
    }

    /// The classes of a namespace other than the base.
    pub fn classes_of(&self, namespace: NamespaceId) -> &[ClassId] {
        self.namespaces.get().map_or(&[], |namespaces| &namespaces.all[namespace.index()].classes)
    }

    /// Its string constants.
    pub fn constants_of(&self, namespace: NamespaceId) -> &[ConstantId] {
        self.namespaces.get().map_or(&[], |namespaces| &namespaces.all[namespace.index()].constants)
    }

    /// The bytes that it takes of the limit.
    pub fn bytes_of(&self, namespace: NamespaceId) -> usize {
        let namespace = self.namespaces.get().map(|namespaces| &namespaces.all[namespace.index()]);
        namespace.map_or(0, |namespace| namespace.chunk_bytes as usize + namespace.charged)
    }

    /// Where the entered namespace goes on, unless it is the base.
    #[inline]
    pub(crate) fn window(&mut self) -> Option<&mut Range<Address>> {
        Some(&mut self.namespaces.get_mut()?.entered()?.window)
    }

    /// Sees to it that the next `words` follow each other.
    #[inline]
    pub(crate) fn keep_together(&mut self, words: usize) -> Result<(), Full> {
        if self.window().is_some_and(|window| window.len() / 4 < words) { self.add_chunk(words) } else { Ok(()) }
    }

    #[cold]
    fn add_chunk(&mut self, words: usize) -> Result<(), Full> {
        let least = u32::try_from(words).ok().and_then(|words| words.checked_mul(4)).ok_or(Full)?;
        let (room, headroom) = (self.room(), self.headroom);
        if least as usize > room {
            return Err(Full);
        }
        let namespaces = self.namespaces.get_mut().ok_or(Full)?;
        let namespace = namespaces.entered().ok_or(Full)?;
        reserve(&mut namespace.chunks, 1, headroom)?;
        let usual = (namespace.chunk_bytes.clamp(LEAST_CHUNK, MOST_CHUNK) as usize).min(room & !3);
        let wanted = least.max(usual as u32);
        let chunk = match namespaces.reuse(least, wanted) {
            Some(chunk) => chunk,
            None => self.extend(wanted as usize / 4).map(|start| start..start + wanted)?,
        };
        let namespace = self.namespaces.get_mut().and_then(Namespaces::entered).ok_or(Full)?;
        namespace.chunk_bytes += chunk.len() as u32;
        namespace.chunks.push(chunk.clone());
        (namespace.window, self.packed_end) = (chunk, 0);
        Ok(())
    }

    /// Notes a charge, or with a negative count a refund, so that unloading takes it back.
    #[inline]
    pub(crate) fn note_charge(&mut self, bytes: isize) {
        if let Some(namespace) = self.namespaces.get_mut().and_then(Namespaces::entered) {
            namespace.charged = namespace.charged.saturating_add_signed(bytes);
        }
    }

    /// Gives the class `id`, which is about to get its record, to the entered namespace.
    #[inline]
    pub(crate) fn adopt_class(&mut self, id: ClassId) -> Result<(), Full> {
        let (index, headroom) = (id.0.wrapping_sub(self.image.class_count()) as usize, self.headroom);
        let Some(namespaces) = self.namespaces.get_mut() else { return Ok(()) };
        memory::extend_to(&mut namespaces.owners, index + 1)?;
        reserve(&mut self.tables[Table::Classes as usize], 1, headroom)?;
        if let Some(namespace) = namespaces.entered() {
            reserve(&mut namespace.classes, 1, headroom)?;
            namespace.classes.push(id);
        }
        namespaces.owners[index] = namespaces.entered;
        namespaces.free_classes.pop_if(|free| *free == id);
        Ok(())
    }

    /// Gives the entered namespace a constant id, which is `next` unless one is free.
    #[inline]
    pub(crate) fn adopt_constant(&mut self, next: ConstantId) -> Result<ConstantId, Full> {
        let headroom = self.headroom;
        let Some(namespaces) = self.namespaces.get_mut() else { return Ok(next) };
        let id = namespaces.free_constants.last().copied().unwrap_or(next);
        reserve(&mut self.tables[Table::Constants as usize], 1, headroom)?;
        if let Some(namespace) = namespaces.entered() {
            reserve(&mut namespace.constants, 1, headroom)?;
            namespace.constants.push(id);
        }
        namespaces.free_constants.pop();
        Ok(id)
    }

    /// Makes sure that [`unload`](Self::unload) needs no memory for `dead`.
    pub fn prepare_to_unload(&mut self, dead: &[NamespaceId]) -> Result<(), Full> {
        let Namespaces { all, free_chunks, free_ids, free_classes, free_constants, .. } = self.namespaces.make()?;
        let total = |count: fn(&Namespace) -> usize| dead.iter().map(|id| count(&all[id.index()])).sum();
        reserve(free_chunks, total(|namespace| namespace.chunks.len()), 0)?;
        reserve(free_classes, total(|namespace| namespace.classes.len()), 0)?;
        reserve(free_constants, total(|namespace| namespace.constants.len()), 0)?;
        reserve(free_ids, dead.len(), 0)
    }

    /// Removes the namespaces in `dead`, which is in order. Nothing may name their classes, code or constants afterwards.
    pub fn unload(&mut self, dead: &[NamespaceId]) {
        let mut code = core::mem::take(&mut self.tables[Table::Code as usize]);
        // The methods of a class that failed to be defined have no code, so each of these has its class.
        code.retain(|&id| dead.binary_search(&self.namespace_of(self.method(MethodId(id)).class_id())).is_err());
        self.tables[Table::Code as usize] = code;

        let in_image = self.image.class_count();
        let Some(namespaces) = self.namespaces.get_mut() else { return };
        for &id in dead {
            let namespace = core::mem::take(&mut namespaces.all[id.index()]);
            for class in &namespace.classes {
                let index = (class.0 - in_image) as usize;
                (self.tables[Table::Classes as usize][index], namespaces.owners[index]) = (0, NamespaceId::BASE);
            }
            self.limit += namespace.charged;
            namespaces.free_bytes += namespace.chunk_bytes as usize;
            namespaces.free_chunks.extend(namespace.chunks);
            namespaces.free_classes.extend(namespace.classes);
            namespaces.free_constants.extend(namespace.constants);
            namespaces.free_ids.push(id);
        }
        namespaces.free_chunks.sort_unstable_by_key(|chunk| chunk.start);
        namespaces.free_chunks.dedup_by(|next, chunk| {
            let is_adjacent = chunk.end == next.start;
            if is_adjacent {
                chunk.end = next.end;
            }
            is_adjacent
        });
    }
}
