package java.kvm.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.kvm.Buffers;
import java.kvm.io.OpenFile;
import java.nio.channels.ClosedChannelException;
import java.util.Arrays;
import java.util.Objects;

/** Reads an open file in order. Nothing is read ahead. */
public final class FileInput extends InputStream {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;
    /** Large enough for few calls of the system, and small enough to stay in the processor's cache. */
    static final int PIECE = 64 << 10;

    private final OpenFile file;

    FileInput(OpenFile file) {
        this.file = file;
    }

    private OpenFile file() throws ClosedChannelException {
        if (file.isClosed()) {
            throw new ClosedChannelException();
        }
        return file;
    }

    @Override
    public int read() throws IOException {
        return file().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return file().read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return file().available();
    }

    @Override
    public long skip(long count) throws IOException {
        if (!file().isSeekable()) {
            return super.skip(count);
        }
        long position = file.position();
        long skipped = count > 0 ? Math.min(count, file.length() - position) : Math.max(count, -position);
        file.setPosition(position + skipped);
        return skipped;
    }

    @Override
    public byte[] readAllBytes() throws IOException {
        return readUpTo(this, Integer.MAX_VALUE);
    }

    @Override
    public byte[] readNBytes(int limit) throws IOException {
        return readUpTo(this, limit);
    }

    /** Makes one array, if the stream knows how much it has. A file may have more or less than it says. */
    public static byte[] readUpTo(InputStream in, int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        byte[] bytes = new byte[limit <= PIECE ? limit : Math.min(limit, in.available())];
        int count = in.readNBytes(bytes, 0, bytes.length);
        for (int next; count == bytes.length && count < limit && (next = in.read()) >= 0;) {
            if (count >= LONGEST_ARRAY) {
                throw new OutOfMemoryError("Required array size too large");
            }
            bytes = Arrays.copyOf(bytes,
                    (int) Math.min(2L * count + Buffers.defaultSize(), Math.min(limit, LONGEST_ARRAY)));
            bytes[count++] = (byte) next;
            count += in.readNBytes(bytes, count, bytes.length - count);
        }
        return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
        return transfer(this, out);
    }

    public static long transfer(InputStream in, OutputStream out) throws IOException {
        Objects.requireNonNull(out, "out");
        byte[] piece = new byte[Buffers.defaultSize()];
        long total = 0;
        for (int count; (count = in.read(piece, 0, piece.length)) >= 0; total += count) {
            out.write(piece, 0, count);
            if (count == piece.length && count < 8 * Buffers.defaultSize()) {
                piece = new byte[8 * count];
            }
        }
        return total;
    }

    @Override
    public void close() {
        file.close();
    }
}
