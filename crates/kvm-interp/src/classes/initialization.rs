//! The order in which a class and its supertypes are initialised (JVMS 5.5).

use kvm_image::memory::Full;
use kvm_image::{ClassFlags, ClassId, MethodId};

use crate::context::{Status, VmContext};

/// What a thread that is initialising a class does next.
pub(crate) enum Step {
    Supertype(ClassId),
    Initializer(MethodId),
    Done,
}

/// Gives a class its statics, and lets it have instances.
pub(crate) fn prepare(context: &mut VmContext, id: ClassId) -> Result<(), Full> {
    context.allow_instances(id);
    context.classes.prepare(context.code.program.class(id))
}

/// The next step for `id`. `progress` starts at zero, and counts through the supertypes and then the class's own initialiser.
pub(crate) fn next_step(context: &VmContext, id: ClassId, progress: &mut u32) -> Step {
    let (program, class) = (&context.code.program, context.code.program.class(id));
    let interfaces = class.interfaces().map(|implemented| program.class(implemented.interface));
    let count = if class.is_interface() { 0 } else { usize::from(class.depth() > 0) + class.interfaces().len() };
    for (index, supertype) in class.superclass().into_iter().chain(interfaces).enumerate() {
        let flags = supertype.flags();
        let is_due = (*progress as usize..count).contains(&index)
            && (!supertype.is_interface() || flags.contains(ClassFlags::HAS_DEFAULTS))
            && flags.contains(ClassFlags::RUNS_INITIALIZER)
            && !context.classes.is_usable(supertype.id());
        if is_due {
            *progress = index as u32;
            return Step::Supertype(supertype.id());
        }
    }
    let has_run = core::mem::replace(progress, count as u32 + 1) as usize > count;
    let initializer = class.method(b"<clinit>", b"()V").filter(|method| method.is_static() && !has_run);
    initializer.map_or(Step::Done, |method| Step::Initializer(method.id()))
}

/// The library's initialisers fail only for lack of memory or stack, or because the host cancels them. They have no outside
/// effects, so they run again, rather than leave a program without `System` for good.
pub(crate) fn status_after_failure(context: &VmContext, id: ClassId) -> Status {
    if context.code.program.class(id).flags().contains(ClassFlags::LIBRARY) {
        Status::Untouched
    } else {
        Status::Failed
    }
}
