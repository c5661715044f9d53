package java.kvm.files;

import java.io.IOException;
import java.kvm.io.OpenFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A lock on one of the host's files. The VM knows all that it holds or awaits, since two of them may not overlap. */
final class HostLock extends FileLock {
    private static final Map<Object, List<HostLock>> BY_FILE = new HashMap<>();

    private final HostChannel holder;
    private boolean isHeld;

    HostLock(HostChannel holder, long position, long size, boolean shared) {
        super(holder, position, size == 0 ? Long.MAX_VALUE - Math.max(position, 0) : size, shared);
        this.holder = holder;
    }

    HostLock(AsynchronousFileChannel face, HostChannel holder, long position, long size, boolean shared) {
        super(face, position, size == 0 ? Long.MAX_VALUE - Math.max(position, 0) : size, shared);
        this.holder = holder;
    }

    void reserve() {
        synchronized (BY_FILE) {
            List<HostLock> locks = BY_FILE.computeIfAbsent(holder.file.key(), key -> new ArrayList<>());
            for (HostLock other : locks) {
                if (other.overlaps(position(), size())) {
                    throw new OverlappingFileLockException();
                }
            }
            locks.add(this);
        }
    }

    void forget() {
        synchronized (BY_FILE) {
            BY_FILE.computeIfPresent(holder.file.key(),
                    (key, locks) -> locks.remove(this) && locks.isEmpty() ? null : locks);
        }
    }

    synchronized boolean tryTake() throws IOException {
        return isHeld = holder.file.lock(isShared() ? OpenFile.SHARED : OpenFile.EXCLUSIVE, position(), size());
    }

    /** A mapping can keep the file open, so closing the channel is not enough. */
    static void releaseAll(HostChannel holder) throws IOException {
        HostLock[] locks;
        synchronized (BY_FILE) {
            locks = BY_FILE.getOrDefault(holder.file.key(), List.of()).toArray(new HostLock[0]);
        }
        for (HostLock lock : locks) {
            if (lock.holder == holder) {
                lock.giveUp();
            }
        }
    }

    private synchronized void giveUp() throws IOException {
        try {
            if (isHeld && !holder.file.isClosed()) {
                holder.file.lock(OpenFile.RELEASED, position(), size());
            }
        } finally {
            isHeld = false;
            forget();
        }
    }

    @Override
    public boolean isValid() {
        return isHeld;
    }

    @Override
    public void release() throws IOException {
        if (!holder.isOpen()) {
            throw new ClosedChannelException();
        }
        giveUp();
    }
}
