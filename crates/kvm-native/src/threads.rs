//! `java.lang.Thread`.

use core::time::Duration;

use kvm_classfile::mutf8::Dotted;
use kvm_interp::native::{Context, Known, Local, Native, Stop};
use kvm_interp::{ThreadState, native};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Thread.attached()Ljava/lang/Thread;", |cx: &mut Context<'_>| cx.thread_object()),
    native!("java/lang/Thread.attach()V", |cx: &mut Context<'_>, thread| cx.attach_thread_object(thread)),
    native!("java/lang/Thread.detach()V", detach),
    native!("java/lang/Thread.spawn(IZZI)V", spawn),
    native!("java/lang/Thread.reschedule(I)V", reschedule),
    native!("java/lang/Thread.yield()V", yield_now),
    native!("java/lang/Thread.sleep(J)V", sleep),
    native!("java/lang/Thread.signal()Z", signal),
    native!("java/lang/Thread.isSignalled()Z", is_signalled),
    native!("java/lang/Thread.interrupted()Z", interrupted),
    native!("java/lang/Thread.liveCount()I", active_count),
    native!("java/lang/Thread.listLive([Ljava/lang/Thread;)I", list_live),
    native!("java/lang/Thread.holdsLock(Ljava/lang/Object;)Z", holds_lock),
    native!("java/lang/Thread.runningState()I", running_state),
    native!("java/lang/Thread.backtrace()[I", backtrace),
    native!("java/lang/Thread.reportFailedHandler(Ljava/lang/Throwable;)V", report_failed_handler),
];

pub fn timeout(cx: &mut Context<'_>, millis: i64) -> Result<Duration, Stop> {
    let refuse = |_| cx.throw(Known::IllegalArgumentException, format_args!("timeout value is negative"));
    u64::try_from(millis).map(Duration::from_millis).map_err(refuse)
}

fn detach(cx: &mut Context<'_>) -> Result<(), Stop> {
    cx.detach_thread_object();
    Ok(())
}

fn spawn(
    cx: &mut Context<'_>,
    object: Local,
    priority: i32,
    is_daemon: bool,
    is_interrupted: bool,
    stack_bytes: i32,
) -> Result<(), Stop> {
    let thread = cx.spawn(object, priority, is_daemon)?;
    cx.request_stack(thread, stack_bytes.max(0) as u32);
    if is_interrupted {
        cx.interrupt(thread);
    }
    Ok(())
}

fn reschedule(cx: &mut Context<'_>, object: Local, priority: i32) -> Result<(), Stop> {
    if let Some(thread) = cx.thread_of(object)? {
        cx.set_priority(thread, priority);
    }
    Ok(())
}

fn yield_now(cx: &mut Context<'_>) -> Result<(), Stop> {
    Err(cx.yield_now())
}

fn sleep(cx: &mut Context<'_>, millis: i64) -> Result<(), Stop> {
    let time = timeout(cx, millis)?;
    Err(cx.sleep(time))
}

fn signal(cx: &mut Context<'_>, object: Local) -> Result<bool, Stop> {
    Ok(cx.thread_of(object)?.map(|thread| cx.interrupt(thread)).is_some())
}

fn is_signalled(cx: &mut Context<'_>, object: Local) -> Result<bool, Stop> {
    Ok(cx.thread_of(object)?.is_some_and(|thread| cx.is_interrupted(thread)))
}

fn interrupted(cx: &mut Context<'_>) -> Result<bool, Stop> {
    Ok(cx.take_interrupt())
}

fn active_count(cx: &mut Context<'_>) -> Result<i32, Stop> {
    Ok(cx.live_threads() as i32)
}

fn list_live(cx: &mut Context<'_>, array: Local) -> Result<i32, Stop> {
    Ok(cx.list_threads(array)? as i32)
}

fn holds_lock(cx: &mut Context<'_>, object: Local) -> Result<bool, Stop> {
    Ok(cx.holds_lock(object))
}

/// The ordinal of a `Thread.State`, or -1.
fn running_state(cx: &mut Context<'_>, object: Local) -> Result<i32, Stop> {
    Ok(match cx.thread_of(object)?.and_then(|thread| cx.thread_state(thread)) {
        None => -1,
        Some(ThreadState::Blocked) => 2,
        Some(ThreadState::Waiting) => 3,
        Some(ThreadState::TimedWaiting) => 4,
        Some(_) => 1,
    })
}

fn backtrace(cx: &mut Context<'_>, object: Local) -> Result<Option<Local>, Stop> {
    cx.thread_of(object)?.map_or(Ok(None), |thread| cx.thread_backtrace(thread))
}

fn report_failed_handler(cx: &mut Context<'_>, failure: Local) -> Result<(), Stop> {
    let class = cx.class_of(failure);
    cx.print_error(&|program, f| {
        writeln!(f, "\nException: {} thrown from the UncaughtExceptionHandler", Dotted(program.class(class).name()))
    });
    Ok(())
}
