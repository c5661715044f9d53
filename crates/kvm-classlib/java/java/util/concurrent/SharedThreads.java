package java.util.concurrent;

import java.util.concurrent.atomic.AtomicInteger;

/** The daemons that run the steps of a {@link CompletableFuture} that name no executor. */
final class SharedThreads {
    private static final AtomicInteger WORKERS_MADE = new AtomicInteger();

    /** It grows whenever all its threads are busy, so steps that wait for each other cannot exhaust it. */
    static final Executor POOL = Executors.newCachedThreadPool(
            task -> daemon(task, "CompletableFuture-worker-" + WORKERS_MADE.incrementAndGet()))::execute;

    private static final ScheduledThreadPoolExecutor TIMER =
            new ScheduledThreadPoolExecutor(1, task -> daemon(task, "CompletableFuture-timer"));

    private SharedThreads() {}

    private static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(null, task, name, 0, false);
        thread.setDaemon(true);
        return thread;
    }

    static Future<?> after(long nanos, Runnable action) {
        TIMER.setRemoveOnCancelPolicy(true);
        return TIMER.schedule(action, nanos, TimeUnit.NANOSECONDS);
    }
}
