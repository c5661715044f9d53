package java.kvm;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;

/** A reentrant lock whose owner and queues the VM keeps. A {@code ReentrantLock} and its conditions share one. */
public class Mutex implements Serializable {
    public final boolean isFair;

    public Mutex(boolean isFair) {
        this.isFair = isFair;
    }

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    public final void lock() {
        acquire(1);
    }

    public final void acquire(int holds) {
        // A thread of the host's has no object until it asks, and owners and waiters are reported by theirs.
        Thread.currentThread();
        while (!Parking.tryLock(this, holds)) {
            Parking.awaitLock(this, false, Parking.FOR_EVER);
        }
    }

    public final boolean tryLock() {
        Thread.currentThread();
        return Parking.tryLock(this, 1);
    }

    public final boolean lockWithin(long nanos) throws InterruptedException {
        checkInterrupt();
        while (!tryLock()) {
            if (nanos <= 0) {
                return false;
            }
            long start = Timeouts.start(nanos);
            Parking.awaitLock(this, true, nanos);
            if (Thread.interrupted()) {
                // If it was this thread's turn, it becomes the next waiter's.
                if (tryLock()) {
                    unlock();
                }
                throw new InterruptedException();
            }
            nanos = Timeouts.left(nanos, start);
        }
        return true;
    }

    public final void unlock() {
        Parking.unlock(this, isFair);
    }

    public final boolean isLocked() {
        return Parking.isLocked(this);
    }

    public final boolean isHeldByCurrentThread() {
        return Parking.holds(this) > 0;
    }

    /** The threads that wait for a lock or a condition, in order. */
    public static List<Thread> waitersOf(Object lockOrCondition) {
        Thread[] threads = new Thread[Parking.waiters(lockOrCondition, null)];
        int count = Math.min(Parking.waiters(lockOrCondition, threads), threads.length);
        List<Thread> waiters = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            waiters.add(threads[i]);
        }
        return waiters;
    }

    /** Checks that the running thread may ask who waits for a condition. */
    public final Condition checkOwn(Condition condition) {
        if (!(Objects.requireNonNull(condition) instanceof Waiters) || ((Waiters) condition).mutex != this) {
            throw new IllegalArgumentException("Not owner");
        }
        checkHeld();
        return condition;
    }

    final int checkHeld() {
        int holds = Parking.holds(this);
        if (holds == 0) {
            throw new IllegalMonitorStateException();
        }
        return holds;
    }

    public Condition newCondition() {
        return new Waiters(this);
    }

    /** A condition of a mutex. */
    public static class Waiters implements Condition, Serializable {
        public final Mutex mutex;

        protected Waiters(Mutex mutex) {
            this.mutex = mutex;
        }

        /** Tells whether a signal ended the wait. */
        protected boolean pause(boolean interruptible, long nanos) {
            int holds = mutex.checkHeld();
            boolean isRelieved = Relief.begin();
            Parking.awaitCondition(this, mutex, mutex.isFair, interruptible, nanos);
            Relief.end(isRelieved);
            mutex.acquire(holds);
            return Parking.wasSignalled();
        }

        private boolean pauseInterruptibly(long nanos) throws InterruptedException {
            checkInterrupt();
            boolean signalled = pause(true, nanos);
            // A signal that came before the interrupt must not be lost.
            if (!signalled) {
                checkInterrupt();
            }
            return signalled;
        }

        public void await() throws InterruptedException {
            pauseInterruptibly(Parking.FOR_EVER);
        }

        public void awaitUninterruptibly() {
            pause(false, Parking.FOR_EVER);
        }

        public boolean await(long time, TimeUnit unit) throws InterruptedException {
            return pauseInterruptibly(unit.toNanos(time));
        }

        public boolean awaitUntil(Date deadline) throws InterruptedException {
            return pauseInterruptibly(Timeouts.until(deadline.getTime()));
        }

        public long awaitNanos(long nanos) throws InterruptedException {
            long start = System.nanoTime();
            pauseInterruptibly(nanos);
            return Math.max(nanos, 0) - (System.nanoTime() - start);
        }

        public void signal() {
            Parking.signal(this, mutex);
        }

        public void signalAll() {
            while (Parking.signal(this, mutex)) {}
        }
    }
}
