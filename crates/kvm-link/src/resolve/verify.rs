//! Running the verifier, and answering its questions about other classes.

use kvm_classfile::{ClassFile, MemberKind, MemberRef};
use kvm_image::{Access, ClassId, Full, Known, LinkError, NamespaceId};
use kvm_verifier::{Aborted, ClassHandle, Error, Flow, Hierarchy};

use super::Resolver;
use super::fields::find_field;
use super::methods::find_method;
use crate::common::errors::{Linked, error};
use crate::load::{Outcome, Package};

struct Classes<'l, 'a> {
    resolver: &'l mut Resolver<'a>,
    verified: ClassId,
    /// Why verification was aborted.
    cause: LinkError,
}

impl Resolver<'_> {
    /// Verifies the method at `index` in `file`, the class file of `verified`. That may load classes.
    pub fn verify(&mut self, verified: ClassId, file: &ClassFile, index: usize) -> Linked<Flow> {
        let mut classes = Classes { resolver: self, verified, cause: LinkError::new(Known::VerifyError, "") };
        kvm_verifier::verify(file, index, &mut classes).map_err(|error| match error {
            Error::Rejected(_) => error!(VerifyError, "{error}"),
            Error::MissingClass(name) => classes.resolver.loader.load_as(&name, true).err().unwrap_or(classes.cause),
            Error::OutOfMemory => Full.into(),
            Error::Aborted => classes.cause,
        })
    }
}

impl Hierarchy for Classes<'_, '_> {
    fn load(&mut self, name: &[u8]) -> Result<Option<ClassHandle>, Aborted> {
        // What counts is whether instances can exist, so private and hidden classes are found too.
        let known = self.resolver.loader.outcome(name);
        if let Some(Outcome::Defined(class)) = known {
            return Ok(Some(class.0));
        }
        let error = match self.resolver.loader.load_as(name, true) {
            Ok(class) => return Ok(Some(class.0)),
            Err(error) => error,
        };
        let loader = &mut self.resolver.loader;
        self.cause = if error.may_pass() || !loader.tolerates_missing_classes() {
            error
        } else if known.is_some() || loader.program.entered() != NamespaceId::BASE {
            // All that a loader's namespace finds missing is a class of `java.*`, which no loader can define.
            return Ok(None);
        } else {
            let Err(refusal) = loader.fail_always(name, &error) else { return Ok(None) };
            refusal
        };
        Err(Aborted)
    }

    fn is_known_by_name(&self, class: ClassHandle) -> bool {
        !kvm_image::HAS_REFLECTION || self.resolver.loader.knows_by_name(ClassId(class))
    }

    fn has_room(&self) -> bool {
        self.resolver.program().check_headroom().is_ok()
    }

    fn note_work(&mut self, steps: usize) {
        self.resolver.note_steps(steps);
    }

    fn name(&self, class: ClassHandle) -> &[u8] {
        self.resolver.program().class(ClassId(class)).name()
    }

    fn superclass(&self, class: ClassHandle) -> Option<ClassHandle> {
        self.resolver.program().class(ClassId(class)).superclass().map(|superclass| superclass.id().0)
    }

    fn is_interface(&self, class: ClassHandle) -> bool {
        self.resolver.program().class(ClassId(class)).is_interface()
    }

    fn is_protected_in_other_package(&mut self, class: ClassHandle, member: &MemberRef<'_>) -> bool {
        // Past the limit the reference will not resolve, so the answer no longer matters.
        if self.resolver.pay_for_search(ClassId(class)).is_err()
            || self.resolver.program().class(self.verified).is_stub()
        {
            return false;
        }
        let program = self.resolver.program();
        let class = program.class(ClassId(class));
        let found = if member.kind == MemberKind::Field {
            find_field(program, class, member.name, member.descriptor).map(|(owner, field)| (owner, field.access()))
        } else {
            let method = find_method(program, class, member.name, member.descriptor, |_| true).and_then(Result::ok);
            method.map(|method| (method.class(), method.access()))
        };
        found.is_some_and(|(owner, access)| {
            access.contains(Access::PROTECTED) && Package::of(owner) != Package::of(program.class(self.verified))
        })
    }
}
