package java.kvm;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Condition;

/**
 * What a {@code ReentrantReadWriteLock}, its two sides and its conditions share. A reader that has to wait passes
 * through the line, and a writer keeps it. Its monitor guards the fields.
 */
public final class ReadWriteMutex extends Turnstile {
    /** Only for the program to ask about, since the line is always fair. */
    public final boolean claimsFairness;
    private Thread writer;
    private int writeHolds;
    private int readCount;
    /** One reader is kept apart from the others, as there is seldom a second. */
    private Thread firstReader;
    private int firstReaderHolds;
    private Map<Thread, Integer> otherReaders;
    /** Those in line who want to write. */
    private Set<Thread> queuedWriters;

    public ReadWriteMutex(boolean claimsFairness) {
        this.claimsFairness = claimsFairness;
    }

    /** Takes it if it can be had, whoever is in line. */
    public synchronized boolean take(boolean writes) {
        Thread thread = Thread.currentThread();
        if (writes) {
            boolean isWriter = isWriter();
            if (!isWriter && readCount > 0 || !tryLock()) {
                return false;
            }
            writeHolds = isWriter ? writeHolds + 1 : 1;
            writer = thread;
            return true;
        }
        if (writer != null && writer != thread && hasWriter()) {
            return false;
        }
        if (readCount == Integer.MAX_VALUE) {
            throw new Error("Maximum lock count exceeded");
        }
        if (readCount == 0 || firstReader == thread) {
            firstReader = thread;
            firstReaderHolds++;
        } else {
            otherReaders = otherReaders != null ? otherReaders : new IdentityHashMap<>();
            otherReaders.put(thread, readHolds() + 1);
        }
        readCount++;
        return true;
    }

    /** A new reader does not overtake those in line, or else writers could starve. */
    private boolean takeWithoutWaiting(boolean writes) {
        return (!isLocked() || isWriter() || !writes && readHolds() > 0) && take(writes);
    }

    public void takeUninterruptibly(boolean writes) {
        if (!takeWithoutWaiting(writes)) {
            noteQueued(writes);
            passUninterruptibly(() -> take(writes));
            noteQueued(false);
        }
    }

    public boolean takeWithin(boolean writes, long nanos) throws InterruptedException {
        checkInterrupt();
        if (takeWithoutWaiting(writes)) {
            return true;
        }
        noteQueued(writes);
        try {
            return pass(() -> take(writes), nanos);
        } finally {
            noteQueued(false);
        }
    }

    private synchronized void noteQueued(boolean wantsToWrite) {
        if (wantsToWrite) {
            queuedWriters = queuedWriters != null ? queuedWriters : Collections.newSetFromMap(new IdentityHashMap<>());
            queuedWriters.add(Thread.currentThread());
        } else if (queuedWriters != null) {
            queuedWriters.remove(Thread.currentThread());
        }
    }

    public synchronized void endReading() {
        Thread thread = Thread.currentThread();
        if (firstReader == thread) {
            firstReader = --firstReaderHolds > 0 ? thread : null;
        } else {
            int holds = readHolds();
            if (holds == 0) {
                throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
            } else if (holds == 1) {
                otherReaders.remove(thread);
            } else {
                otherReaders.put(thread, holds - 1);
            }
        }
        readCount--;
        wake();
    }

    public synchronized void endWriting() {
        unlock();
        if (--writeHolds == 0) {
            writer = null;
        }
    }

    public boolean isWriter() {
        return writer != null && writer == Thread.currentThread() && isHeldByCurrentThread();
    }

    /** The VM frees the line if the host cuts a writer short. */
    public boolean hasWriter() {
        Thread owner = Parking.owner(this);
        return writer != null && (owner == null ? isLocked() : owner == writer);
    }

    public Thread writer() {
        return hasWriter() ? writer : null;
    }

    public int writeCount() {
        return hasWriter() ? writeHolds : 0;
    }

    public int readCount() {
        return readCount;
    }

    /** Those of the running thread. */
    public synchronized int readHolds() {
        Thread thread = Thread.currentThread();
        Integer holds = otherReaders == null ? null : otherReaders.get(thread);
        return firstReader == thread ? firstReaderHolds : holds == null ? 0 : holds;
    }

    public List<Thread> queued() {
        List<Thread> threads = threads();
        threads.removeIf(thread -> thread == writer);
        return threads;
    }

    public synchronized List<Thread> queued(boolean writers) {
        List<Thread> threads = queued();
        threads.removeIf(thread -> (queuedWriters != null && queuedWriters.contains(thread)) != writers);
        return threads;
    }

    @Override
    public Condition newCondition() {
        return new Writers(this);
    }

    /** A condition of the write lock. */
    public static final class Writers extends Waiters {
        Writers(ReadWriteMutex mutex) {
            super(mutex);
        }

        @Override
        protected boolean pause(boolean interruptible, long nanos) {
            ReadWriteMutex whole = (ReadWriteMutex) mutex;
            if (!whole.isWriter()) {
                throw new IllegalMonitorStateException();
            }
            int holds = whole.writeHolds;
            whole.writer = null;
            whole.noteQueued(true);
            boolean signalled = super.pause(interruptible, nanos);
            // It has the line again, but readers may have come in meanwhile.
            whole.passUninterruptibly(() -> whole.resumeWriting(holds));
            whole.noteQueued(false);
            return signalled;
        }
    }

    synchronized boolean resumeWriting(int holds) {
        writer = readCount == readHolds() ? Thread.currentThread() : null;
        writeHolds = holds;
        return writer != null;
    }
}
