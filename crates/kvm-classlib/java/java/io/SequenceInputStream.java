package java.io;

import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Objects;

/** Reads several streams in turn, and closes each at its end. */
public class SequenceInputStream extends InputStream {
    private final Enumeration<? extends InputStream> rest;
    /** Null after the last. */
    private InputStream current;

    public SequenceInputStream(InputStream first, InputStream second) {
        this(Collections.enumeration(Arrays.asList(first, second)));
    }

    public SequenceInputStream(Enumeration<? extends InputStream> streams) {
        rest = streams;
        takeNext();
    }

    private void takeNext() {
        current = rest.hasMoreElements() ? Objects.requireNonNull(rest.nextElement()) : null;
    }

    @Override
    public int read() throws IOException {
        for (; current != null; takeNext()) {
            int b = current.read();
            if (b >= 0) {
                return b;
            }
            current.close();
        }
        return -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        for (; current != null; takeNext()) {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            int count = length == 0 ? 0 : current.read(bytes, offset, length);
            if (count > 0 || length == 0) {
                return count;
            }
            current.close();
        }
        return -1;
    }

    @Override
    public int available() throws IOException {
        return current == null ? 0 : current.available();
    }

    /** Closes them all, even if some fail. */
    @Override
    public void close() throws IOException {
        IOException first = null;
        for (; current != null; takeNext()) {
            try {
                current.close();
            } catch (IOException failure) {
                first = first != null ? first : failure;
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
