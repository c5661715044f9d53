//! Resolving references to fields (JVMS 5.4.3.2), with the checks of the instructions that use them.

use alloc::vec::Vec;

use kvm_classfile::{Dotted, MemberRef, Text};
use kvm_image::{Access, Class, ClassId, Field, MethodId, Program, memory};

use super::Resolver;
use super::access::visibility;
use crate::common::errors::{Linked, error};
use crate::common::{CONSTRUCTOR, INITIALIZER};

/// From this class-file version on, only an initialiser may write a final field.
const STRICT_FINAL_VERSION: u16 = 53;

/// A field that an instruction may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResolvedField {
    /// The class that declares it.
    pub class: ClassId,
    /// Its first word in an instance, or among the statics of its class.
    pub position: u16,
    /// Its access flags.
    pub access: Access,
    /// See [`Field::initial_value`]. Its own class may still overwrite it, even if it is final.
    pub initial_value: Option<u64>,
}

/// The field that `class` declares or inherits: its own, then its interfaces' depth first, then its superclass's.
pub(super) fn find_field<'a>(
    program: &'a Program,
    class: Class<'a>,
    name: &[u8],
    descriptor: &[u8],
) -> Option<(Class<'a>, Field<'a>)> {
    let declares = |class: Class<'a>| Some((class, class.field(name, descriptor)?));
    let interfaces = |class: Class<'a>| class.interfaces().map(|entry| (program.class(entry.interface), entry.direct));
    let inherits = |class: Class<'a>| interfaces(class).any(|(interface, _)| declares(interface).is_some());
    // Looking ahead makes the search one path, which needs no stack.
    let mut class = class;
    let (mut in_interfaces, mut dead_ends) = (None, Vec::new());
    loop {
        if let Some(found) = declares(class) {
            return Some(found);
        }
        let leads_there = |&(interface, direct): &(Class<'a>, bool)| {
            let (true, Err(place)) = (direct, dead_ends.binary_search(&interface.id())) else { return false };
            let is_on_the_way = declares(interface).is_some() || inherits(interface);
            // Without room to remember it, the search is only slower.
            if !is_on_the_way && memory::reserve(&mut dead_ends, 1, 0).is_ok() {
                dead_ends.insert(place, interface.id());
            }
            is_on_the_way
        };
        let search_interfaces = *in_interfaces.get_or_insert_with(|| inherits(class));
        let interface = interfaces(class).take_while(|_| search_interfaces).find(leads_there);
        class = interface.map(|(interface, _)| interface).or_else(|| class.superclass())?;
    }
}

impl Resolver<'_> {
    /// The field of one of the four field instructions in the method `from`.
    pub fn resolve_field(
        &mut self,
        from: MethodId,
        member: MemberRef<'_>,
        is_static: bool,
        is_write: bool,
    ) -> Linked<ResolvedField> {
        let user = self.program().method(from).class_id();
        let named = self.resolve_class(user, member.class)?;
        self.pay_for_search(named)?;
        let (class, name) = (Dotted(member.class), Text(member.name));
        let Some((owner, field)) =
            find_field(self.program(), self.program().class(named), member.name, member.descriptor)
        else {
            let field_type = member.field_type();
            return Err(error!(NoSuchFieldError, "Class {class} does not have member field '{field_type} {name}'"));
        };
        let (owner, access) = (owner.id(), field.access());
        let field =
            ResolvedField { class: owner, position: field.position(), access, initial_value: field.initial_value() };

        if !self.can_access(user, named, owner, access)? {
            let [user, owner] = [user, owner].map(|id| Dotted(self.program().class(id).name()));
            let visibility = visibility(access);
            return Err(error!(IllegalAccessError, "class {user} tried to access {visibility}field {owner}.{name}"));
        }
        let kind = if is_static { "static" } else { "non-static" };
        if access.contains(Access::STATIC) != is_static {
            return Err(error!(IncompatibleClassChangeError, "Expected {kind} field {class}.{name}"));
        }
        if is_write && access.contains(Access::FINAL) && !self.program().class(user).is_stub() {
            let method = self.program().method(from);
            let initializer = if is_static { INITIALIZER } else { CONSTRUCTOR };
            let is_strict =
                self.loader.class_file(user).is_some_and(|file| file.major_version() >= STRICT_FINAL_VERSION);
            let refuse = |from: core::fmt::Arguments<'_>| {
                error!(
                    IllegalAccessError,
                    "Update to {kind} final field {class}.{name} attempted from a different {from}"
                )
            };
            if owner != user {
                let user = Dotted(method.class().name());
                return Err(refuse(format_args!("class ({user}) than the field's declaring class")));
            } else if is_strict && method.name() != initializer {
                let (method, initializer) = (Text(method.name()), Text(initializer));
                return Err(refuse(format_args!("method ({method}) than the initializer method {initializer}")));
            }
        }
        if self.program().has_namespaces() {
            self.constrain(member.descriptor, user, owner)?;
        }
        Ok(field)
    }
}
