package java.util.concurrent;

import java.kvm.Turnstile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Runs tasks on threads that it keeps for the purpose. */
public class ThreadPoolExecutor extends AbstractExecutorService {
    // The stages of its life, in order.
    private static final int RUNNING = 0;
    private static final int SHUT_DOWN = 1;
    private static final int STOPPED = 2;
    private static final int TIDYING = 3;
    private static final int TERMINATED = 4;

    private final BlockingQueue<Runnable> queue;
    private final Turnstile awaitingEnd = new Turnstile();
    /** Its monitor guards the stage, the counts and whether each worker is busy. */
    private final Set<Worker> workers = new LinkedHashSet<>();
    private volatile int stage;
    private volatile int coreSize;
    private volatile int maximumSize;
    private volatile long keepAliveNanos;
    private volatile boolean coreTimesOut;
    private volatile ThreadFactory factory;
    private volatile RejectedExecutionHandler handler;
    private int largestSize;
    private long completedTasks;

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue) {
        this(coreSize, maximumSize, keepAlive, unit, queue, new AbortPolicy());
    }

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(coreSize, maximumSize, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, RejectedExecutionHandler handler) {
        this(coreSize, maximumSize, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int coreSize, int maximumSize, long keepAlive, TimeUnit unit,
            BlockingQueue<Runnable> queue, ThreadFactory factory, RejectedExecutionHandler handler) {
        require(coreSize >= 0, "corePoolSize must be non-negative");
        require(maximumSize > 0, "maximumPoolSize must be positive");
        require(maximumSize >= coreSize, "maximumPoolSize must be greater than or equal to corePoolSize");
        require(keepAlive >= 0, "keepAliveTime must be non-negative");
        this.coreSize = coreSize;
        this.maximumSize = maximumSize;
        keepAliveNanos = Objects.requireNonNull(unit, "unit").toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue, "workQueue");
        this.factory = Objects.requireNonNull(factory, "threadFactory");
        this.handler = Objects.requireNonNull(handler, "handler");
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    private final class Worker implements Runnable {
        /** Null until the factory has made it. */
        Thread thread;
        Runnable firstTask;
        boolean isBusy;

        public void run() {
            boolean hasFailed = true;
            try {
                while (runNext()) {}
                hasFailed = false;
            } finally {
                retire(this);
                int needed = Math.max(coreTimesOut ? 0 : coreSize, queue.isEmpty() ? 0 : 1);
                addWorker(null, hasFailed ? maximumSize : needed);
            }
        }

        private boolean runNext() {
            Runnable task = firstTask != null ? firstTask : nextTask(this);
            firstTask = null;
            if (task == null) {
                return false;
            }
            synchronized (workers) {
                isBusy = true;
                // An interrupt that was meant to wake it must not reach the task, unless the pool is stopping.
                Thread.interrupted();
                if (stage >= STOPPED) {
                    Thread.currentThread().interrupt();
                }
            }
            try {
                beforeExecute(Thread.currentThread(), task);
                try {
                    task.run();
                } catch (Throwable thrown) {
                    afterExecute(task, thrown);
                    throw thrown;
                }
                afterExecute(task, null);
                return true;
            } finally {
                synchronized (workers) {
                    isBusy = false;
                    completedTasks++;
                }
            }
        }
    }

    /** Null once the worker has been dismissed. */
    private Runnable nextTask(Worker worker) {
        for (boolean hasTimedOut = false;;) {
            boolean isTimed;
            synchronized (workers) {
                int size = workers.size();
                isTimed = coreTimesOut || size > coreSize;
                boolean isSpare = (size > maximumSize || isTimed && hasTimedOut) && (size > 1 || queue.isEmpty());
                if (isSpare || hasNoMoreWork()) {
                    workers.remove(worker);
                    return null;
                }
            }
            try {
                Runnable task = isTimed ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
                if (task != null) {
                    return task;
                }
                hasTimedOut = true;
            } catch (InterruptedException changeOfPlan) {
                hasTimedOut = false;
            }
        }
    }

    private boolean hasNoMoreWork() {
        return stage >= STOPPED || stage == SHUT_DOWN && queue.isEmpty();
    }

    /** Starts one unless there are {@code limit} already. */
    final boolean addWorker(Runnable firstTask, int limit) {
        Worker worker = new Worker();
        worker.firstTask = firstTask;
        synchronized (workers) {
            if (workers.size() >= limit || (firstTask == null ? hasNoMoreWork() : stage != RUNNING)) {
                return false;
            }
            worker.isBusy = firstTask != null;
            workers.add(worker);
        }
        boolean hasStarted = false;
        try {
            Thread thread = factory.newThread(worker);
            if (thread != null) {
                synchronized (workers) {
                    worker.thread = thread;
                    thread.start();
                    largestSize = Math.max(largestSize, workers.size());
                }
                hasStarted = true;
            }
            return hasStarted;
        } finally {
            if (!hasStarted) {
                retire(worker);
            }
        }
    }

    private void retire(Worker worker) {
        synchronized (workers) {
            workers.remove(worker);
        }
        terminateIfDone();
    }

    final void terminateIfDone() {
        synchronized (workers) {
            if (stage >= TIDYING || !hasNoMoreWork()) {
                return;
            }
            if (!workers.isEmpty()) {
                // That one wakes the next as it retires.
                interrupt(false, 1);
                return;
            }
            stage = TIDYING;
        }
        try {
            terminated();
        } finally {
            stage = TERMINATED;
            awaitingEnd.wake();
        }
    }

    private void interrupt(boolean evenIfBusy, int most) {
        synchronized (workers) {
            for (Worker worker : workers) {
                if (worker.thread != null && (evenIfBusy || !worker.isBusy)) {
                    worker.thread.interrupt();
                    if (--most == 0) {
                        return;
                    }
                }
            }
        }
    }

    private void wakeIdleWorkers() {
        interrupt(false, Integer.MAX_VALUE);
    }

    public void execute(Runnable task) {
        if (addWorker(Objects.requireNonNull(task, "command"), coreSize)) {
            return;
        }
        if (stage != RUNNING || !queue.offer(task)) {
            if (!addWorker(task, maximumSize)) {
                reject(task);
            }
        } else if (stage != RUNNING && remove(task)) {
            reject(task);
        } else {
            addWorker(null, 1);
        }
    }

    final void reject(Runnable task) {
        handler.rejectedExecution(task, this);
    }

    private void advanceTo(int next) {
        synchronized (workers) {
            stage = Math.max(stage, next);
        }
    }

    public void shutdown() {
        advanceTo(SHUT_DOWN);
        dropTasksAtShutdown();
        wakeIdleWorkers();
        terminateIfDone();
    }

    void dropTasksAtShutdown() {}

    public List<Runnable> shutdownNow() {
        List<Runnable> tasks = new ArrayList<>();
        synchronized (workers) {
            advanceTo(STOPPED);
            interrupt(true, Integer.MAX_VALUE);
            queue.drainTo(tasks);
            // A queue may hold back tasks that are not due.
            for (Runnable task : queue.toArray(new Runnable[0])) {
                if (queue.remove(task)) {
                    tasks.add(task);
                }
            }
        }
        terminateIfDone();
        return tasks;
    }

    public boolean isShutdown() {
        return stage != RUNNING;
    }

    final boolean isStopped() {
        return stage >= STOPPED;
    }

    public boolean isTerminating() {
        return stage != RUNNING && stage != TERMINATED;
    }

    public boolean isTerminated() {
        return stage == TERMINATED;
    }

    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(time);
        return stage == TERMINATED || nanos > 0 && awaitingEnd.pass(() -> stage == TERMINATED, nanos);
    }

    public ThreadFactory getThreadFactory() {
        return factory;
    }

    public void setThreadFactory(ThreadFactory value) {
        factory = Objects.requireNonNull(value, "threadFactory");
    }

    public RejectedExecutionHandler getRejectedExecutionHandler() {
        return handler;
    }

    public void setRejectedExecutionHandler(RejectedExecutionHandler value) {
        handler = Objects.requireNonNull(value, "handler");
    }

    public int getCorePoolSize() {
        return coreSize;
    }

    public void setCorePoolSize(int size) {
        require(size >= 0, "corePoolSize must be non-negative");
        require(size <= maximumSize, "corePoolSize must be less than or equal to maximumPoolSize");
        int wanted = Math.min(size - coreSize, queue.size());
        coreSize = size;
        wakeIdleWorkers();
        while (wanted-- > 0 && !queue.isEmpty() && addWorker(null, size)) {}
    }

    public boolean prestartCoreThread() {
        return addWorker(null, coreSize);
    }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (addWorker(null, coreSize)) {
            count++;
        }
        return count;
    }

    public boolean allowsCoreThreadTimeOut() {
        return coreTimesOut;
    }

    public void allowCoreThreadTimeOut(boolean value) {
        require(!value || keepAliveNanos > 0, "Core threads must have nonzero keep alive times");
        coreTimesOut = value;
        wakeIdleWorkers();
    }

    public int getMaximumPoolSize() {
        return maximumSize;
    }

    public void setMaximumPoolSize(int size) {
        require(size > 0, "maximumPoolSize must be positive");
        require(size >= coreSize, "maximumPoolSize must be greater than or equal to corePoolSize");
        maximumSize = size;
        wakeIdleWorkers();
    }

    public long getKeepAliveTime(TimeUnit unit) {
        return unit.convert(keepAliveNanos, TimeUnit.NANOSECONDS);
    }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        require(time >= 0, "time must be non-negative");
        require(time > 0 || !coreTimesOut, "Core threads must have nonzero keep alive times");
        keepAliveNanos = unit.toNanos(time);
        wakeIdleWorkers();
    }

    public BlockingQueue<Runnable> getQueue() {
        return queue;
    }

    public boolean remove(Runnable task) {
        boolean wasQueued = queue.remove(task);
        terminateIfDone();
        return wasQueued;
    }

    public void purge() {
        queue.removeIf(task -> task instanceof Future && ((Future<?>) task).isCancelled());
        terminateIfDone();
    }

    public int getPoolSize() {
        synchronized (workers) {
            return workers.size();
        }
    }

    public int getActiveCount() {
        synchronized (workers) {
            int count = 0;
            for (Worker worker : workers) {
                count += worker.isBusy ? 1 : 0;
            }
            return count;
        }
    }

    public int getLargestPoolSize() {
        return largestSize;
    }

    public long getTaskCount() {
        synchronized (workers) {
            return completedTasks + getActiveCount() + queue.size();
        }
    }

    public long getCompletedTaskCount() {
        return completedTasks;
    }

    protected void beforeExecute(Thread thread, Runnable task) {}

    protected void afterExecute(Runnable task, Throwable thrown) {}

    protected void terminated() {}

    @Override
    public String toString() {
        return super.toString() + '[' + (stage == RUNNING ? "Running" : isTerminating() ? "Shutting down" : "Terminated")
                + ", pool size = " + getPoolSize() + ", active threads = " + getActiveCount() + ", queued tasks = "
                + queue.size() + ", completed tasks = " + completedTasks + ']';
    }

    /** Throws an exception. */
    public static class AbortPolicy implements RejectedExecutionHandler {
        public AbortPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    /** Runs the task on the thread that brought it. */
    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public CallerRunsPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) {
                task.run();
            }
        }
    }

    /** Drops the task. */
    public static class DiscardPolicy implements RejectedExecutionHandler {
        public DiscardPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    /** Drops the task that has waited longest, to make room. */
    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public DiscardOldestPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) {
                pool.getQueue().poll();
                pool.execute(task);
            }
        }
    }
}
