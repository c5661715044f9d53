package java.kvm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A line of threads that wait for something to become possible. The first holds this lock and parks, and the others
 * wait for the lock. So the VM knows the whole line, and it moves on if the host cuts one of them short.
 */
public final class Turnstile extends ReentrantLock {
    public Turnstile() {
        super(true);
    }

    /** Has the first in line try again. */
    public void wake() {
        LockSupport.unpark(getOwner());
    }

    /** Waits in line until an attempt succeeds, or the time is up. */
    public boolean pass(BooleanSupplier attempt, long nanos) throws InterruptedException {
        return passAfterDelays(() -> attempt.getAsBoolean() ? 0 : Parking.FOR_EVER, nanos);
    }

    /** The same for an attempt that gives zero if it succeeds, or else how long there is no point in another. */
    public boolean passAfterDelays(LongSupplier attempt, long nanos) throws InterruptedException {
        long start = System.nanoTime();
        if (!tryLock(nanos, TimeUnit.NANOSECONDS)) {
            return false;
        }
        try {
            for (long delay = attempt.getAsLong(); delay > 0; delay = attempt.getAsLong()) {
                long left = nanos == Parking.FOR_EVER || nanos <= 0 ? nanos : nanos - (System.nanoTime() - start);
                if (left <= 0) {
                    return false;
                }
                LockSupport.parkNanos(this, Math.min(left, delay));
                checkInterrupt();
            }
            return true;
        } finally {
            unlock();
        }
    }

    public void passUninterruptibly(BooleanSupplier attempt) {
        boolean wasInterrupted = false;
        lock();
        try {
            while (!attempt.getAsBoolean()) {
                LockSupport.park(this);
                wasInterrupted |= Thread.interrupted();
            }
        } finally {
            unlock();
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    public Collection<Thread> threads() {
        List<Thread> threads = new ArrayList<>(getQueuedThreads());
        Thread first = getOwner();
        if (first != null) {
            threads.add(0, first);
        }
        return threads;
    }
}
