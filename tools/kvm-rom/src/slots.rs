//! Numbering anew the vtable slots and interface methods that calls still go through.

use std::collections::{BTreeMap, BTreeSet};

use kvm_image::{Class, ClassId, MethodId, Program};

use crate::kept::Kept;

/// How a virtual call is made in the image.
pub(crate) enum Dispatch {
    Slot(u32),
    /// Every receiver selects this method, or there are no receivers.
    Direct(Option<MethodId>),
}

pub(crate) struct Slots<'a> {
    program: &'a Program,
    kept: &'a Kept,
    /// The slots that stay, by the class whose vtable first has them.
    added: BTreeMap<ClassId, BTreeSet<u32>>,
}

impl<'a> Slots<'a> {
    pub fn new(program: &'a Program, kept: &'a Kept) -> Self {
        let mut slots = Self { program, kept, added: BTreeMap::new() };
        for &id in kept.calls.keys() {
            let (method, owner) = (program.method(id), program.method(id).class());
            if owner.is_interface() {
                let receivers = kept.instances.get(&owner.id()).into_iter().flatten().map(|&id| program.class(id));
                for receiver in receivers.filter(|receiver| !receiver.is_interface()) {
                    slots.keep(receiver, receiver.slot_for(method));
                }
            } else if slots.needs_slot(id) {
                slots.keep(owner, method.slot());
            }
        }
        slots
    }

    fn keep(&mut self, class: Class<'_>, slot: Option<u32>) {
        let Some(slot) = slot else { return };
        let first = class.lineage().take_while(|class| slot < class.vtable_len()).last().unwrap_or(class);
        self.added.entry(first.id()).or_default().insert(slot);
    }

    fn needs_slot(&self, method: MethodId) -> bool {
        self.kept.calls.get(&method).is_some_and(|targets| targets.len() > 1 || self.kept.is_named(method))
    }

    /// The old slots that the vtable of `class` keeps, in order.
    pub fn of_class(&self, class: Class<'_>) -> Vec<u32> {
        let lineage = (0..=class.depth()).map(|depth| class.ancestor(depth));
        lineage.filter_map(|id| self.added.get(&id)).flatten().copied().collect()
    }

    /// The methods of `interface` that are called, in the order of their new slots.
    pub fn of_interface(&self, interface: Class<'a>) -> impl Iterator<Item = MethodId> {
        interface.methods().map(|method| method.id()).filter(|id| self.kept.calls.contains_key(id))
    }

    /// The new slot of a method, if calls go through it.
    pub fn of_method(&self, id: MethodId) -> Option<u32> {
        let method = self.program.method(id);
        let slot = match method.class().is_interface() {
            true => self.of_interface(method.class()).position(|other| other == id),
            false if self.needs_slot(id) => self.of_class(method.class()).binary_search(&method.slot()?).ok(),
            false => None,
        };
        slot.map(|slot| slot as u32)
    }

    /// How to make a virtual call of a class's method.
    pub fn dispatch(&self, method: MethodId) -> Dispatch {
        let only_target = || self.kept.calls.get(&method)?.first().copied();
        self.of_method(method).map_or_else(|| Dispatch::Direct(only_target()), Dispatch::Slot)
    }
}
