//! The outline of a class: what reflection reads of it, which is what an image keeps in place of its file.
//!
//! An attribute is copied as it is, and each pool index in it is then replaced. The parser does not check annotations, so
//! the walk of a malformed one just stops, at the place where any reader of the copy will stop too.

use alloc::vec;
use alloc::vec::Vec;

use crate::reader::{Reader, rows, tail, u16_at};
use crate::writer::{Attribute, ClassWriter, Overflow};
use crate::{ClassFile, ClassFlags, Constant, FieldFlags, MethodFlags};

/// What a class declares.
pub struct Outline<'a> {
    /// A class file with the same members in the same order, and only the constants that they use. Its methods keep their
    /// modifiers and have no `Code`, so it can be read and not loaded.
    pub bytes: Vec<u8>,
    /// The classes that it names beside its supertypes, with repeats.
    pub mentions: Vec<Mention<'a>>,
}

/// A text of an [`Outline`] that names classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention<'a> {
    /// A descriptor or a generic signature. It may be malformed.
    Types(&'a [u8]),
    /// The descriptor of an annotation's interface. It may be malformed.
    Annotation(&'a [u8]),
    /// The name of a class that encloses this one, or hosts its nest.
    Enclosing(&'a [u8]),
    /// The name of a class that it lists: as thrown, nested or permitted.
    Listed(&'a [u8]),
}

impl ClassFile {
    /// Its outline, in time that is linear in the size of the two.
    pub fn outline(&self) -> Result<Outline<'_>, Overflow> {
        let flags = ClassFlags::from_bits_retain(u16_at(self.at(self.header), 0));
        let writer = ClassWriter::new(self.major_version(), flags, self.name(), self.super_name());
        let indices = vec![0; self.constant_count().into()];
        let mut copier = Copier { class: self, writer, indices, mentions: Vec::new() };
        self.interfaces().for_each(|name| copier.writer.interface(name));
        for (offsets, are_fields) in [(&self.fields, true), (&self.methods, false)] {
            offsets.iter().for_each(|&offset| copier.member(self.at(offset), are_fields));
        }
        for attribute in copier.attributes(&mut Reader::new(self.at(self.attributes)), Place::Class) {
            copier.writer.attribute(&attribute);
        }
        Ok(Outline { bytes: copier.writer.finish()?, mentions: copier.mentions })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Class,
    Member,
}

struct Copier<'a> {
    class: &'a ClassFile,
    writer: ClassWriter,
    /// The new index of each constant that has been copied.
    indices: Vec<u16>,
    mentions: Vec<Mention<'a>>,
}

/// The contents of an attribute, and how far the walk has come.
struct Cursor {
    bytes: Vec<u8>,
    position: usize,
}

impl Cursor {
    fn take(&mut self, length: usize) -> Option<&mut [u8]> {
        self.position += length;
        self.bytes.get_mut(self.position - length..self.position)
    }

    fn u8(&mut self) -> Option<u8> {
        Some(self.take(1)?[0])
    }

    fn u16(&mut self) -> Option<u16> {
        Some(u16_at(self.take(2)?, 0))
    }
}

impl<'a> Copier<'a> {
    fn member(&mut self, info: &'a [u8], is_field: bool) {
        let (bits, name, descriptor) = (u16_at(info, 0), self.class.utf8_at(info, 2), self.class.utf8_at(info, 4));
        self.mentions.push(Mention::Types(descriptor));
        let attributes = self.attributes(&mut Reader::new(tail(info, 6)), Place::Member);
        match is_field {
            true => self.writer.field(FieldFlags::from_bits_retain(bits), name, descriptor, &attributes),
            false => self.writer.method(MethodFlags::from_bits_retain(bits), name, descriptor, &attributes),
        }
    }

    fn attributes(&mut self, list: &mut Reader<'a>, place: Place) -> Vec<Attribute> {
        let class = self.class;
        let all = (0..list.u16().unwrap_or(0)).map_while(|_| list.attribute().ok());
        all.filter_map(|(name, contents)| self.attribute(class.utf8(name)?, contents, place)).collect()
    }

    /// The copy of an attribute, if reflection reads it.
    fn attribute(&mut self, name: &[u8], contents: &'a [u8], place: Place) -> Option<Attribute> {
        let walk: fn(&mut Self, &mut Cursor) -> Option<()> = match name {
            b"Record" if place == Place::Class => {
                return Some(Attribute { contents: self.record(contents)?, name: self.writer.pool.utf8(name) });
            }
            b"InnerClasses" => {
                return Some(Attribute { contents: self.inner_classes(contents)?, name: self.writer.pool.utf8(name) });
            }
            b"Synthetic" => |_, _| Some(()),
            b"ConstantValue" => |copier, at| copier.index(at).map(drop),
            b"Signature" => |copier, at| copier.mention(at, Mention::Types),
            b"NestHost" => |copier, at| copier.mention(at, Mention::Enclosing),
            b"EnclosingMethod" => |copier, at| copier.mention(at, Mention::Enclosing).and(copier.index(at).map(drop)),
            b"Exceptions" | b"NestMembers" | b"PermittedSubclasses" => {
                |copier, at| (0..at.u16()?).try_for_each(|_| copier.mention(at, Mention::Listed))
            }
            b"MethodParameters" => {
                |copier, at| (0..at.u8()?).try_for_each(|_| copier.index(at).and(at.u16()).map(drop))
            }
            b"AnnotationDefault" => |copier, at| copier.values(at, 1, false),
            b"RuntimeVisibleAnnotations" => Self::annotations,
            b"RuntimeVisibleParameterAnnotations" => {
                |copier, at| (0..at.u8()?).try_for_each(|_| copier.annotations(at))
            }
            b"RuntimeVisibleTypeAnnotations" => {
                |copier, at| (0..at.u16()?).try_for_each(|_| skip_target(at).and_then(|()| copier.annotation(at)))
            }
            _ => return None,
        };
        let mut cursor = Cursor { bytes: contents.into(), position: 0 };
        _ = walk(self, &mut cursor);
        Some(Attribute { name: self.writer.pool.utf8(name), contents: cursor.bytes })
    }

    /// The new index of a constant. One that no attribute can use becomes zero, which is no more legal.
    fn constant(&mut self, old: u16) -> u16 {
        let Some(new) = self.indices.get_mut(usize::from(old)) else { return 0 };
        if *new == 0 {
            *new = match self.class.constant(old) {
                None | Some(Constant::Dynamic(_) | Constant::InvokeDynamic(_)) => 0,
                Some(constant) => self.writer.pool.constant(constant),
            };
        }
        *new
    }

    /// Replaces the next index, and gives the old one.
    fn index(&mut self, at: &mut Cursor) -> Option<u16> {
        let place = at.take(2)?;
        let old = u16_at(place, 0);
        place.copy_from_slice(&self.constant(old).to_be_bytes());
        Some(old)
    }

    fn mention(&mut self, at: &mut Cursor, kind: fn(&'a [u8]) -> Mention<'a>) -> Option<()> {
        let old = self.index(at)?;
        self.mentions.extend(self.class.utf8(old).or(self.class.class_name(old)).map(kind));
        Some(())
    }

    /// Leaves out the members of other classes, which are there because code names them.
    fn inner_classes(&mut self, table: &[u8]) -> Option<Vec<u8>> {
        let (class, mut words) = (self.class, vec![0]);
        for row in rows(table, 8) {
            let [inner, outer] = [0, 2].map(|offset| class.class_name(u16_at(row, offset)));
            match outer {
                _ if inner == Some(class.name()) => self.mentions.extend(outer.map(Mention::Enclosing)),
                Some(outer) if outer == class.name() => self.mentions.extend(inner.map(Mention::Listed)),
                Some(_) => continue,
                None => {}
            }
            words.extend([0, 2, 4].map(|offset| self.constant(u16_at(row, offset))));
            words.push(u16_at(row, 6));
            words[0] += 1;
        }
        (words[0] != 0).then(|| words.iter().flat_map(|word| word.to_be_bytes()).collect())
    }

    fn record(&mut self, contents: &'a [u8]) -> Option<Vec<u8>> {
        let mut reader = Reader::new(contents);
        let count = reader.u16().ok()?;
        let mut copy = Vec::from(count.to_be_bytes());
        for _ in 0..count {
            let (name, descriptor) = (reader.u16().ok()?, reader.u16().ok()?);
            self.mentions.extend(self.class.utf8(descriptor).map(Mention::Types));
            let attributes = self.attributes(&mut reader, Place::Member);
            let words = [self.constant(name), self.constant(descriptor), attributes.len() as u16];
            copy.extend(words.iter().flat_map(|word| word.to_be_bytes()));
            for Attribute { name, contents } in attributes {
                copy.extend(
                    name.to_be_bytes().into_iter().chain((contents.len() as u32).to_be_bytes()).chain(contents),
                );
            }
        }
        Some(copy)
    }

    fn annotations(&mut self, at: &mut Cursor) -> Option<()> {
        (0..at.u16()?).try_for_each(|_| self.annotation(at))
    }

    fn annotation(&mut self, at: &mut Cursor) -> Option<()> {
        self.mention(at, Mention::Annotation)?;
        let count = at.u16()?;
        self.values(at, count, true)
    }

    /// Walks element values (JVMS 4.7.16.1). They nest as deeply as the file likes, so this does not recurse.
    fn values(&mut self, at: &mut Cursor, count: u16, have_names: bool) -> Option<()> {
        let mut open = vec![(count, have_names)];
        while let Some((left, have_names)) = open.pop() {
            let Some(left) = left.checked_sub(1) else { continue };
            open.push((left, have_names));
            if have_names {
                self.index(at)?;
            }
            match at.u8()? {
                b'B' | b'C' | b'D' | b'F' | b'I' | b'J' | b'S' | b'Z' | b's' => _ = self.index(at)?,
                b'c' => self.mention(at, Mention::Types)?,
                b'e' => _ = self.mention(at, Mention::Types).and(self.index(at))?,
                b'@' => open.push((self.mention(at, Mention::Annotation).and(at.u16())?, true)),
                b'[' => open.push((at.u16()?, false)),
                _ => return None,
            }
        }
        Some(())
    }
}

/// Passes what precedes the annotation in a type annotation (JVMS 4.7.20).
fn skip_target(at: &mut Cursor) -> Option<()> {
    let length = match at.u8()? {
        0x13..=0x15 => 0,
        0x00 | 0x01 | 0x16 => 1,
        0x10..=0x12 | 0x17 | 0x42..=0x46 => 2,
        0x47..=0x4b => 3,
        0x40 | 0x41 => 6 * usize::from(at.u16()?),
        _ => return None,
    };
    at.take(length)?;
    let steps = at.u8()?;
    at.take(2 * usize::from(steps)).map(drop)
}
