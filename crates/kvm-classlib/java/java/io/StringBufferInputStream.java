package java.io;

import java.util.Objects;

/** Reads the low byte of each character of a string. */
@Deprecated
public class StringBufferInputStream extends InputStream {
    protected String buffer;
    protected int pos;
    protected int count;

    public StringBufferInputStream(String text) {
        buffer = text;
        count = text.length();
    }

    @Override
    public synchronized int read() {
        return pos < count ? buffer.charAt(pos++) & 0xFF : -1;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (pos >= count) {
            return -1;
        }
        int taken = Math.min(length, count - pos);
        buffer.getBytes(pos, pos + taken, bytes, offset);
        pos += taken;
        return taken;
    }

    @Override
    public synchronized long skip(long wanted) {
        int step = (int) Math.max(Math.min(wanted, count - pos), 0);
        pos += step;
        return step;
    }

    @Override
    public synchronized int available() {
        return count - pos;
    }

    @Override
    public synchronized void reset() {
        pos = 0;
    }
}
