package java.util.zip;

import java.io.EOFException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.NoSuchFileException;

/** The bytes of an archive's file, for any number of readers. */
final class Archive {
    /** With this much read ahead, a small entry and its header take one read of the file. */
    private static final int WINDOW = 4096;

    final long length;
    private final RandomAccessFile file;
    private final byte[] window = new byte[WINDOW];
    private long windowStart;
    private int windowLength;

    Archive(File path) throws IOException {
        try {
            file = new RandomAccessFile(path, "r");
        } catch (FileNotFoundException refusal) {
            throw path.exists() ? refusal : new NoSuchFileException(path.getPath());
        }
        length = file.length();
    }

    /** Reads at least one byte, or gives -1 outside the file. */
    synchronized int read(long position, byte[] bytes, int offset, int count) throws IOException {
        if (position < 0 || position >= length) {
            return -1;
        }
        if (position < windowStart || position >= windowStart + windowLength) {
            file.seek(position);
            if (count >= WINDOW) {
                return file.read(bytes, offset, count);
            }
            windowLength = 0;
            windowStart = position;
            windowLength = file.read(window, 0, WINDOW);
            if (windowLength < 0) {
                return -1;
            }
        }
        int start = (int) (position - windowStart);
        int copied = Math.min(count, windowLength - start);
        System.arraycopy(window, start, bytes, offset, copied);
        return copied;
    }

    byte[] readFully(long position, int count) throws IOException {
        byte[] bytes = new byte[count];
        for (int total = 0, read; total < count; total += read) {
            read = read(position + total, bytes, total, count - total);
            if (read < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }

    /** Gives null unless the file has a whole record with this signature there. */
    byte[] record(long position, int size, long signature) throws IOException {
        byte[] bytes = position < 0 || position > length - size ? null : readFully(position, size);
        return bytes != null && Header.u32(bytes, 0) == signature ? bytes : null;
    }

    void close() throws IOException {
        file.close();
    }
}
