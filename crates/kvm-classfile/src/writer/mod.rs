//! Makes class files. It checks only that things fit their fields, so it can make malformed classes too.
//!
//! ```
//! use kvm_classfile::writer::{Assembler, ClassWriter};
//! use kvm_classfile::{ClassFile, ClassFlags, MethodFlags, opcode};
//!
//! let mut class = ClassWriter::new(49, ClassFlags::PUBLIC, b"Answer", Some(b"java/lang/Object"));
//! let mut code = Assembler::new(&mut class.pool);
//! code.int(42).op(opcode::IRETURN);
//! let code = code.finish(1, 0);
//! class.method(MethodFlags::STATIC, b"get", b"()I", &[code]);
//! assert_eq!(ClassFile::parse(class.finish()?.into())?.method(0).name(), b"get");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assembler;
mod pool;

use alloc::vec::Vec;

pub use assembler::{Assembler, Label};
pub use pool::Pool;

use crate::{ClassFlags, FieldFlags, MethodFlags};

/// Something did not fit the format: a text, the pool, a count, a method or a branch. Or a label was never bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the class does not fit the limits of the class-file format")]
pub struct Overflow;

/// An attribute, ready to attach.
#[derive(Clone)]
pub struct Attribute {
    /// The pool index of its name.
    pub name: u16,
    /// What follows its length.
    pub contents: Vec<u8>,
}

/// Encoded items that a two-byte count will precede.
#[derive(Default)]
struct List {
    count: usize,
    bytes: Vec<u8>,
}

impl List {
    fn push(&mut self, words: &[u16]) -> &mut Vec<u8> {
        self.count += 1;
        put(&mut self.bytes, words);
        &mut self.bytes
    }

    fn push_attribute(&mut self, attribute: &Attribute) {
        let length = attribute.contents.len();
        self.push(&[attribute.name, (length >> 16) as u16, length as u16]).extend_from_slice(&attribute.contents);
    }

    fn write(&self, out: &mut Vec<u8>, pool: &mut Pool) {
        put(out, &[pool.narrow(self.count)]);
        out.extend_from_slice(&self.bytes);
    }
}

fn put(out: &mut Vec<u8>, words: &[u16]) {
    words.iter().for_each(|word| out.extend_from_slice(&word.to_be_bytes()));
}

/// A class under construction.
pub struct ClassWriter {
    /// Its constant pool.
    pub pool: Pool,
    version: u16,
    header: [u16; 3],
    interfaces: List,
    fields: List,
    methods: List,
    attributes: List,
}

impl ClassWriter {
    /// Starts a class with the given major version.
    pub fn new(version: u16, flags: ClassFlags, name: &[u8], superclass: Option<&[u8]>) -> Self {
        let mut pool = Pool::default();
        let header = [flags.bits(), pool.class(name), superclass.map_or(0, |name| pool.class(name))];
        let (interfaces, fields, methods, attributes) = Default::default();
        Self { pool, version, header, interfaces, fields, methods, attributes }
    }

    /// Adds a superinterface.
    pub fn interface(&mut self, name: &[u8]) {
        self.interfaces.push(&[self.pool.class(name)]);
    }

    /// Adds a field.
    pub fn field(&mut self, flags: FieldFlags, name: &[u8], descriptor: &[u8], attributes: &[Attribute]) {
        Self::member(&mut self.fields, &mut self.pool, flags.bits(), [name, descriptor], attributes);
    }

    /// Adds a method. Its code, from [`Assembler::finish`], is one of the attributes.
    pub fn method(&mut self, flags: MethodFlags, name: &[u8], descriptor: &[u8], attributes: &[Attribute]) {
        Self::member(&mut self.methods, &mut self.pool, flags.bits(), [name, descriptor], attributes);
    }

    fn member(members: &mut List, pool: &mut Pool, flags: u16, texts: [&[u8]; 2], attributes: &[Attribute]) {
        let mut list = List::default();
        attributes.iter().for_each(|attribute| list.push_attribute(attribute));
        list.write(members.push(&[flags, pool.utf8(texts[0]), pool.utf8(texts[1])]), pool);
    }

    /// Adds a class attribute.
    pub fn attribute(&mut self, attribute: &Attribute) {
        self.attributes.push_attribute(attribute);
    }

    /// The bytes of the class file.
    pub fn finish(mut self) -> Result<Vec<u8>, Overflow> {
        let mut out = Vec::new();
        put(&mut out, &[0xcafe, 0xbabe, 0, self.version]);
        self.pool.write(&mut out);
        put(&mut out, &self.header);
        for list in [&self.interfaces, &self.fields, &self.methods, &self.attributes] {
            list.write(&mut out, &mut self.pool);
        }
        if self.pool.overflowed { Err(Overflow) } else { Ok(out) }
    }
}
