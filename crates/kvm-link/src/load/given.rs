//! Classes whose bytes a running program gives: to a class loader, or to a lookup as a hidden class.

use alloc::format;
use alloc::vec::Vec;

use kvm_classfile::{Dotted, Text};
use kvm_image::{ClassFlags, ClassId, Hidden, NamespaceId, memory};

use super::find::{Pending, parse_file};
use super::namespaces::is_reserved;
use super::package::package_of;
use super::{ClassLoader, headroom};
use crate::common::errors::{Linked, error};
use crate::common::limits;

const UNKNOWN_NAME: &[u8] = b"<Unknown>";

impl ClassLoader<'_> {
    /// Defines a class in the entered namespace. If there is a `name`, it must be the class's.
    pub fn define_given(&mut self, name: Option<&[u8]>, bytes: Vec<u8>) -> Linked<ClassId> {
        self.note_work(bytes.len());
        let file = parse_file(name.unwrap_or(UNKNOWN_NAME), bytes.into())?;
        let own = file.name();
        self.require_loadable(own)?;
        if let Some(name) = name.filter(|&name| name != own) {
            return Err(error!(NoClassDefFoundError, "{} (wrong name: {})", Text(name), Text(own)));
        } else if is_reserved(own) {
            return Err(error!(SecurityException, "Prohibited package name: {}", Dotted(package_of(own))));
        } else if self.outcome(own).is_some() {
            return Err(error!(LinkageError, "a loader attempted duplicate class definition for {}.", Dotted(own)));
        }
        // HotSpot asks a loader for the interfaces before the superclass.
        let asked = if self.program.entered() == NamespaceId::BASE { 0 } else { limits::INTERFACES };
        for interface in file.interfaces().take(asked).filter(|&interface| interface != own) {
            let found = self.find_in_namespace(interface, false);
            if let Some(request) = self.request_of(&found) {
                request.is_supertype = true;
                return found;
            }
        }
        let class = self.admit(file, ClassFlags::GIVEN)?;
        self.define_with_supertypes(class)
    }

    /// Defines a hidden class in the entered namespace, which is that of its host.
    pub fn define_given_hidden(&mut self, how: Hidden, bytes: Vec<u8>) -> Linked<ClassId> {
        self.note_work(2 * bytes.len());
        let file = parse_file(UNKNOWN_NAME, bytes.into())?;
        self.require_loadable(file.name())?;
        let mut flags = self.program.class(how.host).flags() & ClassFlags::LIBRARY;
        if !how.is_stub && (is_reserved(file.name()) || !flags.is_empty()) {
            return Err(error!(SecurityException, "Prohibited package name: {}", Dotted(package_of(file.name()))));
        }
        flags |= ClassFlags::GIVEN | ClassFlags::HIDDEN;
        flags.set(ClassFlags::STUB, how.is_stub);
        let host = how.is_nestmate.then(|| self.nest_host(how.host)).transpose()?;

        // The verifier knows a class by its name, so no other may have this one's, nor a descriptor that names the other.
        memory::require(file.bytes().len() + headroom::for_name(file.name()))?;
        let name = loop {
            let count = &mut self.state.namespaces.make()?.hidden_count;
            *count += 1;
            let name = [file.name(), format!("+0x{count:016x}").as_bytes()].concat();
            if self.outcome(&name).is_none() {
                break name;
            }
        };
        let too_large = || error!(ClassFormatError, "{}: no room for the name of a hidden class", Text(file.name()));
        let renamed = parse_file(&name, file.renamed(&name).ok_or_else(too_large)?.into())?;
        let class = self.admit(renamed, flags)?;
        self.define_with_supertypes(Pending { host, ..class })
    }
}
