package java.util.concurrent.locks;

import java.io.Serializable;
import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A lock that many may hold in order to read, or one in order to write. Each may take it again. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final boolean fair;
    /** A reader passes through it, and a writer keeps it. Its monitor guards the fields. */
    private final Turnstile line = new Turnstile();
    private Thread writer;
    private final Map<Thread, Integer> readHolds = new IdentityHashMap<>();
    /** Those in line who want to write. */
    private final Set<Thread> queuedWriters = Collections.newSetFromMap(new IdentityHashMap<>());
    private int readCount;
    private int writeHolds;
    private final ReadLock readLock = new ReadLock(this);
    private final WriteLock writeLock = new WriteLock(this);

    public ReentrantReadWriteLock() {
        this(false);
    }

    public ReentrantReadWriteLock(boolean fair) {
        this.fair = fair;
    }

    public ReadLock readLock() {
        return readLock;
    }

    public WriteLock writeLock() {
        return writeLock;
    }

    private boolean take(boolean writes) {
        synchronized (line) {
            if (writes) {
                boolean isTaken = (readCount == 0 || isWriter()) && line.tryLock();
                if (isTaken) {
                    writeHolds = isWriter() ? writeHolds + 1 : 1;
                    writer = Thread.currentThread();
                }
                return isTaken;
            }
            if (hasWriter() && !isWriter()) {
                return false;
            }
            readHolds.put(Thread.currentThread(), ownReadHolds() + 1);
            readCount++;
            return true;
        }
    }

    private boolean isWriter() {
        return writer == Thread.currentThread() && line.isHeldByCurrentThread();
    }

    /** The VM frees the line if the host cuts a writer short. */
    private boolean hasWriter() {
        Thread owner = Parking.owner(line);
        return writer != null && (owner == null ? line.isLocked() : owner == writer);
    }

    private int ownReadHolds() {
        synchronized (line) {
            return readHolds.getOrDefault(Thread.currentThread(), 0);
        }
    }

    /** A new reader does not overtake those in line, or else writers could starve. */
    private boolean takeWithoutWaiting(boolean writes) {
        return (!line.isLocked() || isWriter() || !writes && ownReadHolds() > 0) && take(writes);
    }

    private void noteQueued(boolean writes, boolean isQueued) {
        synchronized (line) {
            if (writes && isQueued) {
                queuedWriters.add(Thread.currentThread());
            } else {
                queuedWriters.remove(Thread.currentThread());
            }
        }
    }

    private void acquire(boolean writes) {
        if (!takeWithoutWaiting(writes)) {
            noteQueued(writes, true);
            line.passUninterruptibly(() -> take(writes));
            noteQueued(writes, false);
        }
    }

    private boolean acquireWithin(boolean writes, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        if (takeWithoutWaiting(writes)) {
            return true;
        }
        noteQueued(writes, true);
        try {
            return line.pass(() -> take(writes), nanos);
        } finally {
            noteQueued(writes, false);
        }
    }

    public final boolean isFair() {
        return fair;
    }

    protected Thread getOwner() {
        return hasWriter() ? writer : null;
    }

    public int getReadLockCount() {
        return readCount;
    }

    public int getReadHoldCount() {
        return ownReadHolds();
    }

    public boolean isWriteLocked() {
        return hasWriter();
    }

    public boolean isWriteLockedByCurrentThread() {
        return isWriter();
    }

    public int getWriteHoldCount() {
        return line.getHoldCount();
    }

    private Collection<Thread> queued() {
        Collection<Thread> threads = line.threads();
        threads.remove(writer);
        return threads;
    }

    protected Collection<Thread> getQueuedThreads() {
        return queued();
    }

    private Collection<Thread> queued(boolean writers) {
        synchronized (line) {
            Collection<Thread> threads = queued();
            threads.removeIf(thread -> queuedWriters.contains(thread) != writers);
            return threads;
        }
    }

    protected Collection<Thread> getQueuedWriterThreads() {
        return queued(true);
    }

    protected Collection<Thread> getQueuedReaderThreads() {
        return queued(false);
    }

    public final boolean hasQueuedThreads() {
        return !queued().isEmpty();
    }

    public final boolean hasQueuedThread(Thread thread) {
        return queued().contains(Objects.requireNonNull(thread));
    }

    public final int getQueueLength() {
        return queued().size();
    }

    private static Condition inner(Condition condition) {
        return condition instanceof Waiters ? ((Waiters) condition).signals : condition;
    }

    public boolean hasWaiters(Condition condition) {
        return line.hasWaiters(inner(condition));
    }

    public int getWaitQueueLength(Condition condition) {
        return line.getWaitQueueLength(inner(condition));
    }

    protected Collection<Thread> getWaitingThreads(Condition condition) {
        return ((ReentrantLock) line).getWaitingThreads(inner(condition));
    }

    @Override
    public String toString() {
        return super.toString() + "[Write locks = " + (hasWriter() ? writeHolds : 0) + ", Read locks = " + readCount + ']';
    }

    /** The side that readers share. */
    public static class ReadLock implements Lock, Serializable {
        private final ReentrantReadWriteLock whole;

        protected ReadLock(ReentrantReadWriteLock whole) {
            this.whole = Objects.requireNonNull(whole);
        }

        public void lock() {
            whole.acquire(false);
        }

        public void lockInterruptibly() throws InterruptedException {
            whole.acquireWithin(false, Parking.FOR_EVER);
        }

        public boolean tryLock() {
            return whole.take(false);
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return whole.acquireWithin(false, unit.toNanos(time));
        }

        public void unlock() {
            synchronized (whole.line) {
                int holds = whole.ownReadHolds();
                if (holds == 0) {
                    throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
                }
                if (holds == 1) {
                    whole.readHolds.remove(Thread.currentThread());
                } else {
                    whole.readHolds.put(Thread.currentThread(), holds - 1);
                }
                whole.readCount--;
            }
            whole.line.wake();
        }

        public Condition newCondition() {
            throw new UnsupportedOperationException();
        }

        @Override
        public String toString() {
            return super.toString() + "[Read locks = " + whole.readCount + ']';
        }
    }

    /** The side that a writer has alone. */
    public static class WriteLock implements Lock, Serializable {
        private final ReentrantReadWriteLock whole;

        protected WriteLock(ReentrantReadWriteLock whole) {
            this.whole = Objects.requireNonNull(whole);
        }

        public void lock() {
            whole.acquire(true);
        }

        public void lockInterruptibly() throws InterruptedException {
            whole.acquireWithin(true, Parking.FOR_EVER);
        }

        public boolean tryLock() {
            return whole.take(true);
        }

        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return whole.acquireWithin(true, unit.toNanos(time));
        }

        public void unlock() {
            synchronized (whole.line) {
                whole.line.unlock();
                if (--whole.writeHolds == 0) {
                    whole.writer = null;
                }
            }
        }

        public Condition newCondition() {
            return whole.new Waiters();
        }

        public boolean isHeldByCurrentThread() {
            return whole.isWriter();
        }

        public int getHoldCount() {
            return whole.line.getHoldCount();
        }

        @Override
        public String toString() {
            Thread owner = whole.hasWriter() ? whole.writer : null;
            return super.toString() + (owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + ']');
        }
    }

    private interface Wait<X extends Exception> {
        long run() throws X;
    }

    private final class Waiters implements Condition {
        final Condition signals = line.newCondition();

        private <X extends Exception> long pause(Wait<X> wait) throws X {
            if (!isWriter()) {
                throw new IllegalMonitorStateException();
            }
            int holds = writeHolds;
            writer = null;
            try {
                return wait.run();
            } finally {
                // It has the line again, but readers may have come in meanwhile.
                line.passUninterruptibly(() -> {
                    synchronized (line) {
                        writer = readCount == ownReadHolds() ? Thread.currentThread() : null;
                        return writer != null;
                    }
                });
                writeHolds = holds;
            }
        }

        public void await() throws InterruptedException {
            awaitNanos(Parking.FOR_EVER);
        }

        public void awaitUninterruptibly() {
            pause(() -> {
                signals.awaitUninterruptibly();
                return 0;
            });
        }

        public boolean await(long time, TimeUnit unit) throws InterruptedException {
            return pause(() -> signals.await(time, unit) ? 1 : 0) != 0;
        }

        public boolean awaitUntil(Date deadline) throws InterruptedException {
            return pause(() -> signals.awaitUntil(deadline) ? 1 : 0) != 0;
        }

        public long awaitNanos(long nanos) throws InterruptedException {
            return pause(() -> signals.awaitNanos(nanos));
        }

        public void signal() {
            signals.signal();
        }

        public void signalAll() {
            signals.signalAll();
        }
    }
}
