package java.util.concurrent;

import java.kvm.Relief;
import java.kvm.Timeouts;
import java.kvm.Turnstile;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Iterator;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/**
 * The workers and queues of a {@link ForkJoinPool}. Threads share one processor, so one monitor guards it all.
 *
 * <p>A worker is running, blocked or idle. Whenever there are tasks and too few are running, one more is called.
 * Until that has come, no other is, and it calls the next if it leaves tasks behind.
 */
final class Crew {
    static final int MOST_WORKERS = 0x7FFF;

    // The stages of its life, in order.
    private static final int RUNNING = 0;
    private static final int SHUT_DOWN = 1;
    private static final int STOPPED = 2;

    final ForkJoinPool pool;
    final WorkQueue submissions = new WorkQueue(this, null);
    /** Those who wait for it to be quiet, or to have ended. */
    final Turnstile awaitingQuiet = new Turnstile();
    final Turnstile awaitingEnd = new RelievedTurnstile();
    final Chain<ForkJoinWorkerThread> workers = new Chain<>();
    private final Chain<ForkJoinWorkerThread> idle = new Chain<>();
    /** The queues that may have tasks, in the order in which they are stolen from. */
    private final ArrayDeque<WorkQueue> stocked = new ArrayDeque<>();
    private final BitSet indices = new BitSet();
    private final boolean isFifo;
    private final int maximumSize;
    private final long keepAliveNanos;
    volatile int parallelism;
    /** While fewer workers than this are blocked, one that takes a plain task is counted among them. */
    int presumedBlocked;
    private volatile int stage;
    /** With those that are being made. */
    volatile int size;
    private int running;
    private int blocked;
    /** One if a worker has been called, and has yet to look for a task. It counts as running. */
    private int called;
    /** The thread that is starting the one that was called, and that one once it has been made. */
    private Thread starter;
    private ForkJoinWorkerThread starting;
    /** How many of those running or blocked only wait for the others. */
    private int quiescing;
    /** Tasks that will be queued when they are due. */
    private int expected;
    volatile int queued;
    volatile long steals;

    Crew(ForkJoinPool pool, int parallelism, boolean isFifo, int maximumSize, long keepAliveNanos) {
        this.pool = pool;
        this.parallelism = parallelism;
        this.isFifo = isFifo;
        this.maximumSize = maximumSize;
        this.keepAliveNanos = keepAliveNanos;
    }

    boolean isFifo() {
        return isFifo;
    }

    /** @param isRefusable whether a pool that has been shut down refuses it */
    void push(WorkQueue queue, ForkJoinTask<?> task, boolean isRefusable) {
        boolean isDropped;
        synchronized (this) {
            if (isRefusable && stage != RUNNING) {
                throw new RejectedExecutionException();
            }
            if (!(isDropped = stage == STOPPED)) {
                if (!queue.isListed) {
                    queue.isListed = stocked.add(queue);
                }
                queue.add(task);
                queued++;
            }
        }
        if (isDropped) {
            task.cancelQuietly();
        } else if (called == 0 && running < parallelism || quiescing > 0 || starter != null) {
            callWorker();
        }
    }

    private ForkJoinTask<?> take(WorkQueue.Entry entry) {
        if (entry.task != null) {
            entry.queue.remove(entry);
            queued--;
        }
        return entry.task;
    }

    /** Takes a task from wherever it is queued in this pool. */
    synchronized boolean claim(ForkJoinTask<?> task) {
        WorkQueue.Entry entry = task.entry;
        return entry != null && entry.queue.crew == this && take(entry) != null;
    }

    synchronized ForkJoinTask<?> takeNewest(WorkQueue queue, Predicate<ForkJoinTask<?>> isWanted) {
        WorkQueue.Entry entry = queue.end(false);
        return entry.task != null && isWanted.test(entry.task) ? take(entry) : null;
    }

    synchronized ForkJoinTask<?> peekOwn(WorkQueue queue) {
        return queue.end(isFifo).task;
    }

    synchronized ForkJoinTask<?> takeOwn(WorkQueue queue) {
        return take(queue.end(isFifo));
    }

