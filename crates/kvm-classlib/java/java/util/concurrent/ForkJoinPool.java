package java.util.concurrent;

import java.kvm.Relief;
import java.kvm.Timeouts;
import java.kvm.Turnstile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Runs tasks that split themselves. Its {@link Crew} has the threads and the queues. */
public class ForkJoinPool extends AbstractExecutorService implements ScheduledExecutorService {
    public static final ForkJoinWorkerThreadFactory defaultForkJoinWorkerThreadFactory = pool -> {
        ForkJoinWorkerThread worker = pool.isCommon ? new ForkJoinWorkerThread(CommonPool.Group.INSTANCE, pool, false)
                : new ForkJoinWorkerThread(pool);
        worker.setContextClassLoader(ClassLoader.getSystemClassLoader());
        return worker;
    };

    private static final long KEEP_ALIVE_SECONDS = 60;
    private static final long LEAST_KEEP_ALIVE_NANOS = 20_000_000;
    private static int poolsMade;

    final Crew crew;
    final Delays delays = new Delays(this);
    final ForkJoinWorkerThreadFactory factory;
    final Thread.UncaughtExceptionHandler handler;
    final boolean isCommon;
    final String name;
    private final int leastRunning;
    private final Predicate<? super ForkJoinPool> maySaturate;
    private int workersMade;

    /** Makes the threads of a pool. It may give null. */
    public interface ForkJoinWorkerThreadFactory {
        ForkJoinWorkerThread newThread(ForkJoinPool pool);
    }

    /** A wait that a pool is told of, so that it can have another thread run its tasks meanwhile. */
    public interface ManagedBlocker {
        boolean block() throws InterruptedException;

        boolean isReleasable();
    }

    public ForkJoinPool() {
        this(Math.min(Crew.MOST_WORKERS, Runtime.getRuntime().availableProcessors()));
    }

    public ForkJoinPool(int parallelism) {
        this(parallelism, defaultForkJoinWorkerThreadFactory, null, false);
    }

