//! Running out of the host's memory without an abort.
//!
//! Tables that outlive a step of linking grow fallibly. The many small allocations within a step do not. Instead, the
//! step first makes sure that the allocator has a block as large as all of them together, and each table that grows
//! meanwhile checks again. `tests/exhaustion.rs` holds the estimates here against what the steps really take.

use kvm_classfile::{ClassFile, Code};
use kvm_image::{Class, Program};

use crate::Link;
use crate::errors::Linked;
use crate::load::Pending;

/// Much of the working memory is slices and views.
const WORD: usize = size_of::<usize>();

impl Link<'_> {
    /// Takes a `step` that allocates at most `bytes` at a time besides the tables, or fails for lack of memory.
    pub(crate) fn with_room<T>(&mut self, bytes: usize, step: impl FnOnce(&mut Self) -> Linked<T>) -> Linked<T> {
        let before = self.program.headroom();
        self.program.set_headroom(before.saturating_add(bytes));
        let result = self.program.check_headroom().map_err(Into::into).and_then(|()| step(self));
        self.program.set_headroom(before);
        result
    }
}

/// To spell the path or the array class of a name.
pub(crate) fn to_name(name: &[u8]) -> usize {
    32 * WORD + 8 * name.len()
}

/// To lay out `class` and build its vtable.
pub(crate) fn to_define(program: &Program, class: &Pending) -> usize {
    let supertypes = || class.supertypes.iter().map(|&id| program.class(id));
    let of_interface = |interface: Class<'_>| 24 + 20 * interface.methods().len();
    let inherited =
        |class: Class<'_>| class.interfaces().map(|it| of_interface(program.class(it.interface))).sum::<usize>();
    let interfaces =
        supertypes().map(inherited).chain(supertypes().skip(1).map(of_interface)).fold(0, usize::saturating_add);
    let superclass =
        supertypes().next().map_or(0, |class| 6 * class.vtable_len() + 3 * class.depth() + class.instance_words() / 8);
    let members = 24 * class.file.method_count() + 20 * class.file.field_count();
    (128 + superclass as usize + members).saturating_add(interfaces).saturating_mul(WORD)
}

/// To verify and translate `code`, apart from the verifier's frames, which grow fallibly.
pub(crate) fn to_translate(code: Code<'_>) -> usize {
    let slots = usize::from(code.max_locals()) + usize::from(code.max_stack());
    256 * WORD + 64 * code.bytes().len() + 64 * slots + 64 * code.handlers().len()
}

/// To write the class for the call site at `index`.
pub(crate) fn to_synthesize(host: &ClassFile, index: u16) -> usize {
    use kvm_classfile::Constant::*;
    let Some(InvokeDynamic(site) | Dynamic(site)) = host.constant(index) else { return 0 };
    let size = |index| match host.constant(index) {
        Some(String(text) | Class(text) | MethodType(text)) => 24 + text.len(),
        Some(MethodHandle(handle)) => {
            24 + handle.member.class.len() + handle.member.name.len() + handle.member.descriptor.len()
        }
        _ => 64,
    };
    let arguments = host.bootstrap_method(site.bootstrap).into_iter().flat_map(|method| method.arguments());
    let texts =
        arguments.map(size).fold(host.name().len() + site.name.len() + site.descriptor.len(), usize::saturating_add);
    texts.saturating_mul(16).saturating_add(4096)
}
