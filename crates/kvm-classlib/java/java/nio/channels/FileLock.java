package java.nio.channels;

import java.io.IOException;
import java.util.Objects;

/** A claim on some bytes of a file, which other programs can see. */
public abstract class FileLock implements AutoCloseable {
    private final Channel owner;
    private final long position;
    private final long size;
    private final boolean shared;

    protected FileLock(FileChannel channel, long position, long size, boolean shared) {
        this((Channel) channel, position, size, shared);
    }

    protected FileLock(AsynchronousFileChannel channel, long position, long size, boolean shared) {
        this((Channel) channel, position, size, shared);
    }

    private FileLock(Channel channel, long position, long size, boolean shared) {
        owner = Objects.requireNonNull(channel, "Null channel");
        if (position < 0 || size < 0 || position + size < 0) {
            throw new IllegalArgumentException(
                    position < 0 ? "Negative position" : size < 0 ? "Negative size" : "Negative position + size");
        }
        this.position = position;
        this.size = size;
        this.shared = shared;
    }

    public final FileChannel channel() {
        return owner instanceof FileChannel ? (FileChannel) owner : null;
    }

    public Channel acquiredBy() {
        return owner;
    }

    public final long position() {
        return position;
    }

    public final long size() {
        return size;
    }

    public final boolean isShared() {
        return shared;
    }

    /** A size of zero means all that follows the position. */
    public final boolean overlaps(long otherPosition, long otherSize) {
        boolean endsBefore = otherSize > 0 && otherPosition <= position - otherSize;
        return otherSize >= 0 && !endsBefore && (size == 0 || otherPosition < position + size);
    }

    public abstract boolean isValid();

    public abstract void release() throws IOException;

    @Override
    public final void close() throws IOException {
        release();
    }

    @Override
    public final String toString() {
        return getClass().getName() + "[" + position + ":" + size + (shared ? " shared" : " exclusive")
                + (isValid() ? " valid]" : " invalid]");
    }
}
