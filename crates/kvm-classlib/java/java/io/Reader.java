package java.io;

import java.kvm.Buffers;
import java.nio.CharBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.List;
import java.util.Objects;

/** A source of characters. A subclass needs only {@link #read(char[], int, int)} and {@link #close}. */
public abstract class Reader implements Readable, Closeable {
    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public static Reader nullReader() {
        return new InputStreamReader(InputStream.nullInputStream());
    }

    public static Reader of(CharSequence text) {
        return new SequenceReader(Objects.requireNonNull(text));
    }

    @Override
    public int read(CharBuffer target) throws IOException {
        if (target.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        if (target.hasArray()) {
            int count = read(target.array(), target.arrayOffset() + target.position(), target.remaining());
            target.position(target.position() + Math.max(count, 0));
            return count;
        }
        char[] chars = new char[target.remaining()];
        int count = read(chars, 0, chars.length);
        target.put(chars, 0, Math.max(count, 0));
        return count;
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) == -1 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    public abstract int read(char[] chars, int offset, int length) throws IOException;

    public String readAllAsString() throws IOException {
        StringWriter all = new StringWriter();
        transferTo(all);
        return all.toString();
    }

    public List<String> readAllLines() throws IOException {
        return readAllAsString().lines().toList();
    }

    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        char[] scratch = new char[(int) Math.min(count, Buffers.defaultSize())];
        long remaining = count;
        synchronized (lock) {
            for (int read = 0; remaining > 0 && read >= 0;) {
                read = read(scratch, 0, (int) Math.min(remaining, scratch.length));
                remaining -= Math.max(read, 0);
            }
        }
        return count - remaining;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int readLimit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    @Override
    public abstract void close() throws IOException;

    public long transferTo(Writer out) throws IOException {
        Objects.requireNonNull(out, "out");
        char[] chars = new char[Buffers.defaultSize()];
        long total = 0;
        for (int read; (read = read(chars, 0, chars.length)) >= 0; total += read) {
            out.write(chars, 0, read);
        }
        return total;
    }
}
