package java.io;

import java.kvm.Buffers;
import java.util.Objects;

/** A source of bytes. A subclass needs only {@link #read()}. */
public abstract class InputStream implements Closeable {
    public InputStream() {
    }

    public static InputStream nullInputStream() {
        return new InputStream() {
            private boolean closed;

            @Override
            public int available() throws IOException {
                if (closed) {
                    throw new IOException("Stream closed");
                }
                return 0;
            }

            @Override
            public int read() throws IOException {
                available();
                return -1;
            }

            @Override
            public void close() {
                closed = true;
            }
        };
    }

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    /** Reads byte by byte. A failure after the first byte only cuts the result short. */
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = 0;
        try {
            while (count < length) {
                int b = read();
                if (b == -1) {
                    return count == 0 ? -1 : count;
                }
                bytes[offset + count++] = (byte) b;
            }
        } catch (IOException e) {
            if (count == 0) {
                throw e;
            }
        }
        return count;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        byte[] bytes = new byte[Math.min(limit, Buffers.defaultSize())];
        int count = 0;
        while (count < limit) {
            if (count == bytes.length) {
                bytes = Buffers.grow(bytes, count, 1);
            }
            int read = read(bytes, count, Math.min(limit, bytes.length) - count);
            if (read < 0) {
                break;
            }
            count += read;
        }
        return count == bytes.length ? bytes : Buffers.resize(bytes, count, count);
    }

    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = 0;
        while (count < length) {
            int read = read(bytes, offset + count, length - count);
            if (read < 0) {
                break;
            }
            count += read;
        }
        return count;
    }

    public long skip(long count) throws IOException {
        if (count <= 0) {
            return 0;
        }
        byte[] scratch = new byte[(int) Math.min(count, Buffers.defaultSize())];
        long skipped = 0;
        while (skipped < count) {
            int read = read(scratch, 0, (int) Math.min(count - skipped, scratch.length));
            if (read < 0) {
                break;
            }
            skipped += read;
        }
        return skipped;
    }

    public void skipNBytes(long count) throws IOException {
        while (count > 0) {
            long skipped = skip(count);
            if (skipped < 0 || skipped > count) {
                throw new IOException("Unable to skip exactly");
            }
            if (skipped == 0 && read() == -1) {
                throw new EOFException();
            }
            count -= Math.max(skipped, 1);
        }
    }

    public int available() throws IOException {
        return 0;
    }

    @Override
    public void close() throws IOException {
    }

    public void mark(int readLimit) {
    }

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }

    public long transferTo(OutputStream out) throws IOException {
        Objects.requireNonNull(out, "out");
        byte[] bytes = new byte[Buffers.defaultSize()];
        long total = 0;
        for (int read; (read = read(bytes, 0, bytes.length)) >= 0; total += read) {
            out.write(bytes, 0, read);
        }
        return total;
    }
}