    synchronized ForkJoinTask<?> takeSubmission() {
        return take(submissions.end(true));
    }

    /** One of its own, unless {@code own} is null, or else the oldest of another queue. */
    synchronized ForkJoinTask<?> takeAny(WorkQueue own) {
        ForkJoinTask<?> task = own == null ? null : take(own.end(isFifo));
        for (WorkQueue victim; task == null && (victim = stocked.poll()) != null;) {
            task = take(victim.end(true));
            steals += task != null && own != null ? 1 : 0;
            victim.isListed = victim.size > 0 && stocked.add(victim);
        }
        return task;
    }

    /** Wakes or starts a worker, if one is wanted. The host may cut the caller short anywhere in this. */
    void callWorker() {
        Thread caller = Thread.currentThread();
        synchronized (this) {
            awaitingQuiet.wake();
            if (starter != null && !starter.isAlive() && (starting == null || !starting.isAlive())) {
                dismiss(starting);
            }
            if (queued == 0 || called > 0 || running >= parallelism || stage == STOPPED
                    || idle.size() == 0 && size >= Math.max(maximumSize, parallelism)) {
                return;
            }
            ForkJoinWorkerThread worker = idle.peek(false);
            LockSupport.unpark(worker);
            running++;
            called++;
            if (worker != null) {
                worker.isCalled = true;
                idle.poll(false);
                return;
            }
            size++;
            starter = caller;
        }
        startWorker();
    }

    private void startWorker() {
        ForkJoinWorkerThread worker = null;
        boolean hasStarted = false;
        try {
            ForkJoinWorkerThread made = pool.factory.newThread(pool);
            if (made != null && made.queue.crew == this && made.place == null) {
                synchronized (this) {
                    indices.set(made.index = indices.nextClearBit(0));
                    made.place = workers.insert(made, false);
                    made.isCalled = true;
                    worker = starting = made;
                }
                worker.start();
                hasStarted = true;
            }
        } finally {
            if (!hasStarted) {
                dismiss(worker);
            }
        }
    }

    /** Takes out a worker that counts as running. Null stands for one that was called and could not be made. */
    synchronized void dismiss(ForkJoinWorkerThread worker) {
        if (worker != null) {
            workers.unlink(worker.place);
            indices.clear(worker.index);
        }
        if (worker == null || worker.isCalled) {
            endCall();
        }
        running--;
        size--;
        noteQuiet();
    }

    private void endCall() {
        called = 0;
        starter = starting = null;
    }

    /** Runs tasks until the worker is no longer needed. */
    void work(ForkJoinWorkerThread worker) {
        while (runNext(worker) || rest(worker)) {}
    }

    private boolean runNext(ForkJoinWorkerThread worker) {
        ForkJoinTask<?> task;
        boolean isPresumedBlocked;
        synchronized (this) {
            if (worker.isCalled) {
                worker.isCalled = false;
                endCall();
            }
            if (stage == STOPPED || isSpare() || (task = takeAny(worker.queue)) == null) {
                return false;
            }
            // An interrupt that was meant for the last task must not reach this one.
            Thread.interrupted();
            isPresumedBlocked = blocked < presumedBlocked && task instanceof InterruptibleTask;
            if (isPresumedBlocked) {
                countBlocked(worker, true);
            }
        }
        if (queued > 0) {
            callSpare();
        }
        try {
            task.runUnlessDone();
        } finally {
            if (isPresumedBlocked) {
                countBlocked(worker, false);
            }
        }
        return true;
    }

    /** Whether enough are running without the one that asks, as when those that were replaced have come back. */
    private boolean isSpare() {
        return running - called > parallelism;
    }

    /** For a worker, which has its own work to go on with if no thread can be made. */
    void callSpare() {
        try {
            callWorker();
        } catch (RuntimeException | OutOfMemoryError refused) {
            // The next task that is queued has it try again.
        }
    }

