package java.kvm.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The body of a request on its way out. Closing it ends the request. */
public final class RequestBody extends OutputStream {
    private static final int CHUNK_SIZE = 4096;

    private final OutputStream out;
    /** Null if the length is fixed. */
    private final ByteArrayOutputStream chunk;
    private long left;
    private boolean isClosed;

    RequestBody(OutputStream out, long length) {
        this.out = out;
        chunk = length < 0 ? new ByteArrayOutputStream() : null;
        left = length;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (isClosed) {
            throw new IOException("Stream is closed");
        }
        if (chunk == null) {
            if (length > left) {
                throw new IOException("too many bytes written");
            }
            left -= length;
            out.write(bytes, offset, length);
        } else if (length < CHUNK_SIZE - chunk.size()) {
            chunk.write(bytes, offset, length);
        } else {
            writeChunk(bytes, offset, length);
        }
    }

    /** Makes a chunk of what has been held back, and of these. */
    private void writeChunk(byte[] bytes, int offset, int length) throws IOException {
        out.write((Long.toHexString((long) chunk.size() + length) + "\r\n").getBytes(StandardCharsets.ISO_8859_1));
        chunk.writeTo(out);
        chunk.reset();
        out.write(bytes, offset, length);
        out.write('\r');
        out.write('\n');
    }

    private void writeHeldBack() throws IOException {
        if (chunk != null && chunk.size() > 0) {
            writeChunk(new byte[0], 0, 0);
        }
    }

    @Override
    public void flush() throws IOException {
        if (!isClosed) {
            writeHeldBack();
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        if (left > 0) {
            throw new IOException("insufficient data written");
        }
        if (!isClosed) {
            isClosed = true;
            writeHeldBack();
            if (chunk != null) {
                writeChunk(new byte[0], 0, 0);
            }
            out.flush();
        }
    }
}
