package java.util.concurrent.locks;

import java.io.Serializable;
import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** A read-write lock without owners, whose stamps can also tell whether there has been a write. */
public class StampedLock implements Serializable {
    // A stamp has one of these marks, or none if it is optimistic, below the number of writes so far.
    private static final long READING = 1;
    private static final long WRITING = 2;
    private static final long MARKS = READING | WRITING;
    private static final long ONE_WRITE = 4;

    /** Its monitor guards the fields. */
    private final Turnstile line = new Turnstile();
    /** The stamp of the writer, or else an optimistic one. */
    private volatile long version = ONE_WRITE;
    private volatile int readers;

    public StampedLock() {}

    public static boolean isWriteLockStamp(long stamp) {
        return (stamp & MARKS) == WRITING;
    }

    public static boolean isReadLockStamp(long stamp) {
        return (stamp & MARKS) == READING;
    }

    public static boolean isLockStamp(long stamp) {
        return (stamp & MARKS) != 0;
    }

    public static boolean isOptimisticReadStamp(long stamp) {
        return stamp != 0 && !isLockStamp(stamp);
    }

    private long take(boolean writes) {
        synchronized (line) {
            if (isWriteLockStamp(version) || writes && readers > 0) {
                return 0;
            }
            readers += writes ? 0 : 1;
            return writes ? version += WRITING : version + READING;
        }
    }

    private long acquire(boolean writes) {
        long taken = take(writes);
        if (taken != 0) {
            return taken;
        }
        long[] stamp = {0};
        line.passUninterruptibly(() -> (stamp[0] = take(writes)) != 0);
        return stamp[0];
    }

    private long acquireWithin(boolean writes, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        long[] stamp = {take(writes)};
        if (stamp[0] == 0) {
            line.pass(() -> (stamp[0] = take(writes)) != 0, nanos);
        }
        return stamp[0];
    }

    public long writeLock() {
        return acquire(true);
    }

    public long readLock() {
        return acquire(false);
    }

    public long tryWriteLock() {
        return take(true);
    }

    public long tryReadLock() {
        return take(false);
    }

    public long tryWriteLock(long time, TimeUnit unit) throws InterruptedException {
        return acquireWithin(true, unit.toNanos(time));
    }

    public long tryReadLock(long time, TimeUnit unit) throws InterruptedException {
        return acquireWithin(false, unit.toNanos(time));
    }

    public long writeLockInterruptibly() throws InterruptedException {
        return acquireWithin(true, Parking.FOR_EVER);
    }

    public long readLockInterruptibly() throws InterruptedException {
        return acquireWithin(false, Parking.FOR_EVER);
    }

    public long tryOptimisticRead() {
        long stamp = version;
        return isWriteLockStamp(stamp) ? 0 : stamp;
    }

    public boolean validate(long stamp) {
        return (stamp & ~READING) == version;
    }

    /** Gives up what the stamp holds and takes what {@code next} does, in one step. Zero if the stamp is not good. */
    private long convert(long stamp, LongSupplier next) {
        synchronized (line) {
            if (!validate(stamp) || isReadLockStamp(stamp) && readers == 0) {
                return 0;
            }
            readers -= isReadLockStamp(stamp) ? 1 : 0;
            version += isWriteLockStamp(stamp) ? ONE_WRITE - WRITING : 0;
            line.wake();
            return next.getAsLong();
        }
    }

    public long tryConvertToOptimisticRead(long stamp) {
        return convert(stamp, () -> version);
    }

    public long tryConvertToReadLock(long stamp) {
        return convert(stamp, () -> take(false));
    }

    public long tryConvertToWriteLock(long stamp) {
        synchronized (line) {
            if (isWriteLockStamp(stamp)) {
                return validate(stamp) ? stamp : 0;
            }
            return readers > (isReadLockStamp(stamp) ? 1 : 0) ? 0 : convert(stamp, () -> take(true));
        }
    }

    private boolean release(long stamp) {
        return convert(stamp, () -> 1) != 0;
    }

    private static void checkHeld(boolean wasHeld) {
        if (!wasHeld) {
            throw new IllegalMonitorStateException();
        }
    }

    public void unlockWrite(long stamp) {
        checkHeld(isWriteLockStamp(stamp) && release(stamp));
    }

    public void unlockRead(long stamp) {
        checkHeld(isReadLockStamp(stamp) && release(stamp));
    }

    public void unlock(long stamp) {
        checkHeld(isLockStamp(stamp) && release(stamp));
    }

    public boolean tryUnlockWrite() {
        synchronized (line) {
            return isWriteLockStamp(version) && release(version);
        }
    }

    public boolean tryUnlockRead() {
        synchronized (line) {
            return readers > 0 && release(version + READING);
        }
    }

    public boolean isWriteLocked() {
        return isWriteLockStamp(version);
    }

    public boolean isReadLocked() {
        return readers > 0;
    }

    public int getReadLockCount() {
        return readers;
    }

    @Override
    public String toString() {
        return super.toString()
                + (isWriteLockStamp(version) ? "[Write-locked]" : readers > 0 ? "[Read-locks:" + readers + ']' : "[Unlocked]");
    }

    public Lock asReadLock() {
        return new Side(false);
    }

    public Lock asWriteLock() {
        return new Side(true);
    }

    public ReadWriteLock asReadWriteLock() {
        return new ReadWriteLock() {
            public Lock readLock() {
                return asReadLock();
            }

            public Lock writeLock() {
                return asWriteLock();
            }
        };
    }

    private final class Side implements Lock {
        private final boolean writes;

        Side(boolean writes) {
            this.writes = writes;
        }

        public void lock() {
            acquire(writes);
        }

        public void lockInterruptibly() throws InterruptedException {
            acquireWithin(writes, Parking.FOR_EVER);
        }

        public boolean tryLock() {
            return take(writes) != 0;
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return acquireWithin(writes, unit.toNanos(time)) != 0;
        }

        public void unlock() {
            checkHeld(writes ? tryUnlockWrite() : tryUnlockRead());
        }

        public Condition newCondition() {
            throw new UnsupportedOperationException();
        }
    }
}
