//! Making the record of a class whose supertypes are loaded (JVMS 5.3.5 and 5.4.2).

use alloc::boxed::Box;
use alloc::vec::Vec;

use kvm_classfile::{ClassFile, Dotted, MethodFlags};
use kvm_image::{Access, Address, Body, Class, ClassDefinition, ClassFlags, ClassId, Full, Implemented, Known};
use kvm_image::{NamespaceId, Program};

use super::find::Pending;
use super::vtable::Declared;
use super::{ClassLoader, Outcome, Package};
use crate::common::errors::{Linked, error, within_depth, within_limit};
use crate::common::sort::sort;
use crate::common::{INITIALIZER, limits};

impl Pending {
    /// Its package, while `program` has entered its namespace.
    pub fn package(&self, program: &Program) -> Package<'_> {
        Package::new(self.file.name(), self.in_library(), program.entered())
    }

    pub fn superclass(&self) -> Option<ClassId> {
        self.supertypes.first().copied()
    }
}

impl ClassLoader<'_> {
    /// Defines `class`, and gives with its id the index in the file of each method in its record.
    pub(super) fn define(&mut self, class: &Pending) -> Linked<(ClassId, Box<[u32]>)> {
        let (file, name) = (&class.file, class.file.name());
        for (index, &supertype) in class.supertypes.iter().enumerate() {
            self.check_supertype(class, self.program.class(supertype), index > 0)?;
        }
        // Members can share a long text, and each of them is hashed and compared.
        let texts = file.fields().map(|field| field.name().len() + field.descriptor().len());
        let texts = texts.chain(file.methods().map(|method| method.name().len() + method.descriptor().len()));
        within_limit(name, texts.fold(0, usize::saturating_add), limits::CLASS_BYTES, "bytes of names of members")?;

        let mut interfaces = self.superinterfaces(class)?;
        let flags = self.flags_of(class, &interfaces);
        let id = self.id_for(name, flags)?;
        self.check_constraints(name, Outcome::Defined(id))?;
        let (order, mut declared) = self.declared_methods(class);
        let (methods, vtable) = self.link_methods(class, id, &mut declared, &mut interfaces)?;
        if self.program.entered() != NamespaceId::BASE {
            self.constrain_overriding(id, class.superclass(), &interfaces, &vtable)?;
        }
        let layout = self.lay_out(class)?;
        let (modifiers, simple_name_len) = source_form(file);
        let definition = ClassDefinition {
            name: self.text(name)?,
            source_file: file.source_file().map(|text| self.text(text)).transpose()?,
            simple_name_len,
            modifiers,
            access: Access::from_bits_truncate((file.flags() - kvm_classfile::ClassFlags::SUPER).bits()),
            flags,
            superclass: class.superclass(),
            interfaces: &interfaces,
            array: None,
            instance_words: layout.instance_words,
            references: &layout.references,
            static_words: layout.static_words,
            static_references: layout.static_references,
            fields: &layout.fields,
            methods,
            vtable: &vtable,
        };
        self.program.add_class(id, &definition)?;
        self.set_outcome(name, Outcome::Defined(id))?;
        Ok((id, order.into()))
    }

    /// Defines the class that stands for `void` or a primitive type.
    pub fn define_primitive(&mut self, known: Known) -> Linked {
        let (name, access) = (known.name().as_bytes(), Access::PUBLIC | Access::FINAL | Access::ABSTRACT);
        let definition = ClassDefinition {
            name: self.text(name)?,
            simple_name_len: name.len() as u16,
            modifiers: access.bits(),
            access,
            flags: ClassFlags::PRIMITIVE | ClassFlags::LIBRARY,
            ..ClassDefinition::default()
        };
        Ok(self.program.add_class(known.id(), &definition)?)
    }

    /// The vtable of a class that extends `Object` and declares nothing.
    pub(super) fn object_vtable(&self) -> Vec<Address> {
        let object = self.program.class(Known::Object);
        (0..object.vtable_len()).map(|slot| object.vtable_entry(slot)).collect()
    }

    /// The id for the class `name`, which is about to be defined.
    pub(super) fn id_for(&self, name: &[u8], flags: ClassFlags) -> Result<ClassId, Full> {
        self.program.id_for((self.state.known_named)(name).filter(|_| flags.contains(ClassFlags::LIBRARY)))
    }

    fn check_supertype(&self, class: &Pending, supertype: Class<'_>, as_interface: bool) -> Linked {
        let (name, other) = (Dotted(class.file.name()), Dotted(supertype.name()));
        let incompatible =
            |before, after| Err(error!(IncompatibleClassChangeError, "class {name} {before} {other}{after}"));
        match (supertype.is_interface(), as_interface) {
            (true, false) => return incompatible("has interface", " as super class"),
            (false, true) => return incompatible("can not implement", ", because it is not an interface"),
            _ => {}
        }
        if supertype.access().contains(Access::FINAL) {
            return incompatible("cannot inherit from final class", "");
        }
        if supertype.flags().contains(ClassFlags::SEALED) && !self.permits(supertype, class) {
            let what = match (as_interface, class.file.is_interface()) {
                (false, _) => "cannot inherit from sealed class",
                (true, false) => "cannot implement sealed interface",
                (true, true) => "cannot extend sealed interface",
            };
            return incompatible(what, "");
        }
        if !supertype.access().contains(Access::PUBLIC) && Package::of(supertype) != class.package(self.program) {
            let what = if as_interface { "superinterface" } else { "superclass" };
            return Err(error!(IllegalAccessError, "class {name} cannot access its {what} {other}"));
        }
        if as_interface {
            return Ok(());
        }
        within_depth(class.file.name(), supertype.depth() as usize + 1)
    }

    /// An image keeps no lists of permitted subclasses, so its sealed classes permit only those that it has.
    fn permits(&self, sealed: Class<'_>, class: &Pending) -> bool {
        let permitted = self.loaded(sealed.id()).map(|loaded| &loaded.permitted_subclasses);
        sealed.namespace() == self.program.entered()
            && permitted.is_some_and(|names| self.is_in(sealed.namespace(), names, class.file.name()))
            && sealed.flags().contains(ClassFlags::LIBRARY) == class.in_library()
            && (class.file.flags().contains(kvm_classfile::ClassFlags::PUBLIC)
                || Package::of(sealed) == class.package(self.program))
    }

    /// The superclass's interfaces with their tables of slots, and then the new ones without.
    fn superinterfaces(&self, class: &Pending) -> Linked<Vec<Implemented>> {
        let mut all = Vec::<Implemented>::new();
        // Indices into `all`, in the order of their ids.
        let mut sorted = Vec::<u16>::new();
        for (index, &id) in class.supertypes.iter().enumerate() {
            let inherited = self.program.class(id).interfaces().map(|other| Implemented { direct: false, ..other });
            let named = (index > 0).then_some(Implemented { interface: id, direct: true, slots: 0 });
            for new in inherited.chain(named) {
                match sorted.binary_search_by_key(&new.interface, |&index| all[usize::from(index)].interface) {
                    Ok(place) => all[usize::from(sorted[place])].direct |= new.direct,
                    Err(place) => {
                        sorted.insert(place, all.len() as u16);
                        all.push(new);
                    }
                }
            }
            within_limit(class.file.name(), all.len(), limits::INTERFACES, "superinterfaces")?;
        }
        Ok(all)
    }

    fn flags_of(&self, class: &Pending, interfaces: &[Implemented]) -> ClassFlags {
        let file = &class.file;
        let inherited = class.superclass().map_or(ClassFlags::empty(), |id| self.program.class(id).flags());
        let mut flags = inherited & (ClassFlags::WEAK | ClassFlags::SOFT | ClassFlags::RUNS_INITIALIZER);
        flags |= match file.name() {
            b"java/lang/ref/WeakReference" | b"java/lang/ref/PhantomReference" => ClassFlags::WEAK,
            b"java/lang/ref/SoftReference" => ClassFlags::WEAK | ClassFlags::SOFT,
            _ => ClassFlags::empty(),
        };
        flags |= class.flags;
        flags.set(ClassFlags::SEALED, file.permitted_subclasses().is_some());

        let has_initializer =
            file.methods().any(|method| method.name() == INITIALIZER && method.descriptor() == b"()V");
        let runs_with_implementers = |implemented: &Implemented| {
            let flags = self.program.class(implemented.interface).flags();
            flags.contains(ClassFlags::HAS_DEFAULTS | ClassFlags::RUNS_INITIALIZER)
        };
        if has_initializer || !file.is_interface() && interfaces.iter().any(runs_with_implementers) {
            flags |= ClassFlags::RUNS_INITIALIZER;
        }
        let no_default = MethodFlags::ABSTRACT | MethodFlags::STATIC;
        let has_defaults = file.is_interface() && file.methods().any(|method| !method.flags().intersects(no_default));
        flags.set(ClassFlags::HAS_DEFAULTS, has_defaults);
        flags
    }

    /// The methods in the order of name and descriptor, and their indices in the file.
    fn declared_methods<'f>(&self, class: &'f Pending) -> (Vec<u32>, Vec<Declared<'f>>) {
        let key = |index: u32| {
            let method = class.file.method(index as usize);
            (method.name(), method.descriptor())
        };
        let mut order: Vec<u32> = (0..class.file.method_count() as u32).collect();
        sort(&mut order, &|a, b| key(a).cmp(&key(b)));
        let declared = order.iter().map(|&index| {
            let method = class.file.method(index as usize);
            let mut access = Access::from_bits_truncate(method.flags().bits());
            if class.file.is_interface() && access.contains(Access::PUBLIC) {
                // Old interfaces get away with more than one visibility.
                access -= Access::PRIVATE | Access::PROTECTED;
            }
            let body = if access.contains(Access::ABSTRACT) {
                Body::Error(Known::AbstractMethodError)
            } else if access.contains(Access::NATIVE) {
                // Natives are found by name, and a program can give its class any.
                let is_given = kvm_image::HAS_REFLECTION && class.flags.contains(ClassFlags::GIVEN);
                if is_given { Body::Error(Known::UnsatisfiedLinkError) } else { Body::Native }
            } else {
                Body::Bytecode
            };
            let (name, descriptor) = key(index);
            Declared { name, descriptor, access, parameter_slots: method.argument_slots() as u16, slot: None, body }
        });
        let declared = declared.collect();
        (order, declared)
    }
}

/// The modifiers that a class has in source code, and the length of its simple name.
fn source_form(file: &ClassFile) -> (u16, u16) {
    let name = file.name();
    let unqualified = name.rsplit(|&byte| byte == b'/').next().unwrap_or(name);
    let (flags, simple_name) = match file.inner_classes().find(|inner| inner.name == name) {
        // An obfuscator may rename a class and leave its simple name.
        Some(inner) => (inner.flags, inner.simple_name.map(|own| if name.ends_with(own) { own } else { unqualified })),
        None => (file.flags(), Some(unqualified)),
    };
    ((flags - kvm_classfile::ClassFlags::SUPER).bits(), simple_name.map_or(0, <[u8]>::len) as u16)
}