    public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler,
            boolean isFifo) {
        this(parallelism, factory, handler, isFifo, 0, Crew.MOST_WORKERS, 1, null, KEEP_ALIVE_SECONDS,
                TimeUnit.SECONDS);
    }

    /** Every worker ends once it has been idle for the time given, so {@code coreSize} makes no difference. */
    public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler,
            boolean isFifo, int coreSize, int maximumSize, int leastRunning,
            Predicate<? super ForkJoinPool> maySaturate, long keepAlive, TimeUnit unit) {
        ThreadPoolExecutor.require(parallelism > 0 && parallelism <= Math.min(maximumSize, Crew.MOST_WORKERS), null);
        ThreadPoolExecutor.require(keepAlive > 0, null);
        this.factory = Objects.requireNonNull(factory);
        this.handler = handler;
        this.leastRunning = leastRunning;
        this.maySaturate = maySaturate;
        crew = new Crew(this, parallelism, isFifo, Math.min(maximumSize, Crew.MOST_WORKERS),
                Math.max(unit.toNanos(keepAlive), LEAST_KEEP_ALIVE_NANOS));
        isCommon = false;
        int number = ++poolsMade; // No thread switch.
        name = "ForkJoinPool-" + number;
        Rethrowing.enable();
    }

    /** The common pool. */
    ForkJoinPool(int parallelism, int maximumSize, ForkJoinWorkerThreadFactory factory,
            Thread.UncaughtExceptionHandler handler) {
        this.factory = factory;
        this.handler = handler;
        leastRunning = 1;
        maySaturate = null;
        crew = new Crew(this, parallelism, false, maximumSize, TimeUnit.SECONDS.toNanos(KEEP_ALIVE_SECONDS));
        isCommon = true;
        name = "ForkJoinPool.commonPool";
    }

    public static ForkJoinPool commonPool() {
        Rethrowing.enable();
        return CommonPool.INSTANCE;
    }

    public static int getCommonPoolParallelism() {
        return CommonPool.INSTANCE.crew.parallelism;
    }

    final String nextWorkerName() {
        int number = ++workersMade; // No thread switch.
        return name + "-worker-" + number;
    }

    /** A worker of this pool adds to its own queue, even once the pool has been shut down. */
    private <T> ForkJoinTask<T> enqueue(ForkJoinTask<T> task) {
        boolean isOwn = ForkJoinTask.getPool() == this;
        crew.push(isOwn ? WorkQueue.ofThisThread() : crew.submissions, Objects.requireNonNull(task), !isOwn);
        return task;
    }

    public <T> T invoke(ForkJoinTask<T> task) {
        return enqueue(task).join();
    }

    public void execute(ForkJoinTask<?> task) {
        enqueue(task);
    }

    public void execute(Runnable task) {
        if (task instanceof ForkJoinTask) {
            enqueue((ForkJoinTask<?>) task);
        } else {
            enqueue(new InterruptibleTask.Unwatched(task));
        }
    }

    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) {
        return enqueue(task);
    }

    @Override
    public <T> ForkJoinTask<T> submit(Callable<T> task) {
        return enqueue(new InterruptibleTask.Calling<>(task));
    }

    @Override
    public <T> ForkJoinTask<T> submit(Runnable task, T result) {
        return enqueue(new InterruptibleTask.Running<>(task, result));
    }

    @Override
    public ForkJoinTask<?> submit(Runnable task) {
        return task instanceof ForkJoinTask ? enqueue((ForkJoinTask<?>) task)
                : enqueue(new InterruptibleTask.Running<>(task, null));
    }

    public <T> ForkJoinTask<T> externalSubmit(ForkJoinTask<T> task) {
        crew.push(crew.submissions, Objects.requireNonNull(task), true);
        return task;
    }

    /** Waking a green thread costs little, so this does it too. */
    public <T> ForkJoinTask<T> lazySubmit(ForkJoinTask<T> task) {
        return enqueue(task);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return new InterruptibleTask.Running<>(task, result);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new InterruptibleTask.Calling<>(task);
    }

    public <T> List<Future<T>> invokeAllUninterruptibly(Collection<? extends Callable<T>> tasks) {
        List<ForkJoinTask<T>> started = new ArrayList<>(tasks.size());
        try {
            for (Callable<T> task : tasks) {
                started.add(enqueue(ForkJoinTask.adapt(task)));
            }
        } catch (RuntimeException | Error refused) {
            started.forEach(ForkJoinTask::cancelQuietly);
            throw refused;
        }
        started.forEach(ForkJoinTask::quietlyJoin);
        return new ArrayList<>(started);
    }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return delays.schedule(Executors.callable(task), unit.toNanos(delay), 0);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return delays.schedule(task, unit.toNanos(delay), 0);
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long firstDelay, long period, TimeUnit unit) {
        ThreadPoolExecutor.require(period > 0, null);
        return delays.schedule(Executors.callable(task), unit.toNanos(firstDelay), unit.toNanos(period));
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long firstDelay, long delay, TimeUnit unit) {
        ThreadPoolExecutor.require(delay > 0, null);
        return delays.schedule(Executors.callable(task), unit.toNanos(firstDelay), -unit.toNanos(delay));
    }

    public <V> ForkJoinTask<V> submitWithTimeout(Callable<V> task, long time, TimeUnit unit,
            Consumer<? super ForkJoinTask<V>> onTimeout) {
        if (crew.isShutDown()) {
            throw new RejectedExecutionException();
        }
        return enqueue(delays.withTimeout(task, unit.toNanos(time), onTimeout));
    }

    public void cancelDelayedTasksOnShutdown() {
        delays.cancelsAllOnShutdown = true;
        if (crew.isShutDown()) {
            delays.cancelUnwanted();
        }
    }

    public static void managedBlock(ManagedBlocker blocker) throws InterruptedException {
        if (blocker.isReleasable()) {
            return;
        }
        ForkJoinPool pool = ForkJoinTask.getPool();
        if (pool != null && pool.crew.isStopped()) {
            throw new InterruptedException();
        } else if (pool != null && pool.crew.isSaturated(pool.leastRunning)
                && (pool.maySaturate == null || !pool.maySaturate.test(pool))) {
            throw new RejectedExecutionException("Thread limit exceeded replacing blocked worker");
        }
        boolean isRelieved = Relief.begin();
        try {
            while (!blocker.block() && !blocker.isReleasable()) {}
        } finally {
            Relief.end(isRelieved);
        }
    }

    protected ForkJoinTask<?> pollSubmission() {
        return crew.takeSubmission();
    }

    protected int drainTasksTo(Collection<? super ForkJoinTask<?>> target) {
        int count = 0;
        for (ForkJoinTask<?> task; (task = crew.takeAny(null)) != null; count++) {
            target.add(task);
        }
        return count;
    }

    public void shutdown() {
        if (!isCommon) {
            crew.shutDown();
            delays.cancelUnwanted();
        }
    }

    public List<Runnable> shutdownNow() {
        if (!isCommon) {
            crew.stopNow();
            delays.cancelUnwanted();
        }
        return Collections.emptyList();
    }

    public boolean isShutdown() {
        return crew.isShutDown();
    }

    public boolean isTerminating() {
        return crew.isStopped() && !crew.isTerminated();
    }

    public boolean isTerminated() {
        return crew.isTerminated();
    }

    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(time);
        if (isCommon) {
            Turnstile.checkInterrupt();
            crew.awaitQuiet(nanos);
            return false;
        }
        return crew.isTerminated() || nanos > 0 && crew.awaitingEnd.pass(crew::isTerminated, nanos);
    }

    public boolean awaitQuiescence(long time, TimeUnit unit) {
        long nanos = unit.toNanos(time);
        long start = Timeouts.start(nanos);
        for (boolean wasInterrupted = false;; wasInterrupted = true) {
            try {
                boolean isQuiet = crew.awaitQuiet(Timeouts.left(nanos, start));
                if (wasInterrupted) {
                    Thread.currentThread().interrupt();
                }
                return isQuiet;
            } catch (InterruptedException deferred) {
                // It is left pending.
            }
        }
    }

    @Override
    public void close() {
        if (!isCommon) {
            ScheduledExecutorService.super.close();
        }
    }

    public ForkJoinWorkerThreadFactory getFactory() {
        return factory;
    }

    public Thread.UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler;
    }

    public boolean getAsyncMode() {
        return crew.isFifo();
    }

    public int getParallelism() {
        return crew.parallelism;
    }

    public int setParallelism(int size) {
        ThreadPoolExecutor.require(size > 0 && size <= Crew.MOST_WORKERS, null);
        if (isCommon && crew.presumedBlocked == 0) {
            throw new UnsupportedOperationException("Cannot override System property");
        }
        int old = crew.parallelism;
        crew.parallelism = size;
        crew.callWorker();
        return old;
    }

    public int getPoolSize() {
        return crew.size;
    }

    public int getActiveThreadCount() {
        return crew.activeCount();
    }

    public int getRunningThreadCount() {
        int count = 0;
        for (Iterator<ForkJoinWorkerThread> each = crew.workers.iterator(true); each.hasNext();) {
            count += each.next().getState() == Thread.State.RUNNABLE ? 1 : 0;
        }
        return count;
    }

    public boolean isQuiescent() {
        return crew.isQuiet();
    }

    public long getStealCount() {
        return crew.steals;
    }

    public long getQueuedTaskCount() {
        synchronized (crew) {
            return crew.queued - crew.submissions.size;
        }
    }

    public int getQueuedSubmissionCount() {
        return crew.submissions.size;
    }

    public boolean hasQueuedSubmissions() {
        return crew.submissions.size > 0;
    }

    public long getDelayedTaskCount() {
        return delays.count();
    }

    @Override
    public String toString() {
        String stage = crew.isTerminated() ? "Terminated" : crew.isStopped() ? "Terminating"
                : crew.isShutDown() ? "Shutting down" : "Running";
        return super.toString() + '[' + stage + ", parallelism = " + crew.parallelism + ", size = " + crew.size
                + ", active = " + crew.activeCount() + ", running = " + getRunningThreadCount() + ", steals = "
                + crew.steals + ", tasks = " + getQueuedTaskCount() + ", submissions = " + crew.submissions.size
                + (delays.isInUse() ? ", delayed = " + delays.count() : "") + ']';
    }
}
