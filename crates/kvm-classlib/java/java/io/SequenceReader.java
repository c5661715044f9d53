package java.io;

import java.util.Objects;

/** Reads a sequence of characters as it is at each call. */
final class SequenceReader extends Reader {
    /** Null once closed. */
    private CharSequence text;
    private int next;
    private int mark;

    SequenceReader(CharSequence text) {
        this.text = text;
    }

    private int remaining() throws IOException {
        if (text == null) {
            throw new IOException("Stream closed");
        }
        return text.length() - next;
    }

    @Override
    public int read() throws IOException {
        return remaining() > 0 ? text.charAt(next++) : -1;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        int count = Math.min(remaining(), length);
        Objects.checkFromIndexSize(offset, length, chars.length);
        if (count <= 0) {
            return length == 0 ? 0 : -1;
        }
        text.getChars(next, next + count, chars, offset);
        next += count;
        return count;
    }

    /** A negative count goes back. */
    @Override
    public long skip(long count) throws IOException {
        int step = remaining() <= 0 ? 0 : Math.clamp(count, -next, remaining());
        next += step;
        return step;
    }

    @Override
    public boolean ready() throws IOException {
        remaining();
        return true;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) throws IOException {
        if (readLimit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        remaining();
        mark = next;
    }

    @Override
    public void reset() throws IOException {
        remaining();
        next = mark;
    }

    @Override
    public void close() {
        text = null;
    }
}
