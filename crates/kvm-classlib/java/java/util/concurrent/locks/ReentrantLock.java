package java.util.concurrent.locks;

import java.io.Serializable;
import java.kvm.Mutex;
import java.kvm.Parking;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A lock that its holder may take again. The VM keeps its owner and its queues. */
public class ReentrantLock implements Lock, Serializable {
    private final Mutex mutex;

    public ReentrantLock() {
        this(false);
    }

    public ReentrantLock(boolean fair) {
        mutex = new Mutex(fair);
    }

    public void lock() {
        mutex.acquire(1);
    }

    public void lockInterruptibly() throws InterruptedException {
        mutex.lockWithin(Parking.FOR_EVER);
    }

    public boolean tryLock() {
        return mutex.tryLock();
    }

    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        return mutex.lockWithin(unit.toNanos(time));
    }

    public void unlock() {
        Parking.unlock(mutex, mutex.isFair);
    }

    public Condition newCondition() {
        return mutex.newCondition();
    }

    public final boolean isFair() {
        return mutex.isFair;
    }

    public boolean isHeldByCurrentThread() {
        return mutex.isHeldByCurrentThread();
    }

    public boolean isLocked() {
        return mutex.isLocked();
    }

    public int getHoldCount() {
        return Parking.holds(mutex);
    }

    protected Thread getOwner() {
        return Parking.owner(mutex);
    }

    public final boolean hasQueuedThreads() {
        return getQueueLength() > 0;
    }

    public final boolean hasQueuedThread(Thread thread) {
        return Mutex.waitersOf(mutex).contains(Objects.requireNonNull(thread));
    }

    public final int getQueueLength() {
        return Parking.waiters(mutex, null);
    }

    protected Collection<Thread> getQueuedThreads() {
        return Mutex.waitersOf(mutex);
    }

    public boolean hasWaiters(Condition condition) {
        return Parking.waiters(mutex.checkOwn(condition), null) > 0;
    }

    public int getWaitQueueLength(Condition condition) {
        return Parking.waiters(mutex.checkOwn(condition), null);
    }

    protected Collection<Thread> getWaitingThreads(Condition condition) {
        return Mutex.waitersOf(mutex.checkOwn(condition));
    }

    @Override
    public String toString() {
        Thread owner = Parking.owner(mutex);
        String name = owner != null ? owner.getName() : "that has ended";
        return super.toString() + (mutex.isLocked() ? "[Locked by thread " + name + "]" : "[Unlocked]");
    }
}
