//! Loading constraints (JVMS 5.3.4): where values pass between namespaces, a name in their types must mean one class.
//!
//! The verifier compares types by name, so this is what keeps it sound under several loaders. A constraint loads nothing. It
//! waits until one of its namespaces has a class for the name, and then refuses any other.

use alloc::vec::Vec;

use hashbrown::HashMap;
use kvm_classfile::descriptor::split_dimensions;
use kvm_classfile::{Dotted, FieldType, MethodDescriptor};
use kvm_image::{Address, ClassId, Full, HAS_REFLECTION, Implemented, Method, NamespaceId, Program, memory};

use super::namespaces::is_reserved;
use super::{ClassLoader, Outcome};
use crate::common::errors::{Linked, error};

/// What a namespace's part in a constraint is charged, besides the name.
const MEMBER_BYTES: usize = 2 * size_of::<(Vec<u8>, Vec<Group>)>() + size_of::<Group>();

/// Namespaces that must agree on a name.
struct Group {
    members: Vec<NamespaceId>,
    /// What they agree on, once one of them knows. The base may know that there is no such class.
    agreed: Option<Outcome>,
}

#[derive(Default)]
pub(super) struct Constraints(HashMap<Vec<u8>, Vec<Group>>);

impl Constraints {
    fn agreed(&self, name: &[u8], namespace: NamespaceId) -> Option<Outcome> {
        self.0.get(name)?.iter().find(|group| group.members.contains(&namespace))?.agreed
    }

    /// Notes what `namespace` has for `name`, which has been [checked](ClassLoader::check_constraints).
    pub fn settle(&mut self, name: &[u8], namespace: NamespaceId, outcome: Outcome) {
        let mut groups = self.0.get_mut(name).into_iter().flatten();
        if let Some(group) = groups.find(|group| group.members.contains(&namespace)) {
            group.agreed = Some(outcome);
        }
    }

    /// Puts two namespaces in one group. Gives whether that is new.
    fn join(&mut self, name: &[u8], pair: [NamespaceId; 2], agreed: Option<Outcome>) -> Result<bool, Full> {
        self.0.try_reserve(1).map_err(|_| Full)?;
        memory::require(name.len() + MEMBER_BYTES)?;
        let groups = self.0.entry_ref(name).or_default();
        let [first, second] = pair.map(|namespace| groups.iter().position(|group| group.members.contains(&namespace)));
        let (kept, other, added) = match (first, second) {
            (Some(first), Some(second)) if first == second => return Ok(false),
            (Some(first), Some(second)) => (first.min(second), Some(first.max(second)), None),
            (Some(first), None) => (first, None, Some(pair[1])),
            (None, Some(second)) => (second, None, Some(pair[0])),
            (None, None) => {
                memory::reserve(groups, 1, 0)?;
                groups.push(Group { members: pair.into(), agreed });
                return Ok(true);
            }
        };
        let more = other.map_or(1, |other| groups[other].members.len());
        memory::reserve(&mut groups[kept].members, more, 0)?;
        let joining = other.map(|other| groups.swap_remove(other).members).unwrap_or_default();
        groups[kept].members.extend(joining.into_iter().chain(added));
        groups[kept].agreed = agreed;
        Ok(true)
    }

    /// A class that is unloaded has no instances, so the namespaces that agreed on it are free again.
    pub fn unload(&mut self, program: &Program, dead: &[NamespaceId]) {
        let is_dead = |namespace: &NamespaceId| dead.binary_search(namespace).is_ok();
        self.0.retain(|_, groups| {
            groups.retain_mut(|group| {
                group.members.retain(|member| !is_dead(member));
                group
                    .agreed
                    .take_if(|it| matches!(*it, Outcome::Defined(id) if is_dead(&program.class(id).namespace())));
                // One that is left alone may still hold instances of the class.
                group.members.len() + usize::from(group.agreed.is_some()) > 1
            });
            !groups.is_empty()
        });
    }
}

