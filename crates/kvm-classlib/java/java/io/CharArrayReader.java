package java.io;

import java.util.Objects;

/** Reads the characters of an array, which it does not copy. */
public class CharArrayReader extends Reader {
    /** Null once closed. */
    protected char[] buf;
    protected int pos;
    protected int markedPos;
    protected int count;

    public CharArrayReader(char[] chars) {
        this(chars, 0, chars.length);
    }

    public CharArrayReader(char[] chars, int offset, int length) {
        if ((offset | length | offset + length) < 0 || offset > chars.length) {
            throw new IllegalArgumentException();
        }
        buf = chars;
        pos = markedPos = offset;
        count = Math.min(offset + length, chars.length);
    }

    private int remaining() throws IOException {
        if (buf == null) {
            throw new IOException("Stream closed");
        }
        return count - pos;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return remaining() > 0 ? buf[pos++] : -1;
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            int taken = Math.min(remaining(), length);
            Objects.checkFromIndexSize(offset, length, chars.length);
            System.arraycopy(buf, pos, chars, offset, taken);
            pos += taken;
            return taken == 0 && length > 0 ? -1 : taken;
        }
    }

    @Override
    public long skip(long wanted) throws IOException {
        synchronized (lock) {
            int skipped = (int) Math.max(Math.min(remaining(), wanted), 0);
            pos += skipped;
            return skipped;
        }
    }

    @Override
    public boolean ready() throws IOException {
        return remaining() > 0;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) throws IOException {
        remaining();
        markedPos = pos;
    }

    @Override
    public void reset() throws IOException {
        remaining();
        pos = markedPos;
    }

    @Override
    public void close() {
        buf = null;
    }
}
