package java.util.concurrent.locks;

import java.io.Serializable;
import java.kvm.Parking;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A lock that its holder may take again. The VM keeps its owner and its queues. */
public class ReentrantLock implements Lock, Serializable {
    private final boolean fair;

    public ReentrantLock() {
        this(false);
    }

    public ReentrantLock(boolean fair) {
        this.fair = fair;
    }

    public void lock() {
        acquire(1);
    }

    private void acquire(int holds) {
        while (!tryAcquire(holds)) {
            Parking.awaitLock(this, false, Parking.FOR_EVER);
        }
    }

    private boolean tryAcquire(int holds) {
        // A thread of the host's has no object until it asks, and owners and waiters are reported by theirs.
        Thread.currentThread();
        return Parking.tryLock(this, holds);
    }

    public void lockInterruptibly() throws InterruptedException {
        acquireWithin(Parking.FOR_EVER);
    }

    public boolean tryLock() {
        return tryAcquire(1);
    }

    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        return acquireWithin(unit.toNanos(time));
    }

    private boolean acquireWithin(long nanos) throws InterruptedException {
        checkInterrupt();
        while (!tryAcquire(1)) {
            if (nanos <= 0) {
                return false;
            }
            long start = System.nanoTime();
            Parking.awaitLock(this, true, nanos);
            if (Thread.interrupted()) {
                // If it was this thread's turn, it becomes the next waiter's.
                if (tryAcquire(1)) {
                    Parking.unlock(this, fair);
                }
                throw new InterruptedException();
            }
            nanos -= nanos == Parking.FOR_EVER ? 0 : System.nanoTime() - start;
        }
        return true;
    }

    private static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    public void unlock() {
        Parking.unlock(this, fair);
    }

    public final boolean isFair() {
        return fair;
    }

    public boolean isHeldByCurrentThread() {
        return Parking.holds(this) > 0;
    }

    public boolean isLocked() {
        return Parking.isLocked(this);
    }

    public int getHoldCount() {
        return Parking.holds(this);
    }

    protected Thread getOwner() {
        return Parking.owner(this);
    }

    public final boolean hasQueuedThreads() {
        return getQueueLength() > 0;
    }

    public final boolean hasQueuedThread(Thread thread) {
        return waitersOf(this).contains(Objects.requireNonNull(thread));
    }

    public final int getQueueLength() {
        return Parking.waiters(this, null);
    }

    protected Collection<Thread> getQueuedThreads() {
        return waitersOf(this);
    }

    public boolean hasWaiters(Condition condition) {
        return Parking.waiters(checkOwn(condition), null) > 0;
    }

    public int getWaitQueueLength(Condition condition) {
        return Parking.waiters(checkOwn(condition), null);
    }

    protected Collection<Thread> getWaitingThreads(Condition condition) {
        return waitersOf(checkOwn(condition));
    }

    private static List<Thread> waitersOf(Object lockOrCondition) {
        Thread[] threads = new Thread[Parking.waiters(lockOrCondition, null)];
        int count = Math.min(Parking.waiters(lockOrCondition, threads), threads.length);
        List<Thread> waiters = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            waiters.add(threads[i]);
        }
        return waiters;
    }

    private Condition checkOwn(Condition condition) {
        if (!(Objects.requireNonNull(condition) instanceof Waiters) || ((Waiters) condition).lock() != this) {
            throw new IllegalArgumentException("Not owner");
        }
        checkHeld();
        return condition;
    }

    private int checkHeld() {
        int holds = Parking.holds(this);
        if (holds == 0) {
            throw new IllegalMonitorStateException();
        }
        return holds;
    }

    public Condition newCondition() {
        return new Waiters();
    }

    @Override
    public String toString() {
        Thread owner = Parking.owner(this);
        String name = owner != null ? owner.getName() : "that has ended";
        return super.toString() + (Parking.isLocked(this) ? "[Locked by thread " + name + "]" : "[Unlocked]");
    }

    private final class Waiters implements Condition {
        ReentrantLock lock() {
            return ReentrantLock.this;
        }

        /** Tells whether a signal ended the wait. */
        private boolean pause(boolean interruptible, long nanos) {
            int holds = checkHeld();
            Parking.awaitCondition(this, lock(), fair, interruptible, nanos);
            acquire(holds);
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
            return pauseInterruptibly(LockSupport.nanosUntil(deadline.getTime()));
        }

        public long awaitNanos(long nanos) throws InterruptedException {
            long start = System.nanoTime();
            pauseInterruptibly(nanos);
            return Math.max(nanos, 0) - (System.nanoTime() - start);
        }

        public void signal() {
            Parking.signal(this, lock());
        }

        public void signalAll() {
            while (Parking.signal(this, lock())) {}
        }
    }
}
