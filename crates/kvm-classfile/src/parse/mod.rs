//! The format checks. One pass finds where everything is; the next checks what it says.

mod attributes;
mod constants;
mod members;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use crate::pool::tag;
use crate::reader::{Reader, rows, tail, u16_at};
use crate::{ClassFile, FormatError, MAX_VERSION, MIN_VERSION, Malformation, mutf8};

type Checked<T = ()> = Result<T, Malformation>;

const OBJECT: &[u8] = b"java/lang/Object";
const ACC_MODULE: u16 = 0x8000;

pub(crate) fn parse(bytes: Cow<'static, [u8]>) -> Result<ClassFile, FormatError> {
    let mut class = locate(&bytes)?;
    class.bytes = bytes;
    let texts = filled(class.pool.len())?;
    let mut checker = Checker { class: &class, version: class.major_version(), texts, bootstraps: Vec::new() };
    checker.constants()?;
    checker.header()?;
    checker.members()?;
    checker.class_attributes()?;
    checker.bootstrap_indices()?;
    class.bootstrap_methods = checker.bootstraps.into();
    Ok(class)
}

fn require(condition: bool, problem: Malformation) -> Checked {
    if condition { Ok(()) } else { Err(problem) }
}

fn with_capacity<T>(count: usize) -> Checked<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map(|()| items).map_err(|_| Malformation::OutOfMemory)
}

fn filled<T: Clone + Default>(count: usize) -> Checked<Vec<T>> {
    let mut items = with_capacity(count)?;
    items.resize(count, T::default());
    Ok(items)
}

/// Builds the offset tables.
fn locate(bytes: &[u8]) -> Result<ClassFile, FormatError> {
    require(u32::try_from(bytes.len()).is_ok(), Malformation::TooLarge)?;
    let mut reader = Reader::new(bytes);
    require(reader.u32()? == 0xcafe_babe, Malformation::Magic)?;
    let (minor, major) = (reader.u16()?, reader.u16()?);
    if !(MIN_VERSION..=MAX_VERSION).contains(&major) || major >= 56 && minor != 0 {
        return Err(FormatError::UnsupportedVersion { major, minor });
    }
    let pool = locate_constants(bytes, &mut reader, major)?;
    let header = position(bytes, reader);
    reader.take(6)?;
    let _interfaces = reader.table(2)?;
    let fields = locate_members(bytes, &mut reader)?;
    let methods = locate_members(bytes, &mut reader)?;
    let attributes = position(bytes, reader);
    skip_attributes(&mut reader)?;
    require(reader.rest().is_empty(), Malformation::TrailingBytes)?;
    Ok(ClassFile {
        bytes: Cow::default(),
        pool,
        header,
        fields,
        methods,
        attributes,
        bootstrap_methods: Box::default(),
    })
}

/// The offset in `file` of a reader over any part of it.
fn position(file: &[u8], reader: Reader<'_>) -> u32 {
    (reader.rest().as_ptr().addr() - file.as_ptr().addr()) as u32
}

/// Reads a count of items of at least `size` bytes, so that a short file cannot ask for a big table.
fn bounded_count(reader: &mut Reader<'_>, size: usize) -> Checked<u16> {
    let count = reader.u16()?;
    require(usize::from(count) * size <= reader.rest().len(), Malformation::Truncated)?;
    Ok(count)
}

fn locate_constants(file: &[u8], reader: &mut Reader<'_>, version: u16) -> Checked<Box<[u32]>> {
    let count = bounded_count(reader, 3)?;
    let mut pool = filled(count.into())?;
    let mut index = 1;
    while let Some(offset) = pool.get_mut(index) {
        *offset = position(file, *reader);
        let tag = reader.u8()?;
        let length = match tag {
            tag::UTF8 => reader.u16()?.into(),
            tag::CLASS | tag::STRING => 2,
            tag::INTEGER | tag::FLOAT | tag::FIELD..=tag::NAME_AND_TYPE => 4,
            tag::LONG | tag::DOUBLE => 8,
            tag::METHOD_TYPE if version >= 51 => 2,
            tag::METHOD_HANDLE if version >= 51 => 3,
            tag::INVOKE_DYNAMIC if version >= 51 => 4,
            tag::DYNAMIC if version >= 55 => 4,
            19 | 20 if version >= 53 => return Err(Malformation::Module),
            _ => return Err(Malformation::Tag(tag)),
        };
        let body = reader.take(length)?;
        require(tag != tag::UTF8 || mutf8::is_valid(body, version <= 47), Malformation::Utf8(index as u16))?;
        index += if matches!(tag, tag::LONG | tag::DOUBLE) { 2 } else { 1 };
    }
    require(index == pool.len(), Malformation::PoolSize)?;
    Ok(pool.into())
}

