package java.io;

import java.util.Objects;

/** A reader to which characters can be given back. */
public class PushbackReader extends FilterReader {
    /** What has been given back is at its end. Null once closed. */
    private char[] returned;
    private int position;

    public PushbackReader(Reader in) {
        this(in, 1);
    }

    public PushbackReader(Reader in, int size) {
        super(in);
        if (size <= 0) {
            throw new IllegalArgumentException("size <= 0");
        }
        returned = new char[size];
        position = size;
    }

    private int waiting() throws IOException {
        if (returned == null) {
            throw new IOException("Stream closed");
        }
        return returned.length - position;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return waiting() > 0 ? returned[position++] : in.read();
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            int taken = Math.min(waiting(), length);
            Objects.checkFromIndexSize(offset, length, chars.length);
            System.arraycopy(returned, position, chars, offset, taken);
            position += taken;
            int more = taken < length ? in.read(chars, offset + taken, length - taken) : 0;
            return taken == 0 ? more : taken + Math.max(more, 0);
        }
    }

    public void unread(int c) throws IOException {
        unread(new char[] {(char) c}, 0, 1);
    }

    public void unread(char[] chars) throws IOException {
        unread(chars, 0, chars.length);
    }

    public void unread(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            if (waiting() > returned.length - length) {
                throw new IOException("Pushback buffer overflow");
            }
            System.arraycopy(chars, offset, returned, position - length, length);
            position -= length;
        }
    }

    @Override
    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        synchronized (lock) {
            int taken = (int) Math.min(waiting(), count);
            position += taken;
            return taken + (taken < count ? in.skip(count - taken) : 0);
        }
    }

    @Override
    public boolean ready() throws IOException {
        return waiting() > 0 || in.ready();
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int readLimit) throws IOException {
        reset();
    }

    @Override
    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {
        in.close();
        returned = null;
    }
}
