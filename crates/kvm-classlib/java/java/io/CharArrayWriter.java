package java.io;

import java.util.Arrays;
import java.util.Objects;

/** Collects characters in an array that grows. */
public class CharArrayWriter extends Writer {
    protected char[] buf;
    protected int count;

    public CharArrayWriter() {
        this(32);
    }

    public CharArrayWriter(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Negative initial size: " + capacity);
        }
        buf = new char[capacity];
    }

    private void makeRoom(int extra) {
        if (extra > buf.length - count) {
            buf = Arrays.copyOf(buf, Math.max(count + extra, 2 * buf.length));
        }
    }

    @Override
    public synchronized void write(int c) {
        makeRoom(1);
        buf[count++] = (char) c;
    }

    @Override
    public synchronized void write(char[] chars, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, chars.length);
        makeRoom(length);
        System.arraycopy(chars, offset, buf, count, length);
        count += length;
    }

    @Override
    public synchronized void write(String text, int offset, int length) {
        makeRoom(length);
        text.getChars(offset, offset + length, buf, count);
        count += length;
    }

    @Override
    public CharArrayWriter append(char c) {
        write(c);
        return this;
    }

    @Override
    public CharArrayWriter append(CharSequence text) {
        String string = String.valueOf(text);
        write(string, 0, string.length());
        return this;
    }

    @Override
    public CharArrayWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public synchronized void writeTo(Writer out) throws IOException {
        out.write(buf, 0, count);
    }

    public synchronized char[] toCharArray() {
        return Arrays.copyOf(buf, count);
    }

    public int size() {
        return count;
    }

    public void reset() {
        count = 0;
    }

    @Override
    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
