package java.util.concurrent;

import java.io.Serializable;
import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.Collection;

/** A number of permits, which threads wait for. */
public class Semaphore implements Serializable {
    /** Its monitor guards the permits. */
    private final Turnstile waiters = new Turnstile();
    private final boolean fair;
    private volatile int permits;

    public Semaphore(int permits) {
        this(permits, false);
    }

    public Semaphore(int permits, boolean fair) {
        this.permits = permits;
        this.fair = fair;
    }

    private static int checked(int count) {
        if (count < 0) {
            throw new IllegalArgumentException();
        }
        return count;
    }

    private boolean take(int count) {
        synchronized (waiters) {
            boolean hasEnough = permits >= count;
            permits -= hasEnough ? count : 0;
            return hasEnough;
        }
    }

    private boolean takeWithoutWaiting(int count) {
        return !(fair && waiters.isLocked()) && take(count);
    }

    private boolean takeWithin(int count, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        return takeWithoutWaiting(count) || waiters.pass(() -> take(count), nanos);
    }

    private void takeUninterruptibly(int count) {
        if (!takeWithoutWaiting(count)) {
            waiters.passUninterruptibly(() -> take(count));
        }
    }

    private void add(long count) {
        synchronized (waiters) {
            if (permits + count != (int) (permits + count)) {
                throw new Error(count > 0 ? "Maximum permit count exceeded" : "Permit count underflow");
            }
            permits += (int) count;
        }
        waiters.wake();
    }

    public void acquire() throws InterruptedException {
        takeWithin(1, Parking.FOR_EVER);
    }

    public void acquire(int count) throws InterruptedException {
        takeWithin(checked(count), Parking.FOR_EVER);
    }

    public void acquireUninterruptibly() {
        takeUninterruptibly(1);
    }

    public void acquireUninterruptibly(int count) {
        takeUninterruptibly(checked(count));
    }

    public boolean tryAcquire() {
        return take(1);
    }

    public boolean tryAcquire(int count) {
        return take(checked(count));
    }

    public boolean tryAcquire(long time, TimeUnit unit) throws InterruptedException {
        return takeWithin(1, unit.toNanos(time));
    }

    public boolean tryAcquire(int count, long time, TimeUnit unit) throws InterruptedException {
        return takeWithin(checked(count), unit.toNanos(time));
    }

    public void release() {
        add(1);
    }

    public void release(int count) {
        add(checked(count));
    }

    protected void reducePermits(int count) {
        add(-checked(count));
    }

    public int availablePermits() {
        return permits;
    }

    public int drainPermits() {
        synchronized (waiters) {
            int drained = permits;
            add(-(long) drained);
            return drained;
        }
    }

    public boolean isFair() {
        return fair;
    }

    public final boolean hasQueuedThreads() {
        return waiters.isLocked();
    }

    public final int getQueueLength() {
        return waiters.threads().size();
    }

    protected Collection<Thread> getQueuedThreads() {
        return waiters.threads();
    }

    @Override
    public String toString() {
        return super.toString() + "[Permits = " + permits + ']';
    }
}
