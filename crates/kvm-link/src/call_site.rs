//! Linking `invokedynamic`. Each call site becomes a static method of a hidden class in its caller's nest.

use alloc::format;

use kvm_classfile::Dotted;
use kvm_image::{ClassFlags, ClassId, MethodId};

use crate::bootstrap::{ENTRY_POINT, synthesize};
use crate::errors::{Linked, error};
use crate::load::Pending;
use crate::names::Outcome;
use crate::{Link, room};

impl Link<'_> {
    /// The static method that does the work of the call site at `index` in the constant pool of `from`.
    /// It has the site's descriptor. For a dynamic constant, this gives the error that names its bootstrap method.
    pub fn call_site(&mut self, from: ClassId, index: u16) -> Linked<MethodId> {
        if !cfg!(feature = "invokedynamic") {
            return Err(error!(BootstrapMethodError, "this VM was built without the feature invokedynamic"));
        }
        self.with_room(room::to_name(self.program.class(from).name()), |link| link.find_call_site(from, index))
    }

    fn find_call_site(&mut self, from: ClassId, index: u16) -> Linked<MethodId> {
        let host = self.program.class(from);
        let mut name = [host.name(), format!("$$Lambda$0x{index:x}").as_bytes()].concat();
        let class = loop {
            match self.outcome(&name) {
                Some(Outcome::Defined(class)) if !self.program.class(class).has_name() => break class,
                // Two classes must never share a name.
                Some(_) => name.push(b'$'),
                None => break self.define_call_site(from, index, &name)?,
            }
        };
        let mut methods = self.program.class(class).methods();
        let entry = methods.find(|method| method.name() == ENTRY_POINT && method.is_static());
        entry.map(|method| method.id()).ok_or_else(|| error!(BootstrapMethodError, "{} has no entry", Dotted(&name)))
    }

    fn define_call_site(&mut self, from: ClassId, index: u16, name: &[u8]) -> Linked<ClassId> {
        let file = self.class_file(from).ok_or_else(|| error!(LinkageError, "{} has no class file", Dotted(name)))?;
        let bytes = self.with_room(room::to_synthesize(file, index), |_| synthesize(file, index, name))?;
        let host = Some(self.nest_host(from)?);
        let in_library = self.program.class(from).flags().contains(ClassFlags::LIBRARY);
        let class = self.parse(name, bytes.into(), in_library)?;
        self.define_with_supertypes(Pending { host, ..class })
    }
}
