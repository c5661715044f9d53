package java.util.concurrent.locks;

import java.io.Serializable;
import java.kvm.Parking;
import java.kvm.Timeouts;
import java.kvm.Turnstile;
import java.util.Collection;
import java.util.Date;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** The frame of a lock or the like, whose subclass says what an int of state allows. It does the waiting. */
public abstract class AbstractQueuedSynchronizer extends AbstractOwnableSynchronizer implements Serializable {
    private volatile int state;
    /** Null until a thread has had to wait. */
    private volatile Contenders line;

    protected AbstractQueuedSynchronizer() {}

    protected final int getState() {
        return state;
    }

    protected final void setState(int value) {
        state = value;
    }

    protected final boolean compareAndSetState(int expected, int value) {
        // No thread switch.
        if (state != expected) {
            return false;
        }
        state = value;
        return true;
    }

    protected boolean tryAcquire(int amount) {
        throw new UnsupportedOperationException();
    }

    protected boolean tryRelease(int amount) {
        throw new UnsupportedOperationException();
    }

    protected int tryAcquireShared(int amount) {
        throw new UnsupportedOperationException();
    }

    protected boolean tryReleaseShared(int amount) {
        throw new UnsupportedOperationException();
    }

    protected boolean isHeldExclusively() {
        throw new UnsupportedOperationException();
    }

    private Contenders line() {
        if (line == null) {
            Contenders made = new Contenders();
            line = line == null ? made : line; // No thread switch.
        }
        return line;
    }

    public final void acquire(int amount) {
        if (!tryAcquire(amount)) {
            line().acquire(() -> tryAcquire(amount), false);
        }
    }

    public final void acquireInterruptibly(int amount) throws InterruptedException {
        tryAcquireNanos(amount, Parking.FOR_EVER);
    }

    public final boolean tryAcquireNanos(int amount, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        return tryAcquire(amount) || nanos > 0 && line().acquireWithin(() -> tryAcquire(amount), false, nanos);
    }

    public final void acquireShared(int amount) {
        if (tryAcquireShared(amount) < 0) {
            line().acquire(() -> tryAcquireShared(amount) >= 0, true);
        }
    }

    public final void acquireSharedInterruptibly(int amount) throws InterruptedException {
        tryAcquireSharedNanos(amount, Parking.FOR_EVER);
    }

    public final boolean tryAcquireSharedNanos(int amount, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        return tryAcquireShared(amount) >= 0
                || nanos > 0 && line().acquireWithin(() -> tryAcquireShared(amount) >= 0, true, nanos);
    }

    public final boolean release(int amount) {
        return wakeIf(tryRelease(amount));
    }

    public final boolean releaseShared(int amount) {
        return wakeIf(tryReleaseShared(amount));
    }

    private boolean wakeIf(boolean isReleased) {
        if (isReleased && line != null) {
            line.wake();
        }
        return isReleased;
    }

    public final boolean hasContended() {
        return line != null;
    }

    public final boolean hasQueuedThreads() {
        return line != null && line.hasAny();
    }

    public final boolean hasQueuedPredecessors() {
        return line != null && line.hasPredecessors();
    }

    public final Thread getFirstQueuedThread() {
        return line == null ? null : line.first();
    }

    public final boolean isQueued(Thread thread) {
        return getQueuedThreads().contains(Objects.requireNonNull(thread));
    }

    public final int getQueueLength() {
        return getQueuedThreads().size();
    }

    public final Collection<Thread> getQueuedThreads() {
        return Contenders.list(line, null);
    }

    public final Collection<Thread> getExclusiveQueuedThreads() {
        return Contenders.list(line, false);
    }

    public final Collection<Thread> getSharedQueuedThreads() {
        return Contenders.list(line, true);
    }

    public final boolean owns(ConditionObject condition) {
        return condition.owner() == this;
    }

    public final boolean hasWaiters(ConditionObject condition) {
        return !getWaitingThreads(condition).isEmpty();
    }

    public final int getWaitQueueLength(ConditionObject condition) {
        return getWaitingThreads(condition).size();
    }

    public final Collection<Thread> getWaitingThreads(ConditionObject condition) {
        if (!owns(condition)) {
            throw new IllegalArgumentException("Not owner");
        }
        return condition.getWaitingThreads();
    }

    @Override
    public String toString() {
        return super.toString() + "[State = " + state + (hasQueuedThreads() ? ", nonempty queue]" : ", empty queue]");
    }

    /** A condition, for a synchroniser that a thread can hold alone. */
    public class ConditionObject implements Condition, Serializable {
        private final Sleepers sleepers = new Sleepers() {
            Contenders line() {
                return owner().line();
            }

            boolean isHeld() {
                return isHeldExclusively();
            }

            long state() {
                return state;
            }

            boolean release(long amount) {
                return owner().release((int) amount);
            }

            boolean tryAcquire(long amount) {
                return owner().tryAcquire((int) amount);
            }
        };

        public ConditionObject() {}

        final AbstractQueuedSynchronizer owner() {
            return AbstractQueuedSynchronizer.this;
        }

        public final void signal() {
            sleepers.signal(false);
        }

        public final void signalAll() {
            sleepers.signal(true);
        }

        public final void await() throws InterruptedException {
            sleepers.await(Parking.FOR_EVER);
        }

        public final void awaitUninterruptibly() {
            sleepers.pause(false, Parking.FOR_EVER);
        }

        public final boolean await(long time, TimeUnit unit) throws InterruptedException {
            return sleepers.await(unit.toNanos(time));
        }

        public final boolean awaitUntil(Date deadline) throws InterruptedException {
            return sleepers.await(Timeouts.until(deadline.getTime()));
        }

        public final long awaitNanos(long nanos) throws InterruptedException {
            return sleepers.awaitNanos(nanos);
        }

        protected final boolean hasWaiters() {
            return !sleepers.threads().isEmpty();
        }

        protected final int getWaitQueueLength() {
            return sleepers.threads().size();
        }

        protected final Collection<Thread> getWaitingThreads() {
            return sleepers.threads();
        }
    }
}
