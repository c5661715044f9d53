//! Resolving references to methods (JVMS 5.4.3.3 and 5.4.3.4), and choosing how each invoke instruction reaches one.

use alloc::vec::Vec;

use kvm_classfile::{Dotted, InvokeKind, MemberKind, MemberRef};
use kvm_image::{Access, Class, ClassFlags, ClassId, Known, Method, MethodId, Program};

use super::Resolver;
use super::access::visibility;
use crate::common::errors::{Linked, Signature, error};
use crate::common::{CONSTRUCTOR, INITIALIZER};
use crate::load::{choose_default, maximally_specific};

/// How a call finds its callee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// A static method.
    Static(MethodId),
    /// This instance method, whatever the receiver's class. It may be abstract, and then its stub throws.
    Direct(MethodId),
    /// The method in this slot of the receiver's vtable.
    Virtual(u32, MethodId),
    /// What the receiver's class selects for this method, which is an interface's and has a slot.
    Interface(MethodId),
}

/// A call that an instruction may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResolvedCall {
    /// How it finds its callee.
    pub call: Call,
    /// The method that the reference names, which is not always the one that `call` has.
    pub resolved: MethodId,
    /// An interface that the receiver of a [`Call::Direct`] must implement, or else the call is an
    /// `IncompatibleClassChangeError`. The verifier lets any reference pass for an interface.
    pub receiver_check: Option<ClassId>,
}

fn in_superinterfaces<'a>(program: &'a Program, class: Class<'a>, name: &[u8], descriptor: &[u8]) -> Vec<Method<'a>> {
    let declared = class.interfaces().filter_map(|entry| program.class(entry.interface).method(name, descriptor));
    maximally_specific(declared.collect::<Vec<_>>().into_iter())
}

/// The method that `class` declares or inherits, among those that `accept` takes. `Err` has one of several default
/// methods that conflict.
pub(super) fn find_method<'a>(
    program: &'a Program,
    class: Class<'a>,
    name: &[u8],
    descriptor: &[u8],
    accept: fn(Method<'_>) -> bool,
) -> Option<Result<Method<'a>, Method<'a>>> {
    if name == CONSTRUCTOR || name == INITIALIZER {
        return class.method(name, descriptor).filter(|_| name == CONSTRUCTOR).map(Ok);
    }
    let is_inherited = |method: Method<'_>| {
        !class.is_interface()
            || method.class_id() != Known::Object.id()
            || method.access() & (Access::PUBLIC | Access::STATIC) == Access::PUBLIC
    };
    let mut in_classes = class.lineage().filter_map(|class| class.method(name, descriptor));
    let found = in_classes.find(|&method| accept(method) && is_inherited(method));
    if found.is_some_and(|method| !method.is_internal() || class.flags().contains(ClassFlags::LIBRARY)) {
        return found.map(Ok);
    }
    choose_default(&in_superinterfaces(program, class, name, descriptor)).or(found.map(Ok))
}

