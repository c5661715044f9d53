package java.util.concurrent;

import java.kvm.Relief;

/** A thread of a {@link ForkJoinPool}. Its crew's monitor guards the fields. */
public class ForkJoinWorkerThread extends Thread {
    static {
        new Relief() {
            @Override
            protected boolean standDown() {
                Thread thread = Thread.currentThread();
                return thread instanceof ForkJoinWorkerThread && ((ForkJoinWorkerThread) thread).standDown();
            }

            @Override
            protected void resume() {
                ForkJoinWorkerThread worker = (ForkJoinWorkerThread) Thread.currentThread();
                worker.queue.crew.countBlocked(worker, false);
            }
        };
    }

    final WorkQueue queue;
    /** Null unless its pool has started it. */
    Chain.Link<ForkJoinWorkerThread> place;
    int index;
    volatile boolean isCalled;
    boolean isBlocked;

    protected ForkJoinWorkerThread(ForkJoinPool pool) {
        this(null, pool, true);
    }

    protected ForkJoinWorkerThread(ThreadGroup group, ForkJoinPool pool, boolean preserveThreadLocals) {
        super(group, null, pool.nextWorkerName(), 0, preserveThreadLocals);
        queue = new WorkQueue(pool.crew, this);
        setDaemon(true);
        if (pool.handler != null) {
            super.setUncaughtExceptionHandler(pool.handler);
        }
    }

    private boolean standDown() {
        if (isBlocked || place == null) {
            return false;
        }
        queue.crew.countBlocked(this, true);
        queue.crew.callSpare();
        return true;
    }

    public ForkJoinPool getPool() {
        return queue.crew.pool;
    }

    public int getPoolIndex() {
        return index;
    }

    public int getQueuedTaskCount() {
        return queue.size;
    }

    protected void onStart() {}

    protected void onTermination(Throwable failure) {}

    @Override
    public void run() {
        if (place == null || Thread.currentThread() != this) {
            return;
        }
        Throwable failure = null;
        try {
            onStart();
            queue.crew.work(this);
        } catch (Throwable thrown) {
            failure = thrown;
        }
        try {
            onTermination(failure);
        } catch (Throwable thrown) {
            failure = failure != null ? failure : thrown;
        }
        queue.crew.dismiss(this);
        place = null;
        queue.crew.callSpare();
        if (failure != null) {
            throw ForkJoinTask.<RuntimeException>unchecked(failure);
        }
    }
}
