//! A constant pool under construction. Equal entries share an index.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Attribute, put};
use crate::pool::tag;
use crate::{Constant, MemberRef};

/// The constants of a [`ClassWriter`](super::ClassWriter). Each method gives the index of the entry that it adds.
#[derive(Default)]
pub struct Pool {
    bytes: Vec<u8>,
    /// The indices taken so far.
    used: usize,
    /// Each entry's place in `bytes`, and its index.
    entries: HashTable<(core::ops::Range<usize>, u16)>,
    hasher: DefaultHashBuilder,
    /// Set when anything in the class did not fit, so that only `finish` has to fail.
    pub(super) overflowed: bool,
}

impl Pool {
    /// Any tag and contents, unchecked.
    pub fn raw(&mut self, tag: u8, contents: &[u8]) -> u16 {
        let start = self.bytes.len();
        self.bytes.push(tag);
        self.bytes.extend_from_slice(contents);
        let (bytes, entry) = (&self.bytes, &self.bytes[start..]);
        let hash = self.hasher.hash_one(entry);
        if let Some(&(_, index)) = self.entries.find(hash, |(place, _)| bytes[place.clone()] == *entry) {
            self.bytes.truncate(start);
            return index;
        }
        // An index that wraps is caught when the count is written.
        let index = (self.used + 1) as u16;
        let rehash = |(place, _): &(core::ops::Range<usize>, u16)| self.hasher.hash_one(&bytes[place.clone()]);
        self.entries.insert_unique(hash, (start..bytes.len(), index), rehash);
        self.used += if matches!(tag, tag::LONG | tag::DOUBLE) { 2 } else { 1 };
        index
    }

    fn words(&mut self, tag: u8, words: &[u16]) -> u16 {
        let mut contents = Vec::new();
        put(&mut contents, words);
        self.raw(tag, &contents)
    }

    /// Modified UTF-8 text.
    pub fn utf8(&mut self, text: &[u8]) -> u16 {
        let length = self.narrow(text.len());
        self.raw(tag::UTF8, &[&length.to_be_bytes(), text].concat())
    }

    fn text_entry(&mut self, tag: u8, text: &[u8]) -> u16 {
        let text = self.utf8(text);
        self.words(tag, &[text])
    }

    /// A class name or array descriptor.
    pub fn class(&mut self, name: &[u8]) -> u16 {
        self.text_entry(tag::CLASS, name)
    }

    fn name_and_type(&mut self, name: &[u8], descriptor: &[u8]) -> u16 {
        let words = [self.utf8(name), self.utf8(descriptor)];
        self.words(tag::NAME_AND_TYPE, &words)
    }

    fn signature_entry(&mut self, tag: u8, owner: u16, name: &[u8], descriptor: &[u8]) -> u16 {
        let signature = self.name_and_type(name, descriptor);
        self.words(tag, &[owner, signature])
    }

    /// A field or method reference.
    pub fn member(&mut self, member: MemberRef<'_>) -> u16 {
        let class = self.class(member.class);
        self.signature_entry(member.kind as u8, class, member.name, member.descriptor)
    }

    /// Any constant. The caller supplies the `BootstrapMethods` that a dynamic one needs.
    pub fn constant(&mut self, constant: Constant<'_>) -> u16 {
        match constant {
            Constant::Utf8(text) => self.utf8(text),
            Constant::Integer(value) => self.raw(tag::INTEGER, &value.to_be_bytes()),
            Constant::Float(bits) => self.raw(tag::FLOAT, &bits.to_be_bytes()),
            Constant::Long(value) => self.raw(tag::LONG, &value.to_be_bytes()),
            Constant::Double(bits) => self.raw(tag::DOUBLE, &bits.to_be_bytes()),
            Constant::Class(name) => self.class(name),
            Constant::String(text) => self.text_entry(tag::STRING, text),
            Constant::Member(member) => self.member(member),
            Constant::NameAndType(name, descriptor) => self.name_and_type(name, descriptor),
            Constant::MethodHandle(handle) => {
                let [high, low] = self.member(handle.member).to_be_bytes();
                self.raw(tag::METHOD_HANDLE, &[handle.kind as u8, high, low])
            }
            Constant::MethodType(descriptor) => self.text_entry(tag::METHOD_TYPE, descriptor),
            Constant::Dynamic(site) => self.signature_entry(tag::DYNAMIC, site.bootstrap, site.name, site.descriptor),
            Constant::InvokeDynamic(site) => {
                self.signature_entry(tag::INVOKE_DYNAMIC, site.bootstrap, site.name, site.descriptor)
            }
        }
    }

    /// An attribute with any contents.
    pub fn attribute(&mut self, name: &str, contents: &[u8]) -> Attribute {
        Attribute { name: self.utf8(name.as_bytes()), contents: contents.into() }
    }

    /// An attribute that consists of two-byte values, as most do.
    pub fn attribute_of_words(&mut self, name: &str, words: &[u16]) -> Attribute {
        let mut attribute = self.attribute(name, &[]);
        put(&mut attribute.contents, words);
        attribute
    }

    pub(super) fn narrow(&mut self, value: usize) -> u16 {
        self.overflowed |= value > u16::MAX.into();
        value as u16
    }

    pub(super) fn write(&mut self, out: &mut Vec<u8>) {
        put(out, &[self.narrow(self.used + 1)]);
        out.extend_from_slice(&self.bytes);
    }
}
