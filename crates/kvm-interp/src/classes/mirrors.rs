//! The tie between a class and its *mirror*, the `Class` object. The class's block has the mirror, and the mirror its id.

use kvm_heap::Ref;
use kvm_image::{ClassId, KnownField};

use crate::context::VmContext;

/// Makes `mirror`, a new `Class` object, that of a class which has its block.
pub(crate) fn adopt_mirror(context: &mut VmContext, class: ClassId, mirror: Ref) {
    context.heap.write_word(mirror, KnownField::CLASS_ID.offset(), class.0);
    context.classes.set_mirror(class, mirror);
}

/// The class that a `Class` object stands for, unless it was made in some other way.
#[inline]
pub(crate) fn mirrored_class(context: &VmContext, mirror: Ref) -> Option<ClassId> {
    let class = ClassId(context.heap.read_word(mirror, KnownField::CLASS_ID.offset()));
    (context.classes.mirror(class) == Some(mirror)).then_some(class)
}
