package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Compresses what it reads. */
public class DeflaterInputStream extends FilterInputStream {
    protected final Deflater def;
    protected final byte[] buf;

    private boolean ownsDeflater;
    private boolean isAtEnd;
    private final byte[] single = new byte[1];

    public DeflaterInputStream(InputStream in) {
        this(in, new Deflater());
        ownsDeflater = true;
    }

    public DeflaterInputStream(InputStream in, Deflater deflater) {
        this(in, deflater, Streams.BUFFER_SIZE);
    }

    public DeflaterInputStream(InputStream in, Deflater deflater, int size) {
        super(Objects.requireNonNull(in, "Null input"));
        def = Objects.requireNonNull(deflater, "Null deflater");
        buf = Streams.buffer(size, "Buffer size < 1");
    }

    @Override
    public int read() throws IOException {
        return Streams.readByte(this, single);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(in == null);
        Objects.checkFromIndexSize(offset, length, Objects.requireNonNull(bytes, "Null buffer for read").length);
        int total = 0;
        while (total < length && !def.finished()) {
            if (def.needsInput()) {
                int count = in.read(buf, 0, buf.length);
                if (count < 0) {
                    def.finish();
                } else {
                    def.setInput(buf, 0, count);
                }
            }
            total += def.deflate(bytes, offset + total, length - total);
        }
        if (total == 0 && length > 0) {
            isAtEnd = true;
            return -1;
        }
        return total;
    }

    @Override
    public long skip(long count) throws IOException {
        return Streams.skip(this, count, in == null);
    }

    @Override
    public int available() throws IOException {
        Streams.checkOpen(in == null);
        return isAtEnd ? 0 : 1;
    }

    @Override
    public void close() throws IOException {
        InputStream source = in;
        in = null;
        if (source != null) {
            if (ownsDeflater) {
                def.end();
            }
            source.close();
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
