package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** A pool that runs tasks after a delay, or again and again. */
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private static final long KEEP_ALIVE_MILLIS = 10;
    /** With this bound, the difference of two times cannot overflow. */
    private static final long LONGEST_DELAY = Long.MAX_VALUE / 2;

    private final AtomicLong tasksMade = new AtomicLong();
    private volatile boolean keepsPeriodicTasks;
    private volatile boolean keepsDelayedTasks = true;
    private volatile boolean removesOnCancel;

    public ScheduledThreadPoolExecutor(int coreSize) {
        this(coreSize, new AbortPolicy());
    }

    public ScheduledThreadPoolExecutor(int coreSize, ThreadFactory factory) {
        this(coreSize, factory, new AbortPolicy());
    }

    public ScheduledThreadPoolExecutor(int coreSize, RejectedExecutionHandler handler) {
        this(coreSize, Executors.defaultThreadFactory(), handler);
    }

    public ScheduledThreadPoolExecutor(int coreSize, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(coreSize, Integer.MAX_VALUE, KEEP_ALIVE_MILLIS, TimeUnit.MILLISECONDS, newQueue(), factory, handler);
    }

    @SuppressWarnings("unchecked")
    private static BlockingQueue<Runnable> newQueue() {
        return (BlockingQueue<Runnable>) (BlockingQueue<?>) new DelayQueue<>(new IndexedHeap<>());
    }

    private static long after(long time, long nanos) {
        return time + Math.max(0, Math.min(nanos, LONGEST_DELAY));
    }

    private final class Task<V> extends FutureTask<V> implements RunnableScheduledFuture<V>, IndexedHeap.Indexed {
        private final long number = tasksMade.getAndIncrement();
        /** From one start to the next if positive, and from an end to the next start if negative. */
        private final long period;
        private volatile long due;
        private int place;
        /** What stands for it in the queue. */
        RunnableScheduledFuture<V> decorated = this;

        Task(Callable<V> task, long delayNanos, long period) {
            super(task);
            this.period = period;
            due = after(System.nanoTime(), delayNanos);
        }

        public int place() {
            return place;
        }

        public void setPlace(int place) {
            this.place = place;
        }

        public boolean isPeriodic() {
            return period != 0;
        }

        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            if (!(other instanceof Task)) {
                return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
            }
            Task<?> that = (Task<?>) other;
            return due != that.due ? Long.signum(due - that.due) : Long.compare(number, that.number);
        }

        @Override
        public boolean cancel(boolean mayInterrupt) {
            boolean isCancelled = super.cancel(mayInterrupt);
            if (isCancelled && removesOnCancel) {
                remove(decorated);
            }
            return isCancelled;
        }

        @Override
        public void run() {
            if (!mayRun(this)) {
                cancel(false);
            } else if (!isPeriodic()) {
                super.run();
            } else if (runAndReset()) {
                due = period > 0 ? after(due, period) : after(System.nanoTime(), -period);
                enqueue(decorated);
            }
        }
    }

    private boolean mayRun(RunnableScheduledFuture<?> task) {
        return !isShutdown() || !isStopped() && (task.isPeriodic() ? keepsPeriodicTasks
                : keepsDelayedTasks || task.getDelay(TimeUnit.NANOSECONDS) <= 0);
    }

    private void enqueue(RunnableScheduledFuture<?> task) {
        super.getQueue().add(task);
        if (!mayRun(task) && remove(task)) {
            task.cancel(false);
        } else {
            addWorker(null, Math.max(getCorePoolSize(), 1));
        }
    }

    @Override
    void dropTasksAtShutdown() {
        for (Object queued : super.getQueue().toArray()) {
            RunnableScheduledFuture<?> task = (RunnableScheduledFuture<?>) queued;
            if ((!mayRun(task) || task.isCancelled()) && remove(task)) {
                task.cancel(false);
            }
        }
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable runnable, RunnableScheduledFuture<V> task) {
        return task;
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> callable, RunnableScheduledFuture<V> task) {
        return task;
    }

    private <V> ScheduledFuture<V> start(Task<V> task, RunnableScheduledFuture<V> decorated) {
        task.decorated = decorated;
        if (isShutdown()) {
            reject(decorated);
        } else {
            enqueue(decorated);
        }
        return decorated;
    }

    private ScheduledFuture<?> start(Runnable runnable, long delayNanos, long period) {
        Task<Object> task = new Task<>(Executors.callable(runnable), delayNanos, period);
        return start(task, decorateTask(runnable, task));
    }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return start(task, unit.toNanos(delay), 0);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> callable, long delay, TimeUnit unit) {
        Task<V> task = new Task<>(callable, unit.toNanos(delay), 0);
        return start(task, decorateTask(callable, task));
    }

    private static long periodOf(Runnable task, long period, TimeUnit unit) {
        Objects.requireNonNull(task);
        long nanos = unit.toNanos(period);
        require(nanos > 0, null);
        return nanos;
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long firstDelay, long period, TimeUnit unit) {
        return start(task, unit.toNanos(firstDelay), periodOf(task, period, unit));
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long firstDelay, long delay, TimeUnit unit) {
        return start(task, unit.toNanos(firstDelay), -periodOf(task, delay, unit));
    }

    @Override
    public void execute(Runnable task) {
        schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public Future<?> submit(Runnable task) {
        return schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public <T> Future<T> submit(Runnable task, T result) {
        return schedule(Executors.callable(task, result), 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public <T> Future<T> submit(Callable<T> task) {
        return schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() {
        return keepsPeriodicTasks;
    }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean value) {
        keepsPeriodicTasks = value;
        applyPolicies();
    }

    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() {
        return keepsDelayedTasks;
    }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean value) {
        keepsDelayedTasks = value;
        applyPolicies();
    }

    private void applyPolicies() {
        if (isShutdown()) {
            dropTasksAtShutdown();
        }
    }

    public boolean getRemoveOnCancelPolicy() {
        return removesOnCancel;
    }

    public void setRemoveOnCancelPolicy(boolean value) {
        removesOnCancel = value;
    }
}
