//! The program, where its two segments are in the host's memory, and cached look-ups in it.

use kvm_image::tables::Handler;
use kvm_image::{Address, ClassId, Method, MethodId, Program};

use super::cache::{Cache, METHOD_QUESTION, handler_question, subtype_question};

/// Turns addresses in the program into *locations*, the host's addresses, and back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Segments {
    image: usize,
    /// The location that address zero would have if the growable segment began there.
    growable: usize,
    image_end: Address,
    end: Address,
}

impl Segments {
    pub fn of(program: &Program) -> Self {
        let image = program.image().words();
        Self {
            image: image.as_ptr().expose_provenance(),
            growable: program.growable_words().as_ptr().expose_provenance().wrapping_sub(size_of_val(image)),
            image_end: size_of_val(image) as Address,
            end: program.end(),
        }
    }

    pub fn has_moved_from(self, earlier: Self) -> bool {
        self.growable != earlier.growable
    }

    #[inline(always)]
    pub fn location(self, address: Address) -> usize {
        // Choosing between two sums keeps a load from waiting for the comparison.
        let (in_image, in_growable) =
            (self.image.wrapping_add(address as usize), self.growable.wrapping_add(address as usize));
        if address < self.image_end { in_image } else { in_growable }
    }

    #[inline(always)]
    pub fn address(self, location: usize) -> Address {
        let in_image = location.wrapping_sub(self.image);
        (if in_image < self.image_end as usize { in_image } else { location.wrapping_sub(self.growable) }) as Address
    }

    /// Whether `length` bytes from `location` on are in the program.
    pub fn contains(self, location: usize, length: usize) -> bool {
        let address = self.address(location);
        self.location(address) == location && address as usize + length <= self.end as usize
    }
}

#[repr(C)]
pub(crate) struct Code {
    pub segments: Segments,
    pub cache: Cache,
    /// Whoever changes it sets `segments` anew.
    pub program: Program,
}

impl Code {
    pub fn new(program: Program, heap_limit: usize) -> Self {
        Self { segments: Segments::of(&program), cache: Cache::new(heap_limit), program }
    }

    /// The method that has an instruction at `address`.
    #[inline]
    pub fn method_at(&self, address: Address) -> Method<'_> {
        // Instructions are at even addresses, which would leave half of the sets unused.
        let id = self.cache.get_or_find(address / 2, METHOD_QUESTION, || self.program.method_at(address).id().0.into());
        self.program.method(MethodId(id as u32))
    }

    /// Whether `class` can be cast to `target`. Unless they are the same, the cache has the answer afterwards.
    #[inline(always)]
    pub fn is_subtype(&self, class: ClassId, target: ClassId) -> bool {
        class == target || self.is_strict_subtype(class, target)
    }

    #[inline(never)]
    fn is_strict_subtype(&self, class: ClassId, target: ClassId) -> bool {
        let find = || self.program.class(class).is_subtype_of(self.program.class(target)).into();
        self.cache.get_or_find(class.0, subtype_question(target), find) != 0
    }

    /// Where an exception of `class` goes from the instruction at `address`, and the slot that receives it.
    #[inline]
    pub fn handler(&self, address: Address, class: ClassId) -> Option<(Address, u16)> {
        let answer = self.cache.get_or_find(address / 2, handler_question(class), || {
            let method = self.method_at(address);
            let offset = address.wrapping_sub(method.entry());
            let catches = |handler: &Handler| {
                (handler.start..handler.end).contains(&offset)
                    && handler.class.is_none_or(|caught| self.is_subtype(class, caught))
            };
            let handler = method.tables().and_then(|tables| tables.handlers().find(catches));
            handler.map_or(0, |handler| u64::from(handler.slot) << 32 | u64::from(method.entry() + handler.target))
        });
        (answer != 0).then_some((answer as Address, (answer >> 32) as u16))
    }
}
