package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** Decompresses what it writes. */
public class InflaterOutputStream extends FilterOutputStream {
    protected final Inflater inf;
    protected final byte[] buf;

    private boolean ownsInflater;
    private boolean isClosed;

    public InflaterOutputStream(OutputStream out) {
        this(out, out == null ? null : new Inflater());
        ownsInflater = true;
    }

    public InflaterOutputStream(OutputStream out, Inflater inflater) {
        this(out, inflater, Streams.BUFFER_SIZE);
    }

    public InflaterOutputStream(OutputStream out, Inflater inflater, int size) {
        super(Objects.requireNonNull(out, "Null output"));
        inf = Objects.requireNonNull(inflater, "Null inflater");
        buf = Streams.buffer(size, "Buffer size < 1");
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Streams.checkOpen(isClosed);
        Objects.checkFromIndexSize(offset, length, Objects.requireNonNull(bytes, "Null buffer for read").length);
        if (length > 0) {
            inf.setInput(bytes, offset, length);
            drain();
            if (inf.needsDictionary()) {
                throw new ZipException("ZLIB dictionary missing");
            }
        }
    }

    private void drain() throws IOException {
        for (int count; !inf.finished() && (count = Streams.inflate(inf, buf, 0, buf.length)) > 0;) {
            out.write(buf, 0, count);
        }
    }

    @Override
    public void flush() throws IOException {
        Streams.checkOpen(isClosed);
        drain();
        out.flush();
    }

    public void finish() throws IOException {
        flush();
        if (ownsInflater) {
            inf.end();
        }
    }

    @Override
    public void close() throws IOException {
        if (!isClosed) {
            try {
                finish();
            } finally {
                isClosed = true;
                out.close();
            }
        }
    }
}
