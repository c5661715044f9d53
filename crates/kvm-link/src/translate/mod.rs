//! Translation of verified bytecode to register code.

use kvm_image::{ClassId, MethodId};

use crate::Link;
use crate::errors::{Linked, Signature, error};

/// Verifies `method` and gives it code. Classes for which `initialized` holds need no more checks.
pub(crate) fn translate(link: &mut Link<'_>, method: MethodId, _initialized: &dyn Fn(ClassId) -> bool) -> Linked {
    Err(error!(LinkageError, "{} cannot be translated", Signature::from(link.program.method(method))))
}
