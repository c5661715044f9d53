//! The read-only segment: its header, and turning a linked program into one.
//!
//! The header is a magic number, a fingerprint of the format, the length in words, whether it is closed, the instruction
//! at [`LEAVE`], the address and the length of each [`Table`], and a bit for each operation that its code has. Everything
//! is little-endian, so one image serves every target.

use alloc::vec::Vec;
use core::fmt;

use crate::isa;
use crate::{Address, ClassId, Full, Known, MethodId, Program, class_word};

const MAGIC: u32 = u32::from_le_bytes(*b"kvm\0");
/// Raise this when a record's layout changes. Changes to the instruction set are noticed without help.
const LAYOUT_REVISION: u32 = 6;
const FINGERPRINT: u32 = {
    let version = hash(LAYOUT_REVISION, env!("CARGO_PKG_VERSION").as_bytes());
    hash(hash(version, isa::DEFINITION.as_bytes()), isa::sequences::DEFINITION.as_bytes())
};
const CLOSED: usize = 3;
pub(crate) const FIRST_TABLE: usize = 6;
pub(crate) const OPERATIONS: usize = FIRST_TABLE + 2 * (Table::Resources as usize + 1);
const OPERATION_WORDS: usize = isa::Op::ALL.len().div_ceil(32);
const HEADER_WORDS: usize = OPERATIONS + OPERATION_WORDS;

/// Where the calls that the VM makes itself return to. The zeros before it leave the result in the callee's first slot.
pub const LEAVE: Address = 20;

/// FNV-1a, blind to white space, which `stringify!` does not keep the same between compilers.
const fn hash(mut state: u32, text: &[u8]) -> u32 {
    let mut rest = text;
    while let [byte, tail @ ..] = rest {
        if !byte.is_ascii_whitespace() {
            state = (state ^ *byte as u32).wrapping_mul(0x0100_0193);
        }
        rest = tail;
    }
    state
}

/// A hash of a class's name in the bits that its id leaves.
pub(crate) fn name_hash(name: &[u8]) -> u32 {
    hash(0, name).wrapping_mul(0x9e37_79b1) & !(ClassId::LIMIT - 1)
}

/// The indexes of a program. The growable segment continues the first few.
#[derive(Clone, Copy)]
pub(crate) enum Table {
    /// The record of each class id.
    Classes,
    /// Translated methods, in the order of their code.
    Code,
    /// The text of each string constant.
    Constants,
    /// Native methods.
    Natives,
    /// Class ids under the [`name_hash`] of their names, in order, so that a search reads few class records.
    ClassesByName,
    /// Pairs of path and contents, in the order of their paths.
    Resources,
}

impl Table {
    pub(crate) const GROWABLE: usize = Self::Natives as usize + 1;
}

/// Classes that were linked, verified and translated ahead of time, to be used in place.
#[derive(Clone, Copy)]
pub struct Image {
    words: &'static [u32],
}

/// Why some bytes cannot be used as an [`Image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageError {
    /// They are not a whole image at an address that is a multiple of four.
    Malformed,
    /// Another version of kvm made them.
    WrongVersion,
}

impl ImageError {
    /// What [`Display`](fmt::Display) writes, for use in constants.
    pub const fn message(self) -> &'static str {
        match self {
            Self::Malformed => "not a whole, aligned kvm image",
            Self::WrongVersion => "this image was made by another version of kvm: rebuild it",
        }
    }
}

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for ImageError {}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} bytes)", self.words.len() * 4)
    }
}

impl Image {
    /// Views `words`, the bytes of an image as they lie in memory.
    ///
    /// # Safety
    /// They must be what some version of kvm's linker wrote, unchanged. Their code runs without further checks.
    #[expect(unsafe_code)]
    pub const unsafe fn from_words(words: &'static [u32]) -> Result<Self, ImageError> {
        if words.len() < FIRST_TABLE || u32::from_le(words[0]) != MAGIC {
            Err(ImageError::Malformed)
        } else if u32::from_le(words[1]) != FINGERPRINT {
            Err(ImageError::WrongVersion)
        } else if u32::from_le(words[2]) as usize != words.len() {
            Err(ImageError::Malformed)
        } else {
            Ok(Self { words })
        }
    }

    /// The whole image, as little-endian words.
    #[doc(hidden)]
    #[inline]
    pub const fn words(self) -> &'static [u32] {
        self.words
    }

    /// Whether it was shaken on the promise that no class is loaded on top of it.
    #[doc(hidden)]
    pub const fn is_closed(self) -> bool {
        self.words[CLOSED] != 0
    }

    /// How many classes it has. Those that are loaded later have the ids from there on.
    #[doc(hidden)]
    pub fn class_count(self) -> u32 {
        self.table(Table::Classes).len() as u32
    }

    #[inline]
    pub(crate) fn table(self, table: Table) -> &'static [u32] {
        let entry = FIRST_TABLE + 2 * table as usize;
        &self.words[u32::from_le(self.words[entry]) as usize / 4..][..u32::from_le(self.words[entry + 1]) as usize]
    }
}

