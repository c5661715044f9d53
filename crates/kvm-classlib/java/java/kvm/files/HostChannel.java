package java.kvm.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.kvm.io.OpenFile;
import java.kvm.nio.DirectBuffer;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/** The channel of one of the host's files. */
public final class HostChannel extends FileChannel {
    /** In place of a position: that of the file, which moves. */
    private static final long IN_ORDER = -1;
    private static final int LONGEST_PAUSE_MILLIS = 50;

    final OpenFile file;
    private final int flags;
    private final Closeable owner;
    private final Object positionLock = new Object();
    private boolean hasLocked;

    /** The flags say what the channel may do, and closing it closes the owner. */
    public HostChannel(OpenFile file, int flags, Closeable owner) {
        this.file = file;
        this.flags = flags;
        this.owner = owner;
    }

    /** A call of the system. */
    private interface Operation {
        long run() throws IOException;
    }

    private void check(int uses) throws ClosedChannelException {
        if (!isOpen()) {
            throw new ClosedChannelException();
        }
        if ((uses & ~flags) != 0) {
            throw (uses & ~flags & OpenFile.WRITE) != 0 ? new NonWritableChannelException()
                    : new NonReadableChannelException();
        }
    }

    void checkUse(int uses) {
        try {
            check(uses);
        } catch (ClosedChannelException later) {
            // The operation itself reports it.
        }
    }

    private long interruptibly(Operation operation) throws IOException {
        boolean isDone = false;
        try {
            begin();
            long result = operation.run();
            isDone = true;
            return result;
        } catch (InterruptedIOException interrupted) {
            Thread.currentThread().interrupt();
            throw interrupted;
        } finally {
            end(isDone);
        }
    }

    /** Gives -1 at the end of the file. */
    private int transfer(ByteBuffer buffer, boolean isWrite, long position) throws IOException {
        if (!isWrite && buffer.isReadOnly()) {
            throw new IllegalArgumentException("Read-only buffer");
        }
        int start = buffer.position();
        int length = buffer.remaining();
        byte[] bytes = buffer.hasArray() ? buffer.array()
                : buffer instanceof DirectBuffer ? ((DirectBuffer) buffer).memory() : null;
        if (bytes == null) {
            return transferCopy(buffer, isWrite, position);
        }
        int offset = start + (buffer.hasArray() ? buffer.arrayOffset() : ((DirectBuffer) buffer).memoryOffset());
        int count = (int) interruptibly(() -> {
            if (!isWrite) {
                return position == IN_ORDER ? file.read(bytes, offset, length)
                        : file.readAt(position, bytes, offset, length);
            }
            if (position == IN_ORDER) {
                file.write(bytes, offset, length);
            } else {
                file.writeAt(position, bytes, offset, length);
            }
            return length;
        });
        buffer.position(start + Math.max(count, 0));
        return count;
    }

    /** For a buffer that is read-only or a mapping. */
    private int transferCopy(ByteBuffer buffer, boolean isWrite, long position) throws IOException {
        ByteBuffer piece = ByteBuffer.allocate(Math.min(buffer.remaining(), FileInput.PIECE));
        int total = 0;
        do {
            int length = Math.min(buffer.remaining(), piece.capacity());
            piece.clear().limit(length);
            if (isWrite) {
                piece.put(0, buffer, buffer.position(), length);
            }
            int count = transfer(piece, isWrite, position == IN_ORDER ? IN_ORDER : position + total);
            if (count < 0) {
                return total == 0 ? -1 : total;
            }
            if (isWrite) {
                buffer.position(buffer.position() + count);
            } else {
                buffer.put(piece.flip());
            }
            total += count;
        } while (buffer.hasRemaining() && piece.position() == piece.capacity());
        return total;
    }

    private long transferEach(ByteBuffer[] buffers, int offset, int length, boolean isWrite) throws IOException {
        Objects.checkFromIndexSize(offset, length, buffers.length);
        check(isWrite ? OpenFile.WRITE : OpenFile.READ);
        synchronized (positionLock) {
            long total = 0;
            for (int i = offset; i < offset + length; i++) {
                int count = transfer(buffers[i], isWrite, IN_ORDER);
                if (count < 0) {
                    return total == 0 ? -1 : total;
                }
                total += count;
                if (buffers[i].hasRemaining()) {
                    break;
                }
            }
            return total;
        }
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        check(OpenFile.READ);
        synchronized (positionLock) {
            return transfer(target, false, IN_ORDER);
        }
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        check(OpenFile.WRITE);
        synchronized (positionLock) {
            return transfer(source, true, IN_ORDER);
        }
    }

    @Override
    public long read(ByteBuffer[] targets, int offset, int length) throws IOException {
        return transferEach(targets, offset, length, false);
    }

    @Override
    public long write(ByteBuffer[] sources, int offset, int length) throws IOException {
        return transferEach(sources, offset, length, true);
    }

    static void checkNotNegative(long value, String what) {
        if (value < 0) {
            throw new IllegalArgumentException(what == null ? null : "Negative " + what);
        }
    }

