//! `java.util.concurrent.locks`.

use core::time::Duration;

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

pub const NATIVES: &[Native] = &[
    native!("java/kvm/Parking.park(J)V", |cx: &mut Context<'_>, nanos| cx.await_permit(timeout(nanos))),
    native!("java/kvm/Parking.unpark(Ljava/lang/Thread;)V", unpark),
    native!("java/kvm/Parking.setBlocker(Ljava/lang/Object;)V", set_blocker),
    native!("java/kvm/Parking.blocker(Ljava/lang/Thread;)Ljava/lang/Object;", blocker),
    native!("java/kvm/Parking.tryLock(Ljava/lang/Object;I)Z", try_lock),
    native!("java/kvm/Parking.unlock(Ljava/lang/Object;Z)V", |cx: &mut Context<'_>, lock, fair| cx.unlock(lock, fair)),
    native!("java/kvm/Parking.holds(Ljava/lang/Object;)I", |cx: &mut Context<'_>, lock| Ok(cx.lock_holds(lock) as i32)),
    native!("java/kvm/Parking.isLocked(Ljava/lang/Object;)Z", |cx: &mut Context<'_>, lock| Ok(cx.is_locked(lock))),
    native!("java/kvm/Parking.owner(Ljava/lang/Object;)Ljava/lang/Thread;", owner),
    native!("java/kvm/Parking.awaitLock(Ljava/lang/Object;ZJ)V", await_lock),
    native!("java/kvm/Parking.awaitCondition(Ljava/lang/Object;Ljava/lang/Object;ZZJ)V", await_condition),
    native!("java/kvm/Parking.wasSignalled()Z", |cx: &mut Context<'_>| Ok(cx.was_signalled())),
    native!("java/kvm/Parking.signal(Ljava/lang/Object;Ljava/lang/Object;)Z", signal),
    native!("java/kvm/Parking.waiters(Ljava/lang/Object;[Ljava/lang/Thread;)I", waiters),
];

/// The longest time is `Parking.FOR_EVER`.
fn timeout(nanos: i64) -> Option<Duration> {
    (nanos != i64::MAX).then(|| Duration::from_nanos(nanos.max(0) as u64))
}

fn unpark(cx: &mut Context<'_>, object: Local) -> Result<(), Stop> {
    if let Some(thread) = cx.thread_of(object)? {
        cx.give_permit(thread);
    }
    Ok(())
}

fn set_blocker(cx: &mut Context<'_>, blocker: Option<Local>) -> Result<(), Stop> {
    cx.set_blocker(blocker);
    Ok(())
}

fn blocker(cx: &mut Context<'_>, object: Local) -> Result<Option<Local>, Stop> {
    cx.thread_of(object)?.map_or(Ok(None), |thread| cx.blocker(thread))
}

fn try_lock(cx: &mut Context<'_>, lock: Local, times: i32) -> Result<bool, Stop> {
    cx.try_lock(lock, times.max(1) as u32)
}

fn owner(cx: &mut Context<'_>, lock: Local) -> Result<Option<Local>, Stop> {
    cx.lock_owner(lock)
}

fn await_lock(cx: &mut Context<'_>, lock: Local, is_interruptible: bool, nanos: i64) -> Result<(), Stop> {
    cx.await_lock(lock, is_interruptible, timeout(nanos))
}

fn await_condition(
    cx: &mut Context<'_>,
    condition: Local,
    lock: Local,
    is_fair: bool,
    is_interruptible: bool,
    nanos: i64,
) -> Result<(), Stop> {
    cx.await_condition([condition, lock], is_fair, is_interruptible, timeout(nanos))
}

fn signal(cx: &mut Context<'_>, condition: Local, lock: Local) -> Result<bool, Stop> {
    cx.signal(condition, lock)
}

fn waiters(cx: &mut Context<'_>, object: Local, threads: Option<Local>) -> Result<i32, Stop> {
    cx.lock_waiters(object, threads).map(|count| count as i32)
}
