//! Overriding and selection (JVMS 5.4.5 and 5.4.6), done once for each class and kept as its vtable.
//!
//! A method has a slot if a subclass could override it, or if it overrides another. It fills the slot of every method
//! that it overrides: across packages there can be several. Interface methods are reached through the vtable too.
//! For each interface, a class has a table from that interface's methods to its own slots, which subclasses share.

use alloc::vec::Vec;

use kvm_classfile::{Dotted, Text};
use kvm_image::{
    Access, Address, Body, Class, ClassId, Implemented, Known, Method, MethodDefinition, MethodId, Program,
};

use super::find::Pending;
use super::override_hints::OverrideHints;
use super::{ClassLoader, Package};
use crate::common::errors::{Linked, error, within_limit};
use crate::common::sort::sort;
use crate::common::{CONSTRUCTOR, limits};

/// A method of the class that is being defined.
#[derive(Clone, Copy)]
pub(super) struct Declared<'a> {
    pub name: &'a [u8],
    pub descriptor: &'a [u8],
    pub access: Access,
    pub parameter_slots: u16,
    pub slot: Option<u32>,
    pub body: Body,
}

/// Whether a method with these flags can override or be overridden.
fn is_virtual(access: Access) -> bool {
    !access.intersects(Access::STATIC | Access::PRIVATE)
}

fn is_package_private(access: Access) -> bool {
    !access.intersects(Access::PUBLIC | Access::PROTECTED)
}

/// The methods among `candidates`, which belong to interfaces and are alike in name and descriptor, that no other
/// overrides. Each must come after those of its superinterfaces.
pub(crate) fn maximally_specific<'a>(candidates: impl DoubleEndedIterator<Item = Method<'a>>) -> Vec<Method<'a>> {
    let (mut specific, mut overridden) = (Vec::new(), Vec::new());
    for method in candidates.rev().filter(|method| is_virtual(method.access())) {
        if overridden.binary_search(&method.class_id()).is_err() {
            specific.push(method);
            for implemented in method.class().interfaces() {
                if let Err(place) = overridden.binary_search(&implemented.interface) {
                    overridden.insert(place, implemented.interface);
                }
            }
        }
    }
    specific
}

/// The one default method among `specific`, or an abstract one if it has none, or `Err` with one of several.
pub(crate) fn choose_default<'a>(specific: &[Method<'a>]) -> Option<Result<Method<'a>, Method<'a>>> {
    let mut defaults = specific.iter().copied().filter(|method| !method.access().contains(Access::ABSTRACT));
    match (defaults.next(), defaults.next()) {
        (Some(first), Some(_)) => Some(Err(first)),
        (only, _) => only.or(specific.first().copied()).map(Ok),
    }
}

/// What a slot will hold once the methods have addresses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Entry(Address),
    Declared(u32),
    /// An index into [`Builder::failures`].
    Failure(u32),
}

struct Builder<'a, 'd> {
    program: &'a Program,
    class: &'a Pending,
    superclass: Option<Class<'a>>,
    declared: &'a mut [Declared<'d>],
    vtable: Vec<Target>,
    /// Interface methods for which selection fails, and the error of calling each.
    failures: Vec<(MethodId, Known)>,
    overridden: &'a mut OverrideHints,
}