    @Override
    public int read(ByteBuffer target, long position) throws IOException {
        Objects.requireNonNull(target);
        checkNotNegative(position, "position");
        check(OpenFile.READ);
        return transfer(target, false, position);
    }

    @Override
    public int write(ByteBuffer source, long position) throws IOException {
        Objects.requireNonNull(source);
        checkNotNegative(position, "position");
        check(OpenFile.WRITE);
        return transfer(source, true, position);
    }

    private long inTurn(int uses, Operation operation) throws IOException {
        check(uses);
        synchronized (positionLock) {
            return interruptibly(operation);
        }
    }

    @Override
    public long position() throws IOException {
        return inTurn(0, (flags & OpenFile.APPEND) != 0 ? file::length : file::position);
    }

    @Override
    public FileChannel position(long newPosition) throws IOException {
        inTurn(0, () -> {
            checkNotNegative(newPosition, null);
            file.setPosition(newPosition);
            return 0;
        });
        return this;
    }

    @Override
    public long size() throws IOException {
        return inTurn(0, () -> file.isSeekable() ? file.length() : 0);
    }

    @Override
    public FileChannel truncate(long size) throws IOException {
        check(0);
        checkNotNegative(size, "size");
        inTurn(OpenFile.WRITE, () -> {
            long position = Math.min(file.position(), size);
            if (size < file.length()) {
                file.setLength(size);
            }
            file.setPosition(position);
            return 0;
        });
        return this;
    }

    @Override
    public void force(boolean withMetadata) throws IOException {
        check(0);
        interruptibly(() -> {
            file.sync(withMetadata);
            return 0;
        });
    }

    private static void checkTransfer(Channel other, long position, long count) throws ClosedChannelException {
        if (!other.isOpen()) {
            throw new ClosedChannelException();
        }
        checkNotNegative(position | count, null);
    }

    @Override
    public long transferTo(long position, long count, WritableByteChannel target) throws IOException {
        check(OpenFile.READ);
        checkTransfer(target, position, count);
        ByteBuffer piece = ByteBuffer.allocate((int) Math.min(count, FileInput.PIECE));
        long total = 0;
        while (total < count
                && read(piece.clear().limit((int) Math.min(count - total, piece.capacity())), position + total) > 0) {
            total += target.write(piece.flip());
            if (piece.hasRemaining()) {
                break;
            }
        }
        return total;
    }

    @Override
    public long transferFrom(ReadableByteChannel source, long position, long count) throws IOException {
        check(OpenFile.WRITE);
        checkTransfer(source, position, count);
        ByteBuffer piece = ByteBuffer.allocate((int) Math.min(count, FileInput.PIECE));
        long total = 0;
        while (total < count && source.read(piece.clear().limit((int) Math.min(count - total, piece.capacity()))) > 0) {
            total += write(piece.flip(), position + total);
        }
        return total;
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long position, long size) throws IOException {
        if (size > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("Size exceeds Integer.MAX_VALUE");
        }
        check(0);
        Objects.requireNonNull(mode, "Mode is null");
        checkNotNegative(position, "position");
        checkNotNegative(size, "size");
        if (position + size < 0) {
            throw new IllegalArgumentException("Position + size overflow");
        }
        inTurn(mode == MapMode.READ_ONLY ? OpenFile.READ : OpenFile.READ | OpenFile.WRITE, () -> {
            if (file.length() < position + size) {
                if ((flags & OpenFile.WRITE) == 0) {
                    throw new IOException("Channel not open for writing - cannot extend file to required size");
                }
                file.setLength(position + size);
            }
            return 0;
        });
        if (mode == MapMode.PRIVATE) {
            ByteBuffer copy = ByteBuffer.allocateDirect((int) size);
            read(copy, position);
            return (MappedByteBuffer) copy.clear();
        }
        DirectBuffer maker = (DirectBuffer) ByteBuffer.allocateDirect(0);
        return maker.mapping(file.share(), position, (int) size, mode == MapMode.READ_ONLY);
    }

    @Override
    public FileLock tryLock(long position, long size, boolean shared) throws IOException {
        return acquire(new HostLock(this, position, size, shared), false);
    }

    @Override
    public FileLock lock(long position, long size, boolean shared) throws IOException {
        return acquire(new HostLock(this, position, size, shared), true);
    }

    /** No system tells when a lock is free without holding up a thread of its own, so a wait asks again and again. */
    FileLock acquire(HostLock lock, boolean waits) throws IOException {
        check(lock.isShared() ? OpenFile.READ : OpenFile.WRITE);
        hasLocked = true;
        lock.reserve();
        try {
            for (int pause = 1; waits; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
                if (interruptibly(() -> lock.tryTake() ? 1 : 0) != 0) {
                    return lock;
                }
                LockSupport.parkNanos(pause * 1_000_000L);
            }
            return lock.tryTake() ? lock : null;
        } catch (ClosedByInterruptException interrupted) {
            throw new FileLockInterruptionException();
        } finally {
            if (!lock.isValid()) {
                lock.forget();
            }
        }
    }

    @Override
    protected void implCloseChannel() throws IOException {
        try {
            if (hasLocked) {
                HostLock.releaseAll(this);
            }
        } finally {
            owner.close();
        }
    }
}
