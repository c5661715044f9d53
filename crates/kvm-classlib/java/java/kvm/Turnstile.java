package java.kvm;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A line of threads that wait for something to become possible. The first holds this lock and parks, and the others
 * wait for the lock. So the VM knows the whole line, and it moves on if the host cuts one of them short.
 */
public class Turnstile extends Mutex {
    /** The first in line, from before its first attempt. */
    private volatile Thread first;

    public Turnstile() {
        super(true);
    }

    /** Has the first in line try again. */
    public final void wake() {
        Thread thread = first;
        if (thread != null) {
            Parking.unpark(thread);
        }
    }

    /** Waits in line until an attempt succeeds, or the time is up. */
    public final boolean pass(BooleanSupplier attempt, long nanos) throws InterruptedException {
        return passAfterDelays(() -> attempt.getAsBoolean() ? 0 : Parking.FOR_EVER, nanos);
    }

    /** The same for an attempt that gives zero if it succeeds, or else how long there is no point in another. */
    public boolean passAfterDelays(LongSupplier attempt, long nanos) throws InterruptedException {
        long start = Timeouts.start(nanos);
        if (!lockWithin(nanos)) {
            return false;
        }
        try {
            first = Thread.currentThread();
            for (long delay = attempt.getAsLong(); delay > 0; delay = attempt.getAsLong()) {
                long left = Timeouts.left(nanos, start);
                if (left <= 0) {
                    return false;
                }
                LockSupport.parkNanos(this, Math.min(left, delay));
                checkInterrupt();
            }
            return true;
        } finally {
            first = null;
            unlock();
        }
    }

    public void passUninterruptibly(BooleanSupplier attempt) {
        boolean wasInterrupted = false;
        lock();
        try {
            first = Thread.currentThread();
            while (!attempt.getAsBoolean()) {
                LockSupport.park(this);
                wasInterrupted |= Thread.interrupted();
            }
        } finally {
            first = null;
            unlock();
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** The whole line, in order. */
    public final List<Thread> threads() {
        List<Thread> threads = waitersOf(this);
        Thread owner = Parking.owner(this);
        if (owner != null) {
            threads.add(0, owner);
        }
        return threads;
    }
}
