package java.util.concurrent;

import java.kvm.Turnstile;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Starts a new thread for each task. */
final class ThreadPerTaskExecutor extends AbstractExecutorService {
    private final ThreadFactory factory;
    /** Its monitor also guards the stage. */
    private final Chain<Thread> threads = new Chain<>();
    private final Turnstile awaitingEnd = new Turnstile();
    private volatile boolean isShutDown;

    ThreadPerTaskExecutor(ThreadFactory factory) {
        this.factory = Objects.requireNonNull(factory);
    }

    private final class Runner implements Runnable {
        private final Runnable task;
        Chain.Link<Thread> place;

        Runner(Runnable task) {
            this.task = Objects.requireNonNull(task);
        }

        public void run() {
            try {
                task.run();
            } finally {
                leave();
            }
        }

        void leave() {
            threads.unlink(place);
            wakeIfEnded();
        }
    }

    public void execute(Runnable task) {
        Runner runner = new Runner(task);
        Thread thread = isShutDown ? null : factory.newThread(runner);
        synchronized (threads) {
            if (thread == null || isShutDown) {
                throw new RejectedExecutionException();
            }
            runner.place = threads.insert(thread, false);
        }
        try {
            thread.start();
        } catch (RuntimeException | Error refused) {
            runner.leave();
            throw refused;
        }
    }

    private void wakeIfEnded() {
        if (isTerminated()) {
            awaitingEnd.wake();
        }
    }

    public void shutdown() {
        synchronized (threads) {
            isShutDown = true;
        }
        wakeIfEnded();
    }

    public List<Runnable> shutdownNow() {
        shutdown();
        for (Iterator<Thread> each = threads.iterator(true); each.hasNext();) {
            each.next().interrupt();
        }
        return Collections.emptyList();
    }

    public boolean isShutdown() {
        return isShutDown;
    }

    public boolean isTerminated() {
        return isShutDown && threads.size() == 0;
    }

    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        long nanos = unit.toNanos(time);
        return isTerminated() || awaitingEnd.pass(this::isTerminated, nanos);
    }
}
