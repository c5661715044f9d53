//! The class on whose behalf the library is at work.

use kvm_image::{Class, ClassFlags, HAS_REFLECTION};
use kvm_interp::native::{ClassId, Context};

/// Whether its frames only pass on what another class has asked for.
fn is_intermediary(class: Class<'_>) -> bool {
    const NAMES: [&[u8]; 2] = [b"java/lang/Class", b"java/lang/ClassLoader"];
    const PACKAGES: [&[u8]; 3] = [b"java/lang/reflect/", b"java/lang/invoke/", b"java/kvm/"];
    let is_listed =
        || NAMES.contains(&class.name()) || PACKAGES.iter().any(|package| class.name().starts_with(package));
    class.is_stub() || class.flags().contains(ClassFlags::LIBRARY) && is_listed()
}

/// That of the nearest frame which is no intermediary, and not of the class that called the running native.
pub fn beyond_asker(cx: &mut Context<'_>) -> Option<ClassId> {
    let (mut classes, mut passed) = (cx.callers().skip(1).map(|method| method.class()), 0);
    let asker = classes.next()?.id();
    let found =
        classes.inspect(|_| passed += 1).find(|class| class.id() != asker && !is_intermediary(*class)).map(Class::id);
    cx.charge(passed);
    found
}

/// That of the nearest frame which is no intermediary. Firmware takes the nearest frame, which saves room.
#[inline]
pub fn nearest<'a>(cx: &'a Context<'_>) -> Option<Class<'a>> {
    cx.callers().skip(1).map(|method| method.class()).find(|class| !HAS_REFLECTION || !is_intermediary(*class))
}
