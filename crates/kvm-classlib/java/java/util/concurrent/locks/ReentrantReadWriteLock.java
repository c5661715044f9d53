package java.util.concurrent.locks;

import java.io.Serializable;
import java.kvm.Mutex;
import java.kvm.Parking;
import java.kvm.ReadWriteMutex;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A lock that many may hold in order to read, or one in order to write. Each may take it again. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final ReadWriteMutex mutex;
    private final ReadLock readLock;
    private final WriteLock writeLock;

    public ReentrantReadWriteLock() {
        this(false);
    }

    public ReentrantReadWriteLock(boolean fair) {
        mutex = new ReadWriteMutex(fair);
        readLock = new ReadLock(this);
        writeLock = new WriteLock(this);
    }

    public ReadLock readLock() {
        return readLock;
    }

    public WriteLock writeLock() {
        return writeLock;
    }

    public final boolean isFair() {
        return mutex.claimsFairness;
    }

    protected Thread getOwner() {
        return mutex.writer();
    }

    public int getReadLockCount() {
        return mutex.readCount();
    }

    public int getReadHoldCount() {
        return mutex.readHolds();
    }

    public boolean isWriteLocked() {
        return mutex.hasWriter();
    }

    public boolean isWriteLockedByCurrentThread() {
        return mutex.isWriter();
    }

    public int getWriteHoldCount() {
        return Parking.holds(mutex);
    }

    protected Collection<Thread> getQueuedThreads() {
        return mutex.queued();
    }

    protected Collection<Thread> getQueuedWriterThreads() {
        return mutex.queued(true);
    }

    protected Collection<Thread> getQueuedReaderThreads() {
        return mutex.queued(false);
    }

    public final boolean hasQueuedThreads() {
        return !mutex.queued().isEmpty();
    }

    public final boolean hasQueuedThread(Thread thread) {
        return mutex.queued().contains(Objects.requireNonNull(thread));
    }

    public final int getQueueLength() {
        return mutex.queued().size();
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
        return super.toString() + "[Write locks = " + mutex.writeCount() + ", Read locks = " + mutex.readCount() + ']';
    }

    /** The side that readers share. */
    public static class ReadLock implements Lock, Serializable {
        private final ReadWriteMutex mutex;

        protected ReadLock(ReentrantReadWriteLock whole) {
            mutex = whole.mutex;
        }

        public void lock() {
            mutex.takeUninterruptibly(false);
        }

        public void lockInterruptibly() throws InterruptedException {
            mutex.takeWithin(false, Parking.FOR_EVER);
        }

        public boolean tryLock() {
            return mutex.take(false);
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return mutex.takeWithin(false, unit.toNanos(time));
        }

        public void unlock() {
            mutex.endReading();
        }

        public Condition newCondition() {
            throw new UnsupportedOperationException();
        }

        @Override
        public String toString() {
            return super.toString() + "[Read locks = " + mutex.readCount() + ']';
        }
    }

    /** The side that a writer has alone. */
    public static class WriteLock implements Lock, Serializable {
        private final ReadWriteMutex mutex;

        protected WriteLock(ReentrantReadWriteLock whole) {
            mutex = whole.mutex;
        }

        public void lock() {
            mutex.takeUninterruptibly(true);
        }

        public void lockInterruptibly() throws InterruptedException {
            mutex.takeWithin(true, Parking.FOR_EVER);
        }

        public boolean tryLock() {
            return mutex.take(true);
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return mutex.takeWithin(true, unit.toNanos(time));
        }

        public void unlock() {
            mutex.endWriting();
        }

        public Condition newCondition() {
            return mutex.newCondition();
        }

        public boolean isHeldByCurrentThread() {
            return mutex.isWriter();
        }

        public int getHoldCount() {
            return Parking.holds(mutex);
        }

        @Override
        public String toString() {
            Thread owner = mutex.writer();
            return super.toString() + (owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + ']');
        }
    }
}
