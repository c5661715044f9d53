package java.kvm.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/**
 * A resource that is too long to read in one step. Shipped programs count on the stream of a resource being like one over an
 * array, so this fills every request, knows what is left, and can always be reset.
 */
final class LongResource extends InputStream {
    private final String path;
    private final int skipped;
    private final byte[] buffer = new byte[8192];
    private InputStream source;
    private int next;
    private int end;
    /** How much has been taken from the source. */
    private long taken;
    private long mark;

    private LongResource(String path, int skipped) {
        this.path = path;
        this.skipped = skipped;
    }

    /** The VM calls this for the resource at a path that comes after {@code skipped} others. */
    static InputStream open(String path, int skipped) throws IOException {
        LongResource resource = new LongResource(path, skipped);
        resource.rewind();
        return resource;
    }

    private void rewind() throws IOException {
        source = Channel.open(Channel.RESOURCE, path, skipped).input(0);
        taken = next = end = 0;
    }

    private int take(byte[] bytes, int offset, int length) throws IOException {
        int count = Math.max(source.read(bytes, offset, length), 0);
        taken += count;
        return count;
    }

    private boolean refill() throws IOException {
        end = take(buffer, 0, buffer.length);
        next = 0;
        return end > 0;
    }

    @Override
    public synchronized int read() throws IOException {
        return next < end || refill() ? buffer[next++] & 0xFF : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int filled = 0;
        for (int count = 1; filled < length && count > 0; filled += count) {
            if (next == end && length - filled >= buffer.length) {
                next = end = 0;
                count = take(bytes, offset + filled, length - filled);
            } else {
                count = next < end || refill() ? Math.min(length - filled, end - next) : 0;
                System.arraycopy(buffer, next, bytes, offset + filled, count);
                next += count;
            }
        }
        return filled == 0 && length > 0 ? -1 : filled;
    }

    @Override
    public synchronized long skip(long count) throws IOException {
        long done = 0;
        while (done < count && (next < end || refill())) {
            int piece = (int) Math.min(count - done, end - next);
            next += piece;
            done += piece;
        }
        return done;
    }

    @Override
    public synchronized int available() throws IOException {
        return (int) Math.min((long) source.available() + end - next, Integer.MAX_VALUE);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public synchronized void mark(int readLimit) {
        mark = taken - (end - next);
    }

    @Override
    public synchronized void reset() throws IOException {
        long back = taken - (end - next) - mark;
        if (back > next) {
            source.close();
            rewind();
            skip(mark);
        } else {
            next -= (int) back;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        next = end = 0;
        source.close();
    }
}
