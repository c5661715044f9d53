//! Where the program's two segments are in the host's memory, and cached look-ups in them.

use kvm_image::{Address, ClassId, Method, MethodId, Program};

use crate::cache::{Cache, METHOD_QUESTION, subtype_question};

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
}

impl Code {
    pub fn new(program: &Program, heap_limit: usize) -> Self {
        Self { segments: Segments::of(program), cache: Cache::new(heap_limit) }
    }

    /// The method that has an instruction at `address`.
    #[inline]
    pub fn method_at<'a>(&self, program: &'a Program, address: Address) -> Method<'a> {
        // Instructions are at even addresses, which would leave half of the sets unused.
        let id = self.cache.get(address / 2, METHOD_QUESTION).unwrap_or_else(|| {
            let id = program.method_at(address).id().0;
            self.cache.insert(address / 2, METHOD_QUESTION, id);
            id
        });
        program.method(MethodId(id))
    }

    /// Whether `class` can be cast to `target`. Unless they are the same, the cache has the answer afterwards.
    #[inline]
    pub fn is_subtype(&self, program: &Program, class: ClassId, target: ClassId) -> bool {
        class == target
            || 0 != self.cache.get(class.0, subtype_question(target)).unwrap_or_else(|| {
                let answer = program.class(class).is_subtype_of(program.class(target)).into();
                self.cache.insert(class.0, subtype_question(target), answer);
                answer
            })
    }
}
