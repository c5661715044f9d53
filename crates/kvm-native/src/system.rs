//! Clocks, memory figures and exit.

use kvm_interp::native;
use kvm_interp::native::{Context, Native, Stop};

pub const NATIVES: &[Native] = &[
    native!("java/lang/System.currentTimeMillis()J", current_time_millis),
    native!("java/time/Instant.currentTimeNanos()J", current_time_nanos),
    native!("java/lang/System.nanoTime()J", nano_time),
    native!("java/lang/System.gc()V", gc),
    native!("java/lang/Runtime.stop(I)V", stop),
    native!("java/lang/Runtime.availableProcessors()I", available_processors),
    native!("java/lang/Runtime.freeMemory()J", free_memory),
    native!("java/lang/Runtime.totalMemory()J", total_memory),
    native!("java/lang/Runtime.maxMemory()J", max_memory),
    native!("java/lang/management/Beans.collections()J", collections),
];

fn current_time_millis(cx: &mut Context<'_>) -> Result<i64, Stop> {
    Ok(cx.platform().wall_clock().as_millis() as i64)
}

fn current_time_nanos(cx: &mut Context<'_>) -> Result<i64, Stop> {
    Ok(cx.platform().wall_clock().as_nanos() as i64)
}

fn nano_time(cx: &mut Context<'_>) -> Result<i64, Stop> {
    Ok(cx.platform().now().as_nanos() as i64)
}

fn gc(cx: &mut Context<'_>) -> Result<(), Stop> {
    if cx.settings().explicit_gc {
        cx.collect();
    }
    Ok(())
}

fn stop(cx: &mut Context<'_>, status: i32) -> Result<(), Stop> {
    Err(cx.exit(status))
}

fn available_processors(cx: &mut Context<'_>) -> Result<i32, Stop> {
    Ok(cx.settings().processors.into())
}

fn free_memory(cx: &mut Context<'_>) -> Result<i64, Stop> {
    Ok(cx.heap().capacity().saturating_sub(cx.heap().used()) as i64)
}

fn total_memory(cx: &mut Context<'_>) -> Result<i64, Stop> {
    Ok(cx.heap().capacity() as i64)
}

fn max_memory(cx: &mut Context<'_>) -> Result<i64, Stop> {
    Ok(cx.heap().limit() as i64)
}

fn collections(cx: &mut Context<'_>) -> Result<i64, Stop> {
    let figures = cx.heap().figures();
    Ok((figures.full_collections() + figures.minor_collections() + figures.incremental_collections()) as i64)
}