impl Resolver<'_> {
    /// The callee of an invoke instruction in the class `from`.
    pub fn resolve_call(&mut self, from: ClassId, kind: InvokeKind, member: MemberRef<'_>) -> Linked<ResolvedCall> {
        let named = self.resolve_class(from, member.class)?;
        self.pay_for_search(named)?;
        if kind == InvokeKind::Special && member.name != CONSTRUCTOR {
            self.pay_for_search(from)?;
        }
        let resolved = self.resolve_method(from, named, kind, member)?;
        let [from, named] = [from, named].map(|id| self.program().class(id));
        let method = self.program().method(resolved);
        let (call, receiver_check) = match kind {
            InvokeKind::Static => (Call::Static(resolved), None),
            InvokeKind::Special => {
                let selected = self.select_special(from, named, method)?;
                (Call::Direct(selected), Some(from).filter(|from| from.is_interface() && member.name != CONSTRUCTOR))
            }
            InvokeKind::Virtual | InvokeKind::Interface => {
                let is_private = method.access().contains(Access::PRIVATE);
                (self.select_virtual(named, method), Some(named).filter(|named| named.is_interface() && is_private))
            }
        };
        let (from, receiver_check) = (from.id(), receiver_check.map(Class::id));
        if self.program().has_namespaces() {
            self.constrain(member.descriptor, from, method.class_id())?;
            // `invokespecial` can select a method that does not override the one that it names.
            if let Call::Direct(selected) = call {
                self.constrain(member.descriptor, from, self.program().method(selected).class_id())?;
            }
        }
        Ok(ResolvedCall { call, resolved, receiver_check })
    }

    fn resolve_method(
        &mut self,
        from: ClassId,
        named: ClassId,
        kind: InvokeKind,
        member: MemberRef<'_>,
    ) -> Linked<MethodId> {
        let class = self.program().class(named);
        let wants_interface = match kind {
            InvokeKind::Virtual => false,
            InvokeKind::Interface => true,
            InvokeKind::Static | InvokeKind::Special => member.kind == MemberKind::InterfaceMethod,
        };
        if class.is_interface() != wants_interface {
            let (found, wanted) = if wants_interface { ("class", "interface") } else { ("interface", "class") };
            let name = Dotted(member.class);
            return Err(error!(IncompatibleClassChangeError, "Found {found} {name}, but {wanted} was expected"));
        }
        let Some(Ok(method) | Err(method)) =
            find_method(self.program(), class, member.name, member.descriptor, |_| true)
        else {
            return Err(error!(NoSuchMethodError, "{}", Signature::from(member)));
        };
        let (id, owner, access) = (method.id(), method.class_id(), method.access());
        let is_array_clone = class.flags().contains(ClassFlags::ARRAY) && member.name == b"clone";
        let is_accessible = is_array_clone || self.can_access(from, named, owner, access)?;

        let signature = || Signature::from(self.program().method(id));
        if !is_accessible {
            let (from, visibility) = (Dotted(self.program().class(from).name()), visibility(access));
            return Err(error!(IllegalAccessError, "class {from} tried to access {visibility}method {}", signature()));
        }
        match (kind, access.contains(Access::STATIC)) {
            (InvokeKind::Static, true) => Ok(id),
            (InvokeKind::Static, false) => {
                Err(error!(IncompatibleClassChangeError, "Expected static method {}", signature()))
            }
            (_, true) => Err(error!(IncompatibleClassChangeError, "Expecting non-static method {}", signature())),
            (_, false) => Ok(id),
        }
    }

    fn select_special(&self, from: Class<'_>, named: Class<'_>, resolved: Method<'_>) -> Linked<MethodId> {
        if resolved.name() == CONSTRUCTOR {
            return Ok(resolved.id());
        }
        // The verifier knows only that the receiver is a `from`.
        let is_direct = |from: Class<'_>| from.interfaces().any(|entry| entry.direct && entry.interface == named.id());
        let is_reachable = if named.is_interface() { is_direct(from) } else { from.is_subtype_of(named) };
        if from.id() != named.id() && !is_reachable {
            let (method, from) = (Signature::from(resolved), Dotted(from.name()));
            return Err(error!(IncompatibleClassChangeError, "{method} is not in a direct supertype of {from}"));
        }
        let is_super_call = !named.is_interface() && named.id() != from.id();
        let start = from.superclass().filter(|_| is_super_call).unwrap_or(named);
        match find_method(self.program(), start, resolved.name(), resolved.descriptor(), |method| !method.is_static()) {
            Some(Err(one)) => {
                Err(error!(IncompatibleClassChangeError, "Conflicting default methods: {}", Signature::from(one)))
            }
            selected => Ok(selected.and_then(Result::ok).unwrap_or(resolved).id()),
        }
    }

    fn select_virtual(&self, named: Class<'_>, resolved: Method<'_>) -> Call {
        let id = resolved.id();
        if resolved.slot().is_none() || resolved.access().contains(Access::FINAL) {
            return Call::Direct(id);
        }
        if named.is_interface() && resolved.class().is_interface() {
            return Call::Interface(id);
        }
        match named.slot_for(resolved) {
            Some(slot) if named.access().contains(Access::FINAL) => {
                Call::Direct(self.program().method_at(named.vtable_entry(slot)).id())
            }
            Some(slot) if !self.state.names_virtual_callees => Call::Virtual(slot, id),
            Some(_) if !resolved.class().is_interface() => Call::Virtual(id.0, id),
            _ => Call::Interface(id),
        }
    }
}
