package java.io;

import java.util.Objects;

/** A stream that takes bytes back, to give them again. They fill the buffer from its end. */
public class PushbackInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) {
        this(in, 1);
    }

    public PushbackInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("size <= 0");
        }
        buf = new byte[size];
        pos = size;
    }

    /** The number of bytes taken back. */
    private int pushedBack() throws IOException {
        if (in == null) {
            throw new IOException("Stream closed");
        }
        return buf.length - pos;
    }

    @Override
    public int read() throws IOException {
        return pushedBack() > 0 ? buf[pos++] & 0xFF : in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int taken = Math.min(pushedBack(), length);
        Objects.checkFromIndexSize(offset, length, bytes.length);
        System.arraycopy(buf, pos, bytes, offset, taken);
        pos += taken;
        if (taken == length) {
            return taken;
        }
        int read = in.read(bytes, offset + taken, length - taken);
        return read < 0 && taken > 0 ? taken : taken + read;
    }

    public void unread(int b) throws IOException {
        checkRoom(1);
        buf[--pos] = (byte) b;
    }

    public void unread(byte[] bytes) throws IOException {
        unread(bytes, 0, bytes.length);
    }

    public void unread(byte[] bytes, int offset, int length) throws IOException {
        checkRoom(length);
        System.arraycopy(bytes, offset, buf, pos - length, length);
        pos -= length;
    }

    private void checkRoom(int length) throws IOException {
        pushedBack();
        if (length > pos) {
            throw new IOException("Push back buffer is full");
        }
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min((long) pushedBack() + in.available(), Integer.MAX_VALUE);
    }

    @Override
    public long skip(long count) throws IOException {
        int taken = (int) Math.min(pushedBack(), Math.max(count, 0));
        pos += taken;
        return count > taken ? taken + in.skip(count - taken) : taken;
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int readLimit) {
    }

    @Override
    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {
        if (in != null) {
            in.close();
            in = null;
            buf = null;
        }
    }
}
