//! Stand-ins for the classes of Java SE that the library leaves out.
//!
//! Libraries mention such classes in code that works well without them: a table of `Image.class` and its like, an empty
//! `Component[]`, a test for `Remote`. A stand-in has the class's modifiers and supertypes, and can have no instance, so it gives
//! each of these its right result. Whatever needs a member still fails, naming the class.

use alloc::vec::Vec;

use kvm_classfile::FieldType;
use kvm_classfile::descriptor::split_dimensions;
use kvm_image::{Access, ClassDefinition, ClassFlags, ClassId, Implemented, Known, NamespaceId};

use super::{ClassLoader, Outcome, headroom};
use crate::common::errors::{Linked, not_found};

/// The path of the table of Java SE, in the library's JAR. A line has a class's name, its modifiers in hexadecimal, its
/// superclass and its interfaces, and the lines are sorted.
pub const JAVA_SE_FILE: &str = "META-INF/java-se.txt";
/// The same among the resources of an image.
pub const JAVA_SE_RESOURCE: &[u8] = b"//java-se";

impl ClassLoader<'_> {
    /// What `found` has for the class or array class `name`, or else its stand-in, if it may have one.
    pub fn or_stand_in(&mut self, name: &[u8], found: Linked<ClassId>) -> Linked<ClassId> {
        let is_missing = found.as_ref().is_err_and(|error| error.kind == Known::ClassNotFoundException);
        let may_stand_in = cfg!(feature = "invokedynamic") && is_missing && self.tolerates_missing_classes();
        let (true, (dimensions, FieldType::Reference(name))) = (may_stand_in, split_dimensions(name)) else {
            return found;
        };
        match self.within(NamespaceId::BASE, |loader| loader.stand_in(name)) {
            Err(error) if error.kind == Known::ClassNotFoundException => found,
            element => (0..dimensions).try_fold(element?, |component, _| self.array_of(component)),
        }
    }

    fn stand_in(&mut self, name: &[u8]) -> Linked<ClassId> {
        // No class has a name like this, so the real name stays missing for the verifier and `Class.forName`.
        let (key, line) = self.with_headroom(headroom::for_name(name) + 2 * LONGEST_LINE, |loader| {
            Ok(([name, b";"].concat(), loader.line_of(name).ok_or_else(|| not_found(name))?))
        })?;
        if let Some(Outcome::Defined(class)) = self.outcome(&key) {
            return Ok(class);
        }
        let mut words = line.split(|&byte| byte == b' ').skip(1);
        let modifiers = words.next().and_then(|word| u16::from_str_radix(str::from_utf8(word).ok()?, 16).ok());
        let supertypes = words.map(|name| {
            let found = self.load(name);
            self.or_stand_in(name, found)
        });
        let supertypes: Vec<_> = supertypes.collect::<Linked<_>>()?;
        self.with_headroom(headroom::for_name(name) + RECORD_BYTES, |loader| {
            loader.define_stand_in(name, &key, modifiers.unwrap_or_default(), &supertypes)
        })
    }

    fn line_of(&mut self, name: &[u8]) -> Option<Vec<u8>> {
        if let Some(table) = self.program.resource(JAVA_SE_RESOURCE) {
            return find_line(table, name).map(Vec::from);
        }
        find_line(&self.state.library.as_mut()?.read(JAVA_SE_FILE, usize::MAX).ok()??, name).map(Vec::from)
    }

    fn define_stand_in(&mut self, name: &[u8], key: &[u8], modifiers: u16, supertypes: &[ClassId]) -> Linked<ClassId> {
        self.text(key)?;
        let (text, superclass) = (self.text(name)?, self.program.class(supertypes[0]));
        let mut interfaces = Vec::<Implemented>::new();
        for (index, &id) in supertypes.iter().enumerate() {
            let own = (index > 0).then_some(id);
            for interface in self.program.class(id).interfaces().map(|other| other.interface).chain(own) {
                if interfaces.iter().all(|other| other.interface != interface) {
                    interfaces.push(Implemented { interface, direct: supertypes[1..].contains(&interface), slots: 0 });
                }
            }
        }
        let is_interface = Access::from_bits_truncate(modifiers).contains(Access::INTERFACE);
        let definition = ClassDefinition {
            name: text,
            simple_name_len: name.iter().rev().take_while(|byte| !b"/$".contains(byte)).count() as u16,
            modifiers,
            access: Access::PUBLIC | Access::ABSTRACT | if is_interface { Access::INTERFACE } else { Access::empty() },
            flags: ClassFlags::LIBRARY | ClassFlags::HIDDEN,
            superclass: Some(superclass.id()),
            interfaces: &interfaces,
            instance_words: superclass.instance_words() as u16,
            vtable: &if is_interface { Vec::new() } else { self.object_vtable() },
            ..ClassDefinition::default()
        };
        let id = self.program.id_for(None)?;
        self.program.add_class(id, &definition)?;
        self.set_outcome(key, Outcome::Defined(id))?;
        Ok(id)
    }
}

/// Bounds on what the table asks of the allocator.
const LONGEST_LINE: usize = 1024;
const RECORD_BYTES: usize = 4096;

fn find_line<'a>(mut table: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let is_break = |&byte: &u8| byte == b'\n';
    while !table.is_empty() {
        let start = table[..table.len() / 2].iter().rposition(is_break).map_or(0, |index| index + 1);
        let line = table[start..].split(is_break).next()?;
        table = match line.split(|&byte| byte == b' ').next()?.cmp(name) {
            core::cmp::Ordering::Equal => return Some(line),
            core::cmp::Ordering::Less => table.get(start + line.len() + 1..)?,
            core::cmp::Ordering::Greater => &table[..start],
        };
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_found() {
        let table = b"a/A 1 x\na/A$B 9 x y\na/AB 1 x\nb/C 601 x\n";
        for line in table.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()) {
            assert_eq!(find_line(table, line.split(|&byte| byte == b' ').next().unwrap()), Some(line));
        }
        for name in ["", "a", "a/A$", "a/B", "c"] {
            assert_eq!(find_line(table, name.as_bytes()), None);
        }
    }
}