    /** Waits to be called. False if it was not, in time. Either way it then counts as running. */
    private boolean rest(ForkJoinWorkerThread worker) {
        Chain.Link<ForkJoinWorkerThread> place;
        synchronized (this) {
            if (stage == STOPPED || queued > 0 && !isSpare()) {
                return stage != STOPPED;
            }
            place = idle.insert(worker, false);
            running--;
            noteQuiet();
        }
        long start = Timeouts.start(keepAliveNanos);
        for (long left = keepAliveNanos; left > 0 && !worker.isCalled && stage != STOPPED;) {
            Thread.interrupted();
            LockSupport.parkNanos(pool, left);
            left = Timeouts.left(keepAliveNanos, start);
        }
        synchronized (this) {
            idle.unlink(place);
            running += worker.isCalled ? 0 : 1;
            return worker.isCalled;
        }
    }

    synchronized void countBlocked(ForkJoinWorkerThread worker, boolean isBlocked) {
        worker.isBlocked = isBlocked;
        running += isBlocked ? -1 : 1;
        blocked += isBlocked ? 1 : -1;
    }

    /** Whether fewer than so many would be running if one more blocked, with no other to be had. */
    synchronized boolean isSaturated(int leastRunning) {
        return running <= leastRunning && idle.size() == 0 && size >= Math.max(maximumSize, parallelism);
    }

    synchronized int activeCount() {
        return running + blocked - quiescing;
    }

    synchronized int wantedWorkers() {
        return Math.max(0, parallelism - running);
    }

    synchronized boolean isQuiet() {
        return queued == 0 && activeCount() == 0;
    }

    /** A worker of this pool runs tasks meanwhile, and does not wait for itself. */
    boolean awaitQuiet(long nanos) throws InterruptedException {
        WorkQueue own = ForkJoinTask.getPool() == pool ? WorkQueue.ofThisThread() : null;
        if (own == null) {
            return isQuiet() || awaitingQuiet.pass(this::isQuiet, nanos);
        }
        long start = Timeouts.start(nanos);
        for (;;) {
            ForkJoinTask<?> task = takeAny(own);
            if (task != null) {
                task.runUnlessDone();
                continue;
            }
            boolean[] wasQuiet = {false};
            boolean isRelieved = Relief.begin();
            countQuiescing(1);
            try {
                if (!awaitingQuiet.pass(() -> (wasQuiet[0] = isQuiet()) || queued > 0, Timeouts.left(nanos, start))
                        || wasQuiet[0]) {
                    return wasQuiet[0];
                }
            } finally {
                countQuiescing(-1);
                Relief.end(isRelieved);
            }
        }
    }

    private synchronized void countQuiescing(int change) {
        quiescing += change;
        awaitingQuiet.wake();
    }

    /** Counts a task that is not yet due, which a pool that has been shut down still waits for. */
    synchronized void countExpected(int change) {
        expected += change;
        noteQuiet();
    }

    private void noteQuiet() {
        awaitingQuiet.wake();
        if (stage == SHUT_DOWN && queued == 0 && running + blocked == 0 && expected == 0) {
            stop();
        }
        if (isTerminated()) {
            awaitingEnd.wake();
        }
    }

    private void stop() {
        stage = STOPPED;
        pool.delays.close();
        for (Iterator<ForkJoinWorkerThread> each = idle.iterator(true); each.hasNext();) {
            LockSupport.unpark(each.next());
        }
    }

    synchronized void shutDown() {
        stage = Math.max(stage, SHUT_DOWN);
        noteQuiet();
    }

    void stopNow() {
        synchronized (this) {
            stop();
        }
        for (ForkJoinTask<?> task; (task = takeAny(null)) != null;) {
            task.cancelQuietly();
        }
        for (Iterator<ForkJoinWorkerThread> each = workers.iterator(true); each.hasNext();) {
            each.next().interrupt();
        }
        shutDown();
    }

    boolean isShutDown() {
        return stage != RUNNING;
    }

    boolean isStopped() {
        return stage == STOPPED;
    }

    synchronized boolean isTerminated() {
        return stage == STOPPED && size == 0 && queued == 0;
    }
}