impl ClassLoader<'_> {
    /// Fails unless the entered namespace may have `outcome` for `name`.
    #[inline]
    pub(super) fn check_constraints(&self, name: &[u8], outcome: Outcome) -> Linked {
        let Some(namespaces) = self.state.namespaces.get() else { return Ok(()) };
        match namespaces.constraints.agreed(name, self.program.entered()) {
            Some(agreed) if agreed != outcome => Err(error!(
                LinkageError,
                "loader constraint violation: a loader wants to load class {}. A different class with the same name was \
                 previously loaded by a loader that it shares the type with.",
                Dotted(name)
            )),
            _ => Ok(()),
        }
    }

    /// Makes two namespaces agree on each class in `descriptor`, that of a field or a method.
    #[inline]
    pub(crate) fn constrain(&mut self, descriptor: &[u8], first: NamespaceId, second: NamespaceId) -> Linked {
        if !HAS_REFLECTION || first == second {
            return Ok(());
        }
        // The charge must go when the namespace does.
        self.within(first.max(second), |loader| {
            if !descriptor.starts_with(b"(") {
                return loader.constrain_type(FieldType::new(descriptor), [first, second]);
            }
            let method = MethodDescriptor::new(descriptor);
            let mut types = method.parameters().chain(method.return_type());
            types.try_for_each(|each| loader.constrain_type(each, [first, second]))
        })
    }

    fn constrain_type(&mut self, field_type: FieldType<'_>, pair: [NamespaceId; 2]) -> Linked {
        let FieldType::Reference(name) = field_type else { return Ok(()) };
        let (_, FieldType::Reference(name)) = split_dimensions(name) else { return Ok(()) };
        if is_reserved(name) {
            return Ok(());
        }
        let own = pair.map(|namespace| self.outcome_in(namespace, name));
        let constraints = &mut self.state.namespaces.make()?.constraints;
        let [first, second] = [0, 1].map(|side| own[side].or_else(|| constraints.agreed(name, pair[side])));
        if first.zip(second).is_some_and(|(first, second)| first != second) {
            return Err(error!(
                LinkageError,
                "loader constraint violation: two class loaders have different Class objects for the type {} used in a \
                 signature",
                Dotted(name)
            ));
        }
        if own.contains(&None) {
            self.program.charge(name.len() + MEMBER_BYTES)?;
            let is_new = constraints.join(name, pair, first.or(second));
            if is_new != Ok(true) {
                self.program.refund(name.len() + MEMBER_BYTES);
            }
            is_new?;
        }
        Ok(())
    }

    /// Constrains each method of the class `id`, which is being defined, to those that it overrides or implements (JVMS 5.4.2).
    pub(super) fn constrain_overriding(
        &mut self,
        id: ClassId,
        superclass: Option<ClassId>,
        interfaces: &[Implemented],
        vtable: &[Address],
    ) -> Linked {
        if vtable.is_empty() {
            return Ok(());
        }
        let inherited = superclass.map_or(0, |superclass| self.program.class(superclass).vtable_len());
        for (slot, superclass) in (0..inherited).zip(superclass.into_iter().cycle()) {
            let overridden = self.program.class(superclass).vtable_entry(slot);
            if overridden != vtable[slot as usize] {
                self.constrain_methods(id, overridden, vtable[slot as usize])?;
            }
        }
        for implemented in interfaces {
            let count = self.program.class(implemented.interface).methods().len();
            for index in 0..count {
                let method = self.program.class(implemented.interface).method_at(index);
                if let Some((method, place)) = method.zip(method.and_then(Method::slot)) {
                    let selected = vtable[implemented.slot(self.program, place) as usize];
                    self.constrain_methods(id, method.id().stub(), selected)?;
                }
            }
        }
        Ok(())
    }

    fn constrain_methods(&mut self, defined: ClassId, overridden: Address, selected: Address) -> Linked {
        let methods = [overridden, selected].map(|entry| self.program.method_at(entry));
        let [first, second] =
            methods.map(|it| if it.class_id() == defined { self.program.entered() } else { it.class().namespace() });
        if first == second {
            return Ok(());
        }
        memory::require(methods[0].descriptor().len())?;
        let descriptor = methods[0].descriptor().to_vec();
        self.constrain(&descriptor, first, second)
    }
}