impl ClassLoader<'_> {
    /// Adds the methods of `class` and fills in the slots of its `interfaces`. Gives its first method and its vtable.
    pub(super) fn link_methods(
        &mut self,
        class: &Pending,
        id: ClassId,
        declared: &mut [Declared<'_>],
        interfaces: &mut [Implemented],
    ) -> Linked<(Option<MethodId>, Vec<Address>)> {
        let (mut targets, mut failures) = (Vec::new(), Vec::new());
        if class.file.is_interface() {
            let virtuals = declared.iter_mut().filter(|method| is_virtual(method.access));
            virtuals.zip(0..).for_each(|(method, slot)| method.slot = Some(slot));
        } else {
            let mut builder = Builder::new(self.program, class, declared, &mut self.state.overridden);
            let tables = builder.build(interfaces)?;
            (targets, failures) = (builder.vtable, builder.failures);
            self.add_tables(interfaces, &tables)?;
        }

        let methods = self.add_methods(id, declared)?;
        let mut stubs = Vec::with_capacity(failures.len());
        for (like, error) in failures {
            let failure = self.program.method(like).like(Body::Error(error));
            stubs.push(self.program.add_methods(id, &[failure])?.stub());
        }
        let entry = |target| match target {
            Target::Entry(entry) => entry,
            Target::Declared(index) => methods.map_or(0, |first| first.nth(index as usize).stub()),
            Target::Failure(index) => stubs[index as usize],
        };
        Ok((methods, targets.into_iter().map(entry).collect()))
    }

    fn add_methods(&mut self, class: ClassId, methods: &[Declared<'_>]) -> Linked<Option<MethodId>> {
        let mut definitions = Vec::with_capacity(methods.len());
        for &Declared { name, descriptor, access, parameter_slots, slot, body } in methods {
            let (name, descriptor) = (self.text(name)?, self.text(descriptor)?);
            definitions.push(MethodDefinition { name, descriptor, access, parameter_slots, slot, body });
        }
        Ok(if methods.is_empty() { None } else { Some(self.program.add_methods(class, &definitions)?) })
    }

    /// Gives each interface its table, unless the superclass's is the same.
    fn add_tables(&mut self, interfaces: &mut [Implemented], tables: &[Vec<u16>]) -> Linked {
        for (implemented, table) in interfaces.iter_mut().zip(tables).filter(|(_, table)| !table.is_empty()) {
            let is_same = |(&slot, index)| implemented.slot(self.program, index) == u32::from(slot);
            if implemented.slots == 0 || !table.iter().zip(0..).all(is_same) {
                implemented.slots = self.program.add_interface_slots(table)?;
            }
        }
        Ok(())
    }
}

impl<'a, 'd> Builder<'a, 'd> {
    fn new(
        program: &'a Program,
        class: &'a Pending,
        declared: &'a mut [Declared<'d>],
        overridden: &'a mut OverrideHints,
    ) -> Self {
        let superclass = class.superclass().map(|id| program.class(id));
        let inherited = |class: Class<'a>| (0..class.vtable_len()).map(move |slot| class.vtable_entry(slot));
        let vtable = superclass.into_iter().flat_map(inherited).map(Target::Entry).collect();
        Self { program, class, superclass, declared, vtable, failures: Vec::new(), overridden }
    }

    /// Fills the vtable, and gives the table of slots for each of `interfaces`.
    fn build(&mut self, interfaces: &[Implemented]) -> Linked<Vec<Vec<u16>>> {
        let is_virtual_at = |declared: &Declared<'_>| is_virtual(declared.access) && declared.name != CONSTRUCTOR;
        for index in 0..self.declared.len() {
            if is_virtual_at(&self.declared[index]) {
                self.override_with(index)?;
            }
        }
        let tables = self.implement(interfaces)?;
        let is_final = self.class.file.flags().contains(kvm_classfile::ClassFlags::FINAL);
        for index in 0..self.declared.len() {
            let method = self.declared[index];
            if is_virtual_at(&method) && method.slot.is_none() && !is_final && !method.access.contains(Access::FINAL) {
                self.declared[index].slot = Some(self.fill(None, Target::Declared(index as u32)));
            }
        }
        within_limit(self.class.file.name(), self.vtable.len(), limits::VIRTUAL_METHODS, "virtual methods")?;
        Ok(tables)
    }

    /// Puts `target` in `slot`, or else in a new one.
    fn fill(&mut self, slot: Option<u32>, target: Target) -> u32 {
        match slot {
            Some(slot) => self.vtable[slot as usize] = target,
            None => self.vtable.push(target),
        }
        slot.unwrap_or(self.vtable.len() as u32 - 1)
    }

    /// The virtual methods of the superclasses with this name and descriptor, nearest first.
    fn inherited<'n>(&self, name: &'n [u8], descriptor: &'n [u8]) -> impl Iterator<Item = Method<'a>> + use<'a, 'n> {
        let lineage = self.superclass.into_iter().flat_map(Class::lineage);
        lineage.filter_map(move |class| class.method(name, descriptor)).filter(|method| is_virtual(method.access()))
    }

    /// Puts a declared method in the slots of those that it overrides, and makes one of them its own if it can.
    fn override_with(&mut self, index: usize) -> Linked {
        let Declared { name, descriptor, access, .. } = self.declared[index];
        // Overriding is transitive: whatever an overridden method's package can override, this method does too.
        let mut packages = Vec::from([self.class.package(self.program)]);
        let (mut own_slot, mut overrides_wider) = (None, false);
        for method in self.inherited(name, descriptor) {
            let package = Package::of(method.class());
            if !packages.contains(&package) {
                if is_package_private(method.access()) {
                    continue;
                }
                packages.push(package);
            }
            if method.access().contains(Access::FINAL) {
                let (class, owner) = (Dotted(self.class.file.name()), Dotted(method.class().name()));
                let (name, descriptor) = (Text(name), Text(descriptor));
                return Err(error!(
                    IncompatibleClassChangeError,
                    "class {class} overrides final method {owner}.{name}{descriptor}"
                ));
            }
            overrides_wider |= is_package_private(access) && !is_package_private(method.access());
            self.overridden.insert(method.id(), self.program.headroom());
            if let Some(slot) = method.slot() {
                own_slot = own_slot.or(Some(self.fill(Some(slot), Target::Declared(index as u32))));
            }
        }
        // A class in another package could override the wider method and not this one, so they cannot share a slot.
        self.declared[index].slot = own_slot.filter(|_| !overrides_wider);
        Ok(())
    }

    /// Finds a slot for each method of `interfaces`.
    fn implement(&mut self, interfaces: &[Implemented]) -> Linked<Vec<Vec<u16>>> {
        // Each method with the index of its interface.
        let (mut methods, mut tables) = (Vec::new(), Vec::with_capacity(interfaces.len()));
        for (index, implemented) in interfaces.iter().enumerate() {
            let start = methods.len();
            let virtuals = self.program.class(implemented.interface).methods().filter(|method| method.slot().is_some());
            methods.extend(virtuals.map(|method| (method, index)));
            within_limit(self.class.file.name(), methods.len(), limits::VIRTUAL_METHODS, "interface methods")?;
            tables.push(alloc::vec![0; methods.len() - start]);
        }
        let method = |index: u32| methods[index as usize].0;
        let key = |index: u32| (method(index).name(), method(index).descriptor());
        let mut order: Vec<u32> = (0..methods.len() as u32).collect();
        sort(&mut order, &|a, b| key(a).cmp(&key(b)).then(a.cmp(&b)));

        for alike in order.chunk_by(|&a, &b| key(a) == key(b)) {
            // The superclass's interfaces come first, and it has one slot for all their methods that are alike.
            let (first, index) = methods[alike[0] as usize];
            let inherited = first.slot().filter(|_| interfaces[index].slots != 0);
            let inherited = inherited.map(|place| interfaces[index].slot(self.program, place));
            let slot = self.select(first, inherited).unwrap_or_else(|| {
                let specific = maximally_specific(alike.iter().map(|&index| method(index)));
                match choose_default(&specific).unwrap_or(Ok(first)) {
                    Ok(chosen) => self.fill(inherited, Target::Entry(chosen.entry())),
                    Err(conflicting) => self.fail(inherited, conflicting, Known::IncompatibleClassChangeError),
                }
            });
            for &(method, index) in alike.iter().map(|&index| &methods[index as usize]) {
                tables[index][method.slot().unwrap_or_default() as usize] = slot as u16;
            }
        }
        Ok(tables)
    }

    /// The slot for `wanted`, an interface's method, if the class or a superclass declares one like it.
    /// The superclass has it in the slot `inherited`.
    fn select(&mut self, wanted: Method<'a>, inherited: Option<u32>) -> Option<u32> {
        let key = (wanted.name(), wanted.descriptor());
        let own = self.declared.binary_search_by(|method| (method.name, method.descriptor).cmp(&key));
        let Some(index) = own.ok().filter(|&index| is_virtual(self.declared[index].access)) else {
            let method =
                self.inherited(key.0, key.1).find(|method| self.class.in_library() || !method.is_internal())?;
            return Some(inherited.unwrap_or_else(|| {
                match (method.access().contains(Access::PUBLIC), method.slot()) {
                    (true, Some(slot)) => slot,
                    (true, None) => self.fill(None, Target::Entry(method.entry())),
                    (false, _) => self.fail(None, wanted, Known::IllegalAccessError),
                }
            }));
        };
        let (method, target) = (self.declared[index], Target::Declared(index as u32));
        if !method.access.contains(Access::PUBLIC) {
            // Virtual calls still reach the method, so a slot that it fills is no longer the interface's.
            let slot = inherited.filter(|&slot| self.vtable[slot as usize] != target);
            return Some(self.fail(slot, wanted, Known::IllegalAccessError));
        }
        let slot = self.fill(inherited.or(method.slot), target);
        self.declared[index].slot.get_or_insert(slot);
        Some(slot)
    }

    fn fail(&mut self, slot: Option<u32>, method: Method<'_>, error: Known) -> u32 {
        self.failures.push((method.id(), error));
        self.fill(slot, Target::Failure(self.failures.len() as u32 - 1))
    }
}
