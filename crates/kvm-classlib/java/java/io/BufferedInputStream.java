package java.io;

import java.kvm.Buffers;
import java.util.Objects;

/** Reads another stream in large pieces, and adds mark and reset to it. */
public class BufferedInputStream extends FilterInputStream {
    /** Null once closed. */
    protected volatile byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;

    public BufferedInputStream(InputStream in) {
        this(in, Buffers.defaultSize());
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        buf = new byte[Buffers.checkSize(size)];
    }

    private byte[] buffer() throws IOException {
        byte[] buffer = buf;
        if (buffer == null || in == null) {
            throw new IOException("Stream closed");
        }
        return buffer;
    }

    /** Reads more into an exhausted buffer, keeping what is marked. Gives false at the end. */
    private boolean fill() throws IOException {
        byte[] buffer = buffer();
        if (markpos < 0) {
            pos = 0;
        } else if (pos == buffer.length) {
            if (markpos > 0) {
                pos -= markpos;
                System.arraycopy(buffer, markpos, buffer, 0, pos);
                markpos = 0;
            } else if (pos >= marklimit) {
                markpos = -1;
                pos = 0;
            } else {
                buf = buffer = Buffers.resize(buffer, pos, (int) Math.min(pos * 2L, marklimit));
            }
        }
        count = pos;
        count += Math.max(in.read(buffer, pos, buffer.length - pos), 0);
        return pos < count;
    }

    @Override
    public synchronized int read() throws IOException {
        byte[] buffer = buf;
        if (pos < count && buffer != null) {
            return buffer[pos++] & 0xFF;
        }
        return fill() ? buffer()[pos++] & 0xFF : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        buffer();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int total = 0;
        while (total < length && (total == 0 || in.available() > 0)) {
            int read = readOnce(bytes, offset + total, length - total);
            if (read <= 0) {
                return total == 0 ? read : total;
            }
            total += read;
        }
        return total;
    }

    private int readOnce(byte[] bytes, int offset, int length) throws IOException {
        if (pos >= count) {
            if (length >= buffer().length && markpos < 0) {
                return in.read(bytes, offset, length);
            }
            if (!fill()) {
                return -1;
            }
        }
        int taken = Math.min(length, count - pos);
        System.arraycopy(buffer(), pos, bytes, offset, taken);
        pos += taken;
        return taken;
    }

    @Override
    public synchronized long skip(long wanted) throws IOException {
        buffer();
        if (wanted <= 0) {
            return 0;
        }
        if (pos >= count) {
            if (markpos < 0) {
                return in.skip(wanted);
            }
            fill();
        }
        int skipped = (int) Math.min(wanted, count - pos);
        pos += skipped;
        return skipped;
    }

    @Override
    public synchronized int available() throws IOException {
        buffer();
        return (int) Math.min((long) in.available() + count - pos, Integer.MAX_VALUE);
    }

    @Override
    public synchronized void mark(int readLimit) {
        marklimit = readLimit;
        markpos = pos;
    }

    @Override
    public synchronized void reset() throws IOException {
        buffer();
        if (markpos < 0) {
            throw new IOException("Resetting to invalid mark");
        }
        pos = markpos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    /** Takes no lock, so that it can end another thread's wait for input. */
    @Override
    public void close() throws IOException {
        if (buf != null) {
            buf = null;
            if (in != null) {
                in.close();
            }
        }
    }
}
