//! Running the verifier, and answering its questions about other classes.

use kvm_classfile::{MemberKind, MemberRef};
use kvm_image::{Access, ClassId, Full, Known, LinkError, MethodId};
use kvm_verifier::{Aborted, ClassHandle, Error, Flow, Hierarchy};

use crate::Link;
use crate::access::Package;
use crate::call::find_method;
use crate::errors::{Linked, error};
use crate::names::Outcome;
use crate::resolve::find_field;

struct Classes<'l, 'a> {
    link: &'l mut Link<'a>,
    verified: ClassId,
    /// Why verification was aborted.
    cause: LinkError,
}

impl Link<'_> {
    /// Verifies `method`, which may load classes.
    pub fn verify(&mut self, method: MethodId) -> Linked<Flow> {
        self.state.steps = 0;
        self.verify_within(method)
    }

    /// The same, as part of the steps that are being counted.
    pub(crate) fn verify_within(&mut self, method: MethodId) -> Linked<Flow> {
        let (file, index) = self.method_file(method)?;
        let verified = self.program.method(method).class_id();
        let mut classes = Classes { link: self, verified, cause: LinkError::new(Known::VerifyError, "") };
        kvm_verifier::verify(file, index, &mut classes).map_err(|error| match error {
            Error::Rejected(_) => error!(VerifyError, "{error}"),
            Error::MissingClass(name) => classes.link.load_as(&name, true).err().unwrap_or(classes.cause),
            Error::OutOfMemory => Full.into(),
            Error::Aborted => classes.cause,
        })
    }
}

impl Hierarchy for Classes<'_, '_> {
    fn load(&mut self, name: &[u8]) -> Result<Option<ClassHandle>, Aborted> {
        // What counts is whether instances can exist, so private and hidden classes are found too.
        let known = self.link.outcome(name);
        if let Some(Outcome::Defined(class)) = known {
            return Ok(Some(class.0));
        }
        let error = match self.link.load_as(name, true) {
            Ok(class) => return Ok(Some(class.0)),
            Err(error) => error,
        };
        if error.kind == Known::OutOfMemoryError || !self.link.state.excuses_absence {
            self.cause = error;
        } else if known.is_some() || self.link.fail_always(name, &error).is_ok() {
            return Ok(None);
        } else {
            self.cause = Full.into();
        }
        Err(Aborted)
    }

    fn has_room(&self) -> bool {
        self.link.program.check_headroom().is_ok()
    }

    fn note_work(&mut self, steps: usize) {
        self.link.note_steps(steps);
    }

    fn name(&self, class: ClassHandle) -> &[u8] {
        self.link.program.class(ClassId(class)).name()
    }

    fn superclass(&self, class: ClassHandle) -> Option<ClassHandle> {
        self.link.program.class(ClassId(class)).superclass().map(|superclass| superclass.id().0)
    }

    fn is_interface(&self, class: ClassHandle) -> bool {
        self.link.program.class(ClassId(class)).is_interface()
    }

    fn is_protected_in_other_package(&mut self, class: ClassHandle, member: &MemberRef<'_>) -> bool {
        // Past the limit the reference will not resolve, so the answer no longer matters.
        if self.link.pay_for_search(ClassId(class)).is_err() {
            return false;
        }
        let program = &*self.link.program;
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
