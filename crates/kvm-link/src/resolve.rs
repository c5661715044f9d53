//! Resolving references to classes and fields (JVMS 5.4.3.1 and 5.4.3.2), with the checks of the instructions that use
//! them. Classes are loaded, and never initialised.

use alloc::vec::Vec;

use kvm_classfile::{Dotted, MemberRef, Text};
use kvm_image::{Access, Class, ClassId, Field, MethodId, Program};

use crate::Link;
use crate::access::{Package, visibility};
use crate::define::{CONSTRUCTOR, INITIALIZER};
use crate::errors::{Linked, error};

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
pub(crate) fn find_field<'a>(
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
            if !is_on_the_way && dead_ends.try_reserve(1).is_ok() {
                dead_ends.insert(place, interface.id());
            }
            is_on_the_way
        };
        let search_interfaces = *in_interfaces.get_or_insert_with(|| inherits(class));
        let interface = interfaces(class).take_while(|_| search_interfaces).find(leads_there);
        class = interface.map(|(interface, _)| interface).or_else(|| class.superclass())?;
    }
}

impl Link<'_> {
    /// The class or array class that `from` means by `name`, if it may use it.
    pub fn resolve_class(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let id = self.load_from(from, name)?;
        let (class, from) = (self.program.class(id), self.program.class(from));
        if !class.access().contains(Access::PUBLIC) && Package::of(class) != Package::of(from) {
            let from = Dotted(from.name());
            return Err(error!(IllegalAccessError, "failed to access class {} from class {from}", Dotted(name)));
        }
        Ok(id)
    }

    /// The class of a `new` instruction, which is neither abstract, an interface nor an array class.
    pub fn resolve_new(&mut self, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let class = self.resolve_class(from, name)?;
        if self.program.class(class).access().intersects(Access::ABSTRACT | Access::INTERFACE) {
            return Err(error!(InstantiationError, "{}", Dotted(name)));
        }
        Ok(class)
    }

    /// The field of one of the four field instructions in the method `from`.
    pub fn resolve_field(
        &mut self,
        from: MethodId,
        member: MemberRef<'_>,
        is_static: bool,
        is_write: bool,
    ) -> Linked<ResolvedField> {
        let user = self.program.method(from).class_id();
        let named = self.resolve_class(user, member.class)?;
        self.pay_for_search(named)?;
        let (class, name) = (Dotted(member.class), Text(member.name));
        let Some((owner, field)) = find_field(self.program, self.program.class(named), member.name, member.descriptor)
        else {
            let field_type = member.field_type();
            return Err(error!(NoSuchFieldError, "Class {class} does not have member field '{field_type} {name}'"));
        };
        let (owner, access) = (owner.id(), field.access());
        let field =
            ResolvedField { class: owner, position: field.position(), access, initial_value: field.initial_value() };

        if !self.can_access(user, named, owner, access)? {
            let [user, owner] = [user, owner].map(|id| Dotted(self.program.class(id).name()));
            let visibility = visibility(access);
            return Err(error!(IllegalAccessError, "class {user} tried to access {visibility}field {owner}.{name}"));
        }
        let kind = if is_static { "static" } else { "non-static" };
        if access.contains(Access::STATIC) != is_static {
            return Err(error!(IncompatibleClassChangeError, "Expected {kind} field {class}.{name}"));
        }
        if is_write && access.contains(Access::FINAL) {
            let method = self.program.method(from);
            let initializer = if is_static { INITIALIZER } else { CONSTRUCTOR };
            let is_strict = self.class_file(user).is_some_and(|file| file.major_version() >= STRICT_FINAL_VERSION);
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
        Ok(field)
    }
}
