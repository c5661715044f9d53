//! What every object can do, and references.

use core::time::Duration;

use kvm_classfile::mutf8::Dotted;
use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};

use crate::threads::timeout;

pub const NATIVES: &[Native] = &[
    native!("java/lang/System.identityHashCode(Ljava/lang/Object;)I", identity_hash),
    native!("java/lang/Object.hashCode()I", identity_hash),
    native!("java/lang/Object.getClass()Ljava/lang/Class;", get_class),
    native!("java/lang/Object.clone()Ljava/lang/Object;", clone),
    native!("java/lang/Object.notify()V", |cx: &mut Context<'_>, object| cx.notify(object, false)),
    native!("java/lang/Object.notifyAll()V", |cx: &mut Context<'_>, object| cx.notify(object, true)),
    native!("java/lang/Object.wait(J)V", wait),
    native!("java/lang/ref/Reference.get()Ljava/lang/Object;", |cx: &mut Context<'_>, it| cx.referent(it)),
    native!("java/lang/ref/Reference.refersTo(Ljava/lang/Object;)Z", refers_to),
    native!("java/lang/ref/WeakReference.announce(Ljava/lang/Object;)V", announce),
    native!("java/lang/ref/ReferenceQueue.popCleared()Ljava/lang/ref/Reference;", pop_cleared),
    native!("java/lang/ref/ReferenceQueue.wakeWhenCleared(Ljava/lang/Object;)V", wake_when_cleared),
];

fn identity_hash(cx: &mut Context<'_>, object: Option<Local>) -> Result<i32, Stop> {
    object.map_or(Ok(0), |object| cx.identity_hash(object))
}

fn get_class(cx: &mut Context<'_>, object: Local) -> Result<Local, Stop> {
    cx.mirror(cx.class_of(object))
}

fn clone(cx: &mut Context<'_>, object: Local) -> Result<Local, Stop> {
    if cx.is_instance(object, Known::Cloneable.id()) {
        return cx.clone_object(object);
    }
    let class = cx.class_of(object);
    Err(cx.throw_about(Known::CloneNotSupportedException.id(), &|program, f| {
        write!(f, "{}", Dotted(program.class(class).name()))
    }))
}

fn wait(cx: &mut Context<'_>, object: Local, millis: i64) -> Result<(), Stop> {
    let time = timeout(cx, millis)?;
    Err(cx.wait(object, (time != Duration::ZERO).then_some(time)))
}

fn refers_to(cx: &mut Context<'_>, reference: Local, object: Option<Local>) -> Result<bool, Stop> {
    cx.refers_to(reference, object)
}

fn announce(cx: &mut Context<'_>, referent: Option<Local>) -> Result<(), Stop> {
    cx.note_weak_referent(referent);
    Ok(())
}

fn pop_cleared(cx: &mut Context<'_>) -> Result<Option<Local>, Stop> {
    cx.take_cleared()
}

fn wake_when_cleared(cx: &mut Context<'_>, lock: Local) -> Result<(), Stop> {
    cx.wake_when_cleared(cx.class_of(lock));
    Ok(())
}