/// The [`Image`] that the build script wrote to a file in `OUT_DIR`, as a constant that is used in place.
///
/// An image from another version of kvm does not compile, with a message to rebuild it.
#[macro_export]
macro_rules! include_image {
    ($file:literal) => {
        const {
            static WORDS: &$crate::Aligned<[u8]> =
                &$crate::Aligned(*::core::include_bytes!(::core::concat!(::core::env!("OUT_DIR"), "/", $file)));
            // SAFETY: the build script's output is the linker's, and is trusted as an object file is.
            unsafe { WORDS.image() }
        }
    };
}

/// The bytes of an image at a multiple of four, for [`include_image`].
#[doc(hidden)]
#[repr(C, align(4))]
pub struct Aligned<Bytes: ?Sized>(pub Bytes);

impl Aligned<[u8]> {
    /// Views the image, or stops the compiler with the reason that it cannot be used.
    ///
    /// # Safety
    /// As for [`Image::from_words`].
    #[expect(unsafe_code)]
    pub const unsafe fn image(&'static self) -> Image {
        // SAFETY: the bytes are aligned for words, any bits are a word, and the length is rounded down.
        let words = unsafe { core::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len() / 4) };
        // SAFETY: the caller's promise.
        match unsafe { Image::from_words(words) } {
            Ok(image) => image,
            Err(error) => panic!("{}", error.message()),
        }
    }
}

impl Program {
    /// A program with no classes, to be filled and then written by [`into_image`](Self::into_image).
    pub fn for_image() -> Self {
        let mut program = Self::new(Image { words: &[0; HEADER_WORDS] }, usize::MAX);
        program.tables[Table::Classes as usize].resize(Known::ALL.len(), 0);
        program
    }

    /// The bytes of an image of this program, which came from [`for_image`](Self::for_image), and of `resources`,
    /// pairs of path and contents. Every [`Known`] class must be defined.
    pub fn into_image(mut self, resources: &[(&[u8], &[u8])], is_closed: bool) -> Result<Vec<u8>, Full> {
        self.bind_all_calls();
        let operations = if is_closed { self.operations() } else { [u32::MAX; OPERATION_WORDS] };
        let named = self.classes().filter(|class| class.has_name());
        let mut by_name: Vec<u32> = named.map(|class| name_hash(class.name()) | class.id().0).collect();
        by_name.sort_unstable();
        let mut resources = resources.to_vec();
        resources.sort_unstable();
        let texts = resources.iter().flat_map(|&(path, contents)| [path, contents]);
        let resources = texts.map(|text| Ok(self.add_text(text)?.0)).collect::<Result<_, _>>()?;

        let mut header = Vec::from([MAGIC, FINGERPRINT, 0, is_closed.into(), 0, isa::Op::Leave as u32]);
        for table in core::mem::take(&mut self.tables).into_iter().chain([by_name, resources]) {
            header.extend([self.add_words(&table)?, table.len() as u32]);
        }
        header.extend(operations);
        header[2] = (HEADER_WORDS + self.words.len()) as u32;
        let mut bytes: Vec<u8> = header.into_iter().flat_map(u32::to_le_bytes).collect();
        bytes.extend_from_slice(bytemuck::cast_slice(&self.words));
        Ok(bytes)
    }

    /// A bit for each operation in the code, and for those that stand in for code.
    fn operations(&self) -> [u32; OPERATION_WORDS] {
        let methods = self.tables[Table::Code as usize].iter().map(|&id| self.method(MethodId(id)));
        let in_code = methods.flat_map(|method| method.instructions()).map(|(_, instruction)| instruction.op);
        let stubs = isa::Op::ALL.iter().copied().filter(|&op| op.is_stub() || op == isa::Op::Leave);
        let mut bits = [0; OPERATION_WORDS];
        in_code.chain(stubs).for_each(|op| bits[op as usize / 32] |= 1 << (op as usize % 32));
        bits
    }

    /// Points calls and vtables at code instead of stubs, since nothing can be patched later.
    fn bind_all_calls(&mut self) {
        let mut places = Vec::new();
        for class in self.classes() {
            places.extend((0..class.vtable_len()).map(|slot| class.address() + 4 * (class_word::VTABLE as u32 + slot)));
        }
        for &id in &self.tables[Table::Code as usize] {
            let calls =
                self.method(MethodId(id)).instructions().filter(|(_, instruction)| instruction.op.calls_entry());
            places.extend(calls.map(|(address, _)| address + isa::call::CALLEE));
        }
        for place in places {
            self.bind(place);
        }
    }
}
