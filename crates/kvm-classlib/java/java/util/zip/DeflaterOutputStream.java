package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** Compresses what it writes. */
public class DeflaterOutputStream extends FilterOutputStream {
    /** A flush into fewer bytes would never end, since each try adds a marker that fills them. */
    private static final int LEAST_FOR_FLUSH = 7;

    protected Deflater def;
    protected byte[] buf;

    /** Whether closing this stream ends the deflater. */
    boolean ownsDeflater;
    private final boolean syncFlush;
    private boolean isClosed;

    public DeflaterOutputStream(OutputStream out) {
        this(out, false);
    }

    public DeflaterOutputStream(OutputStream out, boolean syncFlush) {
        this(out, new Deflater(), syncFlush);
        ownsDeflater = true;
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater) {
        this(out, deflater, false);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater, boolean syncFlush) {
        this(out, deflater, Streams.BUFFER_SIZE, syncFlush);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater, int size) {
        this(out, deflater, size, false);
    }

    public DeflaterOutputStream(OutputStream out, Deflater deflater, int size, boolean syncFlush) {
        super(Objects.requireNonNull(out));
        def = Objects.requireNonNull(deflater);
        buf = Streams.buffer(size, "buffer size <= 0");
        this.syncFlush = syncFlush;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (def.finished()) {
            throw new IOException("write beyond end of stream");
        }
        if ((offset | length) < 0 || length > bytes.length - offset) {
            throw new IndexOutOfBoundsException();
        }
        if (length > 0) {
            def.setInput(bytes, offset, length);
            while (!def.needsInput() && !def.finished()) {
                deflate();
            }
        }
    }

    protected void deflate() throws IOException {
        int count = def.deflate(buf, 0, buf.length);
        if (count > 0) {
            out.write(buf, 0, count);
        }
    }

    @Override
    public void flush() throws IOException {
        if (syncFlush && !def.finished()) {
            byte[] piece = buf.length < LEAST_FOR_FLUSH ? new byte[Streams.BUFFER_SIZE] : buf;
            for (int count = piece.length; count == piece.length;) {
                count = def.deflate(piece, 0, piece.length, Deflater.SYNC_FLUSH);
                if (count > 0) {
                    out.write(piece, 0, count);
                }
            }
        }
        out.flush();
    }

    public void finish() throws IOException {
        drain();
    }

    /** Ends the deflater's stream, and writes the rest of it. */
    final void drain() throws IOException {
        def.finish();
        while (!def.finished()) {
            deflate();
        }
    }

    @Override
    @SuppressWarnings("try")
    public void close() throws IOException {
        if (isClosed) {
            return;
        }
        isClosed = true;
        try (OutputStream target = out) {
            finish();
        } finally {
            if (ownsDeflater) {
                def.end();
            }
        }
    }
}
