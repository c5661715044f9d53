package java.util.zip;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Decompresses what it reads. */
public class InflaterInputStream extends FilterInputStream {
    protected Inflater inf;
    protected byte[] buf;
    protected int len;

    /** Whether closing this stream ends the inflater. */
    boolean ownsInflater;
    boolean isClosed;
    boolean isAtEnd;
    private final byte[] single = new byte[1];

    public InflaterInputStream(InputStream in) {
        this(in, in == null ? null : new Inflater());
        ownsInflater = true;
    }

    public InflaterInputStream(InputStream in, Inflater inflater) {
        this(in, inflater, Streams.BUFFER_SIZE);
    }

    public InflaterInputStream(InputStream in, Inflater inflater, int size) {
        super(Objects.requireNonNull(in));
        inf = Objects.requireNonNull(inflater);
        buf = Streams.buffer(size, "buffer size <= 0");
    }

    @Override
    public int read() throws IOException {
        Streams.checkOpen(isClosed);
        return Streams.readByte(this, single);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(isClosed);
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            return 0;
        }
        while (!inf.finished() && !inf.needsDictionary()) {
            // The inflater may hold output even when it has used all of its input.
            int count = Streams.inflate(inf, bytes, offset, length);
            if (count > 0) {
                return count;
            }
            if (inf.needsInput() && !inf.finished() && !inf.needsDictionary()) {
                fill();
            }
        }
        isAtEnd = true;
        return -1;
    }

    protected void fill() throws IOException {
        Streams.checkOpen(isClosed);
        len = in.read(buf, 0, buf.length);
        if (len == -1) {
            throw new EOFException("Unexpected end of ZLIB input stream");
        }
        inf.setInput(buf, 0, len);
    }

    @Override
    public int available() throws IOException {
        Streams.checkOpen(isClosed);
        return isAtEnd ? 0 : 1;
    }

    @Override
    public long skip(long count) throws IOException {
        return Streams.skip(this, count, isClosed);
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            if (ownsInflater) {
                inf.end();
            }
            in.close();
            isClosed = true;
        }
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int limit) {
    }

    @Override
    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }
}