fn locate_members(file: &[u8], reader: &mut Reader<'_>) -> Checked<Box<[u32]>> {
    let mut members = filled(bounded_count(reader, 8)?.into())?;
    for offset in &mut members {
        *offset = position(file, *reader);
        reader.take(6)?;
        skip_attributes(reader)?;
    }
    Ok(members.into())
}

fn skip_attributes(reader: &mut Reader<'_>) -> Checked {
    (0..reader.u16()?).try_for_each(|_| reader.attribute().map(drop))
}

struct Checker<'a> {
    class: &'a ClassFile,
    version: u16,
    /// What is known of each `CONSTANT_Utf8`, so that a long one is scanned once however often it is used.
    texts: Vec<constants::TextFacts>,
    bootstraps: Vec<u32>,
}

impl Checker<'_> {
    fn header(&mut self) -> Checked {
        let class = self.class;
        let header = class.at(class.header);
        let bits = u16_at(header, 0);
        require(self.version < 53 || bits & ACC_MODULE == 0, Malformation::Module)?;
        require(class.flags().is_legal(self.version), Malformation::Flags(bits))?;
        self.declared_class(u16_at(header, 2))?;
        if u16_at(header, 4) != 0 {
            self.declared_class(u16_at(header, 4))?;
        }
        let legal_superclass = match class.super_name() {
            None => class.name() == OBJECT && !class.is_interface() && class.interfaces().len() == 0,
            Some(name) => name == OBJECT || !class.is_interface(),
        };
        require(legal_superclass, Malformation::Superclass)?;
        let mut names = with_capacity(class.interfaces().len())?;
        for row in rows(tail(header, 6), 2) {
            names.push((self.declared_class(u16_at(row, 0))?, 0));
        }
        require(self.find_duplicate(&names)?.is_none(), Malformation::DuplicateInterface)
    }

    /// Checks that `index` is a class that is not an array, and gives the index of its name.
    fn declared_class(&self, index: u16) -> Checked<u16> {
        let name = u16_at(self.entry(index, tag::CLASS)?, 0);
        require(!self.text(name)?.starts_with(b"["), Malformation::ArrayType)?;
        Ok(name)
    }

    /// Finds two pairs of `CONSTANT_Utf8` indices with the same texts, and gives the first index of one of them.
    ///
    /// Each distinct index is sorted by text once, and the pairs are then sorted as numbers, so that long names shared
    /// by many members cost no more than their size. Heapsort is used for its small code.
    fn find_duplicate(&mut self, pairs: &[(u16, u16)]) -> Checked<Option<u16>> {
        if pairs.len() < 2 {
            return Ok(None);
        }
        let mut texts = with_capacity(self.texts.len().min(2 * pairs.len()))?;
        for &(first, second) in pairs {
            for index in [first, second] {
                self.texts[usize::from(index)].canonical = 0;
            }
        }
        for &(first, second) in pairs {
            for index in [first, second] {
                if core::mem::replace(&mut self.texts[usize::from(index)].canonical, index) != index {
                    let text = self.class.utf8(index).unwrap_or_default();
                    texts.push((text.len(), text, index));
                }
            }
        }
        for same in BinaryHeap::from(texts).into_sorted_vec().chunk_by(|a, b| a.1 == b.1) {
            same.iter().for_each(|&(.., index)| self.texts[usize::from(index)].canonical = same[0].2);
        }
        let canonical = |index: u16| u32::from(self.texts[usize::from(index)].canonical);
        let mut keys = with_capacity(pairs.len())?;
        keys.extend(pairs.iter().map(|&(first, second)| canonical(first) << 16 | canonical(second)));
        let keys = BinaryHeap::from(keys).into_sorted_vec();
        Ok(keys.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| (pair[0] >> 16) as u16))
    }
}
