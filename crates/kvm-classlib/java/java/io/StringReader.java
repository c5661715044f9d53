package java.io;

import java.util.Objects;

/** Reads the characters of a string. */
public class StringReader extends Reader {
    /** Null once closed. */
    private String text;
    private final int length;
    private int position;
    private int mark;

    public StringReader(String text) {
        this.text = text;
        length = text.length();
    }

    private String text() throws IOException {
        if (text == null) {
            throw new IOException("Stream closed");
        }
        return text;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            String source = text();
            return position < length ? source.charAt(position++) : -1;
        }
    }

    @Override
    public int read(char[] chars, int offset, int wanted) throws IOException {
        synchronized (lock) {
            String source = text();
            Objects.checkFromIndexSize(offset, wanted, chars.length);
            int taken = Math.min(wanted, length - position);
            source.getChars(position, position + taken, chars, offset);
            position += taken;
            return taken == 0 && wanted > 0 ? -1 : taken;
        }
    }

    /** A negative count goes back, unless the end has been reached. */
    @Override
    public long skip(long count) throws IOException {
        synchronized (lock) {
            text();
            int skipped = position == length ? 0 : (int) Math.max(-position, Math.min(count, length - position));
            position += skipped;
            return skipped;
        }
    }

    @Override
    public boolean ready() throws IOException {
        text();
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
        text();
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        text();
        position = mark;
    }

    @Override
    public void close() {
        text = null;
    }
}
