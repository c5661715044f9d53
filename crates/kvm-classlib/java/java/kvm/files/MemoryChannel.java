package java.kvm.files;

import java.io.Closeable;
import java.io.IOException;
import java.kvm.Buffers;
import java.kvm.io.OpenFile;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** A file in the heap, which hands over its contents when it is closed. */
final class MemoryChannel implements SeekableByteChannel {
    private final int flags;
    private final BiConsumer<Closeable, byte[]> keeper;
    /** Null once closed. Beyond the size it is all zeros. */
    private byte[] bytes;
    private int size;
    private long position;

    /** The flags are those of {@link OpenFile}. */
    MemoryChannel(byte[] bytes, int flags, BiConsumer<Closeable, byte[]> keeper) {
        this.bytes = bytes;
        this.flags = flags;
        this.keeper = keeper;
        size = bytes.length;
    }

    private void check(int use) throws ClosedChannelException {
        if (bytes == null) {
            throw new ClosedChannelException();
        }
        if ((use & ~flags) != 0) {
            throw use == OpenFile.WRITE ? new NonWritableChannelException() : new NonReadableChannelException();
        }
    }

    @Override
    public synchronized int read(ByteBuffer target) throws IOException {
        check(OpenFile.READ);
        if (position >= size) {
            return -1;
        }
        int count = Math.min(target.remaining(), size - (int) position);
        target.put(bytes, (int) position, count);
        position += count;
        return count;
    }

    @Override
    public synchronized int write(ByteBuffer source) throws IOException {
        check(OpenFile.WRITE);
        int count = source.remaining();
        if (position() > Integer.MAX_VALUE - count) {
            throw new IOException("An entry that is written cannot have more than 2 GB");
        }
        int start = (int) position();
        if (start + count > bytes.length) {
            bytes = Buffers.grow(bytes, size, start + count - size);
        }
        source.get(bytes, start, count);
        position = start + count;
        size = Math.max(size, start + count);
        return count;
    }

    @Override
    public synchronized long position() throws IOException {
        check(0);
        return (flags & OpenFile.APPEND) != 0 ? size : position;
    }

    @Override
    public synchronized SeekableByteChannel position(long newPosition) throws IOException {
        check(0);
        HostChannel.checkNotNegative(newPosition, "position");
        position = newPosition;
        return this;
    }

    @Override
    public synchronized long size() throws IOException {
        check(0);
        return size;
    }

    @Override
    public synchronized SeekableByteChannel truncate(long newSize) throws IOException {
        check(OpenFile.WRITE);
        HostChannel.checkNotNegative(newSize, "size");
        if (newSize < size) {
            Arrays.fill(bytes, (int) newSize, size, (byte) 0);
            size = (int) newSize;
        }
        position = Math.min(position, newSize);
        return this;
    }

    @Override
    public boolean isOpen() {
        return bytes != null;
    }

    @Override
    public void close() {
        byte[] contents;
        synchronized (this) {
            contents = bytes == null || size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
            bytes = null;
        }
        if (contents != null) {
            keeper.accept(this, contents);
        }
    }
}
