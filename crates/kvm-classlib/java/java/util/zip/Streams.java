package java.util.zip;

import java.io.IOException;
import java.io.InputStream;

/** What the streams of this package have in common. */
final class Streams {
    static final int BUFFER_SIZE = 512;
    private static final int SKIPPED_PIECE = 8192;

    private Streams() {}

    static void checkOpen(boolean isClosed) throws IOException {
        if (isClosed) {
            throw new IOException("Stream closed");
        }
    }

    static byte[] buffer(int size, String complaint) {
        if (size <= 0) {
            throw new IllegalArgumentException(complaint);
        }
        return new byte[size];
    }

    static int readByte(InputStream in, byte[] single) throws IOException {
        return in.read(single, 0, 1) <= 0 ? -1 : single[0] & 0xFF;
    }

    /** Skips by reading. */
    static long skip(InputStream in, long count, boolean isClosed) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("negative skip length");
        }
        checkOpen(isClosed);
        int wanted = (int) Math.min(count, Integer.MAX_VALUE);
        byte[] piece = new byte[Math.min(wanted, SKIPPED_PIECE)];
        int total = 0;
        while (total < wanted) {
            int read = in.read(piece, 0, Math.min(wanted - total, piece.length));
            if (read < 0) {
                break;
            }
            total += read;
        }
        return total;
    }

    static int inflate(Inflater inflater, byte[] bytes, int offset, int length) throws ZipException {
        try {
            return inflater.inflate(bytes, offset, length);
        } catch (DataFormatException damaged) {
            throw new ZipException(damaged.getMessage() != null ? damaged.getMessage() : "Invalid ZLIB data format");
        }
    }
}
