package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.concurrent.TimeUnit;

/** A lock that its holder may take again. It is always fair: threads get it in the order in which they ask. */
public class ReentrantLock implements Lock, Serializable {
    private static final long FOR_EVER = Long.MAX_VALUE;

    /** The holder, and after it the threads that wait for their turn. Its monitor guards all state. */
    private final ArrayDeque<Thread> line = new ArrayDeque<>(2);
    private int holds;

    public ReentrantLock() {}

    public ReentrantLock(boolean fair) {}

    public void lock() {
        synchronized (line) {
            if (tryLock()) {
                return;
            }
            line.add(Thread.currentThread());
            boolean interrupted = false;
            while (!isHeldByCurrentThread()) {
                try {
                    line.wait();
                } catch (InterruptedException postponed) {
                    interrupted = true;
                }
            }
            holds = 1;
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public void lockInterruptibly() throws InterruptedException {
        tryLock(FOR_EVER, TimeUnit.NANOSECONDS);
    }

    public boolean tryLock() {
        Thread thread = Thread.currentThread();
        synchronized (line) {
            if (line.isEmpty()) {
                line.add(thread);
            } else if (line.peek() != thread) {
                return false;
            }
            holds++;
            return true;
        }
    }

    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        checkInterrupt();
        synchronized (line) {
            if (tryLock()) {
                return true;
            }
            line.add(Thread.currentThread());
            boolean taken = false;
            try {
                for (long nanos = unit.toNanos(time); nanos > 0 && !taken; taken = isHeldByCurrentThread()) {
                    nanos = pause(nanos);
                }
            } finally {
                if (taken) {
                    holds = 1;
                } else {
                    leave();
                }
            }
            return taken;
        }
    }

    public void unlock() {
        synchronized (line) {
            checkHeld();
            if (--holds == 0) {
                leave();
            }
        }
    }

    private void leave() {
        line.remove(Thread.currentThread());
        line.notifyAll();
    }

    /** Waits for any change, and returns how much of the time is left. */
    private long pause(long nanos) throws InterruptedException {
        if (nanos == FOR_EVER) {
            line.wait();
            return nanos;
        }
        long start = System.nanoTime();
        line.wait(nanos / 1_000_000, (int) (nanos % 1_000_000));
        return nanos - (System.nanoTime() - start);
    }

    private static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    private void checkHeld() {
        if (!isHeldByCurrentThread()) {
            throw new IllegalMonitorStateException();
        }
    }

    public boolean isHeldByCurrentThread() {
        synchronized (line) {
            return line.peek() == Thread.currentThread();
        }
    }

    public boolean isLocked() {
        synchronized (line) {
            return !line.isEmpty();
        }
    }

    public int getHoldCount() {
        return isHeldByCurrentThread() ? holds : 0;
    }

    public Condition newCondition() {
        return new Waiters();
    }

    private final class Waiters implements Condition {
        private final ArrayDeque<Thread> waiting = new ArrayDeque<>(2);

        public void await() throws InterruptedException {
            awaitNanos(FOR_EVER);
        }

        public boolean await(long time, TimeUnit unit) throws InterruptedException {
            return awaitNanos(unit.toNanos(time)) > 0;
        }

        public long awaitNanos(long nanos) throws InterruptedException {
            checkInterrupt();
            Thread thread = Thread.currentThread();
            synchronized (line) {
                checkHeld();
                waiting.add(thread);
                int held = holds;
                holds = 0;
                leave();
                try {
                    while (nanos > 0 && waiting.contains(thread)) {
                        nanos = pause(nanos);
                    }
                } catch (InterruptedException interrupt) {
                    if (waiting.contains(thread)) {
                        throw interrupt;
                    }
                    // The signal came first, and must not be lost.
                    thread.interrupt();
                } finally {
                    nanos = waiting.remove(thread) ? nanos : Math.max(nanos, 1);
                    lock();
                    holds = held;
                }
                return nanos;
            }
        }

        public void signal() {
            synchronized (line) {
                checkHeld();
                waiting.poll();
                line.notifyAll();
            }
        }

        public void signalAll() {
            synchronized (line) {
                signal();
                waiting.clear();
            }
        }
    }
}
