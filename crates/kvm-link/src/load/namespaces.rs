//! The namespaces of a program's loaders (JVMS 5.3.2).
//!
//! Each has a symbol table of its own, with the classes that it has defined and those that its loader has given for a name.
//! Any other name is a [`Request`], which the VM takes to the loader. So in such a namespace, absence proves nothing.

use alloc::vec::Vec;

use hashbrown::HashMap;
use kvm_image::{ClassId, Full, LinkError, NamespaceId, Program, Request, Text, memory};

use super::constraints::Constraints;
use super::find::PRIVATE_PACKAGE;
use super::names::Names;
use super::{ClassLoader, LoaderState, Outcome, State};
use crate::common::errors::{Linked, copy, not_found};

#[derive(Default)]
pub(super) struct Namespaces {
    /// The symbol table of each but the base.
    names: Vec<Names>,
    pub constraints: Constraints,
    /// The references that have failed, by their class and the name, and the namespace of that class.
    failures: HashMap<(ClassId, Text), (NamespaceId, LinkError)>,
    pub request: Request,
    /// How many hidden classes programs have defined.
    pub hidden_count: u64,
}

/// Only the library has such classes, so the name means the same in every namespace.
pub(super) fn is_reserved(name: &[u8]) -> bool {
    name.starts_with(b"java/")
}

impl State {
    /// The symbol table of `namespace`, unless it has none yet.
    #[inline]
    pub(super) fn names_of(&self, namespace: NamespaceId) -> Option<&Names> {
        if namespace == NamespaceId::BASE {
            return Some(&self.names);
        }
        self.namespaces.get()?.names.get(namespace.index())
    }

    /// That of the namespace which `program` has entered.
    #[inline]
    pub(super) fn entered_names(&mut self, program: &Program) -> Result<&mut Names, Full> {
        let namespace = program.entered();
        if namespace == NamespaceId::BASE {
            return Ok(&mut self.names);
        }
        let names = &mut self.namespaces.make()?.names;
        memory::extend_to(names, namespace.index() + 1)?;
        Ok(&mut names[namespace.index()])
    }
}

impl LoaderState {
    pub fn take_request(&mut self) -> Request {
        self.state.namespaces.get_mut().map(|all| core::mem::take(&mut all.request)).unwrap_or_default()
    }

    /// Drops all that it keeps of the namespaces in `dead`, which is in order.
    pub fn unload(&mut self, program: &Program, dead: &[NamespaceId]) {
        let Some(namespaces) = self.state.namespaces.get_mut() else { return };
        for &namespace in dead {
            let first = program.image().class_count();
            program.classes_of(namespace).iter().for_each(|class| self.files.remove(class.0 - first));
            namespaces.names.get_mut(namespace.index()).map(core::mem::take);
        }
        namespaces.failures.retain(|_, (namespace, _)| dead.binary_search(namespace).is_err());
        namespaces.constraints.unload(program, dead);
    }
}

impl ClassLoader<'_> {
    /// Takes a `step` in `namespace`, which is where names are then looked up and additions go.
    #[inline]
    pub(crate) fn within<T>(&mut self, namespace: NamespaceId, step: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.program.enter(namespace);
        let result = step(self);
        self.program.enter(outer);
        result
    }

    /// The class `name` in the entered namespace, which is not the base. The VM's own look-ups, which are `trusted`, find hidden
    /// classes too, and ask no loader for those of the library.
    pub(super) fn find_in_namespace(&mut self, name: &[u8], trusted: bool) -> Linked<ClassId> {
        let in_library = is_reserved(name).then(|| self.program.find_in_image(name));
        match (self.outcome(name), in_library) {
            (Some(Outcome::Defined(class)), _) if trusted || self.program.class(class).has_name() => Ok(class),
            (None, Some(Some(class))) if trusted => Ok(class),
            (Some(_), _) | (None, Some(None)) => Err(not_found(name)),
            (None, _) if name.starts_with(PRIVATE_PACKAGE) => Err(not_found(name)),
            (None, _) => {
                let mut copy = Vec::new();
                memory::reserve_exact(&mut copy, name.len(), 0)?;
                copy.extend_from_slice(name);
                let namespace = self.program.entered();
                self.state.namespaces.make()?.request = Request { namespace, name: copy, ..Request::default() };
                Err(LinkError::REQUEST)
            }
        }
    }

    /// The request that `result` stands for, if it does.
    pub(crate) fn request_of<T>(&mut self, result: &Linked<T>) -> Option<&mut Request> {
        let namespaces =
            self.state.namespaces.get_mut().filter(|_| result.as_ref().is_err_and(LinkError::is_request))?;
        Some(&mut namespaces.request)
    }

    /// Records that the entered namespace's loader has given `class` for its name, unless it has given another before.
    pub fn record(&mut self, class: ClassId) -> Linked<ClassId> {
        let name = self.program.class(class).name();
        if !self.program.class(class).has_name() || name.starts_with(PRIVATE_PACKAGE) || name.starts_with(b"[") {
            return Err(not_found(name));
        }
        match self.outcome(name) {
            Some(Outcome::Defined(earlier)) if self.program.class(earlier).has_name() => return Ok(earlier),
            Some(_) => return Err(not_found(name)),
            None => {}
        }
        memory::require(name.len())?;
        let name = name.to_vec();
        self.check_constraints(&name, Outcome::Defined(class))?;
        self.set_outcome(&name, Outcome::Defined(class))?;
        Ok(class)
    }

    /// Makes the references of `user` to the class `name` fail with `error` from now on (JVMS 5.4.3).
    pub fn record_failure(&mut self, user: ClassId, name: &[u8], error: LinkError) -> Result<(), Full> {
        let namespace = self.program.class(user).namespace();
        self.within(namespace, |loader| {
            let key = (user, loader.text(name)?);
            let failures = &mut loader.state.namespaces.make()?.failures;
            if !failures.contains_key(&key) {
                loader
                    .program
                    .charge(2 * size_of::<((ClassId, Text), (NamespaceId, LinkError))>() + error.message.len())?;
                failures.try_reserve(1).map_err(|_| Full)?;
                failures.insert(key, (namespace, error));
            }
            Ok(())
        })
    }

    /// What an earlier reference of `user` to the class or array class `name` has failed with.
    #[inline]
    pub(crate) fn earlier_failure(&self, user: ClassId, name: &[u8]) -> Option<LinkError> {
        let failures = &self.state.namespaces.get().filter(|all| !all.failures.is_empty())?.failures;
        let (_, kvm_classfile::FieldType::Reference(name)) = kvm_classfile::descriptor::split_dimensions(name) else {
            return None;
        };
        let text = self.state.names_of(self.program.class(user).namespace())?.find_text(self.program, name)?;
        failures.get(&(user, text)).map(|(_, error)| copy(error))
    }

    /// Whether the entered namespace has `class` under its name.
    pub(crate) fn knows_by_name(&self, class: ClassId) -> bool {
        let name = self.program.class(class).name();
        self.program.entered() == NamespaceId::BASE
            || is_reserved(name)
            || self.outcome(name) == Some(Outcome::Defined(class))
    }
}
