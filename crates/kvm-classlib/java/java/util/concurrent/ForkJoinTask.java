package java.util.concurrent;

import java.io.Serializable;
import java.kvm.Parking;
import java.kvm.Timeouts;
import java.kvm.Turnstile;
import java.util.Collection;
import java.util.Objects;

/** A task that can split itself. A worker that joins one that has not started runs it, and does not wait. */
public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    // The bits of the status, as streams have them. The tag is the low half.
    private static final int DONE = 1 << 31;
    private static final int ABNORMAL = 1 << 16;
    private static final int THROWN = 1 << 17;
    private static final int TAG = 0xFFFF;
    /** It may be interrupted, so no thread but a worker runs it in order to help. */
    static final int FOR_WORKERS = 1 << 24;

    private volatile int status;
    private Throwable failure;
    private Thread thrower;
    /** Null until a thread has had to wait. */
    private volatile Turnstile waiters;
    /** Where it is queued, or null. */
    WorkQueue.Entry entry;

    public ForkJoinTask() {
        Rethrowing.enable();
    }

    ForkJoinTask(int status) {
        this.status = status;
    }

    public abstract V getRawResult();

    protected abstract void setRawResult(V value);

    protected abstract boolean exec();

    final void runUnlessDone() {
        if (status >= 0) {
            try {
                if (!exec()) {
                    return;
                }
            } catch (Throwable thrown) {
                fail(thrown);
                return;
            }
            end(DONE, null);
        }
    }

    private boolean record(int how, Throwable thrown, Thread thread) {
        // No thread switch.
        if (status < 0) {
            return false;
        }
        failure = thrown;
        thrower = thread;
        status |= how;
        return true;
    }

    private boolean end(int how, Throwable thrown) {
        if (!record(how, thrown, thrown == null ? null : Thread.currentThread())) {
            return false;
        }
        Turnstile line = waiters;
        if (line != null) {
            line.wake();
        }
        return true;
    }

    /** False if it was done already. */
    final boolean failAlone(Throwable thrown) {
        return end(DONE | ABNORMAL | THROWN, thrown);
    }

    void fail(Throwable thrown) {
        failAlone(thrown);
    }

    final boolean cancelAlone() {
        return end(DONE | ABNORMAL, null);
    }

    /** For a pool, which must go on whatever a subclass does. */
    final void cancelQuietly() {
        try {
            cancel(true);
        } catch (Throwable ignored) {
            // It is dropped all the same.
        }
    }

    public boolean cancel(boolean mayInterrupt) {
        return cancelAlone() || isCancelled();
    }

    public void complete(V value) {
        try {
            setRawResult(value);
        } catch (Throwable thrown) {
            fail(thrown);
            return;
        }
        end(DONE, null);
    }

    public void completeExceptionally(Throwable thrown) {
        fail(thrown instanceof RuntimeException || thrown instanceof Error ? thrown : new RuntimeException(thrown));
    }

    public final void quietlyComplete() {
        end(DONE, null);
    }

    public void reinitialize() {
        failure = null;
        thrower = null;
        status &= FOR_WORKERS; // No thread switch.
    }

    public final ForkJoinTask<V> fork() {
        WorkQueue queue = WorkQueue.ofThisThread();
        queue.crew.push(queue, this, false);
        return this;
    }

    public boolean tryUnfork() {
        WorkQueue queue = WorkQueue.ofThisThread();
        return queue.crew.takeNewest(queue, task -> task == this) != null;
    }

    /** Runs what the thread may of the work that this task waits for. */
    void help(WorkQueue queue) {
        if ((queue.thread != null || (status & FOR_WORKERS) == 0) && queue.crew.claim(this)) {
            runUnlessDone();
        }
    }

    /** Tells whether it is done. Unless an interrupt ends the wait, that is left pending. */
    private boolean await(boolean interruptible, long nanos) throws InterruptedException {
        if (status >= 0 && interruptible) {
            Turnstile.checkInterrupt();
        }
        if (status < 0 || nanos <= 0) {
            return status < 0;
        }
        long start = Timeouts.start(nanos);
        WorkQueue queue = WorkQueue.ofThisThread();
        if (queue.thread != null || nanos == Parking.FOR_EVER) {
            help(queue);
        }
        return status < 0 || block(queue.crew, interruptible, nanos, start);
    }

    private boolean block(Crew crew, boolean interruptible, long nanos, long start) throws InterruptedException {
        Turnstile made = new RelievedTurnstile();
        Turnstile line = waiters = waiters == null ? made : waiters; // No thread switch.
        boolean wasInterrupted = false;
        try {
            for (;;) {
                // What it waits for may never run, once its own pool has stopped.
                if (crew.isStopped()) {
                    cancelAlone();
                }
                try {
                    return status < 0 || line.pass(() -> status < 0, Timeouts.left(nanos, start));
                } catch (InterruptedException interrupt) {
                    if (interruptible) {
                        throw interrupt;
                    }
                    wasInterrupted = true;
                }
            }
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private boolean awaitUninterruptibly(long nanos) {
        try {
            return await(false, nanos);
        } catch (InterruptedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public final void quietlyJoin() {
        if (status >= 0) {
            awaitUninterruptibly(Parking.FOR_EVER);
        }
    }

    public final boolean quietlyJoin(long time, TimeUnit unit) throws InterruptedException {
        return await(true, unit.toNanos(time));
    }

    public final boolean quietlyJoinUninterruptibly(long time, TimeUnit unit) {
        return awaitUninterruptibly(unit.toNanos(time));
    }

    public final void quietlyInvoke() {
        runUnlessDone();
        quietlyJoin();
    }

    public final V join() {
        quietlyJoin();
        if ((status & ABNORMAL) != 0) {
            throw ForkJoinTask.<RuntimeException>unchecked(getException());
        }
        return getRawResult();
    }

    @SuppressWarnings("unchecked")
    static <X extends Throwable> X unchecked(Throwable thrown) throws X {
        throw (X) thrown;
    }

    public final V invoke() {
        runUnlessDone();
        return join();
    }

    public final V get() throws InterruptedException, ExecutionException {
        await(true, Parking.FOR_EVER);
        return report();
    }

    public final V get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!await(true, unit.toNanos(time))) {
            throw new TimeoutException();
        }
        return report();
    }

    private V report() throws ExecutionException {
        if (isCancelled()) {
            throw new CancellationException();
        } else if ((status & ABNORMAL) != 0) {
            throw new ExecutionException(getException());
        }
        return getRawResult();
    }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
        Objects.requireNonNull(first);
        second.fork();
        first.quietlyInvoke();
        if (first.isCompletedAbnormally()) {
            second.cancelQuietly();
            first.join();
        }
        second.join();
    }

    public static void invokeAll(ForkJoinTask<?>... tasks) {
        try {
            for (int i = tasks.length - 1; i > 0; i--) {
                tasks[i].fork();
            }
            for (int i = 0; i < tasks.length; i++) {
                if (i == 0) {
                    tasks[i].runUnlessDone();
                }
                tasks[i].join();
            }
        } catch (Throwable thrown) {
            for (int i = 1; i < tasks.length; i++) {
                if (tasks[i] != null) {
                    tasks[i].cancelQuietly();
                }
            }
            throw thrown;
        }
    }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        invokeAll(tasks.toArray(new ForkJoinTask<?>[0]));
        return tasks;
    }

    public final boolean isDone() {
        return status < 0;
    }

    public final boolean isCancelled() {
        return (status & (ABNORMAL | THROWN)) == ABNORMAL;
    }

    public final boolean isCompletedAbnormally() {
        return (status & ABNORMAL) != 0;
    }

    public final boolean isCompletedNormally() {
        return (status & (DONE | ABNORMAL)) == DONE;
    }

    @Override
    public State state() {
        return !isDone() ? State.RUNNING : isCancelled() ? State.CANCELLED
                : isCompletedAbnormally() ? State.FAILED : State.SUCCESS;
    }

    private IllegalStateException wrongState() {
        return new IllegalStateException(!isDone() ? "Task has not completed" : isCancelled() ? "Task was cancelled"
                : isCompletedAbnormally() ? "Task completed with exception" : "Task completed with a result");
    }

    @Override
    public V resultNow() {
        if (!isCompletedNormally()) {
            throw wrongState();
        }
        return getRawResult();
    }

    @Override
    public Throwable exceptionNow() {
        if ((status & THROWN) == 0) {
            throw new IllegalStateException();
        }
        return getException();
    }

    public final Throwable getException() {
        if (!isCompletedAbnormally()) {
            return null;
        }
        return failure == null ? new CancellationException()
                : thrower == Thread.currentThread() ? failure : Rethrowing.inThisThread(failure);
    }

    public final short getForkJoinTaskTag() {
        return (short) status;
    }

    public final short setForkJoinTaskTag(short tag) {
        // No thread switch.
        int old = status;
        status = old & ~TAG | tag & TAG;
        return (short) old;
    }

    public final boolean compareAndSetForkJoinTaskTag(short expected, short tag) {
        // No thread switch.
        if ((short) status != expected) {
            return false;
        }
        status = status & ~TAG | tag & TAG;
        return true;
    }

    public static ForkJoinPool getPool() {
        Thread thread = Thread.currentThread();
        return thread instanceof ForkJoinWorkerThread ? ((ForkJoinWorkerThread) thread).queue.crew.pool : null;
    }

    public static boolean inForkJoinPool() {
        return Thread.currentThread() instanceof ForkJoinWorkerThread;
    }

    public static void helpQuiesce() {
        WorkQueue.ofThisThread().crew.pool.awaitQuiescence(Parking.FOR_EVER, TimeUnit.NANOSECONDS);
    }

    public static int getQueuedTaskCount() {
        return WorkQueue.ofThisThread().size;
    }

    public static int getSurplusQueuedTaskCount() {
        WorkQueue queue = WorkQueue.ofThisThread();
        return queue.thread == null ? 0 : queue.size - queue.crew.wantedWorkers();
    }

    protected static ForkJoinTask<?> peekNextLocalTask() {
        WorkQueue queue = WorkQueue.ofThisThread();
        return queue.crew.peekOwn(queue);
    }

    protected static ForkJoinTask<?> pollNextLocalTask() {
        WorkQueue queue = WorkQueue.ofThisThread();
        return queue.thread == null ? null : queue.crew.takeOwn(queue);
    }

    protected static ForkJoinTask<?> pollTask() {
        WorkQueue queue = WorkQueue.ofThisThread();
        return queue.thread == null ? null : queue.crew.takeAny(queue);
    }

    protected static ForkJoinTask<?> pollSubmission() {
        WorkQueue queue = WorkQueue.ofThisThread();
        return queue.thread == null ? null : queue.crew.takeSubmission();
    }

    public static ForkJoinTask<?> adapt(Runnable task) {
        return new AdaptedTasks.Action(task);
    }

    public static <T> ForkJoinTask<T> adapt(Runnable task, T result) {
        return new AdaptedTasks.Running<>(task, result);
    }

    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> task) {
        return new AdaptedTasks.Calling<>(task);
    }

    public static ForkJoinTask<?> adaptInterruptible(Runnable task) {
        return adaptInterruptible(task, null);
    }

    public static <T> ForkJoinTask<T> adaptInterruptible(Runnable task, T result) {
        Rethrowing.enable();
        return new InterruptibleTask.Running<>(task, result);
    }

    public static <T> ForkJoinTask<T> adaptInterruptible(Callable<? extends T> task) {
        Rethrowing.enable();
        return new InterruptibleTask.Calling<>(task);
    }
}
